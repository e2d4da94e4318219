"""Bytes to text, however an editor saved them."""

import codecs
import re
from itertools import islice

from lanternfall.world import limits
from lanternfall.world.problems import Problem, WorldError, refusal

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a word processor's document",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
}
_SAVE_AS = "Save it again as plain text, in UTF-8."
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_FENCE = re.compile(r"\s*+```\w* *\n")
_HIGH_RUN = re.compile(rb"[\x80-\xff]+")
_RUNS_SAMPLED = 10_000
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")


def check_size(size: int) -> None:
    """Refuse a file of this many bytes, if it is more than a world's text may be."""
    if size > limits.WORLD_TEXT_BYTES:
        raise refusal(f"The file is over the limit of {limits.WORLD_TEXT_BYTES // limits.MEGABYTE} MB.")


def decode(data: bytes) -> tuple[str, list[Problem]]:
    """The text, with plain line ends, and a warning if its encoding had to be guessed."""
    check_size(len(data))
    for start, sort in _NOT_TEXT.items():
        if data.startswith(start):
            raise refusal(f"This is {sort}, not plain text. {_SAVE_AS}")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    problems: list[Problem] = []
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        western = _western(data) if encoding == "utf-8" else None
        if western is None:
            raise refusal(f"The text is damaged, or in an older encoding. {_SAVE_AS}", line) from None
        text = western
        cause = (
            "The file is not UTF-8, so it was read as Windows-1252. Check its accents, or save it as UTF-8."
        )
        problems.append(Problem(cause, severity="warning", line=line))
    text = text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\r\n", "\n")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        raise invisible(text, control.start())
    return _unfenced(text), problems


def invisible(text: str, at: int) -> WorldError:
    """The error for a character that cannot stand in a world file."""
    cause = f"There is an invisible control character here (U+{ord(text[at]):04X}). Delete it."
    return refusal(cause, text.count("\n", 0, at) + 1)


def _unfenced(text: str) -> str:
    """Without the code fence that comes with text copied from a chat. Lines keep their numbers."""
    opening = _FENCE.match(text)
    if not opening or not text.rstrip().endswith("\n```"):
        return text
    return "\n" * opening[0].count("\n") + text.rstrip()[opening.end() : -3]


def _unmarked(data: bytes) -> str:
    """A world starts with an ASCII character, whose zero byte gives UTF-16 away."""
    if data[1:2] == b"\x00" and data[:1] != b"\x00":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\x00" and data[1:2] != b"\x00" else "utf-8"


def _western(data: bytes) -> str | None:
    """The text as Windows-1252, unless it looks like damaged UTF-8 or like another script."""
    runs = [len(run[0]) for run in islice(_HIGH_RUN.finditer(data), _RUNS_SAMPLED)]
    if data.startswith(codecs.BOM_UTF8) or _UTF8_LETTER.search(data) or sum(runs) > 2 * len(runs):
        return None
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        return None
