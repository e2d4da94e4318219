"""Tells apart foes who share a name: "rat 2", "the second rat", "the wounded one"."""

from collections.abc import Sequence
from typing import Final

from lanternfall.storytellers.builtin.lexicon import ORDINALS, word_set
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import Fit
from lanternfall.storytellers.builtin.words import Words, content
from lanternfall.views.player.nouns import Noun

_WOUNDED: Final = word_set("wounded hurt injured bleeding weakened")
MARKS: Final = _WOUNDED | frozenset(ORDINALS)


def told_apart(view: ParserView, foes: Sequence[tuple[Noun, str]], mark: str) -> list[tuple[Noun, str]]:
    """Those of these, each given with its number, whom the word picks out."""
    if mark in _WOUNDED and (fight := view.view["fight"]):
        hurt = {one["name"] for one in fight["foes"] if one["health"] and one["health"]["percent"] != 100}
        return [(noun, number) for noun, number in foes if f"{noun.name} {number}".strip() in hurt]
    if (place := ORDINALS.get(mark)) is not None:
        if place < 0:
            return list(foes[-1:])
        mark = str(place + 1)
    return [one for one in foes if one[1] == mark]


def foe_meant(view: ParserView, phrase: Words) -> Noun | None:
    """The one foe in the fight whom a name, with a number or a mark, can mean."""
    words = content(phrase)
    marks = [word for word in words if word in MARKS or word.isdecimal()]
    if len(marks) != 1 or not (fight := view.view["fight"]):
        return None
    name = tuple(word for word in words if word != marks[0])
    foes = [
        (noun, one["name"].removeprefix(noun.name).strip())
        for one in fight["foes"]
        if one["attack"] and (noun := view.scope.by_handle(str(one["attack"]["commands"][0]["target"])))
        if name == ("one",) or view.scope.pick(name, [noun]).fit >= Fit.HEAD
    ]
    fitting = told_apart(view, foes, marks[0])
    return fitting[0][0] if len(fitting) == 1 else None
