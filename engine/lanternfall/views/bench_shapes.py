"""What the Test Bench shows an author. The protocol names these, and may not import `authoring`."""

from typing import Literal

from typing_extensions import TypedDict


class StateLine(TypedDict):
    """One fact. A line with the same `key` in another turn is about the same thing."""

    key: str
    name: str
    value: str
    dormant: bool
    """It has not happened yet."""
    changed: bool
    """By the last turn."""


class StateSection(TypedDict):
    title: str
    lines: list[StateLine]


class PromptPiece(TypedDict):
    """Whole lines of a message, which all come from one part of the world or the engine."""

    part: str
    text: str


class PromptMessage(TypedDict):
    role: Literal["system", "user", "assistant"]
    pieces: list[PromptPiece]
    """Joined, they are the message."""


class PromptCost(TypedDict):
    part: str
    tokens: int


class PromptPreview(TypedDict):
    messages: list[PromptMessage]
    costs: list[PromptCost]
    """Dearest first. They add up to `tokens`."""
    tokens: int
    """The estimate by which the engine fits prompts."""
    reply_tokens: int


ClosedStatus = Literal["closed", "capped", "never_made", "opened", "by_action", "by_outcome", "no_plan"]


class ClosedRow(TypedDict):
    """How far the story may go with a thing, or a plan with a lock."""

    kind: Literal["item", "stat", "trait", "person", "lock"]
    name: str
    status: ClosedStatus
    label: str
    """The status, in words."""
    why: str
    path: list[str | int]
    """To its record or, if it has none, to a field that names it."""
    can_open: bool
    """Whether what is at the path has `open_to_story`."""


class ClosedSection(TypedDict):
    title: str
    about: str
    rows: list[ClosedRow]
