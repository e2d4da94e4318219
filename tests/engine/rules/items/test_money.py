import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanternfall.rules.items import coins
from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Market
story_limits: {new_money: 1000}
stats:
  - {name: Credit, start: 40, min: 5, max: 60}
  - {name: Tithe, start: 9, locks: [lower]}
  - {name: Treasury, scope: global, start: 7}
currencies:
  - {name: Coin, coins: {Copper: 1, Silver: 10, Gold: 100}}
  - {name: Credits, stat: Credit}
  - {name: Tithes, stat: Tithe}
  - {name: Marks, stat: Treasury}
  - Goats
items:
  - Copper
  - Silver
  - Gold
  - {name: Pie, value: 4}
  - {name: Harp, value: 105}
  - {name: Chip, value: 15, currency: Credits}
  - {name: Leaflet, value: 0}
  - {name: Bell, value: 2, currency: Goats}
  - {name: Stone, value: 9, currency: none}
  - {name: Twig}
entities:
  - {name: Baker, home: Square, wares: [Pie, {item: Chip, price: 10}], buys_at: 50}
  - name: Fence
    home: Square
    trades: true
    stats: {Credit: {value: 55}}
    items: [{item: Silver}, Harp, {item: Pie, concealment: concealed}]
  - {name: Beggar, home: Square}
