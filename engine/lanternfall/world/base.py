"""What every part of a world shares: forgiving keys, short forms, ids and references."""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar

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

T = TypeVar("T")

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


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
                raise ValueError(f"'{name}' is given twice")
            if value is not None:
                fields[name] = value
        return cls.expand(fields)

    @classmethod
    def expand(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Rewrite a part's own short forms, before its fields are validated."""
        return fields


# Ids made in play start with # or +, and / joins ids into keys, so none of those may be in one.
Id = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200, pattern=r"^[^#+/@][^/]*$")]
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

    def rows(data: object) -> object:
        if not isinstance(data, Mapping) or key in data:
            return data
        return [
            {key: name, **row} if isinstance(row, Mapping) else {key: name, value: row}
            for name, row in data.items()
        ]

    return rows


def tag_among(tags: Mapping[str, type[Part]]) -> Callable[[object], str | None]:
    """Tell conditions or effects apart by the one key that names their kind."""
    by_class = {part: tag for tag, part in tags.items()}

    def tag(data: object) -> str | None:
        if isinstance(data, Mapping):
            return next((name for name in map(field_key, data) if name in tags), None)
        return by_class.get(type(data)) if isinstance(data, Part) else None

    return tag
