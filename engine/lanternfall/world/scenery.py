"""The drawn set that stands in for a location's own picture and sound, and which of it suits a place."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Final, Literal

from lanternfall.world.names import UNSPACED, fold_accents

Scenery = Literal[
    "forest", "meadow", "road", "mountain", "lake", "shore", "marsh", "desert", "snow", "village", "town",
    "city", "ruin", "space", "cave", "tavern", "room", "hall", "corridor", "mist",
]  # fmt: skip

Light = Literal["dawn", "day", "dusk", "night"]

INDOORS: Final[frozenset[Scenery]] = frozenset({"cave", "tavern", "room", "hall", "corridor"})
NEUTRAL: Final[Scenery] = "mist"

_AFTER_THE_PLACE = re.compile(r"\s(?:of|to|in|on|at|by|near|under|beneath|behind|above|beyond)\s|[,(:]")
_WORD = re.compile(rf"[{UNSPACED}]+|[^\W_{UNSPACED}]+")
_SHORTEST_ENDING = 4
_ENOUGH_TO_READ = 1000

_Words = dict[str, tuple[Scenery, ...]]


def fitting_scenery(name: str, description: str) -> Scenery:
    """What the name says that the place is, or else what the description speaks of most.

    A word such as "street" or "bridge" suits several kinds, and the description chooses among them.
    """
    votes: Counter[Scenery] = Counter()
    for kinds in _clues(fold_accents(description[:_ENOUGH_TO_READ])):
        for kind in kinds:
            votes[kind] += 2 if len(kinds) == 1 else 1
    in_name = [list(_clues(part, compounds=True)) for part in _AFTER_THE_PLACE.split(fold_accents(name))]
    # English puts the place itself last, or just before "of": the Forest Inn of the Hills is an inn.
    named = next((clues[-1] for clues in in_name if clues), None)
    for clues in in_name:
        votes.update(kinds[0] for kinds in clues if len(kinds) == 1)
    return max(named or votes, key=votes.__getitem__, default=NEUTRAL)


@cache
def _table() -> _Words:
    from lanternfall.world.scenery_words import ALSO, WORDS  # Not needed at start-up.

    table: _Words = {}
    for kind, words in (*WORDS.items(), *ALSO.items()):
        for word in words.split():
            table[word] = (*table.get(word, ()), kind)
    return table


def _clues(text: str, *, compounds: bool = False) -> Iterator[tuple[Scenery, ...]]:
    """The kinds that each telling word of a folded text suits, likeliest first."""
    table = _table()
    for word in _WORD.findall(text):
        if re.match(f"[{UNSPACED}]", word):
            yield from _unspaced_clues(word)
            continue
        forms = [word, word.removesuffix("s"), word.removesuffix("es")]
        if compounds:  # Mirkwood, Schwarzwald
            forms += [form[at:] for form in forms for at in range(3, len(form) - _SHORTEST_ENDING + 1)]
        if found := next(filter(None, map(table.get, forms)), None):
            yield found


def _unspaced_clues(run: str) -> Iterator[tuple[Scenery, ...]]:
    table, at = _table(), 0
    while at < len(run):
        word = next((run[at : at + size] for size in (3, 2) if run[at : at + size] in table), run[at])
        if word in table:
            yield table[word]
        at += len(word)
