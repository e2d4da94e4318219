"""The trade counter's Haggle buttons, and the prices that haggling leaves."""

import pytest

from support import Table, command

pytestmark = pytest.mark.items

SHOP = """
title: Shop
dice: {system: 2d6, plans: %s}
stats: {Pence: 40}
currencies: {name: Pence, stat: Pence}
items: [{name: Rope, value: 8}, {name: Oar, value: 12}, {name: Nail, value: 1},
  {name: Sail, value: 44}, {name: Boat, value: 90}]
entities: {name: Ida, home: Quay, wares: [Rope, Oar, Nail, Sail, Boat], plans: %s}
locations: [Quay]
"""
OPEN = SHOP % ("yes", "[]")


def wares(table):
    return {deal["item"]: deal for deal in table.view["inventory"]["traders"][0]["sells"]}


def haggle(table, ware, dice):
    table.load_dice(dice)
    table.play(*wares(table)[ware]["haggle"]["commands"])


def test_a_ware_can_be_haggled_over_if_a_lower_price_could_be_paid():
    assert [name for name, deal in wares(Table(OPEN)).items() if "haggle" in deal] == ["Rope", "Oar", "Sail"]


@pytest.mark.parametrize("world", [SHOP % ("no", "[]"), SHOP % ("yes", "{aim: price, allowed: no}")])
def test_there_is_no_button_where_plans_are_forbidden(world):
    assert not any("haggle" in deal for deal in wares(Table(world)).values())


def test_only_the_first_copy_is_cheaper_and_it_resells_for_no_more():
    table = Table(OPEN)
    haggle(table, "Oar", 12)
    oar = wares(table)["Oar"]
    assert [lot["price"] for lot in oar["lots"]] == ["9 Pence", "21 Pence", "33 Pence"]
    assert oar["note"] == "Haggled down from 12 Pence, for the first one."
    assert "haggle" not in oar
    table.play(*oar["lots"][0]["choice"]["commands"])
    (sale,) = table.view["inventory"]["traders"][0]["buys"]
    assert (sale["lots"][0]["price"], "no more than you paid" in sale["note"]) == ("9 Pence", True)
    assert wares(table)["Oar"]["lots"][0]["price"] == "12 Pence"


def test_a_failure_lengthens_the_odds_of_that_ware_most():
    table = Table(OPEN)
    before = wares(table)["Rope"]["haggle"]["odds"]["percent"]
    haggle(table, "Oar", 2)
    oar, rope, sail = (wares(table)[name]["haggle"]["odds"]["percent"] for name in ("Oar", "Rope", "Sail"))
    assert oar < rope == sail < before


def test_regard_shows_in_the_scene_once_it_is_not_zero():
    table = Table(OPEN)
    assert table.view["scene"]["people"][0]["note"] == ""
    table.load_dice(2)
    table.play(command("plan", aim="sway", target="Ida"))
    assert table.view["scene"]["people"][0]["note"] == "wary"
