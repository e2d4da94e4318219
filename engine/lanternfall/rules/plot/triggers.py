"""Rules that events set off: beats and world events. They are looked at in authored order."""

from typing import NamedTuple

from lanternfall.rules import events as ev
from lanternfall.rules.attempts import try_as_rule
from lanternfall.rules.dice import bonuses, chance
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, nesting
from lanternfall.rules.places import clock
from lanternfall.rules.plot import conditions, effects
from lanternfall.world.index import PlacedRule


class Cue(NamedTuple):
    """An occasion for rules of one trigger. An empty field is not compared."""

    trigger: str
    actor: str = ""
    place: str = ""
    item: str = ""
    entity: str = ""
    skill: str = ""
    span: tuple[int, int] = (0, 0)
    punctual: bool = False
    """Whether it is only for the rules that keep time."""
    played: tuple[frozenset[str], ...] = ()
    """For a turn, the words of each command that stood."""


def cues(game: Game, event: ev.Event) -> list[Cue]:
    """Item and check triggers are about the party's own. What the story made sets off none."""
    face = getattr(event, "face", None)
    if face and face.item not in game.authored.items and face.item not in game.authored.plain_items:
        return []
    match event:
        case ev.Arrived(survey, _, origin) if _are_apart(game, origin, survey.location):
            return [Cue("enter", place=game.index.anchor(survey.location))]
        case ev.Left(location, to) if _are_apart(game, location, to):
            return [Cue("leave", place=game.index.anchor(location))]
        case ev.TimePassed(start, minutes, _, partial):
            timers = [Cue("turn", punctual=True)] if game.authored.timetable.punctual else []
            return [Cue("time", span=(start, minutes), punctual=partial), *timers]
        case ev.Rolled(who, skill, _, roll) if who.kind == "player":
            return [Cue("success" if roll["success"] else "failure", who.id, skill=skill)]
        case ev.Moved(face, _, giver, taker) if _is_ours(giver) != _is_ours(taker):
            trigger, member = ("gain", taker) if _is_ours(taker) else ("lose", giver)
            actor_id = nesting.outermost(game, member.id) if member.id in game.state.copies else member.id
            actor_id = actor_id if actor_id in game.now.party else game.now.active
            return [Cue(trigger, actor_id, item=item) for item in (face.item, *_items_in(game, event.copy))]
        case ev.Moved(face, _, giver, taker) if giver.carried and taker.kind == "player":
            return [Cue("gain", taker.id, item=face.item)]  # It may have come in a box that was shut.
        case ev.Equipped(face, who) | ev.Unequipped(face, who) | ev.Used(face, who) if who.kind == "player":
            trigger = {ev.Equipped: "equip", ev.Unequipped: "unequip", ev.Used: "use"}[type(event)]
            return [Cue(trigger, who.id, item=face.item)]
        case ev.Unhidden(found, who):
            actor = game.state.actors.get(who.id)
            return [
                Cue("find", item=found.item) if found else Cue("find", entity=actor.entity if actor else "")
            ]
        case ev.Met(who, "ambushes") if ambusher := game.state.actors.get(who.id):
            return [Cue("find", entity=ambusher.entity)]
        case ev.Defeated(who, entity) if entity and who.kind != "player":
            return [Cue("defeat", entity=entity)]
    return []


def _is_ours(holder: ev.Who) -> bool:
    return holder.kind == "player" or holder.carried


def _items_in(game: Game, copy: str) -> list[str]:
    """What comes and goes with an open container."""
    box = game.state.copies.get(copy)
    inside = nesting.at_hand(game, [copy]) if box and not nesting.is_shut(game, box) else []
    return list(dict.fromkeys(one.item for one in inside))


def _are_apart(game: Game, one: str, other: str) -> bool:
    """To the plot, a party that is off in made places has never left the one that they hang from."""
    return game.index.anchor(one) != game.index.anchor(other)


def answers(game: Game, placed: PlacedRule, cue: Cue) -> bool:
    rule = placed.rule
    if cue.punctual and (
        placed.key not in game.authored.timetable.punctual or (placed.place and game.heading_for)
    ):
        return False
    if placed.place not in ("", cue.place or game.now.location) or not game.allows(mature=rule.mature):
        return False
    if (rule.item and catalogue.item_id(game, rule.item) != cue.item) or rule.entity not in ("", cue.entity):
        return False
    if rule.skill and not bonuses.helps(game, rule.skill, bonuses.ability(game, cue.skill)):
        return False
    if cue.trigger == "time" and rule.at is not None and not clock.passes(game, rule.at, *cue.span):
        return False
    if cue.trigger == "turn" and (rule.commands or rule.except_for) and not any(map(rule.counts, cue.played)):
        return False
    fired = game.state.marked("fired", placed.key)
    rested = fired is None or (rule.repeats and game.now.minutes - fired.minutes >= rule.cooldown)
    return rested and conditions.holds(game, rule.when, cue.actor)


def comes_up(game: Game, placed: PlacedRule, cue: Cue) -> bool:
    """Whether a rule answers the cue, and has the luck."""
    odds = placed.rule.chance
    if not answers(game, placed, cue) or (odds < 100 and chance.below(game, 100) >= odds):
        return False
    # A roll that fails is not shown, since that would tell of a rule that has not happened.
    return conditions.comes_up(game, placed.rule.when, cue.actor, tell_failure=False)


def is_sure(game: Game, placed: PlacedRule) -> bool:
    """Whether it comes up whenever it answers a cue."""
    return placed.rule.chance == 100 and not conditions.has_dice(game, placed.rule.when)


def fire(game: Game, placed: PlacedRule, cue: Cue) -> bool:
    """Run a rule if it answers the cue. One whose payment fails has not happened."""
    rule = placed.rule
    if not comes_up(game, placed, cue):
        return False

    def happen() -> None:
        game.state.mark("fired", placed.key)
        effects.unfold(game, rule, cue.actor or game.now.active)

    game.firings += 1
    return try_as_rule(game, happen, cue.actor)
