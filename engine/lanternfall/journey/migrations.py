"""Brings stored records up to the current format.

Every record says which format it was written in, and is migrated alone as it is read, so opening
a long journey never rewrites it. To change the format, raise `JOURNEY_FORMAT` and add the step from
the old number to `STEPS`. A new field with a default needs neither.
"""

from collections.abc import Callable
from typing import Any, Final

from lanternfall.world.errors import LanternfallError

JOURNEY_FORMAT: Final = 1

Step = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Is given a record's kind ("head", "turn" or "checkpoint") and fields, and gives the next format's."""

STEPS: Final[dict[int, Step]] = {}
"""By the format that each one reads."""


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
        fields = STEPS[number](kind, fields)
    return fields
