"""Prints the JSON Schemas that the shell is generated from. It is a program so that it sees fresh sources."""

import json
import re
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from lanternfall.authoring.site import SiteIndex
from lanternfall.protocol import Request, Step
from lanternfall.protocol.relayed import ToGuest, ToHost
from lanternfall.world.dice import Dice
from lanternfall.world.references import KINDS
from lanternfall.world.schema import canonical_schema


class _ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # Each title would become a type of its own.

    def field_is_required(self, field: Any, total: bool) -> bool:
        """A model always sends the fields that have defaults, and a message always has its `type`."""
        sent = self.mode == "serialization" and field["type"] != "typed-dict-field"
        return sent or field.get("name") == "type" or super().field_is_required(field, total)


def protocol_schema() -> str:
    """A model whose defaults make it differ by direction is `Name` from the engine and `NameInput` to it."""
    roots, schema = TypeAdapter.json_schemas(
        [
            ("Request", "validation", TypeAdapter(Request)),
            ("Step", "serialization", TypeAdapter(Step)),
            ("ToHost", "validation", TypeAdapter(ToHost)),
            ("ToGuest", "serialization", TypeAdapter(ToGuest)),
            ("SiteIndex", "serialization", TypeAdapter(SiteIndex)),
        ],
        schema_generator=_ForTypeScript,
    )
    definitions = schema["$defs"]
    definitions["Request"] = roots["Request", "validation"]
    definitions["ToHost"] = roots["ToHost", "validation"]
    definitions["ToGuest"] = roots["ToGuest", "serialization"]
    for definition in definitions.values():
        definition.pop("title", None)
    schema["anyOf"] = [{"$ref": f"#/$defs/{name}"} for name, _ in roots]
    return re.sub(r'-(?:Output|(Input))"', r'\1"', json.dumps(schema))


def relayed_shapes() -> str:
    """The shapes of a host's and a guest's messages, with only what web/platform/relay/shapes.ts reads."""
    definitions, shapes = json.loads(protocol_schema())["$defs"], dict[str, Any]()

    def bare(schema: Any) -> Any:
        if not isinstance(schema, dict):
            return schema
        if name := schema.get("$ref", "").rpartition("/")[2]:
            if name not in shapes:
                shapes[name] = None  # It may contain itself.
                shapes[name] = bare(definitions[name])
            return name
        kept = {key: schema[key] for key in ("type", "required", "enum", "maxLength") if key in schema}
        kept |= {key: bare(schema[key]) for key in ("items", "additionalProperties") if key in schema}
        if "const" in schema:
            kept["enum"] = [schema["const"]]
        if options := schema.get("anyOf") or schema.get("oneOf"):
            kept["anyOf"] = [bare(option) for option in options]
        if "properties" in schema:
            kept["properties"] = {name: bare(part) for name, part in schema["properties"].items()}
        return kept

    for root in ("ToHost", "ToGuest", "Screen"):
        bare({"$ref": root})
    return json.dumps(shapes, separators=(",", ":"))


def editor_schema() -> str:
    """What the editor draws its forms from, with the usual rungs and where each kind of record is listed."""
    rungs = [{"id": rung.id, "name": rung.name} for rung in Dice.model_construct().rungs()]
    return json.dumps({**canonical_schema(), "x-rungs": rungs, "x-kinds": KINDS}, separators=(",", ":"))


if __name__ == "__main__":
    print(protocol_schema())
    print(editor_schema())
    print(relayed_shapes())
