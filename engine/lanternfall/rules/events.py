"""What can happen. An event keeps names and visibility as they were then, since either may change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lanternfall.journey.commands import Origin, Source
from lanternfall.journey.records import Concealment
from lanternfall.journey.reports import Deed, Roll
from lanternfall.rules.refusals import Refused
from lanternfall.world.effects import Effect
from lanternfall.world.plot import Rule

Cause = Literal[
    "take", "drop", "give", "trade", "pay", "steal", "use", "loot", "spawn", "story", "rule", "setup"
]
Limit = Literal["chain", "scripts", "firings", "settling"]
Facet = Literal["value", "min", "max", "regen"]


class Face(NamedTuple):
    """A copy's names."""

    item: str
    true: str
    shown: str
    """What the player sees it called. Empty while it is hidden."""
    concealment: Concealment = "visible"
    identified: bool = True


class Who(NamedTuple):
    """A holder or an actor."""

    id: str = ""
    name: str = ""
    kind: Literal["player", "character", "creature", "place", "nobody"] = "nobody"
    seen: bool = False
    """Whether the player can see it now."""
    known: bool = False
    """Whether the narrator can."""


class Survey(NamedTuple):
    """What is in plain sight at a place."""

    location: str
    name: str
    description: str
    things: list[tuple[str, int]]
    people: list[Who]
    clues: list[str]
    exits: list[tuple[str, str]]


class Event:
    __slots__ = ()


# Events are plain records: generating comparisons and reprs for them would only slow start-up.


@dataclass(eq=False, repr=False)
class Declined(Event):
    refusal: Refused
    source: Source
    who: Who
    deeds: list[Deed]


@dataclass(eq=False, repr=False)
class Skipped(Event):
    """A command that hung on something that failed. The story may not do it for the player."""

    deeds: list[Deed]


@dataclass(eq=False, repr=False)
class CutShort(Event):
    """The player's remaining commands were left undone."""

    by_fight: bool


@dataclass(eq=False, repr=False)
class LimitReached(Event):
    """Consequences were left undone, starting with this rule or script if it was either."""

    limit: Limit
    rule: Rule | None = None
    script: tuple[str, str] | None = None
    """An item's id, and the timing."""


@dataclass(eq=False, repr=False)
class Told(Event):
    """The author's own words."""

    text: str = ""
    direction: str = ""


@dataclass(eq=False, repr=False)
class Began(Event):
    survey: Survey


@dataclass(eq=False, repr=False)
class Surveyed(Event):
    survey: Survey


@dataclass(eq=False, repr=False)
class Looked(Event):
    name: str
    description: str
    carrying: list[str]
    afar: bool = False
    person: bool = False
    effects: Sequence[Effect] = ()


@dataclass(eq=False, repr=False)
class Hinted(Event):
    text: str


@dataclass(eq=False, repr=False)
class Left(Event):
    location: str


@dataclass(eq=False, repr=False)
class Arrived(Event):
    survey: Survey
    first: bool


@dataclass(eq=False, repr=False)
class Halted(Event):
    """A trip has stopped short of its goal."""

    place: str
    goal: str


@dataclass(eq=False, repr=False)
class Waited(Event):
    minutes: int
    manner: str
    until: str
    """The part of the day, if it has changed."""


@dataclass(eq=False, repr=False)
class TimePassed(Event):
    start: int
    minutes: int
    active: str
    """Whose go it was."""


@dataclass(eq=False, repr=False)
class WeatherChanged(Event):
    weather: str
    indoors: bool


@dataclass(eq=False, repr=False)
class Moved(Event):
    face: Face
    quantity: int
    giver: Who
    taker: Who
    cause: Cause
    copy: str = ""
    """The record that they ended up in, if they still exist."""


@dataclass(eq=False, repr=False)
class Equipped(Event):
    face: Face
    who: Who
    copy: str


@dataclass(eq=False, repr=False)
class Unequipped(Event):
    face: Face
    who: Who
    copy: str
    why: Literal["chosen", "evicted", "requirement", "no_slot", "lost"]


@dataclass(eq=False, repr=False)
class Used(Event):
    face: Face
    who: Who
    copy: str
    uses_left: int | None
    text: str


@dataclass(eq=False, repr=False)
class StateChanged(Event):
    face: Face
    who: Who
    state: str


