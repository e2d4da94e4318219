"""How engine code asks for IO without doing any.

A `Task[T]` is a generator. It yields a *need*, its driver (the page, the terminal or a test)
meets the need and sends back an *answer*, and in the end it returns a `T`. Tasks compose with
`yield from`.

    need     answers
    Fetch    Opened, Unreachable, Stalled or Stopped
    Read     Chunk, Ended, Unreachable, Stalled or Stopped
    Close    None
    Sleep    None or Stopped
    Show     None or Stopped

At most one reply is open at a time. It opens with `Opened`, and the task always yields `Close`
for it, however it ended. After any other answer to `Fetch` the driver has nothing left open.
"""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, TypeVar

T = TypeVar("T")
Inner = TypeVar("Inner")
Outer = TypeVar("Outer")


@dataclass(frozen=True)
class Need:
    """Something that only the driver can do. Other modules add their own by subclassing."""


Task: TypeAlias = Generator[Need, Any, T]


@dataclass(frozen=True)
class KeyHeader:
    """Where the driver puts the player's key, which never enters the engine.

    The driver sends `name: prefix + key` only if it holds a key entered for the request's origin.
    """

    name: str = "Authorization"
    prefix: str = "Bearer "


@dataclass(frozen=True)
class Fetch(Need):
    """Send an HTTP request, without cookies and without following redirects."""

    method: Literal["GET", "POST"]
    url: str
    headers: Mapping[str, str] = field(default_factory=dict)
    body: str | None = None
    key: KeyHeader | None = None
    stall_seconds: int = 60
    """How long the driver waits for the headers, and then for each `Read`, before `Stalled`."""
    opaque: bool = False
    """Only ask whether anything answers: a page uses `mode: "no-cors"` and reports status 0."""
    type: Literal["fetch"] = "fetch"


@dataclass(frozen=True)
class Read(Need):
    """Wait for the next bytes of the open reply."""

    type: Literal["read"] = "read"


@dataclass(frozen=True)
class Close(Need):
    """Let go of the open reply, aborting it if it is still arriving."""

    type: Literal["close"] = "close"


@dataclass(frozen=True)
class Sleep(Need):
    """Wait before trying again. `reason` is a sentence to show the player meanwhile."""

    milliseconds: int
    reason: str = ""
    type: Literal["sleep"] = "sleep"


@dataclass(frozen=True)
class Show(Need):
    """Display the whole passage so far, as Markdown, in place of what was last shown."""

    text: str


@dataclass(frozen=True)
class Opened:
    """The reply's status and whichever headers the driver may read, named in lower case."""

    status: int
    headers: Mapping[str, str] = field(default_factory=dict)
    type: Literal["opened"] = "opened"


@dataclass(frozen=True)
class Chunk:
    """Some bytes of the reply, split anywhere, even inside a character."""

    data: bytes


@dataclass(frozen=True)
class ReplyEnded:
    """The reply has no more bytes."""


@dataclass(frozen=True)
class Unreachable:
    """The request was blocked or the connection failed. `detail` is the platform's own message."""

    detail: str = ""
    type: Literal["unreachable"] = "unreachable"


@dataclass(frozen=True)
class Stalled:
    """Nothing arrived within the request's `stall_seconds`."""


@dataclass(frozen=True)
class Stopped:
    """The player pressed Stop."""


class StoppedError(Exception):
    """Raised out of a task that was answered with `Stopped`, once its reply is closed."""

    def __init__(self, passage: str = "") -> None:
        super().__init__("Stopped.")
        self.passage = passage
        """The story text that had arrived, if the task was narrating."""


def done(value: T) -> Task[T]:
    """Make a task that needs nothing, for code that fills a role without IO."""
    yield from ()
    return value


def relayed(
    work: Generator[Inner, Any, T], meet: Callable[[Inner], Generator[Outer, Any, object]]
) -> Generator[Outer, Any, T]:
    """Like `yield from work`, but `meet` is given each need, and may answer it or yield others."""
    answer: object = None
    while True:
        try:
            need = work.send(answer)
        except StopIteration as finished:
            result: T = finished.value
            return result
        answer = yield from meet(need)


def run(work: Generator[Inner, Any, T], meet: Callable[[Inner], object] = lambda _: None) -> T:
    """Take a generator to its end, answering each thing that it yields with what `meet` returns."""
    answer: object = None
    while True:
        try:
            need = work.send(answer)
        except StopIteration as finished:
            result: T = finished.value
            return result
        answer = meet(need)
