"""Reads YAML from the parser's events, without recursion and within the limits.

Every scalar but null stays text, and its field decides what it means. So a location called No, a
version 1.10 and a date all keep their spelling.
"""

import re
import warnings
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from lanternfall.world import limits
from lanternfall.world.base import field_key
from lanternfall.world.problems import REPORTED, Problem, WorldError, has_errors, quoted, refusal
from lanternfall.world.reading.decoding import invisible
from lanternfall.world.reading.json_source import TOO_DEEP, given_twice
from lanternfall.world.reading.source import Lines, Source

_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "seq", "map", "timestamp")
_COLOUR_AS_COMMENT = re.compile(r"[ \t]*+:[ \t]++(#\w+)")
_TEXT_AS_COMMENT = re.compile(r"[ \t]+(#[0-9][^\n]*)")
_INDENT = re.compile(r"^(?:[ \t\xa0\u3000]|-(?=[ \t\xa0]))++", re.MULTILINE)
_TAB_AFTER_KEY = re.compile(r"^([ -]*+\w++:) *+\t[ \t]*+", re.MULTILINE)
_HARD_SPACE_AFTER_KEY = re.compile(r"^([ \t-]*+\w++:)\xa0", re.MULTILINE)
_ODD_INDENT = re.compile(r"^[ -]*+[\xa0\u3000]", re.MULTILINE)
_QUOTE_IT = "Put the whole text in double quotes."
_USE_JSON = (
    f"YAML is slow to read, so write a larger world as world.json, which may be "
    f"{limits.WORLD_TEXT_BYTES // limits.MEGABYTE} MB."
)
_BACKSLASH = "Inside double quotes, a backslash must be doubled. In a path, write / instead."
_CAUSES = {
    "mapping values are not allowed": (
        "A colon here starts a field where none can be. If it is part of the text, put the whole text in "
        "double quotes. Otherwise, line the field up with its neighbours."
    ),
    "could not find expected ':'": "This line needs a colon and a space after its field, or more indent.",
    "found character '\\t'": "A tab cannot stand here. Indent with spaces.",
    "found character": f"Text cannot start with this character. {_QUOTE_IT}",
    "found unknown escape": _BACKSLASH,
    "expected escape sequence": _BACKSLASH,
    "found unexpected end of stream": "The quoted text that starts here is never closed.",
    "found unexpected document separator": "The quoted text that starts here is never closed.",
    "expected alphabetic or numeric": f"Text cannot start with * or &. {_QUOTE_IT}",
    "expected ',' or ']'": "The [ that opens here is not closed, or text inside it needs double quotes.",
    "expected ',' or '}'": "The { that opens here is not closed, or text inside it needs double quotes.",
    "expected <block end>, but found '<scalar>'": (
        "There is more text after a closing quote or bracket. Write a | after the colon, "
        "and the whole text on indented lines under it."
    ),
    "expected <block end>": "This line is not lined up with its neighbours. Check its indent and its dash.",
    "sequence entries are not allowed": "A list starts on a line of its own. If the dash is text, quote it.",
    "expected chomping or indentation": "Text after | or > starts on the next line.",
    "expected a comment or a line break": "Text after | or > starts on the next line.",
}
_LONGEST_WITH_TABS = limits.YAML_TEXT_BYTES // 4
"""Such a file is read four times."""
_NAMED_BY_ITS_START = ("could not find", "found unexpected", "expected ','")


@dataclass
class _Value:
    """A value with what it would cost to repeat it through an alias."""

    data: Any
    lines: Lines
    nodes: int = 1
    characters: int = 0
    height: int = 0


@dataclass
class _Open:
    value: _Value
    anchor: str | None
    key: _Value | None = None
    merged: list[_Value] = field(default_factory=list)


