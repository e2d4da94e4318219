"""What the current formats store, field by field.

A field that holds its default is not stored, so a changed default would quietly alter every saved world
and journey. `released_formats.txt` may gain lines. To lose one takes a new format and a migration.
"""

import dataclasses
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from pydantic_core import to_json
from typing_extensions import is_typeddict

from lanternfall.journey.reports import TAKEN_BACK
from lanternfall.journey.state import MarkKind, State, Table
from lanternfall.journey.turns import Checkpoint, Head
from lanternfall.rules import events
from lanternfall.rules.scripts.api import NAMES
from lanternfall.world.model import World

RELEASED = Path(__file__).with_name("released_formats.txt")
REQUIRED = object()


def fields_of(shape):
    """Each field's type and default."""
    if issubclass(shape, BaseModel):
        shape.model_rebuild()
        return {
            name: (
                field.annotation,
                REQUIRED if field.is_required() else field.get_default(call_default_factory=True),
            )
            for name, field in shape.model_fields.items()
        }
    fields = dataclasses.fields(shape) if dataclasses.is_dataclass(shape) else ()
    defaults = {field.name: field.default for field in fields if field.default is not dataclasses.MISSING}
    return {name: (hint, defaults.get(name, REQUIRED)) for name, hint in get_type_hints(shape).items()}


def inside(hint):
    yield hint
    for part in get_args(hint) if get_origin(hint) is not Literal else ():
        yield from inside(part)


def is_shape(hint):
    stored = isinstance(hint, type) and not get_args(hint)
    return stored and (issubclass(hint, BaseModel) or dataclasses.is_dataclass(hint) or is_typeddict(hint))


def stored_lines():
    tables = [table for table in vars(State()).values() if isinstance(table, Table)]
    lines = {f"state {table.kind}" for table in tables} | {f"mark {kind}" for kind in get_args(MarkKind)}
    lines |= {f"script {name}" for name in NAMES}
    shapes = [World, Head, Checkpoint, *(table.record_type for table in tables)]
    for shape in shapes:
        for name, (hint, default) in fields_of(shape).items():
            field = f"{shape.__module__.split('.')[1]} {shape.__name__}.{name}"
            plain = default.model_dump(exclude_defaults=True) if isinstance(default, BaseModel) else default
            lines.add(field if default is REQUIRED else f"{field} = {to_json(plain).decode()}")
            words = [word for part in inside(hint) if get_origin(part) is Literal for word in get_args(part)]
            lines |= {f"{field} may be {word}" for word in words if word != default}
            shapes.extend(
                part for part in dict.fromkeys(inside(hint)) if is_shape(part) and part not in shapes
            )
    return lines


def test_no_released_field_default_or_word_has_changed():
    assert sorted(set(RELEASED.read_text("utf-8").splitlines()) - stored_lines()) == []


def test_whatever_is_stored_is_listed():
    assert sorted(stored_lines() - set(RELEASED.read_text("utf-8").splitlines())) == []


def test_a_change_that_was_taken_back_is_not_stored_as_any_event_is():
    assert TAKEN_BACK not in [event.__name__ for event in events.Event.__subclasses__()]
