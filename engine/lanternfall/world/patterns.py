"""Reading a regular expression as JavaScript writes it, `/body/flags`, which is how lore books do.

`re` cannot run a stranger's pattern, since nothing can stop it, and the linear engines have no
lookaround. So a pattern is read into a tree here, and `rules/pattern_search.py` walks that.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final, TypeAlias

from lanternfall.world import limits

_SLASHED = re.compile(r"/((?>[^\\/]|\\.)++)/([gimsuy]*)", re.DOTALL)
_SPECIAL = re.compile(r"[\\^$.*+?()\[\]{}|/-]")
_REPEAT = re.compile(r"(?:([*+?])|\{([0-9]{1,9})(,([0-9]{0,9}))?\})\??")
_GROUP = re.compile(r"\((?:\?(?::|(<?)([=!])|<\w+>))?")
_CODE = re.compile(r"x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|u\{([0-9a-fA-F]{1,6})\}")
_PAIR = re.compile(r"u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})")
_CATEGORY = re.compile(r"([pP])\{(L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?)\}")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "f": "\f", "v": "\v", "0": "\0"}
_COUNTS = {"*": (0, None), "+": (1, None), "?": (0, 1)}


class PatternError(ValueError):
    """Why a pattern cannot be used, worded to follow "it"."""


@dataclass(frozen=True)
class Chars:
    """Any one character of a set."""

    ranges: tuple[tuple[str, str], ...] = ()
    categories: tuple[str, ...] = ()
    """Unicode's, such as L or Lu."""
    sets: "tuple[Chars, ...]" = ()
    negated: bool = False
    any_case: bool = False

    @cached_property
    def key(self) -> str:
        """The same for equal sets, and quicker to look up than a large one is."""
        return repr(self)


@dataclass(frozen=True)
class Series:
    parts: "tuple[Node, ...]"


@dataclass(frozen=True)
class Alternatives:
    options: "tuple[Node, ...]"


@dataclass(frozen=True)
class Repeat:
    part: "Node"
    least: int
    most: int | None


@dataclass(frozen=True)
class Lookaround:
    """A test of what comes before or after, which takes up nothing. Anchors are made of these."""

    part: "Node"
    behind: bool
    negated: bool


Node: TypeAlias = Chars | Series | Alternatives | Repeat | Lookaround


def _one_of(chars: str, *, negated: bool = False) -> Chars:
    return Chars(tuple((char, char) for char in chars), negated=negated)


_ANYTHING: Final = Chars(negated=True)
_IN_A_LINE: Final = _one_of("\n\r\u2028\u2029", negated=True)
_WORD: Final = Chars((("a", "z"), ("A", "Z"), ("0", "9"), ("_", "_")))
_SETS: Final = {
    "d": Chars((("0", "9"),)),
    "w": _WORD,
    "s": Chars((("\t", "\r"), ("\ufeff", "\ufeff")), categories=("Z",)),
}
_BOUNDARY: Final = Alternatives(
    tuple(
        Series(
            (
                Lookaround(_WORD, behind=True, negated=starts),
                Lookaround(_WORD, behind=False, negated=not starts),
            )
        )
        for starts in (True, False)
    )
)


def is_slashed(key: str) -> bool:
    return _SLASHED.fullmatch(key) is not None


def escaped(text: str) -> str:
    """A pattern's body for exactly this text."""
    return _SPECIAL.sub(r"\\\g<0>", text)


@lru_cache(maxsize=4_096)
def parse(key: str) -> Node:
    found = _SLASHED.fullmatch(key) if len(key) <= limits.PATTERN else None
    if not found:
        raise PatternError(f"is not a regular expression of at most {limits.PATTERN:,} characters")
    reader = _PatternReader(found[1], found[2])
    node = reader.choice(0)
    if reader.take(")"):
        raise PatternError("has a ) with no (")
    return Series((Lookaround(_ANYTHING, behind=True, negated=True), node)) if "y" in found[2] else node


def fault(key: str) -> str:
    """Why a pattern cannot be used, or nothing."""
    try:
        parse(key)
    except PatternError as error:
        return str(error)
    return ""