class _AliasBudget:
    """The values that may still be read. Every try at a file with tabs draws on the same one."""

    def __init__(self) -> None:
        self.left = limits.YAML_VALUES

    def spend(self, line: int) -> None:
        self.left -= 1
        if self.left < 0:
            raise refusal(f"A YAML world has at most {limits.YAML_VALUES:,} values. {_USE_JSON}", line)


class _Builder:
    def __init__(self, text: str, allowance: "_AliasBudget") -> None:
        self.text = text
        self._allowance = allowance
        self.documents: list[_Value] = []
        self.problems: list[Problem] = []
        self._open: list[_Open] = []
        self._anchors: dict[str, _Value] = {}
        self._key_end = 0
        self._repeated_nodes = 0
        self._repeated_characters = 0

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if (tag := getattr(event, "tag", None)) and tag.removeprefix("tag:yaml.org,2002:") not in _PLAIN_TAGS:
            raise refusal(f"A ! starts a YAML tag, which worlds do not use. {_QUOTE_IT}", line)
        if isinstance(event, events.ScalarEvent):
            value = _Value(self._scalar(event, line), Lines(line), characters=len(event.value))
            self._add(value, event.anchor)
        elif isinstance(event, events.AliasEvent):
            self._add(self._repeat(event.anchor, line), None)
        elif isinstance(event, events.CollectionStartEvent):
            if len(self._open) >= limits.NESTING:
                raise refusal(TOO_DEEP, line)
            data: object = {} if isinstance(event, events.MappingStartEvent) else []
            self._open.append(_Open(_Value(data, Lines(line), height=1), event.anchor))
        elif isinstance(event, events.CollectionEndEvent):
            closed = self._open.pop()
            for merged in closed.merged:
                _merge(merged, closed.value)
            self._add(closed.value, closed.anchor)

    def _scalar(self, event: Any, line: int) -> str | None:
        text: str = event.value
        parent = self._open[-1] if self._open else None
        end = event.end_mark.index
        if parent and isinstance(parent.value.data, dict) and parent.key is None:
            self._key_end = end
            return text
        if event.style:
            return text
        if not text and parent and parent.key and field_key(parent.key.data) == "accent":
            colour = _COLOUR_AS_COMMENT.match(self.text, self._key_end)
            return colour[1] if colour else None
        if text and (lost := _TEXT_AS_COMMENT.match(self.text, end)):
            cause = (
                f"{quoted(lost[1])} was read as a comment. To keep it, put the whole text in double quotes."
            )
            self.problems.append(Problem(cause, severity="warning", line=line))
        return None if text in _NULLS and not event.tag else text

    def _repeat(self, anchor: str, line: int) -> _Value:
        if anchor not in self._anchors:
            cause = f"{quoted('*' + anchor)} refers to no finished anchor above it. If it is text, quote it."
            raise refusal(cause, line)
        value = self._anchors[anchor]
        self._repeated_nodes += value.nodes
        self._repeated_characters += value.characters
        if (
            self._repeated_nodes > limits.YAML_ALIAS_NODES
            or self._repeated_characters + len(self.text) > limits.WORLD_TEXT_BYTES
        ):
            cause = (
                f"Aliases repeat too much: the limits are {limits.YAML_ALIAS_NODES:,} values "
                f"and {limits.WORLD_TEXT_BYTES // limits.MEGABYTE} MB of text."
            )
            raise refusal(cause, line)
        if len(self._open) + value.height > limits.NESTING:
            raise refusal(TOO_DEEP, line)
        return _Value(
            value.data, Lines(line, value.lines.members), value.nodes, value.characters, value.height
        )

    def _add(self, value: _Value, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = value
        if not self._open or self._open[-1].key or isinstance(self._open[-1].value.data, list):
            self._allowance.spend(value.lines.line)
        if not self._open:
            self.documents += [value] if value.data is not None else []
            return
        parent = self._open[-1]
        whole = parent.value
        whole.nodes += value.nodes
        whole.characters += value.characters
        whole.height = max(whole.height, value.height + 1)
        if isinstance(whole.data, list):
            whole.lines.members[len(whole.data)] = value.lines
            whole.data.append(value.data)
        elif parent.key is None:
            if not isinstance(value.data, str):
                raise refusal(f"A field's name cannot start with [ or {{. {_QUOTE_IT}", value.lines.line)
            parent.key = value
        else:
            key, line, parent.key = parent.key.data, parent.key.lines.line, None
            if key == "<<":
                parent.merged.append(value)
                return
            if key in whole.data:
                self.problems.append(given_twice(key, whole.lines.members[key].line, line))
            whole.data[key] = value.data
            whole.lines.members[key] = Lines(line, value.lines.members)


def _merge(merged: _Value, into: _Value) -> None:
    for data in merged.data if isinstance(merged.data, list) else [merged.data]:
        if not isinstance(data, dict):
            raise refusal("Only a mapping can be merged in with <<.", merged.lines.line)
        for key in [key for key in data if key not in into.data]:
            into.data[key] = data[key]
            into.lines.members[key] = merged.lines.members.get(key, merged.lines)


def parse_yaml(text: str) -> Source:
    """The file's data. Tabs are taken as indents if every usual width that works gives the same world."""
    if len(text.encode()) > limits.YAML_TEXT_BYTES:
        raise refusal(f"A YAML world is at most {limits.YAML_TEXT_BYTES // limits.MEGABYTE} MB. {_USE_JSON}")
    allowance = _AliasBudget()
    if _ODD_INDENT.search(text):
        text = _INDENT.sub(lambda indent: indent[0].replace("\xa0", " ").replace("\u3000", "  "), text)
    text = _HARD_SPACE_AFTER_KEY.sub(r"\1 ", text)
    try:
        return _parse(text, allowance)
    except WorldError as error:
        if "\t" not in text or len(text) > _LONGEST_WITH_TABS:
            raise
        readings = [source for width in (2, 4, 8) if (source := _with_tabs(text, width, allowance))]
        if not readings or allowance.left < 0 or any(source.data != readings[0].data for source in readings):
            raise error from None
        return readings[0]


def _with_tabs(text: str, width: int, allowance: _AliasBudget) -> Source | None:
    spaced = _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)
    spaced = "\n".join(line.rstrip(" \t") for line in spaced.split("\n"))
    try:
        return _parse(_TAB_AFTER_KEY.sub(r"\1 ", spaced), allowance)
    except WorldError:
        return None


