"""The one function that the worker calls. `protocol` describes its messages, and `calls` does the work."""

import json
import re
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Literal, cast, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from lanternfall.calls import HANDLERS
from lanternfall.calls.engine import BusyError, Engine, File
from lanternfall.play.playthrough import Draw, Require, Share, Working
from lanternfall.protocol import Request, Step
from lanternfall.protocol.abridging import Abridger
from lanternfall.protocol.needs import WireNeed, task_answer
from lanternfall.protocol.results import DoneResult, Failure, FileResult, Update
from lanternfall.tasks import Show, StoppedError, Task, done
from lanternfall.views.text.markdown import render
from lanternfall.world.errors import LanternfallError
from lanternfall.world.problems import WorldError

_SURROGATE = re.compile("[\ud800-\udfff]")
_DRAFT_GROWTH = 200
"""A draft is drawn again once it has grown by one part in this many, so a long one is not quadratic."""


_adapter = cache(TypeAdapter[Any])


class ProtocolError(Exception):
    """The shell has broken the protocol."""


@dataclass
class _Running:
    number: int
    task: Task[Any]
    drafted: int = 0
    """The length of the text last drawn as a draft."""


@dataclass
class _Parked:
    """A task that waits for a module. The worker installs it and sends the same message again."""

    message: str
    running: _Running
    step: Step


class Bridge:
    def __init__(self) -> None:
        self.engine = Engine()
        self._running: dict[int, _Running] = {}
        self._parked: _Parked | None = None
        self._abridger = Abridger()

    def handle(self, message: str, data: bytes = b"") -> tuple[str, bytes]:
        """Take a `Request` and give a `Step`, each as JSON with its bytes beside it."""
        request = _read(message)
        step: Step = {"updates": [], "need": None, "result": None, "error": None}
        parked, self._parked = self._parked, None
        if parked and parked.message != message:
            parked.running.task.close()  # The install failed, and its journey must not stay busy.
            parked = None
        contents = b""
        try:
            if parked:
                step = parked.step
                self._advance(message, parked.running, None, step)
            elif request["type"] == "resume":
                answer = task_answer(cast(dict[str, Any], request["answer"]), data)
                self._advance(message, self._waiting(request["task"]), answer, step)
            elif request["task"] in self._running:
                raise ProtocolError(f"Task {request['task']} is running already.")
            else:
                task = self._start(dict(request["call"]), data)
                self._advance(message, _Running(request["task"], task), None, step)
        except StopIteration as finished:
            if isinstance(file := finished.value, File):
                result: FileResult = {"type": "file", "name": file.name, "media_type": file.media_type}
                step["result"] = {**result, "left_out": dict(file.left_out)} if file.left_out else result
                contents = file.data
            else:
                step["result"] = finished.value or DoneResult(type="done")
        except Exception as error:
            # The worker installs what is missing, and sends the message again.
            if isinstance(error, ModuleNotFoundError) and (self._parked or request["type"] == "start"):
                raise
            step["error"] = _failure(error)
        return self._abridger.encode(step), contents

    def _start(self, call: dict[str, Any], data: bytes) -> Task[Any]:
        handler, parameters = _handler(call["type"])
        try:
            valid = _adapter(parameters.get("call", Any)).validate_python(call)
        except ValidationError as error:
            cause = error.errors()[0]
            field = next((part for part in reversed(cause["loc"]) if isinstance(part, str)), "request")
            raise LanternfallError(f"Check the {field.replace('_', ' ')}: {cause['msg']}.") from error
        given = {"engine": self.engine, "call": valid, "data": data}
        result = handler(**{name: value for name, value in given.items() if name in parameters})
        return result if isinstance(result, Generator) else done(result)

    def _waiting(self, number: int) -> _Running:
        if number not in self._running:
            raise ProtocolError(f"Task {number} is not waiting for an answer.")
        return self._running.pop(number)

    def _advance(self, message: str, running: _Running, answer: object, step: Step) -> None:
        """Run a task up to its next need that the shell must meet, gathering what there is to draw."""
        draft = None
        need = running.task.send(answer)
        while isinstance(need, Draw | Share | Show | Working | Require):
            if isinstance(need, Require):
                try:
                    import_module(need.module)
                except ModuleNotFoundError:
                    self._parked = _Parked(message, running, step)
                    raise
            elif isinstance(need, Show):
                draft = need.text
            elif isinstance(need, Draw):
                draft, running.drafted = None, 0
                step["updates"].append(need)
            else:
                step["updates"].append(need)
            need = running.task.send(None)
        if draft is not None:
            step["updates"] += _draft(running, draft)
        step["need"] = cast(WireNeed, need)
        self._running[running.number] = running


def _draft(running: _Running, text: str) -> list[Update]:
    if 0 <= len(text) - running.drafted < running.drafted // _DRAFT_GROWTH:
        return []
    running.drafted = len(text)
    return [{"type": "draft", "html": render(_SURROGATE.sub("\ufffd", text))}]


def _read(message: str) -> Request:
    try:
        return cast(Request, from_json(message))
    except ValueError:
        # JavaScript's strings may hold half a character, such as an emoji cut by a length limit.
        whole = _SURROGATE.sub("\ufffd", json.dumps(json.loads(message), ensure_ascii=False))
        return cast(Request, from_json(whole))


@cache
def _handler(name: str) -> tuple[Callable[..., Any], dict[str, Any]]:
    module = next((module for module, names in HANDLERS.items() if name in names), None)
    if module is None:
        raise ProtocolError(f"There is no call named {name!r}.")
    handler = getattr(import_module(f"lanternfall.calls.{module}"), f"on_{name}")
    return handler, get_type_hints(handler)


def prepare(name: str) -> None:
    """Do now what the first call of this name would: import its handler and build its validator."""
    _adapter(_handler(name)[1].get("call", Any))


def _failure(error: Exception) -> Failure:
    if isinstance(error, WorldError):
        problems = [str(problem) for problem in error.problems]
        if len(problems) > 1:
            return {"kind": "refused", "message": "This world cannot be opened.", "details": problems}
    if isinstance(error, LanternfallError | StoppedError):
        kind: Literal["busy", "refused"] = "busy" if isinstance(error, BusyError) else "refused"
        return {
            "kind": "stopped" if isinstance(error, StoppedError) else kind,
            "message": str(error),
            "details": [],
        }
    import traceback

    message = "Something went wrong inside Lanternfall. Your journeys are as they were last saved."
    return {
        "kind": "bug",
        "message": message,
        "details": "".join(traceback.format_exception(error)).splitlines(),
    }


handle = Bridge().handle
