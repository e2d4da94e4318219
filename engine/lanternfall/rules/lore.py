"""Which lore entries apply, and whether a text brings one up."""

import unicodedata
from collections.abc import Iterator

from lanternfall.rules import conditions
from lanternfall.rules.game import Game
from lanternfall.world.codex import LoreEntry
from lanternfall.world.names import fold

# Thai and Lao, Myanmar, Khmer, CJK with kana, Hangul (whose particles attach), and more CJK.
_UNSPACED = (
    (0x0E00, 0x0FFF), (0x1000, 0x109F), (0x1780, 0x17FF), (0x2E80, 0x9FFF), (0xAC00, 0xD7AF),
    (0xF900, 0xFAFF), (0xFF66, 0xFF9F), (0x20000, 0x3FFFF),
)  # fmt: skip


def _joins(char: str) -> bool:
    """Whether a character runs on into its neighbour as part of one word."""
    in_word = char.isalnum() or unicodedata.category(char).startswith("M")
    return in_word and not any(low <= ord(char) <= high for low, high in _UNSPACED)


def occurrences(key: str, text: str) -> Iterator[int]:
    """Where a key stands in a text as whole words, or anywhere in a script that has no word boundaries."""
    at = text.find(key) if key else -1
    while at >= 0:
        before, after = text[at - 1 : at], text[at + len(key) : at + len(key) + 1]
        if not (before and _joins(before) and _joins(key[0])) and not (
            after and _joins(after) and _joins(key[-1])
        ):
            yield at
        at = text.find(key, at + 1)


def comes_up(entry: LoreEntry, text: str) -> bool:
    def normal(words: str) -> str:
        return unicodedata.normalize("NFC", words) if entry.case_sensitive else fold(words)

    def any_of(keys: list[str]) -> bool:
        return any(next(occurrences(normal(key), normal(text)), None) is not None for key in keys)

    return any_of(entry.keys or [entry.name]) and (not entry.secondary_keys or any_of(entry.secondary_keys))


def in_force(game: Game, entry: LoreEntry) -> bool:
    revealed = not entry.secret or game.state.marked("lore", entry.id) is not None
    return revealed and game.allows(mature=entry.mature) and conditions.holds(game, entry.when)
