"""A proposed change. It says where it belongs by ids, so it keeps its meaning while the draft is edited."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from lanternfall.authoring.editing.data import Data, rows_at, value_at
from lanternfall.world.problems import Steps


class KeyedRow(NamedTuple):
    """The row of a list whose `key` field has this value."""

    key: str
    value: str


Address: TypeAlias = tuple[str | KeyedRow, ...]


@dataclass(frozen=True)
class Change:
    """Adds or removes the row at an address, or sets the field there."""

    do: Literal["add", "set", "remove"]
    address: Address
    model: str
    """The model whose field is set, or whose list it is."""
    owners: tuple[str, ...]
    """The names of the rows on the way, the added or removed one included."""
    before: Any = None
    after: Any = None
    refers_to: tuple[tuple[str, str], ...] = ()
    """The kind and id of each record that `after` names."""

    @property
    def field(self) -> str:
        return next(step for step in reversed(self.address) if isinstance(step, str))


@dataclass(frozen=True)
class Proposal:
    changes: list[Change] = field(default_factory=list)
    note: str = ""
    """What the model says to the author."""
    left_out: list[str] = field(default_factory=list)
    """Why each of the other parts of its reply could not be used."""


def locate(world: Data, address: Address) -> Steps | None:
    """Where an address is now, unless one of its rows has gone."""
    path: Steps = ()
    for step in address:
        if isinstance(step, str):
            path = (*path, step)
            continue
        rows = range(len(rows_at(world, path)))
        at = next((at for at in rows if value_at(world, (*path, at, step.key)) == step.value), None)
        if at is None:
            return None
        path = (*path, at)
    return path
