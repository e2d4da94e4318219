"""The calls of the Test Bench and of publishing, and their results. Each refuses a draft with errors."""

from typing import Annotated, Any, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from lanternfall.protocol.editing import DraftCall
from lanternfall.providers.settings import SMALLEST_CONTEXT
from lanternfall.views.bench_shapes import ClosedSection, PromptPreview, StateSection


class KioskChoices(TypedDict):
    """What the author entered for a kiosk. A blank text or no time means none, or the usual one."""

    pin: str
    salt: str
    idle_seconds: int | None
    typing: bool
    endpoint: str
    model: str


class PublishCall(DraftCall):
    """Make a site of the draft, from the player's files, joined beside the message. Gives a `file`."""

    type: Literal["publish"]
    files: list[tuple[str, int]]
    """The path and size of each, in order."""
    editor: bool
    kiosk: NotRequired[KioskChoices | None]
    relay: NotRequired[str]


class SolveCall(DraftCall):
    """Start to look for a way to each ending, in place of any earlier search. Gives `solving`."""

    type: Literal["solve"]
    budget: Annotated[int, Field(ge=1)]
    seed: int


class SolveOnCall(DraftCall):
    """Search for a moment more, in the draft as it was at `solve`. Gives `solving`."""

    type: Literal["solve_on"]


class StartingPoint(TypedDict):
    """Where a trial begins, and as whom. What is empty is left as a player would find it."""

    location: str
    entity: str
    mature: bool
    seed: int
    opening: NotRequired[Annotated[int, Field(ge=0)]]


class PreviewCall(DraftCall):
    """Ask what the narrator would be sent for a first line. Gives `preview`."""

    type: Literal["preview"]
    start: StartingPoint
    line: str
    context_tokens: Annotated[int, Field(ge=SMALLEST_CONTEXT, le=10_000_000)]


class StageCall(DraftCall):
    """Make a revision to `begin` a playtest in, which only this worker holds. Gives `staged`."""

    type: Literal["stage"]
    start: StartingPoint


class ListClosedCall(DraftCall):
    """Ask what is closed to the story, and which locks a plan can pass. Gives `closed_list`."""

    type: Literal["list_closed"]


BenchCall: TypeAlias = PublishCall | SolveCall | SolveOnCall | PreviewCall | StageCall | ListClosedCall


class EndingVerdict(TypedDict):
    """What is known of the way to one ending."""

    id: str
    name: str
    status: Literal["waiting", "searching", "solved", "impossible", "not_found"]
    lines: list[str]
    reason: str
    turns: int
    """Tried so far."""
    mishaps: list[str]
    """Scripts that failed, and limits that were reached, on the way."""


class SolvingResult(TypedDict):
    """How far a search has come."""

    type: Literal["solving"]
    endings: list[EndingVerdict]
    finished: bool


class PreviewResult(TypedDict):
    """The narrator's request."""

    type: Literal["preview"]
    prompt: PromptPreview


class StagedResult(TypedDict):
    """What to `begin` with."""

    type: Literal["staged"]
    revision: str
    setup: Any
    """For the shell to hand back as it is."""


class StateResult(TypedDict):
    """A journey's state, for its world's author."""

    type: Literal["state"]
    sections: list[StateSection]


class ClosedListResult(TypedDict):
    """A section with no rows is left out."""

    type: Literal["closed_list"]
    sections: list[ClosedSection]


BenchResult: TypeAlias = SolvingResult | PreviewResult | StagedResult | StateResult | ClosedListResult
