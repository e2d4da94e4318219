"""The part of the lore book that the narrator is given this turn."""

from lanternfall.rules import lore
from lanternfall.rules.game import Game


def lore_for(game: Game, recent_text: str, budget: int, *, always: bool | None = None) -> list[str]:
    """Entries that are always on or that the text brings up, within a budget of characters.

    Higher priorities are kept first, but the order is the author's, so that prompts change little.
    `always` picks one kind or the other from what is kept, for a prompt that puts them apart.
    """
    wanted = [
        entry
        for entry in game.world.lore
        if entry.text and lore.in_force(game, entry) and (entry.always or lore.comes_up(entry, recent_text))
    ]
    lines = {entry.id: f"{entry.name}: {entry.text}" for entry in wanted}
    for entry in sorted(wanted, key=lambda one: (-one.priority, not one.always)):
        if len(lines[entry.id]) > budget:
            del lines[entry.id]
        else:
            budget -= len(lines[entry.id])
    return [lines[entry.id] for entry in wanted if entry.id in lines and always in (None, entry.always)]
