"""What the narrator is reminded of: memories and old turns that bear on this one, within a budget."""

from collections import Counter
from collections.abc import Iterable, Sequence

from lanternfall.providers.calls import estimate_tokens
from lanternfall.storytellers.memory.notebook import MemoryEntry
from lanternfall.storytellers.model.budget import clip
from lanternfall.storytellers.model.chips import bullets, quoted
from lanternfall.storytellers.roles import RecalledTurn, TurnContext
from lanternfall.storytellers.words import plain, stems


def reminders(context: TurnContext, seen_from: int, tokens: int) -> dict[str, str]:
    """Fill the chips Memories and Recalled. Turns from `seen_from` on are in the prompt whole."""
    entries = _fitting(((each.turn, each.text) for each in _relevant(context)), tokens * 3 // 5)
    memories = bullets(quoted(text) for _, text in entries)
    older = [each for each in context.recalled if each.number < seen_from]
    excerpts = _fitting(
        ((each.number, each.text) for each in _ranked(older)), tokens - estimate_tokens(memories)
    )
    return {"Memories": memories, "Recalled": bullets(f"Turn {n}: {quoted(text)}" for n, text in excerpts)}


def _relevant(context: TurnContext) -> list[MemoryEntry]:
    """List the unpinned memories that name a subject or echo the player, the most telling first."""
    asked = stems(plain(context.input))
    scored = []
    for entry in context.notebook.memories:
        words = plain(entry.text)
        weight = max((subject.weight for subject in context.subjects if subject.is_in(words)), default=0)
        shared = len(asked & stems(words))
        if not entry.pinned and (weight or shared >= (1 if entry.own else 2)):
            scored.append((weight + 2 * shared + 4 * entry.own, entry))
    return [entry for _, entry in sorted(scored, key=lambda each: -each[0])]


def _ranked(recalled: Sequence[RecalledTurn]) -> list[RecalledTurn]:
    """Give subjects turns by their weight: each one's best match, else its first, its latest, its second…"""
    latest = {each.subject: each.number for each in recalled}
    first = {each.subject: each.number for each in reversed(recalled)}
    had: Counter[str] = Counter()
    places = []
    for each in sorted(
        recalled,
        key=lambda e: (-e.shared, e.number != first[e.subject], e.number != latest[e.subject], e.number),
    ):
        had[each.subject] += 1
        places.append((had[each.subject] * 120 // (each.weight + each.shared), each))
    return [each for _, each in sorted(places, key=lambda each: each[0])]


def _fitting(lines: Iterable[tuple[int, str]], tokens: int) -> list[tuple[int, str]]:
    """Keep the first lines that fit and say something new, and put them in the story's order."""
    kept: list[tuple[int, str]] = []
    for number, line in lines:
        text = line if kept else clip(line, tokens - 5)
        cost = estimate_tokens(text) + 5
        if text and cost <= tokens and not any(text in other or other in text for _, other in kept):
            kept.append((number, text))
            tokens -= cost
    return sorted(kept)
