"""Nothing of value goes for nothing, and payments name the coins that really changed hands."""

import pytest

from lanternfall.views.player.view import player_view
from support import Table, command
from three_ways import interpreted
from typist import Typist

MARKET = """
title: Market
currencies: [{name: Cash, coins: {Penny: 1, Dime: 10, Quarter: 25}}]
items:
  - {name: Penny, plural: Pence}
  - Dime
  - Quarter
  - Dime Novel
  - {name: Bun, value: 1}
  - {name: Flask, value: 1, uses: 2}
  - {name: Pebble, value: 0}
  - {name: Kettle, value: 17}
  - {name: Spade, value: 8}
player_items:
  - Quarter
  - {item: Penny, quantity: 2}
  - {item: Bun, quantity: 3}
  - {item: Flask, quantity: 2}
  - Pebble
  - Spade
entities:
  - {name: Miser, home: Square, trades: true, buys_at: 0}
  - {name: Hawker, home: Square, wares: [Kettle], buys_at: 50}
locations: [Square]
"""


@pytest.mark.parametrize(("item", "buyer"), [("Spade", "Miser"), ("Bun", "Hawker")])
def test_a_trader_who_would_pay_nothing_does_not_buy(item, buyer):
    table = Table(MARKET)
    table.refused("sell", item=item, buyer=buyer)
    assert table.prose == f"{buyer} would pay nothing for the {item}, so there is no sale."
    table.story_refused("sell", item=item, buyer=buyer)


def test_the_story_cannot_take_what_a_trader_has_just_declined():
    table = Table(MARKET)
    table.refused("sell", item="Spade", buyer="Miser")
    table.story_refused("transfer", item="Spade", giver="player", taker="Miser")


def test_several_are_priced_together_and_then_rounded():
    table = Table(MARKET)
    table.do("sell", item="Bun", quantity=3, buyer="Hawker")
    assert (table.held()["Penny"], table.held().get("Bun")) == (3, None)


def test_copies_that_do_not_stack_are_sold_as_one_lot():
    typist = Typist(MARKET)
    typist.type("sell the flasks to the hawker")
    assert "two Flasks to Hawker for 1 Penny" in typist.passage


def test_a_worthless_thing_may_still_go_free():
    table = Table(MARKET)
    table.do("sell", item="Pebble", buyer="Miser")
    assert "Pebble" not in table.held()


def test_buttons_offer_only_lots_that_would_be_paid_for():
    inventory = Table(MARKET).view["inventory"]
    names = {row["handle"]: row["name"] for row in inventory["items"]}
    miser, hawker = (
        {
            names[deal["item"]]: [(lot["quantity"], lot["price"]) for lot in deal["lots"]]
            for deal in one["buys"]
        }
        for one in inventory["traders"]
    )
    assert miser == {"Pebble": [(1, "Free")]}
    assert hawker["Bun"] == [(2, "1 Penny"), (3, "1 Penny")]


def test_a_quote_says_how_many_it_is_for():
    typist = Typist(MARKET)
    typist.type("what will you give me for the bun?")
    assert typist.reply == "Hawker would pay 1 Penny for two **Buns**."


def test_a_sale_to_nobody_in_particular_goes_to_the_best_bidder(endpoint):
    sitting = interpreted(endpoint, MARKET, {"do": "sell", "what": "spade"})
    assert (sitting.held("spade"), sitting.held("penny")) == (0, 6)


@pytest.mark.parametrize("source", ["play", "story"])
def test_the_log_names_the_coins_handed_over_and_the_change(source):
    table = Table(MARKET)
    getattr(table, source)(command("pay", to="Hawker", price=[{"amount": 17}]))
    (paid,) = (report for report in table.reports if report.kind == "Paid")
    assert paid.log == "You pay Hawker 1 Quarter, 2 Pence, and get 1 Dime in change."
    assert paid.chip == "−1 Quarter, 2 Pence (change: 1 Dime)"


def test_a_purchase_tells_its_price_and_how_it_was_met():
    table = Table(MARKET)
    table.do("buy", item="Kettle")
    assert table.prose == (
        "You buy a Kettle from Hawker for 1 Dime, 7 Pence. "
        "You hand over 1 Quarter, 2 Pence, and get 1 Dime in change."
    )


@pytest.mark.parametrize(
    ("line", "change"),
    [("give hawker 5 pence", "2 Dimes, 2 Pence"), ("give a dime to the hawker", "1 Dime, 7 Pence")],
)
def test_giving_coins_that_one_lacks_makes_change(line, change):
    typist = Typist(MARKET)
    typist.type(line)
    assert [row["amount"] for row in player_view(typist.game)["inventory"]["money"]] == [change]


def test_a_model_makes_change_in_giving_too(endpoint):
    sitting = interpreted(endpoint, MARKET, {"do": "give", "what": "pence", "who": "Hawker", "count": 5})
    assert [sitting.held(coin) for coin in ("quarter", "dime", "penny")] == [0, 2, 2]
    table = Table(MARKET)
    table.story(command("transfer", item="Penny", quantity=5, giver="player", taker="Hawker"))
    assert table.held()["Dime"] == 2


def test_a_thing_named_after_a_coin_is_not_money():
    table = Table(MARKET)
    assert table.refused("give", item="Dime Novel", to="Hawker") == "not_held"
    assert table.refused("give", item="Dime Bar", to="Hawker") == "not_held"
