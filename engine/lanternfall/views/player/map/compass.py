"""Places joined by compass directions, on a grid of their own.

Each direction is a demand on both axes: east of a place is further across and just as far down. Meeting a
demand pushes other places on, so a loop with unequal sides stretches until it closes. A demand that
contradicts earlier ones is dropped.
"""

from collections.abc import Mapping

Point = tuple[int, int]

_SEPARATIONS_A_PLACE = 4


class _Axis:
    def __init__(self) -> None:
        self.at: dict[str, int] = {}
        self._beyond: dict[str, list[tuple[str, int]]] = {}

    def demand(self, low: str, high: str, gap: int) -> bool:
        """Keep `high` at least `gap` past `low` from now on, unless that cannot be."""
        moved: dict[str, int] = {}
        waiting = [(high, self.at[low] + gap)]
        for place, least in waiting:
            if moved.get(place, self.at[place]) >= least:
                continue
            if place == low:
                return False
            moved[place] = least
            waiting += [(other, least + step) for other, step in self._beyond.get(place, ())]
        self.at.update(moved)
        self._beyond.setdefault(low, []).append((high, gap))
        return True

    def relate(self, origin: str, target: str, sign: int) -> bool:
        if sign:
            return self.demand(origin, target, 1) if sign > 0 else self.demand(target, origin, 1)
        return self.demand(origin, target, 0) and self.demand(target, origin, 0)


def arrange(first: str, bearings: Mapping[str, Mapping[str, Point]]) -> dict[str, Point]:
    """The cell of each place that bearings join to the first, which is at (0, 0). No two share one."""
    across, down = _Axis(), _Axis()
    across.at[first] = down.at[first] = 0
    heading = {first: (0, 0)}
    order = [first]
    for place in order:
        for other, (east, south) in bearings[place].items():
            if other not in heading:
                across.at[other], down.at[other] = across.at[place] + east, down.at[place] + south
                heading[other] = (east, south)
                order.append(other)
            across.relate(place, other, east)
            down.relate(place, other, south)

    def part(earlier: str, later: str) -> bool:
        """The later place stays on the side that it was reached from, so its road stays clear."""
        east, south = heading[later]
        tries = [(across, east), (down, south), (across, 1), (down, 1), (across, -1), (down, -1)]
        return any(sign and axis.relate(later, earlier, sign) for axis, sign in tries)

    cells: dict[Point, str] = {}
    for _ in range(_SEPARATIONS_A_PLACE * len(order)):
        cells = {}
        clashes = [
            (holder, place)
            for place in order
            if (holder := cells.setdefault((across.at[place], down.at[place]), place)) != place
        ]
        if not any(part(*clash) for clash in clashes):
            break
    left, top = next(iter(cells))
    return {place: (x - left, y - top) for (x, y), place in cells.items()}
