"""Keeping what only the referee was told out of text that the player will read."""

import re
from collections.abc import Iterable

from lanternfall.world.names import fold_accents

# Scripts from Thai on are written without spaces, or with particles attached, so they go by pairs.
_UNSPACED = r"\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(
    rf"([{_UNSPACED}]+)|[^\s\x00-\x40\x5b-\x60\x7b-\xbf\u2000-\u206f\u3000-\u303f\uff00-\uff20{_UNSPACED}]+"
)
_SHORTEST_WORD = 4
_STEM = 5


class Secrets:
    """The names and words that a call saw, less those that the player has seen too."""

    def __init__(self, *, names: Iterable[str], told: Iterable[str], shown: Iterable[str]) -> None:
        public = _plain(" | ".join(shown))
        self._names = [name for name in map(_plain, names) if name.strip() and name not in public]
        self._stems = _stems(_plain(" ".join(told))) - _stems(public)

    def betrayed_by(self, text: str, *, whole_names_only: bool = False) -> bool:
        plain = _plain(text)
        if any(name in plain for name in self._names):
            return True
        return not whole_names_only and not self._stems.isdisjoint(_stems(plain))


def mentions(text: str, name: str) -> bool:
    """Whether a text has a name in it as whole words, plurals and other short endings aside."""
    wanted = _plain(name).strip()
    if not wanted or re.search(f"[{_UNSPACED}]", wanted):
        return bool(wanted) and wanted in _plain(text)
    return re.search(rf" {re.escape(wanted)}\S{{0,2}} ", _plain(text)) is not None


def _plain(text: str) -> str:
    """Folded words with a space on each side, so that `in` matches whole words; unspaced runs have none."""
    words = [word[0] if word[1] else f" {fold_accents(word[0])} " for word in _WORD.finditer(text)]
    return "".join(words).replace("  ", " ")


def _stems(plain: str) -> set[str]:
    stems: set[str] = set()
    for word in _WORD.finditer(plain):
        if word[1]:
            stems.update(word[1][at : at + 2] for at in range(len(word[1]) - 1))
        elif len(word[0]) >= _SHORTEST_WORD:
            stems.add(word[0].removesuffix("s")[:_STEM])
    return stems
