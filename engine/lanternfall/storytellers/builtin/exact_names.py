"""Keeps a name whole where its words would be read as grammar, or cannot tell it from another.

"Letter from Home" has a preposition in it, "All" is a quantity, and "C++" has the same words as "C". Where
such a name is typed exactly, it is made one word before the line is taken apart.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from lanternfall.storytellers.builtin.lexicon import (
    ARTICLES,
    CLOSINGS,
    DIRECTIONS,
    EVERYTHING,
    EXCEPTING,
    NEGATIONS,
    PREPOSITIONS,
    PRONOUNS,
    SELF,
    SMALL,
)
from lanternfall.storytellers.builtin.name_index import WordIndex
from lanternfall.storytellers.builtin.scope import Scope
from lanternfall.storytellers.builtin.sentences import breaks, trimmed
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import COMMA, MARKS, Words, as_one_word, prepared, split, words_of
from lanternfall.world.directions import heading
from lanternfall.world.names import fold

_GRAMMAR: Final = (
    (SMALL - ARTICLES - {"of"})
    | frozenset((*EVERYTHING, *EXCEPTING, *NEGATIONS, *PRONOUNS, *SELF, *MARKS, "this", "that", "her"))
    | {closing[-1] for closing in CLOSINGS}
)
_AFTER_AN_OBJECT: Final = PREPOSITIONS | MARKS | {"and", "then"}
_PIECE = re.compile(r"\S+")
_CLOSING_MARKS: Final = ',.;!?"'
_MOST_PIECES: Final = 200


@lru_cache(maxsize=8_192)
def _has_grammar(name: str) -> bool:
    words = split(name)
    return not words or not _GRAMMAR.isdisjoint(words) or (len(words) > 1 and trimmed(words) != words)


def _directions(scope: Scope) -> set[str]:
    """The places whose names are also directions."""
    headings = {*DIRECTIONS, *(heading(way.direction) for way in scope.of("exit") if way.direction)}
    return {name for one in headings for name in _by_heading(scope.places).get(one, ())}


@lru_cache(maxsize=4)
def _by_heading(places: WordIndex) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for name, _ in places.titles:
        grouped.setdefault(heading(name), []).append(name)
    return grouped


@lru_cache(maxsize=4)
def _awkward_places(places: WordIndex) -> frozenset[str]:
    names = [name for name, _ in places.titles]
    return frozenset(_alike_in_words(names)).union(
        name for name in names if _has_grammar(name) and words_of(name) != ("you",)
    )


def _awkward(scope: Scope) -> set[str]:
    """Scenery is named by description, as in "door to the cellar", so its grammar is meant."""
    nouns = scope.near
    twins = [name for noun in nouns for name in scope.places.by_spelling.get(words_of(noun.name), ())]
    return (
        _alike_in_words([*(noun.name for noun in nouns), *twins])
        | _awkward_places(scope.places)
        | {
            noun.name
            for noun in nouns
            if (noun.kind == "person" and not trimmed(words_of(noun.name)))
            or (_has_grammar(noun.name) and noun.kind != "feature" and words_of(noun.name) != ("you",))
        }
    )


def _alike_in_words(names: Sequence[str]) -> set[str]:
    words = list(map(words_of, names))
    if len(set(words)) == len(set(names)):
        return set()
    sharing = Counter(spelt for spelt, _ in set(zip(words, map(fold, names), strict=True)))
    return {name for name, spelt in zip(names, words, strict=True) if sharing[spelt] > 1}


def written(scope: Scope, name: str) -> str:
    """A name as the parser should write it, to be sure of reading it back."""
    return as_one_word(name) if name in _awkward(scope) | _directions(scope) else name


def kept_whole(scope: Scope, text: str) -> str:
    """The text, with each awkward name that it spells out exactly made one word. The longest wins."""
    directions = _directions(scope)
    names = {fold(prepared(name)): name for name in sorted(_awkward(scope) | directions)}
    if not names:
        return text
    lengths = sorted({len(key.split()) for key in names}, reverse=True)
    pieces = [piece.span() for piece in _PIECE.finditer(text)][:_MOST_PIECES]
    told, done = "", 0
    for at, (start, _) in enumerate(pieces):
        ends = (pieces[at + length - 1][1] for length in lengths if at + length <= len(pieces))
        for end in (end for last in ends for end in _without_marks(text, last)) if start >= done else ():
            name = names.get(fold(prepared(text[start:end])))
            if name is None:
                continue
            before, after = split(told + text[done:start]), split(text[end : end + 40])
            if before[-1:] == ("to",) if name in directions else _stands_as_a_name(before, name, after):
                told, done = told + text[done:start] + as_one_word(name), end
                break
    return told + text[done:]


def _without_marks(text: str, end: int) -> list[int]:
    """Where a name that ends by here might end, since the sentence's punctuation may follow it."""
    return [at for at in range(end, max(0, end - 4), -1) if not text[at:end].strip(_CLOSING_MARKS)]


def _stands_as_a_name(before: Words, name: str, after: Words) -> bool:
    """A name of one word, such as "Back", is that word's ordinary self unless it is a whole object."""
    words = words_of(name)
    if len(words) != 1 or (words[0] not in _GRAMMAR and trimmed(words)):
        return True
    if not before and after[:1] == (COMMA,) and words[0] not in _GRAMMAR:
        return True  # "Will, what happened?"
    clause = trimmed(before[[-1, *breaks(before)][-2] + 1 :])
    if not clause or (after and after[0] not in _AFTER_AN_OBJECT):
        return False
    verb = leading_verb((*clause, *words))
    is_object = verb is not None and verb.rest[-1:] == words and ARTICLES.issuperset(verb.rest[:-1])
    return is_object or clause[-1] in PREPOSITIONS
