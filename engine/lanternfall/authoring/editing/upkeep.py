"""What the editor does by itself, or refuses, once a field has been set."""

from collections.abc import Callable
from typing import Any

from lanternfall.authoring.editing.adding import add
from lanternfall.authoring.editing.data import Data, EditError, appended, replaced, rows_at, value_at
from lanternfall.authoring.editing.shapes import Spot, model_at, record, records
from lanternfall.world import limits
from lanternfall.world.names import fold_accents
from lanternfall.world.problems import Steps, quoted
from lanternfall.world.values import NONE

_EITHER = {
    "Currency": ("stat", "coins"),
    "Boost": ("stat", "item"),
    "ItemEffect": ("stat", "trait"),
    "Bonus": ("place", "situation"),
}
"""Pairs of fields of which setting one clears the other."""
_NEW_BOX = {"x": 45, "y": 45, "width": 10, "height": 10}


def kept_up(world: Data, path: Steps) -> Data:
    """The draft with all that follows from a change at a path. Raises `EditError` to refuse it."""
    for depth, name in reversed(list(enumerate(path))):
        model = model_at(world, path[:depth]) if isinstance(name, str) else None
        fields = value_at(world, path[:depth])
        if model is None or not isinstance(fields, dict):
            continue
        pair = _EITHER.get(model.__name__, ("", ""))
        if name in pair and fields.get(name):
            world = replaced(world, (*path[:depth], pair[name == pair[0]]), None)
        if rule := _RULES.get(f"{model.__name__}.{name}"):
            world = rule(world, Spot(path[:depth], model, fields))
    return world


def route_wanted(world: Data, path: Steps) -> tuple[Data, Data] | None:
    """A location whose parent was just set, and that parent, if no connection joins them."""
    if len(path) != 3 or (path[0], path[2]) != ("locations", "parent"):
        return None
    place = value_at(world, path[:2])
    parent = record(world, "location", place.get("parent"))
    if parent is None:
        return None
    ends = ((place, parent), (parent, place))
    joined = any(way.get("to") == to.get("id") for start, to in ends for way in start.get("exits", ()))
    return None if joined else (place, parent)


def _set(world: Data, spot: Spot, name: str, value: Any) -> Data:
    changed: Data = replaced(world, (*spot.path, name), value)
    return changed


def _unique_name(world: Data, item: Spot) -> Data:
    name = fold_accents(item.fields.get("name", ""))
    for at, other in enumerate(records(world, "item")):
        if name and at != item.path[-1] and fold_accents(other.get("name", "")) == name:
            raise EditError(f"There is already an item called {quoted(other['name'])}.")
    return world


def _stacks(item: Data) -> bool:
    return bool(item.get("stackable", True)) and item.get("uses", 0) <= 1


def _coin_stays_stackable(world: Data, item: Spot) -> None:
    for currency in () if _stacks(item.fields) else records(world, "currency"):
        if any(coin.get("item") == item.fields.get("id") for coin in currency.get("coins", ())):
            raise EditError(f"This is a coin of {quoted(currency['name'])}, so it has to stack.")


def _uses(world: Data, item: Spot) -> Data:
    _coin_stays_stackable(world, item)
    return _set(world, item, "stackable", False) if item.fields.get("uses", 0) > 1 else world


def _stackable(world: Data, item: Spot) -> Data:
    _coin_stays_stackable(world, item)
    if item.fields.get("stackable", True) and item.fields.get("uses", 0) > 1:
        raise EditError("An item with 2 uses or more cannot stack: each copy counts its own.")
    return world


def _new_slots(world: Data, item: Spot) -> Data:
    """A label that is no slot yet becomes one, on the default Body."""
    ids: list[str] = []
    for label in filter(None, map(str.strip, item.fields.get("slots", ()))):
        alike = (slot for slot in records(world, "slot") if fold_accents(slot["name"]) == fold_accents(label))
        slot = record(world, "slot", label) or next(alike, None)
        if slot is None:
            if len(label) > limits.SLOT_NAME:
                raise EditError(f"A slot's name can have at most {limits.SLOT_NAME} characters.")
            world, path = add(world, ("slots",), name=label)
            slot = value_at(world, path)
            if not records(world, "body"):
                world, _ = add(world, ("bodies",), name="Humanoid")
            world = appended(world, ("bodies", 0, "slots"), {"slot": slot["id"]})
        ids.append(slot["id"])
    return _set(world, item, "slots", list(dict.fromkeys(ids)))


