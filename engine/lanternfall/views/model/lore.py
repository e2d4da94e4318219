"""The part of the lore book that the narrator is given this turn."""

from lanternfall.rules.game import Game
from lanternfall.rules.plot import lore
from lanternfall.rules.plot.lore_keys import brought_up
from lanternfall.world.codex import LoreEntry


def lore_for(game: Game, recent_text: str) -> list[LoreEntry]:
    """Entries that are always on or that the text brings up, and after them any that those bring up."""
    book = [entry for entry in game.world.lore if entry.text and lore.in_force(game, entry)]
    return [entry for entries in brought_up(book, recent_text) for entry in entries]
