"""A count that a model writes into a name, or as text, is still a count."""

import pytest

from lanternfall.journey.commands import Attempt
from lanternfall.rules.items import catalogue
from model_table import FERRY, Sitting, record

NAMES = ("Candle", "Glass", "Quiche", "7 Wonders", "Key (2)", "Rifle x2")
WORLD = FERRY | {"items": [*FERRY["items"], *({"name": name} for name in NAMES)]}


@pytest.fixture
def sitting(endpoint):
    return Sitting(endpoint.url, WORLD)


def changed(endpoint, sitting, reply):
    """How the player's belongings differ after a record, by name."""

    def held():
        game = sitting.game
        return {catalogue.shown_name(game, c): c.quantity for c in game.state.copies.of(game.now.active)}

    before = held()
    endpoint.script("record", reply)
    sitting.act("I wait", Attempt())
    after = held()
    differences = {name.lower(): after.get(name, 0) - before.get(name, 0) for name in before | after}
    return {name: count for name, count in differences.items() if count}


def gain(what, amount=1):
    return record({"op": "gain", "what": what, "amount": amount})


@pytest.mark.parametrize(
    "what",
    [
        *("Candle x10", "Candle ×10", "Candles X 10", "Candle (10)", "Candle (x10)", "Candle [10]"),
        *("Candle 10x", "10x Candle", "10 × candles", "x10 Candle", "10 candles", "10 Candle"),
        *("ten candles", "the ten candles", "Candles: 10"),
    ],
)
def test_a_count_in_a_name_is_that_many_of_the_item(endpoint, sitting, what):
    assert changed(endpoint, sitting, gain(what)) == {"candle": 10}


@pytest.mark.parametrize(
    ("what", "amount", "got"),
    [
        ("10 candles", 10, {"candle": 10}),
        ("Candle", "ten", {"candle": 10}),
        ("Candle", "x10", {"candle": 10}),
        ("a dozen candles", 0, {"candle": 12}),
        ("Pebble x3", 1, {"pebble": 3}),
        ("3 berries", 1, {"berry": 3}),
        ("3 quiches", 1, {"quiche": 3}),
        ("2 axes", 1, {"axe": 2}),
        ("two knives", 1, {"knife": 2}),
        ("2 jars of honey", 1, {"jar of honey": 2}),
        ("Trousers x2", 1, {"trousers": 2}),
        ("Key (2) x3", 1, {"key (2)": 3}),
    ],
)
def test_other_ways_of_counting(endpoint, sitting, what, amount, got):
    assert changed(endpoint, sitting, gain(what, amount)) == got


@pytest.mark.parametrize(
    "what",
    [
        *("7 Wonders", "Key (2)", "Rifle x2", "Seven League Boots", "10 Foot Pole", "Room 101 Key"),
        *("Three of Cups", "One Ring", "2x4 Plank", "Model X10", "1920 Candle", "Almanac (1887)"),
        *("Candles", "Glasses"),
    ],
)
def test_a_name_with_a_number_and_a_plural_with_no_count_are_names(endpoint, sitting, what):
    assert changed(endpoint, sitting, gain(what)) == {what.lower(): 1}


@pytest.mark.parametrize(
    "reply",
    [
        record({"op": "lose", "what": "Penny", "amount": "1,200"}),
        record({"op": "lose", "what": "1,200 pennies", "amount": 1}),
        record({"op": "lose", "what": "twelve hundred pennies", "amount": 1}),
        record({"op": "pay", "what": "Penny", "amount": "1,200", "other": "Mara"}),
        record({"op": "pay", "what": "1,200 pennies", "amount": 0, "other": "Mara"}),
        '{"changes": [{"op": "lose", "what": "Penny", "amount": 1,200, "other": ""}]}',
    ],
)
def test_thousands_may_have_commas_or_be_in_words(endpoint, reply):
    rich = Sitting(endpoint.url, WORLD | {"player_items": [{"item": "Penny", "quantity": 5000}]})
    assert changed(endpoint, rich, reply) == {"penny": -1200}


def test_a_count_in_the_name_of_what_the_player_drops_is_read_too(endpoint, sitting):
    endpoint.script("interpret", {"actions": [{"do": "drop", "what": "Penny x5", "count": 0}]})
    sitting.act("I let a handful slip through my fingers")
    assert sitting.held("penny") == 195
