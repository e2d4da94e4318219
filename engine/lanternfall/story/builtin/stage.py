"""All that the parser may know of a game: the player's own views of it."""

from functools import cached_property

from lanternfall.journey.commands import Command
from lanternfall.rules.game import Game
from lanternfall.rules.resolution import resolve
from lanternfall.story.builtin.scope import Scope
from lanternfall.views.player import PlayerView, player_view
from lanternfall.views.vocabulary import vocabulary


class Stage:
    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def scope(self) -> Scope:
        return Scope(vocabulary(self._game))

    @cached_property
    def view(self) -> PlayerView:
        return player_view(self._game)

    def after(self, commands: list[Command]) -> "Stage":
        """How things will stand after these commands, so that "go north and take the lamp" finds the lamp.

        Rules are deterministic, so this shows nothing that the turn itself is not about to show.
        """
        rehearsal = self._game.fork()
        resolve(rehearsal, commands, stop=False)
        return Stage(rehearsal)
