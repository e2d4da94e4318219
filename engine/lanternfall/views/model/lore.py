"""The part of the lore book that the narrator is given this turn."""

from lanternfall.journey.records import Addition
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.plot import lore
from lanternfall.rules.plot.lore_keys import brought_up
from lanternfall.world.codex import LoreEntry

_OPENING_ENTRIES = 8


def lore_for(game: Game, recent_text: str) -> list[LoreEntry]:
    """Entries that are always on or that the text brings up, any that those do, and those of made things."""
    book, made = _book(game), _made_in_scene(game)
    linked = [entry for entry in book if any(one.lore == entry.id for one in made)]
    text = "\n".join((recent_text, *(one.name for one in made)))
    found = [entry for entries in brought_up(book, text) for entry in entries]
    return [_as_it_stands(game, entry) for entry in (*found, *(one for one in linked if one not in found))]


def _as_it_stands(game: Game, entry: LoreEntry) -> LoreEntry:
    """One that shows values is given with the turn, and never with what servers cache."""
    text = game.read(entry.text)
    return entry if text is entry.text else entry.model_copy(update={"text": text, "always": False})


def _made_in_scene(game: Game) -> list[Addition]:
    ids = [f"place/{game.now.location}", *(f"person/{one.entity}" for one in actors.present(game))]
    return [made for id_ in ids if (made := game.state.additions.get(id_))]


def opening_lore(game: Game) -> list[LoreEntry]:
    """The foremost of the entries that wait for a key, for a story that has yet to bring any up."""
    keyed = (entry for entry in _book(game) if not entry.always)
    return [
        _as_it_stands(game, entry)
        for entry in sorted(keyed, key=lambda entry: -entry.priority)[:_OPENING_ENTRIES]
    ]


def _book(game: Game) -> list[LoreEntry]:
    return [entry for entry in game.world.lore if entry.text and lore.in_force(game, entry)]
