"""Timers and deadlines: how long ago something happened, and when the next thing is due."""

from collections.abc import Iterable, Iterator

from lanternfall.rules.game import Game
from lanternfall.rules.places import clock
from lanternfall.world import conditions as tests
from lanternfall.world.names import fold
from lanternfall.world.plot import Objective
from lanternfall.world.timetable import Timed
from lanternfall.world.values import HOUR, SCALE, fixed


def since(game: Game, flag: str) -> int | None:
    """The minutes since a flag was set, if it is."""
    mark = game.state.marked("flag", fold(flag))
    return game.now.minutes - mark.minutes if mark else None


def has_run(game: Game, test: tests.SinceTest) -> bool:
    passed = since(game, test.since)
    return passed is not None and passed >= test.at_least


def is_within(game: Game, test: tests.ClockTest) -> bool:
    """The hours may run past midnight. If they end when they begin, they are the whole day."""
    length = clock.local_clock(game).day_length
    return (clock.day_and_time(game)[1] - test.after) % length < (
        (test.until - test.after) % length or length
    )


def time_left(game: Game, objective: Objective) -> int | None:
    """For an open objective with a deadline."""
    mark = game.state.marked("objective", objective.id) if objective.deadline else None
    return (
        max(0, mark.minutes + objective.deadline - game.now.minutes) if mark and mark.text == "open" else None
    )


def until_changes(game: Game, timed: Iterable[Timed]) -> Iterator[int]:
    """The minutes until each of some tests next reads differently, if only time passes."""
    for test in timed:
        if isinstance(test, tests.ClockTest):
            yield from (clock.until(game, test.after), clock.until(game, test.until))
        elif isinstance(test, tests.ElapsedTest):
            if (left := -(-fixed(test.hours) * HOUR // SCALE) - game.now.minutes) > 0:
                yield left
        elif (passed := since(game, test.since)) is not None and passed < test.at_least:
            yield test.at_least - passed


def until_due(game: Game) -> Iterator[int]:
    """The minutes until each thing that the world's rules and goals are waiting for."""
    timetable = game.authored.timetable
    yield from until_changes(game, timetable.tests)
    yield from (clock.until(game, time) for time in timetable.strikes)
    yield from filter(None, (time_left(game, one) for one in timetable.deadlines))