class _PatternReader:
    def __init__(self, body: str, flags: str) -> None:
        self._body, self._flags, self._at = body, flags, 0

    def take(self, text: str) -> bool:
        if found := self._body.startswith(text, self._at):
            self._at += len(text)
        return found

    def _match(self, syntax: re.Pattern[str]) -> re.Match[str] | None:
        if found := syntax.match(self._body, self._at):
            self._at = found.end()
        return found

    def _next(self) -> str:
        if self._at == len(self._body):
            raise PatternError("has a [ with no ]")
        self._at += 1
        return self._body[self._at - 1]

    def choice(self, depth: int) -> Node:
        if depth > limits.PATTERN_NESTING:
            raise PatternError(f"has brackets more than {limits.PATTERN_NESTING} deep")
        options = [self._series(depth)]
        while self.take("|"):
            options.append(self._series(depth))
        return options[0] if len(options) == 1 else Alternatives(tuple(options))

    def _series(self, depth: int) -> Node:
        parts: list[Node] = []
        while self._body[self._at : self._at + 1] not in ("", "|", ")"):
            if self._match(_REPEAT):
                raise PatternError("repeats nothing")
            parts.append(self._repeated(self._atom(depth)))
        return parts[0] if len(parts) == 1 else Series(tuple(parts))

    def _repeated(self, part: Node) -> Node:
        if not (found := self._match(_REPEAT)):
            return part
        if found[1]:
            return Repeat(part, *_COUNTS[found[1]])
        least = int(found[2])
        most = int(found[4]) if found[4] else None if found[3] else least
        if most is not None and most < least:
            raise PatternError("has a count that runs backwards")
        return Repeat(part, least, most)

    def _atom(self, depth: int) -> Node:
        if group := self._match(_GROUP):
            inside = self.choice(depth + 1)
            if not self.take(")"):
                raise PatternError("has a ( with no )")
            return Lookaround(inside, behind=bool(group[1]), negated=group[2] == "!") if group[2] else inside
        for anchor in "^$":
            if self.take(anchor):
                return Lookaround(
                    _IN_A_LINE if "m" in self._flags else _ANYTHING, anchor == "^", negated=True
                )
        if self.take(r"\b"):
            return _BOUNDARY
        if self.take(r"\B"):
            return Lookaround(_BOUNDARY, behind=False, negated=True)
        if self.take("."):
            return _ANYTHING if "s" in self._flags else _IN_A_LINE
        if self.take("["):
            return self._class()
        member = self._member()
        return Chars(((member, member),), any_case="i" in self._flags) if isinstance(member, str) else member

    def _class(self) -> Chars:
        negated, ranges, sets = self.take("^"), [], []
        while not self.take("]"):
            members = [self._member()]
            if not self._body.startswith("-]", self._at) and self.take("-"):
                low, high = members[0], self._member()
                if isinstance(low, str) and isinstance(high, str):
                    if high < low:
                        raise PatternError("has a range that runs backwards")
                    ranges.append((low, high))
                    continue
                members += ["-", high]
            ranges += [(member, member) for member in members if isinstance(member, str)]
            sets += [member for member in members if isinstance(member, Chars)]
        return Chars(tuple(ranges), sets=tuple(sets), negated=negated, any_case="i" in self._flags)

    def _member(self) -> str | Chars:
        """One character, or the set that an escape stands for."""
        if not self.take("\\"):
            return self._next()
        if pair := self._match(_PAIR):
            return bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")
        if code := self._match(_CODE):
            return chr(min(int(code[1] or code[2] or code[3], 16), 0x10FFFF))
        if category := self._match(_CATEGORY):
            return Chars(categories=(category[2],), negated=category[1] == "P", any_case="i" in self._flags)
        char = self._next()
        if char in "123456789k":
            raise PatternError("refers back to a group, which could take too long")
        if char in "pP" and self.take("{"):
            raise PatternError(r"names a Unicode property other than a category, such as \p{L}")
        if char in "dwsDWS":
            return Chars(sets=(_SETS[char.lower()],), negated=char.isupper())
        return _CONTROLS.get(char, char)
