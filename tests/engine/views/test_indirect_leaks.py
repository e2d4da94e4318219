"""Secrets that could slip out through a message about something else."""

import json

import pytest

from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Loose Lips
stats: {Brawn: 3}
currencies: [{name: Coin, coins: {Penny: 1}}]
items:
  - Penny
  - {name: Ox ring, unidentified_name: Horn ring, slots: Finger, value: 1, effects: {stat: Brawn, amount: 1}}
  - {name: Hex charm, unidentified_name: Bead, bonuses: {Brawn: 1}}
  - {name: Doom wand, unidentified_name: Stick, uses: 3, value: 0}
  - {name: Leech, effects: {stat: Brawn, amount: -1, timing: owned}}
  - {name: Garrotte, slots: Finger, requires: {stat: Brawn, at_least: 9}}
player_items: [{item: Penny, quantity: 9}, %s]
entities:
  - name: Pedlar
    home: Quay
    wares: {item: Doom wand, price: 1}
    items: [{item: Ox ring, quantity: 2}]
    body: none
  - {name: Spy, home: Quay, concealment: concealed, purse: true, items: Garrotte}
  - {name: Hermit, home: Cave, items: Garrotte}
locations: [Quay, Cave]
actions:
  - {name: Bathe, effects: {take: Leech}}
  - {name: Whistle, effects: {equip: Garrotte, who: Hermit}}
"""


def shown(table):
    return json.dumps([table.view, [(one.chip, one.log, one.prose) for one in table.reports]])


def told(table):
    return json.dumps([(one.chip, one.log, one.prose) for one in table.reports])


def test_an_effect_that_ends_is_not_named_after_another_copy():
    table = Table(WORLD % "{item: Ox ring, quantity: 2}")
    table.story(command("reveal", item="Ox ring", holder="player"))
    table.do("equip", item="Horn ring")
    table.do("drop", item="Horn ring")
    assert "(Horn ring)" in told(table)
    assert "Ox ring" not in told(table)


def test_an_effect_that_ends_is_named_as_its_item_is_now_known():
    table = Table(WORLD % "{item: Ox ring, equipped: true}")
    table.story(command("reveal", item="Ox ring", holder="player"))
    table.do("drop", item="Ox ring")
    assert "(Ox ring)" in told(table)


def test_the_end_of_an_undiscovered_items_effect_does_not_name_it_to_the_narrator():
    table = Table(WORLD % "{item: Leech, concealment: undiscovered}")
    table.act("Bathe")
    assert table.stat("Brawn") == 3
    assert "Leech" not in table.facts


@pytest.mark.parametrize("concealed", [True, False])
def test_equipping_slotless_gear_does_not_tell_that_the_same_item_is_worn(concealed):
    worn = f"{{item: Hex charm, equipped: true, concealment: {'concealed' if concealed else 'visible'}}}"
    table = Table(WORLD % f"{worn}, Hex charm")
    if not concealed:
        table.story(command("reveal", item="Hex charm"))
    spare = next(one for one in table.game.state.copies if one.item == "hex-charm" and not one.equipped)
    table.do("equip", item=spare.id)
    assert table.kinds[0] == "Equipped"


def test_too_many_of_an_unidentified_ware_are_refused_by_its_false_name():
    table = Table(WORLD % "Penny")
    assert table.refused("buy", item="Stick", quantity=9999) == "too_many"
    assert "Doom" not in shown(table)


def test_buying_what_is_identified_never_brings_an_unidentified_copy_with_it():
    table = Table(WORLD % "Penny")
    table.story(command("reveal", item="Ox ring", holder="Pedlar"))
    assert table.refused("buy", item="Ox ring", quantity=2) == "not_enough"


@pytest.mark.parametrize(
    "claim",
    [
        {"do": "pay", "actor": "Spy", "to": "Pedlar", "price": [{"amount": 3}]},
        {"do": "equip", "actor": "Spy", "item": "Garrotte"},
    ],
)
def test_what_somebody_concealed_fails_to_do_is_not_spelt_out(claim):
    table = Table(WORLD % "Penny")
    table.story_refused(**claim)
    assert "Spy" not in told(table)
    assert "Garrotte" not in told(table)


def test_what_a_rule_fails_to_do_elsewhere_is_not_logged():
    table = Table(WORLD % "Penny")
    table.act("Whistle")
    assert "Garrotte" not in told(table)


def test_a_failed_equip_says_whose_it_is():
    table = Table(WORLD % "Penny")
    table.story_refused("equip", actor="Pedlar", item="Ox ring")
    assert table.reports[0].log == "Not recorded. Pedlar has nowhere to equip the Horn ring."


def test_a_translated_name_is_not_told_to_the_narrator_as_a_secret():
    table = Table(WORLD % "Penny")
    table.story(command("transfer", item="Leech", taker="player", label="Sangsue"))
    assert "Sangsue (Leech)" in table.narrator.party[0].items
    assert "does not know" not in table.facts


@pytest.mark.parametrize(
    "do", [{"do": "transfer", "taker": "player"}, {"do": "buy", "price": [{"amount": 1}]}]
)
def test_another_of_a_thing_called_by_its_false_name_is_that_thing(do):
    table = Table(WORLD % "Hex charm")
    table.story(command(item="Bead", **do))
    assert table.held()["Hex charm"] == 2
