"""Icons for items: the author's choice, or Auto, which reads the name and then the slots."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from lanternfall.world.names import fold, fold_accents
from lanternfall.world.values import NONE

FALLBACK = "swap-bag"
_AFTER_THE_THING = re.compile(r"\s(?:of|with|from|for|in|on|to|and|full of)\s|[,(:]")
_SHORTEST_ENDING = 4


class _IconIndex(NamedTuple):
    by_word: dict[str, str]
    """The icon that each word or phrase picks."""
    words: dict[str, list[str]]
    """The words that find each icon in a search."""


@cache
def _table() -> _IconIndex:
    from lanternfall.views.player.icon_words import ICONS  # Not needed at start-up.

    table = _IconIndex({}, {})
    for line in ICONS.strip().splitlines():
        if line.startswith("#"):
            theme = line[1:].split()
        elif line:
            icon, _, rest = line.partition(":")
            picking, _, finding = rest.partition("|")
            table.words[icon] = [*picking.split(), *icon.split("-"), *finding.split(), *theme]
            for word in picking.split():
                table.by_word.setdefault(word, icon)
    return table


def search(query: str = "") -> list[str]:
    """The icons with a word that starts with each word of the query, best first. No query gives all."""
    table, asked = _table(), _words(query)
    found = [
        icon
        for icon, words in table.words.items()
        if all(any(word.startswith(_forms(part)) for word in words) for part in asked)
    ]
    best = _by_name(query)
    return sorted(found, key=lambda icon: (icon != best, not set(asked) <= set(table.words[icon])))


def icon_for(setting: str, name: str, slots: Sequence[str] = (), *, also_known_as: Sequence[str] = ()) -> str:
    """The icon that an item's Icon field gives, or "" for None. A word that is no icon's name is a hint."""
    chosen = fold(setting)
    if chosen == NONE:
        return ""
    if chosen in _table().words:
        return chosen
    clues = ("" if chosen == "auto" else chosen, name, *also_known_as, *slots)
    return next(filter(None, map(_by_name, clues)), FALLBACK)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['\u2019]s\b", "", fold_accents(text)))


def _forms(word: str) -> tuple[str, ...]:
    """The word, and what its singular might be."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
    singulars = (word.removesuffix(plural) + one for plural, one in endings if word.endswith(plural))
    return (word, *(form for form in singulars if len(form) > 2))


@lru_cache(maxsize=4096)
def _by_name(name: str) -> str:
    """English puts the thing itself last, or just before "of": a Dragon Scale Shield of Fire is a shield."""
    by_word = _table().by_word
    for part in _AFTER_THE_THING.split(fold(name)):
        words = _words(part)
        for end in range(len(words), 0, -1):
            word = words[end - 1]
            pair = "-".join(words[max(0, end - 2) : end])
            # A compound ends with what it is: a moonblade is a blade.
            endings = (word[start:] for start in range(3, len(word) - _SHORTEST_ENDING + 1))
            for form in (form for one in (pair, word, *endings) for form in _forms(one)):
                if form in by_word:
                    return by_word[form]
    return ""
