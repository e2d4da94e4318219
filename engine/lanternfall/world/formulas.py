"""The one expression language, as in `-(1d6 + Wits)`: for amounts in effects, bounds in tests, and text.

    sum     = product {("+" | "-") product}
    product = factor {("*" | "/") factor}
    factor  = "-" factor | "(" sum ")" | number | dice | function "(" sum {"," sum} ")"
            | "count(" [holder "."] item ")" | [somebody "."] (stat [".max" | ".min"] | currency)

A name runs up to the next sign, so it may have spaces and be in any script. One that holds a sign is quoted.
"""

import re
from collections.abc import Callable, Iterator
from typing import Final, Literal, NamedTuple

from lanternfall.world import limits
from lanternfall.world.names import fold, normalised
from lanternfall.world.problems import quoted
from lanternfall.world.values import HERE, PLAYER, SCALE, TARGET

Find = Callable[[str, str], str | None]
"""From a kind of record and a name to its id."""

ACTOR: Final = "actor"
_FUNCTIONS: Final = {"min": (2, 8), "max": (2, 8), "floor": (1, 1)}
"""The fewest and the most numbers that each takes."""

_SIGNS: Final = str.maketrans("−×÷＋－＊／（），“”", '-*/+-*/(),""')
_END = r"(?=\s*(?:[-+*/(),]|$))"
_DICE = re.compile(rf"([0-9]{{0,9}})[dD]([0-9]{{1,9}}){_END}")
_NUMBER = re.compile(rf"([0-9]{{1,10}})(?:\.([0-9]{{1,3}}))?{_END}")
_CALL = re.compile(r"(min|max|floor|count)\s*\(", re.IGNORECASE)
_PLAIN = r'[^-+*/(),.:"{}|<>=!\n]'
# A hyphen between letters, and a full stop before a space, belong to the name: Hit-Points, Mr. Grey.
_NAME = re.compile(rf'"([^"\n]+)"|((?:{_PLAIN}|(?<=[^\W\d])-(?=[^\W\d])(?![dD][0-9])|\.(?= ))+)')
_NOUNS: Final = {"entity": "character", "location": "place", "text": "text row"}


class FormulaError(ValueError):
    """`name` and `kinds` are set if all that is wrong is a name that matches nothing."""

    def __init__(self, cause: str, name: str = "", kinds: tuple[str, ...] = ()) -> None:
        super().__init__(cause)
        self.name, self.kinds = name, kinds


class DiceTerm(NamedTuple):
    number: int
    sides: int


class Reading(NamedTuple):
    """A number that the journey holds."""

    kind: Literal["stat", "currency", "item"]
    id: str
    who: str = ""
    facet: Literal["value", "min", "max"] = "value"


class Operation(NamedTuple):
    sign: str
    """One of + - * /, or a function."""
    operands: tuple["Node", ...]


Node = int | DiceTerm | Reading | Operation
"""A plain number is in thousandths."""


class NameSpan(NamedTuple):
    """Where a text names a record, its quotes included."""

    kind: str
    id: str
    start: int
    end: int


class Formula(NamedTuple):
    root: Node
    mentions: tuple[NameSpan, ...]

    @property
    def readings(self) -> list[Reading]:
        return [node for node in _leaves(self.root) if isinstance(node, Reading)]

    @property
    def dice(self) -> list[DiceTerm]:
        return [node for node in _leaves(self.root) if isinstance(node, DiceTerm)]


def _leaves(node: Node) -> Iterator[Node]:
    if isinstance(node, Operation):
        for operand in node.operands:
            yield from _leaves(operand)
    else:
        yield node


def any_name(_kind: str, name: str) -> str:
    """For checking the form alone."""
    return name


def parse(text: str, find: Find, *, aimed: bool = True) -> Formula:
    """`aimed` says whether there is a target to speak of."""
    if len(text) > limits.FORMULA:
        raise FormulaError(f"a formula can have at most {limits.FORMULA} characters")
    reader = _FormulaReader(text.translate(_SIGNS), find, aimed=aimed)
    formula = Formula(reader.whole(), tuple(reader.mentions))
    if sum(dice.number for dice in formula.dice) > limits.FORMULA_DICE:
        raise FormulaError(f"a formula can roll at most {limits.FORMULA_DICE} dice")
    return formula


def written(name: str) -> str:
    """A name as a formula has to spell it."""
    found = _NAME.fullmatch(name.translate(_SIGNS))
    is_number = _DICE.match(name) or _NUMBER.match(name)
    return name if found and not is_number and not re.search(" (?:and|or) ", name) else f'"{name}"'


def unknown(name: str, kinds: tuple[str, ...]) -> FormulaError:
    nouns = " or ".join(_NOUNS.get(kind, kind) for kind in kinds)
    return FormulaError(f"there is no {nouns} called {quoted(name)}", name, kinds)


