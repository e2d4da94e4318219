"""A long stretch of time, in a world that has timers, deadlines or schedules.

The clock stops at each minute when something is due, and all that follows from it is worked out before the
clock goes on. So nothing is skipped, and nothing happens out of order.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from lanternfall.rules import consequences
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors, combat, schedules, unseen
from lanternfall.rules.places import news, passing_time, timers
from lanternfall.world import limits


def pass_time(game: Game, minutes: int, heading_for: str, *, resting: bool) -> bool:
    """Give whether all of it passed. An ending, a foe or being moved cuts it short, as news does a rest."""
    origin = game.now.location
    if not (game.between_stops or game.state.fight) and any(one not in game.followed for one in game.events):
        with _stopping(game, ""):
            consequences.follow(game, 0)  # What has just been done may start a timer, or meet a deadline.
        if game.now.ending or game.now.location != origin or (heading_for and game.state.fight):
            return False
    end = game.now.minutes + minutes
    # Time that a rule passes at one of these stops goes by in a stride, or it could nest without end.
    for _ in range(0 if game.between_stops else limits.CLOCK_STOPS):
        stop = min(_next_stops(game), default=end)
        if stop >= end or game.has_reached("firings"):
            break
        start = len(game.events)
        with _stopping(game, heading_for):
            _stride(game, stop - game.now.minutes, heading_for, partial=True)
            consequences.follow(game, start)
        cut_short = game.now.ending or game.now.location != origin or (not heading_for and _is_set_upon(game))
        if cut_short or (resting and _is_roused(game, game.events[start:])):
            game.emit(
                ev.TimePassed(game.now.minutes, 0, game.now.active)
            )  # For the rules that await its end.
            return False
    _stride(game, max(0, end - game.now.minutes), heading_for, partial=False)
    return True


def _next_stops(game: Game) -> list[int]:
    ahead = (*timers.until_due(game), *schedules.until_next_moves(game, in_sight=True))
    return [game.now.minutes + minutes for minutes in ahead]


def _stride(game: Game, minutes: int, heading_for: str, *, partial: bool) -> None:
    game.emit(ev.TimePassed(game.now.minutes, minutes, game.now.active, partial))
    on_the_road = bool(heading_for or game.heading_for)
    passing_time.run_clock(game, minutes, on_the_road=on_the_road)
    schedules.keep(game, watched=not on_the_road)


@contextmanager
def _stopping(game: Game, heading_for: str) -> Iterator[None]:
    game.between_stops, game.heading_for = True, heading_for
    try:
        yield
    finally:
        game.between_stops, game.heading_for = False, ""


def _is_set_upon(game: Game) -> bool:
    foes = [one for one in actors.present(game) if combat.hostile(one)]
    foes += [one for one in actors.present(game, "rule") if one.attitude == "ambushes"]
    return bool(game.state.fight or (foes and unseen.in_view(game)))


def _is_roused(game: Game, events: list[ev.Event]) -> bool:
    """By what is new to the party. A rest also ends before its rules could reach the limit of a turn."""
    told = [
        news.hear(game, game.now.location, one.text)
        for one in events
        if isinstance(one, ev.Told) and one.text
    ]
    settled = any(isinstance(one, ev.ObjectiveChanged) for one in events)
    return settled or not all(told) or game.firings * 2 >= limits.FIRINGS_A_TURN
