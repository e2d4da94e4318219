"""Where every location lies on the map. It depends on the world alone, so discovery moves nothing.

Authored positions are kept. Places joined by compass directions go down together as a block, and any other
place takes the best free cell near the one that leads to it. What lies behind a secret way goes last, so
that it leaves no gap to be noticed. All of it is in integers, and the same everywhere.
"""

import heapq
from collections.abc import Iterator
from functools import cache
from itertools import count
from math import isqrt
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lanternfall.views.player.map.compass import Point, arrange
from lanternfall.world.directions import heading
from lanternfall.world.index import WorldIndex

CELL = 100
_HALF = CELL // 2
_ELBOW_ROOM = 80
COMPASS = {
    "north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0),
    "northeast": (1, -1), "northwest": (-1, -1), "southeast": (1, 1), "southwest": (-1, 1),
}  # fmt: skip
_LEANINGS = {"up": (0, -1), "down": (0, 1)}

# Which places go down first, and so get the best cells.
_BY_COMPASS, _NESTED, _LEANING, _PLAIN, _SECRET, _NO_ROAD = range(6)
# What a cell costs, beside the length of its links.
_OFF_COURSE = {_BY_COMPASS: 900, _SECRET: 900}
_OFF_LEANING, _THROUGH_A_PLACE, _CROSSING = 120, 400, 150
_CROWDING = 25
_LONGEST_ROAD_TRACED = 12 * CELL
_DEPTH_SEARCHED = 2

_layouts: WeakKeyDictionary[WorldIndex, dict[str, Point]] = WeakKeyDictionary()


class _Road(NamedTuple):
    to: str
    rank: int
    bearing: Point | None


def layout(index: WorldIndex) -> dict[str, Point]:
    """The position of every location, as an author would write it. Worked out once for each index."""
    if index not in _layouts:
        _layouts[index] = _Surveyor(index).survey()
    return _layouts[index]


def _links(index: WorldIndex) -> dict[str, list[_Road]]:
    """Roads and nesting, each seen from both of its ends."""
    links: dict[str, list[_Road]] = {place.id: [] for place in index.locations}

    def join(origin: str, to: str, rank: int, bearing: Point | None = None) -> None:
        if origin != to:
            links[origin].append(_Road(to, rank, bearing))
            links[to].append(_Road(origin, rank, bearing and (-bearing[0], -bearing[1])))

    last_child: dict[str, str] = {}
    for place in index.locations:
        for way in place.exits:
            word = heading(way.direction)
            bearing = COMPASS.get(word) or _LEANINGS.get(word)
            parent = index.locations[way.to].parent
            nested = parent == place.id or place.parent == way.to or (parent and parent == place.parent)
            rank = _BY_COMPASS if word in COMPASS else _NESTED if nested else _LEANING if bearing else _PLAIN
            join(place.id, way.to, _SECRET if way.secret else rank, bearing)
        if place.parent:
            join(place.id, place.parent, _NO_ROAD)
            join(place.id, last_child.get(place.parent, place.id), _NO_ROAD)
            last_child[place.parent] = place.id
    return links


@cache
def ring(radius: int) -> list[Point]:
    """The cells so far from one, nearest first."""
    edge = range(-radius, radius + 1)
    cells = {cell for step in edge for side in (-radius, radius) for cell in ((step, side), (side, step))}
    return sorted(cells, key=lambda cell: (abs(cell[0]) + abs(cell[1]), abs(cell[1]), -cell[0], cell[1]))


