"""The world format as JSON Schema: as documents store it, and as authors may write it.

Descriptions come from the models' docstrings, which the browser does not have, so make these on the host.
"""

from collections.abc import Callable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from lanternfall.world.base import Record, bare_field
from lanternfall.world.conditions import TESTS
from lanternfall.world.effects import EFFECTS
from lanternfall.world.model import World

Schema = dict[str, Any]

_FORMS = "x-forms"
_NOTES = ("description", "default", "x-ref", "x-widget")
_LATE_BOUNDS = {"ge": "minimum", "le": "maximum"}
_SWITCHES = [spelt for word in ("yes", "no", "on", "off") for spelt in (word, word.title(), word.upper())]
_NUMBER = r"^\s*[+−-]?[0-9][0-9.,_ ]*%?\s*$"
_SHARED = {"Effect": EFFECTS, "Test": TESTS}


class _Marked(GenerateJsonSchema):
    """Notes on each schema the validators that widen it, innermost first."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        inner = super().function_before_schema(schema)
        name = schema["function"]["function"].__name__
        return inner if name == "_accept_as_typed" else {**inner, _FORMS: [*inner.get(_FORMS, ()), name]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        made, model = super().model_schema(schema), schema["cls"]
        if short_form := getattr(model, "short_form", ""):
            made["x-short-form"] = short_form
        if issubclass(model, Record):
            made["x-bare-field"] = bare_field(model)
        return made


def canonical_schema() -> Schema:
    """The long forms only, which is what a revision stores and an editor edits.

    `x-ref` marks a reference, with its kinds. `x-widget` marks what a type does not say, such as a
    duration. Effects and tests are unions, whose `x-tags` give the definition for each leading key.
    """
    return _mapped(_marked(), lambda node: {key: node[key] for key in node if key != _FORMS})


def world_schema() -> Schema:
    """What `lanternfall schema` prints: it also takes short forms, nulls and numbers written as text."""
    marked = _marked()
    schema = _mapped(marked, lambda node: _widened(node, marked["$defs"]))
    schema["properties"]["$schema"] = {"type": "string"}
    for name, part in list(schema["$defs"].items()):
        if "x-bare-field" in part:
            required = [field for field in part["required"] if field != "name"]
            schema["$defs"][f"{name}UnderName"] = _under_name(part, name, required)
    return schema


def _marked() -> Schema:
    schema = World.model_json_schema(schema_generator=_Marked)
    shared: Schema = {}

    def tidied(node: Schema) -> Schema:
        node = {_LATE_BOUNDS.get(key, key): node[key] for key in sorted(node, key=_LATE_BOUNDS.__contains__)}
        for name, tags in _SHARED.items():
            members = {tag: f"#/$defs/{part.__name__}" for tag, part in tags.items()}
            if [member.get("$ref") for member in node.get("oneOf", ())] == list(members.values()):
                shared[name] = {**node, "x-tags": members}
                return _ref(name)
        return node

    schema = _mapped(schema, tidied)
    return {"$schema": _Marked.schema_dialect, **schema, "$defs": {**schema["$defs"], **shared}}


def _mapped(node: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """The schema with `change` applied to every schema in it, innermost first."""
    made = dict(node)
    for key in ("properties", "$defs"):
        if key in node:
            made[key] = {name: _mapped(inner, change) for name, inner in node[key].items()}
    for key in ("anyOf", "oneOf"):
        if key in node:
            made[key] = [_mapped(inner, change) for inner in node[key]]
    if "items" in node:
        made["items"] = _mapped(node["items"], change)
    return change(made)


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _either(*schemas: Schema) -> Schema:
    options = [one for schema in schemas for one in (schema["anyOf"] if [*schema] == ["anyOf"] else [schema])]
    return {"anyOf": options}


def _split(node: Schema) -> tuple[Schema, Schema]:
    """A schema's notes, which editors look for on the outside, and the rest."""
    notes = {key: node[key] for key in node if key in _NOTES}
    return notes, {key: node[key] for key in node if key not in (*_NOTES, _FORMS)}


