"""Text that shows values: `{Health}`, `{if lamp lit: … | …}`, `{in turn: … | …}`.

Only an author's prose is ever made a `LiveText`, and only a `LiveText` is ever filled in. So whatever a
player or a model writes stays as it is, and so do braces that hold nothing valid.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, Final, Literal, NamedTuple, Self, SupportsIndex, TypeVar
from zlib import crc32

from lanternfall.world import formulas, limits
from lanternfall.world.base import Part, Widget
from lanternfall.world.conditions import TESTS, Test
from lanternfall.world.formulas import ACTOR, Find, Formula, FormulaError, NameSpan
from lanternfall.world.items import Item
from lanternfall.world.model import World
from lanternfall.world.names import fold
from lanternfall.world.plot import Action
from lanternfall.world.problems import Steps, quoted
from lanternfall.world.references import kinds_named_by, unfolded
from lanternfall.world.values import HERE, PLAYER, TARGET

P = TypeVar("P", bound=Part)

_BRACE = re.compile(r"[{}]")
_SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[。！？\n])")
_BAR = re.compile(r"[{|]")
_FORM = re.compile(r'\s*(?:if\s((?:"[^"\n]*"|[^:"{}|\n])+)|(in turn|cycle)\s*):', re.IGNORECASE)
_WORDS = re.compile(r'"[^"]*"|\s(and|or)\s')
_COMPARED = re.compile(r'((?:"[^"]*"|[^<>=!"])+)(<=|>=|!=|==?|<|>)(.+)')
_NEGATED = re.compile(r"\s*(not\s+)?")
_KEYED = re.compile(r'(\w+)\s+("[^"]+"|[^"]+?)(?:\s+\(([^()]+)\))?')
_ITEM_NAME = re.compile(r'\s*name\(\s*("[^"]+"|[^"()]*[^"()\s])\s*\)\s*')
_DAY_PARTS: Final = ("dawn", "morning", "afternoon", "dusk", "evening", "night", "day", "dark")
_SHOWN_OUTSIDE_A_JOURNEY: Final = ("summary", "credits")


class ShownName(NamedTuple):
    """A name, or what a text row of the sheet says."""

    kind: Literal["actor", "target", "here", "text", "item"]
    id: str = ""
    capital: bool = False


class Compared(NamedTuple):
    left: Formula
    sign: str
    right: Formula
    negated: bool


class Either(NamedTuple):
    rows: tuple[tuple[Test | Compared, ...], ...]
    """One must hold, and all within it."""
    options: tuple["Pieces", ...]


class InTurn(NamedTuple):
    key: str
    """What the journey counts its tellings under."""
    cycles: bool
    options: tuple["Pieces", ...]


Piece = str | Formula | ShownName | Either | InTurn
Pieces = tuple[Piece, ...]


class LiveText(str):
    """As a string it is what the author typed."""

    __slots__ = ("pieces",)
    pieces: Pieces

    @classmethod
    def of(cls, typed: str, pieces: Pieces) -> Self:
        text = cls(typed)
        text.pieces = pieces
        return text

    def replace(self, old: str, new: str, count: SupportsIndex = -1, /) -> "LiveText":
        """Placeholders are filled in this way. What is put in is never read for braces."""
        return LiveText.of(super().replace(old, new, count), _replaced(self.pieces, old, new))

    def apart(self) -> tuple[str, "LiveText"]:
        """Its sentences that never change, and the others."""
        sentences: list[list[Piece]] = [[]]
        for piece in self.pieces:
            *ends, rest = _SENTENCE_END.split(piece) if isinstance(piece, str) else [piece]
            for end in ends:
                sentences[-1].append(end)
                sentences.append([])
            sentences[-1].append(rest)
        steady: list[str] = []
        varying: list[Piece] = []
        for sentence in sentences:
            plain = [part for part in sentence if isinstance(part, str)]
            if len(plain) == len(sentence):
                steady += plain
            else:
                varying += sentence
        return "".join(steady).strip(), LiveText.of(self, tuple(varying))


def _replaced(pieces: Pieces, old: str, new: str) -> Pieces:
    return tuple(
        piece.replace(old, new)
        if isinstance(piece, str)
        else piece._replace(options=tuple(_replaced(option, old, new) for option in piece.options))
        if isinstance(piece, Either | InTurn)
        else piece
        for piece in pieces
    )


def every_piece(pieces: Pieces) -> Iterator[Piece]:
    for piece in pieces:
        yield piece
        for option in piece.options if isinstance(piece, Either | InTurn) else ():
            yield from every_piece(option)


class Setting(NamedTuple):
    """What a text's place in the world lets it say."""

    labels: tuple[str, ...] = (PLAYER,)
    """Placeholders, which are filled in elsewhere."""
    aimed: bool = False
    owner: str = ""
    """The records that it stands in, so that two equal texts take their turns apart."""

    def within(self, part: Part) -> "Setting":
        labels = tuple(one.label for one in part.placeholders) if isinstance(part, Item) else ()
        aimed, id_ = (
            bool(part.target) if isinstance(part, Action) else self.aimed,
            part.__dict__.get("id", ""),
        )
        if not (labels or id_):
            return self
        return Setting((*self.labels, *labels), aimed, f"{self.owner}/{id_}")


