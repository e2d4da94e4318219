"""Keeps a name as it was written inside a passage, which is Markdown."""

import re
from functools import lru_cache

from lanternfall.rules.game import Game
from lanternfall.world.index import Records, WorldIndex

_MARKS = re.compile(r"[*`\\]|\](?=\()|(?<![^\W_])_|_(?![^\W_])")
_LETTER = re.compile(r"[^\W_]")


def with_literal_names(game: Game, markdown: str) -> str:
    """Escape the marks in every name, so that "M*A*S*H" is not set in italics."""
    made_up = [record.name for table in (game.state.actors, game.state.inventions) for record in table]
    names = {*_authored(game.index), *filter(_has_marks, made_up)}
    if not names:
        return markdown
    pattern = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))
    return re.sub(
        rf"(?<!\\)(?:{pattern})", lambda name: _MARKS.sub(r"\\\g<0>", name[0]), markdown, flags=re.IGNORECASE
    )


@lru_cache(maxsize=1)
def _authored(index: WorldIndex) -> list[str]:
    kinds = [kind for kind in vars(index).values() if isinstance(kind, Records)]
    return [record.name for kind in kinds for record in kind if _has_marks(record.name)]


def _has_marks(name: str) -> bool:
    return bool(_MARKS.search(name) and _LETTER.search(name))
