"""With the inventory switched off, nobody holds anything, however it is handed over."""

import pytest

from support import Table

pytestmark = pytest.mark.items

WORLD = """
title: Empty Pockets
inventory: {track: "off"}
stats: {Brawn: 3}
currencies: [{name: Coin, coins: {Penny: 1}}]
items: [Penny, {name: Belt, effects: {stat: Brawn, amount: 2, timing: owned}}]
player_items: [Belt]
locations: [Quay]
actions: {name: Go on, text: Done., effects: %s}
"""


@pytest.mark.parametrize("effect", ["{give: Belt}", "{write: inventory, row: Belt}", "{earn: 5}", "{pay: 5}"])
def test_an_effect_on_things_or_coins_does_nothing_and_stops_nothing(effect):
    table = Table(WORLD % effect)
    table.act("Go on")
    assert (table.prose, table.chips, table.held(), table.stat("Brawn")) == ("Done.", [], {}, 3)


def test_picking_something_up_is_left_to_the_narrator_who_hears_of_no_inventory():
    table = Table(WORLD % "[]")
    assert table.refused("take", item="pebble") == "inventory_off"
    assert "REFUSED" not in table.facts
    assert "carried" not in table.facts
