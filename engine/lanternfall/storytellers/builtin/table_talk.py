"""A line that is said to another player. It is theirs to answer, so nothing in it is carried out."""

from typing import Final

from lanternfall.storytellers.builtin import authored
from lanternfall.storytellers.builtin.lexicon import ASKING, word_set
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import PEOPLE, Fit
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.words import (
    COMMA,
    QUOTE,
    STOP,
    Words,
    bare,
    content,
    cut,
    split,
    words_of,
)

_LEADING_IN: Final = word_set("hey hi hello oi ok okay so well right and but i")
_TELLING: Final = word_set("ask tell say whisper shout to")
_AFTER_A_NAME: Final = (ASKING - {"is", "does", "has"}) | word_set(
    "shall lets we i you will would could please"
)
"""Unlike "Col goes north", these are plainly said to Col even with no comma."""
_THE_TABLE: Final = word_set("guys folks team friends")
_PROPOSALS: Final = (("shall", "we"), ("should", "we"))
_ALL: Final = "the others"
_LONGEST_NAME: Final = 4
_MOST_WORDS: Final = 160


def reply(view: ParserView, text: str) -> str:
    """What the story says of the line, or nothing if it is not said to another player."""
    game = view.game
    if len(game.now.party) == 1 and not game.players:
        return ""
    typed = split(text)[:_MOST_WORDS]
    listener = _listener(view, typed, text)
    if not listener or authored.labelled(view.scope, text):
        return ""
    written = authored.matches(view.scope, trimmed(bare(typed))[:24])
    if written and written[0].grade >= authored.Grade.FULL and written[0].exact:
        return ""
    speaker = next(one.called for one in view.scope.of("member") if one.handle == game.now.active)
    return f"{speaker} says that to {listener}."


def _listener(view: ParserView, typed: Words, text: str) -> str:
    words = tuple(word for word in typed if word != QUOTE)
    while words and (words[0] in _LEADING_IN or words[0] == COMMA) and not _named(view, words[:1]):
        words = words[1:]
    while words[-1:] == (STOP,):
        words = words[:-1]
    if not words:
        return ""
    start = next((at for at, word in enumerate(words) if word not in _TELLING), 0)
    for end in range(min(len(words) - 1, start + _LONGEST_NAME), start, -1):
        is_called = words[end] == COMMA or words[end] in _AFTER_A_NAME
        is_called |= text.lstrip().startswith("@") or text.partition(" ")[0].endswith(":")
        if (start or is_called) and (name := _named(view, words[start:end])):
            return name
    # "Shall we go north, Ann?" and "say we should go north to Ann".
    last = cut(words[::-1], COMMA, *(("to",) if words[0] == "say" else ()))[0][::-1]
    if len(last) < len(words) and (name := _named(view, last)):
        return name
    return _ALL if view.game.players and words[:2] in _PROPOSALS else ""


def _named(view: ParserView, name: Words) -> str:
    """Another of the party, or a guest who watches. The world's own people come first."""
    if not 0 < len(name) <= _LONGEST_NAME or bare(name) != name or content(name) != name:
        return ""
    game, found = view.game, view.scope.find(name, PEOPLE)
    if found.fit >= Fit.HEAD and not found.guessed:
        noun = found.nouns[0]
        return noun.called if noun.kind == "member" and noun.handle != game.now.active else ""
    watches = any(words_of(player) == name for player in game.players)
    return _ALL if watches or (game.players and _THE_TABLE.issuperset(name)) else ""
