"""Lore keys that are written as regular expressions, and would never match as one."""

from collections.abc import Iterator, Sequence

from lanternfall.world import limits, patterns
from lanternfall.world.codex import LoreEntry
from lanternfall.world.problems import Problem, quoted


def faulty_patterns(book: Sequence[LoreEntry]) -> Iterator[Problem]:
    written = (
        (entry, key, ("lore", at, field, position))
        for at, entry in enumerate(book)
        for field, keys in (("keys", entry.keys), ("secondary_keys", entry.secondary_keys))
        for position, key in enumerate(keys)
        if patterns.is_slashed(key) and not entry.always
    )
    left = limits.LORE_STEPS
    for entry, key, steps in written:
        # Reading a pattern takes a step for each character, here as in play.
        if (left := left - len(key)) < 0:
            cause = (
                "There are more regular expressions than a turn can try. From this one on, none will match."
            )
            yield Problem(cause, steps, severity="warning")
            return
        if fault := patterns.fault(key) if entry.patterns else "counts as plain text until patterns are on":
            yield Problem(f"The key {quoted(key)} {fault}.", steps, severity="warning")
