"""The part of the lore book that the narrator is given this turn."""

from lanternfall.rules.game import Game
from lanternfall.rules.plot import lore
from lanternfall.rules.plot.lore_keys import brought_up
from lanternfall.world.codex import LoreEntry

_OPENING_ENTRIES = 8


def lore_for(game: Game, recent_text: str) -> list[LoreEntry]:
    """Entries that are always on or that the text brings up, and after them any that those bring up."""
    return [entry for entries in brought_up(_book(game), recent_text) for entry in entries]


def opening_lore(game: Game) -> list[LoreEntry]:
    """The foremost of the entries that wait for a key, for a story that has yet to bring any up."""
    keyed = (entry for entry in _book(game) if not entry.always)
    return sorted(keyed, key=lambda entry: -entry.priority)[:_OPENING_ENTRIES]


def _book(game: Game) -> list[LoreEntry]:
    return [entry for entry in game.world.lore if entry.text and lore.in_force(game, entry)]
