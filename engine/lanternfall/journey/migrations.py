"""Brings stored records up to the current format.

Every head, turn and checkpoint says which format it was written in, and is migrated alone as it is read, so
opening a long journey never rewrites it. To change the format, raise `JOURNEY_FORMAT` and add the step from
the old number to `MIGRATIONS`. A new field with a default needs neither. Changing a default needs both,
since a field that holds its default is not stored.
"""

from collections.abc import Callable
from typing import Any, Final

from lanternfall.world.errors import LanternfallError

JOURNEY_FORMAT: Final = 2

Migration = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Is given a record's kind and fields, and gives the next format's.

It meets each "head", "turn" and "checkpoint", and before that whatever is inside one: a head's pending
"turn", each record of state under its own kind, such as "copy", and then their whole "patch".
"""


def _gather_additions(kind: str, patch: dict[str, Any]) -> dict[str, Any]:
    """Format 1 has items in a table of their own, slots as marks, and people as actors with no entity."""
    if kind != "patch":
        return patch
    marks, actors = dict(patch.get("mark", {})), dict(patch.get("actor", {}))
    made = {f"item/{id_}": fields for id_, fields in patch.get("invention", {}).items()}
    for id_ in [id_ for id_ in marks if id_.startswith("slot/")]:
        mark = marks.pop(id_)
        made[id_] = mark and {"name": mark["text"]}
    for id_, actor in actors.items():
        if actor is None and id_.startswith("+"):
            made[f"person/{id_}"] = None
        elif actor and not actor.get("entity") and actor.get("location") != "@party":
            rest = {name: value for name, value in actor.items() if name not in ("name", "description")}
            actors[id_] = rest | {"entity": id_, "seen_at": actor.get("location", "")}
            made[f"person/{id_}"] = {
                "name": actor.get("name") or "Somebody",
                "serial": actor["serial"],
                "text": actor.get("description", ""),
            }
    tables = patch | {"invention": {}, "mark": marks, "actor": actors, "addition": made}
    return {table: records for table, records in tables.items() if records}


MIGRATIONS: Final[dict[int, Migration]] = {1: _gather_additions}
"""For each older format, the step to the next."""


class JourneyError(LanternfallError):
    """A journey cannot be read, or cannot do what was asked."""


def migrate(kind: str, record: dict[str, Any]) -> dict[str, Any]:
    """Give a record's fields as the current format has them."""
    fields = dict(record)
    written = fields.pop("format", None)
    if type(written) is not int or written < 1:
        raise JourneyError("This journey is damaged: a record does not say which format it is in.")
    if written > JOURNEY_FORMAT:
        raise JourneyError(
            f"This journey is from a newer Lanternfall (format {written}; this one reads up to "
            f"{JOURNEY_FORMAT}). Update Lanternfall to open it."
        )
    for number in range(written, JOURNEY_FORMAT):
        try:
            fields = _stepped(MIGRATIONS[number], kind, fields)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            # A step is given what nothing has validated yet.
            raise JourneyError(
                f"This journey is damaged: a {kind} record is not in format {number}."
            ) from error
    return fields


def _stepped(step: Migration, kind: str, fields: dict[str, Any]) -> dict[str, Any]:
    inner: dict[str, Any] = {}
    if kind == "head" and fields.get("pending"):
        inner["pending"] = _stepped(step, "turn", fields["pending"])
    if kind == "checkpoint":
        inner["state"] = _stepped_state(step, fields["state"])
    for stage in ("resolved", "recorded") if kind == "turn" else ():
        if "patch" in fields.get(stage, {}):
            inner[stage] = fields[stage] | {"patch": _stepped_state(step, fields[stage]["patch"])}
    return step(kind, fields | inner)


def _stepped_state(step: Migration, patch: dict[str, Any]) -> dict[str, Any]:
    stepped = {
        kind: {id_: None if fields is None else step(kind, fields) for id_, fields in records.items()}
        for kind, records in patch.items()
    }
    return step("patch", stepped)
