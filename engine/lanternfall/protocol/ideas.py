"""Starting from an idea. The shell stores a whole world's job between calls, and the engine keeps nothing.

plan_world  ->  write_world, until `written`  ->  finish_world
"""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from lanternfall.play.saves.shelf import ShelvedWorld
from lanternfall.providers.calls import Usage

# These repeat words of `authoring`, which a player's engine does not have. mypy checks that it knows each.
Genre: TypeAlias = Literal["fantasy", "mystery", "science fiction", "ghost story", "history", "comedy"]
Shape: TypeAlias = Literal["mystery", "journey", "heist", "escape"]
Size: TypeAlias = Literal["small", "medium", "large"]


class SurpriseCall(TypedDict):
    """Think of an idea, with no model. Gives `surprise`."""

    type: Literal["surprise"]
    genre: Genre | None
    seed: int


class ReadSourceCall(TypedDict):
    """Read the card or lore book that is sent beside the call, and store nothing. Gives `source`."""

    type: Literal["read_source"]
    name: str


class IdeaCall(TypedDict):
    idea: str
    genre: Genre | None
    source: str | None
    """As `read_source` gave it."""


class ImproviseCall(IdeaCall):
    """Have the model begin a world, and store it as one that can be played. Gives `world`."""

    type: Literal["improvise_world"]
    id: str
    """Made up by the shell."""
    shelf: list[ShelvedWorld]


class PlanWorldCall(IdeaCall):
    """Make the job of writing a whole world, and ask no model yet. Gives `job`."""

    type: Literal["plan_world"]
    shape: Shape | None
    """Null lets the model choose."""
    size: Size
    seed: int
    language: str


class WriteWorldCall(TypedDict):
    """Have the model write the job's next part. Gives `job`. After a failure, send the same job again."""

    type: Literal["write_world"]
    job: str


class FinishWorldCall(TypedDict):
    """Build and prove the world of a job, and store nothing. Gives `finished_world`."""

    type: Literal["finish_world"]
    job: str
    draft: str
    """The id that the shell has made up for it."""


class TemplateCall(TypedDict):
    """Lay out a skeleton in plain words, with no model, and store nothing. Gives `template`."""

    type: Literal["template"]
    shape: Shape
    size: Size
    seed: int
    draft: str


class SurpriseResult(TypedDict):
    type: Literal["surprise"]
    idea: str


class SourceResult(TypedDict):
    type: Literal["source"]
    title: str
    source: str
    """Only the engine reads this."""


class JobResult(TypedDict):
    """Where a job stands. Only `job` gives anything of the story away."""

    type: Literal["job"]
    job: str
    title: str
    """Blank until it is written."""
    doing: str
    done: int
    total: int
    """In calls."""
    written: bool
    to_read: int
    to_write: int
    """An estimate of the tokens that are still to be spent."""
    usage: Usage


class NewDraft(TypedDict):
    """What to store as a new draft."""

    title: str
    accent: str
    document: str


class TemplateResult(TypedDict):
    type: Literal["template"]
    draft: NewDraft


class StandInView(TypedDict):
    what: str
    why: str
    text: str
    """What the world has instead, which may be a spoiler."""


class WorldReport(TypedDict):
    """What may be told to somebody who means to play it."""

    title: str
    summary: str
    language: str
    places: int
    people: int
    proofs: list[int]
    """The turns that it took to reach each ending."""
    warnings: int
    stand_ins: list[StandInView]
    usage: Usage


class FinishedWorldResult(TypedDict):
    type: Literal["finished_world"]
    draft: NewDraft
    report: WorldReport


IdeasCall: TypeAlias = (
    SurpriseCall
    | ReadSourceCall
    | ImproviseCall
    | PlanWorldCall
    | WriteWorldCall
    | FinishWorldCall
    | TemplateCall
)
IdeasResult: TypeAlias = SurpriseResult | SourceResult | JobResult | TemplateResult | FinishedWorldResult
