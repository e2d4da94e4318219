import pytest

from lanternfall.rules.integrity import verify
from lanternfall.rules.relinking import relink
from support import Table, revision_of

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
