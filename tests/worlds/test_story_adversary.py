"""A storyteller that records all it can moves no plot, and makes nobody rich faster than the caps allow."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from adversary import attack
from lanternfall.journey.commands import Setup
from lanternfall.rules.game import Game
from lanternfall.rules.setup import begin
from positions import WORLDS, beginning, opened, positions
from random_worlds import random_world


def attack_each(games, turns, each, tally, **how):
    counts = Counter()
    for seed, game in enumerate(games):
        try:
            counts += attack(game, min(each, turns - counts["turns"]), Random(seed), **how)
        except AssertionError as error:
            error.add_note(f"In {game.world.title}, attack {seed}.")
            raise
        counts["games"] += 1
        if counts["turns"] == turns:
            break
    assert counts["turns that changed something"] > turns / 4
    assert counts["refusals"] > turns / 4
    assert counts["additions"]
    tally.update({f"adversary: {name}": done for name, done in counts.items()})


def generated(first):
    return (begin(random_world(seed, company=seed % 4 > 1), Setup(seed=seed)) for seed in count(first))


@pytest.mark.parametrize("name", WORLDS)
def test_a_bundled_world_holds_from_its_beginning(name, size, tally):
    attack_each((beginning(name, seed) for seed in count()), size(120, 1000), 250, tally)


@pytest.mark.parametrize("name", WORLDS)
def test_a_bundled_world_holds_along_its_walkthroughs(name, size, tally):
    games = positions(name, size(1, 3))
    games = [Game(opened(name), one.state.fork()) if at % 2 else one for at, one in enumerate(games)]
    attack_each(Random(0).sample(games, len(games)) * 3, size(40, 1000), size(5, 12), tally)


def test_generated_worlds_hold(size, tally):
    attack_each(generated(0), size(150, 4000), size(30, 50), tally)


def test_a_player_who_trades_and_haggles_gets_no_more_out_of_the_story(size, tally):
    attack_each(generated(1000), size(40, 1000), size(20, 50), tally, trading=True)
    attack_each((beginning("tarry", seed) for seed in count()), size(20, 500), 100, tally, trading=True)
