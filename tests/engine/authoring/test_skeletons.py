"""Skeletons can be finished whatever the player has done, and their maps make sense."""

import itertools
import json
import random
import re
from pathlib import Path

import pytest

from lanternfall.authoring.bench.search import moves, play
from lanternfall.authoring.bench.trials import Mishaps
from lanternfall.authoring.drafting.asking import estimate
from lanternfall.authoring.drafting.finishing import finish, template, world_data
from lanternfall.authoring.drafting.job import SHAPES, SIZES, Job
from lanternfall.authoring.drafting.layout import COMPASS
from lanternfall.authoring.drafting.outline import JobState
from lanternfall.authoring.drafting.proving import Follower
from lanternfall.authoring.drafting.shapes import skeleton_of
from lanternfall.authoring.drafting.slots import GAP
from lanternfall.journey.commands import Setup
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.setup import begin
from typist import Typist


def plain_outline(shape, size, seed):
    job = Job(shape=shape, size=size, seed=seed, language="en")
    return JobState(job.model_copy(update={"given_up": {slot.key: "" for slot in JobState(job).slots}}))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_template_has_no_warnings_and_each_of_its_endings_is_played_to(shape, size):
    for seed in range(size(1, 30)):
        for scale in SIZES[:: size(2, 1)]:
            drafted = finish(Job(shape=shape, size=scale, seed=seed, language="en"))
            world = template(shape, scale, seed).revision.world
            assert world == drafted.world.revision.world
            assert drafted.problems == []
            assert list(drafted.walkthroughs) == [ending.name for ending in world.endings]
            assert len(world.endings) >= 2
            assert all(item.secret and item.icon != "auto" for item in world.items)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_hints_lead_to_the_last_choice_from_wherever_a_player_has_wandered(shape, size, tally):
    for seed in range(size(1, 40)):
        scale, chance = SIZES[seed % 3], random.Random(seed)
        outline, revision = plain_outline(shape, scale, seed), template(shape, scale, seed).revision
        skeleton, interests = outline.skeleton, Interests(revision.world)
        follower = Follower(skeleton, outline.texts, begin(revision, Setup(seed=seed)), Mishaps())
        last = skeleton.chapters[-1][-1]
        while (step := follower.hinted()) is not last:
            assert step, seed
            follower.carry_out(step.deeds)
            for _ in range(chance.randrange(5)):
                after = play(follower.game, chance.choice(list(moves(follower.game, interests))))
                follower.game = after if after and not after.now.ending else follower.game
                tally["turns wandered in skeletons"] += 1
            rest = Follower(skeleton, outline.texts, follower.game, Mishaps())
            if chance.random() < 0.1:
                assert rest.follow(last), (seed, [move.lines[0] for move in rest.path])
            assert len(follower.path) < 500, seed


@pytest.mark.parametrize(("shape", "scale"), list(itertools.product(SHAPES, SIZES)))
def test_a_map_has_a_loop_and_directions_that_agree_and_differs_by_seed(shape, scale):
    maps = set()
    for seed in range(4):
        skeleton = skeleton_of(shape, scale, seed, english=True)
        plain = {f"<{slot.key}>": slot.plain for slot in skeleton.slots}
        places = {place["name"]: place for place in skeleton.world["locations"]}
        cells = {name: tuple(at // 130 for at in one["position"].values()) for name, one in places.items()}
        assert len(set(cells.values())) == len(places) <= len(skeleton.links)
        for name, place in places.items():
            for way in place["exits"]:
                step = tuple(far - near for near, far in zip(cells[name], cells[way["to"]], strict=True))
                assert plain[way["direction"]] == COMPASS[step]
        maps.add(tuple(cells.values()))
    assert len(maps) == 4


@pytest.mark.parametrize("shape", SHAPES)
def test_a_slot_speaks_only_of_slots_that_are_written_before_it(shape):
    for seed, scale in enumerate(SIZES * 3):
        written = set()
        for scene in skeleton_of(shape, scale, seed, english=False).scenes:
            for slot in scene.slots:
                assert set(GAP.findall(scene.heading + slot.ask + slot.plain)) <= written, slot.key
                written.add(slot.key)


def test_each_shape_has_a_way_of_playing_that_the_others_lack():
    def marks(shape):
        world = template(shape).revision.world
        actions = [action for one in (*world.entities, *world.locations) for action in one.actions]
        return {
            "interrogations": sum(bool(action.replies) for action in actions) >= 3,
            "long roads": world.clock.travel > 30,
            "suspicion": any(stat.name == "Suspicion" for stat in world.stats),
            "a deadline in the dark": any(one.dark is not None for one in world.locations)
            and any(one.deadline for one in world.objectives),
        }

    found = [[mark for mark, there in marks(shape).items() if there] for shape in SHAPES]
    assert found == [["interrogations"], ["long roads"], ["suspicion"], ["a deadline in the dark"]]


def test_prices_purchases_and_replies_differ_by_seed_and_a_job_always_pays_for_what_is_needed():
    prices, replies, shopping = set(), set(), set()
    for seed in range(12):
        people = skeleton_of("journey", "small", seed, english=True).world["entities"]
        actions = [action for one in people for action in one.get("actions", ())]
        needed = [ware["price"] for one in people for ware in one.get("wares", ()) if isinstance(ware, dict)]
        wages = [action["effects"]["earn"] for action in actions if "earn" in action.get("effects", ())]
        assert len(wages) == bool(needed)
        assert all(0 < price <= wages[0] for price in needed)
        prices.update(needed)
        shopping.add(bool(needed))
        replies.update(len(action["replies"]) for action in actions if "replies" in action)
    assert len(prices) > 2
    assert (shopping, replies) == ({True, False}, {2, 3})


def test_a_companion_joins_only_by_a_reply_and_then_has_another_greeting():
    outline = plain_outline("journey", "small", 1)
    friend, player = outline.texts.filled(outline.skeleton.lead.name), Typist(json.dumps(world_data(outline)))
    player.type("go to Green Lane")
    for line in (f"ask {friend} about the way to Ferry Landing", f"ask {friend} to come with you"):
        player.type(line)
        assert not any(one.companion for one in player.game.state.actors), line
    player.type("1")
    assert any(one.companion for one in player.game.state.actors)
    player.type(f"talk to {friend}")
    assert "Lead on" in player.passage


def test_an_accusation_without_the_proof_says_what_is_lacking():
    outline = plain_outline("mystery", "small", 1)
    suspect, player = outline.skeleton.people[1], Typist(json.dumps(world_data(outline)))
    player.type(outline.texts.filled(f"go to {suspect.home}"))
    player.type(outline.texts.filled(f"accuse {suspect}"))
    assert "needs proof" in player.passage
    assert not player.game.now.ending


@pytest.mark.parametrize("scale", SIZES)
def test_the_manual_gives_the_calls_and_tokens_that_are_estimated(scale):
    manual = (Path(__file__).parents[3] / "docs/drafting.md").read_text("utf-8")
    row = re.search(rf"^\| `{scale}` .*", manual, re.MULTILINE)[0].replace(",", "")
    *_, fewest, most, least, greatest = map(int, re.findall(r"\d+", row))
    jobs = [Job(shape=shape, size=scale, seed=seed, language="en") for shape in SHAPES for seed in range(3)]
    calls, tokens = zip(
        *((one.calls, one.input_tokens + one.output_tokens) for one in map(estimate, jobs)), strict=True
    )
    found = (min(calls), max(calls), min(tokens), max(tokens))
    assert fewest <= found[0] <= found[1] <= most, found
    assert least <= found[2] <= found[3] <= greatest, found
