"""Finds its way around a draft by the world's models, without needing the draft to be valid."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, ForwardRef, NamedTuple, get_origin

from lanternfall.authoring.editing.data import Data, EditError, rows_at, value_at
from lanternfall.world.base import Part, Ref, Widget, held_part
from lanternfall.world.conditions import TESTS
from lanternfall.world.effects import EFFECTS
from lanternfall.world.model import World
from lanternfall.world.problems import Steps
from lanternfall.world.references import KINDS, unfolded

Held = type[Part] | Mapping[str, type[Part]]
"""A model, or the models of conditions or effects by their leading keys."""

KIND_AT = {steps: kind for kind, steps in KINDS.items()}


class Shape(NamedTuple):
    """What a field holds."""

    held: Held | None
    ref: Ref | None
    widget: str
    required: bool
    is_list: bool


class Spot(NamedTuple):
    """One part of a draft."""

    path: Steps
    model: type[Part]
    fields: Data


@cache
def shapes(model: type[Part]) -> dict[str, Shape]:
    """The shape of each of a model's fields."""
    if any(isinstance(field.annotation, ForwardRef) for field in model.model_fields.values()):
        model.model_rebuild()
    found = {}
    for name, field in model.model_fields.items():
        marks = [*field.metadata, *unfolded(field.annotation)]
        part = held_part(model, name)
        found[name] = Shape(
            next((tags for tags in (EFFECTS, TESTS) if part in tags.values()), part),
            next((mark for mark in marks if isinstance(mark, Ref)), None),
            next((mark.name for mark in marks if isinstance(mark, Widget)), ""),
            field.is_required(),
            get_origin(field.annotation) is list,
        )
    return found


def held_at(world: Data, path: Steps) -> Held | None:
    """The model of what is at a path, or of the rows of the list that is. None for plain values."""
    held: Held | None = World
    for depth, step in enumerate(path):
        if isinstance(step, str):
            model = model_of(held, value_at(world, path[:depth]))
            if model is None or step not in shapes(model):
                raise EditError(f"There is no field '{step}' here.")
            held = shapes(model)[step].held
    return held


def model_at(world: Data, path: Steps) -> type[Part] | None:
    """The model of the part at a path."""
    return model_of(held_at(world, path), value_at(world, path))


def model_of(held: Held | None, fields: Any) -> type[Part] | None:
    """Tells conditions and effects apart by their keys."""
    if not isinstance(held, Mapping):
        return held
    return next((held[key] for key in fields if key in held), None) if isinstance(fields, dict) else None


def spots(value: Any, held: Held | None = World, path: Steps = ()) -> Iterator[Spot]:
    """Every part, outermost first."""
    if isinstance(value, list):
        for at, row in enumerate(value):
            yield from spots(row, held, (*path, at))
    elif isinstance(value, dict) and (model := model_of(held, value)):
        yield Spot(path, model, value)
        known = shapes(model)
        for name, inner in value.items():
            if name in known and known[name].held:
                yield from spots(inner, known[name].held, (*path, name))


def rewritten(
    value: Any, change: Callable[[Spot], Data | None], held: Held | None = World, path: Steps = ()
) -> Any:
    """A copy with each part replaced by what `change` returns, or removed for None. The rest is shared."""
    if isinstance(value, list):
        rows = [rewritten(row, change, held, (*path, at)) for at, row in enumerate(value)]
        if all(row is old for row, old in zip(rows, value, strict=True)):
            return value
        # A condition's row that has lost its last test would hold always, so it goes too.
        return [row for row in rows if row not in (None, [])]
    model = model_of(held, value)
    if not isinstance(value, dict) or model is None:
        return value
    fields = change(Spot(path, model, value))
    known = shapes(model)
    for name, inner in (fields or {}).items():
        if fields and name in known and known[name].held:
            new = rewritten(inner, change, known[name].held, (*path, name))
            if new is not inner:
                fields = {key: kept for key, kept in {**fields, name: new}.items() if kept is not None}
    return fields


def records(world: Data, kind: str) -> list[Data]:
    """The records that a kind of reference can mean."""
    return rows_at(world, KINDS[kind]) if kind in KINDS else []


def record(world: Data, kind: str, id_: object) -> Data | None:
    """The record with an id."""
    return next((one for one in records(world, kind) if one.get("id") == id_), None)


def owner_name(world: Data, path: Steps) -> str:
    """What an author calls the outermost record that a path leads into."""
    for depth, step in enumerate(path):
        if isinstance(step, int) and (name := value_at(world, (*path[: depth + 1], "name"))):
            return str(name)
    return "the player" if path[:1] == ("player_items",) else "the world's settings"
