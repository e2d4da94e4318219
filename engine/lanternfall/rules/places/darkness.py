"""Keeping the state's word for whether it is dark in step with the place, its condition and the lights."""

from dataclasses import replace

from lanternfall.rules.events import DarknessChanged
from lanternfall.rules.game import Game
from lanternfall.rules.places import sight
from lanternfall.rules.plot import conditions


def note(game: Game) -> bool:
    """Without a word, as on arriving. Says whether it has changed."""
    dark, was = conditions.is_dark(game), game.now.dark
    if dark != was:
        game.state.progress.put(replace(game.now, dark=dark))
    if not dark and game.here.dark is not None and not game.state.marked("seen", game.now.location):
        game.state.mark("seen", game.now.location)
    return dark != was


def settle(game: Game) -> None:
    if game.authored.has_darkness and note(game):
        game.emit(DarknessChanged(sight.survey(game)))
