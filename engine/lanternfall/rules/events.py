"""What can happen. An event keeps names and visibility as they were then, since either may change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, dataclass_transform

from lanternfall.journey.commands import Aim, Command, Instruction, Origin, Source
from lanternfall.journey.records import Concealment, Tier
from lanternfall.journey.reports import Deed, Roll
from lanternfall.rules.refusals import Refused
from lanternfall.world.effects import Effect
from lanternfall.world.plot import Rule

Cause = Literal[
    "take",
    "drop",
    "put",
    "spill",
    "give",
    "trade",
    "pay",
    "steal",
    "use",
    "loot",
    "spawn",
    "story",
    "rule",
    "setup",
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
    unnamed: bool = False
    """Whether the story has called them only by what they are, as "barkeep"."""
    holds: Literal["none", "in", "on"] = "none"
    """A container is a place too, which things are in or on."""
    carried: bool = False
    """Whether it is a container that the party has, and can reach into."""


class Contents(NamedTuple):
    """What can be seen in or on one container."""

    name: str
    holds: str
    things: list[tuple[str, int]]
    burnt_out: tuple[str, ...] = ()
    """The lights among them that are."""


class Survey(NamedTuple):
    """What is in plain sight at a place."""

    location: str
    name: str
    description: str
    things: list[tuple[str, int]]
    people: list[Who]
    clues: list[str]
    exits: list[tuple[str, str]]
    contents: Sequence[Contents] = ()
    dark: bool = False


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Event:
    """Each kind is a plain record. Generating comparisons and reprs for them would only slow start-up."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        dataclass(eq=False, repr=False)(cls)


class Declined(Event):
    refusal: Refused
    source: Source
    who: Who
    deeds: list[Deed]


class Skipped(Event):
    """A command that hung on something that failed. The story may not do it for the player."""

    deeds: list[Deed]
    command: Command | None
    """None if it was to be done somewhere that the party has not reached, whose names may be secret."""


class Replaced(Event):
    """A rule happens in place of the player's command. The story may not do it for them."""

    who: Who
    deeds: list[Deed]
    has_effects: bool
    wordless: bool
    handling: tuple[str, str] | None = None
    """The verb and the item, if the command was to take or to drop one."""


class CutShort(Event):
    """The player's remaining commands were left undone."""

    by_fight: bool


class LimitReached(Event):
    """Consequences were left undone, starting with this rule or script if it was either."""

    limit: Limit
    rule: Rule | None = None
    script: tuple[str, str] | None = None
    """An item's id, and the timing."""


class Told(Event):
    """The author's own words."""

    text: str = ""
    direction: str = ""


class Began(Event):
    survey: Survey


class Surveyed(Event):
    survey: Survey


class Looked(Event):
    name: str
    description: str
    carrying: list[str]
    afar: bool = False
    person: bool = False
    effects: Sequence[Effect] = ()
    contents: Sequence[Contents] = ()
    shut: str = ""
    """The State of a container that cannot be seen into."""


class Hinted(Event):
    text: str


class Left(Event):
    location: str
    to: str


class Arrived(Event):
    survey: Survey
    first: bool
    origin: str


class Halted(Event):
    """A trip has stopped short of its goal."""

    place: str
    goal: str


class Waited(Event):
    minutes: int
    manner: str
    until: str
    """The hour or the part of the day, if it is worth telling."""
    cut_short: bool = False


class TimePassed(Event):
    start: int
    minutes: int
    active: str
    """Whose go it was."""
    partial: bool = False
    """Whether it is a part of a longer stretch, up to a minute when something is due."""


class CameOrWent(Event):
    """Somebody keeps to their schedule."""

    who: Who
    arrives: bool
    beyond: str
    """The place that they come from or make for, if it is next door."""


class WeatherChanged(Event):
    weather: str
    indoors: bool


class Moved(Event):
    face: Face
    quantity: int
    giver: Who
    taker: Who
    cause: Cause
    copy: str = ""
    """The record that they ended up in, if they still exist."""
    history: Literal["", "sold", "lent"] = ""
    """How the giver came by them, if that was from the party."""


class Equipped(Event):
    face: Face
    who: Who
    copy: str


class Unequipped(Event):
    face: Face
    who: Who
    copy: str
    why: Literal["chosen", "evicted", "requirement", "no_slot", "lost"]


class Used(Event):
    face: Face
    who: Who
    copy: str
    uses_left: int | None
    text: str


class StateChanged(Event):
    face: Face
    who: Who
    state: str
    contents: Sequence[Contents] = ()
    """What that has brought into view."""


class Handled(Event):
    """Somebody has worked a container's lid or lock, or a light."""

    face: Face
    who: Who
    how: Literal["open", "close", "lock", "unlock", "light", "put out"]
    state: str
    copy: str
    key: Face | None = None
    contents: Sequence[Contents] = ()


class BurnedDown(Event):
    """A light is running low, or has run out."""

    face: Face
    who: Who
    minutes_left: int


class DarknessChanged(Event):
    survey: Survey


class Recharged(Event):
    face: Face
    who: Who
    uses: int | None
    """None for a light that has been filled."""


class Unhidden(Event):
    """An item or, with no face, an entity has come into view."""

    face: Face | None
    who: Who
    quantity: int = 1
    searched: bool = False


class Identified(Event):
    face: Face
    who: Who
    was: str
    description: str


class Hidden(Event):
    face: Face | None
    who: Who


class ScriptFailed(Event):
    face: Face
    timing: str
    line: int
    cause: str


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


class StatChanged(Event):
    who: Who
    stat: str
    facet: Facet
    amount: int
    because: Face | str | None = None
    """An item, or the name of a trait or a boost."""


class LevelReached(Event):
    who: Who
    stat: str
    level: int


class TraitChanged(Event):
    who: Who
    trait: str
    on: bool


class EffectSkipped(Event):
    """An item's owner lacks the stat or trait that one of its effects names."""

    who: Who
    face: Face
    stat: str
    trait: str


class BodyChanged(Event):
    who: Who
    body: str


class RowWritten(Event):
    who: Who
    table: str
    row: str
    column: str
    value: str
    removed: bool


class Rolled(Event):
    who: Who
    skill: str
    origin: Origin
    roll: Roll


class Throw(NamedTuple):
    sides: int
    faces: list[int]


class Thrown(Event):
    """The dice of a formula. They are shown to the player only if what they decide is."""

    throws: list[Throw]
    about: Who
    stat: str = ""
    in_sight: bool = True


class Spoke(Event):
    who: Who
    to: Who
    about: str
    answer: str
    topics: list[str]


class Acted(Event):
    who: Who
    label: str
    wordless: bool
    """Whether the author gave it no text."""
    reply: bool = False
    untold: str = ""
    """The name of an ability that worked, and has effects but no text."""
    target: Who | None = None


class Asked(Event):
    """An action was tried without its answer."""

    who: Who
    label: str
    question: str


class Answered(Event):
    """Neither the guess nor the answer is kept, so that no wording can repeat one."""

    who: Who
    label: str


class Misanswered(Event):
    who: Who
    label: str
    wordless: bool


class BrokeOff(Event):
    who: Who
    speaker: Who | None


class Searched(Event):
    """A search that found nothing. It does not say whether there was anything to find."""

    who: Who
    where: str
    thorough: bool


class Thwarted(Event):
    """A failed try to sneak, steal or flee."""

    who: Who
    act: Literal["sneak", "steal", "flee"]
    deeds: list[Deed]


class Planned(Event):
    """A plan has been rolled for. What it brings about follows."""

    who: Who
    aim: Aim
    purpose: str
    means: str
    worked: bool
    deeds: list[Deed]


class StoodIn(Event):
    """The author's words for an action that a plan has done by other means."""

    text: str
    direction: str
    shown: bool
    """Whether the player is given them as they are, for want of a narrator."""


class Haggled(Event):
    who: Who
    item: str
    price: str
    buying: bool


class Subdued(Event):
    """A foe has been slowed or calmed, or has lost a go for it."""

    who: Who
    how: Literal["hindered", "calmed", "held_up"]


class RegardChanged(Event):
    who: Who
    amount: int


class Joined(Event):
    who: Who


class Parted(Event):
    """A companion has left the party."""

    who: Who


class Instructed(Event):
    who: Who
    order: Instruction
    target: Who


class Added(Event):
    """The story has made something, or has more to say of it."""

    kind: str
    name: str
    new: bool = True


class Stocked(Event):
    who: Who
    item: str
    price: str


class Corrected(Event):
    """The player has put something right."""

    change: Literal["rename", "edit", "merge", "delete", "amend"]
    name: str
    now: str = ""
    """Its new name or text, what it was merged into, or how many there are."""


class UnseenChanged(Event):
    unseen: bool


class Met(Event):
    """An entity's own move."""

    who: Who
    how: Literal["greets", "follows", "ambushes", "arrives", "departs"]
    text: str = ""
    again: bool = False
    """Whether it is a greeting that the party has heard before."""
    origin: str = ""
    """Where it has come from, if it arrives from somewhere."""


class FightBegan(Event):
    foes: list[Who]


class Struck(Event):
    who: Who
    target: Who
    damage: int | None
    """None for a miss."""
    weapon: Face | None = None


class Defeated(Event):
    who: Who
    entity: str
    text: str


class Beaten(Event):
    """A made foe or a companion is out of the fight, and stays in the scene."""

    who: Who
    how: Literal["yielded", "senseless", "down"]
    tier: Tier = ""
    """A foe's, the first time that it is beaten."""


class FightEnded(Event):
    how: Literal["won", "fled", "over"]


class PartyDefeated(Event):
    by_made_foes: bool = False


class Recovered(Event):
    who: Who


class PlayerJoined(Event):
    who: Who


class TurnPassed(Event):
    who: Who


class ObjectiveChanged(Event):
    objective: str
    status: Literal["open", "complete", "failed"]


class PageFound(Event):
    page: str
    name: str
    announce: bool


class Ended(Event):
    ending: str
