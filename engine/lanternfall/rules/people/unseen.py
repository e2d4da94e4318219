"""The party's being Unseen: one state for all of it, which lasts until it gives itself away."""

from dataclasses import replace

from lanternfall.journey.commands import Source
from lanternfall.journey.records import Actor
from lanternfall.rules.events import UnseenChanged
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors


def set_unseen(game: Game, *, unseen: bool) -> None:
    if game.now.unseen != unseen:
        game.state.progress.put(replace(game.now, unseen=unseen))
        game.emit(UnseenChanged(unseen))


def expose(game: Game) -> None:
    set_unseen(game, unseen=False)


def note_dealing(game: Game, one: str | None, other: str | None, source: Source) -> None:
    """Handing something to anybody outside the party is done in the open."""
    party, taker = game.now.party, game.state.actors.get(other or "")
    if source != "rule" and one in party and other not in party and taker and not taker.companion:
        expose(game)


def note_trade(game: Game, one: str | None, other: str | None, source: Source) -> None:
    """A trade always has somebody on its other side, even if the world has no name for them."""
    if source != "rule" and (one in game.now.party) != (other in game.now.party):
        expose(game)


def in_view(game: Game) -> list[Actor]:
    """The party members whom others can see."""
    return [] if game.now.unseen else [one for one in game.party if not actors.is_invisible(game, one)]
