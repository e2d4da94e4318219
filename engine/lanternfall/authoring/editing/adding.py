"""Adds, duplicates and reorders rows, giving each new record a name and an id of its own."""

import re
from collections.abc import Mapping
from typing import Any

from lanternfall.authoring.editing.data import Data, EditError, appended, replaced, row_at, rows_at, value_at
from lanternfall.authoring.editing.fights import aimed
from lanternfall.authoring.editing.replies import conversation
from lanternfall.authoring.editing.shapes import KIND_AT, held_at, model_at, records, shapes
from lanternfall.world import limits
from lanternfall.world.base import Part, Record
from lanternfall.world.dice import Dice
from lanternfall.world.names import Numbering, slug
from lanternfall.world.problems import Steps
from lanternfall.world.reading.identity import RESERVED
from lanternfall.world.references import KINDS
from lanternfall.world.replies import START
from lanternfall.world.values import AWAY, DAY, HOUR

_NOUNS = {
    "Entity": "Character",
    "CodexEntry": "Entry",
    "LoreEntry": "Lore",
    "LootTable": "Table",
    "SheetTable": "Table",
    "SheetText": "Row",
    "TraitGroup": "Group",
    "Rung": "Difficulty",
}
_LONGEST_NAME = {"Item": limits.ITEM_NAME, "Slot": limits.SLOT_NAME}
_FIRST_VALUES: Data = {
    "amount": 1, "target": 10, "at_least": 1, "money": 1, "pay": 1, "earn": 1, "hours": 1, "wait": 60,
    "after": 540, "x": 0, "y": 0, "unseen": True, "dark": True, "time": "night", "values": [],
}  # fmt: skip
"""What a required field starts as, where that is not empty text."""
_NUMBERED = re.compile(r" \d+$")
_COIN_STEP = 10
_A_SHIFT = 8 * HOUR


def add(world: Data, path: Steps, value: Any = None, name: str = "") -> tuple[Data, Steps]:
    """The draft with a new row at the end of a list, and where that is.

    For an effect or a test, `name` is its leading key. For a record it is the name wanted.
    """
    held = held_at(world, path)
    if path == KINDS["rung"] and not rows_at(world, path):
        # The usual ladder is in force until there is another, and checks already name its rungs.
        usual = Dice.model_construct(system=world.get("dice", {}).get("system", "none")).rungs()
        world = replaced(world, path, [rung.model_dump() for rung in usual])
    _check_room(world, path)
    if isinstance(held, Mapping) and name:
        if name not in held:
            raise EditError(f"There is no effect or condition '{name}'.")
        value = {**_blank(held[name]), **aimed(world, path, name), **(value or {})}
        # A test that is added to a condition itself starts a new row.
        if path[-1] == "any":
            return appended(world, path, [value]), (*path, len(rows_at(world, path)), 0)
    elif isinstance(held, type):
        value = {**_blank(held), **_usual(world, path, held), **(value or {})}
        if issubclass(held, Record):
            wanted = name.strip() or value["name"] or f"New {_NOUNS.get(held.__name__, held.__name__)}"
            value = named(world, path, value, wanted)
    elif value is None:
        raise EditError("There is nothing to add.")
    return appended(world, path, value), (*path, len(rows_at(world, path)))


def duplicate(world: Data, path: Steps) -> tuple[Data, Steps]:
    """The draft with a copy of a row straight after it, and where that is."""
    rows, at = row_at(world, path)
    _check_room(world, path[:-1])
    copy, model = rows[at], model_at(world, path)
    if model and issubclass(model, Record):
        copy = named(world, path[:-1], copy, copy.get("name") or "Copy")
        # A world has one Custom Persona, and two places cannot lie on one spot of the map.
        copy.pop("position", None)
        if copy.get("role") == "custom":
            copy["role"] = "persona"
        copy.pop("coins", None)
    return replaced(world, path[:-1], [*rows[: at + 1], copy, *rows[at + 1 :]]), (*path[:-1], at + 1)


def move(world: Data, path: Steps, to: int) -> tuple[Data, Steps]:
    """The draft with a row at another position in its list, and where that is."""
    rows, at = row_at(world, path)
    to = max(0, min(to, len(rows) - 1))
    if to == at:
        return world, path
    if KIND_AT.get(path[:-1]) == "currency" and 0 in (at, to):
        # An item that names no currency is priced in the first, and must keep its price.
        items = [
            {**item, "currency": rows[0]["id"]} if "value" in item and not item.get("currency") else item
            for item in records(world, "item")
        ]
        world = {**world, "items": items}
    rest = [*rows[:at], *rows[at + 1 :]]
    return replaced(world, path[:-1], [*rest[:to], rows[at], *rest[to:]]), (*path[:-1], to)


def named(world: Data, path: Steps, fields: Data, wanted: str) -> Data:
    """A record for a list, called `wanted`, or that with a number if its name is taken."""
    rows = rows_at(world, path)
    longest = _LONGEST_NAME.get(getattr(held_at(world, path), "__name__", ""), limits.NAME)
    names = Numbering(" {}", longest, (row.get("name", "") for row in rows))
    name = names.take(wanted, stem=_NUMBERED.sub("", wanted))
    # Some references may mean several kinds of record, so a new id is unlike that of any kind.
    rivals = [row for kind in KINDS for row in records(world, kind)] if path in KIND_AT else rows
    if path[-1:] == ("replies",):  # Any reply may lead back to any other of its conversation.
        rivals = [{"id": START}, *conversation(world, path)]
    ids = Numbering("-{}", limits.NAME, (*RESERVED, *(str(row.get("id")) for row in rivals)))
    return {**fields, "id": ids.take(slug(name)), "name": name}


def _blank(model: type[Part]) -> Data:
    return {name: _FIRST_VALUES.get(name, "") for name, shape in shapes(model).items() if shape.required}


def _usual(world: Data, path: Steps, model: type[Part]) -> Data:
    if model.__name__ == "Item" and (currencies := records(world, "currency")):
        return {"currency": currencies[0]["id"]}
    if model.__name__ == "Stop":
        latest = max((stop.get("at", 0) for stop in rows_at(world, path)), default=0)
        home = value_at(world, (*path[:-1], "home"))
        return {"at": (latest + _A_SHIFT) % DAY, "place": home or AWAY}
    if model.__name__ == "Coin":
        largest = max((coin.get("worth", 1) for coin in rows_at(world, path)), default=0)
        return {"worth": min(largest * _COIN_STEP, limits.COIN_WORTH) or 1}
    return {"amount": 1} if model.__name__ in ("ItemEffect", "Modifier") else {}


def _check_room(world: Data, path: Steps) -> None:
    most = limits.BONUSES if path[-1:] == ("bonuses",) else limits.RECORDS_OF_A_KIND
    if len(rows_at(world, path)) >= most:
        raise EditError(f"This list is full: it can have {most:,} rows.")