def _widened(node: Schema, definitions: Schema) -> Schema:
    notes, wide = _split(node)
    if "properties" in wide:
        return {**notes, **_part(wide)}
    if "oneOf" in wide:
        wide = _either(*wide["oneOf"])
    elif wide.get("type") == "boolean":
        wide = _either(wide, {"enum": _SWITCHES})
    elif wide.get("type") == "string" and "enum" not in wide:
        wide["type"] = ["string", "number", "boolean"]
    member = wide.get("items", {}).get("$ref", "").rpartition("/")[2]
    for form in node.get(_FORMS, ()):
        wide = _SHORT_FORMS[form](wide)
    if "x-bare-field" in definitions.get(member, {}):
        fields = {"enum": [*definitions[member]["properties"]]}
        under_name = _ref(f"{member}UnderName")
        by_name = {"type": "object", "additionalProperties": under_name}
        # As in loading: a mapping that gives one of the record's fields a plain value is the record itself.
        by_name["properties"] = {
            field: {**under_name, "type": ["object", "null"]} for field in fields["enum"]
        }
        rows = {"type": "array", "maxItems": node["maxItems"]}
        wide = _either(
            {**rows, "items": _either(_ref(member), {**by_name, "maxProperties": 1})}, _ref(member), by_name
        )
    return {**notes, **wide}


def _part(part: Schema) -> Schema:
    fields = {}
    for name, field in part["properties"].items():
        notes, rest = _split(field)
        nullable = name in part.get("required", ()) or {"type": "null"} in rest.get("anyOf", ())
        fields[name] = field if nullable else {**notes, **_either(rest, {"type": "null"})}
    # `properties` and `required` apply only to objects, so a wider type lets the bare value through.
    bare = {"type": ["object", "string", "number"]} if "x-short-form" in part else {}
    return {**part, "properties": fields, **bare}


def _under_name(part: Schema, name: str, required: list[str]) -> Schema:
    fields = {field: _ref(f"{name}/properties/{field}") for field in part["properties"]}
    whole = {"type": "object", "properties": fields, "required": required, "additionalProperties": False}
    return _either(whole, {**fields[part["x-bare-field"]], "not": {"type": "object"}}, {"type": "null"})


def _any_case(long: Schema) -> Schema:
    def spellings(word: str) -> str:
        return "".join("[_ -]" if char == "_" else f"[{char}{char.upper()}]" for char in word)

    words = [*long["enum"], *(["yes", "no"] if "on" in long["enum"] else [])]
    switch = [{"type": "boolean"}] if "on" in long["enum"] else []
    return _either(long, {"type": "string", "pattern": f"^({'|'.join(map(spellings, words))})$"}, *switch)


def _keyed(long: Schema) -> Schema:
    keyed = {"type": "object"}
    rows = {"type": "array", "items": _either(long["anyOf"][1], {**keyed, "maxProperties": 1})}
    return _either(rows, *long["anyOf"][1:], keyed)


_NEGATION = {
    "type": "object",
    "properties": {"not": _ref("Test")},
    "required": ["not"],
    "additionalProperties": False,
}
_SHORT_FORMS: dict[str, Callable[[Schema], Schema]] = {
    "_listed": lambda long: _either(long, _split(long["items"])[1]),
    "rows": _keyed,
    "_spelled_out": lambda long: _either(long, {"type": "string"}, _NEGATION),
    "_as_rows": lambda long: _either(long, _ref("Test"), {"type": "array", "items": _ref("Test")}),
    "_number": lambda long: _either(long, {"type": "string", "pattern": _NUMBER}),
    "_percent": lambda long: _either(long, {"type": "string", "pattern": _NUMBER}),
    "_minutes": lambda long: _either(long, {"type": "string", "pattern": "[0-9]"}),
    "_clock_time": lambda long: _either(long, {"type": ["string", "number"]}),
    "_choice": _any_case,
    "_yes_or_no": lambda long: _either(long, {"type": "boolean"}),
    "_word": lambda long: long,
}
"""What each of the models' validators accepts, by its name, given the schema of the long form."""
