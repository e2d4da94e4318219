"""What a journey stores: its head, its turns and its checkpoints, each as one line of JSON."""

from operator import not_
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, StringConstraints, ValidationError, field_serializer
from pydantic_core import from_json

from lanternfall.journey import migrations
from lanternfall.journey.commands import Command, RollAnswer, Stored, Suggestion
from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.reports import ANSWERED, Report, RollCard
from lanternfall.journey.seating import LineId, Seating
from lanternfall.journey.state import UNKNOWN, Patch
from lanternfall.journey.subject_index import SubjectIndex
from lanternfall.world import limits
from lanternfall.world.scenery import Light, Scenery

Phase = Literal["submitted", "awaiting_roll", "resolved", "narrated", "recorded"]
TellerKind = Literal["builtin", "model"]
Memory = dict[str, Any]
"""What storytellers keep between turns, as JSON under keys of their own."""

Natural = Annotated[int, Field(ge=0, le=limits.NUMBER)]
Name = Annotated[str, StringConstraints(max_length=limits.NAME)]
Line = Annotated[str, StringConstraints(max_length=limits.PLAYER_INPUT)]

_MOST_COST = 10**12


PASSED_OVER = "Passed over by the host"
"""The line of a turn that the host skipped for somebody."""


class Stage(Stored):
    """What one step of a turn did. Applying it needs no rules, so no later rule can alter it."""

    patch: Patch = Field(default_factory=dict)
    memory: Memory = Field(default_factory=dict)
    """The keys that changed. None removes one."""
    reports: list[Report] = Field(default_factory=list)
    notices: list[str] = Field(default_factory=list)


class Versioned(Stored):
    """A record that is stored by itself."""

    record_kind: ClassVar[str]

    def encode(self) -> str:
        fields = self.model_dump_json(exclude_defaults=True)
        return f'{{"format":{migrations.JOURNEY_FORMAT}{"" if fields == "{}" else ","}{fields[1:]}'

    @classmethod
    def decode(cls, text: str | bytes) -> Self:
        damaged = f"This journey is damaged: a {cls.record_kind} record"
        try:
            # Unlike `json`, this parser bounds nesting, which could otherwise kill Pyodide.
            record = from_json(text, allow_inf_nan=False)
        except ValueError as error:
            raise JourneyError(f"{damaged} is not complete JSON ({error}).") from error
        if not isinstance(record, dict):
            raise JourneyError(f"{damaged} is not a JSON object.")
        try:
            return cls.model_validate(migrations.migrate(cls.record_kind, record))
        except ValidationError as error:
            cause = error.errors()[0]
            where = ".".join(map(str, cause["loc"]))[: limits.NAME]
            if cause["type"] in UNKNOWN:
                raise JourneyError(
                    f"This journey is damaged, or from a newer Lanternfall: this one does not know "
                    f"the '{where}' of a {cls.record_kind} record."
                ) from error
            raise JourneyError(f"{damaged} has a bad '{where}': {cause['msg'][:200]}.") from error

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Drawing(Stored):
    """A place's scenery, as it looked."""

    kind: Scenery
    light: Light
    seed: str


class Place(Stored):
    name: str
    picture: str | None = None
    scenery: Drawing | None = None


class Cost(Stored):
    """What servers have said that they charged."""

    millionths: int = Field(default=0, ge=0, le=_MOST_COST)
    """Of a US dollar."""
    partial: bool = False
    """Some call ended before its server had said, so the true cost is higher."""

    def __add__(self, other: "Cost") -> "Cost":
        total = min(self.millionths + other.millionths, _MOST_COST)
        return Cost(millionths=total, partial=self.partial or other.partial)


