"""What the story hands out counts for all that it can be turned into, however it changes hands."""

import pytest

from support import Table, command

WHARF = """
title: Wharf
dice: {system: 2d6}
stats: [{name: Marks, start: 5000}, {name: Brawn, start: 1, locks: [raise, lower]}]
currencies: {name: Marks, stat: Marks}
traits: {name: Mighty, modifiers: {Brawn: 2}}
items:
  - {name: Oyster, value: 1, uses: 1, becomes: Pearl}
  - {name: Pearl, value: 800}
  - {name: Silk, value: 400}
  - {name: Pouch, uses: 1, effects: {stat: Marks, amount: 300, timing: used}}
  - {name: Draught, value: 2, uses: 1, effects: {trait: Mighty, timing: used}}
entities: {name: Dealer, home: Quay, wares: [Silk, Draught], items: [Pearl, Oyster]}
locations: Quay
"""


@pytest.mark.parametrize("item", ["Oyster", "Pouch"])
def test_a_new_thing_counts_at_what_using_it_would_bring(item):
    assert Table(WHARF).story_refused("transfer", item=item, taker="player") == "over_the_cap"


def test_stock_that_a_trader_drops_counts_as_a_gift():
    assert Table(WHARF).story_refused("drop", item="Pearl", actor="Dealer") == "over_the_cap"


def test_a_price_haggled_for_one_copy_is_not_the_worth_of_any_number():
    table = Table(WHARF)
    table.load_dice(12)
    table.do("plan", aim="price", target="Silk")
    table.story(
        command("pay", to="Dealer", price=[{"amount": 1500}]),
        command("transfer", item="Silk", quantity=5, taker="player"),
    )
    assert "Silk" not in table.held()


def test_the_story_does_not_change_a_locked_stat_through_a_consumables_trait():
    table = Table(WHARF)
    table.story(command("transfer", item="Draught", taker="player"))
    assert table.story_refused("use", item="Draught") == "stat_locked"
