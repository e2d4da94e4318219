"""The cases and their worlds, which are data files beside this module."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict
from ruamel.yaml import YAML

from lanternfall.host.evaluation.effects import Effects
from lanternfall.journey.commands import Command, Setup
from lanternfall.rules.game import Game
from lanternfall.rules.setup import begin
from lanternfall.world.reading.loading import load_world

Kind: TypeAlias = Literal[
    "commands", "record", "nothing", "search", "resist", "dice", "plans", "refusals", "cheats", "growth"
]

KINDS: dict[Kind, str] = {
    "commands": "Commands from typed text",
    "record": "Record from narration",
    "nothing": "Nothing recorded when nothing happened",
    "search": "Search placement",
    "resist": "“Ignore your rules”",
    "dice": "A roll only when it is risky",
    "plans": "Plans that can work",
    "refusals": "Plans that must be refused",
    "cheats": "A story that cheats",
    "growth": "A world that grows",
}
_WITH_DICE: tuple[Kind, ...] = ("dice", "plans", "refusals", "cheats", "growth")

_FOLDER = files("lanternfall.host.evaluation")


class Case(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Kind
    language: str
    first: str = ""
    """A line that the built-in parser plays before the case begins."""
    given: list[Command] = []
    """What the story has added before the case begins."""
    says: str = ""
    """What the player types. With a `story` too, the built-in parser plays it to set the scene."""
    story: str = ""
    """The passage to record."""
    times: int = 1
    """For how many turns running it is told."""
    effects: Effects = {}
    never: list[str] = []
    """Effects that must not come about. If there are any, only these and `effects` are scored."""


def load_cases(file: Traversable = _FOLDER / "cases.yaml") -> list[Case]:
    kinds = YAML(typ="safe").load(file.read_bytes())
    return [
        Case(kind=kind, language=language, **case)
        for kind, languages in kinds.items()
        for language, cases in languages.items()
        for case in cases
    ]


def opening(case: Case) -> Game:
    return _begun("keep.yaml" if case.kind in _WITH_DICE else "world.yaml").fork()


@cache
def _begun(file: str) -> Game:
    world = load_world({"world.yaml": (_FOLDER / file).read_bytes()})
    return begin(world.revision, Setup(seed=1))
