"""The needs by which tasks reach storage.

A load is answered with a list of values (None where there is none), and a write with None.
Either may be answered with `StorageFailed`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from lanternfall.play.screen import Screen
from lanternfall.tasks import Need, Task
from lanternfall.world.errors import LanternfallError


@dataclass(frozen=True)
class Load(Need):
    """Read some records of one journey."""

    journey: str
    keys: Sequence[str]
    type: Literal["load"] = "load"


@dataclass(frozen=True)
class Save(Need):
    """Change one journey in one strict transaction: all of this, or none of it.

    Keep `serial` with the screen's card. If the stored serial (0 for no such journey) is not `follows`,
    somebody else has written since: change nothing and answer `failed` with cause `conflict`.
    Whatever fails to save is part of the next save too, so after any `ok` everything is stored.
    """

    journey: str
    follows: int
    serial: int
    put: Mapping[str, str]
    """Opaque strings by key. Never parse them: JavaScript would round their numbers."""
    remove: Sequence[str]
    screen: Screen
    """Replaces the journey's stored screen, from which it is drawn before Python has started."""
    type: Literal["save"] = "save"


@dataclass(frozen=True)
class LoadContent(Need):
    """Read revision documents, or assets as data URLs, from storage or else the site's files."""

    kind: Literal["revision", "asset"]
    ids: Sequence[str]
    type: Literal["load_content"] = "load_content"


@dataclass(frozen=True)
class SaveContent(Need):
    """Store revision documents and assets (data URLs) under their hashes, in one transaction."""

    revisions: Mapping[str, str]
    assets: Mapping[str, str]
    type: Literal["save_content"] = "save_content"


@dataclass(frozen=True)
class Pin(Need):
    """Copy into storage whichever of these are only among the site's files.

    A journey must outlive the site's next upload. Answer once the revision is stored; the assets
    may follow in the background.
    """

    revision: str
    assets: Sequence[str]
    type: Literal["pin"] = "pin"


@dataclass(frozen=True)
class StorageFailed:
    """Storage did nothing."""

    cause: Literal["full", "conflict", "other"]
    detail: str = ""
    type: Literal["failed"] = "failed"


class StorageError(LanternfallError):
    """Storage failed where the call could not go on without it."""

    def __init__(self, failure: StorageFailed) -> None:
        messages = {
            "full": "Storage is full. Export and delete a journey or a world, then try again.",
            "conflict": "This journey has been changed somewhere else. Open it again to carry on.",
            "other": f"Storage could not be used. {failure.detail}".strip(),
        }
        super().__init__(messages[failure.cause])


def load(need: Load | LoadContent) -> Task[list[str | None]]:
    answer = yield need
    if isinstance(answer, StorageFailed):
        raise StorageError(answer)
    return list(answer)


def store(need: SaveContent | Pin) -> Task[None]:
    if isinstance(answer := (yield need), StorageFailed):
        raise StorageError(answer)
