"""Reads YAML from the parser's events, which give each value's line and let a limit stop the reading.

Every scalar but null stays text, and its field decides what it means. So a location called No, a
version 1.10 and a date all keep their spelling.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from lanternfall.world import limits
from lanternfall.world.base import field_key
from lanternfall.world.problems import REPORTED, Problem, WorldError, has_errors, quoted, refusal
from lanternfall.world.reading.json_source import TOO_DEEP, given_twice
from lanternfall.world.reading.source import Lines, Source

_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "seq", "map", "timestamp")
_COLOUR_AS_COMMENT = re.compile(r"[ \t]*+:[ \t]++(#\w+)")
_TEXT_AS_COMMENT = re.compile(r"[ \t]+(#[0-9][^\n]*)")
_INDENT = re.compile(r"^(?>[ \t\xa0\u3000]|-(?=[ \t\xa0]))++", re.MULTILINE)
_TAB_AFTER_KEY = re.compile(r"^([ -]*+\w++:) *+\t[ \t]*+", re.MULTILINE)
_HARD_SPACE_AFTER_KEY = re.compile(r"^([ \t-]*+\w++:)\xa0", re.MULTILINE)
_WIDE_SPACES = str.maketrans({"\xa0": " ", "\u3000": "  "})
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

    def hold(self, member: "_Value") -> None:
        self.nodes += member.nodes
        self.characters += member.characters
        self.height = max(self.height, member.height + 1)


class _Reader:
    """One reading of a text. It recurses only as deep as a world may nest."""

    def __init__(self, text: str, counter: Iterator[int]) -> None:
        self._text = text
        self._counter = counter
        self._events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        self._anchors: dict[str, _Value] = {}
        self._repeated = _Value(None, Lines(0), nodes=0, characters=len(text))
        self._problems: list[Problem] = []

    def source(self) -> Source:
        values = [self._value(event, 0) for event in self._events if isinstance(event, events.NodeEvent)]
        documents = [value for value in values if value.data is not None]
        if len(documents) > 1:
            raise refusal("A second document starts here. Remove the --- above it.", documents[1].lines.line)
        if has_errors(self._problems):
            raise WorldError(sorted(self._problems, key=lambda problem: problem.severity)[:REPORTED])
        if not documents:
            return Source(None)
        return Source(documents[0].data, lambda: documents[0].lines, self._problems)

    def _value(self, event: Any, depth: int, *, is_key: bool = False, keeps_null: bool = False) -> _Value:
        """With `keeps_null`, only a blank is nothing: "Null" may well be the answer to a riddle."""
        line = event.start_mark.line + 1
        if (tag := getattr(event, "tag", None)) and tag.removeprefix("tag:yaml.org,2002:") not in _PLAIN_TAGS:
            raise refusal(f"A ! starts a YAML tag, which worlds do not use. {_QUOTE_IT}", line)
        if not is_key and next(self._counter) > limits.YAML_VALUES:
            raise refusal(f"A YAML world has at most {limits.YAML_VALUES:,} values. {_USE_JSON}", line)
        if isinstance(event, events.AliasEvent):
            return self._repeat(event.anchor, line, depth)
        if isinstance(event, events.ScalarEvent):
            data = event.value if is_key or event.style else self._unquoted(event, line)
            data = event.value if keeps_null and event.value.isalpha() else data
            value = _Value(data, Lines(line), characters=len(event.value))
        elif depth >= limits.NESTING:
            raise refusal(TOO_DEEP, line)
        elif isinstance(event, events.MappingStartEvent):
            value = self._mapping(line, depth + 1)
        else:
            value = self._list(line, depth + 1, keeps_null=keeps_null)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _unquoted(self, event: Any, line: int) -> str | None:
        if event.value and (lost := _TEXT_AS_COMMENT.match(self._text, event.end_mark.index)):
            cause = (
                f"{quoted(lost[1])} was read as a comment. To keep it, put the whole text in double quotes."
            )
            self._problems.append(Problem(cause, severity="warning", line=line))
        return None if event.value in _NULLS and not event.tag else event.value

    def _list(self, line: int, depth: int, *, keeps_null: bool) -> _Value:
        whole = _Value([], Lines(line), height=1)
        while not isinstance(event := next(self._events), events.SequenceEndEvent):
            member = self._value(event, depth, keeps_null=keeps_null)
            whole.hold(member)
            whole.lines.members[len(whole.data)] = member.lines
            whole.data.append(member.data)
        return whole

    def _mapping(self, line: int, depth: int) -> _Value:
        whole = _Value({}, Lines(line), height=1)
        merges = []
        while not isinstance(event := next(self._events), events.MappingEndEvent):
            key = self._value(event, depth, is_key=True)
            name, line = key.data, key.lines.line
            if not isinstance(name, str):
                raise refusal(f"A field's name cannot start with [ or {{. {_QUOTE_IT}", line)
            member = self._value(next(self._events), depth, keeps_null=name.lower() == "answer")
            whole.hold(key)
            whole.hold(member)
            if name == "<<":
                merges.append(member)
                continue
            if name in whole.data:
                self._problems.append(given_twice(name, whole.lines.members[name].line, line))
            whole.data[name] = member.data
            whole.lines.members[name] = Lines(line, member.lines.members)
            if (colour := _COLOUR_AS_COMMENT.match(self._text, event.end_mark.index)) and member.data is None:
                whole.data[name] = colour[1] if field_key(name) == "accent" else None
        for merged in merges:
            _merge(merged, whole)
        return whole

    def _repeat(self, anchor: str, line: int, depth: int) -> _Value:
        if anchor not in self._anchors:
            cause = f"{quoted('*' + anchor)} refers to no finished anchor above it. If it is text, quote it."
            raise refusal(cause, line)
        value = self._anchors[anchor]
        self._repeated.hold(value)
        if (
            self._repeated.nodes > limits.YAML_ALIAS_NODES
            or self._repeated.characters > limits.WORLD_TEXT_BYTES
        ):
            cause = (
                f"Aliases repeat too much: the limits are {limits.YAML_ALIAS_NODES:,} values "
                f"and {limits.WORLD_TEXT_BYTES // limits.MEGABYTE} MB of text."
            )
            raise refusal(cause, line)
        if depth + value.height > limits.NESTING:
            raise refusal(TOO_DEEP, line)
        return replace(value, lines=Lines(line, value.lines.members))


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
    text = _INDENT.sub(lambda indent: indent[0].translate(_WIDE_SPACES), text)
    text = _HARD_SPACE_AFTER_KEY.sub(r"\1 ", text)
    counter = count(1)  # Of values. Every try at a file with tabs draws on the same limit.
    try:
        return _parse(text, counter)
    except WorldError:
        readings = []
        for width in (2, 4, 8) if "\t" in text and len(text) <= _LONGEST_WITH_TABS else ():
            with suppress(WorldError):
                readings.append(_parse(_without_tabs(text, width), counter))
        read_whole = next(counter) - 1 <= limits.YAML_VALUES
        if readings and read_whole and all(source.data == readings[0].data for source in readings):
            return readings[0]
        raise


def _without_tabs(text: str, width: int) -> str:
    spaced = _TAB_AFTER_KEY.sub(r"\1 ", _INDENT.sub(lambda indent: indent[0].expandtabs(width), text))
    return "\n".join(line.rstrip(" \t") for line in spaced.split("\n"))


def _parse(text: str, counter: Iterator[int]) -> Source:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Reader(text, counter).source()
    except MarkedYAMLError as error:
        raise _explained(error) from None
    except ReaderError as error:
        cause = f"There is an invisible control character here (U+{error.character:04X}). Delete it."
        raise refusal(cause, text.count("\n", 0, error.position) + 1) from None
    except (YAMLError, ValueError, AssertionError, OverflowError):
        # The library also fails in these ways, on escapes past the end of Unicode and on unknown versions.
        raise refusal("This is not valid YAML: check its % directives and its \\ escapes.") from None


def _explained(error: MarkedYAMLError) -> WorldError:
    problem = str(error.problem)
    from_start = problem.startswith(_NAMED_BY_ITS_START) and error.context_mark
    mark = error.context_mark if from_start else error.problem_mark
    known = (cause for start, cause in _CAUSES.items() if problem.startswith(start))
    cause = next(known, "This is not valid YAML. Check the line's indent, and put its text in double quotes.")
    return refusal(cause, mark.line + 1 if mark else None)
