"""What the engine asks the shell to do, and the answers that it takes.

    need          answers
    load          loaded, failed
    save          ok, failed
    load_content  loaded, failed
    save_content  ok, failed
    pin           ok, failed
    fetch         opened, unreachable, stalled, stopped
    read          chunk, ended, unreachable, stalled, stopped
    close         ok
    sleep         ok, stopped

`story.tasks` says more about the last four.
"""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from lanternfall.play.screen import JourneyCard, Screen


class LoadNeed(TypedDict):
    """Read some records of one journey."""

    type: Literal["load"]
    journey: str
    keys: list[str]


class SaveNeed(TypedDict):
    """Change one journey in one strict transaction: all of this, or none of it.

    Keep `serial` with the card. If the stored serial (0 for no such journey) is not `follows`,
    somebody else has written since: change nothing and answer `failed` with cause `conflict`.
    Whatever fails to save is part of the next save too, so after any `ok` everything is stored.
    """

    type: Literal["save"]
    journey: str
    follows: int
    serial: int
    put: dict[str, str]
    """Opaque strings by key. Never parse them: JavaScript would round their numbers."""
    remove: list[str]
    card: JourneyCard
    screen: Screen
    """Replaces the journey's stored screen, from which it is drawn before Python has started."""


class LoadContentNeed(TypedDict):
    """Read revision documents, or assets as data URLs, from storage or else the site's files."""

    type: Literal["load_content"]
    kind: Literal["revision", "asset"]
    ids: list[str]


class SaveContentNeed(TypedDict):
    """Store revision documents and assets (data URLs) under their hashes, in one transaction."""

    type: Literal["save_content"]
    revisions: dict[str, str]
    assets: dict[str, str]


class PinNeed(TypedDict):
    """Copy into storage whichever of these are only among the site's files.

    A journey must outlive the site's next upload. Answer once the revision is stored; the assets
    may follow in the background.
    """

    type: Literal["pin"]
    revision: str
    assets: list[str]


class KeyPlace(TypedDict):
    """Send the header `name: prefix + key` only if the key was entered for the URL's origin."""

    name: str
    prefix: str


class FetchNeed(TypedDict):
    """Send an HTTP request, without cookies and without following redirects."""

    type: Literal["fetch"]
    method: Literal["GET", "POST"]
    url: str
    headers: dict[str, str]
    body: str | None
    key: KeyPlace | None
    stall_seconds: int
    """How long to wait for the headers, and then for each `read`, before answering `stalled`."""
    opaque: bool
    """Use `mode: "no-cors"` and report status 0."""


class ReplyNeed(TypedDict):
    """Wait for the next bytes of the task's open reply, or let go of it."""

    type: Literal["read", "close"]


class SleepNeed(TypedDict):
    """Wait, showing `reason` meanwhile."""

    type: Literal["sleep"]
    milliseconds: int
    reason: str


WireNeed: TypeAlias = (
    LoadNeed | SaveNeed | LoadContentNeed | SaveContentNeed | PinNeed | FetchNeed | ReplyNeed | SleepNeed
)


class PlainAnswer(TypedDict):
    """An answer with nothing to add. The bytes of a `chunk` travel beside the message."""

    type: Literal["ok", "chunk", "ended", "stalled", "stopped"]


class LoadedAnswer(TypedDict):
    """The values asked for, in order, with null for any that is missing."""

    type: Literal["loaded"]
    values: list[str | None]


class FailedAnswer(TypedDict):
    """Storage did nothing."""

    type: Literal["failed"]
    cause: Literal["full", "conflict", "other"]
    detail: str


class OpenedAnswer(TypedDict):
    """A reply's status, and its readable headers with names in lower case."""

    type: Literal["opened"]
    status: int
    headers: dict[str, str]


class UnreachableAnswer(TypedDict):
    """The request was blocked or the connection failed."""

    type: Literal["unreachable"]
    detail: str


Answer: TypeAlias = PlainAnswer | LoadedAnswer | FailedAnswer | OpenedAnswer | UnreachableAnswer
