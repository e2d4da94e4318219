"""Gives every record an id of its own, and checks the names that must be unique."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from lanternfall.world.base import LONGEST_ID, Part, Record, record_lists
from lanternfall.world.model import World
from lanternfall.world.names import Numbering, fold, fold_accents, slug
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.values import HERE, INVENTORY, NONE, PLAYER

P = TypeVar("P", bound=Part)
Written = Callable[[Steps], bool]
"""Whether the author gave a field."""

RESERVED = (PLAYER, HERE, NONE, INVENTORY)


def settle_ids(world: World, written: Written, problems: list[Problem]) -> World:
    """The world with its derived ids made unique. Ids that the author chose are never changed."""
    problems += _shared_item_names(world)
    world = _settled(world, (), written, problems)
    return world.model_copy(update={"dice": _settled(world.dice, ("dice",), written, problems)})


def _settled(owner: P, steps: Steps, written: Written, problems: list[Problem]) -> P:
    lists = [name for name in record_lists(type(owner)) if getattr(owner, name)]
    if not lists:
        return owner
    # Either an entity or a location can hold things, so one id must not mean both.
    holders: list[str] = [name for name in ("locations", "entities") if name in lists]
    changes: dict[str, Any] = {name: [] for name in lists}
    groups: list[list[str]] = [holders, *([name] for name in lists if name not in holders)]
    for group in groups:
        placed = [
            ((*steps, name, at), record) for name in group for at, record in enumerate(getattr(owner, name))
        ]
        for (place, record), id_ in zip(placed, _unique(placed, written, problems), strict=True):
            renamed = record if id_ == record.id else record.model_copy(update={"id": id_})
            changes[str(place[-2])].append(_settled(renamed, place, written, problems))
    return owner.model_copy(update=changes)


def _unique(placed: list[tuple[Steps, Record]], written: Written, problems: list[Problem]) -> list[str]:
    found = [record.id for _, record in placed]
    if len({*found, *RESERVED}) == len(found) + len(RESERVED) and not any(
        fold(id_) in RESERVED for id_ in found
    ):
        return found
    owners: dict[str, Record] = {}
    derived: list[int] = []
    for at, (steps, record) in enumerate(placed):
        if record.id == slug(record.name) and not written((*steps, "id")):
            derived.append(at)
        elif fold(record.id) in RESERVED:
            problems.append(
                Problem(f"{quoted(record.id)} is a reserved word. Choose another id.", (*steps, "id"))
            )
        elif (first := owners.setdefault(record.id, record)) is not record:
            cause = f"The id {quoted(record.id)} already belongs to {quoted(first.name)}."
            problems.append(Problem(cause, (*steps, "id")))
    # Those that can keep their id go first, so that a numbered id never takes another record's own.
    later = [
        at
        for at in derived
        if found[at] in RESERVED or owners.setdefault(found[at], placed[at][1]) is not placed[at][1]
    ]
    ids = Numbering("-{}", LONGEST_ID, (*owners, *RESERVED), key=str)
    for at in later:
        found[at] = ids.take(found[at])
    return found


def _shared_item_names(world: World) -> Iterator[Problem]:
    seen: dict[str, int] = {}
    for at, item in enumerate(world.items):
        if (first := seen.setdefault(fold_accents(item.name), at)) != at:
            other = quoted(world.items[first].name)
            cause = (
                f"There is already an item called {other}. Names must differ by more than case and accents."
            )
            yield Problem(cause, ("items", at, "name"))
