"""JSON from a stranger. Deep nesting kills Pyodide outright, so it is measured before parsing."""

import json
import re
from typing import Any

from lanternfall.world import limits
from lanternfall.world.json_text import nesting

_TOKEN = re.compile(r'"(?>[^"\\]++|\\.)*+"?|[{}\[\]]', re.DOTALL)


def parse_json(text: str) -> Any:
    """Parse a document, giving None for one that is malformed or nested too deeply."""
    if text.count("[") + text.count("{") > limits.NESTING and nesting(text) > limits.NESTING:
        return None
    try:
        return json.loads(text, strict=False)
    except ValueError:
        return None


def end_of_json(text: str, start: int) -> int | None:
    """Find where the object or list that opens at `start` closes, if it ever does."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "{[") - (token[0] in "}]")
        if depth == 0:
            return token.end()
    return None
