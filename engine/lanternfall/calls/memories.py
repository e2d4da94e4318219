"""Calls that read and amend what a journey remembers."""

from collections.abc import Callable

from lanternfall.calls.engine import Engine
from lanternfall.journey.turns import Note
from lanternfall.play.playthrough import Playthrough
from lanternfall.protocol.calls import PlainJourneyCall
from lanternfall.protocol.memory import AddMemoryCall, ChangeMemoryCall, MemoriesResult, MemoryView
from lanternfall.providers.calls import estimate_tokens
from lanternfall.storytellers.memory.notebook import MemoryEntry, Notebook
from lanternfall.storytellers.model.budget import pinned_tokens
from lanternfall.tasks import Task
from lanternfall.world import limits


def on_memories(engine: Engine, call: PlainJourneyCall) -> Task[MemoriesResult]:
    notebook = yield from _notebook((yield from engine.journey(call["journey"])))
    memories = notebook.memories
    warnings = []
    if notebook.setback:
        warnings.append(
            f"The last summary could not be written, and will be tried again. {notebook.setback.text}"
        )
    pinned = sum(estimate_tokens(each.text) + 1 for each in memories if each.pinned)
    if (client := engine.spending.client) and pinned > pinned_tokens(client.context_tokens()):
        warnings.append(
            "The pinned memories are too long for this context size, so they are cut short. Unpin some."
        )
    return {
        "type": "memories",
        "summary": _view(notebook.summary) if notebook.summary else None,
        "memories": [_view(each) for each in memories],
        "warnings": warnings,
        "longest_memory": limits.MEMORY,
        "longest_summary": limits.SUMMARY,
    }


def on_add_memory(engine: Engine, call: AddMemoryCall) -> Task[None]:
    return _amend(engine, call["journey"], lambda notebook, turn: notebook.added(turn, call["text"]))


def on_change_memory(engine: Engine, call: ChangeMemoryCall) -> Task[None]:
    id_, text, pinned = call["id"], call.get("text"), call.get("pinned")
    return _amend(engine, call["journey"], lambda notebook, _: notebook.changed(id_, text, pinned=pinned))


def on_delete_memory(engine: Engine, call: ChangeMemoryCall) -> Task[None]:
    return _amend(engine, call["journey"], lambda notebook, _: notebook.without(call["id"]))


def _amend(engine: Engine, journey: str, notes: Callable[[Notebook, int], list[Note]]) -> Task[None]:
    def work(play: Playthrough) -> Task[None]:
        play.change(notes=notes((yield from _notebook(play)), (yield from play.last()).number))
        yield from play.publish()

    return engine.change(journey, work)


def _notebook(play: Playthrough) -> Task[Notebook]:
    position = yield from play.tree.position(play.tree.head.turn)
    return Notebook(position.memory, play.tree.head.notes)


def _view(entry: MemoryEntry) -> MemoryView:
    return {"id": entry.id, "text": entry.text, "turn": entry.turn, "pinned": entry.pinned, "own": entry.own}
