"""Folding turns that are about to leave the prompt into the summary, and noting what should last.

This call is told only what the player has read or written, so they may read all that it writes.
"""

from collections.abc import Sequence
from typing import Any

from lanternfall.providers.calls import estimate_tokens
from lanternfall.providers.structured import Unreadable
from lanternfall.storytellers.memory.notebook import Notebook
from lanternfall.storytellers.model.budget import clip, history_tokens, opening, summary_words
from lanternfall.storytellers.model.chips import joined, quoted
from lanternfall.storytellers.model.fields import ReplyObject, closed, list_of, shape_of
from lanternfall.storytellers.model.referee import Referee, StorySoFar
from lanternfall.storytellers.model.templates import render
from lanternfall.storytellers.roles import PastTurn
from lanternfall.tasks import Task
from lanternfall.world import limits

_MOST_UNSUMMARISED = 120
"""However large the context. It must stay under the turns that a moment is given."""
_MOST_CALLS = 3
"""To catch up with a long stretch that no model told."""
_NEW_MEMORIES = 5
_MEMORY_CHARACTERS = 180
_LONGEST_BOUND = 1800
_LEAST_TOKENS_A_TURN = 45
_LEAST_ABRIDGED = 12


def due(turns: Sequence[PastTurn], room: int) -> int | None:
    """Give the number of the last turn to summarise, once the turns no longer fit in `room`.

    About a quarter of what fits is left, so that summaries, and the cache misses that follow, are rare.
    """
    if len(turns) < 2 or (len(turns) <= _MOST_UNSUMMARISED and history_tokens(turns) <= room):
        return None
    kept = 1
    while (
        kept < min(len(turns) - 1, _MOST_UNSUMMARISED // 3)
        and history_tokens(turns[-kept - 1 :]) <= room // 4
    ):
        kept += 1
    return turns[-kept - 1].number


def summarise(referee: Referee, notebook: Notebook, turns: Sequence[PastTurn], language: str) -> Task[None]:
    """Write the turns into the notebook. What each call has done stays, even if a later one fails."""
    context = referee.client.context_tokens(referee=True)
    words = summary_words(min(context, referee.client.context_tokens()))
    # A bound stops a small model from rambling to its limit, but a long one makes a vast grammar.
    bound = {"maxLength": 8 * words} if 8 * words <= _LONGEST_BOUND else {}
    memory = {"type": "string", "maxLength": _MEMORY_CHARACTERS}
    schema = closed({"summary": {"type": "string", **bound}, "memories": list_of(memory, _NEW_MEMORIES)})
    for batch in _batches(turns, context * 3 // 5 - 2 * words):
        chips = {
            "Shape": shape_of(schema),
            "Length": str(words),
            "Language": language or "the story's language",
            "Summary": quoted(notebook.summary.text) if notebook.summary else "",
            "Turns": "\n".join(line for _, line in batch),
        }
        whole = [turn for turn in turns if notebook.summarised < turn.number <= batch[-1][0]]
        milestones = {"Milestones": quoted(joined(turn.milestones for turn in whole))}
        story = StorySoFar(whole, {"Turns": render(referee.templates["shared.turns"], milestones)})
        summary, memories = yield from referee.ask(
            "summarise", chips, schema, _read, 3 * words + 350, story=story
        )
        notebook.write(batch[-1][0], clip(summary, 3 * words)[: limits.SUMMARY], memories)


def abridged(turns: Sequence[PastTurn], tokens: int) -> str:
    """Stand in for a summary, with no model: each turn's milestones and first sentences, a line each."""
    turns = (
        _highlights(turns, max(1, tokens // _LEAST_ABRIDGED))
        if len(turns) * _LEAST_ABRIDGED > tokens
        else turns
    )
    lines = []
    for done, turn in enumerate(turns):
        told = quoted(" ".join(f"{turn.milestones} {turn.text}".split()))
        lines.append(opening(told, tokens // (len(turns) - done) - 1))
        tokens -= estimate_tokens(lines[-1]) + 1
    return "\n".join(filter(None, lines))


def _batches(turns: Sequence[PastTurn], tokens: int) -> list[list[tuple[int, str]]]:
    """Share the turns between calls, a line each, thinned and shortened if they are too many."""
    tokens = max(tokens, 2 * _LEAST_TOKENS_A_TURN)  # A server may claim a context that leaves no room at all.
    room = tokens * _MOST_CALLS * 9 // 10
    if history_tokens(turns) > room:
        turns = _highlights(turns, room // _LEAST_TOKENS_A_TURN)
    lines = [_line(turn) for turn in turns]
    share = tokens
    while share and sum(min(estimate_tokens(line), share) + 1 for line in lines) > room:
        share = share * 9 // 10
    batches: list[list[tuple[int, str]]] = [[]]
    left = tokens
    for turn, line in zip(turns, (clip(line, share) for line in lines), strict=True):
        if estimate_tokens(line) > left and batches[-1] and len(batches) < _MOST_CALLS:
            batches.append([])
            left = tokens
        batches[-1].append((turn.number, line))
        left -= estimate_tokens(line) + 1
    return batches


def _highlights(turns: Sequence[PastTurn], count: int) -> list[PastTurn]:
    """Choose evenly among the turns that were not a repeat, milestones first, and always the last."""
    novel: dict[str, PastTurn] = {}
    for turn in turns[:-1]:
        novel.setdefault(turn.text, turn)
    chosen = [turns[-1]]
    for milestone in (True, False):
        group = [turn for turn in novel.values() if bool(turn.milestones) == milestone]
        wanted = min(len(group), count - len(chosen))
        chosen += [group[at * len(group) // wanted] for at in range(wanted)]
    return sorted(chosen, key=lambda turn: turn.number)


def _line(turn: PastTurn) -> str:
    action = f"> {clip(turn.input, 60)} |" if turn.input else ""
    milestones = f"[{turn.milestones}]" if turn.milestones else ""
    return quoted(" ".join(f"{action} {milestones} {turn.text}".split()))


def _read(reply: dict[str, Any]) -> tuple[str, list[str]]:
    summary = reply.get("summary")
    if not isinstance(summary, str) or not (
        text := summary.encode(errors="ignore").decode().replace("\0", "").strip()
    ):
        raise Unreadable('it had no "summary"')
    rows = [row for row in ReplyObject(reply).rows("memories") if isinstance(row, str)]
    memories = [ReplyObject({"text": row}).text("text")[: limits.MEMORY] for row in rows]
    return text, [memory for memory in memories if memory][:_NEW_MEMORIES]
