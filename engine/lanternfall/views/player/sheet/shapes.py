"""The shapes of the character sheet."""

from typing import Literal

from typing_extensions import TypedDict

from lanternfall.journey.reports import RollLine
from lanternfall.views.player.shapes import Choice, PictureView


class SheetRoll(TypedDict):
    """A check that the player may ask for."""

    skill: str
    """For a `check` command, with a rung's `id` as its difficulty and "card" as its origin."""
    percents: list[int]
    """The odds at each rung of the ladder."""


class SheetScore(TypedDict):
    """A stat or a skill that is shown as a number: "5 +2"."""

    name: str
    description: str
    value: float
    note: str
    """A stat's band, or the stat that a skill reads."""
    gear: list[RollLine]
    """What equipped items always add on a check. The value does not include it."""
    roll: SheetRoll | None


class SheetMeter(TypedDict):
    """A tracker, or the way to a stat's next level."""

    name: str
    description: str
    value: float
    goal: float | None
    """A tracker's maximum, or where the next level starts. None at the last level."""
    percent: int
    word: str
    """The band or the level."""
    note: str
    """Its regen, or what the next level is called."""
    pips: int
    """How many whole steps it has, if they are few enough to count at a glance. Otherwise 0."""


class SheetTrait(TypedDict):
    name: str
    description: str
    state: Literal["on", "off", "waiting"]
    """One that waits is picked or granted, but its requirements do not hold."""
    changes: list[str]
    note: str
    """Why it waits, or cannot be switched now."""
    switchable: bool
    switch: Choice | None


class SheetLine(TypedDict):
    name: str
    text: str


class SheetGrid(TypedDict):
    name: str
    columns: list[str]
    rows: list[list[str]]
    """The row's name, then a cell for each column."""


class SheetNumbers(TypedDict):
    levels: list[SheetMeter]
    trackers: list[SheetMeter]
    stats: list[SheetScore]


class CharacterSheet(SheetNumbers):
    name: str
    description: str
    picture: PictureView | None
    active: bool
    skills: list[SheetScore]
    traits: list[SheetTrait]
    texts: list[SheetLine]
    tables: list[SheetGrid]


class SheetRung(TypedDict):
    id: str
    name: str
    target: int


class SheetView(TypedDict):
    characters: list[CharacterSheet]
    shared: SheetNumbers
    """Global stats."""
    dice: str
    """Such as "2d6". Empty in a world without dice."""
    ladder: list[SheetRung]
