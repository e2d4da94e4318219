"""One call to a model in terms that no server owns: what is asked, and what came back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

Purpose: TypeAlias = Literal[
    "interpret", "search", "gate", "narrate", "record", "summarise", "edit", "draft", "test"
]
Finish: TypeAlias = Literal["stop", "length", "refused", "malformed", "error"]
Schema: TypeAlias = Mapping[str, Any]

MESSAGE_TOKENS = 5
"""What a chat template adds to each message."""


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant"]
    text: str
    lasting: bool = False
    """The prompt up to here will be sent again unchanged, so it is worth a cache mark."""


@dataclass(frozen=True)
class Call:
    """Messages alternate strictly and start and end with the user's, as some templates demand."""

    purpose: Purpose
    system: str
    messages: tuple[Message, ...]
    reply_tokens: int
    schema: Schema | None = None
    """A flat, closed JSON schema. The prompt must describe it too, for not every server shows it."""

    @property
    def prompt_tokens(self) -> int:
        return estimate_tokens(self.system) + sum(
            estimate_tokens(m.text) + MESSAGE_TOKENS for m in self.messages
        )


@dataclass(frozen=True)
class Reply:
    text: str
    """Without any reasoning."""
    cut_short: bool
    """The server says that the reply reached its limit. Some servers say so too often."""


class Usage(BaseModel):
    """Tokens spent. `cached_tokens` are the part of `input_tokens` that the server had kept."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    estimated: bool = False
    """A server gave no count, so some of these figures are our own."""
    cost: int | None = None
    """In millionths of a US dollar, if a server has said."""
    unpriced: int = 0
    """Calls that ended before their server had said what they cost."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            calls=self.calls + other.calls,
            input_tokens=self.input_tokens + other.input_tokens,
            cached_tokens=self.cached_tokens + other.cached_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            estimated=self.estimated or other.estimated,
            cost=self.cost if other.cost is None else (self.cost or 0) + other.cost,
            unpriced=self.unpriced + other.unpriced,
        )

    def __sub__(self, earlier: "Usage") -> "Usage":
        """What has been spent since an earlier reading of the same count."""
        counts = ("calls", "input_tokens", "cached_tokens", "output_tokens", "unpriced")
        since = {name: getattr(self, name) - getattr(earlier, name) for name in counts}
        cost = None if self.cost is None else self.cost - (earlier.cost or 0)
        return Usage(**since, estimated=self.estimated, cost=cost)


class Exchange(BaseModel):
    """One request as it was sent, and its reply. It holds spoilers, but never the key."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    purpose: Purpose
    model: str
    request: str
    """The JSON body."""
    reply: str
    reasoning: str
    usage: Usage
    error: str | None


def estimate_tokens(text: str) -> int:
    """Guess high, with no tokeniser: 3.5 characters a token in English, one or less in Chinese."""
    extra_bytes = len(text.encode(errors="replace")) - len(text)
    return (len(text) * 10 + extra_bytes * 14 + 34) // 35
