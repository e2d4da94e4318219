import pytest

from lanternfall.rules.editions.integrity import verify
from support import Table, command, relink, revision_of

pytestmark = pytest.mark.items

OLD = """
title: Growing
stats: [{name: Might, start: 3}, Fame]
traits: [{name: Bold, starts_on: true}]
items:
  - {id: ring, name: Ring, slots: Finger, effects: {stat: Might, amount: 2}}
  - {name: Cap, slots: Head, effects: {stat: Might, amount: 10}}
player_items: [{item: Ring, equipped: true}, {item: Cap, equipped: true}]
entities: [{name: Mara, home: Quay}]
locations: [{name: Quay, exits: Loft}, {name: Loft, items: Ring}]
"""
NEW = """
title: Growing
stats: [{name: Might, start: 9}, {name: Wit, start: 4}]
items: [{id: ring, name: Signet, slots: Finger, effects: {stat: Might, amount: 1}}, Purse]
player_items: [Purse]
entities: [{name: Tom, home: Quay}]
locations: [{name: Quay}]
"""


@pytest.fixture
def table():
    table = Table(OLD)
    table.do("travel", to="Loft")
    table.game = relink(table.game, revision_of(NEW))
    verify(table.game)
    return table


def test_a_renamed_item_stays_linked_a_deleted_one_turns_plain_and_no_starting_item_is_dealt(table):
    assert table.narrator.party[0].items == ["Signet (equipped)", "Cap"]


def test_effects_are_given_back_under_the_old_rules_and_given_again_under_the_new(table):
    assert (table.stat("Might"), table.stat("Wit")) == (4, 4)


def test_a_party_whose_place_is_gone_is_at_the_start_with_old_and_new_people(table):
    assert [one["name"] for one in table.view["scene"]["people"]] == ["Mara", "Tom"]


def updated(old, new, *commands):
    table = Table(f"title: Growing\n{old}")
    if commands:
        table.story(*commands)
    table.game = relink(table.game, revision_of(f"title: Growing\n{new}"))
    verify(table.game)
    return table


def test_no_copy_is_lost_when_an_item_begins_to_stack():
    world = "locations: [Quay]\nplayer_items: {item: Nail, quantity: 3}\nitems: {name: Nail, stackable: %s}"
    assert updated(world % "false", world % "true").narrator.party[0].items == ["Nail ×3"]


def test_an_effect_that_the_author_left_alone_is_left_alone():
    world = """locations: [%s]
stats: {name: Health, start: 10, min: 0, max: 10}
items: {name: Mail, slots: Chest, effects: {stat: Health, facet: max, amount: 5}}
player_items: {item: Mail, equipped: true}"""
    table = updated(world % "Quay", world % "Quay, Loft", command("adjust", stat="Health", by=-1))
    assert (table.stat("Health"), table.stat("Health", facet="max")) == (14, 15)


def test_a_plain_item_becomes_the_catalogue_item_of_its_name():
    old = "locations: [Quay]\nplayer_items: Lamp"
    table = updated(
        old, old + "\nstats: {Wit: 1}\nitems: {name: Lamp, effects: {stat: Wit, amount: 1, timing: owned}}"
    )
    assert (table.held(), table.stat("Wit")) == ({"Lamp": 1}, 2)


def test_what_has_become_mature_leaves_a_journey_without_mature_content():
    world = """locations: [Quay]
items: {name: Novel, mature: %s}
stats: {name: Ardour, mature: %s}
entities: {name: Rake, home: Quay, mature: %s}
player_items: Novel"""
    table = updated(world % (("false",) * 3), world % (("true",) * 3))
    assert (table.held(), table.narrator.others, table.narrator.party[0].stats) == ({}, [], [])


def test_a_fight_whose_place_is_gone_is_over():
    old = "entities: {name: Wolf, role: creature, attitude: attacks}\nlocations: {name: Den, creatures: Wolf}"
    table = updated(old, "locations: [{name: Quay, exits: Loft}, Loft]")
    table.do("travel", to="Loft")
    assert table.place == "Loft"
