"""Calls about what a model is told: memories, prompts and the inspector. And their results."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from lanternfall.providers.calls import Purpose, Usage


class AddMemoryCall(TypedDict):
    """Add a memory of the player's own, which holds in every branch."""

    type: Literal["add_memory"]
    journey: str
    text: str


class ChangeMemoryCall(TypedDict):
    """Reword a memory or the summary, or pin a memory (`change_memory`), or delete one."""

    type: Literal["change_memory", "delete_memory"]
    journey: str
    id: str
    text: NotRequired[str]
    pinned: NotRequired[bool]


class StrikeCall(TypedDict):
    """Take back a change that the last turn recorded, named by its chip's `claim`, as a new version."""

    type: Literal["strike"]
    journey: str
    turn: int
    claim: int


class CheckPromptCall(TypedDict):
    """Ask what is wrong with a wording. Gives `prompt_problems`."""

    type: Literal["check_prompt"]
    name: str
    text: str
    context_tokens: NotRequired[int]


MemoryCall: TypeAlias = AddMemoryCall | ChangeMemoryCall | StrikeCall | CheckPromptCall


class MemoryView(TypedDict):
    """A memory, or the summary. Its text is plain."""

    id: str
    text: str
    turn: int
    """The last turn that it was drawn from, or the one at which the player added it."""
    pinned: bool
    own: bool


class MemoriesResult(TypedDict):
    """What a model is told of the branch's past."""

    type: Literal["memories"]
    summary: MemoryView | None
    memories: list[MemoryView]
    warnings: list[str]
    longest_memory: int
    longest_summary: int


class PromptChip(TypedDict):
    """A name that stands in double braces, and what takes its place."""

    name: str
    help: str


class PromptView(TypedDict):
    """A prompt that can be reworded, under its name in the settings' `prompts`."""

    name: str
    label: str
    help: str
    original: str
    chips: list[PromptChip]


class PromptsResult(TypedDict):
    """The prompts, in the order to show them."""

    type: Literal["prompts"]
    prompts: list[PromptView]


class PromptProblemsResult(TypedDict):
    """What keeps a wording from being used, if anything."""

    type: Literal["prompt_problems"]
    problems: list[str]


class SentMessage(TypedDict):
    """One message of a request."""

    role: str
    text: str


class ExchangeView(TypedDict):
    """A request and its reply. It holds spoilers, but no header, and so never the key."""

    number: int
    purpose: Purpose
    model: str
    messages: list[SentMessage]
    body: str
    """Exactly what was sent."""
    reply: str
    reasoning: str
    usage: Usage
    error: str | None


class ExchangesResult(TypedDict):
    """The latest requests since the engine started, latest first."""

    type: Literal["exchanges"]
    exchanges: list[ExchangeView]
    usage: Usage
    """Of every request, not only these."""


MemoryResult: TypeAlias = MemoriesResult | PromptsResult | PromptProblemsResult | ExchangesResult