@dataclass(eq=False, repr=False)
class Recharged(Event):
    face: Face
    who: Who
    uses: int


@dataclass(eq=False, repr=False)
class Unhidden(Event):
    """An item or, with no face, an entity has come into view."""

    face: Face | None
    who: Who
    quantity: int = 1
    searched: bool = False


@dataclass(eq=False, repr=False)
class Identified(Event):
    face: Face
    who: Who
    was: str
    description: str


@dataclass(eq=False, repr=False)
class Hidden(Event):
    face: Face | None
    who: Who


@dataclass(eq=False, repr=False)
class ScriptFailed(Event):
    face: Face
    timing: str
    line: int
    cause: str


@dataclass(eq=False, repr=False)
class Paid(Event):
    currency: str
    amount: int
    """In thousandths of the smallest coin."""
    payer: Who
    payee: Who
    new: bool
    """Whether the money came from no purse."""
    source: Source = "player"
    coins: Mapping[int, int] = field(default_factory=dict)
    """How many of each worth left the payer's purse. What came back as change is negative."""


@dataclass(eq=False, repr=False)
class StatChanged(Event):
    who: Who
    stat: str
    facet: Facet
    amount: int
    because: Face | str | None = None
    """An item, or the name of a trait or a boost."""


@dataclass(eq=False, repr=False)
class LevelReached(Event):
    who: Who
    stat: str
    level: int


@dataclass(eq=False, repr=False)
class TraitChanged(Event):
    who: Who
    trait: str
    on: bool


@dataclass(eq=False, repr=False)
class EffectSkipped(Event):
    """An item's owner lacks the stat or trait that one of its effects names."""

    who: Who
    face: Face
    stat: str
    trait: str


@dataclass(eq=False, repr=False)
class BodyChanged(Event):
    who: Who
    body: str


@dataclass(eq=False, repr=False)
class RowWritten(Event):
    who: Who
    table: str
    row: str
    column: str
    value: str
    removed: bool


@dataclass(eq=False, repr=False)
class Rolled(Event):
    who: Who
    skill: str
    origin: Origin
    roll: Roll


@dataclass(eq=False, repr=False)
class Spoke(Event):
    who: Who
    to: Who
    about: str
    answer: str
    topics: list[str]


@dataclass(eq=False, repr=False)
class Acted(Event):
    who: Who
    label: str
    wordless: bool
    """Whether the author gave it no text."""


@dataclass(eq=False, repr=False)
class Searched(Event):
    """A search that found nothing. It does not say whether there was anything to find."""

    who: Who
    where: str
    thorough: bool


@dataclass(eq=False, repr=False)
class Thwarted(Event):
    """A failed try to sneak, steal or flee."""

    who: Who
    act: Literal["sneak", "steal", "flee"]
    deeds: list[Deed]


@dataclass(eq=False, repr=False)
class UnseenChanged(Event):
    unseen: bool


@dataclass(eq=False, repr=False)
class Met(Event):
    """An entity's own move."""

    who: Who
    how: Literal["greets", "follows", "ambushes", "arrives", "departs"]
    text: str = ""
    again: bool = False
    """Whether it is a greeting that the party has heard before."""


@dataclass(eq=False, repr=False)
class FightBegan(Event):
    foes: list[Who]


@dataclass(eq=False, repr=False)
class Struck(Event):
    who: Who
    target: Who
    damage: int | None
    """None for a miss."""
    weapon: Face | None = None


@dataclass(eq=False, repr=False)
class Defeated(Event):
    who: Who
    entity: str
    text: str


@dataclass(eq=False, repr=False)
class FightEnded(Event):
    how: Literal["won", "fled", "over"]


@dataclass(eq=False, repr=False)
class PartyDefeated(Event):
    pass


@dataclass(eq=False, repr=False)
class Recovered(Event):
    who: Who


@dataclass(eq=False, repr=False)
class TurnPassed(Event):
    who: Who


@dataclass(eq=False, repr=False)
class ObjectiveChanged(Event):
    objective: str
    status: Literal["open", "complete", "failed"]


@dataclass(eq=False, repr=False)
class PageFound(Event):
    page: str
    name: str
    announce: bool


@dataclass(eq=False, repr=False)
class Ended(Event):
    ending: str
