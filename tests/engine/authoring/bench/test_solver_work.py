"""The solver's work grows in step with the map."""

import cProfile
import pstats

import pytest

from lanternfall.authoring.bench.estimates import Estimator
from lanternfall.authoring.bench.solver import solve
from lanternfall.journey.commands import Setup
from lanternfall.rules.places import travel
from lanternfall.rules.plot.reach import distances
from lanternfall.rules.plot.ways import ways_of
from lanternfall.rules.setup import begin
from lanternfall.tasks import run
from lanternfall.world.reading.loading import build_world
from tests.bench.sizes import quest, road

WORK = ("cross", "obstacle", "of_need", "play")
"""Legs travelled, ways looked at for a route, needs costed for an estimate, and turns played."""


def work_to_solve(world):
    with cProfile.Profile() as profile:
        [verdict] = run(solve(build_world(world).revision))
    assert verdict.status == "solved"
    functions = pstats.Stats(profile).get_stats_profile().func_profiles
    return {name: int(functions[name].ncalls.partition("/")[0]) for name in WORK}


@pytest.mark.parametrize("shape", [road, quest])
def test_four_times_the_places_take_at_most_five_times_the_work(shape):
    small, large = work_to_solve(shape(24)), work_to_solve(shape(96))
    assert {name: large[name] / small[name] for name in WORK if large[name] > 5 * small[name]} == {}


def test_leaving_out_places_changes_no_estimate_by_a_whole_step():
    revision = build_world(quest(40)).revision
    game, ways = begin(revision, Setup()), ways_of(revision.index)
    estimator = Estimator(ways, "home")
    for place in revision.world.locations:
        travel.enter(game, place.id)
        assert round(estimator.distance(game)) == distances(ways, game)["ending", "home"]
