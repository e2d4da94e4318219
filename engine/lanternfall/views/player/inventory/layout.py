"""Where the boxes go that an author has not placed.

They take cells of a lattice, so none overlaps another: each takes the free cell nearest to the part of
the figure that its slot's name suggests. Lengths are in percent of the figure's width until the end.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from lanternfall.world.equipment import Body
from lanternfall.world.names import fold_accents

Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]


class PlacedBox(NamedTuple):
    slot: str
    unit: int
    box: Rectangle
    """Left, top, width and height, in percent of the figure."""


class _Silhouette(NamedTuple):
    height: int
    """Of the shell's silhouette, which is 100 wide, and is centred and shrunk to fit."""
    parts: dict[str, tuple[Point, ...]]
    """The words for each part, and where its units go in turn. The first part that matches wins."""
    spare: tuple[Point, ...]


_HUMANOID = _Silhouette(
    110,
    {
        "ring finger": ((10, 55), (90, 55), (10, 77), (90, 77)),
        "ear earring": ((90, 11), (10, 11)),
        "eye face mask goggle glasse": ((30, 11),),
        "head hat helm helmet hair hood crown": ((50, 11),),
        "neck amulet necklace throat collar scarf pendant": ((70, 11),),
        "back cloak cape pack backpack quiver ranged": ((30, 11), (10, 11)),
        "shoulder mantle": ((30, 33), (70, 33)),
        "arm wrist bracer bracelet sleeve lapel buttonhole brooch badge": ((70, 33), (30, 33)),
        "glove gauntlet": ((10, 33), (90, 33)),
        "off offhand shield secondary sidearm light lamp lantern": ((70, 55),),
        "hand mainhand weapon held tool wield primary grip": ((30, 55), (70, 55)),
        "waist belt hip sash": ((50, 55),),
        "body chest torso armour armor coat shirt clothe clothing outfit suit robe": ((50, 33),),
        "leg trouser pant skirt greave": ((50, 77),),
        "feet foot boot shoe footwear ankle": ((50, 99), (30, 99)),
        "pocket pouch charm trinket": ((70, 77), (30, 77)),
    },
    ((90, 33), (10, 33), (90, 77), (10, 77), (90, 99), (10, 99)),
)
_QUADRUPED = _Silhouette(
    80,
    {
        "mouth jaw muzzle bit teeth hand": ((10, 40),),
        "head hat helm bridle ear horn eye face": ((10, 16),),
        "neck collar throat tag": ((30, 28),),
        "saddlebag bag pannier pack flank side": ((70, 36), (70, 14)),
        "back saddle rider": ((50, 18),),
        "body chest barding harness coat armour armor": ((50, 40),),
        "tail": ((90, 34),),
        "hind rear": ((72, 66),),
        "leg foreleg paw feet foot hoof hoove shoe claw": ((30, 66), (72, 66), (10, 66), (90, 66)),
    },
    ((90, 10), (70, 10), (50, 66)),
)
_COLUMNS = 5
_FEW = 3
"""So few boxes take a coarser lattice. The shell draws a figure with large boxes smaller."""
_FILL = 0.86
"""How much of its cell's width a box takes."""


def lay_out(body: Body, names: Mapping[str, str]) -> tuple[int, list[PlacedBox]]:
    """The figure's height and a place for each unit, in the Body's order. `names` are the slots'."""
    units = [(row, unit) for row in body.slots for unit in range(row.capacity)]
    authored = {
        (row.slot, unit): (box.x, box.y, box.width, box.height)
        for row in body.slots
        for unit, box in enumerate(row.boxes[: row.capacity])
    }
    loose = tuple((names[row.slot], unit) for row, unit in units if (row.slot, unit) not in authored)
    height, boxes = _place(body.figure, body.height, tuple(authored.values()), loose)
    chosen = iter(boxes)
    return height, [
        PlacedBox(row.slot, unit, authored.get((row.slot, unit)) or next(chosen)) for row, unit in units
    ]


@lru_cache(maxsize=32)
def _place(
    figure: str, height: int, authored: tuple[Rectangle, ...], loose: tuple[tuple[str, int], ...]
) -> tuple[int, list[Rectangle]]:
    if figure == "plain" and not authored:
        return _in_rows(height, len(loose))
    few = len(loose) <= _FEW and not authored and figure != "custom"
    size, cells = _lattice(height, authored, len(loose), _FEW if few else _COLUMNS)
    drawing = _QUADRUPED if figure == "quadruped" else _HUMANOID
    scale = min(1, height / drawing.height)
    wishes = [_wish(drawing, name, unit) for name, unit in loose]
    boxes: dict[int, Rectangle] = {}
    # Known parts choose first, so that an odd slot never takes the place of the head.
    for index in sorted(range(len(loose)), key=lambda one: (wishes[one] is None, loose[one][1])):
        x, y = wishes[index] or drawing.spare[index % len(drawing.spare)]
        x, y = 50 + (x - 50) * scale, height / 2 + (y - drawing.height / 2) * scale
        cell = min(cells, key=lambda one: round((one[0] - x) ** 2 + (one[1] - y) ** 2))
        cells.remove(cell)
        boxes[index] = _box(cell, size, height)
    return height, [boxes[index] for index in range(len(loose))]


def _wish(drawing: _Silhouette, name: str, unit: int) -> Point | None:
    words = {word.removesuffix("s") for word in re.findall(r"[a-z]+", fold_accents(name))}
    for known, points in drawing.parts.items():
        if words.intersection(known.split()):
            x, y = points[unit % len(points)]
            # The figure faces the player, so its left is on the right.
            if drawing is _HUMANOID and words & {"left", "right"}:
                x = 50 + (abs(x - 50) or 20) * (1 if "left" in words else -1)
            return x, y
    return None


def _lattice(
    height: int, authored: tuple[Rectangle, ...], wanted: int, columns: int
) -> tuple[float, list[Point]]:
    """A box's size and enough cells, clear of the author's boxes unless those leave no room."""
    while True:
        pitch, rows = 100 / columns, height * columns // 100
        size = pitch * _FILL
        cells = [((x + 0.5) * pitch, (y + 0.5) * height / rows) for y in range(rows) for x in range(columns)]
        clear = [
            cell for cell in cells if not any(_overlap(_box(cell, size, height), box) for box in authored)
        ]
        if len(clear) >= wanted:
            return size, clear
        if len(cells) >= wanted + 2 * len(authored):
            return size, cells
        columns += 2


def _in_rows(height: int, wanted: int) -> tuple[int, list[Rectangle]]:
    """With nothing drawn behind them, boxes sit in centred rows, and the figure shrinks to fit them."""
    columns = _COLUMNS
    while (rows := -(-wanted // columns)) * 100 > height * columns:
        columns += 1
    pitch = 100 / columns
    height = -(-max(1, rows) * 100 // columns)
    boxes = []
    for index in range(wanted):
        row, column = divmod(index, columns)
        across = min(columns, wanted - row * columns)
        boxes.append(
            _box((50 + (column + 0.5 - across / 2) * pitch, (row + 0.5) * pitch), pitch * _FILL, height)
        )
    return height, boxes


def _box(centre: Point, size: float, height: int) -> Rectangle:
    left, top = centre[0] - size / 2, centre[1] - size / 2
    return round(left, 1), round(top * 100 / height, 1), round(size, 1), round(size * 100 / height, 1)


def _overlap(one: Rectangle, other: Rectangle) -> bool:
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )
