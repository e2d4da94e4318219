"""Locations, the ways between them, and their time and weather."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from lanternfall.world import limits
from lanternfall.world.base import Many, Part, Record
from lanternfall.world.conditions import ALWAYS, Condition, YesOrCondition
from lanternfall.world.effects import Effects
from lanternfall.world.items import Hiding, Placement
from lanternfall.world.plot import Action, Passage, Picture, PlanOutcome, Rule
from lanternfall.world.scenery import Scenery
from lanternfall.world.values import (
    DAY,
    HOUR,
    Chosen,
    ClockTime,
    Count,
    Difficulty,
    EntityRef,
    ItemName,
    Line,
    LocationRef,
    Minutes,
    Notes,
    Numeric,
    Prose,
    SoundRef,
    Whole,
)

Herd = Annotated[int, Field(ge=1, le=limits.CREATURE_CAP), Numeric]


class Exit(Part):
    """A connection. It leads both ways unless it is one-way or the other end has its own."""

    short_form: ClassVar[str] = "to"

    to: LocationRef
    """Where it leads."""
    direction: Line = ""
    """A word that a player may type, such as north, up or in."""
    minutes: Minutes | None = None
    """How long it takes. The world's usual time, if left out."""
    one_way: bool = False
    """Whether there is no way back."""
    when: Condition = ALWAYS
    """It is locked unless this holds."""
    locked_text: Prose = ""
    """What the player reads while it is locked."""
    secret: bool = False
    """Nobody knows of it while it is locked."""
    text: Prose = ""
    """What the player reads on the way out."""
    plans: PlanOutcome | None = None
    """Lets a player's own plan through while it is locked or, with `no`, forbids that."""


class Gate(Part):
    """What it takes to get in, from any side."""

    hint: Prose = ""
    """A soft gate: a model judges it. With no model it is shown, and the party passes."""
    item: ItemName = ""
    """A hard gate: somebody in the party must hold this, in sight. It is not used up."""
    when: Condition = ALWAYS
    """A hard gate: this must hold."""
    locked_text: Prose = ""
    """What the player reads when a hard gate stops them."""
    plans: PlanOutcome | None = None
    """Lets a player's own plan through or, with `no`, forbids that. No plan does without the item."""


class Feature(Record):
    """A part of the scenery that can be looked at."""

    aliases: Many[Line] = Field(default_factory=list)
    """Other words that a player may type for it."""
    description: Prose = ""
    """What the player reads."""
    variants: Many[Passage] = Field(default_factory=list)
    """The first whose condition holds replaces the description."""
    when: Condition = ALWAYS
    """It is there only while this holds."""
    effects: Effects = Field(default_factory=list)
    """What looking at it does, each time."""


class Spawn(Hiding):
    """Creatures found at a location."""

    short_form: ClassVar[str] = "entity"

    entity: EntityRef
    """The creature."""
    quantity: Herd = 1
    """How many."""
    starts_here: bool = True
    """If not, it only arrives by respawning."""
    cap: Herd | None = None
    """The most that respawning allows at once. The quantity, if left out."""
    respawn: Minutes = 0
    """How often one comes back. Never, if left out."""


class LocalClock(Part):
    """A day of a place's own. It changes the time of day, never how long things take."""

    day_length: Annotated[Minutes, Field(ge=HOUR)] = DAY
    """From one sunrise to the next."""
    sunrise: ClockTime = 6 * HOUR
    """When the sun rises."""


class Clock(LocalClock):
    """The story clock."""

    start: ClockTime = 8 * HOUR
    """The time of day when a journey begins."""
    action: Minutes = 2
    """How long an action usually takes."""
    travel: Minutes = 10
    """How long a connection usually takes."""
    weather: Annotated[Minutes, Field(ge=1)] = 4 * HOUR
    """How often the weather is drawn."""


class Position(Part):
    """A place on the map. Neighbours are about 100 apart."""

    x: Whole
    """Across, growing to the right."""
    y: Whole
    """Down, growing towards the bottom."""


class Location(Record):
    """Somewhere that the party can be."""

    aliases: Many[Line] = Field(default_factory=list)
    """Other words that a player may type for it."""
    description: Prose = ""
    """Its light, sound and smell. Things and people are mentioned on their own."""
    variants: Many[Passage] = Field(default_factory=list)
    """The first whose condition holds replaces the description."""
    lore: Prose = ""
    """Its history. The narrator knows it here, and players read it on the location's card."""
    narrator: Prose = ""
    """For the storyteller alone."""
    parent: LocationRef = ""
    """The location that it lies inside. That alone makes no route."""
    stand_in: bool = False
    """Whether its name only stands in for wherever a model's story turns out to begin."""
    indoors: bool = False
    """Weather is only heard here."""
    dark: YesOrCondition = None
    """Yes, or a condition. Without a light, its description, things, features and actions are hidden."""
    exits: Many[Exit] = Field(default_factory=list)
    """Its connections."""
    gate: Gate | None = None
    """What it takes to get in."""
    grows: bool = True
    """Whether a model's story may lead from here to new places, or bring new foes and traders here."""
    features: Many[Feature] = Field(default_factory=list)
    """Fixed things that can be looked at."""
    items: Many[Placement] = Field(default_factory=list)
    """What lies here."""
    creatures: Many[Spawn] = Field(default_factory=list)
    """What waits here."""
    search_difficulty: Difficulty = ""
    """What a search here must meet. The first rung, if left out."""
    actions: Many[Action] = Field(default_factory=list)
    """What a player can do here."""
    events: Many[Rule] = Field(default_factory=list)
    """What happens here by itself."""
    clock: LocalClock | None = None
    """Its own day length and sunrise."""
    backdrops: Many[Picture] = Field(default_factory=list)
    """The first whose condition holds is shown."""
    scenery: Annotated[Literal["none", Scenery], Chosen] = "none"
    """A drawn backdrop and a sound, used wherever it has none of its own."""
    sound: SoundRef = ""
    """An audio file or a preset, looped while the party is here."""
    particles: Annotated[Literal["none", "snow", "embers", "dust"], Chosen] = "none"
    """What drifts over the backdrop."""
    position: Position | None = None
    """Where the map shows it. It is laid out for you, if left out."""
    author_notes: Notes = ""
    """For you alone."""


class Weather(Record):
    """A row of the weather table."""

    description: Prose = ""
    """What the player reads, outdoors, when it sets in."""
    weight: Count = 1
    """How likely it is beside the others. With 0, only an effect brings it."""
    look: Annotated[Literal["none", "rain", "storm", "snow", "fog"], Chosen] = "none"
    """What is drawn over outdoor backdrops."""
    sound: SoundRef = ""
    """An audio file or a preset, muffled indoors."""
