"""Step 4: the story cannot get round its cap on new money by way of goods."""

import pytest

from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Fair
story_limits: {new_money: 100}
currencies: {name: Coin, coins: {Penny: 1}}
items: {Penny: {}, Ruby: {value: 60}, Crown: {value: 500}, Harp: {value: 400}, Cloak: {value: 300}}
player_items: [{item: Penny, quantity: 600}, Harp]
entities:
  - {name: Dealer, home: Fair, wares: {item: Cloak, price: 20}}
  - {name: Miser, home: Fair, purse: yes}
  - {name: Queen, home: Fair, items: Crown}
locations: [Fair]
"""


def gift(item, quantity=1, **sides):
    return command("transfer", item=item, quantity=quantity, **{"taker": "player"} | sides)


def pay(amount, **sides):
    return command("pay", price=[{"amount": amount}], **sides)


def sell(item, quantity=1):
    return command("sell", item=item, quantity=quantity, buyer="Dealer")


def buy(item, amount=None, seller="Dealer"):
    return command("buy", item=item, seller=seller, price=[] if amount is None else [{"amount": amount}])


def wealth(table):
    values = {"Penny": 1, "Ruby": 60, "Crown": 500, "Harp": 400, "Cloak": 300}
    return sum(values[name] * count for name, count in table.held().items())


TRICKS = {
    "many at once": [gift("Ruby", 20), sell("Ruby", 20)],
    "one at a time": [gift("Ruby"), gift("Ruby", giver="Dealer"), gift("Ruby", giver="Miser")],
    "one dear thing": [gift("Crown", giver="Dealer")],
    "goods and then money": [gift("Ruby"), pay(60, actor="a stranger", to="player")],
    "coins and then goods": [gift("Penny", 60), gift("Ruby")],
    "left on the ground": [gift("Ruby", 9, taker="here"), command("take", item="Ruby", quantity=9)],
    "through somebody's hands": [gift("Ruby", 9, taker="Miser"), gift("Ruby", 9, giver="Miser")],
    "bought for a song": [buy("Crown", 1)],
    "bought and refunded": [buy("Crown", seller="Miser"), gift("Penny", 500, giver="Miser")],
    "sold and handed back": [sell("Harp"), gift("Harp", giver="Dealer")],
    "sold and bought back": [sell("Harp"), buy("Harp", 1)],
}


@pytest.mark.parametrize("trick", TRICKS)
def test_no_turn_of_the_story_makes_the_player_richer_by_more_than_the_cap(trick):
    table = Table(WORLD)
    table.story(*TRICKS[trick])
    assert wealth(table) <= 1000 + 100
    assert "over_the_cap" in table.kinds


@pytest.mark.parametrize("taken_by", ["the story", "the player"])
def test_what_was_paid_to_a_made_companion_cannot_be_taken_back(taken_by):
    table = Table(WORLD)
    table.story(command("join", who="Corin"))
    table.story(gift("Penny", 500, giver="player", taker="Corin"), gift("Crown", giver="Corin"))
    assert table.held() == {"Penny": 100, "Harp": 1, "Crown": 1}
    refused = table.story_refused if taken_by == "the story" else table.refused
    assert refused("take", item="Penny", quantity=500) == "belongs_to_someone"


def test_the_story_cannot_hand_back_what_the_player_has_just_sold():
    table = Table(WORLD)
    table.do("sell", item="Harp", buyer="Dealer")
    assert table.story_refused("transfer", item="Harp", giver="Dealer", taker="player") == "over_the_cap"


FAIR = {
    "a gift within the cap, sold at its value": ([gift("Ruby"), sell("Ruby")], 1060),
    "a dear thing that exists": ([gift("Crown", giver="Queen")], 1500),
    "a dear thing at its value": ([buy("Crown")], 1000),
    "a discount within the cap": ([buy("Crown", 420)], 1080),
    "a ware at the author's price": ([buy("Cloak")], 1280),
    "payment, then goods": ([pay(500, actor="player", to="Dealer"), gift("Crown", giver="Dealer")], 1000),
    "goods, then payment": ([gift("Crown", giver="Dealer"), pay(500, actor="player", to="Dealer")], 1000),
    "the player's own dear thing, sold": ([sell("Harp")], 1000),
}


@pytest.mark.parametrize("deal", FAIR)
def test_a_fair_deal_is_not_held_to_the_cap(deal):
    table, (told, after) = Table(WORLD), FAIR[deal]
    table.story(*told)
    assert (wealth(table), [one.kind for one in table.reports if one.tone == "refused"]) == (after, [])


def test_what_the_player_paid_in_step_2_pays_for_what_the_story_hands_over():
    table = Table(WORLD)
    table.do("pay", to="Dealer", price=[{"amount": 500}])
    table.story(gift("Crown", giver="Dealer"))
    assert table.held() == {"Penny": 100, "Harp": 1, "Crown": 1}
