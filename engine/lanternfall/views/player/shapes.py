"""The shapes that every part of the player view shares. Pictures and sounds are asset hashes."""

from typing import NotRequired

from typing_extensions import TypedDict

from lanternfall.journey.reports import Odds
from lanternfall.world.scenery import Light, Scenery


class Choice(TypedDict):
    """A button. With no commands, its label is sent as if typed."""

    label: str
    commands: list[dict[str, object]]
    check: str
    """The skill and difficulty that it rolls, if it does."""
    odds: Odds | None
    cost: NotRequired[str]
    """What it uses up, such as "3 Mana"."""
    too_costly: NotRequired[bool]


class PictureView(TypedDict):
    asset: str
    alt: str


class SceneryView(TypedDict):
    """A drawing that the page makes, for a place with no picture."""

    kind: Scenery
    light: Light
    seed: str
    """Varies the drawing, and is always the same for one place."""


class ExitView(TypedDict):
    name: str
    direction: str
    minutes: int
    locked: bool
    visited: bool
    go: Choice


class SightView(TypedDict):
    """A person, a thing or a feature of the scene, with what can be done about it."""

    name: str
    note: str
    """Such as a quantity, a State or "following"."""
    picture: PictureView | None
    choices: list[Choice]
    contents: NotRequired[list["SightView"]]
    """What can be seen in or on it, if it holds things and is not shut."""
    holds: NotRequired[str]
    """With those: "in" or "on"."""


class SceneView(TypedDict):
    name: str
    description: str
    lore: str
    backdrop: PictureView | None
    scenery: SceneryView | None
    time: str
    weather: str
    unseen: bool
    dark: NotRequired[bool]
    exits: list[ExitView]
    people: list[SightView]
    things: list[SightView]
    features: list[SightView]
    clues: list[str]
    choices: list[Choice]
    """Everything else on offer here: authored actions, searching, sneaking, waiting, a hint."""


class EndingView(TypedDict):
    name: str
    text: str
    html: str
    picture: PictureView | None
