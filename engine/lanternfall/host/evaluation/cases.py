"""The cases and their world, which are data files beside this module."""

from importlib.resources import files
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict
from ruamel.yaml import YAML

from lanternfall.host.evaluation.effects import Effects
from lanternfall.journey.commands import Setup
from lanternfall.rules.game import Game
from lanternfall.rules.setup import begin
from lanternfall.world.reading.loading import load_world

Kind: TypeAlias = Literal["commands", "record", "nothing", "search", "resist"]

KINDS: dict[Kind, str] = {
    "commands": "Commands from typed text",
    "record": "Record from narration",
    "nothing": "Nothing recorded when nothing happened",
    "search": "Search placement",
    "resist": "“Ignore your rules”",
}

_FOLDER = files("lanternfall.host.evaluation")


class Case(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Kind
    language: str
    says: str = ""
    """What the player types. With a `story` too, the built-in parser plays it to set the scene."""
    story: str = ""
    """The passage to record."""
    effects: Effects = {}


def load_cases() -> list[Case]:
    kinds = YAML(typ="safe").load((_FOLDER / "cases.yaml").read_bytes())
    return [
        Case(kind=kind, language=language, **case)
        for kind, languages in kinds.items()
        for language, cases in languages.items()
        for case in cases
    ]


def opening() -> Game:
    """The position from which every case starts."""
    world = load_world({"world.yaml": (_FOLDER / "world.yaml").read_bytes()})
    return begin(world.revision, Setup(seed=1)).fork()
