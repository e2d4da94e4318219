"""Bytes to text, however an editor saved them."""

import json
import re

from lanternfall.world import limits
from lanternfall.world.problems import WorldError, refusal

_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a word processor's document",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
}
_SAVE_AS = "Save it again as plain text, in UTF-8."
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_FENCE = re.compile(r"\s*+```\w* *\n")


def check_size(size: int) -> None:
    """Refuse a file of this many bytes, if it is more than a world's text may be."""
    if size > limits.WORLD_TEXT_BYTES:
        raise refusal(f"The file is over the limit of {limits.WORLD_TEXT_BYTES // limits.MEGABYTE} MB.")


def decode(data: bytes) -> str:
    """The text, with plain line ends. An older encoding is refused, since any guess at it may be wrong."""
    check_size(len(data))
    for start, sort in _NOT_TEXT.items():
        if data.startswith(start):
            raise refusal(f"This is {sort}, not plain text. {_SAVE_AS}")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refusal(f"The text is damaged, or in an older encoding. {_SAVE_AS}", line) from None
    text = text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\r\n", "\n")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        raise invisible(text, control.start())
    return _unfenced(text)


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
