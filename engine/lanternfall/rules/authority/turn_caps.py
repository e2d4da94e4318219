"""How much the story may change in one turn.

What a command really did is counted, not what it said: a player can talk a narrator into anything.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from lanternfall.journey import commands as do
from lanternfall.journey.records import Meter
from lanternfall.journey.reports import Deed
from lanternfall.rules import events as ev
from lanternfall.rules.authority.wealth_cap import NewWealth
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import combat, spawning
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.world.values import SCALE

_NOT_THE_STORYS: tuple[ev.Cause, ...] = ("pay", "spawn", "setup", "take")


@dataclass(frozen=True)
class TurnCaps:
    """What the story has spent of them so far."""

    wealth: NewWealth
    made: int = 0
    changed: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By owner, stat and facet."""

    def room_for(self, game: Game, claim: Deed) -> int:
        """As much of a change to a stat as its cap leaves room for, in whole steps."""
        stat_id, _, facet = claim.thing.partition("/")
        stat = game.index.stats[stat_id]
        if catalogue.tracks_inventory(game) and any(one.stat == stat.id for one in game.world.currencies):
            raise Refused("no_such_stat")  # Money moves only as a payment, so that it counts once.
        cap = meters.story_cap(game, stat, meters.own(game, claim.taker, stat.id))
        spent, step = self.changed[claim.taker, stat.id, facet], game.index.stat_steps[stat.id]
        asked = (abs(claim.amount) + step // 2) // step * step * (1 if claim.amount > 0 else -1)
        return max(-cap, min(cap, spent + asked)) - spent

    def money_left(self, game: Game, currency: str) -> int:
        """In the smallest coin."""
        return max(0, game.world.story_limits.new_money - -(-self.wealth.brought[currency] // SCALE))

    def promising(self, currency: str, amount: int) -> Self:
        """The account with a reward on it, which counts when it is promised."""
        brought = self.wealth.brought.copy()
        brought[currency] += amount * SCALE
        return replace(self, wealth=replace(self.wealth, brought=brought))

    def after(self, game: Game, command: do.Command, events: Sequence[ev.Event]) -> Self:
        """The account with one more command and its consequences on it, unless that passes a cap."""
        caps = game.world.story_limits
        moves = [event for event in events if isinstance(event, ev.Moved) and _is_the_storys(event)]
        made = self.made + sum(
            one.quantity for one in moves if not one.giver.id and one.face.item not in game.index.coins
        )
        wealth = self.wealth.after(game, moves, [event for event in events if isinstance(event, ev.Paid)])
        if made > caps.new_items or wealth.most > caps.new_money * SCALE:
            raise Refused("over_the_cap")
        changed = self.changed.copy()
        for event in events:
            if isinstance(event, ev.StatChanged) and _counts(game, command, event, events):
                key = (event.who.id, event.stat, event.facet)
                changed[key] += event.amount
                _need_room(game, event, changed[key], lockable=not _is_by_an_open_item(game, event))
        return replace(self, wealth=wealth, made=made, changed=changed)


def _is_the_storys(event: ev.Moved) -> bool:
    """Using a thing up is the story's doing, but what it then becomes is the author's."""
    return event.cause not in _NOT_THE_STORYS and not (event.cause == "use" and event.taker.id)


def _counts(game: Game, command: do.Command, event: ev.StatChanged, events: Sequence[ev.Event]) -> bool:
    """Its own change to a stat does, and so does whatever a thing that it uses or gives does for good.

    What lasts only while a thing is held or worn does not, and nor does what a place does, or a trait
    that follows by itself.
    """
    if isinstance(event.because, ev.Face):
        rows = catalogue.item_of(game, event.because.item).effects
        once = "used" if isinstance(command, do.Use) else "obtained"
        return any((row.stat, row.facet, row.timing) == (event.stat, event.facet, once) for row in rows)
    if isinstance(command, do.Use) and isinstance(event.because, str):
        return event.because in _traits_from_using(game, events)
    if isinstance(command, do.Conclude):
        return game.index.stats[event.stat].open_to_story and bool(game.index.stats[event.stat].levels)
    if isinstance(command, do.Adjust):
        stat = game.index.stats.find(command.stat)
        return event.because is None and stat is not None and stat.id == event.stat
    return event.because is None and isinstance(command, do.OfItem)


def _traits_from_using(game: Game, events: Sequence[ev.Event]) -> list[str]:
    """By name. Those of an item that is open to the story are left out."""
    used = (catalogue.item_of(game, event.face.item) for event in events if isinstance(event, ev.Used))
    rows = (row for item in used if not item.open_to_story for row in item.effects)
    return [game.index.traits[row.trait].name for row in rows if row.trait and row.timing == "used"]


def _is_by_an_open_item(game: Game, event: ev.StatChanged) -> bool:
    return isinstance(event.because, ev.Face) and catalogue.item_of(game, event.because.item).open_to_story


def _need_room(game: Game, event: ev.StatChanged, total: int, *, lockable: bool) -> None:
    stat, meter = game.index.stats[event.stat], meters.own(game, event.who.id, event.stat)
    if lockable and meters.locked(stat, event.amount, event.facet):
        raise Refused("stat_locked", "" if stat.hidden else stat.name)
    cap = meters.story_cap(game, stat, meter and meters.shifted(meter, event.facet, -event.amount))
    if abs(total) > cap:
        raise Refused("over_the_cap")
    if meter and stat.id == game.world.combat.health:
        _leave_fights_to_the_rules(game, event, meter, cap)


def _leave_fights_to_the_rules(game: Game, event: ev.StatChanged, meter: Meter, cap: int) -> None:
    """Over any number of turns, a foe loses one turn's cap at most, and a fighting party gains as much."""
    actor, fight = game.state.actors.get(meter.owner), game.state.fight
    if actor and event.amount < 0 and combat.can_be_attacked(game, actor):
        if meter.value < spawning.meter_as_written(game, meter).value - cap:
            raise Refused("beyond_the_story", other="a fight")
    elif fight and event.amount > 0 and event.who.kind == "player":
        healed = game.state.fights.put(replace(fight, healed=fight.healed + event.amount)).healed
        if healed > cap * len(game.now.party):
            raise Refused("beyond_the_story", other="a fight")
