"""Finding names and words in prose, whatever its script, case or accents."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

from lanternfall.world.names import UNSPACED, fold_accents

# A run of a script without spaces is one match, in group 1, and is compared by pairs of characters.
WORD = re.compile(
    rf"([{UNSPACED}]+)|[^\s\x00-\x40\x5b-\x60\x7b-\xbf\u2000-\u206f\u3000-\u303f\uff00-\uff20{UNSPACED}]+"
)
_SHORTEST_WORD = 4
_STEM = 5
_LONGEST_KEPT = 2000

T = TypeVar("T")


def _kept(work: Callable[[str], T]) -> Callable[[str], T]:
    """Every turn reads the same names and recent passages again. Long texts are not worth the memory."""
    cached = lru_cache(maxsize=1024)(work)
    return wraps(work)(lambda text: cached(text) if len(text) <= _LONGEST_KEPT else work(text))


@_kept
def plain(text: str) -> str:
    """Folded words with a space on each side, so that `in` matches whole words; unspaced runs have none."""
    words = [word[0] if word[1] else f" {fold_accents(word[0])} " for word in WORD.finditer(text)]
    return "".join(words).replace("  ", " ")


def mentions(text: str, name: str) -> bool:
    """Whether a text has a name in it as whole words, plurals and other short endings aside."""
    return holds(plain(text), plain(name).strip())


def holds(plain_text: str, plain_name: str) -> bool:
    """`mentions`, for a text and a stripped name that are plain already."""
    if not plain_name or plain_name not in plain_text:
        return False
    if re.search(f"[{UNSPACED}]", plain_name):
        return True
    return re.search(rf" {re.escape(plain_name)}\S{{0,2}} ", plain_text) is not None


@_kept
def stems(plain_text: str) -> frozenset[str]:
    """Cut the longer words down, so that two texts can be compared.

    A story may be in any language, and does not say which, so no one language's stemmer would do.
    """
    found: set[str] = set()
    for word in WORD.finditer(plain_text):
        if word[1]:
            found.update(word[1][at : at + 2] for at in range(len(word[1]) - 1))
        elif len(word[0]) >= _SHORTEST_WORD:
            found.add(word[0].removesuffix("s")[:_STEM])
    return frozenset(found)
