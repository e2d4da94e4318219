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

A need is sent as the dataclass that the task yields: see `play.saves.storage` and `tasks`.
"""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from lanternfall import tasks
from lanternfall.play.saves.storage import Load, LoadContent, Pin, Save, SaveContent, StorageFailed
from lanternfall.tasks import Close, Fetch, Read, Sleep

WireNeed: TypeAlias = Load | Save | LoadContent | SaveContent | Pin | Fetch | Read | Close | Sleep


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


def task_answer(answer: Answer, data: bytes) -> object:
    if answer["type"] == "loaded":
        return answer["values"]
    if answer["type"] == "failed":
        return StorageFailed(answer["cause"], answer["detail"])
    if answer["type"] == "opened":
        return tasks.Opened(answer["status"], answer["headers"])
    if answer["type"] == "unreachable":
        return tasks.Unreachable(answer["detail"])
    plain = {
        "ok": None,
        "chunk": tasks.Chunk(data),
        "ended": tasks.ReplyEnded(),
        "stalled": tasks.Stalled(),
        "stopped": tasks.Stopped(),
    }
    return plain[answer["type"]]
