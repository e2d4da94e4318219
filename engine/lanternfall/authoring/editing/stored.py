"""Checks a draft that comes from a file. It may have any error that the editor can show and mend."""

from lanternfall.authoring.editing.data import Data, EditError
from lanternfall.authoring.editing.shapes import Shape, shapes, spots
from lanternfall.world.problems import path_text


def check_outline(world: Data) -> None:
    """Raise `EditError` unless lists, parts and plain values are each where the editor looks for them."""
    for path, model, fields in spots(world):
        for name, shape in shapes(model).items():
            if fields.get(name) is not None and not _fits(name, shape, fields[name]):
                raise EditError(f"It is damaged at {path_text((*path, name))}.")


def _fits(name: str, shape: Shape, value: object) -> bool:
    if shape.is_list:
        return isinstance(value, list) and all(
            isinstance(row, dict | list) == bool(shape.held) for row in value
        )
    if shape.held:
        return isinstance(value, dict | list)
    return isinstance(value, str) or not (name in ("id", "name", "title") or isinstance(value, dict))
