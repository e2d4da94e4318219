"""Proving that each ending of a world can be reached with no model, or that it cannot."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Final, Literal

from lanternfall.authoring.bench.checks import why_no_ending
from lanternfall.authoring.bench.search import EndingSearch
from lanternfall.authoring.bench.trials import Mishaps
from lanternfall.authoring.bench.walkthroughs import shorten, spell
from lanternfall.journey.commands import Setup
from lanternfall.rules.game import Game
from lanternfall.rules.items import money
from lanternfall.rules.people import playable
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.plot.reach import Reach
from lanternfall.rules.plot.ways import ways_of
from lanternfall.rules.setup import begin
from lanternfall.world import conditions as tests
from lanternfall.world.plot import Ending
from lanternfall.world.problems import Problem, quoted
from lanternfall.world.revision import Revision

BUDGET: Final = 20_000
"""Turns to try for each ending. Up to a quarter as many again go to shortening its walkthrough."""
SEED: Final = 1
_TURNS_A_REPORT = 25
_TRIAL_TURNS = 100
_TRIAL_WORK = 50_000
"""A turn of a search takes time by the number of ways, so a trial of a large world has fewer turns."""
_TRIAL_FIRINGS = 1_000
_NO_ENDING = " "


@dataclass(frozen=True)
class Verdict:
    ending: Ending
    status: Literal["solved", "impossible", "not_found"]
    lines: list[str]
    """The walkthrough, as the default character."""
    reason: str
    turns: int
    mishaps: list[Problem] = field(default_factory=list)
    """What went wrong in the turns that were tried, and had not for an earlier ending."""


@dataclass(frozen=True)
class SolverProgress:
    ending: Ending
    turns: int
    """Tried for this ending so far."""
    verdicts: list[Verdict]


def solve(
    revision: Revision, budget: int = BUDGET, seed: int = SEED
) -> Generator[SolverProgress, None, list[Verdict]]:
    """A verdict on every ending. It yields every few turns, and is cancelled by not being resumed."""
    ways, start = ways_of(revision.index), begin(revision, Setup(seed=seed))
    reach, interests = Reach(ways), Interests(revision.world)
    verdicts: list[Verdict] = []
    mishaps = Mishaps()
    for ending in revision.world.endings:
        if why := why_no_ending(revision.index, ways, reach, ending.id):
            verdicts.append(Verdict(ending, "impossible", [], why, 0))
            continue
        turns = reported = 0
        known = len(list(mishaps))
        attempt = _attempt(
            EndingSearch(start, ways, interests, ending.id, mishaps), start, interests, ending, budget
        )
        try:
            while True:
                played = next(attempt)
                turns += played
                if not played or turns - reported >= _TURNS_A_REPORT:
                    reported = turns
                    yield SolverProgress(ending, turns, list(verdicts))
        except StopIteration as finished:
            status, lines, reason = finished.value
            verdicts.append(Verdict(ending, status, lines, reason, turns, list(mishaps)[known:]))
    return verdicts


def trial(revision: Revision, seed: int = SEED) -> list[Problem]:
    """What goes wrong in a short play of a world, towards no ending."""
    world, mishaps = revision.world, Mishaps()
    if revision.index.has_scripts or any(revision.index.rules.values()) or world.traits:
        ways = ways_of(revision.index)
        search = EndingSearch(begin(revision, Setup(seed=seed)), ways, Interests(world), _NO_ENDING, mishaps)
        for _ in search.run(min(_TRIAL_TURNS, _TRIAL_WORK // (len(ways) + 1))):
            if mishaps.firings > _TRIAL_FIRINGS:
                break
    return list(mishaps)


def _attempt(
    search: EndingSearch, start: Game, interests: Interests, ending: Ending, budget: int
) -> Generator[int, None, tuple[Literal["solved", "impossible", "not_found"], list[str], str]]:
    path = yield from search.run(budget)
    if path is None and not search.exhausted:
        return "not_found", [], f"none was found in {budget:,} turns"
    if path is None:
        if not search.rolled and _leaves_nothing_out(start, interests):
            return "impossible", [], "every position that can be reached was tried"
        return (
            "not_found",
            [],
            "the default character ran out of things to try, though other dice or choices may do",
        )
    short = yield from shorten(start, path, ending.id, budget // 4)
    lines = (yield from spell(start, short or path)) or (yield from spell(start, path))
    if lines is None:
        return "not_found", [], "buttons reach it, but a step cannot be typed: two things may share a name"
    return "solved", lines, ""


def _leaves_nothing_out(start: Game, interests: Interests) -> bool:
    """Whether the solver's moves are all that matter in this world, whoever plays it and however."""
    world = start.world
    casts = len(playable.playable(world)) + world.own_personas
    counted = any(isinstance(test, tests.ItemTest) and test.quantity != 1 for test in interests.tests)
    varied = (casts > 1 and playable.playable(world)) or world.trait_groups or world.party_size > 1
    mature = '"mature":true' in start.revision.document
    return not (
        varied
        or mature
        or interests.choosy
        or counted
        or interests.timed
        or start.index.has_scripts
        or money.tracked(start)
    )


def problems_of(revision: Revision, verdicts: list[Verdict]) -> list[Problem]:
    """An ending that no way reaches is an error. One that was only not found is a warning."""
    positions = {ending.id: at for at, ending in enumerate(revision.world.endings)}
    return [
        Problem(
            f"There is no way to {quoted(one.ending.name)}: {one.reason}."
            if one.status == "impossible"
            else f"No walkthrough to {quoted(one.ending.name)} is known: {one.reason}.",
            ("endings", positions[one.ending.id]),
            severity="error" if one.status == "impossible" else "warning",
        )
        for one in verdicts
        if one.status != "solved"
    ]
