"""Carries out the edits that the shell may ask for."""

from collections.abc import Mapping
from typing import Any

from lanternfall.authoring.editing import money
from lanternfall.authoring.editing.adding import add, duplicate, move
from lanternfall.authoring.editing.codex_items import make_item
from lanternfall.authoring.editing.data import Data, EditError, replaced, row_at, rows_at, value_at
from lanternfall.authoring.editing.fights import with_health
from lanternfall.authoring.editing.removing import remove
from lanternfall.authoring.editing.renaming import retyped
from lanternfall.authoring.editing.shapes import KIND_AT, held_at, model_at, shapes
from lanternfall.authoring.editing.upkeep import kept_up
from lanternfall.world.problems import Steps

Edit = Mapping[str, Any]
"""One of `protocol.editing.Edit`. With `proposed`, it changes no setting that the author was not shown."""


def edited(world: Data, edit: Edit) -> tuple[Data, Steps]:
    """The draft after an edit, and the place that it concerns now. Raises `EditError`."""
    after, path = _edited(world, edit)
    return (after if edit.get("proposed") else with_health(world, after)), path


def _edited(world: Data, edit: Edit) -> tuple[Data, Steps]:
    path: Steps = tuple(edit["path"])
    if not path:
        raise EditError("An edit needs a place in the world.")
    match edit["op"]:
        case "set":
            return _set(world, path, edit["value"]), path
        case "add":
            return _add(world, path, edit)
        case "duplicate":
            return duplicate(world, path)
        case "move":
            return move(world, path, edit["to"])
        case "remove":
            return remove(world, path, keep=edit.get("keep", False)).world, path
        case "make_item":
            return make_item(world, path)
        case _:
            rows, at = row_at(world, path)
            return retyped(world, KIND_AT.get(path[:-1], ""), edit["old"], rows[at])[0], path


def _set(world: Data, path: Steps, value: Any) -> Data:
    held_at(world, path)
    if path[-1] == "id" and len(path) > 1:
        raise EditError("An id never changes, so that journeys and references keep their meaning.")
    if value is None and isinstance(path[-1], int):
        return remove(world, path).world
    return _with_money(world, kept_up(replaced(world, path, value), path), path)


def _add(world: Data, path: Steps, edit: Edit) -> tuple[Data, Steps]:
    before = world
    world, added = add(world, path, edit.get("value"), edit.get("name", ""))
    if "id" in edit:  # A proposal's other edits already name the record by this.
        world = replaced(world, (*added, "id"), edit["id"])
    row = value_at(world, added)
    world = kept_up(world, added)
    for name in row if isinstance(row, dict) else ():
        world = kept_up(world, (*added, name))
    world = money.counted(world, added) if path == ("currencies",) else _with_money(before, world, path)
    if "link" in edit:
        link = tuple(edit["link"])
        model = model_at(world, link[:-1])
        shape = shapes(model).get(link[-1]) if model else None
        world = _set(
            world, link, [*rows_at(world, link), row["id"]] if shape and shape.is_list else row["id"]
        )
    return world, added


def _with_money(before: Data, world: Data, path: Steps) -> Data:
    return money.followed(before, world, path[:2]) if path[0] == "currencies" and len(path) > 2 else world
