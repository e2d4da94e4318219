"""Money says nothing of what the player may not know: a thing's true worth, or a mature coin."""

import json

import pytest

from support import Table, command

pytestmark = pytest.mark.items

STALL = """
title: Stall
stats: {Gold: 900}
currencies: {name: Gold, stat: Gold}
items:
  - {name: Wish Ring, unidentified_name: Tin Ring, value: WORTH}
  - {name: Moon Lamp, unidentified_description: Dented., value: WORTH}
  - {name: Elixir, unidentified_name: Murky Vial, value: WORTH}
player_items: Wish Ring
entities: {name: Pedlar, home: Lane, items: Wish Ring, wares: [Moon Lamp, {item: Elixir, price: 7}]}
locations: [Lane]
"""


@pytest.mark.parametrize("do", ["buy", "sell"])
@pytest.mark.parametrize("item", ["Tin Ring", "Moon Lamp", "Murky Vial"])
def test_a_stall_looks_and_deals_the_same_whatever_its_unidentified_things_are_worth(do, item):
    def seen(worth):
        table = Table(STALL.replace("WORTH", worth))
        before = table.view
        table.play(command(do, item=item))
        return before, table.prose, table.chips, table.view

    assert seen("2") == seen("777") == seen("5000")


def test_an_unidentified_ware_sells_at_its_own_price_and_an_identified_thing_at_its_value():
    table = Table(STALL.replace("WORTH", "50"))
    table.do("buy", item="Murky Vial")
    assert table.refused("buy", item="Tin Ring") == "not_for_sale"
    table.story(command("reveal", item="Wish Ring", holder="Pedlar"))
    table.do("buy", item="Wish Ring")
    assert table.stat("Gold") == 900 - 7 - 50


MARKET = """
title: Market
currencies: {name: Coin, coins: {Penny: 1, Garter: 5, Florin: 20}}
items: [Penny, {name: Garter, mature: yes}, Florin, {name: Bun, value: 5}, {name: Pot, value: 6}]
player_items: [Florin, Pot]
entities: {name: Baker, home: Square, wares: Bun}
locations: {name: Square, actions: {name: Busk, effects: {earn: 10}}}
"""
DEALINGS = {
    "change": lambda table: table.do("buy", item="Bun"),
    "a sale": lambda table: table.do("sell", item="Pot"),
    "a rule": lambda table: table.act("Busk"),
    "the story": lambda table: table.story(command("pay", actor="Baker", to="player", price=[{"amount": 5}])),
    "a price": lambda table: table.story(
        command("pay", actor="Baker", to="player", price=[{"amount": 1, "unit": "Garter"}])
    ),
}


@pytest.mark.parametrize("mature", [False, True])
@pytest.mark.parametrize("dealing", DEALINGS)
def test_a_mature_coin_circulates_only_with_mature_content_on(dealing, mature):
    table = Table(MARKET, mature=mature)
    DEALINGS[dealing](table)
    shown = json.dumps([table.view, table.prose, table.chips, table.facts]) + repr(table.narrator)
    assert ("Garter" in table.held(), "garter" in shown.lower()) == (mature, mature)


@pytest.mark.parametrize(
    "money",
    [
        "currencies: {name: Coin, coins: {Garter: 1}}",
        "stats: {name: Garter, start: 9, mature: yes}\ncurrencies: {name: Coin, stat: Garter}",
    ],
)
def test_a_currency_with_nothing_left_to_count_it_in_is_only_a_name(money):
    table = Table(MARKET.replace("currencies: {name: Coin, coins: {Penny: 1, Garter: 5, Florin: 20}}", money))
    table.do("buy", item="Bun")
    assert (table.held()["Bun"], table.view["inventory"]["money"]) == (1, [])
