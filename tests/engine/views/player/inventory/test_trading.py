"""Money, and the trade view."""

import pytest

from support import Table

pytestmark = pytest.mark.items

WORLD = """
    title: Test
    stats: [{name: Credit, start: 40}]
    currencies:
      - {name: Coin, coins: {Copper: 1, Silver: 10}}
      - {name: Credits, stat: Credit}
      - Goats
    items:
      - Copper
      - Silver
      - {name: Bun, value: 4}
      - {name: Cloak, value: 105}
      - {name: Leaflet, value: 0}
      - {name: Pearl, value: 12}
      - {name: Crown, value: 500}
      - {name: Vow, value: 5, bound: true}
      - Twig
    player_items: [{item: Copper, quantity: 15}, Silver, {item: Pearl, quantity: 7}, Crown, Vow, Twig]
    entities:
      - name: Mara
        home: Quay
        buys_at: 50
        wares: [Bun, Cloak]
        items: [{item: Silver, quantity: 2}, {item: Leaflet, quantity: 2}]
      - {name: Tom, home: Quay}
    locations: [Quay]
"""


def deals(table, side):
    (trader,) = table.view["inventory"]["traders"]
    names = {one["handle"]: one["name"] for one in trader["wares"] + table.view["inventory"]["items"]}
    return {names[deal["item"]]: deal for deal in trader[side]}


def test_money_has_a_row_for_each_tracked_currency_with_the_coins_really_held():
    view = Table(WORLD).view["inventory"]
    assert [(purse["name"], purse["amount"]) for purse in view["money"]] == [
        ("Coin", "1 Silver, 15 Copper"),
        ("Credits", "40 Credits"),
    ]
    assert [one["name"] for one in view["items"]] == ["Pearl", "Crown", "Vow", "Twig"]
    assert ", ".join(view["money"][0]["counts"]) == view["money"][0]["amount"]
    assert [move["text"] for move in view["money"][0]["coins"][0]["moves"]] == [
        "Drop",
        "Give to Mara",
        "Give to Tom",
    ]


def test_wares_come_in_the_lots_that_can_be_afforded():
    bun = deals(Table(WORLD), "sells")["Bun"]
    assert [lot["quantity"] for lot in bun["lots"]] == [1, 2, 3, 5, 6]
    assert (bun["lots"][0]["price"], bun["lots"][2]["price"], bun["obstacle"]) == (
        "4 Copper",
        "1 Silver, 2 Copper",
        "",
    )


def test_what_cannot_be_afforded_shows_its_price_and_says_so():
    cloak = deals(Table(WORLD), "sells")["Cloak"]
    assert [lot["price"] for lot in cloak["lots"]] == ["10 Silver, 5 Copper"]
    assert "cannot afford" in cloak["obstacle"]


def test_a_price_that_no_coins_add_up_to_is_an_obstacle():
    table = Table(WORLD.replace("{Copper: 1, Silver: 10}", "{Copper: 5, Silver: 10}"))
    assert "exact change" in deals(table, "sells")["Bun"]["obstacle"]


def test_a_traders_own_stock_limits_the_lots():
    leaflet = deals(Table(WORLD), "sells")["Leaflet"]
    assert [(lot["quantity"], lot["price"]) for lot in leaflet["lots"]] == [(1, "Free"), (2, "Free")]


def test_a_trader_bids_their_share_for_what_can_be_sold_as_far_as_their_purse_goes():
    buys = deals(Table(WORLD), "buys")
    assert list(buys) == ["Pearl", "Crown"]
    assert [lot["price"] for lot in buys["Pearl"]["lots"]] == [
        "6 Copper",
        "1 Silver, 2 Copper",
        "1 Silver, 8 Copper",
    ]
    assert "Mara cannot afford" in buys["Crown"]["obstacle"]


@pytest.mark.parametrize(("side", "sign"), [("sells", 1), ("buys", -1)])
def test_every_lot_without_an_obstacle_goes_through(side, sign):
    for name, deal in deals(Table(WORLD), side).items():
        for lot in deal["lots"]:
            table = Table(WORLD)
            before = table.held().get(name, 0)
            table.play(*lot["choice"]["commands"])
            assert table.held().get(name, 0) - before == (0 if deal["obstacle"] else sign * lot["quantity"])
