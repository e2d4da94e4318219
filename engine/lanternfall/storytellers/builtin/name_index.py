"""The words of many names, so that a line is compared with the few places or people that it might mean.

It is kept from turn to turn, until one is learnt of or renamed.
"""

from functools import cached_property, lru_cache
from typing import Final

from lanternfall.storytellers.builtin.words import Words, is_slip, singulars, words_of

Titles = frozenset[tuple[str, tuple[str, ...]]]
"""Names, each with its aliases."""

_REMEMBERED_WORDS: Final = 2_048


class WordIndex:
    def __init__(self, titles: Titles) -> None:
        self.titles = titles
        self.scopes = 0
        """How many have used it. Sieving pays only for names that outlast a turn."""
        self.by_spelling: dict[Words, list[str]] = {}
        for name, _ in titles:
            self.by_spelling.setdefault(words_of(name), []).append(name)
        self.suggested_by = lru_cache(maxsize=_REMEMBERED_WORDS)(self._suggested_by)

    @cached_property
    def _by_word(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = {}
        for name, aliases in self.titles:
            for word in (word for text in (name, *aliases) for word in words_of(text)):
                for root in singulars(word):
                    names.setdefault(root, set()).add(name)
        return names

    def _suggested_by(self, typed: str) -> frozenset[str]:
        """The names with a word that this one is, is a slip for, is part of, or runs into another."""
        verdicts = _verdicts(typed)
        for word in self._by_word.keys() - verdicts.keys():
            verdicts[word] = _suggests(typed, word)
        return frozenset(name for word, names in self._by_word.items() if verdicts[word] for name in names)


@lru_cache(maxsize=_REMEMBERED_WORDS // 8)
def _verdicts(_typed: str) -> dict[str, bool]:
    """By the word of a name. It outlasts an index, so that one more place costs only its own words."""
    return {}


def _suggests(typed: str, word: str) -> bool:
    forms = singulars(typed)
    partial = len(typed) >= 3 or not (typed.isascii() and typed.isalpha())
    return word in forms or (
        partial and (typed in word or typed.startswith(word) or any(is_slip(one, word) for one in forms))
    )


name_index = lru_cache(maxsize=4)(WordIndex)
