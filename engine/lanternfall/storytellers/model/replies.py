"""The schemas of the two replies that every turn asks for."""

from lanternfall.providers.calls import Schema
from lanternfall.storytellers.model.actions import Menu
from lanternfall.storytellers.model.changes import Changes
from lanternfall.storytellers.model.fields import TEXT, WHOLE, closed, list_of

MOST_ACTIONS = 5
SUGGESTIONS = 3


def interpreting_schema(menu: Menu) -> Schema:
    # Room for one more, or a model that is held to the schema could not show that there were more.
    return closed({"actions": list_of(closed(menu.properties()), MOST_ACTIONS + 1), **_situations(menu)})


def recording_schema(menu: Menu, changes: Changes) -> Schema:
    suggestion = closed({"label": TEXT, **menu.properties(), **_situations(menu)})
    return closed(changes.properties() | {"minutes": WHOLE, "suggestions": list_of(suggestion, SUGGESTIONS)})


def _situations(menu: Menu) -> dict[str, Schema]:
    return {"situations": list_of(WHOLE, 8)} if menu.situational else {}
