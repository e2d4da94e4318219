"""Telling an author which lore a model with a small context is given only in part."""

from collections.abc import Iterator, Sequence

from lanternfall.storytellers.model.lore import context_for, cost, lore_tokens
from lanternfall.world.codex import LoreEntry
from lanternfall.world.problems import Problem, quoted

_SMALL_CONTEXT = 4096
_MOST_NAMED = 8


def oversized_lore(book: Sequence[LoreEntry]) -> Iterator[Problem]:
    """Warn of the entries that are sent on every turn, and then of those that are sent beside them."""
    room = lore_tokens(_SMALL_CONTEXT)
    costs = {at: cost(entry) for at, entry in enumerate(book) if entry.text}
    standing = [at for at in costs if book[at].always and not book[at].secret]
    taken = sum(costs[at] for at in standing)
    if taken > room:
        yield _warning(book, standing, "The lore that is always sent", taken)
    left = room - taken if taken <= room else room
    if long := sorted(at for at in costs.keys() - standing if costs[at] > left):
        yield _warning(book, long, "Lore that may come up", taken + max(costs[at] for at in long))


def _warning(book: Sequence[LoreEntry], places: list[int], subject: str, tokens: int) -> Problem:
    names = ", ".join(quoted(book[at].name) for at in places[:_MOST_NAMED])
    more = f" and {len(places) - _MOST_NAMED:,} more" if len(places) > _MOST_NAMED else ""
    cause = (
        f"{subject} ({names}{more}) does not fit in a context of {_SMALL_CONTEXT:,} tokens, and is cut "
        f"short there. It is sent whole in a context of {context_for(tokens):,}."
    )
    return Problem(cause, ("lore", places[0], "text"), severity="warning")
