"""Sneaking and stealing."""

from collections.abc import Iterator

from lanternfall.journey.commands import Attempt, Check, Sneak, Steal
from lanternfall.journey.records import Actor, Copy
from lanternfall.journey.reports import Deed
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import EITHER, PLAYER_ONLY, WITH_SOMEBODY, Declaration, ModelVerb, Move
from lanternfall.rules.dice import checks
from lanternfall.rules.events import Thwarted
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, nesting
from lanternfall.rules.people import actors, unseen
from lanternfall.rules.places import sight
from lanternfall.rules.plot.interests import Interests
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
    pockets = [
        holder for one in marks if not actors.is_player(one) for holder in nesting.in_view(game, one.id)
    ]
    found = catalogue.find_copies(game, command.item, pockets, "player")
    if not found:
        raise sight.missing(game, "no_such_thing", command.item)
    return found[0]


def steal_check(game: Game, command: Steal) -> Check:
    """A rung harder for a thief whom the owner can see."""
    prize = _prize(game, command)
    step = checks.rung(game, alertness(game, [game.state.actors[nesting.outermost(game, prize.holder)]]))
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
    lost = Deed(
        verb="move",
        thing=prize.item,
        giver=nesting.outermost(game, prize.holder),
        taker=thief.id,
        refused=True,
    )
    game.emit(Thwarted(actors.who(game, thief.id), "steal", [lost]))
    unseen.expose(game)


def attempt(game: Game, command: Attempt) -> None:
    if not command.quiet:
        unseen.expose(game)


def _sneakings(game: Game, _: Interests) -> Iterator[Move]:
    if game.index.rewards_sneaking and not game.now.unseen and not game.state.fight:
        yield Move(Sneak(), ["sneak"], 2)


def _thefts(game: Game, _: Interests) -> Iterator[Move]:
    for actor in actors.present(game):
        for name, _copy, _item in sight.named(game, actor.id):
            line = f"steal {name} from {actors.name_of(game, actor)}"
            yield Move(
                Steal(item=name, holder=actors.lasting_handle(actor)), [line], 1 if game.now.unseen else 3
            )


_TRYING = 'anything else that others could notice; what = how, in a few words, as in "leap the gap"'
COMMANDS = [
    Declaration(
        Sneak,
        sneak,
        PLAYER_ONLY,
        check=sneak_check,
        moves=_sneakings,
        verbs=[ModelVerb("sneak", "hide, or move unseen")],
    ),
    Declaration(
        Steal,
        steal,
        PLAYER_ONLY,
        needs_inventory=True,
        check=steal_check,
        words=("steal", "take"),
        claim=lambda game, it: claims.getting(game, it, it.holder),
        moves=_thefts,
        verbs=[ModelVerb("steal", WITH_SOMEBODY)],
    ),
    Declaration(
        Attempt,
        attempt,
        EITHER,
        words=("try",),
        verbs=[
            ModelVerb(
                "try",
                _TRYING,
                command=lambda _: Attempt(quiet=False),
            ),
            ModelVerb("think", "anything else, done quietly", command=lambda _: Attempt(quiet=True)),
        ],
    ),
]
