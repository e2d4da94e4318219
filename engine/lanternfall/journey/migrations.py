"""Brings stored records up to the current format.

Every head, turn and checkpoint says which format it was written in, and is migrated alone as it is read, so
opening a long journey never rewrites it. To change the format, raise `JOURNEY_FORMAT` and add the step from
the old number to `MIGRATIONS`. A new field with a default needs neither. Changing a default needs both,
since a field that holds its default is not stored.
"""

from collections.abc import Callable
from typing import Any, Final

from lanternfall.world.errors import LanternfallError

JOURNEY_FORMAT: Final = 1

Migration = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Is given a record's kind and fields, and gives the next format's.

It meets each "head", "turn" and "checkpoint", and before that whatever is inside one: a head's pending
"turn", and each record of state under its own kind, such as "copy".
"""

MIGRATIONS: Final[dict[int, Migration]] = {}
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
    return {
        kind: {id_: None if fields is None else step(kind, fields) for id_, fields in records.items()}
        for kind, records in patch.items()
    }
