"""Takes what was typed apart into clauses, and takes the manners off each."""

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from lanternfall.storytellers.builtin.lexicon import CLOSINGS, MANNERS, OPENINGS
from lanternfall.storytellers.builtin.words import COMMA, QUOTE, STOP, Words, starts_with

_SOFT: Final = frozenset({COMMA, "and"})
_HARD: Final = frozenset({STOP, "then"})
_BACKWARDS: Final = tuple(closing[::-1] for closing in CLOSINGS)


def trimmed(words: Words) -> Words:
    """Without "I try to" before it or "please" after it. "Do nothing" and "first aid" survive whole."""
    start, end = 0, len(words)
    while start < end:
        if words[start] in (COMMA, STOP) or words[start] in MANNERS:
            start += 1
        elif (length := starts_with(words[start : start + 4], OPENINGS)) and words[start:end] != (
            "do",
            "nothing",
        ):
            start += length
        else:
            break
    while start < end:
        if words[end - 1] in _SOFT or words[end - 1] == STOP:
            end -= 1
        elif (length := starts_with(words[max(start + 1, end - 2) : end][::-1], _BACKWARDS)) > 0:
            end -= length
        else:
            break
    return words[start:end]


def breaks(words: Words) -> list[int]:
    """Where a clause might end: at joining words outside quotation marks, and at the end."""
    found, quoted = [], False
    for index, word in enumerate(words):
        quoted ^= word == QUOTE
        if not quoted and (word in _SOFT or word in _HARD):
            found.append(index)
    return [*found, len(words)]


def first_clause(words: Words, starts_clause: Callable[[Words], bool]) -> int:
    """Where the first clause ends. After "and" or a comma it runs on, unless a new command starts."""
    ends = breaks(words)
    for end, next_end in pairwise(ends):
        if words[end] in _HARD:
            return end
        if (following := trimmed(words[end + 1 : next_end])) and starts_clause(following):
            return end
    return len(words)
