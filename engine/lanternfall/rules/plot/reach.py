"""What the ways of a world can reach, and roughly how far off it is."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from lanternfall.rules.game import Game
from lanternfall.rules.items import flames, nesting
from lanternfall.rules.plot import conditions
from lanternfall.rules.plot.ways import (
    ANYTHING,
    LIGHT,
    Fact,
    Need,
    Prerequisite,
    Way,
    facts_for,
    hints_for,
    item_fact,
    replies_fact,
)
from lanternfall.world import conditions as tests
from lanternfall.world.names import fold

NEVER = 10**9
_SCRIPTABLE = ("flag", "cleared", "has", "light", "opened")
_UNEXPLAINED = 3
"""The cost of a failing test that no way is known to help."""


def _costs(ways: Sequence[Way], holds: Callable[[tests.Test], bool]) -> tuple[dict[Fact, float], set[Way]]:
    """The least cost of each fact, a way costing the sum of its needs; and the ways that can happen.

    The ways are gone through in order, round after round, but after the first round only those whose
    needs have changed in cost.
    """
    costs: dict[Fact, float] = {}
    known: dict[int, tuple[list[Fact], list[Fact]] | None] = {}
    readers: dict[Fact, set[int]] = defaultdict(set)
    at = 0

    def of_fact(fact: Fact) -> float:
        readers[fact].add(at)
        return min(costs.get(fact, NEVER), of_fact(ANYTHING) if fact[0] in _SCRIPTABLE else NEVER)

    def of_test(test: tests.Test) -> float:
        if id(test) not in known:
            known[id(test)] = None if holds(test) else (facts_for(test) or [], hints_for(test))
            if known[id(test)] and _is_running(test, holds):
                known[id(test)] = ([], [])
        if (wanted := known[id(test)]) is None:
            return 0
        needed, helpful = wanted
        guesses = [cost if (cost := of_fact(fact)) < NEVER else _UNEXPLAINED for fact in helpful]
        return 1 + sum(map(of_fact, needed)) + sum(guesses)

    def of_need(need: Need) -> float:
        return min(sum(map(of_test, row)) for row in need)

    possible: set[Way] = set()
    queue, queued = [(0, place) for place in range(len(ways))], set(range(len(ways)))
    while queue:
        round_, at = heapq.heappop(queue)
        queued.remove(at)
        way = ways[at]
        cost = way.effort + sum(map(of_need, way.needs))
        if cost >= NEVER:
            continue
        possible.add(way)
        for fact in way.makes:
            if fact not in costs or (cost < costs[fact] and fact[0] in _SURE):
                costs[fact] = cost
                for reader in readers[fact] - queued:
                    queued.add(reader)
                    heapq.heappush(queue, (round_ + (reader <= at), reader))
    return costs, possible


def _is_running(test: tests.Test, holds: Callable[[tests.Test], bool]) -> bool:
    """A timer that has been started needs only to be waited for."""
    return isinstance(test, tests.SinceTest) and holds(tests.FlagTest.model_construct(flag=test.since))


_SURE = (
    "at", "flag", "cleared", "has", "meet", "companion", "open", "complete", "failed", "ending",
    "replies", "light", "opened", "left",
)  # fmt: skip
"""Kinds of fact whose cost keeps being improved. A hint's first cost stands, or costs could rise for ever."""


def _contradicts(row: Iterable[tests.Test]) -> bool:
    flags = [(fold(test.flag), test.negated) for test in row if isinstance(test, tests.FlagTest)]
    places = {test.at for test in row if isinstance(test, tests.PlaceTest) and not test.negated}
    return len(places) > 1 or any((flag, not negated) in flags for flag, negated in flags)


def _self_defeating(way: Way) -> bool:
    return any(all(map(_contradicts, need)) for need in way.needs)


class Reach:
    """What some journey, as some character, might reach with no model. What it cannot, none can."""

    def __init__(self, ways: Sequence[Way], given: Iterable[Fact] = ()) -> None:
        sensible = [way for way in ways if not _self_defeating(way)]
        self._costs, self._possible = _costs([Way((), tuple(given)), *sensible], lambda test: test.negated)

    def __contains__(self, fact: Fact) -> bool:
        return fact in self._costs or (fact[0] in _SCRIPTABLE and ANYTHING in self._costs)

    def allows(self, way: Way) -> bool:
        return way in self._possible

    def obstacle(self, way: Way) -> Fact | None:
        """The first thing that a way needs and that cannot come about. None if it contradicts itself."""
        if _self_defeating(way):
            return None
        for need in way.needs:
            lacking = [
                [
                    fact
                    for test in row
                    if not test.negated
                    for fact in facts_for(test) or ()
                    if fact not in self
                ]
                for row in need
            ]
            if all(lacking):
                return lacking[0][0]
        return None


def _holds(game: Game, test: tests.Test | Prerequisite) -> bool:
    if not isinstance(test, Prerequisite):
        return conditions.passes(game, test)
    if test.fact == LIGHT:
        return any(flames.shines(game, copy) for copy in nesting.at_hand(game, game.now.party))
    boxes = game.state.copies.where(lambda one: item_fact("opened", one.item) == test.fact)
    return any(not nesting.is_shut(game, box) for box in boxes)


def distances(ways: Sequence[Way], game: Game) -> dict[Fact, float]:
    """How far each fact seems from where a game stands. One that is missing seems out of reach."""
    marks = game.state.marks
    open_ = [
        way
        for way in ways
        if not way.spent_by or (way.spent_by.removeprefix("!") in marks) == way.spent_by.startswith("!")
    ]
    if game.now.conversation:
        open_.insert(0, Way((), (replies_fact(game.now.conversation),), effort=0))
    return _costs(open_, lambda test: _holds(game, test))[0]
