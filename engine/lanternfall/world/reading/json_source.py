"""Reads JSON, with the comments and trailing commas that people leave in it."""

import json
import re

from lanternfall.world import limits
from lanternfall.world.json_text import COMMENT, STRING, has_more_values, nesting
from lanternfall.world.problems import REPORTED, Problem, WorldError, quoted, refusal
from lanternfall.world.reading.source import Lines, Source

_STRING_OR_COMMENT = re.compile(f"{STRING}|{COMMENT}|[\xa0\u3000]\\s*+", re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(rf"{STRING}|,(?=\s*+[\]}}])", re.DOTALL)
_TOKEN = re.compile(rf'{STRING}|[\[\]{{}}]|[^\s,:"\[\]{{}}]++', re.DOTALL)

TOO_DEEP = f"Lists and mappings are nested more than {limits.NESTING} deep."
TOO_MANY_VALUES = (
    f"The world has more than {limits.WORLD_VALUES:,} values: texts, numbers, lists and mappings."
)
_CAUSES = {
    "Expecting ',' delimiter": 'A comma or a closing bracket is missing here, or a " inside text needs a \\.',
    "Expecting ':' delimiter": "A colon is missing after a field's name.",
    "Expecting property name": "A field's name in double quotes is needed here.",
    "Expecting value": "A value is missing here, or text has no double quotes round it.",
    "Unterminated string": "The text that starts here has no closing quote.",
    "Invalid \\": "A backslash in text must be doubled. In a path, write / instead.",
    "Extra data": "There is more after the world's closing bracket.",
}


def parse_json(text: str) -> Source:
    """The file's data. Numbers stay as they were typed, for each field to read in its own way."""
    if has_more_values(text, limits.WORLD_VALUES):
        raise refusal(TOO_DEEP if nesting(text[: limits.WORLD_VALUES]) > limits.NESTING else TOO_MANY_VALUES)
    text = _STRING_OR_LAST_COMMA.sub(_blank, _STRING_OR_COMMENT.sub(_blank, text))
    if nesting(text) > limits.NESTING:
        raise refusal(TOO_DEEP)
    if not text.strip():
        return Source(None)
    repeated = False

    def mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
        nonlocal repeated
        made = dict(pairs)
        repeated = repeated or len(made) < len(pairs)
        return made

    try:
        data = json.loads(
            text,
            object_pairs_hook=mapping,
            parse_int=_whole,
            parse_float=str,
            parse_constant=str,
            strict=False,
        )
    except json.JSONDecodeError as error:
        raise refusal(_cause(error), error.lineno) from None
    if repeated:
        raise WorldError(_outline(text)[1][:REPORTED])
    return Source(data, lambda: _outline(text)[0])


def given_twice(key: str, first: int, line: int) -> Problem:
    """The problem of a key that is repeated in one mapping."""
    return Problem(f"{quoted(key)} is given twice: it is already on line {first}.", line=line)


def _whole(digits: str) -> int | str:
    return int(digits) if len(digits) < 19 else digits


def _blank(found: re.Match[str]) -> str:
    return found[0] if found[0].startswith('"') else " " + "\n" * found[0].count("\n")


def _cause(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest:
        return "The file ends too soon: it was cut short, or a closing bracket is missing."
    if rest[0] in "'‘’“”„«":
        return f'JSON needs straight double quotes (") here, not {rest[0]}.'
    known = (cause for start, cause in _CAUSES.items() if error.msg.startswith(start))
    return next(known, "This is not valid JSON.")


def _outline(text: str) -> tuple[Lines, list[Problem]]:
    """The lines of valid JSON, and its repeated keys."""
    top = Lines(1)
    open_: list[tuple[Lines, bool]] = [(top, False)]
    problems: list[Problem] = []
    keyed: Lines | None = None
    line, read = 1, 0
    for found in _TOKEN.finditer(text):
        line += text.count("\n", read, found.start())
        read, token = found.start(), found[0]
        parent, is_mapping = open_[-1]
        if token in ("]", "}"):
            open_.pop()
        elif is_mapping and keyed is None:
            key = json.loads(token, strict=False)
            if key in parent.members:
                problems.append(given_twice(key, parent.members[key].line, line))
            keyed = parent.members[key] = Lines(line)
        else:
            value, keyed = keyed or parent.members.setdefault(len(parent.members), Lines(line)), None
            if token in ("[", "{"):
                open_.append((value, token == "{"))
    return top.members[0], problems