class _Name(NamedTuple):
    text: str
    start: int
    end: int


class _FormulaReader:
    def __init__(self, text: str, find: Find, *, aimed: bool) -> None:
        self._text, self._find, self._aimed = text, find, aimed
        self._at = self._depth = 0
        self.mentions: list[NameSpan] = []

    def whole(self) -> Node:
        node = self._sum()
        if self._peek():
            raise self._expected("a sign such as + or -")
        return node

    def _peek(self) -> str:
        while self._text[self._at : self._at + 1].isspace():
            self._at += 1
        return self._text[self._at : self._at + 1]

    def _take(self, *signs: str) -> str:
        sign = self._peek()
        self._at += sign in signs
        return sign if sign in signs else ""

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        self._peek()
        found = pattern.match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found

    def _expected(self, wanted: str) -> FormulaError:
        rest = self._text[self._at :].strip()
        where = f"before {quoted(rest)}" if rest else "at the end"
        return FormulaError(f"{quoted(self._text.strip())} needs {wanted} {where}")

    def _close(self) -> None:
        if not self._take(")"):
            raise self._expected("a closing bracket")

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._take("+", "-"):
            node = Operation(sign, (node, self._product()))
        return node

    def _product(self) -> Node:
        node = self._factor()
        while sign := self._take("*", "/"):
            node = Operation(sign, (node, self._factor()))
        return node

    def _factor(self) -> Node:
        self._depth += 1
        if self._depth > limits.FORMULA_NESTING:
            raise FormulaError(f"a formula can nest at most {limits.FORMULA_NESTING} deep")
        node = self._operand()
        self._depth -= 1
        return node

    def _operand(self) -> Node:
        if sign := self._take("+", "-"):
            return Operation(sign, (0, self._factor()))
        if self._take("("):
            node = self._sum()
            self._close()
            return node
        if found := self._match(_DICE):
            dice = DiceTerm(int(found[1] or 1), int(found[2]))
            if not (dice.number and 0 < dice.sides <= limits.DIE_SIDES):
                raise FormulaError(f"roll at least one die, with 1 to {limits.DIE_SIDES:,} sides")
            return dice
        if found := self._match(_NUMBER):
            if int(found[1]) > limits.NUMBER:
                raise FormulaError(f"a number can be at most {limits.NUMBER:,}")
            return int(found[1]) * SCALE + int((found[2] or "").ljust(3, "0"))
        if found := self._match(_CALL):
            return self._call(found[1].lower())
        return self._reading()

    def _call(self, function: str) -> Node:
        if function == "count":
            *holder, item = self._path(2)
            self._close()
            who = self._owner(holder[0], ("entity", "location", "item")) if holder else ""
            return Reading("item", self._record(item, ("item",)).id, who)
        operands = [self._sum()]
        while self._take(","):
            operands.append(self._sum())
        self._close()
        fewest, most = _FUNCTIONS[function]
        if not fewest <= len(operands) <= most:
            raise FormulaError(
                f"{function} takes {'one number' if most == 1 else f'{fewest} to {most} numbers'}"
            )
        return Operation(function, tuple(operands))

    def _reading(self) -> Reading:
        path = self._path(3)
        last = fold(path[-1].text) if len(path) > 1 else ""
        facet: Literal["value", "min", "max"] = (
            "max" if last == "max" else "min" if last == "min" else "value"
        )
        *owner, thing = path if facet == "value" else path[:-1]
        if len(owner) > 1:
            raise FormulaError(f"only max or min can follow a stat, not {quoted(path[-1].text)}")
        who = self._owner(owner[0], ("entity",)) if owner else ""
        found = self._record(thing, ("stat", "currency") if facet == "value" else ("stat",))
        return Reading("stat" if found.kind == "stat" else "currency", found.id, who, facet)

    def _path(self, longest: int) -> list[_Name]:
        path: list[_Name] = []
        while not path or (len(path) < longest and self._take(".")):
            found = self._match(_NAME)
            if not found:
                raise self._expected("a name" if path else "a number, dice or a name")
            name = normalised("NFC", found[1] or found[2]).strip()
            path.append(_Name(name, found.start(), found.start() + len(found[0].rstrip())))
        return path

    def _owner(self, name: _Name, kinds: tuple[str, ...]) -> str:
        word = fold(name.text)
        if word in (ACTOR, PLAYER):
            return PLAYER
        if (word == TARGET and self._aimed) or (word == HERE and "location" in kinds):
            return word
        if word == TARGET and not self._find("entity", name.text):
            raise FormulaError("only an action with a target can speak of one")
        return self._record(name, kinds).id

    def _record(self, name: _Name, kinds: tuple[str, ...]) -> NameSpan:
        for kind in kinds:
            if id_ := self._find(kind, name.text):
                self.mentions.append(NameSpan(kind, id_, name.start, name.end))
                return self.mentions[-1]
        raise unknown(name.text, kinds)
