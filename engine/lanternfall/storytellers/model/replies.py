"""The schemas of the two replies that every turn asks for."""

from lanternfall.providers.calls import Schema
from lanternfall.storytellers.model.actions import Menu
from lanternfall.storytellers.model.changes import Changes
from lanternfall.storytellers.model.fields import TEXT, WHOLE, closed, list_of

MOST_ACTIONS = 5
SUGGESTIONS = 3

_OFTEN_BLANK = ("count", "aim", "target", "skill", "difficulty", "situations", "detail", "event", "gear")


def interpreting_schema(menu: Menu) -> Schema:
    # Room for one more, or a model that is held to the schema could not show that there were more.
    actions = list_of(closed(menu.properties()), MOST_ACTIONS + 1)
    return _sparse(closed({"actions": actions, **_situations(menu)}))


def recording_schema(menu: Menu, changes: Changes) -> Schema:
    suggestion = closed({"label": TEXT, **menu.properties(), **_situations(menu)})
    rest = {"minutes": WHOLE, "suggestions": list_of(suggestion, SUGGESTIONS)}
    return _sparse(closed(changes.properties() | rest))


def _sparse(schema: Schema) -> Schema:
    """Let a reply leave out what it has no use for, since writing is the slowest thing that a model does."""
    if schema["type"] == "array":
        return {**schema, "items": _sparse(schema["items"])}
    if schema["type"] != "object":
        return schema
    properties = {name: _sparse(child) for name, child in schema["properties"].items()}
    optional = (*_OFTEN_BLANK, "who") if "do" in properties else _OFTEN_BLANK
    return {
        **schema,
        "properties": properties,
        "required": [name for name in properties if name not in optional],
    }


def _situations(menu: Menu) -> dict[str, Schema]:
    return {"situations": list_of(WHOLE, 8)} if menu.situational else {}