def _parse(text: str, allowance: _AliasBudget) -> Source:
    builder = _Builder(text, allowance)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for event in YAML(typ="safe", pure=True).parse(text):
                builder.take(event)
    except MarkedYAMLError as error:
        raise _explained(error) from None
    except ReaderError as error:
        raise invisible(text, error.position) from None
    except (YAMLError, ValueError, AssertionError, OverflowError):
        # The library also fails in these ways, on escapes past the end of Unicode and on unknown versions.
        raise refusal("This is not valid YAML: check its % directives and its \\ escapes.") from None
    if len(builder.documents) > 1:
        raise refusal(
            "A second document starts here. Remove the --- above it.", builder.documents[1].lines.line
        )
    if has_errors(builder.problems):
        raise WorldError(sorted(builder.problems, key=lambda problem: problem.severity)[:REPORTED])
    if not builder.documents:
        return Source(None)
    return Source(builder.documents[0].data, lambda: builder.documents[0].lines, builder.problems)


def _explained(error: MarkedYAMLError) -> WorldError:
    problem = str(error.problem)
    from_start = problem.startswith(_NAMED_BY_ITS_START) and error.context_mark
    mark = error.context_mark if from_start else error.problem_mark
    known = (cause for start, cause in _CAUSES.items() if problem.startswith(start))
    cause = next(known, "This is not valid YAML. Check the line's indent, and put its text in double quotes.")
    return refusal(cause, mark.line + 1 if mark else None)
