"""How far one ending seems from a position, in a time that does not grow with the rest of the world.

Only the ways that could lead to the ending are kept. Of the places, only the *landmarks* that those ways
speak of are kept, and the open roads between them become single, longer ways.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from lanternfall.rules.game import Game
from lanternfall.rules.plot.reach import distances
from lanternfall.rules.plot.ways import ANYTHING, Fact, Way, facts_for, hints_for
from lanternfall.world.conditions import PlaceTest

SEEMS_LOST = 10**6
_NEAR = 3


class Estimator:
    def __init__(self, ways: Sequence[Way], ending: str) -> None:
        self._goal: Fact = ("ending", ending)
        useful = _leading_to(self._goal, ways)
        plot = [way for way in useful if not _road(way)]
        self._landmarks = {fact[1] for way in plot for fact in (*way.makes, *_wanted(way)) if fact[0] == "at"}
        self._ways = [way for way in useful if self._landmarks.issuperset(_road(way))]
        self._from_elsewhere: dict[str, list[Way]] = defaultdict(list)
        for place, way in _long_roads(useful, self._landmarks):
            (self._ways if place in self._landmarks else self._from_elsewhere[place]).append(way)

    def distance(self, game: Game) -> float:
        ways = [*self._from_elsewhere.get(game.now.location, ()), *self._ways]
        return distances(ways, game).get(self._goal, SEEMS_LOST)


def _wanted(way: Way) -> list[Fact]:
    tests = [test for need in way.needs for row in need for test in row]
    return [fact for test in tests for fact in (*(facts_for(test) or ()), *hints_for(test))]


def _leading_to(goal: Fact, ways: Sequence[Way]) -> list[Way]:
    makers = defaultdict(list)
    for way in ways:
        for fact in way.makes:
            makers[fact].append(way)
    useful: set[Way] = set()
    wanted = [goal, ANYTHING]
    while wanted:
        for way in makers.pop(wanted.pop(), ()):
            if way not in useful:
                useful.add(way)
                wanted += _wanted(way)
    return [way for way in ways if way in useful]


def _road(way: Way) -> tuple[str, ...]:
    """Where a way starts and ends, if all that it does is to lead from one place to another."""
    match way:
        case Way(needs=[[[PlaceTest(negated=False) as test]]], makes=[("at", to)], effort=1, spent_by=""):
            return test.at, to
    return ()


def _long_roads(ways: Sequence[Way], landmarks: set[str]) -> Iterator[tuple[str, Way]]:
    """The shortest way from each place to each landmark, by places that are not landmarks."""
    into: dict[str, list[tuple[str, Way]]] = defaultdict(list)
    for way in ways:
        if road := _road(way):
            into[road[1]].append((road[0], way))
    for landmark in sorted(landmarks):
        legs, queue = {landmark: 0}, deque([landmark])
        while queue:
            nearer = queue.popleft()
            for place, first in into[nearer]:
                if place in legs:
                    continue
                legs[place] = legs[nearer] + 1
                if place not in landmarks:
                    queue.append(place)
                if place not in landmarks or legs[place] > 1:
                    yield place, Way(first.needs, (("at", landmark),), effort=_effort(legs[place]))


def _effort(legs: int) -> float:
    """Each leg after the first costs its own effort, and one more for not being there yet.

    A step between two errands would then leave their sum as it was. So the far end of a long road counts for
    a hair less, and the nearer errand is run first. The fraction is a power of two, so that sums are exact.
    """
    return 2 * legs - 1 - max(0, legs - _NEAR) ** 2 / 2**24
