"""What authors write for themselves alone, which no player is given."""

import json
import re

from lanternfall.world.json_text import canonical_json

_FIELD = "author_notes"
_STRING_OR_COMMENT = re.compile(
    r"""(?P<string>(?P<quote>'''|\"\"\"|'|")(?>\\.|(?!(?P=quote)).)*+(?P=quote)?)|#[^\n]*""", re.DOTALL
)


def without_notes(document: str) -> str:
    """A revision's document, less the notes at every depth and the comments in its scripts."""
    if f'"{_FIELD}"' not in document and '"scripts"' not in document:
        return document
    stored = json.loads(document)
    public = _public(stored["world"])
    return document if public == stored["world"] else canonical_json(stored | {"world": public})


def _public(data: object) -> object:
    if isinstance(data, list):
        return [_public(member) for member in data]
    if not isinstance(data, dict):
        return data
    return {
        key: _uncommented(value) if key == "scripts" and isinstance(value, dict) else _public(value)
        for key, value in data.items()
        if key != _FIELD
    }


def _uncommented(scripts: dict[str, object]) -> dict[str, object]:
    """Every line keeps its number."""
    return {
        timing: _STRING_OR_COMMENT.sub(lambda found: found["string"] or "", code)
        if isinstance(code, str)
        else code
        for timing, code in scripts.items()
    }
