"""The messages between the shell and the engine. The shell's types are generated from these.

The shell starts a task with a `Start` request. Every request gets one `Step` back, in order: draw its
`updates` in order, then look at `need`, `result` and `error`, of which exactly one is not null.
A need is met and its answer sent in a `Resume` request; a result or an error ends the task.

    shell                                   engine
    start   {task: 7, call: act}       ->
                                       <-   updates: [screen], need: save
    resume  {task: 7, answer: saved}   ->
                                       <-   need: fetch
    resume  {task: 7, answer: opened}  ->
    ...                                <-   updates: [screen], result: done

Tasks may interleave, but a journey takes one changing call at a time and refuses another as `busy`.
To stop a task, answer its current or next `fetch`, `read` or `sleep` with `stopped`.

Bytes travel beside the JSON, never in it: the file of `import_journey` or `open_world`, the bytes
of a `chunk` answer, and the contents of a `file` result. Screens, drafts and the bodies of requests
travel as changes to the last that was sent: see `abridging`. The types here are of steps made whole again.
"""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from lanternfall.protocol.calls import Call
from lanternfall.protocol.needs import Answer, WireNeed
from lanternfall.protocol.results import Failure, Result, Update


class Start(TypedDict):
    """Begin a task. The shell picks `task`, a number that no running task has."""

    type: Literal["start"]
    task: int
    call: Call


class Resume(TypedDict):
    """Answer the need that a task last gave."""

    type: Literal["resume"]
    task: int
    answer: Answer


Request: TypeAlias = Start | Resume


class Step(TypedDict):
    """What a task did before it had to wait, or ended."""

    updates: list[Update]
    need: WireNeed | None
    result: Result | None
    error: Failure | None
