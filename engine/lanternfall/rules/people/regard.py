"""What somebody thinks of the party."""

from dataclasses import replace

from lanternfall.rules.events import RegardChanged
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors

MOST = 3


def change(game: Game, person: str, amount: int) -> None:
    actor = game.state.actors[person]
    regard = max(-MOST, min(MOST, actor.regard + amount))
    if regard != actor.regard:
        game.state.actors.put(replace(actor, regard=regard))
        game.emit(RegardChanged(actors.who(game, person), regard - actor.regard))
