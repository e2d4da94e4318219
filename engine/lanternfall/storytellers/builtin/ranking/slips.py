"""Mends a slip in one of the commonest verbs, which would otherwise pass for a verb that is in no table."""

from typing import Final

from lanternfall.storytellers.builtin.authored import first_words
from lanternfall.storytellers.builtin.lexicon import EVERYDAY, SMALL, phrase_list
from lanternfall.storytellers.builtin.ranking.doings import is_verb
from lanternfall.storytellers.builtin.ranking.turns_of_phrase import DESCRIBING, QUESTIONING, SUBJECTS
from lanternfall.storytellers.builtin.scope import IN_SIGHT, Fit, Scope, among
from lanternfall.storytellers.builtin.words import Words, is_slip

(_COMMONEST,) = phrase_list(
    "look take examine inspect check search read study grab get pick drop put give open close unlock talk "
    "speak ask tell buy purchase sell use wear equip remove attack eat drink climb enter leave walk listen"
)
_REAL: Final = SMALL | EVERYDAY | DESCRIBING | QUESTIONING | SUBJECTS


def mended(scope: Scope, words: Words) -> Words:
    """The words of a part, from its verb on."""
    first, rest = words[0], words[1:]
    if first in ("by", "bye") and scope.find(rest, IN_SIGHT).fit >= Fit.HEAD:
        return ("buy", *rest) if scope.find(rest, ("ware",)).fit >= Fit.HEAD else words
    if not rest or first in _REAL or is_verb(words) or among(first, scope.noun_words):
        return words
    if any(first == own or is_slip(first, own) for own in first_words(scope).difference(_COMMONEST)):
        return words
    return next(((verb, *rest) for verb in _COMMONEST if _is_slip(first, verb)), words)


def _is_slip(typed: str, verb: str) -> bool:
    """A short verb has too many neighbours for any slip but a swap or a doubled letter."""
    swapped = (verb[:at] + verb[at + 1] + verb[at] + verb[at + 2 :] for at in range(len(verb) - 1))
    doubled = (verb[: at + 1] + verb[at:] for at in range(len(verb)))
    return typed in (*swapped, *doubled) or is_slip(typed, verb)
