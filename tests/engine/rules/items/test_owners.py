"""Whose an item's effects are, and how long they stay theirs."""

import pytest

from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Owners
dice: {system: 2d6}
stats: {Charm: 2}
traits: [Noble]
bodies: [{name: Person, slots: {Charm: 1, Head: 1}}, {name: Hound, slots: {Neck: 1}}]
items:
  - {name: Medal, effects: {stat: Charm, amount: 1, timing: obtained}}
  - {name: Posy, effects: {stat: Charm, amount: 1, timing: owned}}
  - {name: Cordial, uses: 1, effects: {stat: Charm, amount: 2, timing: used, duration: 1 hour}}
  - {name: Whistle, effects: {stat: Charm, amount: 1, timing: used, duration: 1 hour}}
  - {name: Crown, slots: Head, requires: {trait: Noble}, effects: {trait: Noble}}
  - {name: Clover, slots: Charm, effects: {stat: Charm, amount: 1}}
  - {name: Collar, slots: Neck}
  - Pipe
player_items: [%s]
entities:
  - {name: Mara, home: Quay, stats: {Charm: 5}}
  - %s
locations: [{name: Quay, items: [%s]}]
"""


def table_with(held="Pipe", lying="", other="Tom", **setup):
    return Table(WORLD % (held, other, lying), **setup)


def test_each_owner_has_their_own_first_obtain_and_keeps_it():
    table = table_with("Medal")
    for _ in range(2):
        table.do("give", item="Medal", to="Mara")
        table.story(command("transfer", item="Medal", giver="Mara", taker="player"))
    assert (table.stat("Charm"), table.stat("Charm", "mara")) == (3, 6)


def test_a_place_is_no_owner_and_an_effect_goes_with_the_item():
    table = table_with(lying="Posy, Medal")
    assert list(table.game.state.grants) == []
    table.do("take", item="Posy")
    table.do("give", item="Posy", to="Mara")
    assert (table.stat("Charm"), table.stat("Charm", "mara")) == (2, 6)


def test_a_timed_effect_outlives_the_copy_that_gave_it():
    table = table_with("Cordial")
    table.do("use", item="Cordial")
    assert (table.held(), table.stat("Charm")) == ({}, 4)
    table.do("wait", minutes=60)
    assert table.stat("Charm") == 2


def test_an_item_with_no_uses_is_used_again_and_again_and_never_changes():
    table = table_with("Whistle")
    before = list(table.game.state.copies)
    for _ in range(3):
        table.do("use", item="Whistle")
    table.story(command("use", item="Whistle", used_up=True))
    assert list(table.game.state.copies) == before


def test_a_trait_that_an_item_grants_does_not_meet_its_own_requirement():
    assert table_with("Crown").refused("equip", item="Crown") == "requirement_unmet"


def test_a_slot_and_a_stat_can_share_a_name():
    table = table_with("Clover")
    table.do("equip", item="Clover", slot="Charm")
    assert table.stat("Charm") == 3


def test_a_persona_of_the_players_own_has_the_custom_personas_body():
    table = table_with(
        "Collar, Clover", other="{name: Anybody, role: custom, body: Hound}", party=[{"name": "Rex"}]
    )
    table.do("equip", item="Collar")
    assert table.refused("equip", item="Clover") == "slot_missing"


def test_a_persona_whom_nobody_plays_gets_no_items():
    table = table_with(other="{name: Wren, role: persona, items: Crown}", party=[{"name": "Rex"}])
    assert [copy.item for copy in table.game.state.copies] == ["pipe"]
