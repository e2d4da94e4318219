"""Rewrites the starts of lines, so that prose is not mistaken for Markdown's blocks.

Stories indent paragraphs, open lines with a year or a dash, and start a list with no blank line before it.
This also bounds how deeply blocks can nest, and how wide a table can be.
"""

import re
from dataclasses import dataclass

_DEPTH = 4
_COLUMNS = 12
_QUOTES = re.compile(rf"(?: *>){{1,{_DEPTH}}} ?")
_ITEM = re.compile(r"(?:[-*+]|([0-9]{1,3})[.)]) +(?=\S)")
_RULE = re.compile(r"([-*_])(?> {0,2}\1){2,}+")
_HEADING = re.compile(r"#{1,6} +\S")
_NUMBERED = re.compile(r"^(\d+)\.(?= )")
_BLOCK_MARK = re.compile(r"[>#]|[-*+] ")
_HEADING_LENGTH = 200


@dataclass(frozen=True)
class _Line:
    quotes: int
    indent: int
    text: str
    item: re.Match[str] | None


def _read(raw: str) -> _Line:
    raw = raw.expandtabs(4).rstrip()
    if raw.count("|") > _COLUMNS + 1:
        raw = raw.replace("\\", "\\\\").replace("|", "\\|")
    quotes = _QUOTES.match(raw)
    rest = raw[quotes.end() :] if quotes else raw
    text = rest.lstrip(" ")
    item = None if _RULE.fullmatch(text) else _ITEM.match(text)
    return _Line(quotes[0].count(">") if quotes else 0, len(rest) - len(text), text, item)


def _literal(text: str) -> str:
    return "\\" + text if _BLOCK_MARK.match(text) else _NUMBERED.sub(r"\1\\.", text)


def _listed(lines: list[_Line]) -> set[int]:
    """The items of lists. One alone is a sentence, and so are numbers that do not count up."""
    found: set[int] = set()
    last: int | None = None
    for number, line in enumerate(lines):
        if line.item:
            if last is not None and _follows(lines[last], line):
                found |= {last, number}
            last = number
        elif line.text and not line.indent:
            last = None
    return found


def _follows(before: _Line, line: _Line) -> bool:
    assert before.item
    assert line.item
    if before.indent != line.indent:
        return True
    if before.item[1] and line.item[1]:
        return int(line.item[1]) - int(before.item[1]) in (0, 1)
    return not before.item[1] and not line.item[1]


def tidy_lines(text: str) -> list[str]:
    """The text as lines of Markdown that mean what a reader would take them to."""
    lines = [_read(raw) for raw in text.split("\n")]
    listed = _listed(lines)
    tidy: list[str] = []
    indents: list[int] = []
    quotes = 0
    for number, line in enumerate(lines):
        prefix = "> " * line.quotes
        if line.text and line.quotes != quotes:
            tidy.append(("> " * min(quotes, line.quotes)).rstrip())
            quotes, indents = line.quotes, []
        if not line.text:
            tidy.append(prefix.rstrip())
        elif line.item and number in listed:
            if not indents:
                tidy.append(prefix.rstrip())
            indents = [*(indent for indent in indents if indent < line.indent), line.indent][:_DEPTH]
            mark = f"{line.item[1]}. " if line.item[1] else "- "
            tidy.append(prefix + "    " * (len(indents) - 1) + mark + _literal(line.text[line.item.end() :]))
        else:
            if indents and not line.indent:
                tidy.append(prefix.rstrip())
                indents = []
            heading = len(line.text) <= _HEADING_LENGTH and _HEADING.match(line.text)
            if _RULE.fullmatch(line.text):
                tidy += [prefix.rstrip(), prefix + "***", prefix.rstrip()]
            else:
                tidy.append(prefix + (line.text if heading else _literal(line.text)))
    return tidy
