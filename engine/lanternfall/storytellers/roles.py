"""What a storyteller does in a turn. The built-in one and a model fill the same roles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from lanternfall.journey.commands import Check, Command, Suggestion
from lanternfall.journey.reports import Report
from lanternfall.journey.turns import Note
from lanternfall.providers.calls import Usage
from lanternfall.rules.game import Game
from lanternfall.storytellers.memory.notebook import Notebook
from lanternfall.storytellers.memory.subjects import Subject
from lanternfall.tasks import Task


@dataclass(frozen=True)
class PastTurn:
    """An earlier turn as the player read it."""

    number: int
    input: str
    text: str
    milestones: str = ""
    """Its lines of the Log that a summary should not miss."""
    location: str = ""
    """The id of the place where it ended."""


@dataclass(frozen=True)
class RecalledTurn:
    """What an earlier turn said about a subject of this one."""

    number: int
    text: str
    subject: str
    weight: int
    """The subject's."""
    shared: int
    """How many of the player's other words it has."""


@dataclass(frozen=True)
class TurnContext:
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
    notes: Sequence[Note] = ()
    subjects: Sequence[Subject] = ()
    """Who and what this turn is about. Only a narrating model is given these, and `recalled`."""
    recalled: Sequence[RecalledTurn] = ()
    notices: list[str] = field(default_factory=list)
    """A storyteller adds what the player should be told about how this step went. It starts empty, and is
    stored with the step once that has succeeded."""

    @property
    def notebook(self) -> Notebook:
        return Notebook(self.memory, self.notes)


@dataclass(frozen=True)
class Intent:
    """What the player's words come to. With no commands nothing happens, and no time passes."""

    commands: list[Command] = field(default_factory=list)
    reply: str = ""
    """What the built-in storyteller answers besides: a question, help, or did-you-mean."""
    understood: bool = True
    """If not, the reply says what could not be read, or asks what was meant."""


@dataclass(frozen=True)
class StoryChanges:
    """What else a passage did, still to be validated, and what might be done next."""

    commands: list[Command] = field(default_factory=list)
    suggestions: list[Suggestion] = field(default_factory=list)
    left_out: int = 0
    """How many more changes were reported, and could not be made into commands."""


Roller = Callable[[Check], list[Report]]
"""Rolls a check that the narrator asks for while writing, and says what came of it."""

Reader = Callable[[int, int], Task[list[PastTurn]]]
"""Reads this branch's turns from one number to another, however far back they are."""


class Storyteller(Protocol):
    @property
    def usage(self) -> Usage:
        """All that it has asked of models."""

    def interpret(self, context: TurnContext) -> Task[Intent]:
        """Step 1, for typed text."""

    def judge(self, context: TurnContext, commands: list[Command]) -> Task[list[Command]]:
        """Step 1, for every turn: fill in where a search looks and whether a soft gate opens."""

    def narrate(
        self, context: TurnContext, intent: Intent, reports: Sequence[Report], roll: Roller
    ) -> Task[str]:
        """Step 3. The game is as step 2 left it."""

    def record(self, context: TurnContext, reports: Sequence[Report], passage: str) -> Task[StoryChanges]:
        """Step 4."""

    def remember(self, context: TurnContext, read: Reader) -> Task[None]:
        """Afterwards: summarise earlier turns, if it is time. The history now ends with this one."""
