"""Keeps what a view was last made of, since a turn asks for the same one several times.

Whatever comes from here is shared, so nobody may change it.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from lanternfall.journey.state import State
from lanternfall.rules.game import Game
from lanternfall.world.index import WorldIndex

T = TypeVar("T")

_views: dict[object, tuple[WorldIndex, State, Any]] = {}


def once_a_state(build: Callable[[Game], T]) -> Callable[[Game], T]:
    """For a view that is made from the world and the state alone."""

    @wraps(build)
    def view(game: Game) -> T:
        last = _views.get(build)
        if last is None or last[0] is not game.index or not last[1].same_as(game.state):
            last = _views[build] = (game.index, game.state.fork(), build(game))
        made: T = last[2]
        return made

    return view


def forget() -> None:
    _views.clear()
