"""Tries proposed changes on a draft as it stands now: which still fit, and what problems they would bring."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from lanternfall.authoring.editing.data import Data, EditError, rows_at, value_at
from lanternfall.authoring.editing.draft import Draft
from lanternfall.authoring.editing.edits import Edit, edited
from lanternfall.authoring.editing.shapes import KIND_AT, owner_name, record, records
from lanternfall.authoring.proposals.changes import Change, locate
from lanternfall.authoring.proposals.naming import name_of
from lanternfall.authoring.proposals.reading import needs_of, record_added
from lanternfall.world.names import fold_accents
from lanternfall.world.problems import Severity, quoted
from lanternfall.world.references import KINDS

_ORDER = ("add", "set", "remove")
"""Removals come last, so that they mend whatever the others have made name their record."""


class Trial(NamedTuple):
    world: Data
    edits: list[Edit]
    """What makes it of the draft."""
    obstacles: dict[int, str]
    """Why each change that was asked for and is not among them cannot be made."""


class NewProblem(NamedTuple):
    where: str
    cause: str
    severity: Severity


def try_changes(
    world: Data, changes: Sequence[Change], chosen: Collection[int], done: Collection[int] = ()
) -> Trial:
    """Make those of the chosen changes that can be made, on a copy. Those `done` are in it already."""
    needs = needs_of(list(changes))
    made = {record_added(change) for at, change in enumerate(changes) if at not in done}
    obstacles = {at: why for at in chosen if (why := _obstacle(world, changes[at], made))}
    while True:
        left = {at for at in chosen if at not in obstacles}
        if lacking := {
            at: other for at in left for other in needs[at] if other not in left and other not in done
        }:
            for at, other in lacking.items():
                obstacles[at] = f"It needs {quoted(changes[other].owners[-1])}, which is not being added."
            continue
        trial, edits = world, []
        try:
            for at in sorted(left, key=lambda at: _turn(changes[at], at)):
                for edit in _edits(trial, changes[at]):
                    trial = edited(trial, edit)[0]
                    edits.append(edit)
        except EditError as error:
            obstacles[at] = str(error)
        else:
            return Trial(trial, edits, obstacles)


def still_made(world: Data, changes: Sequence[Change], accepted: Collection[int]) -> list[int]:
    """Those of the changes that were accepted one by one, less any that have been undone."""

    def stands(change: Change) -> bool:
        path = locate(world, change.address)
        if change.do == "set":
            return path is None or value_at(world, path) != change.before
        return (path is None) == (change.do == "remove")

    return [at for at, change in enumerate(changes) if at in accepted and stands(change)]


def problems_of(draft: Draft, world: Data) -> Counter[NewProblem]:
    """The problems that a draft would have with this data. Each is placed by name, since rows move."""
    trial = draft if world is draft.world else Draft(world, draft.assets)
    trial.contents = draft.contents
    return Counter(
        NewProblem(owner_name(world, one.steps), one.cause + meant, one.severity)
        for one in trial.known_problems()
        for meant in [f" Did you mean {quoted(one.nearest)}?" if one.nearest else ""]
    )


def new_problems(before: Counter[NewProblem], after: Counter[NewProblem]) -> list[NewProblem]:
    """Errors first. One that has only moved, because its record has another name, is not new."""
    moved = Counter(one.cause for one in (before - after).elements())
    found = []
    for one in (after - before).elements():
        moved[one.cause] -= 1
        if moved[one.cause] < 0:
            found.append(one)
    return sorted(dict.fromkeys(found), key=lambda one: one.severity)


def _turn(change: Change, at: int) -> tuple[int, bool, bool, int]:
    """Items come before whoever starts with one equipped, and a rename after the texts that it may mend."""
    is_item = change.address[0] == "items" and len(change.address) == 2
    return _ORDER.index(change.do), not is_item, change.field == "name", at


def _obstacle(world: Data, change: Change, made: set[tuple[str, str] | None]) -> str:
    holder = locate(world, change.address[:-1])
    path = locate(world, change.address)
    top = change.address[:2]
    is_in_a_new_record = len(change.address) > 2 and record_added(replace(change, address=top)) in made - {
        None
    }
    if (holder is None and not is_in_a_new_record) or (path is None and change.do != "add"):
        return "What it would change is no longer in the draft."
    if change.do == "add":
        name = fold_accents(name_of(change.after))
        alike = name and holder and any(fold_accents(name_of(row)) == name for row in rows_at(world, holder))
        id_ = change.after.get("id") if record_added(change) else None
        if path or alike or (id_ and any(row.get("id") == id_ for k in KINDS for row in records(world, k))):
            return f"The draft has gained its own {quoted(change.owners[-1])} since you asked."
    elif path and value_at(world, path) != change.before:
        return "You have changed this since you asked."
    for kind, id_ in change.refers_to:
        if (kind, id_) not in made and record(world, kind, id_) is None:
            return f"It names {quoted(id_)}, which is not in the draft."
    return ""


def _edits(world: Data, change: Change) -> list[Edit]:
    path = locate(world, change.address[:-1] if change.do == "add" else change.address)
    if path is None:  # An earlier removal has taken this row with it.
        return []
    edit = {"op": change.do, "path": path, "value": change.after, "proposed": True}
    if change.do == "add" and "id" in change.after:
        return [{**edit, "id": change.after["id"]}]
    if change.field == "name" and change.before and path[:-2] in KIND_AT:
        return [edit, {"op": "retype", "path": path[:-1], "old": change.before}]
    return [edit]
