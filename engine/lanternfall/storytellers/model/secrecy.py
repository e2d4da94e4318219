"""Keeping what only the referee was told out of text that the player will read."""

from collections.abc import Iterable

from lanternfall.storytellers.words import plain, stems


class Secrets:
    """The names and words that a call saw, less those that the player has seen too."""

    def __init__(self, *, names: Iterable[str], told: Iterable[str], shown: Iterable[str]) -> None:
        texts = [plain(text) for text in shown]
        public = "".join(texts).replace("  ", " ")
        self._names = [name for name in map(plain, names) if name.strip() and name not in public]
        self._stems = stems(plain(" ".join(told))).difference(*map(stems, texts))

    def betrayed_by(self, text: str, *, whole_names_only: bool = False) -> bool:
        words = plain(text)
        if any(name in words for name in self._names):
            return True
        return not whole_names_only and not self._stems.isdisjoint(stems(words))
