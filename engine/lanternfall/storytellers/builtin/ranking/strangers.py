"""Notices that a thing is meant for somebody who is not here, so that nobody else is given it instead."""

from typing import Final

from lanternfall.journey import commands as do
from lanternfall.storytellers.builtin.belongings import may_be_a_name
from lanternfall.storytellers.builtin.clause import Unclear
from lanternfall.storytellers.builtin.lexicon import ARTICLES, word_set
from lanternfall.storytellers.builtin.ranking.doings import is_verb
from lanternfall.storytellers.builtin.ranking.evidence import Candidate, Evidence
from lanternfall.storytellers.builtin.scope import PEOPLE
from lanternfall.storytellers.builtin.words import Words, as_typed, quoted, words_of

_HANDING: Final = word_set("give pay sell show bribe")


def refusal(evidence: Evidence, reading: Candidate, called: Words) -> Unclear | None:
    """`called` is whoever the whole line is said to."""
    commands = reading.meaning if isinstance(reading.meaning, list) else []
    parts_with = any(isinstance(one, do.Give | do.Pay | do.Sell) for one in commands)
    # "Toss Ann the flask" is no way of putting it down.
    is_thrown = not ARTICLES.isdisjoint(evidence.words[2:3])
    if not (
        parts_with
        or (is_thrown and do.Drop in map(type, commands))
        or (reading.authored and evidence.sense in _HANDING)
    ):
        return None
    words = evidence.words
    if any(one.of(PEOPLE) and words[one.start] != "it" for one in evidence.mentions):
        return None
    known = {at for one in evidence.mentions for at in range(one.start, one.end)}
    verb = {at for one in evidence.doings for at in one.at}
    names = [
        word
        for at, word in enumerate(words)
        if at not in known | verb and _is_a_recipients_place(words, at, verb)
    ]
    if not evidence.finder.mentions(called):
        names += [word for word in called if as_typed((word,)).istitle()]
    written = words_of(reading.label) if reading.authored else ()
    unknown = tuple(word for word in names if may_be_a_name(evidence.scope, word) and word not in written)
    return Unclear(f"There is nobody here who answers to “{quoted(unknown[:1])}”.") if unknown else None


def _is_a_recipients_place(words: Words, at: int, verb: set[int]) -> bool:
    """As in "to Ann", "to the baker", "toss Ann the flask" and "this is for Ann"."""
    before = [word for word in words[:at] if word not in ARTICLES]
    if before[-1:] == ["to"]:
        return words[at - 1] != "to" or not is_verb(words[at:]) or at == len(words) - 1
    return at - 1 in verb or (at > 0 and as_typed(words[at : at + 1]).istitle())
