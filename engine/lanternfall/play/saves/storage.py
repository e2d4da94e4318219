"""The needs by which tasks reach storage. `protocol.needs` says what a driver must do for each.

A load is answered with a list of values (None where there is none), and a write with None.
Either may be answered with `StorageFailed`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from lanternfall.play.screen import JourneyCard, Screen
from lanternfall.tasks import Need, Task
from lanternfall.world.errors import LanternfallError


@dataclass(frozen=True)
class Load(Need):
    journey: str
    keys: Sequence[str]


@dataclass(frozen=True)
class Save(Need):
    journey: str
    follows: int
    serial: int
    put: Mapping[str, str]
    remove: Sequence[str]
    card: JourneyCard
    screen: Screen


@dataclass(frozen=True)
class LoadContent(Need):
    kind: Literal["revision", "asset"]
    ids: Sequence[str]


@dataclass(frozen=True)
class SaveContent(Need):
    revisions: Mapping[str, str]
    assets: Mapping[str, str]


@dataclass(frozen=True)
class Pin(Need):
    revision: str
    assets: Sequence[str]


@dataclass(frozen=True)
class StorageFailed:
    """Storage did nothing."""

    cause: Literal["full", "conflict", "other"]
    detail: str = ""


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
