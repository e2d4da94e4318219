"""Who can run out of money, and which copy a buyer gets."""

import pytest

from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Stalls
currencies: [{name: Coin, coins: {Penny: 1}}, {name: Shells, coins: {Cowrie: 1}}]
items:
  - Penny
  - Cowrie
  - {name: Harp, value: 40}
  - {name: Wand, value: 2, uses: 2, when_empty: stays}
  - {name: Hammer, value: 3, slots: Hand}
player_items: [{item: Penny, quantity: 9}, Harp, Wand]
entities:
  - {name: Smith, home: Quay, wares: [Wand, Hammer], items: {item: Hammer, equipped: true}}
  - {name: Diver, home: Quay, trades: true, items: Cowrie}
locations: [Quay]
"""


def test_a_coin_handed_to_somebody_with_no_purse_does_not_make_them_poor():
    table = Table(WORLD)
    table.do("give", item="Penny", to="Smith")
    table.story(command("transfer", item="Penny", quantity=2, giver="player", taker="Smith"))
    table.do("sell", item="Harp", buyer="Smith")
    assert table.held()["Penny"] == 47


def test_a_coin_limits_its_holder_only_in_its_own_currency():
    table = Table(WORLD)
    table.do("sell", item="Harp", buyer="Diver")
    assert table.held()["Penny"] == 49
    two_shells = [{"amount": 2, "unit": "Cowrie"}]
    assert table.story_refused("pay", actor="Diver", to="player", price=two_shells) == "cannot_afford"


def test_a_ware_comes_as_it_was_offered_and_not_as_the_spent_one_just_sold():
    table = Table(WORLD)
    for do in ("use", "use", "sell"):
        table.do(do, item="Wand")
    table.do("buy", item="Wand")
    assert "Wand (2 uses left)" in table.narrator.party[0].items


def test_buying_a_ware_leaves_the_seller_the_one_in_their_hand():
    table = Table(WORLD)
    table.do("buy", item="Hammer")
    assert table.held("smith") == {"Hammer": 1}
