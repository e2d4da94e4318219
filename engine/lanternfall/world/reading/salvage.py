"""Sets aside the fields that failed validation, so that the same run can report broken references too."""

from typing import Any

from lanternfall.world.base import field_key
from lanternfall.world.model import World
from lanternfall.world.problems import Problem, Steps
from lanternfall.world.reading.source import Source
from lanternfall.world.reading.validation import validate
from lanternfall.world.references import KINDS

_ROUNDS = 3


def salvage(data: dict[str, Any], problems: list[Problem]) -> World | None:
    """What is left of `data`, which is changed, or None if that would lose a record that others may name."""
    for _ in range(_ROUNDS):
        source = Source(data)
        places = [(source.follow(problem.steps)[0], problem.steps) for problem in problems]
        if not all(_set_aside(data, taken, steps) for taken, steps in places):
            return None
        world, problems = validate(data)
        if world:
            return world
    return None


def _set_aside(data: dict[str, Any], taken: Steps, steps: Steps) -> bool:
    # A plain value under a name, as in `Wits: lots`, can go without taking the name with it.
    if taken and isinstance(taken[-1], str) and field_key(taken[-1]) not in steps:
        named = _holder(data, taken)
        if named and isinstance(named.get(taken[-1]), str):
            named[taken[-1]] = None
            return True
    # Only whole fields go, so that every position in a list still means what it did.
    while taken and (isinstance(taken[-1], int) or field_key(taken[-1]) not in steps):
        taken = taken[:-1]
    fields = tuple(map(field_key, taken))
    if not fields or fields[-1] == "id" or any(fields == home[: len(fields)] for home in KINDS.values()):
        return False
    removed = _holder(data, taken).pop(taken[-1], None)
    may_be_records = fields[:-1] in ((), ("dice",)) and fields[-1] not in World.model_fields
    return not (may_be_records and isinstance(removed, dict | list))


def _holder(data: dict[str, Any], taken: Steps) -> dict[Any, Any]:
    """The mapping that has the last step, or an empty one if that has already been set aside."""
    node: Any = data
    for step in taken[:-1]:
        if isinstance(node, dict) and step not in node:
            return {}
        node = node[step]
    return node if isinstance(node, dict) else {}
