"""Reads, replaces and compares plain data without changing it."""

from collections.abc import Iterator
from typing import Any

from lanternfall.world.errors import LanternfallError
from lanternfall.world.problems import Steps

Data = dict[str, Any]


class EditError(LanternfallError):
    """An edit is refused, and the draft is as it was."""


def value_at(data: Any, path: Steps) -> Any:
    """What is at a path, or None."""
    for step in path:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) and 0 <= step < len(data) else None
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def rows_at(data: Any, path: Steps) -> list[Any]:
    """The list at a path, which is empty if it was left out."""
    rows = value_at(data, path)
    return rows if isinstance(rows, list) else []


def row_at(data: Any, path: Steps) -> tuple[list[Any], int]:
    """The list that a row is in, and its position."""
    rows = rows_at(data, path[:-1])
    if not path or not isinstance(path[-1], int) or not 0 <= path[-1] < len(rows):
        raise EditError("That is no longer in the draft.")
    return rows, path[-1]


def replaced(data: Any, path: Steps, value: Any) -> Any:
    """A copy with `value` at the path. None removes a field, and parts on the way are made as needed."""
    if not path:
        return value
    step = path[0]
    if isinstance(step, int):
        rows, at = row_at(data, (step,))
        return [*rows[:at], replaced(rows[at], path[1:], value), *rows[at + 1 :]]
    fields = dict(data) if isinstance(data, dict) else {}
    fields[step] = replaced(fields.get(step), path[1:], value)
    if fields[step] is None:
        del fields[step]
    return fields


def appended(data: Data, path: Steps, row: Any) -> Data:
    """A copy with one more row at the end of a list."""
    changed: Data = replaced(data, path, [*rows_at(data, path), row])
    return changed


def patches(old: Any, new: Any, path: Steps = ()) -> Iterator[Data]:
    """The `DraftPatch` messages that turn `old` into `new`. Their size is the change's, not the world's."""
    if old is new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**old, **new}:
            yield from patches(old.get(name), new.get(name), (*path, name))
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_patches(old, new, path)
    elif old != new or type(old) is not type(new):
        yield {"path": list(path), "value": new}


def _list_patches(old: list[Any], new: list[Any], path: Steps) -> Iterator[Data]:
    changed = [at for at, (was, row) in enumerate(zip(old, new, strict=False)) if was is not row]
    in_place = len(old) == len(new)
    positions = {} if in_place and len(changed) == 1 else {id(row): at for at, row in enumerate(old)}
    if in_place and not any(id(new[at]) in positions for at in changed):
        for at in changed:
            yield from patches(old[at], new[at], (*path, at))
    else:
        yield {"path": list(path), "rows": [positions.get(id(row), [row]) for row in new]}