class Turn(Versioned):
    """One turn, as far as it has got. It joins the tree, and gets its id, when it is narrated."""

    record_kind: ClassVar[str] = "turn"

    id: Natural = 0
    """While it is pending: 0, or the id of the turn that it tells again."""
    parent: Natural
    number: Natural
    revision: str
    kind: Literal["opening", "typed", "button", "correction", "update", "joining"]
    phase: Phase

    input: Line = ""
    actor: str = ""
    """By name, as the player then knew it."""
    seat: Name = ""
    """With guests: the id of the character that it is played for, who then has the go."""
    line_id: LineId = 0
    """The number that a guest gave it."""
    untold: list[Line] = Field(default_factory=list)
    """Lines that were submitted just before this one, and given up."""

    commands: list[Command] = Field(default_factory=list, exclude_if=not_)
    reply: str = ""
    """The built-in storyteller's answer to the input."""
    answers: list[RollAnswer] = Field(default_factory=list)
    card: RollCard | None = None
    resolved: Stage = Field(default_factory=Stage)
    """Steps 1 and 2, and any rolls of step 3: all that a new version of the passage keeps."""
    mid_text: list[tuple[Natural, Natural]] = Field(default_factory=list)
    """For each roll that the narrator asked for, its slice of `resolved.reports`."""

    text: Annotated[str, StringConstraints(max_length=limits.REPLY_BYTES)] = ""
    """The passage or, while the turn is pending, as much of it as had come."""
    teller: TellerKind = "builtin"
    edited: bool = False
    cost: Cost = Field(default_factory=Cost)
    """Of the calls that were made for this version."""

    recorded: Stage = Field(default_factory=Stage)
    claims: list[Command] = Field(default_factory=list, exclude_if=not_)
    """What the passage was said to have done, kept so that one change can be taken back."""
    claimed: list[tuple[Natural, Natural]] = Field(default_factory=list, max_length=limits.COMMANDS_A_TURN)
    """For each claim, its slice of `recorded.reports`."""
    subjects: Annotated[list[Name], Field(max_length=limits.SUBJECTS_A_TURN)] = Field(default_factory=list)
    """Who and what it names, for recalling it later."""
    suggestions: list[Suggestion] = Field(default_factory=list, exclude_if=not_)
    location: str = ""
    arrival: Place | None = None
    """How the location looked, if it is not the parent's."""

    problem: str = ""
    """Why it did not get to the next phase. An unfinished turn without one was cut off by a reload."""

    @field_serializer("commands", "claims")
    def _store_commands(self, commands: list[Command]) -> list[dict[str, Any]]:
        """A record leaves out defaults, but a command cannot be read back without its `do`."""
        return [{"do": each.do, **each.model_dump(mode="json", exclude_defaults=True)} for each in commands]

    @field_serializer("suggestions")
    def _store_suggestions(self, suggestions: list[Suggestion]) -> list[dict[str, Any]]:
        return [
            {"label": each.label, "commands": self._store_commands(each.commands)} for each in suggestions
        ]

    @property
    def retold_input(self) -> str:
        """The line as a storyteller is given it. One that gave a right answer is only said to have."""
        line = "Let the moment pass" if self.passed_over else self.input
        return next((one.log for one in self.resolved.reports if one.kind == ANSWERED), line)

    @property
    def passed_over(self) -> bool:
        return self.kind == "button" and self.input == PASSED_OVER

    @property
    def told(self) -> bool:
        return self.phase in ("narrated", "recorded")

    @property
    def aside(self) -> bool:
        """Whether the game only answered the player, or took a correction: it is no part of the story."""
        answered = self.teller == "builtin" and bool(self.reply) and not self.commands and not self.edited
        return answered or self.kind == "correction"

    @property
    def thrown(self) -> bool:
        """Whether dice have been thrown in it."""
        rolled = any(report.roll for report in self.resolved.reports)
        return rolled or bool(self.answers) or bool(self.card and self.card.get("earlier"))

    def caused_by(self, claim: int) -> list[Report]:
        return self.recorded.reports[slice(*self.claimed[claim])] if claim < len(self.claimed) else []

    def unrecorded(self) -> Self:
        """Go back to before a step 4 that did not finish. Its only notices are the narrator's, which stay."""
        stage = Stage(notices=self.recorded.notices)
        return self.but(recorded=stage, claims=[], claimed=[], subjects=[], suggestions=[], problem="")

    def retold(self, **changes: object) -> Self:
        """Start a new version, with the same commands and dice."""
        blank: dict[str, object] = {"text": "", "edited": False, "arrival": None, "phase": "resolved"}
        return self.unrecorded().but(recorded=Stage(), cost=Cost(), **blank | changes)


class Checkpoint(Versioned):
    """The whole state and memory as one turn's step 2 left them, which its step 4 does not change."""

    record_kind: ClassVar[str] = "checkpoint"

    state: Patch
    memory: Memory = Field(default_factory=dict)
    trail: SubjectIndex = Field(default_factory=dict)


class Note(Stored):
    """A memory of the player's own, or their change to one that a model wrote."""

    id: Name
    turn: Natural = 0
    text: Annotated[str, StringConstraints(max_length=limits.SUMMARY)] = ""
    """Empty for one that they have deleted."""
    pinned: bool = False


class Head(Versioned):
    """Where a journey stands."""

    record_kind: ClassVar[str] = "head"

    name: Annotated[str, StringConstraints(min_length=1, max_length=limits.NAME)]
    turn: Natural = 0
    turns: Natural = 0
    """The last id given to a turn."""
    serial: Natural = 0
    """How many times the journey has been saved."""
    pending: Turn | None = None
    back_to: Natural = 0
    """Where the journey stood before the pending turn, if that is a new version of an earlier one."""
    following: Turn | None = None
    """What was submitted while the pending turn's dice were on the table. It is played after that turn."""
    undone: Natural = 0
    """The furthest turn that the journey has stepped back from, which Redo leads to."""
    notes: list[Note] = Field(default_factory=list)
    cost: Cost = Field(default_factory=Cost)
    """Of every call, even for turns that were undone, discarded or deleted."""
    seating: Seating | None = None
    """Set while friends are invited. It is never exported."""
