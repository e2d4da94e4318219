"""Who and what a turn is about: the things of its scene, and any other proper name in its text."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from lanternfall.rules.game import Game
from lanternfall.storytellers.words import WORD, holds, plain
from lanternfall.views import reuse
from lanternfall.views.player.nouns import Noun, NounKind
from lanternfall.views.player.vocabulary import vocabulary
from lanternfall.world import limits

NAMED = 4
"""The weight of whatever the player has just spoken of."""

# Carried things and scenery would crowd out the rest, so they count only once they are brought up.
_WEIGHTS: dict[NounKind, int] = {
    "person": 3, "here": 2, "lying": 1, "feature": 0, "held": 0, "carried": 0, "ware": 0,
}  # fmt: skip
_NOT_NAMES = frozenset(
    ("the", "mrs", "miss", "sir", "old", "lady", "lord", "brother", "sister", "captain", "you", "and", "for")
)
_ARTICLE = re.compile(r"^(the|an?) ")
_OPENS_SENTENCE = re.compile(r"(?:\A|[.!?…:\n\"“‘«*_—])[\s'”’»)(]*\Z")
_READ_CHARACTERS = 12_000
_SHORTEST_NAME = 3


@dataclass(frozen=True)
class Subject:
    keys: tuple[str, ...]
    """What the trail may know it by. The first is its whole name."""
    terms: tuple[str, ...]
    """Whatever prose may call it, made plain."""
    weight: int

    def is_in(self, plain_text: str) -> bool:
        for term in self.terms:  # noqa: SIM110 - asked of every item in a pack, and `any` takes twice as long
            if term in plain_text and holds(plain_text, term):
                return True
        return False


def subjects_of(game: Game, text: str, known: Collection[str]) -> list[str]:
    """List the keys under which a turn that left the game like this should be found again."""
    text = text[:_READ_CHARACTERS]
    words = plain(text)
    keys = [subject.keys[0] for subject in _in_scene(game) if subject.is_in(words)]
    cast = _name_words(tuple(entity.name for entity in game.world.entities))
    keys += [word for word, sure in _capitalised(text) if sure or word in known or word in cast]
    return [key for key in dict.fromkeys(keys) if 0 < len(key) <= limits.NAME][: limits.SUBJECTS_A_TURN]


def subjects_now(game: Game, typed: str, happened: str, known: Collection[str]) -> list[Subject]:
    """List what a turn is about, weightiest first. `happened` is what the rules have just done."""
    said, told = plain(typed), plain(happened)
    found = [
        Subject(each.keys, each.terms, NAMED if each.is_in(said) else max(each.weight, each.is_in(told)))
        for each in _in_scene(game)
    ]
    taken = {word for each in found if each.weight for term in each.terms for word in (term, *term.split())}
    # Players rarely trouble with capitals, so any word or pair that the trail knows will do.
    words = said.split()
    absent = [key for key in (*map(" ".join, pairwise(words)), *words) if key in known]
    absent += [key for key in known if not key.isascii() and len(key) > 1 and holds(said, key)]
    found += [Subject((key,), (key,), NAMED) for key in dict.fromkeys(absent) if key not in taken]
    return sorted((each for each in found if each.weight), key=lambda each: -each.weight)


def _in_scene(game: Game) -> list[Subject]:
    nouns = {noun.name: noun for noun in vocabulary(game).nouns if noun.kind in _WEIGHTS}
    return reuse.rows("subjects", game, nouns, _subject)


def _subject(noun: Noun) -> Subject:
    name, *aliases = (_ARTICLE.sub("", plain(each).strip()) for each in (noun.name, *noun.aliases))
    words = [word for word, _ in _capitalised(noun.name)] if noun.kind == "person" else []
    keys = tuple(dict.fromkeys((name, *words)))
    return Subject(keys, tuple(dict.fromkeys((*keys, *aliases))), _WEIGHTS[noun.kind])


def _capitalised(text: str) -> Iterator[tuple[str, bool]]:
    """Give each word with a capital, and whether it stands where only a name would have one."""
    for word in WORD.finditer(text):
        if word[0][0].isupper() and len(word[0]) >= _SHORTEST_NAME:
            key = plain(word[0]).strip()
            if key not in _NOT_NAMES:
                yield key, not _OPENS_SENTENCE.search(text[max(0, word.start() - 6) : word.start()])


@lru_cache(maxsize=3)
def _name_words(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for name in names for word, _ in _capitalised(name))
