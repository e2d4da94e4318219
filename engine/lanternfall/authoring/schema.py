"""The JSON Schema of a world file as people write it, short forms included, for text editors and tools."""

from collections.abc import Callable

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from lanternfall.world.model import World

_TEXT: JsonSchemaValue = {"type": "string"}
_SCALAR: JsonSchemaValue = {"type": ["string", "number", "boolean"]}
_NEGATION: JsonSchemaValue = {"type": "object", "required": ["not"], "maxProperties": 1}
_ONE_ROW: JsonSchemaValue = {"$ref": "#/$defs/Rows/properties/any/anyOf/0/items"}

# What else each of the world's validators accepts, by its name, given the schema of the long form.
_SHORT_FORMS: dict[str, Callable[[JsonSchemaValue], list[JsonSchemaValue]]] = {
    "_listed": lambda long: [long["items"]],
    "rows": lambda _: [{"type": "object"}],
    "_spelled_out": lambda _: [_TEXT, _NEGATION],
    "_number": lambda _: [_TEXT],
    "_minutes": lambda _: [_TEXT],
    "_clock_time": lambda _: [_TEXT],
}


class _AsWritten(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        long = super().function_before_schema(schema)
        name = getattr(schema["function"]["function"], "__name__", "")
        if name == "_word":
            return {**long, **_SCALAR}
        if name == "_as_rows":
            return {"anyOf": [long, {"x-one-row": True}]}
        return {"anyOf": [long, *_SHORT_FORMS[name](long)]} if name in _SHORT_FORMS else long

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        long = super().model_schema(schema)
        # `properties` and `required` apply only to objects, so widening the type lets a bare value through.
        return (
            {**long, "type": ["object", "string", "number"]}
            if getattr(schema["cls"], "short_form", "")
            else long
        )


def world_schema() -> JsonSchemaValue:
    schema = World.model_json_schema(schema_generator=_AsWritten)
    _link_rows(schema)
    return {"$schema": _AsWritten.schema_dialect, **schema}


def _link_rows(node: object) -> None:
    """Pydantic refuses references of our own while it generates, so they are put in afterwards."""
    if isinstance(node, dict) and node.pop("x-one-row", False):
        node.update(_ONE_ROW)
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        _link_rows(child)