locations: [{name: Square, items: [%s]}]
player_items: [%s]
"""


def table_with(held="Gold", lying=""):
    return Table(WORLD % (lying, held))


def price(amount, unit=""):
    return [{"amount": amount, "unit": unit}]


def many(**counts):
    return ", ".join(f"{{item: {item}, quantity: {count}}}" for item, count in counts.items())


def test_the_smallest_coins_pay_first_and_change_comes_in_the_fewest():
    table = table_with(many(Copper=3, Silver=1, Gold=1))
    table.do("pay", to="Beggar", price=price(25))
    assert table.held() == {"Silver": 8, "Copper": 8}
    assert table.prose == "You pay Beggar 1 Gold, and get 7 Silver, 5 Copper in change."
    assert table.chips == ["−1 Gold (change: 7 Silver, 5 Copper)"]


def test_change_is_fewest_even_where_greed_is_wrong():
    assert coins.fewest(6, [1, 3, 4]) == {3: 2}


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sets(st.integers(1, 40), min_size=1, max_size=5), st.integers(0, 300))
def test_the_fewest_coins_match_a_plain_count_for_any_worths(worths, amount):
    least = [0] + [None] * amount
    for total, worth in itertools.product(range(1, amount + 1), worths):
        if total >= worth and least[total - worth] is not None:
            least[total] = min(least[total] or amount, least[total - worth] + 1)
    found = coins.fewest(amount, list(worths))
    assert (None if found is None else sum(found.values())) == least[amount]
    assert found is None or sum(worth * count for worth, count in found.items()) == amount


def test_a_huge_amount_in_awkward_coins_is_made_exactly():
    found = coins.fewest(999_999_999, [1, 997, 9_973, 99_991, 999_983])
    assert sum(worth * count for worth, count in found.items()) == 999_999_999


def test_with_no_coin_worth_one_a_payment_is_exact_or_refused():
    table = Table(
        "title: T\nitems: [Two, Five]\ncurrencies: {name: Odd, coins: {Two: 2, Five: 5}}\n"
        "locations: [Quay]\n"
        f"entities: {{name: Mara, home: Quay}}\nplayer_items: [{many(Two=3, Five=1)}]"
    )
    assert table.refused("pay", price=price(10)) == "no_change"
    table.do("pay", price=price(5))
    assert table.held() == {"Two": 3}


@pytest.mark.parametrize(
    ("stated", "left"),
    [
        (price(2, "silver"), 80),
        (price(2, "Silver coins"), 80),
        (price(0.5, "gold"), 50),
        (price(7, "Coin"), 93),
        (price(1, "Silver") + price(5, "coppers"), 85),
        (price(7, "shiny things"), 93),
    ],
)
def test_a_price_is_read_in_whatever_coins_it_names(stated, left):
    table = table_with()
    table.story(command("pay", to="Beggar", price=stated))
    assert sum({"Copper": 1, "Silver": 10}[name] * count for name, count in table.held().items()) == left


def test_a_payment_that_cannot_be_afforded_moves_nothing_and_hidden_coins_do_not_help():
    table = table_with("Silver, {item: Gold, concealment: concealed}")
    assert table.refused("pay", to="Fence", price=price(11)) == "cannot_afford"
    assert table.narrator.party[0].money[0] == "1 Silver"


@pytest.mark.parametrize(
    ("told", "reason"),
    [
        ({"to": "Beggar", "price": price(36, "Credits")}, "cannot_afford"),
        ({"to": "Beggar", "price": price(1, "Tithes")}, "stat_locked"),
        ({"to": "Fence", "price": price(6, "Credits")}, "purse_full"),
    ],
)
def test_a_stats_minimum_lock_and_maximum_each_fail_a_payment(told, reason):
    assert table_with().story_refused("pay", **told) == reason


def test_a_stat_currency_moves_between_stats_and_the_story_cannot_also_adjust_it():
    table = table_with()
    table.story(
        command("pay", to="Fence", price=price(2.5, "credits")), command("adjust", stat="Credit", by=-2.5)
    )
    assert (table.stat("Credit"), table.stat("Credit", "fence")) == (37.5, 57.5)


def test_a_global_stat_is_the_players_money_only():
    table = table_with()
    table.story(command("pay", actor="Fence", to="player", price=price(50, "Marks")))
    assert table.stat("Treasury") == 57


@pytest.mark.parametrize("stranger", ["Beggar", "A passing duke"])
def test_somebody_with_no_purse_keeps_nothing_and_pays_with_new_money(stranger):
    table = table_with()
    table.story(command("pay", to=stranger, price=price(100)))
    table.story(command("pay", actor=stranger, to="player", price=price(30)))
    assert (table.held(), table.held("beggar")) == ({"Silver": 3}, {})


def test_between_purses_the_exact_amount_moves_even_without_change():
    table = table_with()
    table.do("pay", to="Fence", price=price(3))
    assert table.held("fence") == {"Silver": 1, "Harp": 1, "Pie": 1, "Copper": 3}


def test_a_merchant_who_spends_their_last_coin_does_not_become_rich():
    table = table_with()
    table.story(command("pay", actor="Fence", to="player", price=price(10)))
    assert table.story_refused("pay", actor="Fence", to="player", price=price(1)) == "cannot_afford"


def test_a_player_with_no_coins_still_has_a_purse():
    assert table_with("").refused("buy", item="Pie") == "cannot_afford"


def test_buying_moves_the_item_and_the_money_together():
    table = table_with()
    table.do("buy", item="pie", quantity=2)
    assert table.held() == {"Pie": 2, "Silver": 9, "Copper": 2}
    assert table.chips == ["+2 Pie", "−1 Gold (change: 9 Silver, 2 Copper)"]


def test_a_trade_that_fails_moves_neither():
    assert table_with().refused("buy", item="Harp", seller="Fence") == "cannot_afford"
    assert table_with("Harp").refused("sell", item="Harp", buyer="Fence") == "cannot_afford"


def test_a_player_pays_the_sellers_price_and_gets_the_buyers_whatever_they_say():
    table = table_with("Harp")
    table.do("buy", item="Chip", price=price(1))
    table.do("sell", item="Harp", buyer="Baker", price=price(900))
    assert (table.stat("Credit"), table.held()) == (30, {"Chip": 1, "Silver": 5, "Copper": 2})


@pytest.mark.parametrize(
    ("do", "reason"),
    [
        ({"do": "buy", "item": "Pie", "seller": "Beggar"}, "not_trading"),
        ({"do": "buy", "item": "Pie", "seller": "Fence"}, "not_for_sale"),
        ({"do": "buy", "item": "Harp", "quantity": 2}, "not_enough"),
        ({"do": "sell", "item": "Pie"}, "not_held"),
        ({"do": "sell", "item": "Gold"}, "no_price"),
    ],
)
def test_a_player_trades_only_in_what_is_on_offer(do, reason):
    assert table_with(many(Gold=9)).refused(**do) == reason


def test_a_stated_price_beats_the_value_and_a_bare_number_is_in_the_items_currency():
    table = table_with()
    table.story(
        command("buy", item="Chip", seller="Beggar", price=price(3)),
        command("buy", item="Twig", price=price(90)),
    )
    assert (table.stat("Credit"), table.held()) == (37, {"Chip": 1, "Twig": 1, "Silver": 1})


@pytest.mark.parametrize("item", ["Twig", "Stone"])
def test_an_item_with_no_value_or_no_currency_has_no_price(item):
    assert table_with().story_refused("buy", item=item, seller="Beggar") == "no_price"


@pytest.mark.parametrize("item", ["Leaflet", "Bell"])
def test_a_value_of_nothing_or_a_name_only_currency_moves_the_item_free(item):
    table = table_with()
    table.story(command("buy", item=item, seller="Beggar"))
    assert table.held() == {"Gold": 1, item: 1}


def test_any_trade_is_free_in_a_world_with_no_tracked_money():
    table = Table("title: T\nlocations: [Quay]\nitems: [Twig]\ncurrencies: [Goats]")
    table.story(command("buy", item="Twig", price=price(5, "goats")))
    assert table.held() == {"Twig": 1}


def test_stock_comes_from_the_seller_then_the_place_then_is_made_and_never_from_hiding():
    table = table_with(many(Gold=9), "Harp")
    table.story(command("buy", item="Harp", seller="Fence"))
    assert (table.held("square"), "Harp" in table.held("fence")) == ({"Harp": 1}, False)
    table.story(
        command("buy", item="Harp", seller="Fence", quantity=2), command("buy", item="Pie", seller="Fence")
    )
    assert (table.held("square"), table.held()["Harp"], table.held("fence")["Pie"]) == ({}, 3, 1)


@pytest.mark.parametrize(
    "told", [{"do": "sell", "buyer": "Baker"}, {"do": "buy", "actor": "Baker", "seller": "player"}]
)
def test_even_the_story_cannot_have_the_player_sell_what_they_lack(told):
    assert table_with().story_refused(item="Pie", **told) == "not_held"


def test_the_narrator_is_told_worths_and_everybodys_money():
    view = table_with().narrator
    assert "Harp [worth 1 Gold, 5 Copper]" in [line.line for line in view.catalogue]
    assert view.party[0].money == ["1 Gold", "40 Credits", "9 Tithes", "7 Marks"]
    assert [one.money for one in view.others] == [[], ["1 Silver", "55 Credits"], []]
