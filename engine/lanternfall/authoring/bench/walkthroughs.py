"""From a path that reaches an ending to short lines that a player can type."""

from collections.abc import Generator, Iterable, Iterator

from lanternfall.authoring.bench.search import Steps, failed_roll, play
from lanternfall.journey.commands import Attack, Travel
from lanternfall.rules import dispatch
from lanternfall.rules.declaring import Move
from lanternfall.rules.game import Game
from lanternfall.rules.places.travel import visited
from lanternfall.rules.resolution import resolve
from lanternfall.storytellers.builtin.parser import interpret
from lanternfall.storytellers.roles import TurnContext

_REPEATS = 20
_ASTRAY = 12
"""After so many refusals in a row, what was left out is taken to have been needed."""
_LOST = 4
"""A trip to a place that the party has not heard of counts as so many."""

_Played = list[tuple[Move, Game]]
"""Each move, with the game after it."""


class _Shortener:
    def __init__(self, start: Game, ending: str) -> None:
        self._ending = ending
        self._approaches = {place.id: [place.id] for place in start.index.locations}
        for place in start.index.locations:
            for way in start.index.exits[place.id]:
                self._approaches[way.to].append(place.id)

    def replay(self, game: Game, moves: Iterable[Move]) -> tuple[_Played | None, int]:
        """The moves really played to reach the ending, if they do, and how many turns were tried.

        Leaving a move out shifts the dice, so one that is refused is skipped, and one that fails is repeated.
        """
        played: _Played = []
        refusals = 0
        for move in moves:
            lost = self._unheard_of(game, move)
            refusals += _LOST if lost else 1
            for _ in range(0 if lost else _REPEATS):
                after = play(game, move)
                if after is None:
                    break
                game, refusals = after, 0
                played.append((move, game))
                if game.now.ending:
                    return played if game.now.ending == self._ending else None, len(played)
                if not (game.state.fight if isinstance(move.command, Attack) else failed_roll(game)):
                    break
            if refusals >= _ASTRAY:
                break
        return None, max(1, len(played))

    def _unheard_of(self, game: Game, move: Move) -> bool:
        """The rules would refuse such a trip too, but only after trying its name on every known place."""
        approaches = self._approaches.get(move.command.to) if isinstance(move.command, Travel) else None
        return approaches is not None and not any(visited(game, place) for place in approaches)


def shorten(start: Game, path: list[Move], ending: str, budget: int) -> Steps:
    """Leave out whatever the ending turns out not to need, in long runs first."""
    shortener, games = _Shortener(start, ending), [start]
    for move in path:
        games.append(play(games[-1], move) or games[-1])
    size = max(1, len(path) // 4)
    while size and budget > 0:
        at = 0
        while at < len(path) and budget > 0:
            shorter, turns = shortener.replay(games[at], _without_second_tries(path[at + size :]))
            budget -= turns
            yield turns
            if shorter is not None and len(shorter) < len(path) - at:
                path = path[:at] + [move for move, _ in shorter]
                games[at + 1 :] = [game for _, game in shorter]
            else:
                at += size
        size //= 2
    return path


def _without_second_tries(moves: list[Move]) -> Iterator[Move]:
    return (move for at, move in enumerate(moves) if not (at and _rolls(move) and move == moves[at - 1]))


def _rolls(move: Move) -> bool:
    return dispatch.COMMANDS[type(move.command)].check is not None


def spell(start: Game, path: list[Move]) -> Generator[int, None, list[str] | None]:
    """Lines that the built-in storyteller reads as these very moves. None if some move has no such line."""
    game, memory = start, dict[str, object]()
    lines: list[str] = []
    for number, move in enumerate(path, 1):
        wanted = play(game, move) or game
        for line in move.lines:
            typed, recalled = game.fork(), dict(memory)
            resolve(typed, interpret(TurnContext(game, number, line, memory=recalled)).commands, stop=False)
            if typed.state.changes() == wanted.state.changes():
                break
        else:
            return None
        game, memory = wanted, recalled
        lines.append(line)
        yield 0
    return lines
