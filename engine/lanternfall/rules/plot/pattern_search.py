"""Whether a regular expression is in a text, in a counted number of steps.

Nothing backtracks. Every place in the text is tried at once: a set of places is one integer, whose bit
N is the gap before character N, and each part of a pattern takes such a set to where it can end.
"""

import unicodedata

from lanternfall.world import limits
from lanternfall.world.patterns import (
    Alternatives,
    Chars,
    Lookaround,
    Node,
    PatternError,
    Repeat,
    Series,
    parse,
)

_PLACES_A_STEP = 10_000
_CHARACTERS_A_STEP = 40
_RANGES_A_SET = 8


class Work:
    """The steps that are left. They are counted and not timed, so every machine stops at the same one."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> bool:
        """Whether there were enough."""
        self.left -= steps
        return self.left >= 0


class _Spent(Exception):
    pass


class PatternSearch:
    """One text, for any number of patterns."""

    def __init__(self, text: str, work: Work) -> None:
        self._backwards = text[::-1]
        self._alphabet = set(text)
        self._everywhere = (2 << len(text)) - 1
        self._step = 1 + len(text) // _PLACES_A_STEP
        self._work = work
        self._own_work = Work(0)
        self._masks: dict[str, int] = {}

    def finds(self, key: str) -> bool:
        """A pattern that needs more than its share of steps is not found, and leaves the rest to others."""
        self._own_work = Work(limits.PATTERN_STEPS)
        try:
            self._spend(len(key))
            return bool(self._through(parse(key), self._everywhere, backwards=False))
        except (_Spent, PatternError):
            return False

    def _spend(self, steps: int) -> None:
        if not (self._own_work.spend(steps) and self._work.spend(steps)):
            raise _Spent

    def _through(self, node: Node, places: int, *, backwards: bool) -> int:
        if not places:
            return 0
        self._spend(self._step)
        match node:
            case Chars():
                return _across(places, self._mask(node), 1, backwards=backwards)
            case Series(parts):
                for part in reversed(parts) if backwards else parts:
                    if not (places := self._through(part, places, backwards=backwards)):
                        break
                return places
            case Alternatives(options):
                reached = 0
                for option in options:
                    reached |= self._through(option, places, backwards=backwards)
                return reached
            case Lookaround(part, behind, negated):
                holds = self._through(part, self._everywhere, backwards=not behind)
                return places & (~holds if negated else holds)
            case Repeat():
                return self._repeated(node, places, backwards=backwards)

    def _repeated(self, node: Repeat, places: int, *, backwards: bool) -> int:
        for _ in range(node.least):
            if not (places := self._through(node.part, places, backwards=backwards)):
                return 0
        if node.most is None and isinstance(node.part, Chars):
            # Strides that double cross a run of any length in a few steps.
            runs, length = self._mask(node.part), 1
            while runs:
                self._spend(self._step)
                places |= _across(places, runs, length, backwards=backwards)
                runs, length = runs & (runs >> length), length * 2
            return places
        newest, count = places, node.least
        while newest and count != node.most:
            newest = self._through(node.part, newest, backwards=backwards) & ~places
            places, count = places | newest, count + 1
        return places

    def _mask(self, chars: Chars) -> int:
        """The places that one of these characters follows."""
        if chars.key not in self._masks:
            size = 1 + len(chars.ranges) + _RANGES_A_SET * len(chars.sets)
            # Other patterns will use it too, so it is not counted against this one's share.
            if not self._work.spend(len(self._alphabet) * size + len(self._backwards) // _CHARACTERS_A_STEP):
                raise _Spent
            digits = {ord(char): "01"[_holds(chars, char)] for char in self._alphabet}
            self._masks[chars.key] = int(self._backwards.translate(digits) or "0", 2)
        return self._masks[chars.key]


def _across(places: int, runs: int, length: int, *, backwards: bool) -> int:
    """`runs` are the places where `length` fitting characters start."""
    return (places >> length) & runs if backwards else (places & runs) << length


def _holds(chars: Chars, char: str) -> bool:
    forms = (char, char.lower(), char.upper()) if chars.any_case else (char,)
    return chars.negated != any(_listed(chars, form) for form in forms if len(form) == 1)


def _listed(chars: Chars, char: str) -> bool:
    return (
        any(low <= char <= high for low, high in chars.ranges)
        or unicodedata.category(char).startswith(chars.categories)
        or any(_holds(inner, char) for inner in chars.sets)
    )
