"""JSON as text: measuring it before it is parsed, and writing it in one canonical way."""

import json
import re
from itertools import accumulate

# Each of these matches even when it is never closed, so that no input is scanned twice.
STRING = r'"[^"\\]*+(?>\\.[^"\\]*+)*+"?'
COMMENT = r"//[^\n]*+|#[^\n]*+|/\*.*?(?:\*/|\Z)"
_ALL_BUT_BRACKETS = re.compile(rf'(?>{STRING}|[^"\[\]{{}}]++)++', re.DOTALL)
_PIECE = re.compile(rf"{STRING}|{COMMENT}|[\xa0\u3000]\s*+|[\[{{](?:\s*+[\]}}])?|[,\]}}]", re.DOTALL)
_PIECES_A_VALUE = 5


def nesting(text: str) -> int:
    """How deep JSON goes. Ask before parsing: in the browser, overflowing the stack kills the interpreter."""
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def count_values(text: str, most: int) -> int:
    """How many values JSON has. Counting stops once that is over `most`, so ask before any other work."""
    values = 1
    for pieces, piece in enumerate(_PIECE.finditer(text)):
        values += piece[0] in (",", "[", "{")
        # A flood of comments, or of strings with no commas, costs as much as one of values.
        if values > most or pieces > _PIECES_A_VALUE * most:
            return most + 1
    return values


def has_more_values(text: str, most: int) -> bool:
    """Whether JSON has over `most` values. It is quick for a text that is far from that."""
    return sum(map(text.count, ',[]{}"#/\xa0\u3000')) >= most and count_values(text, most) > most


def canonical_json(data: object) -> str:
    """The one text for some data, which can therefore be hashed."""
    return json.dumps(data, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
