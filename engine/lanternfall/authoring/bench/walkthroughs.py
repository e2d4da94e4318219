"""From a path that reaches an ending to short lines that a player can type."""

from collections.abc import Generator

from lanternfall.authoring.bench.search import Steps, failed_roll, play
from lanternfall.journey.commands import Attack
from lanternfall.rules import dispatch
from lanternfall.rules.declaring import Move
from lanternfall.rules.game import Game
from lanternfall.rules.resolution import resolve
from lanternfall.storytellers.builtin.parser import interpret
from lanternfall.storytellers.roles import TurnContext

_REPEATS = 20


def _replay(game: Game, moves: list[Move], ending: str) -> tuple[list[Move] | None, int]:
    """The moves really played to reach the ending, if they do, and how many turns were tried.

    Leaving a move out shifts the dice, so one that is refused is skipped, and one that fails is repeated.
    """
    played: list[Move] = []
    for move in moves:
        for _ in range(_REPEATS):
            after = play(game, move)
            if after is None:
                break
            game = after
            played.append(move)
            if game.now.ending:
                return played if game.now.ending == ending else None, len(played)
            if not (game.state.fight if isinstance(move.command, Attack) else failed_roll(game)):
                break
    return None, max(1, len(played))


def shorten(start: Game, path: list[Move], ending: str, budget: int) -> Steps:
    """Leave out whatever the ending turns out not to need, in long runs first."""
    size = max(1, len(path) // 4)
    while size and budget > 0:
        at, before = 0, start
        while at < len(path) and budget > 0:
            rest = path[at + size :]
            plan = [
                move
                for position, move in enumerate(rest)
                if not position or move != rest[position - 1] or not _rolls(move)
            ]
            shorter, turns = _replay(before, plan, ending)
            budget -= turns
            yield turns
            if shorter is not None and len(shorter) < len(path) - at:
                path = path[:at] + shorter
                continue
            for move in path[at : at + size]:
                before = play(before, move) or before
            at += size
        size //= 2
    return path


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
