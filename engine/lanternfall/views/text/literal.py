"""Keeps a name as it was written inside a passage, which is Markdown."""

import re
from functools import lru_cache

from lanternfall.rules.game import Game
from lanternfall.world.base import Record
from lanternfall.world.index import Records

_MARKS = re.compile(r"[*`\\]|\](?=\()|(?<![^\W_])_|_(?![^\W_])")
_LETTER = re.compile(r"[^\W_]")


def with_literal_names(game: Game, markdown: str) -> str:
    """Escape the marks in every name, so that "M*A*S*H" is not set in italics."""
    kinds = [kind for kind in vars(game.index).values() if isinstance(kind, Records)]
    names = {name for kind in kinds for name in _marked_names(kind)}
    names.update(filter(_has_marks, (member.name for member in game.party)))
    if not names:
        return markdown
    pattern = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))
    return re.sub(
        rf"(?<!\\)(?:{pattern})", lambda name: _MARKS.sub(r"\\\g<0>", name[0]), markdown, flags=re.IGNORECASE
    )


@lru_cache(maxsize=32)
def _marked_names(kind: Records[Record]) -> list[str]:
    return [record.name for record in kind if _has_marks(record.name)]


@lru_cache(maxsize=4096)
def _has_marks(name: str) -> bool:
    return bool(_MARKS.search(name) and _LETTER.search(name))
