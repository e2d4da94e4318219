"""Did-you-mean, at a bounded cost however many mistakes and names a world has."""

import unicodedata
from collections.abc import Collection

from lanternfall.world import limits
from lanternfall.world.names import fold_accents, nearest

_COMPARISONS = 100_000
_CUBED_LETTERS_A_COMPARISON = 2_000
"""At its worst, comparing two names takes time by the cube of their length."""
_SLIP = 0.8


class Hints:
    """Finds the nearest names for one load, and stops looking once that has become slow."""

    def __init__(self) -> None:
        self._left = _COMPARISONS

    def nearest(self, name: str, choices: Collection[str]) -> str | None:
        """The likeliest choice, for a name that is certainly wrong."""
        cost = len(choices) * (1 + len(name) ** 3 // _CUBED_LETTERS_A_COMPARISON)
        if cost > self._left or len(name) > limits.NAME:
            return None
        self._left -= cost
        return nearest(unicodedata.normalize("NFKC", name), choices)

    def slip(self, name: str, choices: Collection[str]) -> str | None:
        """A choice within a slip of the finger, for a name that may well be meant."""
        from difflib import SequenceMatcher

        found = self.nearest(name, choices)
        if found is None:
            return None
        typed, meant = fold_accents(name), fold_accents(found)
        if typed.rstrip("0123456789") == meant.rstrip("0123456789") and typed != meant:
            return None
        swapped = len(typed) > 3 and sorted(typed) == sorted(meant)
        return found if swapped or SequenceMatcher(None, typed, meant).ratio() >= _SLIP else None
