"""Putting a map on a grid, so that every way has a compass direction that agrees with all the others."""

from collections.abc import Mapping, Sequence
from typing import Final, TypeVar

from lanternfall.rules.dice.chance import drawn

T = TypeVar("T")
Cell = tuple[int, int]

COMPASS: Final[Mapping[Cell, str]] = {
    (0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west",
    (1, -1): "northeast", (1, 1): "southeast", (-1, 1): "southwest", (-1, -1): "northwest",
}  # fmt: skip
_TRIES = 300


class Chance:
    """The same seed gives the same draws on every machine."""

    def __init__(self, seed: int) -> None:
        self._seed, self._draws = seed, 0
        self._decks: dict[tuple[object, ...], list[int]] = {}

    def below(self, bound: int) -> int:
        self._draws += 1
        return drawn(self._seed, self._draws, bound)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in options]

    def deal(self, options: Sequence[T]) -> T:
        """As from a pack of cards: none of these comes again until all of them have."""
        deck = self._decks.setdefault(tuple(options), [])
        deck += [] if deck else self.shuffled(range(len(options)))
        return options[deck.pop()]


def lay_out(places: Sequence[str], links: Sequence[tuple[str, str]], chance: Chance) -> dict[str, Cell]:
    """Linked places are neighbours and no two ways cross. Each place must be linked to an earlier one."""
    while True:
        grid = _Grid(places, links, chance)
        if grid.complete():
            return grid.cells


class _Grid:
    """One attempt. Starting again is quicker than backing out of a bad beginning."""

    def __init__(self, places: Sequence[str], links: Sequence[tuple[str, str]], chance: Chance) -> None:
        self.cells = {places[0]: (0, 0)}
        self._places, self._links, self._chance = places, links, chance
        self._tries = _TRIES

    def complete(self) -> bool:
        if len(self.cells) == len(self._places):
            return True
        place = self._places[len(self.cells)]
        ends = [end for link in self._links if place in link for end in link]
        joined = [self.cells[end] for end in ends if end in self.cells]
        around = [(joined[0][0] + x, joined[0][1] + y) for x, y in self._chance.shuffled(list(COMPASS))]
        free = [cell for cell in around if self._fits(cell, joined)]
        for cell in sorted(free, key=lambda cell: sum(cell[0] != x and cell[1] != y for x, y in joined)):
            self._tries -= 1
            self.cells[place] = cell
            if self._tries > 0 and self.complete():
                return True
            del self.cells[place]
        return False

    def _fits(self, cell: Cell, joined: Sequence[Cell]) -> bool:
        drawn_ways = [{self.cells.get(one), self.cells.get(other)} for one, other in self._links]
        return cell not in self.cells.values() and all(
            (x - cell[0], y - cell[1]) in COMPASS and {(x, cell[1]), (cell[0], y)} not in drawn_ways
            for x, y in joined
        )
