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

from typing import Any, Literal, TypeAlias

from typing_extensions import TypedDict

from lanternfall import tasks
from lanternfall.play.saves.storage import Load, LoadContent, Pin, Save, SaveContent, StorageFailed
from lanternfall.tasks import Close, Fetch, Opened, Read, Sleep, Unreachable

WireNeed: TypeAlias = Load | Save | LoadContent | SaveContent | Pin | Fetch | Read | Close | Sleep


class PlainAnswer(TypedDict):
    """An answer with nothing to add. The bytes of a `chunk` travel beside the message."""

    type: Literal["ok", "chunk", "ended", "stalled", "stopped"]


class LoadedAnswer(TypedDict):
    """The values asked for, in order, with null for any that is missing."""

    type: Literal["loaded"]
    values: list[str | None]


Answer: TypeAlias = PlainAnswer | LoadedAnswer | StorageFailed | Opened | Unreachable


def task_answer(answer: dict[str, Any], data: bytes) -> object:
    if answer["type"] == "loaded":
        return answer["values"]
    detailed = {"failed": StorageFailed, "opened": Opened, "unreachable": Unreachable}
    if answer["type"] in detailed:
        return detailed[answer["type"]](**answer)
    plain = {
        "ok": None,
        "chunk": tasks.Chunk(data),
        "ended": tasks.ReplyEnded(),
        "stalled": tasks.Stalled(),
        "stopped": tasks.Stopped(),
    }
    return plain[answer["type"]]
