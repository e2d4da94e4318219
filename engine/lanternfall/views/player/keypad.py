"""The keys with which an answer can be entered where there is no keyboard."""

import hashlib
import unicodedata
from collections.abc import Sequence
from typing import Final

from lanternfall.world.answers import is_code, spelling, spellings

DIGITS: Final = [list("123"), list("456"), list("789"), ["0"]]
_ROW: Final = 10
_TILES: Final = 40


def _letters(first: int, last: int) -> str:
    """Only ranges that Unicode filled long ago, so that every Python finds the same ones."""
    chars = map(chr, range(first, last + 1))
    return "".join(one for one in chars if unicodedata.category(one)[0] in "LM" and spelling(one) == one)


_RUSSIAN = _letters(0x0430, 0x044F)
_ARABIC = _letters(0x0621, 0x063A) + _letters(0x0641, 0x064A)
_ALPHABETS: Final = (
    "abcdefghijklmnopqrstuvwxyz",
    _RUSSIAN,
    _RUSSIAN + "ђєіїјљњћўџґѓѕќ",
    _letters(0x03B1, 0x03C9),
    _letters(0x05D0, 0x05EA),
    _ARABIC,
    _ARABIC + "پچژکگیٹڈڑںھہے",
    _letters(0x3041, 0x3094) + "ー",
    _letters(0x0901, 0x0939) + _letters(0x093C, 0x094D),
    _letters(0x0E01, 0x0E3A) + _letters(0x0E40, 0x0E4E),
)


def keys_for(answers: Sequence[str], prose: str) -> list[list[str]]:
    """Rows of keys that can spell one of the answers: a whole alphabet, wherever the script has a short one.

    Otherwise the answer's own characters are hidden among others, taken from `prose` where it has enough.
    """
    for answer in answers:
        if is_code(answer):
            return DIGITS
        needed = set("".join(sorted(spellings(answer), key=len)[:1]))
        letters = needed - set("0123456789")
        if alphabet := next((one for one in _ALPHABETS if letters <= set(one)), None):
            return [list("1234567890")] * (letters != needed) + _rows(alphabet)
    return _rows(_tiles(spelling(answers[0]), prose))


def _rows(keys: str) -> list[list[str]]:
    count = -(-len(keys) // _ROW)
    size = -(-len(keys) // count)
    return [list(keys[start : start + size]) for start in range(0, len(keys), size)]


def _tiles(answer: str, prose: str) -> str:
    def shuffled(chars: set[str]) -> list[str]:
        return sorted(chars, key=lambda one: hashlib.sha256(one.encode()).digest())

    def kind(char: str) -> str:
        name = unicodedata.name(char, "").partition(" ")[0]
        return "symbol" if unicodedata.category(char) == "So" else name

    kinds = set(map(kind, answer))
    written = {one for one in spelling(prose) if kind(one) in kinds}
    # A whole page of the code chart, since the nearest neighbours alone would point at the answer.
    pages = {chr(code) for one in answer for code in range(ord(one) & ~0xFF, (ord(one) | 0xFF) + 1)}
    near = {one for one in pages if kind(one) in kinds and spelling(one) == one}
    tiles = list(dict.fromkeys([*answer, *shuffled(written), *shuffled(near)]))
    return "".join(sorted(tiles[: max(_TILES, 2 * len(set(answer)))]))
