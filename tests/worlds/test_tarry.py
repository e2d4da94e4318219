"""The adventure is fair: buttons are enough, each obstacle has a sure way past, and a defeat ends nothing."""

import random
from collections import Counter
from pathlib import Path

import pytest

from lanternfall.host.world_files import read_world
from support import Table

LESSER_ENDINGS = {"Pull the red lever (ends the story)", "Renew the loan (ends the story)"}
PATIENCE = 600


@pytest.fixture(scope="module")
def revision():
    return read_world(Path(__file__).parents[2] / "worlds" / "tarry").revision


def walk(table, *places):
    for place in places:
        table.do("travel", to=place)


def to_bargetown(table):
    walk(table, "Fishmarket", "Ferry Steps", "Toll Bridge")
    table.act("Pay the toll (8 pence)")
    walk(table, "Bargetown")


@pytest.mark.parametrize(("seed", "size"), [(1, 1), (3, 6)])
def test_suggested_buttons_in_any_order_reach_the_best_ending(revision, seed, size):
    table = Table(revision, seed=seed, party=[{"name": f"Clerk {number}"} for number in range(size)])
    chooser, pressed = random.Random(seed), Counter()
    for _ in range(PATIENCE):
        view = table.view
        if view["ending"]:
            break
        here = view["scene"]["name"]
        buttons = [one for one in view["suggestions"] if one["label"] not in LESSER_ENDINGS]
        button = min(buttons, key=lambda one: (pressed[here, one["label"]], chooser.random()))
        pressed[here, button["label"]] += 1
        table.play(*button["commands"])
    assert table.game.now.ending == "nothing-to-pay"


def test_a_hero_with_the_starting_umbrella_usually_beats_the_ambush(revision):
    wins = 0
    for seed in range(5):
        table = Table(revision, seed=seed)
        to_bargetown(table)
        walk(table, "The Rattles")
        assert table.game.state.fight
        while table.game.state.fight:
            table.play(*table.view["suggestions"][0]["commands"])
        wins += table.view["scene"]["name"] == "The Rattles"
    assert wins >= 4


def test_a_defeated_hero_wakes_in_the_galley_and_can_go_round(revision):
    table = Table(revision, seed=1)
    to_bargetown(table)
    walk(table, "The Rattles")
    while table.game.state.fight:
        table.do("wait", minutes=1)
    assert table.view["scene"]["name"] == "The Galley"
    walk(table, "Bargetown", "The Glare", "Halloran’s Mill")
    assert table.view["scene"]["name"] == "Halloran’s Mill"


def test_a_penniless_hero_can_earn_the_toll(revision):
    table = Table(revision, seed=1)
    walk(table, "Fishmarket")
    table.do("buy", item="Humbug", quantity=7)
    for _ in range(3):
        table.act("Scrub a slab for threepence")
    walk(table, "Ferry Steps", "Toll Bridge")
    table.act("Pay the toll (8 pence)")
    walk(table, "Bargetown")
    assert table.view["scene"]["name"] == "Bargetown"
