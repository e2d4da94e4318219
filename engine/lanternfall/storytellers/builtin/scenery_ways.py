"""Finds the way out that a feature's own text names: a stair that "climbs east to the Garret"."""

from collections.abc import Iterator
from typing import Final

from lanternfall.storytellers.builtin.clause import Clause
from lanternfall.storytellers.builtin.lexicon import ARTICLES, DIRECTIONS, STAIRS, WAYS, word_set
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import IN_SIGHT, PLACES, Fit, Scope, among, naming
from lanternfall.storytellers.builtin.words import Words, split, words_of
from lanternfall.views.player.nouns import Noun
from lanternfall.world.directions import heading, opposite

_NOT_THROUGH: Final = word_set("from behind beside near around round towards toward")
_LEADING: Final = word_set(
    "lead leading go going run running climb climbing rise rising wind winding spiral descend drop slope "
    "continue stretch way"
)
_SIDES: Final = word_set("wall side corner end")
_COMPASS: Final = frozenset(DIRECTIONS.values()) - word_set("up down in out")
_LONGEST_PHRASE: Final = 8


def way_through(clause: Clause, words: Words) -> Noun | None:
    """The one known way that the feature in these words leads, unless they ask for another direction."""
    found = clause.scope.find(words, IN_SIGHT)
    if len(found.nouns) != 1 or found.fit == Fit.PART or not _NOT_THROUGH.isdisjoint(words):
        return None
    [feature] = found.nouns
    if not (way := way_of(clause.view, feature)):
        return None
    leads = heading(way.direction)
    typed = {DIRECTIONS[word] for word in words if word in DIRECTIONS and word not in words_of(feature.name)}
    typed |= {"down"} if clause.verb.sense == "descend" else set()
    return None if opposite(leads) in typed or (typed & _COMPASS) - {leads} else way


def way_of(view: ParserView, feature: Noun) -> Noun | None:
    """The way that a feature's text names, if it names only one of those that the player knows."""
    if feature.kind != "feature":
        return None
    is_a_way = not naming(feature.name).heads.isdisjoint(WAYS | STAIRS)
    # The cellar door leads to the cellar, but the mill wheel does not lead to the mill.
    text = split(f"{feature.name if is_a_way else ''}. {view.description(feature)}")
    named = set(_ways_named(view.scope, text, is_a_way=is_a_way))
    return named.pop() if len(named) == 1 else None


def _ways_named(scope: Scope, text: Words, *, is_a_way: bool) -> Iterator[Noun]:
    """Longer phrases come first, so that "north-east" is not north, nor the Mill Yard the Mill."""
    places = {
        _without_article(words_of(name)): place
        for place in reversed(scope.of(*PLACES))
        for name in (*place.aliases, place.name)
    }
    exits = scope.of("exit")
    at = 0
    while at < len(text):
        for length in range(min(_LONGEST_PHRASE, len(text) - at), 0, -1):
            phrase = text[at : at + length]
            if place := places.get(phrase):
                # Nor do crates from the Mill, or a sketch of it, lead there.
                leads = is_a_way or {"from", "of"}.isdisjoint(text[max(at - 2, 0) : at])
                yield from [place] * (leads and place.kind == "exit")
                break
            spelt = "".join(phrase)
            said = DIRECTIONS.get(spelt, spelt)
            towards = [way for way in exits if heading(way.direction) == said]
            if (len(spelt) > 3 or spelt == said) and (towards or said in _COMPASS):
                # A statue that looks down, or a shelf on the north wall, leads nowhere.
                if said in _COMPASS:
                    leads = is_a_way or _SIDES.isdisjoint(text[at + length : at + length + 1])
                else:
                    leads = any(among(word, _LEADING) for word in text[max(at - 2, 0) : at])
                yield from towards * leads
                break
        at += length


def _without_article(name: Words) -> Words:
    return name[1:] if name[1:] and name[0] in ARTICLES else name
