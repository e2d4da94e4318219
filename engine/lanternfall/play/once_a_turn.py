"""Keeps what has been worked out from a stored turn, since every new turn reads the recent ones again."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from lanternfall.journey.turns import Turn

T = TypeVar("T")

_KEPT = 256


def once_a_turn(work: Callable[[Turn], T]) -> Callable[[Turn], T]:
    """A turn is frozen, so the same object gives the same result. Nobody may change that result."""
    made: dict[int, tuple[Turn, T]] = {}

    @wraps(work)
    def kept(turn: Turn) -> T:
        if id(turn) not in made:
            if len(made) >= _KEPT:
                del made[next(iter(made))]
            made[id(turn)] = (turn, work(turn))  # Holding the turn keeps its id from being used again.
        return made[id(turn)][1]

    return kept
