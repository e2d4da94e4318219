"""Sneaking and stealing."""

from lanternfall.journey.commands import Attempt, Check, Sneak, Steal
from lanternfall.journey.records import Actor, Copy
from lanternfall.journey.reports import Deed
from lanternfall.rules.dice import checks
from lanternfall.rules.events import Thwarted
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies
from lanternfall.rules.people import actors, unseen
from lanternfall.rules.refusals import Refused


def alertness(game: Game, watchers: list[Actor]) -> str:
    """The difficulty of getting past the keenest of them."""
    entities = [actors.entity_of(game, watcher) for watcher in watchers]
    rungs = [checks.rung(game, entity.alertness if entity else "") for entity in entities]
    return max(rungs, key=lambda rung: rung.target).id if rungs else ""


def sneak_check(game: Game, command: Sneak) -> Check:
    """Only those in sight set the difficulty, or it would give the hidden away."""
    watchers = [actor for actor in actors.present(game) if not actor.following]
    return Check(
        actor=command.actor,
        skill=game.world.dice.sneak,
        difficulty=alertness(game, watchers),
        purpose="to go unseen",
        situations=command.situations,
    )


def sneak(game: Game, command: Sneak) -> None:
    if game.state.fight:
        raise Refused("in_a_fight")
    passed = checks.roll(game, sneak_check(game, command))
    if not passed:
        game.emit(Thwarted(actors.who(game, actors.doer(game, command).id), "sneak", []))
    unseen.set_unseen(game, unseen=passed)


def _prize(game: Game, command: Steal) -> Copy:
    marks = [actors.need_actor(game, command.holder, "player")] if command.holder else actors.present(game)
    found = catalogue.find_copies(
        game, command.item, [one.id for one in marks if not actors.is_player(one)], "player"
    )
    if not found:
        raise Refused("no_such_thing", command.item)
    return found[0]


def steal_check(game: Game, command: Steal) -> Check:
    """A rung harder for a thief whom the owner can see."""
    prize = _prize(game, command)
    step = checks.rung(game, alertness(game, [game.state.actors[prize.holder]]))
    if actors.doer(game, command) in unseen.in_view(game):
        step = next((rung for rung in game.index.rungs if rung.target > step.target), step)
    return Check(
        actor=command.actor,
        skill=game.world.dice.steal or game.world.dice.sneak,
        difficulty=step.id,
        purpose=f"to steal {catalogue.shown_name(game, prize)}",
        situations=command.situations,
    )


def steal(game: Game, command: Steal) -> None:
    thief, prize = actors.doer(game, command), _prize(game, command)
    if checks.roll(game, steal_check(game, command)):
        copies.move(game, [prize], prize.quantity if prize.item in game.index.coins else 1, thief.id, "steal")
        return
    lost = Deed(verb="move", thing=prize.item, giver=prize.holder, taker=thief.id, refused=True)
    game.emit(Thwarted(actors.who(game, thief.id), "steal", [lost]))
    unseen.expose(game)


def attempt(game: Game, command: Attempt) -> None:
    if not command.quiet:
        unseen.expose(game)
