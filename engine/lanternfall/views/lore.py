"""The part of the lore book that the narrator is given this turn."""

from lanternfall.rules import lore
from lanternfall.rules.game import Game
from lanternfall.world.codex import LoreEntry


def lore_for(game: Game, recent_text: str) -> list[LoreEntry]:
    """Entries that are always on or that the text brings up, in the author's order."""
    return [
        entry
        for entry in game.world.lore
        if entry.text and lore.in_force(game, entry) and (entry.always or lore.comes_up(entry, recent_text))
    ]
