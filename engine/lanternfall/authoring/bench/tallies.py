"""Stats that only count one way. Past every number that they are tested against, all their values are alike.

Without this, a count of blunders or of turns would make endless positions, each of which seemed new.
"""

from collections import defaultdict
from functools import lru_cache

from lanternfall.world.amounts import formulas_in
from lanternfall.world.base import Part
from lanternfall.world.conditions import StatTest
from lanternfall.world.effects import ChangeStat
from lanternfall.world.index import WorldIndex
from lanternfall.world.names import fold
from lanternfall.world.references import parts, references
from lanternfall.world.sheet import Stat, StatValue
from lanternfall.world.values import fixed


class Tallies:
    def __init__(self, index: WorldIndex) -> None:
        world = index.world
        users: dict[str, list[Part]] = defaultdict(list)
        for reference in references(world):
            if "stat" in reference.ref.kinds:
                users[reference.value].append(reference.owner)
        code = [text for _, part in parts(world) for text in formulas_in(part).values()]
        code += [script for item in world.items for _, script in item.scripts or ()]
        read_freely = fold(" ".join(code))
        self._ends = {
            stat.id: end
            for stat in world.stats
            if fold(stat.name) not in read_freely and stat.id not in read_freely
            if (end := _end_of(stat, users[stat.id]))
        }

    def plain(self, stat: str, value: int) -> int:
        """The value, or the first that nothing can tell from it."""
        if stat not in self._ends:
            return value
        rises, end = self._ends[stat]
        return min(value, end) if rises else max(value, end)


def _end_of(stat: Stat, users: list[Part]) -> tuple[bool, int] | None:
    """Whether it rises, and the first value past its last test. None if it is not a mere tally."""
    rises, numbers = set[bool](), [stat.start]
    for part in users:
        if formulas_in(part):
            return None
        if isinstance(part, ChangeStat) and part.to is None and part.facet == "value":
            rises.add(float(part.by) > 0)
        elif isinstance(part, StatTest):
            bounds = (part.at_least, part.at_most, part.above, part.below, part.equals)
            numbers += [float(bound) for bound in bounds if bound is not None] or [0]
        elif not (isinstance(part, StatValue) and part.regen is None):
            return None
    if len(rises) != 1 or stat.regen or stat.levels:
        return None
    return (True, fixed(max(numbers)) + 1) if True in rises else (False, fixed(min(numbers)) - 1)


@lru_cache(maxsize=4)
def tallies_of(index: WorldIndex) -> Tallies:
    return Tallies(index)
