"""What a world's plot depends on, worked out from the world alone. Only that is closed to the story.

The goals are the locks, the dark places, the objectives, the endings and the levels. Whatever a goal reads is
closed, and so is whatever is read by something that changes a closed thing. Money, the party's health and
whatever an author has opened are never closed, so nothing is closed for their sake.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from lanternfall.rules.authority.causes import ANY, CauseReader, PlotCause, PlotThing
from lanternfall.world import conditions as tests
from lanternfall.world.amounts import formulas_in
from lanternfall.world.index import WorldIndex
from lanternfall.world.items import LOCKED
from lanternfall.world.names import fold
from lanternfall.world.places import Exit
from lanternfall.world.sheet import Stat
from lanternfall.world.values import TARGET


class ClosedBecause(NamedTuple):
    """A piece of the world that reads a thing, and the closed thing that it changes, unless it is a goal."""

    cause: PlotCause
    changes: PlotThing | None = None


@dataclass(frozen=True, eq=False)
class LockedWay:
    origin: str
    way: Exit
    conditions: tuple[tests.Rows, ...]


class Closure:
    def __init__(self, index: WorldIndex) -> None:
        self._index, self._reader = index, CauseReader(index)
        causes = list(self._reader.causes())
        self._never = self._only_capped()
        self.locks = list(self._locks())
        self._free = self._free_places()
        self.closed: dict[PlotThing, ClosedBecause] = {}
        """In the order found, so that each reason leads back to a goal."""
        self.causes: list[PlotCause] = []
        """The goals, and all that leads to them."""
        self._close(causes)
        self.goods = self._goods()
        """The items that traders sell, each with the conditions of its sales."""
        self.lines = [
            test
            for cause in self.causes
            for rows in cause.conditions
            for test in rows.tests()
            if self._is_line(test)
        ]
        """The tests whose results the story may not change."""
        self.weighed = self._weighed()
        """The stats of which every point counts: in an amount, against dice, or against a target."""
        self.awaited = {
            thing.id
            for cause in self.causes
            for rows in cause.conditions
            for test in rows.tests()
            if isinstance(test, tests.PresentTest | tests.CompanionTest | tests.DefeatedTest)
            for thing in self._reader.named_by(test)
        } | {
            one.id
            for cause in self.causes
            if cause.what == "rule"
            for one in cause.needs
            if one.kind == "person"
        }
        """The entities whose presence, company or defeat the plot turns on."""
        self.overriding = self._overriding(causes)
        """The items that would change a locked stat, with that stat."""
        self.defeat = [
            thing for cause in self._reader.defeat() for thing in cause.changes if self._matters(thing)
        ]
        """What a lost fight does to the plot."""

    def holds(self, kind: str, id_: str) -> bool:
        return (kind, id_) in self.closed

    @property
    def items(self) -> list[str]:
        return [thing.id for thing in self.closed if thing.kind == "item"]

    def _only_capped(self) -> set[PlotThing]:
        world = self._index.world
        stats = [world.combat.health, *(one.stat for one in world.currencies)]
        stats += [stat.id for stat in world.stats if stat.open_to_story]
        items = [*self._index.coins, *(item.id for item in world.items if item.open_to_story)]
        return {*(PlotThing("stat", id_) for id_ in stats), *(PlotThing("item", id_) for id_ in items)}

    def _locks(self) -> Iterator[LockedWay]:
        for origin, ways in self._index.exits.items():
            for way in ways:
                gate = self._index.locations[way.to].gate
                conditions = tuple(rows for rows in (way.when, gate and gate.when) if rows)
                if conditions or (gate and gate.item):
                    yield LockedWay(origin, way, conditions)

    def _free_places(self) -> set[str]:
        """Where the party can walk from the start without meeting a lock."""
        locked = {(lock.origin, id(lock.way)) for lock in self.locks}
        free = {self._index.start}
        for place in (queue := [self._index.start]):
            onward = {way.to for way in self._index.exits[place] if (place, id(way)) not in locked} - free
            free |= onward
            queue += sorted(onward)
        return free

    def _goals(self) -> Iterator[PlotCause]:
        index = self._index
        for place in index.locations:
            if gate := place.gate:
                key = (self._reader.item(gate.item),) if gate.item else ()
                yield PlotCause("gate of", place.name, (gate.when,), key)
            yield from (PlotCause("way to", index.locations[way.to].name, (way.when,)) for way in place.exits)
            if place.dark is not None:
                lights = tuple(PlotThing("item", one.id) for one in index.items if one.light)
                yield PlotCause("darkness of", place.name, (place.dark,), lights)
        for item in index.items:
            if item.is_container and (item.key or fold(item.state) == LOCKED):
                yield PlotCause(
                    "lock of",
                    item.name,
                    needs=tuple(map(self._reader.item, filter(None, (item.id, item.key)))),
                )
        yield from (PlotCause("ending", one.name, (one.when,)) for one in index.endings)
        yield from (PlotCause("objective", one.name, (one.complete_when,)) for one in index.objectives)
        for placed in index.rules.get("before", ()):
            if placed.rule.instead:  # It is a lock on a command.
                yield PlotCause("rule", placed.rule.name, (placed.rule.when,))
        for stat in index.stats:
            if stat.levels:
                yield PlotCause("level of", stat.name, needs=(PlotThing("stat", stat.id),))

    def _is_goal(self, thing: PlotThing) -> bool:
        return thing.kind in ("ending", "objective") or (thing.kind == "place" and thing.id not in self._free)

    def _matters(self, thing: PlotThing) -> bool:
        return self._is_goal(thing) or (thing in self.closed and thing.kind != "place")

    def _close(self, causes: list[PlotCause]) -> None:
        changing: dict[PlotThing, list[PlotCause]] = defaultdict(list)
        for cause in causes:
            for thing in cause.changes:
                changing[thing].append(cause)
        queue = [ClosedBecause(goal) for goal in self._goals()]
        queue += [
            ClosedBecause(cause, thing)
            for thing in changing
            if self._is_goal(thing)
            for cause in changing[thing]
        ]
        seen: set[PlotCause] = set()
        for reason in queue:
            if reason.cause in seen:
                continue
            seen.add(reason.cause)
            self.causes.append(reason.cause)
            read = [
                thing
                for rows in reason.cause.conditions
                for test in rows.tests()
                for thing in self._reader.read_by(test)
            ]
            for thing in (*reason.cause.needs, *reason.cause.weighs, *read):
                if thing not in self.closed and thing not in self._never and thing.id != ANY:
                    self.closed[thing] = reason
                    makers = (*changing.get(thing, ()), *changing.get(PlotThing(thing.kind, ANY), ()))
                    queue += [ClosedBecause(cause, thing) for cause in makers]

    def _goods(self) -> dict[str, list[tests.Rows]]:
        goods: dict[str, list[tests.Rows]] = defaultdict(list)
        for entity in self._index.entities:
            for ware in entity.wares:
                goods[ware.item].append(ware.when)
            for row in entity.items if entity.trades or entity.wares else ():
                item = self._index.items.get(row.item)
                priced = item and (item.value is not None or not self._index.currencies)
                if priced and row.concealment == "visible" and not row.equipped:
                    goods[row.item].append(tests.ALWAYS)
        return dict(goods)

    def _is_line(self, test: tests.Test) -> bool:
        """Where people stand is no line, and nor is a trait that only follows from other things."""
        if isinstance(test, tests.PlaceTest | tests.VisitedTest | tests.PresentTest):
            return False
        if isinstance(test, tests.SinceTest):
            return False  # Time may pass. The story's starting a timer is judged by what would come of it.
        if (
            isinstance(test, tests.TraitTest)
            and (trait := self._index.traits.get(test.trait))
            and trait.automatic
        ):
            return False
        return any(
            thing in self.closed
            and thing.kind != "scene"
            and not (thing.kind == "item" and thing.id in self.goods)
            for thing in self._reader.read_by(test)
        )

    def _is_aimed(self, test: tests.Test) -> bool:
        formulas = filter(None, map(self._index.formula, formulas_in(test).values()))
        named = [getattr(test, "who", ""), *(one.who for formula in formulas for one in formula.readings)]
        return TARGET in named and TARGET not in self._index.entities

    def _weighed(self) -> set[str]:
        rolled = [
            thing
            for cause in self.causes
            for rows in cause.conditions
            for test in rows.tests()
            if self._index.has_dice(test) or self._is_aimed(test)
            for thing in self._reader.read_by(test)
        ]
        things = (*rolled, *(thing for cause in self.causes for thing in cause.weighs))
        return {thing.id for thing in things if thing.kind == "stat" and thing in self.closed}

    def _overriding(self, causes: list[PlotCause]) -> dict[str, Stat]:
        found: dict[PlotThing, Stat] = {}
        of_things = [cause for cause in causes if cause.needs and cause.needs[0].kind in ("item", "trait")]
        while True:
            count = len(found)
            for cause in of_things:
                for thing in cause.changes:
                    stat = self._locked(thing, cause) or found.get(thing)
                    if stat and cause.needs[0] not in self._never:
                        found.setdefault(cause.needs[0], stat)
            if len(found) == count:
                return {thing.id: stat for thing, stat in found.items() if thing.kind == "item"}

    def _locked(self, thing: PlotThing, cause: PlotCause) -> Stat | None:
        ways = {True: ("raise",), False: ("lower",), None: ("raise", "lower")}[cause.raises]
        stats = (
            [one for one in self._index.stats if thing.id in (one.id, ANY)] if thing.kind == "stat" else []
        )
        return next((stat for stat in stats if any(lock.startswith(ways) for lock in stat.locks)), None)


@lru_cache(maxsize=4)
def closure_of(index: WorldIndex) -> Closure:
    return Closure(index)
