"""Step 4: one happening counts once, however many entries of a record describe it."""

import pytest

from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Twice Told
stats: [{name: Health, start: 5, min: 0, max: 20}]
currencies: [{name: Coin, coins: {Copper: 1}}]
player_items: [{item: Copper, quantity: 30}, {item: Tonic, quantity: 3}]
items:
  - Copper
  - {name: Tonic, uses: 1, value: 8, effects: {stat: Health, amount: 3, timing: used}}
  - {name: Rope, value: 5}
  - {name: Torc, slots: Neck, effects: {stat: Health, amount: 3}}
entities: [{name: Smith, home: Quay, wares: Rope}]
locations: [Quay]
"""
BUY = command("buy", item="Rope", seller="Smith")
SELL = command("sell", item="Tonic", buyer="Smith")
GAIN = command("transfer", item="Rope", giver="Smith", taker="player")
DRINK = command("use", item="Tonic")
LOSE = command("transfer", item="Tonic", giver="player")
HEAL = command("adjust", stat="Health", by=3)


def pay(amount, actor="player", to="Smith"):
    return command("pay", actor=actor, to=to, price=[{"amount": amount}])


@pytest.mark.parametrize("told", [[BUY, pay(5)], [pay(5), BUY], [BUY, GAIN], [GAIN, pay(5), BUY]])
def test_a_purchase_and_its_parts_in_one_record_are_one_purchase(told):
    table = Table(WORLD)
    table.story(*told)
    assert table.held() == {"Copper": 25, "Tonic": 3, "Rope": 1}


@pytest.mark.parametrize("told", [[SELL, LOSE, pay(8, "Smith", "player")], [pay(8, "Smith", "player"), SELL]])
def test_a_sale_and_its_parts_in_one_record_are_one_sale(told):
    table = Table(WORLD)
    table.story(*told)
    assert table.held() == {"Copper": 38, "Tonic": 2}


def test_a_tip_on_top_of_a_price_is_still_paid():
    table = Table(WORLD)
    table.story(pay(2), BUY)
    assert table.held()["Copper"] == 23


@pytest.mark.parametrize("told", [[DRINK, LOSE, HEAL], [HEAL, LOSE, DRINK]])
def test_a_potion_its_loss_and_its_effect_in_one_record_are_one_dose(told):
    table = Table(WORLD)
    table.story(*told)
    assert (table.held()["Tonic"], table.stat("Health")) == (2, 8)


@pytest.mark.parametrize("order", [1, -1])
def test_gear_and_its_effect_in_one_record_leave_no_gain_when_it_comes_off(order):
    table = Table(WORLD)
    table.story(command("transfer", item="Torc", taker="player"))
    table.story(*[command("equip", item="Torc"), HEAL][::order])
    table.do("unequip", item="Torc")
    assert table.stat("Health") == 5


def test_the_player_in_a_record_is_who_acted_although_the_go_has_passed_on():
    table = Table(
        WORLD.replace("wares: Rope", "attitude: attacks") + "party_size: 2",
        party=[{"name": "Ann"}, {"name": "Bea"}],
    )
    ann, bea = table.game.now.party
    table.do("use", item="Tonic")
    assert table.game.now.active == bea
    table.story(DRINK, command("transfer", item="Feather", taker="player"))
    assert table.held(ann) == {"Copper": 30, "Tonic": 2, "Feather": 1}
    assert table.held(bea) == {"Copper": 30, "Tonic": 3}
