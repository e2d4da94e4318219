"""Between the needs and answers of tasks and their form in messages."""

from dataclasses import asdict
from typing import Any, cast

from lanternfall import tasks
from lanternfall.play.saves import storage
from lanternfall.protocol.needs import Answer, WireNeed

_NEEDS: dict[type[tasks.Need], str] = {
    storage.Load: "load",
    storage.Save: "save",
    storage.LoadContent: "load_content",
    storage.SaveContent: "save_content",
    storage.Pin: "pin",
    tasks.Fetch: "fetch",
    tasks.Read: "read",
    tasks.Close: "close",
    tasks.Sleep: "sleep",
}


def wire_need(need: tasks.Need) -> WireNeed:
    """A need's fields have the same names in its message."""
    fields: dict[str, Any] = asdict(need) if isinstance(need, tasks.Fetch) else vars(need)
    return cast(WireNeed, {"type": _NEEDS[type(need)], **fields})


def task_answer(answer: Answer, data: bytes) -> object:
    if answer["type"] == "loaded":
        return answer["values"]
    if answer["type"] == "failed":
        return storage.StorageFailed(answer["cause"], answer["detail"])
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
