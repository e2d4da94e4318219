"""How names are compared, wherever an author, a player or a model types one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LAST_LATIN_LETTER = "\u024f"
_NOT_IN_IDS = re.compile(r"[\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\xa0\s]+")


@lru_cache(maxsize=16_384)
def fold(name: str) -> str:
    """The name with case and spacing set aside."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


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


def slug(name: str) -> str:
    """The id that a record gets when its author gives none."""
    plain = fold_accents(name).replace("'", "").replace("\u2019", "")
    return _NOT_IN_IDS.sub("-", plain).strip("-") or "unnamed"


def nearest(name: str, choices: Iterable[str]) -> str | None:
    """The choice that `name` is most likely a misspelling of, if any is close."""
    from difflib import get_close_matches

    by_key = {fold_accents(choice): choice for choice in choices}
    found = get_close_matches(fold_accents(name), list(by_key), n=1, cutoff=0.6)
    return by_key[found[0]] if found else None
