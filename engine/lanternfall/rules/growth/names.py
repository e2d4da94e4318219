"""Telling that two names are of one person or place, as "Corin" and "Corin Ashby" are."""

import re
from functools import lru_cache
from itertools import takewhile

from lanternfall.world.names import fold_letters, is_unspaced

_ARTICLE = re.compile(r"^(?:the|an?) ", re.IGNORECASE)
_ARTICLES = ("the", "a", "an")
_AFTER_THE_NAME = ("of", "from", "the", "in", "with", "at", "to", "by")
_TITLES = frozenset(
    ("mr", "mrs", "miss", "ms", "sir", "dame", "lady", "lord", "captain", "doctor", "dr", "master",
     "mistress", "old", "young", "little", "king", "queen", "elder")
)  # fmt: skip
_WORD = re.compile(r"[^\s,.()\"]+")


@lru_cache(maxsize=8_192)
def bare(name: str) -> str:
    return _ARTICLE.sub("", name)


def is_proper(name: str) -> bool:
    """Whether it names one person or place, and not just any of a kind."""
    return not bare(name)[:1].islower() and not name.lower().startswith(("a ", "an "))


@lru_cache(maxsize=8_192)
def _all_words(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold_letters(bare(name))))


def words(name: str) -> list[str]:
    return [word for word in _all_words(name) if word not in _ARTICLES]


@lru_cache(maxsize=8_192)
def own_words(name: str) -> tuple[str, ...]:
    """Those that say who it is, which in "Sister of Corin" Corin does not."""
    return tuple(takewhile(lambda word: word not in _AFTER_THE_NAME, _all_words(name)))


def is_short_for(said: str, known: str) -> bool:
    if said[1:] and is_unspaced(said[0]):
        return said in known
    return bool(words(said)) and set(words(said)) <= set(own_words(known))


def is_titled(said: str, known: str) -> bool:
    """As "Captain Corin" is, for Corin Ashby."""
    title, *rest = words(said) or [""]
    return bool(rest) and title in _TITLES and rest == words(known)[: len(rest)] and is_proper(known)


def is_long_for(said: str, known: str) -> bool:
    """With a surname after it, or a title before."""
    mine, theirs = words(said), words(known)
    surnamed = bool(theirs) and mine[: len(theirs)] == theirs and is_proper(said) and is_proper(known)
    return surnamed or is_titled(said, known)


def are_alike(said: str, known: str) -> bool:
    apart = set(_all_words(said)).isdisjoint(_all_words(known)) and not is_unspaced(said[:1] or " ")
    return not apart and (is_short_for(said, known) or is_long_for(said, known))