def snap(value: int, step: int) -> int:
    return (value + step // 2) // step * step


def trace(start: Point, end: Point) -> list[Point]:
    """The points of a half-size grid that a road passes, without its ends."""
    east, south = end[0] - start[0], end[1] - start[1]
    steps = max(abs(east), abs(south)) // _HALF
    return [
        (snap(start[0] + east * step // steps, _HALF), snap(start[1] + south * step // steps, _HALF))
        for step in range(1, steps if steps * _HALF <= _LONGEST_ROAD_TRACED else 0)
    ]


def _strain(link: _Road, start: Point, end: Point) -> int:
    east, south = end[0] - start[0], end[1] - start[1]
    length = isqrt(east * east + south * south)
    if link.bearing is None:
        return length
    astray = abs((east > 0) - (east < 0) - link.bearing[0]) + abs((south > 0) - (south < 0) - link.bearing[1])
    return length + astray * _OFF_COURSE.get(link.rank, _OFF_LEANING) // 2


class _Surveyor:
    def __init__(self, index: WorldIndex) -> None:
        self._index = index
        self._links = _links(index)
        self._at: dict[str, Point] = {}
        self._taken: set[Point] = set()
        self._roads: set[Point] = set()
        self._queue: list[tuple[int, int, int, str, str]] = []
        self._serial = count()
        self._bearings = self._free_bearings()
        self._arranged: set[str] = set()

    def _free_bearings(self) -> dict[str, dict[str, Point]]:
        """Compass links between places without positions. Only the first to leave by each point counts."""
        free = {place.id: dict[str, Point]() for place in self._index.locations if not place.position}
        for place, own in free.items():
            for to, rank, bearing in self._links[place]:
                if rank == _BY_COMPASS and bearing and to in free and to not in own:
                    back = (-bearing[0], -bearing[1])
                    if bearing not in own.values() and back not in free[to].values():
                        own[to], free[to][place] = bearing, back
        return free

    def survey(self) -> dict[str, Point]:
        for place in self._index.locations:
            if place.position:
                self._put(place.id, (place.position.x, place.position.y))
        for first in (self._index.start, *self._links):
            if first not in self._at:
                self._settle(first, self._open_country())
            while self._queue:
                *_, name, anchor = heapq.heappop(self._queue)
                if name not in self._at:
                    self._settle(name, self._at[anchor])
        return {name: self._at[name] for name in self._links}

    def _open_country(self) -> Point:
        """Somewhere for places that nothing joins to the rest."""
        return (max(x for x, _ in self._at.values()) + 2 * CELL, 0) if self._at else (0, 0)

    def _put(self, place: str, point: Point) -> None:
        self._at[place] = point
        for x in (snap(point[0] + step, CELL) for step in (-CELL, 0, CELL)):
            for y in (snap(point[1] + step, CELL) for step in (-CELL, 0, CELL)):
                if abs(x - point[0]) < _ELBOW_ROOM and abs(y - point[1]) < _ELBOW_ROOM:
                    self._taken.add((x, y))
        turn = next(self._serial)
        for link in self._links[place]:
            if link.to not in self._at:
                # A place's ordinary neighbours go down together, before others can hem it in.
                tier = _PLAIN if link.rank == _LEANING else link.rank
                heapq.heappush(self._queue, (tier, turn, link.rank, link.to, place))
            elif link.rank < _SECRET:
                self._roads.update(trace(point, self._at[link.to]))

    def _settle(self, first: str, near: Point) -> None:
        """Put a place down with its block, or alone if the block had no cell for it."""
        cells = {first: (0, 0)} if first in self._arranged else arrange(first, self._bearings)
        self._arranged.update(cells)
        block = {name: (x * CELL, y * CELL) for name, (x, y) in cells.items() if name not in self._at}
        ties = [
            (link, offset)
            for name, offset in block.items()
            for link in self._links[name]
            if link.to in self._at
        ]
        # A secret way has no say in where a place with an open one lies.
        ties = [tie for tie in ties if tie[0].rank != _SECRET] if self._is_open(ties) else ties

        growing = [
            (x, y, wanted) for name, (x, y) in block.items() if (wanted := self._unplaced(name, block))
        ]

        def cost(corner: Point) -> int:
            total = sum(
                _THROUGH_A_PLACE for x, y in block.values() if (corner[0] + x, corner[1] + y) in self._roads
            )
            for x, y, wanted in growing:
                near_by = sum(
                    (corner[0] + x + i * CELL, corner[1] + y + j * CELL) in self._taken for i, j in ring(1)
                )
                total += near_by * wanted * _CROWDING
            for link, (x, y) in ties:
                start, end = (corner[0] + x, corner[1] + y), self._at[link.to]
                total += _strain(link, start, end)
                for point in trace(start, end) if link.rank != _NO_ROAD else ():
                    total += _THROUGH_A_PLACE if point in self._taken else _CROSSING * (point in self._roads)
            return total

        left, top = min(self._room_for(list(block.values()), near), key=cost)
        for name, (x, y) in block.items():
            self._put(name, (left + x, top + y))

    def _unplaced(self, place: str, block: dict[str, Point]) -> int:
        """How many open neighbours will want room beside it."""
        ends = {link.to for link in self._links[place] if link.rank < _SECRET}
        return sum(end not in self._at and end not in block for end in ends)

    @staticmethod
    def _is_open(ties: list[tuple[_Road, Point]]) -> bool:
        return any(link.rank < _SECRET for link, _ in ties)

    def _room_for(self, offsets: list[Point], near: Point) -> Iterator[Point]:
        """Where a block fits, in the nearest rings that have any room."""
        rings_left = _DEPTH_SEARCHED
        for radius in count():
            cells = [
                (snap(near[0], CELL) + x * CELL, snap(near[1], CELL) + y * CELL) for x, y in ring(radius)
            ]
            free = [at for at in cells if all((at[0] + x, at[1] + y) not in self._taken for x, y in offsets)]
            yield from free
            rings_left -= bool(free)
            if not rings_left:
                return
