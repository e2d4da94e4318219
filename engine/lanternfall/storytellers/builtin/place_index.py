"""The words of every known place, so that a line is compared with the few that it might name.

It is kept from turn to turn, until a place is learnt of or renamed.
"""

from functools import lru_cache
from typing import Final

from lanternfall.storytellers.builtin.words import Words, is_slip, singulars, words_of

Titles = frozenset[tuple[str, tuple[str, ...]]]
"""Names, each with its aliases."""

_REMEMBERED_WORDS: Final = 2_048


class PlaceIndex:
    def __init__(self, titles: Titles) -> None:
        self.titles = titles
        self.by_spelling: dict[Words, list[str]] = {}
        self._by_word: dict[str, set[str]] = {}
        for name, aliases in titles:
            self.by_spelling.setdefault(words_of(name), []).append(name)
            for word in (word for text in (name, *aliases) for word in words_of(text)):
                for root in singulars(word):
                    self._by_word.setdefault(root, set()).add(name)
        self.suggested_by = lru_cache(maxsize=_REMEMBERED_WORDS)(self._suggested_by)

    def _suggested_by(self, typed: str) -> frozenset[str]:
        """The places with a word that this one is, is a slip for, is part of, or runs into another."""
        forms = singulars(typed)
        partial = len(typed) >= 3 or not (typed.isascii() and typed.isalpha())
        return frozenset(
            name
            for word, names in self._by_word.items()
            if word in forms
            or (
                partial
                and (typed in word or typed.startswith(word) or any(is_slip(one, word) for one in forms))
            )
            for name in names
        )


place_index = lru_cache(maxsize=4)(PlaceIndex)
