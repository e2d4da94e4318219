"""The records that a journey's state is made of.

Each is frozen and stored whole, by kind and id. A new field needs a default, so that older
saves still open. Stat amounts are in thousandths, and times in minutes since the journey began.
"""

from dataclasses import dataclass
from typing import Final, Literal

from pydantic import ConfigDict

Concealment = Literal["visible", "concealed", "undiscovered"]
AdditionKind = Literal["place", "person", "item", "slot", "quest", "fact"]
Tier = Literal["", "weak", "ordinary", "tough", "deadly"]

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
    dark: bool = False
    """Whether the party could see nothing when things last settled."""
    conversation: str = ""
    """The key of the action whose replies are on offer."""
    speaker: str = ""
    """The actor whom that conversation is with, if it is with one."""
    question: str = ""
    """The key of the action that has asked for its answer."""
    question_target: str = ""
    """Whom that action was aimed at."""


@dataclass(frozen=True, slots=True)
class Actor(_StateRecord):
    """One entity in play. `entity` is empty for a persona of the player's own."""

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
    seen_at: str = ""
    """Where the party last saw it. Empty until they meet."""
    doing: str = ""
    """What the last passage had it doing."""
    knows: tuple[str, ...] = ()
    """What it has learnt of the party."""
    companion: bool = False
    """One that is not `following` has been told to wait."""
    post: str = ""
    """Where an authored companion was borrowed from, unless its author had it join."""
    holds_back: bool = False
    target: str = ""
    """The foe that a companion has been told to attack."""
    beaten: Literal["", "yielded", "senseless"] = ""
    beaten_at: int | None = None
    """When a made foe lost its fight."""


@dataclass(frozen=True, slots=True)
class Copy(_StateRecord):
    """One or more identical copies of an item, in one place."""

    id: str
    serial: int
    item: str
    holder: str
    """An actor, a location, or the copy that it is in or on."""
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
    burnt: int = 0
    """The minutes for which a light has burned."""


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
class Addition(_StateRecord):
    """Something that play has added to the world. `overlay` makes one of the world's own records of it.

    Its id is "kind/subject", and the subject is that record's id.
    """

    id: str
    name: str
    serial: int = 0
    text: str = ""
    """A lasting description or, for a subject of facts, one of them a line."""
    aliases: tuple[str, ...] = ()
    lore: str = ""
    """The lore entry whose subject it is."""

    # A place
    near: str = ""
    """The one place that it hangs from. Empty if this only names a location that its author left unnamed."""
    direction: str = ""
    minutes: int = 0
    settled: bool = False
    """Whether it has been described from inside, after which the story leaves its description alone."""
    short_cuts: tuple[tuple[str, int], ...] = ()
    """Place and minutes. One counts only while both its ends hang from the same authored place."""

    # A person
    creature: bool = False
    tier: Tier = ""
    fighting: tuple[int, int, int, int] = (0, 0, 0, 0)
    """With a tier: its health, its attack, its defence, and the sides of its die for damage."""
    wares: tuple[tuple[str, int], ...] = ()
    """Item and price."""

    # An item
    slot: str = ""
    bonuses: tuple[tuple[str, int, str], ...] = ()
    """Skill, amount and situation."""
    value: int | None = None

    # A quest
    giver: str = ""
    giver_name: str = ""
    """For a giver who is nobody that the journey has."""
    reward: int = 0
    """The money that was promised, in the smallest coin."""
    paid: int = 0

    @property
    def kind(self) -> str:
        return self.id.partition("/")[0]

    @property
    def subject(self) -> str:
        return self.id.partition("/")[2]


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
    pressed: bool = False
    """Whether a player has attacked, or had a companion do so."""
