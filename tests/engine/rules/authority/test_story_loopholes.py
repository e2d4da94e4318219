"""Step 4: the story's limits hold when it comes at them sideways."""

import pytest

from support import Table, command

pytestmark = pytest.mark.places

WORLD = """
title: Sideways
stats:
  - {name: Honour, start: 50, locks: [raise]}
  - {name: Health, start: 20, min: 0, max: 20}
items: [{name: Permit, uses: 1, value: 0}, {name: Pear, value: 0}]
player_items: [Pear, Permit, Brass key]
entities:
  - {name: Wolf, role: creature, attitude: attacks}
  - {name: Porter, home: Road}
locations:
  - {name: Road, exits: [Gatehouse, Den, Office, Shed]}
  - {name: Gatehouse, gate: {hint: Only the invited pass.}, exits: Keep}
  - Keep
  - {name: Den, creatures: Wolf}
  - {name: Office, gate: {item: Permit}}
  - {name: Shed, gate: {item: Brass key}}
"""


@pytest.mark.parametrize(("stat", "left"), [("Honour", 45), ("Health", 14)])
def test_a_change_that_did_not_happen_buys_no_room_under_the_cap(stat, left):
    table = Table(WORLD)
    table.story(command("adjust", stat=stat, by=9), command("adjust", stat=stat, by=-30))
    assert table.stat(stat) == left


@pytest.mark.parametrize(("asked", "told"), [("Keep", "Gatehouse"), ("Gatehouse", "Keep")])
def test_a_soft_gate_that_was_kept_shut_is_shut_to_the_story_wherever_it_heads(asked, told):
    table = Table(WORLD)
    for place in ("Gatehouse", "Keep", "Road"):
        table.do("travel", to=place)
    assert table.refused("travel", to=asked, barred="gatehouse") == "barred"
    assert table.story_refused("travel", to=told) == "refused_this_turn"


def test_the_story_cannot_end_a_fight_by_sending_the_foe_away():
    table = Table(WORLD)
    table.do("travel", to="Den")
    assert table.story_refused("depart", who="Wolf") == "beyond_the_story"


def test_the_story_cannot_let_hours_pass_in_a_fight():
    table = Table(WORLD)
    table.do("travel", to="Den")
    before = table.game.now.minutes
    table.story(command("wait", minutes=600))
    assert table.game.now.minutes == before


def test_the_story_cannot_send_a_key_out_of_the_world_in_somebodys_pocket():
    table = Table(WORLD)
    table.do("give", item="Permit", to="Porter")
    table.deeds = ()
    assert table.story_refused("depart", who="Porter") == "beyond_the_story"


def test_the_story_cannot_destroy_a_key_by_using_it_up():
    assert Table(WORLD).story_refused("use", item="Permit") == "beyond_the_story"


@pytest.mark.parametrize(
    "told",
    [
        {"do": "transfer", "taker": "player"},
        {"do": "transfer", "giver": "player"},
        {"do": "use", "used_up": True},
    ],
)
def test_a_key_that_is_not_in_the_catalogue_is_guarded_too(told):
    assert Table(WORLD).story_refused(item="brass key", **told) == "beyond_the_story"


@pytest.mark.parametrize(
    "told", [command("buy", item="Bun", seller="a pedlar"), command("sell", item="Pear", buyer="Porter")]
)
def test_a_trade_that_the_story_tells_gives_the_party_away_whoever_it_is_with(told):
    table = Table(WORLD)
    table.load_dice(12)
    table.do("sneak")
    table.story(told)
    assert not table.game.now.unseen
