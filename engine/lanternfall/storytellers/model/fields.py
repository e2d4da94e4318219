"""The fields of a structured reply: describing them to a model, and reading what it put in them."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from lanternfall.providers.calls import Schema
from lanternfall.providers.structured import Unreadable
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.world import limits

TEXT: Schema = {"type": "string", "maxLength": 120}
WHOLE: Schema = {"type": "integer"}
NUMBER: Schema = {"type": "number"}

ARTICLE = re.compile(r"^(the|an?|my|some) ", re.IGNORECASE)
_TIMES = re.compile(r"^[x×] ?|(?<=\d) ?[x×]$")
_NOTHING = ("none", "null", "n/a", "nobody", "-")
_LONGEST_TEXT = 400


class Unusable(Exception):
    """An entry that can be read and comes to no command. Asking again would not mend it."""


def closed(properties: Mapping[str, Schema]) -> Schema:
    """An object with every property required and no others."""
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties),
        "additionalProperties": False,
    }


def one_of(choices: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(dict.fromkeys(choices))}


def list_of(items: Schema, most: int) -> Schema:
    return {"type": "array", "items": items, "maxItems": most}


def shape_of(schema: Schema) -> str:
    """Show a schema as a blank reply, for the servers that never show the model the schema itself."""

    def blank(node: Schema) -> object:
        if node["type"] == "object":
            return {name: blank(child) for name, child in node["properties"].items()}
        if node["type"] == "array":
            return [blank(node["items"])] if node["items"]["type"] == "object" else []
        return "" if node["type"] == "string" else 0

    return json.dumps(blank(schema), separators=(",", ":"))


class ReplyObject:
    """One object of a reply. A missing or null field is blank; one of the wrong kind is `Unreadable`."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise Unreadable("an entry was not an object")
        self._fields: dict[str, Any] = {str(key).strip().lower(): item for key, item in value.items()}

    def but(self, name: str, value: str) -> "ReplyObject":
        return ReplyObject(self._fields | {name: value})

    def text(self, name: str) -> str:
        value = self._fields.get(name)
        if isinstance(value, list | dict | bool):
            raise Unreadable(f'"{name}" was not text')
        words = "" if value is None else str(value)[:_LONGEST_TEXT]
        text = " ".join(words.encode(errors="ignore").decode().replace("\0", "").split())
        return "" if text.lower() in _NOTHING else text

    def word(self, name: str) -> str:
        return self.text(name).lower().replace(" ", "_")

    def number(self, name: str) -> float:
        value: object = self._fields.get(name) or 0
        if isinstance(value, str):
            value = _number_in(value[:_LONGEST_TEXT])
        if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= limits.NUMBER:
            raise Unreadable(f'"{name}" was not a usable number')
        return float(value)

    def count(self, name: str) -> int:
        """How many of a thing, which is one unless the model says otherwise."""
        count = self.number(name) or 1
        if count != int(count) or not 1 <= count <= limits.QUANTITY:
            raise Unreadable(f'"{name}" was not a usable count')
        return int(count)

    def rows(self, name: str, *, required: bool = False) -> list[object]:
        value = self._fields.get(name)
        if isinstance(value, list):
            # A small model that loses its way says the same entry over and over.
            return [row for row, _ in groupby(value)]
        if isinstance(value, dict):
            return [value]
        if required and (value is not None or name not in self._fields):
            raise Unreadable(f'it had no "{name}" list')
        return []


def _number_in(text: str) -> float | None:
    """Read a number that was given as text, such as "-2", "1,200", "x10" or "ten"."""
    numeral = _TIMES.sub("", text.strip().lower().replace("−", "-"))
    number, rest = leading_number(tuple(re.sub(r"^[+-]|(?<=ty)-", " ", numeral).split()))
    return None if number is None or rest else float(-number if numeral.startswith("-") else number)
