"""What a storyteller does in a turn. The built-in one and a model fill the same roles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from lanternfall.journey.commands import Check, Command, Suggestion
from lanternfall.journey.reports import Report
from lanternfall.rules.game import Game
from lanternfall.story.tasks import Task


@dataclass(frozen=True)
class PastTurn:
    """An earlier turn as the player read it."""

    number: int
    input: str
    text: str


@dataclass(frozen=True)
class Moment:
    """Where the story stands. A storyteller reads the game through views, and never changes it."""

    game: Game
    number: int
    """Of this turn. The opening is 0, and has no input."""
    input: str
    history: Sequence[PastTurn] = ()
    """The latest turns of this branch, oldest first."""
    memory: dict[str, Any] = field(default_factory=dict)
    """JSON that a storyteller may change, under keys of its own. It is saved with the turn, so it
    follows branches."""
    unheard: Sequence[Report] = ()
    """What the last turn's step 4 caused or refused, which the narrator has not been told."""


@dataclass(frozen=True)
class Intent:
    """What the player's words come to. With no commands nothing happens, and no time passes."""

    commands: list[Command] = field(default_factory=list)
    reply: str = ""
    """What the built-in storyteller answers besides: a question, help, or did-you-mean."""
    notice: str = ""


@dataclass(frozen=True)
class Aftermath:
    """What else a passage did, still to be validated, and what might be done next."""

    commands: list[Command] = field(default_factory=list)
    suggestions: list[Suggestion] = field(default_factory=list)
    notice: str = ""


Roller = Callable[[Check], list[Report]]
"""Rolls a check that the narrator asks for while writing, and says what came of it."""


class Storyteller(Protocol):
    def interpret(self, moment: Moment) -> Task[Intent]:
        """Step 1, for typed text."""

    def judge(self, moment: Moment, commands: list[Command]) -> Task[list[Command]]:
        """Step 1, for every turn: fill in where a search looks and whether a soft gate opens."""

    def narrate(self, moment: Moment, intent: Intent, reports: Sequence[Report], roll: Roller) -> Task[str]:
        """Step 3. The game is as step 2 left it."""

    def record(self, moment: Moment, reports: Sequence[Report], passage: str) -> Task[Aftermath]:
        """Step 4."""
