"""Brings a world in an older format up to the current one."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from lanternfall.world.base import field_key
from lanternfall.world.model import WORLD_FORMAT
from lanternfall.world.problems import Problem, WorldError, quoted

Migration = Callable[[dict[str, Any]], dict[str, Any]]

MIGRATIONS: dict[int, Migration] = {}
"""For each older format, the step to the next. It meets both authors' short forms and stored documents."""

_VERSION = re.compile(r"\+?([1-9][0-9]{0,8})(?:[.,]0+)?")


def migrate(data: Mapping[str, Any]) -> dict[str, Any]:
    """The data in the current format. A world that names no format is in the first."""
    given = next((value for key, value in data.items() if field_key(key) == "format"), None)
    found = _VERSION.fullmatch("1" if given is None else str(given).strip())
    if not found:
        raise _refused(f"{quoted(given)} is not a format. Write format: {WORLD_FORMAT}.")
    version = int(found[1])
    if version > WORLD_FORMAT:
        raise _refused(
            f"This world is in format {version}, from a newer Lanternfall. "
            f"This one reads up to format {WORLD_FORMAT}: update it to open the world."
        )
    # `$schema` is how a JSON file asks a text editor for completion.
    fields = {key: value for key, value in data.items() if field_key(key) not in ("format", "$schema")}
    for older in range(version, WORLD_FORMAT):
        fields = MIGRATIONS[older](fields)
    return fields


def _refused(cause: str) -> WorldError:
    return WorldError([Problem(cause, ("format",))])
