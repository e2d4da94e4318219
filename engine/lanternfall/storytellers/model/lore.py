"""Fitting lore entries into their share of the context, and saying what did not fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from lanternfall.providers.calls import estimate_tokens
from lanternfall.providers.settings import SMALLEST_CONTEXT
from lanternfall.storytellers.model.budget import opening
from lanternfall.world.codex import LoreEntry

_LEAST_TOKENS = 80
"""A few entries that each say something serve better than many that each say next to nothing."""


@dataclass(frozen=True)
class Shortfall:
    """How many entries a prompt has only in part or not at all, and a context that has room for them."""

    context: int
    cut: int
    left_out: int
    needed: int

    @property
    def notice(self) -> str:
        """It names no entry, since a name can be a spoiler."""
        fates = ((self.cut, "cut short"), (self.left_out, "left out"))
        told = [f"{n:,} {'entry was' if n == 1 else 'entries were'} {fate}" for n, fate in fates if n]
        return (
            f"This world's lore does not all fit in a context of {self.context:,} tokens: "
            f"{' and '.join(told)}. A context size of {self.needed:,} has room for it."
        )


def lore_tokens(context: int) -> int:
    """Lore gets two fifths of whatever a context has beyond the least that a turn needs."""
    return max(context // 10, (context - SMALLEST_CONTEXT) * 2 // 5)


def context_for(tokens: int, at_least: int = SMALLEST_CONTEXT) -> int:
    """Give the first of the usual context sizes that has room for so much lore."""
    context = SMALLEST_CONTEXT
    while context < at_least or lore_tokens(context) < tokens:
        context *= 2
    return context


def cost(entry: LoreEntry) -> int:
    return estimate_tokens(_line(entry)) + 1


def fitted(wanted: Sequence[LoreEntry], tokens: int, book: Sequence[LoreEntry]) -> dict[str, str]:
    """Word the entries within `tokens`, by their ids. Those of a higher rank are served first.

    A rank that must be cut leaves a quarter for any lower ones in the `book`. It does so whether
    or not they have come up, so that the cached part of the prompt stays as it is.
    """
    lines: dict[str, str] = {}
    lowest = max(map(_rank, book), default=(0, False))
    for rank, group in groupby(sorted(wanted, key=_rank), _rank):
        entries = list(group)
        spare = sum(map(cost, entries)) > tokens and rank < lowest
        shares = _shared(entries, tokens * 3 // 4 if spare else tokens)
        tokens -= sum(estimate_tokens(line) + 1 for line in shares.values())
        lines |= shares
    return lines


def shortfall(wanted: Sequence[LoreEntry], lines: dict[str, str], context: int) -> Shortfall | None:
    cut = sum(entry.id in lines and lines[entry.id] != _line(entry) for entry in wanted)
    left_out = len(wanted) - len(lines)
    if not cut and not left_out:
        return None
    return Shortfall(context, cut, left_out, context_for(sum(map(cost, wanted)), context + 1))


def _shared(entries: Sequence[LoreEntry], tokens: int) -> dict[str, str]:
    """Short entries stay whole, and long ones share what is left."""
    least = accumulate(min(cost(entry), _LEAST_TOKENS) for entry in entries)
    kept = [entry for entry, used in zip(entries, least, strict=True) if used <= tokens]
    lines = {}
    for done, entry in enumerate(sorted(kept, key=cost)):
        lines[entry.id] = opening(_line(entry), tokens // (len(kept) - done) - 1)
        tokens -= estimate_tokens(lines[entry.id]) + 1
    return lines


def _rank(entry: LoreEntry) -> tuple[int, bool]:
    return -entry.priority, not entry.always


def _line(entry: LoreEntry) -> str:
    return " ".join(f"{entry.name}: {entry.text}".split())
