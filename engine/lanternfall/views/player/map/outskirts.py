"""Where made places lie on the map. Each takes the best cell that the earlier ones left, so none moves."""

from itertools import count
from weakref import WeakKeyDictionary

from lanternfall.views.player.map.compass import Point
from lanternfall.views.player.map.layout import CELL, COMPASS, layout, ring, snap, trace
from lanternfall.world.directions import heading, opposite
from lanternfall.world.index import WorldIndex
from lanternfall.world.places import Location

_ASTRAY, _THROUGH_A_PLACE, _CROSSING, _CROWDING = 12, 8, 3, 1

_Hanging = tuple[str, str, str]
"""A made place, the one that it hangs from, and its direction from there."""


class _Outskirts:
    def __init__(self, authored: WorldIndex) -> None:
        self.at = dict(layout(authored))
        self.placed: list[_Hanging] = []
        self.made: list[Location] = []
        corners = [(east, south) for east in (-CELL // 3, CELL // 3) for south in (-CELL // 3, CELL // 3)]
        self._taken = {
            (snap(x + i, CELL), snap(y + j, CELL)) for x, y in self.at.values() for i, j in corners
        }
        self._roads = {
            point
            for origin, ways in authored.exits.items()
            for way in ways
            if not way.secret
            for point in trace(self.at[origin], self.at[way.to])
        }

    def add(self, hanging: _Hanging) -> None:
        place, near, direction = hanging
        x, y = start = self.at[near]
        bearing = COMPASS.get(heading(direction))

        def cost(cell: Point) -> int:
            east, south = cell[0] - x, cell[1] - y
            total = _ASTRAY * bool(
                bearing and bearing != ((east > 0) - (east < 0), (south > 0) - (south < 0))
            )
            total += _THROUGH_A_PLACE * (cell in self._roads)
            for point in trace(start, cell):
                total += _THROUGH_A_PLACE if point in self._taken else _CROSSING * (point in self._roads)
            return total + sum(
                _CROWDING for i, j in ring(1) if (cell[0] + i * CELL, cell[1] + j * CELL) in self._taken
            )

        cells = (
            [(snap(x, CELL) + i * CELL, snap(y, CELL) + j * CELL) for i, j in ring(radius)]
            for radius in count(1)
        )
        free = next(filter(None, ([cell for cell in each if cell not in self._taken] for each in cells)))
        self.at[place] = spot = min(free, key=cost)
        self._taken.add(spot)
        self._roads.update(trace(start, spot))
        self.placed.append(hanging)


_outskirts: WeakKeyDictionary[WorldIndex, _Outskirts] = WeakKeyDictionary()


def positions(index: WorldIndex) -> dict[str, Point]:
    """Of every location, authored or made. The next call may change it."""
    if not index.anchors:
        return layout(index.authored)
    last = _outskirts.get(index.authored)
    if last and last.made is index.made_places:
        return last.at
    wanted = _in_order(index)
    if last is None or last.placed != wanted[: len(last.placed)]:
        last = _outskirts[index.authored] = _Outskirts(index.authored)
    for hanging in wanted[len(last.placed) :]:
        last.add(hanging)
    last.made = index.made_places
    return last.at


def _in_order(index: WorldIndex) -> list[_Hanging]:
    """As they were made, except that a correction may have hung one from a later one."""
    listed: dict[str, _Hanging] = {}
    for place in index.made_places:
        line, step = [], place.id
        while step in index.anchors and step not in listed:
            back = index.exits[step][0]
            line.append((step, back.to, back.direction and opposite(back.direction)))
            step = back.to
        listed.update((one[0], one) for one in reversed(line))
    return list(listed.values())
