"""The character sheet: stats, traits, text rows and tables."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from lanternfall.world.base import Many, Name, Part, Record, Ref, keyed_by
from lanternfall.world.conditions import ALWAYS, Condition
from lanternfall.world.items import Cells
from lanternfall.world.plot import Outcome
from lanternfall.world.values import BodyRef, Chosen, Count, Facet, Line, Number, Prose, StatRef


class Band(Part):
    """A word for a range of a stat."""

    word: Name
    """Such as "weary"."""
    at_least: Number = 0
    """Where the range starts."""


class Level(Outcome):
    """A threshold on a stat. Its outcome happens once, when the stat first reaches it."""

    at_least: Number
    """The threshold."""
    name: Line = ""
    """What the level is called. Its number, if left out."""


Lock = Annotated[Literal["raise", "lower", "raise_max", "lower_max"], Chosen]


class Stat(Record):
    """A number that moves: an ability, health, reputation, a purse."""

    description: Prose = ""
    """What it measures. Players and the storyteller read it."""
    scope: Annotated[Literal["players", "listed", "global"], Chosen] = "players"
    """Every player character has one, only entities that list it do, or the whole world shares one."""
    start: Number = 0
    """Its first value."""
    min: Number | None = None
    """Its lowest value."""
    max: Number | None = None
    """Its highest value."""
    regen: Number = 0
    """How much it gains each story hour."""
    hidden: bool = False
    """Players never see it."""
    locks: Many[Lock] = Field(default_factory=list)
    """What the story may not do to it."""
    story_cap: Number | None = None
    """The most that the story may change it by in a turn. The world's cap, if left out."""
    open_to_story: bool = False
    """Whether a model's story may carry it past the levels and numbers that the plot tests."""
    bands: Annotated[Many[Band], BeforeValidator(keyed_by("word", "at_least"))] = Field(default_factory=list)
    """Words for its ranges."""
    levels: Many[Level] = Field(default_factory=list)
    """Thresholds, lowest first."""
    mature: bool = False
    """Exists only in journeys with mature content on."""

    @model_validator(mode="after")
    def _bounds_in_order(self) -> Self:
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is above max")
        return self


class StatValue(Part):
    """One entity's own numbers for a stat. What is left out is the stat's."""

    stat: StatRef
    """The stat."""
    value: Number | None = None
    """Its first value."""
    min: Number | None = None
    """Its lowest value."""
    max: Number | None = None
    """Its highest value."""
    regen: Number | None = None
    """How much it gains each story hour."""


class Modifier(Part):
    """What a trait does to a stat while it is on."""

    stat: StatRef
    """The stat."""
    facet: Facet = "value"
    """Which of the stat's numbers."""
    amount: Number = 0
    """How much to add."""


class TraitGroup(Record):
    """Traits to pick from at set-up. With one pick at most, they exclude each other."""

    description: Prose = ""
    """What the choice is about."""
    min_picks: Count = 0
    """The fewest to pick."""
    max_picks: Count = 1
    """The most to pick, or 0 for any number."""


class Trait(Record):
    """A quality that somebody has or lacks."""

    description: Prose = ""
    """Players and the storyteller read it."""
    narrator: Prose = ""
    """For the storyteller alone."""
    group: Annotated[Line, Ref(("trait_group",))] = ""
    """The group that offers it at set-up."""
    for_players: bool = True
    """Whether it is on every player character's list. If not, only entities that list it can have it."""
    starts_on: bool = False
    """Whether it is picked unless the player says otherwise."""
    switchable: bool = False
    """Whether the player can turn it on and off in play."""
    automatic: bool = False
    """On whenever its requirements hold, and at no other time."""
    requires: Condition = ALWAYS
    """It is on only while this holds."""
    modifiers: Annotated[Many[Modifier], BeforeValidator(keyed_by("stat", "amount"))] = Field(
        default_factory=list
    )
    """What it does to stats."""
    body: BodyRef = ""
    """A Body that its owner has while it is on."""
    invisible: bool = False
    """Nobody sees its owner while it is on."""


class SheetText(Record):
    """A text row of the sheet."""

    start: Line = ""
    """What it first says."""


class SheetTable(Record):
    """A table on the sheet, which conditions read and effects write."""

    columns: Many[Name] = Field(default_factory=list)
    """Its columns, after the row's name."""
    scope: Annotated[Literal["players", "global"], Chosen] = "players"
    """Every player character has one, or the whole party shares one."""


class SheetRow(Part):
    """A row that a character's sheet starts with."""

    table: Annotated[Line, Ref(("table", "text"))]
    """The table, or a text row."""
    row: Line = ""
    """The row's name, or what the text row says."""
    cells: Cells = Field(default_factory=list)
    """Its values."""
