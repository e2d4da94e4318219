"""Links each reply's `back_to`, which names another reply of its own conversation and not a record."""

from collections.abc import Iterator
from typing import TypeVar

from lanternfall.world.base import Part
from lanternfall.world.entities import Entity
from lanternfall.world.model import World
from lanternfall.world.names import nearest
from lanternfall.world.plot import Action
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.replies import START, Destinations, branches

P = TypeVar("P", bound=Part)
_MOST_HINTS = 20


def roots(world: World) -> Iterator[tuple[Steps, Action | Entity]]:
    """Whatever a conversation could start from."""
    yield from ((("actions", at), action) for at, action in enumerate(world.actions))
    for field in ("locations", "items", "entities"):
        for at, owner in enumerate(getattr(world, field)):
            if isinstance(owner, Entity):
                yield (field, at), owner
                yield from (((field, at, "topics", n), topic) for n, topic in enumerate(owner.topics))
            yield from (((field, at, "actions", n), action) for n, action in enumerate(owner.actions))


def link_back(world: World, problems: list[Problem]) -> World:
    """The world with ids for those names, so that a reply can be reworded."""
    changes: dict[Steps, str] = {}
    for steps, root in roots(world):
        if isinstance(root, Action) and root.back_to:
            cause = (
                "Only a reply can lead back. Put this among the replies of a topic, an action or a person."
            )
            problems.append(Problem(cause, (*steps, "back_to")))
        if root.replies:
            changes |= _linked(root, steps, problems)
    return _with(world, changes) if changes else world


def _linked(root: Action | Entity, steps: Steps, problems: list[Problem]) -> dict[Steps, str]:
    tree, changes = branches(root), {}
    destinations = Destinations(tree)
    for branch in tree[1:]:
        if not (isinstance(branch.part, Action) and (name := branch.part.back_to)):
            continue
        field = (*steps, *(step for at in branch.positions for step in ("replies", at)), "back_to")
        found = destinations.of(branch, name)
        if not found:
            names = [START, *(one.part.name for one in tree if one.part.replies and one is not branch)]
            meant = nearest(name, names) if len(problems) < _MOST_HINTS else None
            cause = f"This conversation has no other reply called {quoted(name)}."
            problems.append(Problem(cause, field, meant))
        elif found[1:]:
            cause = f"More than one reply is called {quoted(name)}. Give one an id, and write that here."
            problems.append(Problem(cause, field))
        elif (id_ := found[0].part.id if found[0].path else START) != name and (
            [one.path for one in destinations.of(branch, id_)] == [found[0].path]
        ):
            changes[field] = id_
    return changes


def _with(part: P, changes: dict[Steps, str]) -> P:
    """A copy with these fields changed. Their steps are a list's name and a position, in turn."""
    update: dict[str, object] = {str(steps[0]): new for steps, new in changes.items() if len(steps) == 1}
    inner: dict[str, dict[int, dict[Steps, str]]] = {}
    for steps, new in changes.items():
        if len(steps) > 1:
            inner.setdefault(str(steps[0]), {}).setdefault(int(steps[1]), {})[steps[2:]] = new
    for field, rows in inner.items():
        update[field] = [
            _with(row, rows[at]) if at in rows else row for at, row in enumerate(vars(part)[field])
        ]
    return part.model_copy(update=update)
