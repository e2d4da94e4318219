"""Telling the solver's positions apart, and judging how much each has achieved."""

from operator import attrgetter

from lanternfall.authoring.bench.tallies import tallies_of
from lanternfall.rules.game import Game
from lanternfall.rules.people import combat
from lanternfall.rules.places import clock, timers
from lanternfall.rules.plot import conditions
from lanternfall.rules.plot.interests import Interests
from lanternfall.world.conditions import ClockTest
from lanternfall.world.values import SCALE

_ACHIEVEMENTS = ("flag", "objective", "visited", "defeated", "obtained", "fired")
_OF_COPY = attrgetter("item", "holder", "quantity", "state", "uses", "identified", "concealment", "slots")
_OF_ACTOR = attrgetter(
    "entity", "location", "concealment", "attitude", "following", "companion", "defeated", "traits", "picked",
    "body",
)  # fmt: skip


def details(game: Game, interests: Interests, once: frozenset[str]) -> list[str]:
    """What is so, sorted. Positions that differ only in dice, serial numbers or the minute have the same."""
    state, now = game.state, game.now
    found: list[object] = [now.location, ("unseen", now.unseen), ("fight", bool(state.fight))]
    found += [("conversation", now.conversation)] if now.conversation else []
    if interests.timed:
        found += [("time", clock.day_part(game)), ("weather", now.weather)]
        found += [("timer", at, conditions.passes(game, test)) for at, test in enumerate(interests.timers)]
    found += [(mark.id, mark.text) for kind in _ACHIEVEMENTS for mark in state.marks.of(kind)]
    found += [mark.id for mark in state.marks.of("done") if mark.id in once]
    found += [(*_OF_COPY(copy), bool(copy.equipped)) for copy in state.copies]
    found += map(_OF_ACTOR, state.actors)
    found += [
        (one.entity, one.regard) for one in state.actors.where(lambda one: one.entity in interests.regarded)
    ]
    plain = tallies_of(game.authored).plain
    found += [
        (one.id, one.value // SCALE if one.regen else plain(one.stat, one.value), one.min, one.max)
        for one in state.meters
    ]
    found += [(row.id, row.name, row.cells) for row in state.rows]
    return sorted(map(repr, found))


def slack(game: Game) -> int:
    """The minutes until the first timer or deadline runs out. Of two like positions, more is better."""
    timetable = game.authored.timetable
    running = (test for test in timetable.tests if not isinstance(test, ClockTest))
    deadlines = (timers.time_left(game, one) for one in timetable.deadlines)
    return min((*timers.until_changes(game, running), *filter(None, deadlines)), default=0)


def milestones(game: Game) -> set[str]:
    """The few details that the plot is most likely to turn on."""
    return {mark.id for kind in ("flag", "visited") for mark in game.state.marks.of(kind)}


def gains(game: Game) -> int:
    """How much has come about that is seldom undone."""
    return sum(len(game.state.marks.of(kind)) for kind in _ACHIEVEMENTS if kind != "fired")


def achievement(game: Game) -> int:
    """More is better: what has happened and is held and worn, less any fight still to be won."""
    state = game.state
    held = state.copies.of(game.now.active)
    score = sum(len(state.marks.of(kind)) for kind in (*_ACHIEVEMENTS, "known"))
    score += len({copy.item for copy in held}) + sum(bool(copy.equipped) for copy in held)
    return score - len(combat.foes(game))