class TextReader:
    """Reads one text into `pieces`."""

    def __init__(self, text: str, find: Find, setting: Setting) -> None:
        self._text, self._find, self._setting = text, find, setting
        self.mentions: list[NameSpan] = []
        self.faults: dict[str, FormulaError] = {}
        """Why each pair of braces that stays as it is was not understood."""
        self.understood: list[tuple[int, int]] = []
        self._closes: dict[int, int] = {}
        opened: list[int] = []
        for brace in _BRACE.finditer(text):
            if brace[0] == "{":
                opened.append(brace.start())
            elif opened:
                self._closes[opened.pop()] = brace.start()
        self.unclosed = opened
        self._sum = crc32(f"{setting.owner}/{text}".encode(errors="replace"))
        self.pieces = self._run(0, len(text), 0)

    def _run(self, start: int, end: int, depth: int) -> Pieces:
        text, at = self._text, start
        pieces: list[Piece] = []
        while (opening := text.find("{", at, end)) >= 0:
            closing = self._closes.get(opening, end)
            doubled = self._closes.get(opening + 1) == closing - 1
            escaped = text[opening - 1 : opening] == "\\"
            piece = (
                None if closing >= end or doubled else self._braced(opening, closing, depth, escaped=escaped)
            )
            if piece is None:
                at = closing if doubled else opening + 1
                continue
            pieces += [text[start : opening - escaped], piece]
            start = at = closing + 1
        return tuple(piece for piece in (*pieces, text[start:end]) if piece != "")

    def _braced(self, opening: int, closing: int, depth: int, *, escaped: bool) -> Piece | None:
        if closing - opening > limits.FORMULA and not _FORM.match(self._text, opening + 1, closing):
            return None
        mentioned = len(self.mentions)
        try:
            piece = self._piece(opening + 1, closing, depth)
        except FormulaError as fault:
            self.faults[self._text[opening : min(closing + 1, opening + limits.FORMULA)]] = fault
            piece = None
        if piece is None or escaped:
            del self.mentions[mentioned:]
        if piece is None:
            return None
        self.understood.append((opening, closing))
        return self._text[opening : closing + 1] if escaped else piece

    def _piece(self, start: int, end: int, depth: int) -> Piece | None:
        if form := _FORM.match(self._text, start, end):
            if depth >= limits.TEXT_NESTING:
                raise FormulaError(f"braces can nest at most {limits.TEXT_NESTING} deep")
            rows = self._rows(*form.span(1)) if form[1] else ()
            spans = self._options(form.end(), end)
            if rows and len(spans) > 2:
                raise FormulaError(
                    "an if has one text for when it holds, and at most one for when it does not"
                )
            options = tuple(self._run(*span, depth + 1) for span in spans)
            return (
                Either(rows, options)
                if rows
                else InTurn(f"{self._sum:x}-{start}", fold(form[2]) == "cycle", options)
            )
        inner = self._text[start:end]
        if inner in self._setting.labels:
            return None
        if word := self._word(inner, start):
            return word
        formula = self._formula(start, end)
        return formula if formula.readings else None

    def _options(self, start: int, end: int) -> list[tuple[int, int]]:
        """Between the bars, without the spaces around them. The bar of a `[[link|label]]` is none."""
        text, spans, at = self._text, [], start
        while found := _BAR.search(text, at, end):
            if found[0] == "{":
                at = self._closes[found.start()] + 1
                continue
            if text.rfind("[[", at, found.start()) < 0 or text.rfind("]]", at, found.start()) > text.rfind(
                "[[", at, found.start()
            ):
                spans.append((start, found.start()))
                start = found.end()
            at = found.end()
        return [self._trimmed(*span) for span in (*spans, (start, end))]

    def _trimmed(self, start: int, end: int) -> tuple[int, int]:
        while start < end and self._text[start] == " ":
            start += 1
        while start < end and self._text[end - 1] == " ":
            end -= 1
        return start, end

    def _word(self, inner: str, start: int) -> ShownName | None:
        name = inner.strip()
        if found := _ITEM_NAME.fullmatch(inner):
            return ShownName("item", self._record(("item",), start + found.start(1), start + found.end(1)))
        if self._find("stat", name):
            return None
        capital = name[:1].isupper()
        if fold(name) == TARGET:
            if not self._setting.aimed:
                raise FormulaError("only an action with a target can speak of one")
            return ShownName("target", capital=capital)
        if fold(name) in (ACTOR, HERE):
            return ShownName("actor" if fold(name) == ACTOR else "here", capital=capital)
        if self._find("text", name.strip('"')):
            return ShownName("text", self._record(("text",), *self._trimmed(start, start + len(inner))))
        return None

    def _formula(self, start: int, end: int) -> Formula:
        formula = formulas.parse(self._text[start:end], self._find, aimed=self._setting.aimed)
        if formula.dice:
            raise FormulaError("text cannot roll dice, since reading changes nothing. Roll them in an effect")
        self.mentions += [
            one._replace(start=one.start + start, end=one.end + start) for one in formula.mentions
        ]
        return formula

    def _record(self, kinds: tuple[str, ...], start: int, end: int) -> str:
        name = self._text[start:end].strip('"')
        for kind in kinds:
            if id_ := self._find(kind, name):
                self.mentions.append(NameSpan(kind, id_, start, end))
                return id_
        raise formulas.unknown(name, kinds)

    def _rows(self, start: int, end: int) -> tuple[tuple[Test | Compared, ...], ...]:
        if end - start > limits.FORMULA:
            raise FormulaError(f"the condition of an if can have at most {limits.FORMULA} characters")
        rows: list[list[Test | Compared]] = [[]]
        for found in _WORDS.finditer(self._text, start, end):
            if found[1]:
                rows[-1].append(self._test(*self._trimmed(start, found.start())))
                rows += [[]] if found[1] == "or" else []
                start = found.end()
        rows[-1].append(self._test(*self._trimmed(start, end)))
        return tuple(map(tuple, rows))

    def _test(self, start: int, end: int) -> Test | Compared:
        """A comparison, a test's key and its value, a stat that must be above zero, or else a flag."""
        lead = _NEGATED.match(self._text, start, end)
        assert lead is not None
        start, negated = lead.end(), bool(lead[1])
        if found := _COMPARED.fullmatch(self._text, start, end):
            return Compared(self._formula(*found.span(1)), found[2], self._formula(*found.span(3)), negated)
        name = self._text[start:end].strip('"')
        fields: dict[str, object]
        if self._find("flag", name):
            fields = {"flag": name}
        elif name in TESTS and TESTS[name].model_fields[name].annotation is bool:
            fields = {name: True}
        elif (found := _KEYED.fullmatch(self._text, start, end)) and found[1] in TESTS:
            fields = self._keyed(found)
        else:
            try:
                return Compared(self._formula(start, end), ">", Formula(0, ()), negated)
            except FormulaError as fault:
                raise formulas.unknown(name, ("flag", "stat")) if fault.name == name else fault from None
        model: Any = TESTS[next(iter(fields))]
        test: Test = model.model_construct(**fields, negated=negated)
        return test

    def _keyed(self, found: re.Match[str]) -> dict[str, object]:
        key, kinds = found[1], kinds_named_by(TESTS[found[1]], found[1])
        if key == "time" and fold(found[2]) in _DAY_PARTS:
            return {key: fold(found[2])}
        if not kinds or key in ("table", "since"):
            raise FormulaError(f"text cannot test {quoted(found[0])}. Have a rule set a flag, and test that")
        detail = next((name for name in ("state", "status") if name in TESTS[key].model_fields), "")
        if not (found[3] and detail):
            return {key: self._record(kinds, found.start(2), found.end())}
        return {key: self._record(kinds, *found.span(2)), detail: fold(found[3])}