def _coin(world: Data, coin: Spot) -> Data:
    item = record(world, "item", coin.fields.get("item"))
    if item is None:
        return world
    if not _stacks(item):
        raise EditError(f"{quoted(item['name'])} cannot be a coin, because it does not stack.")
    for at, currency in enumerate(records(world, "currency")):
        for position, other in enumerate(currency.get("coins", ())):
            if other.get("item") == item["id"] and ("currencies", at, "coins", position) != coin.path:
                raise EditError(f"{quoted(item['name'])} is already a coin of {quoted(currency['name'])}.")
    return world


def _boxes(world: Data, slot: Spot) -> Data:
    """Boxes that the author has laid out follow the capacity. The others are placed in play."""
    boxes, capacity = slot.fields.get("boxes"), slot.fields.get("capacity", 1)
    if not boxes or not 1 <= capacity <= limits.SLOT_CAPACITY:
        return world
    return _set(world, slot, "boxes", [*boxes, *[_NEW_BOX] * (capacity - len(boxes))][:capacity])


def _parent(world: Data, place: Spot) -> Data:
    parents = {one.get("id"): one.get("parent") for one in records(world, "location")}
    outer = place.fields.get("parent")
    for _ in parents:
        if outer == place.fields.get("id"):
            raise EditError(f"{quoted(place.fields['name'])} cannot lie inside itself.")
        outer = parents.get(outer)
    return world


def _rivals(world: Data, ticked: Spot) -> Data:
    """Unticks the earliest rows that leave no room for the one just ticked."""
    item = record(world, "item", ticked.fields.get("item"))
    if not ticked.fields.get("equipped") or ticked.path[0] == "locations":
        return world
    if item is None or not (item.get("slots") or item.get("bonuses")):
        raise EditError("Only an item in the catalogue with a slot or a bonus can start equipped.")
    room = _room(world, ticked.path)
    if not _fits(world, [ticked.fields], room):
        return world
    rows = rows_at(world, ticked.path[:-1])
    worn = [at for at, row in enumerate(rows) if row.get("equipped") and at != ticked.path[-1]]
    kept = [ticked.fields]
    for at in reversed(worn):
        if _fits(world, [*kept, rows[at]], room) or not _fits(world, [rows[at]], room):
            kept.append(rows[at])
        else:
            world = replaced(world, (*ticked.path[:-1], at, "equipped"), None)
    return world


def _room(world: Data, path: Steps) -> dict[str, int]:
    custom = (one for one in records(world, "entity") if one.get("role") == "custom")
    chosen = (value_at(world, path[:2]) if path[0] == "entities" else next(custom, {})).get("body")
    body = record(world, "body", chosen) or next(iter(records(world, "body")), {})
    return {} if chosen == NONE else {row["slot"]: row.get("capacity", 1) for row in body.get("slots", ())}


def _fits(world: Data, rows: list[Data], room: dict[str, int]) -> bool:
    """Whether one copy of each row can be worn at once. Items with no choice of slot go first."""
    items = [record(world, "item", row.get("item")) or {} for row in rows]
    free = dict(room)
    for item in sorted(items, key=lambda one: 0 if one.get("fills") == "all" else len(one.get("slots", ()))):
        slots = item.get("slots", [])
        open_ = [slot for slot in slots if free.get(slot, 0) > 0]
        if slots and (open_ != slots if item.get("fills") == "all" else not open_):
            return False
        for slot in open_ if item.get("fills") == "all" else open_[:1]:
            free[slot] -= 1
    return True


_RULES: dict[str, Callable[[Data, Spot], Data]] = {
    "Item.name": _unique_name,
    "Item.uses": _uses,
    "Item.stackable": _stackable,
    "Item.slots": _new_slots,
    "Coin.item": _coin,
    "BodySlot.capacity": _boxes,
    "Location.parent": _parent,
    "Placement.equipped": _rivals,
}
