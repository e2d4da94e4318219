"""What every part of a world shares: forgiving keys, short forms, ids and references."""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    StringConstraints,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from lanternfall.world import limits
from lanternfall.world.names import slug
from lanternfall.world.problems import quoted

T = TypeVar("T")

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
# `- title: Harbour` is a mistake to point out, not a location called "title".
_TAKEN_FOR_NAME = ("title", "label", "names", "nam", "nme", "nmae", "naem", "anme")


def field_key(key: object) -> str:
    """The field that a key means, however it is cased or spaced."""
    text = str(key)
    if text.islower() and text.isidentifier():
        return text
    return "_".join(_CAMEL_HUMP.sub(" ", text).lower().replace("-", " ").split())


class Part(BaseModel):
    """A piece of a world. A null is an absent field, and an unknown field is an error."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        coerce_numbers_to_str=True,
        # The browser has no source to read, and gets its field help from the built schema.
        use_attribute_docstrings=sys.platform != "emscripten",
    )

    short_form: ClassVar[str] = ""
    """The field that a bare value fills, as in `exits: [Harbour]`."""

    @model_validator(mode="before")
    @classmethod
    def _accept_as_typed(cls, data: object) -> object:
        if isinstance(data, Part):
            return data
        if not isinstance(data, Mapping):
            if not cls.short_form:
                return data
            data = {cls.short_form: data}
        fields: dict[str, Any] = {}
        for key, value in data.items():
            name = field_key(key)
            if name in fields:
                raise ValueError(f"{quoted(name)} is given twice")
            if isinstance(value, dict | list) and name in (lists := record_lists(cls)):
                value = _named_records(value, lists[name])  # noqa: PLW2901
            # An unknown field is kept to be refused: `{text: Hello, you}` has a null called "you".
            if value is not None or name not in cls.model_fields:
                fields[name] = value
        return cls.expand(fields)

    @classmethod
    def expand(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Rewrite a part's own short forms, before its fields are validated."""
        return fields


LONGEST_ID = 200
# Ids made in play start with # or +, and / joins ids into keys, so none of those may be in one.
Id = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=LONGEST_ID, pattern=r"^[^#+/@][^/]*$")
]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME)]


class Record(Part):
    """A part that others can refer to."""

    short_form: ClassVar[str] = "name"

    id: Id = ""
    """Stays the same when the name changes. Made from the name if left out."""
    name: Name
    """What it is called."""

    @classmethod
    def expand(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if not fields.get("id") and "name" in fields:
            return {**fields, "id": slug(str(fields["name"]))}
        return fields


def held_part(model: type[Part], name: str) -> type[Part] | None:
    """The model of what a field holds, alone or in lists. For conditions and effects, the first of them."""
    pending = [model.model_fields[name].annotation] if name in model.model_fields else []
    while pending:
        annotation = pending.pop(0)
        if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, Part):
            return annotation
        pending += get_args(annotation)
    return None


@cache
def record_lists(model: type[Part]) -> dict[str, type[Record]]:
    """The fields that list records, with the model of each."""
    held = {name: held_part(model, name) for name in model.model_fields}
    return {name: part for name, part in held.items() if part and issubclass(part, Record)}


def bare_field(model: type[Record]) -> str:
    """The field that a bare value fills when a record is written under its name."""
    names = ("target", "stat", "start", "description", "text")
    return next((name for name in names if name in model.model_fields), "name")


def _named_records(data: object, model: type[Record]) -> object:
    """Let records be written under their names: `{Harbour: {...}}` for `[{name: Harbour, ...}]`.

    A mapping is one record instead if it gives any of a record's fields a plain value, as its name must be.
    """
    if isinstance(data, list):
        return [
            _record(*next(iter(row.items())), model)
            if isinstance(row, dict) and len(row) == 1 and not _is_one_record(row, model)
            else row
            for row in data
        ]
    if isinstance(data, dict) and not _is_one_record(data, model):
        return [_record(key, row, model) for key, row in data.items()]
    return data


def _is_one_record(data: Mapping[str, object], model: type[Record]) -> bool:
    return any(
        not isinstance(value, dict | None)
        and (field_key(key) == "name" or key in model.model_fields or key in _TAKEN_FOR_NAME)
        for key, value in data.items()
    )


def _record(key: str, row: object, model: type[Record]) -> object:
    fields = row if isinstance(row, dict) else {} if row is None else {bare_field(model): row}
    given = [field_key(name) for name in fields]
    if "name" not in given:
        return {"name": key, **fields}
    return fields if "id" in given else {"id": key, **fields}


@dataclass(frozen=True)
class Ref:
    """Marks a field that names a record. Authors may write its name; loading leaves its id."""

    kinds: tuple[str, ...]
    words: tuple[str, ...] = ()
    """Accepted besides the records, such as "player"."""
    lenient: bool = False
    """Whether a name that matches nothing is only a warning, and is kept as typed."""

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        marks = {"kinds": list(self.kinds), "words": list(self.words), "lenient": self.lenient}
        return {**handler(core), "x-ref": marks}


@dataclass(frozen=True)
class Widget:
    """Marks what sort of value a field holds, where its type does not say."""

    name: str

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {**handler(core), "x-widget": self.name}


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


Many = Annotated[list[T], Field(max_length=limits.RECORDS_OF_A_KIND), BeforeValidator(_listed)]
"""A list, which may be written as its only member."""


def keyed_by(key: str, value: str) -> Callable[[object], object]:
    """Let a list of rows be written as a mapping: `{Health: 5}` for `[{stat: Health, value: 5}]`."""

    def is_keyed(data: object) -> bool:
        return isinstance(data, Mapping) and key not in map(field_key, data) and value not in data

    def row(name: object, given: object) -> object:
        return {key: name, **given} if isinstance(given, Mapping) else {key: name, value: given}

    def rows(data: Any) -> object:
        if isinstance(data, list):
            return [row(*next(iter(one.items()))) if is_keyed(one) and len(one) == 1 else one for one in data]
        return [row(*pair) for pair in data.items()] if is_keyed(data) else data

    return rows


def by_tag(union: object) -> dict[str, type[Part]]:
    """The members of a union of tagged parts."""
    return {tag.tag: part for part, tag in map(get_args, get_args(union))}


def tag_among(tags: Mapping[str, type[Part]]) -> Callable[[object], str | None]:
    """Tell conditions or effects apart by the one key that names their kind."""
    by_class = {part: tag for tag, part in tags.items()}

    def tag(data: object) -> str | None:
        if isinstance(data, Mapping):
            return next((name for name in map(field_key, data) if name in tags), None)
        return by_class.get(type(data)) if isinstance(data, Part) else None

    return tag