@cache
def prose_fields(model: type[Part]) -> tuple[str, ...]:
    """The fields whose text may show values."""
    return tuple(
        name
        for name, field in model.model_fields.items()
        if any(
            mark in (Widget("prose"), Widget("markdown"))
            for mark in (*field.metadata, *unfolded(field.annotation))
        )
        and name not in ("author_notes", "placement")
        and not (model is World and name in _SHOWN_OUTSIDE_A_JOURNEY)
    )


def reworded(part: P, change: Callable[[Steps, str, Setting], str]) -> P:
    """A copy in which each prose text with a brace is what `change` returns. Unchanged parts are shared."""

    def walk(value: object, steps: Steps, setting: Setting, *, is_prose: bool) -> object:
        if isinstance(value, str):
            return change(steps, value, setting) if is_prose and "{" in value else value
        if isinstance(value, list):
            members = [walk(one, (*steps, at), setting, is_prose=is_prose) for at, one in enumerate(value)]
            return value if all(new is old for new, old in zip(members, value, strict=True)) else members
        if not isinstance(value, Part):
            return value
        inner, prose = setting.within(value), prose_fields(type(value))
        changes = {
            name: new
            for name, old in value.__dict__.items()
            if old and (new := walk(old, (*steps, name), inner, is_prose=name in prose)) is not old
        }
        return value.model_copy(update=changes) if changes else value

    made: P = walk(part, (), Setting(), is_prose=False)  # type: ignore[assignment]  # A part stays what it was.
    return made


def enlivened(world: World, find: Find) -> tuple[World, dict[str, LiveText]]:
    """The world with each text that shows values made a `LiveText`, and those by what was typed."""
    live: dict[str, LiveText] = {}

    def read(_steps: Steps, text: str, setting: Setting) -> str:
        pieces = TextReader(text, find, setting).pieces
        if pieces == (text,):
            return text
        live[text] = LiveText.of(text, pieces)
        return live[text]

    return reworded(world, read), live
