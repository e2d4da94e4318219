"""All that the parser may know of a game: the player's own views of it, and what a plan would meet."""

import re
from dataclasses import replace
from functools import cached_property

from lanternfall.journey.commands import Command
from lanternfall.rules.game import Game
from lanternfall.rules.resolution import resolve
from lanternfall.storytellers.builtin.prospects import Prospects
from lanternfall.storytellers.builtin.scope import Scope
from lanternfall.views.player.codex import CodexRow, codex_index
from lanternfall.views.player.view import PlayerView, player_view
from lanternfall.views.player.vocabulary import spent_phrasings, vocabulary
from lanternfall.views.wording.counting import counted

_COUNT = re.compile(r"\S+ (lots of )?")


class ParserView:
    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def scope(self) -> Scope:
        return Scope(vocabulary(self._game))

    @cached_property
    def spent(self) -> Scope:
        """With only the actions here that could be done once, and have been."""
        return Scope(replace(self.scope.vocabulary, phrasings=spent_phrasings(self._game)))

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self._game)

    @property
    def indoors(self) -> bool:
        return self._game.here.indoors

    def counted(self, name: str, count: int = 1) -> str:
        """So many of a thing, with its name in bold."""
        told = counted(self._game, name, count)
        lead = _COUNT.match(told) if not told.startswith(name) else None
        return f"{lead[0]}**{told[lead.end() :]}**" if lead else f"**{told}**"

    def discoveries(self) -> list[CodexRow]:
        """The Codex entries that play has found, spoilers aside."""
        found = self._game.state.all_marked("page")
        rows = codex_index(self._game)["rows"]
        return [row for row in rows if row["id"] in found and not row["icon"] and not row["spoiler"]]

    @cached_property
    def view(self) -> PlayerView:
        return player_view(self._game)

    def after(self, commands: list[Command]) -> "ParserView":
        """How things will stand after these commands, so that "go north and take the lamp" finds the lamp.

        Rules are deterministic, so this shows nothing that the turn itself is not about to show.
        """
        rehearsal = self._game.fork()
        resolve(rehearsal, commands, stop=False)
        return ParserView(rehearsal)
