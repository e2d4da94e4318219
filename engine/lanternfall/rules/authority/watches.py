"""The parts of the plot that need no player: locks, endings, objectives, and what happens by itself.

They are indexed by what they read, so that a gift or a wound is judged against the few that it bears on.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from lanternfall.journey.records import Addition, Copy, Fight, Grant, Mark, Meter, Progress
from lanternfall.rules.authority.causes import MONEY, CauseReader, PlotCause, PlotThing
from lanternfall.rules.authority.closure import closure_of
from lanternfall.world import conditions as tests
from lanternfall.world.amounts import formulas_in
from lanternfall.world.index import WorldIndex
from lanternfall.world.places import Gate
from lanternfall.world.values import fixed

_UNTESTED_MARKS = ("known/", "obtained/", "page/", "lent/", "sold/", "bargain/", "asking/", "bidding/")


@dataclass(frozen=True, eq=False)
class Watch:
    conditions: tuple[tests.Rows, ...]
    origin: str = ""
    """Where a lock is met."""
    gate: Gate | None = None
    objective: str = ""
    cause: PlotCause | None = None
    """A rule or an automatic trait, whose changes others may be waiting for."""


class Watches:
    def __init__(self, index: WorldIndex) -> None:
        self._index, self._reader, closure = index, CauseReader(index), closure_of(index)
        self.lines = closure.lines
        self.causes = [
            Watch(one.conditions, cause=one) for one in closure.causes if one.unprompted or one.automatic
        ]
        self.all = [
            *(Watch(one.conditions, one.origin, index.locations[one.way.to].gate) for one in closure.locks),
            *(Watch((one.when,)) for one in index.endings if one.when),
            *(Watch((one.complete_when,), objective=one.id) for one in index.objectives if one.complete_when),
            *self.causes,
        ]
        self._reads: dict[int, list[PlotThing]] = {}
        self._watches: dict[PlotThing, list[Watch]] = defaultdict(list)
        self._lines: dict[PlotThing, list[tests.Test]] = defaultdict(list)
        self.steps: dict[str, set[int]] = defaultdict(set)
        """By stat, each value at which the plot reads it differently from the value just below."""
        self.compared: set[str] = set()
        """The stats that the plot tests against a formula, so that their steps move."""
        for watch in self.all:
            if watch.gate and watch.gate.item:
                self._watches[self._reader.item(watch.gate.item)].append(watch)
            for test in (test for rows in watch.conditions for test in rows.tests()):
                for thing in self._note(test):
                    self._watches[thing].append(watch)
        for test in self.lines:
            for thing in self._note(test):
                self._lines[thing].append(test)
        for stat in index.stats:
            self.steps[stat.id].update(fixed(level.at_least) for level in stat.levels)

    def _note(self, test: tests.Test) -> list[PlotThing]:
        things = [MONEY] if isinstance(test, tests.MoneyTest) else self._reader.named_by(test)
        things = [*things, *self._reader.in_formulas(test)]
        self._reads[id(test)] = things
        if formulas_in(test):
            self.compared.update(thing.id for thing in things if thing.kind == "stat")
        elif isinstance(test, tests.StatTest):
            self.steps[things[0].id].update(_steps(test))
        return things

    def read_by(self, test: tests.Test) -> list[PlotThing]:
        return self._reads[id(test)]

    def affected_by(self, changes: Iterable[tuple[object, object]]) -> tuple[list[tests.Test], list[Watch]]:
        """The lines and watches that may read differently, given each changed record before and after."""
        things: dict[PlotThing, None] = {}
        for old, new in changes:
            touched = self._things_in(old, new)
            if touched is None:
                return self.lines, self.all
            things.update(dict.fromkeys(touched))
        lines = [test for thing in things for test in self._lines.get(thing, ())]
        watches = list(dict.fromkeys(one for thing in things for one in self._watches.get(thing, ())))
        return lines, self.all if any(one.cause for one in watches) else watches

    def _things_in(self, old: object, new: object) -> list[PlotThing] | None:
        """None if it could bear on anything."""
        match old, new:
            case Progress() as was, Progress() as now:
                same = (was.location, was.active, was.unseen, was.dark) == (
                    now.location,
                    now.active,
                    now.unseen,
                    now.dark,
                )
                return [] if same else None
        match old or new:
            case Copy(item=item) if item in self._index.containers or item in self._index.lights:
                return None
            case Copy(item=item):
                return [PlotThing("item", item), *[MONEY] * (item in self._index.coins)]
            case Meter(stat=stat):
                is_money = any(one.stat == stat for one in self._index.currencies)
                return [PlotThing("stat", stat), *[MONEY] * is_money]
            case Grant() | Addition() | Fight() | None:
                return []
            case Mark(id=id_) if id_.startswith(_UNTESTED_MARKS):
                return []
        return None


def _steps(test: tests.StatTest) -> Iterator[int]:
    reaching = [one for one in (test.at_least, test.below, test.equals) if isinstance(one, int | float)]
    passing = [one for one in (test.above, test.at_most, test.equals) if isinstance(one, int | float)]
    yield from map(fixed, reaching)
    yield from (fixed(one) + 1 for one in (passing if reaching or passing else [0]))


@lru_cache(maxsize=4)
def watches_of(index: WorldIndex) -> Watches:
    return Watches(index)
