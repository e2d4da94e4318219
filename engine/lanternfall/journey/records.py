"""The records that a journey's state is made of.

Each is frozen and stored whole, by kind and id. A new field needs a default, so that older
saves still open. Stat amounts are in thousandths, and times in minutes since the journey began.
"""

from dataclasses import dataclass
from typing import Final, Literal

from pydantic import ConfigDict

Concealment = Literal["visible", "concealed", "undiscovered"]

WITH_PARTY: Final = "@party"
"""The location of player characters, who share one position."""
WORLD: Final = "@world"
"""The owner of global stats."""


class _StateRecord:
    __slots__ = ()
    # A field from a later release is refused, because to pass over it would lose it at the next save.
    __pydantic_config__ = ConfigDict(extra="forbid")


@dataclass(frozen=True, slots=True)
class Progress(_StateRecord):
    """Where and when the journey stands. There is one, with the id "now"."""

    id: str
    seed: int
    location: str
    party: tuple[str, ...] = ()
    active: str = ""
    came_from: str = ""
    draws: int = 0
    """How many random numbers have been used."""
    serial: int = 0
    """The last number given to something made in play."""
    minutes: int = 0
    mature: bool = False
    unseen: bool = False
    weather: str = ""
    weather_until: int = 0
    ending: str = ""
    story_only: bool = False


@dataclass(frozen=True, slots=True)
class Actor(_StateRecord):
    """One entity in play. `entity` is empty for one that the story or the player made up."""

    id: str
    serial: int
    entity: str = ""
    name: str = ""
    """Overrides the entity's, as does the description."""
    description: str = ""
    location: str = ""
    spawn: str = ""
    """The row of contents that it came from, whose cap it counts towards."""
    concealment: Concealment = "visible"
    placement: str = ""
    clue: str = ""
    attitude: Literal["neutral", "greets", "follows", "ambushes", "attacks"] = "neutral"
    noticed: bool = False
    """Whether it has reacted to the party since they last met."""
    following: bool = False
    defeated: bool = False
    purse: bool = False
    """Whether it can run out of every currency. A "purse" mark says so of one."""
    body: str = ""
    picked: tuple[str, ...] = ()
    """Traits that it chose or began with."""
    traits: tuple[str, ...] = ()
    """Traits that are on, for whatever reason."""
    regard: int = 0
    """What it thinks of the party, from -3 to 3."""
    hindered: int = 0
    """How many of its goes in a fight it has yet to lose."""


@dataclass(frozen=True, slots=True)
class Copy(_StateRecord):
    """One or more identical copies of an item, in one place."""

    id: str
    serial: int
    item: str
    holder: str
    """An actor or a location."""
    quantity: int = 1
    state: str = ""
    uses: int | None = None
    identified: bool = True
    concealment: Concealment = "visible"
    placement: str = ""
    clue: str = ""
    equipped: int = 0
    """The serial at which it was put on, or 0. An equipped copy is always alone in its record."""
    slots: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Meter(_StateRecord):
    """One owner's stat."""

    id: str
    owner: str
    stat: str
    value: int
    min: int | None = None
    max: int | None = None
    regen: int = 0
    carry: int = 0
    """Regen too small to show yet, in sixtieths."""
    owed: int = 0
    """What ended effects could not take back, which the next such effect repays first."""
    level: int = 0


@dataclass(frozen=True, slots=True)
class Grant(_StateRecord):
    """An effect in force, with what it really changed, so that ending it gives exactly that back."""

    id: str
    serial: int
    owner: str
    cause: Literal["equipped", "owned", "trait", "timed", "lasting"]
    origin: str
    """The item or trait that it comes from. Empty for a rule."""
    shown_as: str = ""
    """What the player saw its item called, for when the item is gone."""
    trait: str = ""
    stat: str = ""
    facet: Literal["value", "min", "max", "regen"] = "value"
    shift: int = 0
    """What was added to the min, max or regen."""
    gain: int = 0
    """What was added to the value."""
    repaid: int = 0
    owed_then: int = 0
    expires: int | None = None


@dataclass(frozen=True, slots=True)
class Mark(_StateRecord):
    """Something that has happened: a flag set, a place visited, a rule fired, a page found.

    Its id is "kind/subject".
    """

    id: str
    count: int = 1
    minutes: int = 0
    """When it last happened."""
    text: str = ""


@dataclass(frozen=True, slots=True)
class Row(_StateRecord):
    """A row of a sheet table, or an inventory row's own columns."""

    id: str
    serial: int
    owner: str
    table: str
    name: str = ""
    cells: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Invention(_StateRecord):
    """An item that is not in the catalogue."""

    id: str
    name: str
    slot: str = ""
    bonuses: tuple[tuple[str, int, str], ...] = ()
    """Skill, amount and situation."""


@dataclass(frozen=True, slots=True)
class Fight(_StateRecord):
    """The fight under way. There is at most one, with the id "now"."""

    id: str
    round: int = 1
    foes: tuple[str, ...] = ()
    acted: tuple[str, ...] = ()
    """Party members who have had their go this round."""
    healed: int = 0
    """The health that the story has given the party since it began."""
