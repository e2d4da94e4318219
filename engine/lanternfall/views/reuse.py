"""Keeps what a view was last made of, since a turn asks for the same one several times.

Whatever comes from here is shared, so nobody may change it.
"""

from collections.abc import Callable, Mapping
from functools import wraps
from operator import itemgetter
from typing import Any, TypeVar

from lanternfall.journey.state import State
from lanternfall.rules.game import Game
from lanternfall.world.index import WorldIndex

S = TypeVar("S")
T = TypeVar("T")

_views: dict[object, tuple[WorldIndex, State, Any]] = {}
_rows: dict[str, tuple[tuple[object, ...], dict[str, tuple[Any, Any]]]] = {}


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


def rows(
    name: str, game: Game, sources: Mapping[str, S], build: Callable[[S], T], *shared: object
) -> list[T]:
    """Make a row of each source, reusing the last one under its key if the source is still equal.

    A row may depend on its source, the authored world, what things are called in this journey, and `shared`.
    """
    marks = game.state.marks
    called = [
        *marks.of("label"),
        *marks.of("placeholder"),
        *map(game.state.additions.group, ("item", "slot")),
    ]
    basis = (game.authored, called, *shared)
    last = _rows[name][1] if name in _rows and _rows[name][0] == basis else {}
    if list(last) == list(sources) and list(map(itemgetter(0), last.values())) == list(sources.values()):
        return list(map(itemgetter(1), last.values()))  # The usual case, with no step of Python for each row.
    made = {
        key: old
        if (old := last.get(key)) and (old[0] is source or old[0] == source)
        else (source, build(source))
        for key, source in sources.items()
    }
    _rows[name] = (basis, made)
    return [row for _, row in made.values()]


def forget() -> None:
    _rows.clear()
    _views.clear()
