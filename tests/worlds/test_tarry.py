"""The adventure is fair: buttons are enough, each obstacle has a sure way past, and a defeat ends nothing."""

import random
from collections import Counter
from pathlib import Path

import pytest

from lanternfall.host.world_files import read_world
from lanternfall.storytellers.builtin.parser import interpret
from lanternfall.storytellers.roles import TurnContext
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


def pair(revision):
    return Table(revision, seed=1, party=[{"name": "Ada"}, {"name": "Bo"}])


def each(table, stat):
    return [table.stat(stat, member) for member in table.game.now.party]


def with_the_whistle(table):
    walk(table, "Fishmarket")
    table.do("buy", item="Ship’s Biscuit")
    walk(table, "Ferry Steps", "Toll Bridge")
    table.act("Pay the toll (8 pence)")
    walk(table, "Bargetown", "The Rattles")
    table.act("Throw the Gander a biscuit")
    walk(table, "Bargetown")


def test_a_party_shares_its_merit_and_its_signatures(revision):
    table = pair(revision)
    with_the_whistle(table)
    table.act("Return the Captain’s whistle")
    assert each(table, "Merit") == [5, 5]
    signed = [sheet["tables"][0]["rows"] for sheet in table.view["sheet"]["characters"]]
    assert signed == [[["Captain Marrable", "Going anywhere"]]] * 2


def test_a_defeated_party_wakes_rested_to_the_last_member(revision):
    table = pair(revision)
    to_bargetown(table)
    walk(table, "The Rattles")
    while table.game.state.fight:
        table.do("wait", minutes=1)
    assert (table.place, each(table, "Puff")) == ("The Galley", [12, 12])


@pytest.mark.parametrize("signed_already", [False, True])
def test_the_whistle_goes_back_to_the_captain(revision, signed_already):
    table = Table(revision, seed=1)
    with_the_whistle(table)
    while signed_already and not table.flag("captain signed"):
        table.act("Caulk the Captain’s hull")
    table.act("Return the Captain’s whistle")
    assert ("A tight hull" in table.prose) == signed_already
    assert "Silver Whistle" not in table.held()
    assert table.stat("Signatures") == 1


@pytest.mark.parametrize(("total", "place"), [(20, "Bargetown"), (1, "Toll Bridge")])
def test_a_typed_bribe_is_a_plan_and_not_the_toll(revision, total, place):
    table = Table(revision, seed=1)
    walk(table, "Fishmarket", "Ferry Steps", "Toll Bridge")
    table.load_dice(total)
    table.play(*interpret(TurnContext(table.game, 4, "bribe the sergeant with 3 pence and walk on")).commands)
    assert (table.place, table.held()["Penny"], "Toll Ticket" in table.held()) == (place, 2, False)
