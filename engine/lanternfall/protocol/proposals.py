"""A change to a draft that is asked for in words. The shell holds the proposal, and the engine nothing."""

from typing import Any, Literal, TypeAlias

from typing_extensions import TypedDict

from lanternfall.protocol.editing import DraftCall, Path
from lanternfall.providers.calls import Usage


class ProposeCall(DraftCall):
    """Ask the storyteller's model, and change nothing. Gives `proposed`."""

    type: Literal["propose"]
    request: str
    about: Path
    """What the author has open."""


class ProposalCall(DraftCall):
    """`weigh_proposal` gives `weighed`. `accept_proposal` makes the edits as one undo step: `edited`."""

    type: Literal["weigh_proposal", "accept_proposal"]
    proposal: str
    declined: list[int]
    """The positions of the edits that the author does not want, or not yet."""
    accepted: list[int]
    """Those of the edits that have been accepted before."""


class ProposedResult(TypedDict):
    type: Literal["proposed"]
    proposal: str
    """Only the engine reads this."""
    note: str
    """What the model says to the author."""
    left_out: list[str]
    usage: Usage


class ProposedEdit(TypedDict):
    """One edit, with names in place of ids."""

    do: Literal["add", "set", "remove"]
    model: str
    field: str
    """The model's field that is set, or the list that gains or loses a row."""
    owners: list[str]
    """The names of the rows on the way, the added or removed one included."""
    before: Any
    after: Any
    also: list[str]
    """What else a removal changes."""
    needs: list[int]
    """The edits without which it cannot be made."""
    made: bool
    """Whether it was accepted before, and has not been undone."""
    obstacle: str
    """Why it no longer fits the draft, if so."""


class ProposedProblem(TypedDict):
    where: str
    cause: str
    severity: Literal["error", "warning"]


class WeighedResult(TypedDict):
    """A proposal beside the draft as it stands now."""

    type: Literal["weighed"]
    edits: list[ProposedEdit]
    problems: list[ProposedProblem]
    """Those that the draft would gain from the edits that are not declined."""
    checked: bool
    """False if errors that the draft has already may hide others."""


ProposingCall: TypeAlias = ProposeCall | ProposalCall
ProposingResult: TypeAlias = ProposedResult | WeighedResult
