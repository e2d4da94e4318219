"""JSON from a stranger. Deep nesting kills Pyodide outright, so it is measured before parsing."""

import json
import re
from collections.abc import Iterator
from typing import Any

from lanternfall.world import limits

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}\[\]]', re.DOTALL)


def parse_json(text: str) -> Any:
    """Parse a document, giving None for one that is malformed or nested too deeply."""
    if text.count("[") + text.count("{") > limits.NESTING and any(
        depth > limits.NESTING for depth, _ in _depths(text, 0)
    ):
        return None
    try:
        return json.loads(text, strict=False)
    except ValueError:
        return None


def end_of_json(text: str, start: int) -> int | None:
    """Find where the object or list that opens at `start` closes, if it ever does."""
    return next((end for depth, end in _depths(text, start) if depth == 0), None)


def _depths(text: str, start: int) -> Iterator[tuple[int, int]]:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "{[") - (token[0] in "}]")
        yield depth, token.end()
