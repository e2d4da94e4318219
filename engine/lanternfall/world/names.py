"""How names are compared, wherever an author, a player or a model types one."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import Final, Literal, TypeVar

# Thai, Lao, Tibetan and Myanmar; Khmer; CJK with kana, punctuation aside; Hangul, whose particles attach.
_UNSPACED = (
    (0x0E00, 0x109F), (0x1780, 0x17FF), (0x2E80, 0x2FFF), (0x3005, 0x3007), (0x3040, 0x9FFF),
    (0xAC00, 0xD7AF), (0xF900, 0xFAFF), (0xFF66, 0xFF9F), (0x20000, 0x3FFFF),
)  # fmt: skip
UNSPACED: Final = "".join(f"{chr(low)}-{chr(high)}" for low, high in _UNSPACED)
"""The scripts in which spaces do not mark off words, for a regular expression's character class."""

T = TypeVar("T")

_LATER_CAPITALS = {
    0x1C89: 0x1C8A, 0xA7CB: 0x0264, 0xA7CC: 0xA7CD, 0xA7DA: 0xA7DB, 0xA7DC: 0x019B,
    **{code: code + 0x20 for code in range(0x10D50, 0x10D66)},
}  # fmt: skip
"""Those that the browser's Python can fold and Python 3.11, with its older Unicode, cannot."""
_LAST_LATIN_LETTER = "\u024f"
_NOT_IN_IDS = re.compile(r"[\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\xa0\s]+")
_SYMBOLS = re.compile(r"(?>[^\w\x00-\x7f]|[\uff9e\uff9f]){31,}+")
_MOST_MARKS = 30
"""On one letter. It is Unicode's own bound for text that can be processed in a stream."""


def normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Unicode's normal form, less the marks past the 30th on any one letter: sorting them is quadratic."""
    return text if text.isascii() else unicodedata.normalize(form, _SYMBOLS.sub(_thinned, text))


def _thinned(symbols: re.Match[str]) -> str:
    runs = groupby(symbols[0], lambda char: char in "\uff9e\uff9f" or unicodedata.category(char)[0] == "M")
    return "".join("".join(islice(run, _MOST_MARKS if marks else None)) for marks, run in runs)


@lru_cache(maxsize=16_384)
def fold(name: str) -> str:
    """The name with case and spacing set aside."""
    return " ".join(normalised("NFC", name).casefold().translate(_LATER_CAPITALS).split())


@lru_cache(maxsize=16_384)
def fold_accents(name: str) -> str:
    """`fold`, and Latin letters without their accents.

    Marks in other scripts make different letters (й and и, ぎ and き), so they stay.
    """
    folded = fold(name)
    if folded.isascii():
        return folded
    kept: list[str] = []
    for char in unicodedata.normalize("NFD", folded):
        if not ("\u0300" <= char <= "\u036f" and kept and kept[-1] <= _LAST_LATIN_LETTER):
            kept.append(char)
    return unicodedata.normalize("NFC", "".join(kept))


def fold_letters(name: str) -> str:
    """`fold_accents`, and the dotless i as an i, since I is the capital of both. Ids keep the difference."""
    return fold_accents(name).replace("\u0131", "i")


@lru_cache(maxsize=16_384)
def _without_the(name: str) -> str:
    return fold_letters(name).removeprefix("the ")


def best_named(
    name: str,
    things: Sequence[T],
    name_of: Callable[[T], str],
    aliases_of: Callable[[T], Iterable[str]] = lambda _: (),
) -> list[T]:
    """The things that a name fits most exactly: as written, in any case, less closely, or as an alias."""
    loose = _without_the(name)
    alike = [thing for thing in things if _without_the(name_of(thing)) == loose]
    for key in (str, fold, fold_letters) if alike else ():
        if found := [thing for thing in alike if key(name_of(thing)) == key(name)]:
            return found
    return alike or [thing for thing in things if loose in map(_without_the, aliases_of(thing))]


def slug(name: str) -> str:
    """The id that a record gets when its author gives none."""
    plain = fold_accents(name).replace("'", "").replace("\u2019", "")
    return _NOT_IN_IDS.sub("-", plain).strip("-") or "unnamed"


def is_unspaced(char: str) -> bool:
    """Whether a character is of one of the `UNSPACED` scripts."""
    code = ord(char)
    return code >= _UNSPACED[0][0] and any(low <= code <= high for low, high in _UNSPACED)


class Numbering:
    """Gives out names or ids, numbering any that is taken. `form` is the suffix, such as "-{}"."""

    def __init__(
        self, form: str, longest: int, taken: Iterable[str] = (), key: Callable[[str], str] = fold_accents
    ) -> None:
        self._form, self._longest, self._key = form, longest, key
        self._taken = set(map(key, taken))
        self._last: dict[str, int] = {}
        """So that thousands of one name do not each count up from 2."""

    def take(self, wanted: str, stem: str = "") -> str:
        """`wanted`, cut to fit, or else it or `stem` with the lowest number that is free."""
        name, key = wanted[: self._longest].strip(), self._key(wanted)
        while self._key(name) in self._taken:
            self._last[key] = self._last.get(key, 1) + 1
            suffix = self._form.format(self._last[key])
            name = (stem or wanted)[: self._longest - len(suffix)].strip() + suffix
        self._taken.add(self._key(name))
        return name


def nearest(name: str, choices: Iterable[str]) -> str | None:
    """The choice that `name` is most likely a misspelling of, if any is close."""
    from difflib import get_close_matches

    by_key = {fold_accents(choice): choice for choice in choices}
    found = get_close_matches(fold_accents(name), list(by_key), n=1, cutoff=0.6)
    return by_key[found[0]] if found else None


def mid_sentence(name: str) -> str:
    """A location's name in mid-sentence. It keeps whatever article its author gave it, or none."""
    return "the " + name[4:] if name.startswith("The ") else name
