"""Which lore entries apply, and how words are found in a text."""

import unicodedata
from functools import lru_cache

from lanternfall.rules.game import Game
from lanternfall.rules.plot import conditions
from lanternfall.world.codex import LoreEntry
from lanternfall.world.names import is_unspaced, normalised


def _joins(char: str) -> bool:
    """Whether a character runs on into its neighbour as part of one word."""
    in_word = char.isalnum() or unicodedata.category(char).startswith("M")
    return in_word and not is_unspaced(char)


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether a stretch of a text is whole words, as any is in a script without word boundaries."""
    edges = (at for at in (start, end) if 0 < at < len(text))
    return not any(_joins(text[at - 1]) and _joins(text[at]) for at in edges)


def occurs(key: str, text: str) -> bool:
    at = text.find(key) if key else -1
    while at >= 0 and not stands_alone(text, at, at + len(key)):
        at = text.find(key, at + 1)
    return at >= 0


def plain(text: str, *, keep_case: bool = False) -> str:
    """Text with spacing, the shape of its apostrophes and usually case set aside."""
    composed = " ".join(normalised("NFC", text).replace("\u2019", "'").split())
    return composed if keep_case else composed.casefold()


plain_key = lru_cache(maxsize=16_384)(plain)


def in_force(game: Game, entry: LoreEntry) -> bool:
    revealed = not entry.secret or game.state.marked("lore", entry.id) is not None
    return revealed and game.allows(mature=entry.mature) and conditions.holds(game, entry.when)
