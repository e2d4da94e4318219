"""Beats: what sets them off, and what they write, draw and reveal."""

from collections import Counter

import pytest

from lanternfall.rules.items import loot
from lanternfall.rules.sheet import table_reading
from support import Table, command

pytestmark = pytest.mark.dice

CAMP = """
title: Camp
dice: {system: 2d6, skills: {Cook: Wit}}
stats: [Wit, Luck, Tally]
inventory: {columns: [Note]}
tables: [{name: Jobs, columns: [Status]}]
slots: [Head]
bodies: [{name: Person, slots: [Head]}]
items:
  - {name: Cap, slots: [Head], rarity: Rare}
  - {name: Crown, slots: [Head], requires: {stat: Wit, at_least: 9}}
  - {name: Garter, mature: true}
  - Berry
loot:
  - {name: Hats, rows: [Cap]}
  - name: Hedge
    rows:
      - {item: Berry, weight: 6, quantity: 2}
      - {item: Twig, weight: 3}
      - {weight: 1, text: Nothing.}
      - {item: Garter, weight: 50}
      - {item: Crown, weight: 50, when: {stat: Wit, at_least: 9}}
locations: [Camp]
"""


def camp(*rules, **setup):
    return Table(
        CAMP + "rules:\n" + "".join(f"  - {{name: r{at}, {rule}}}\n" for at, rule in enumerate(rules)),
        **setup,
    )


def after(*effects):
    table = camp(f"effects: [{', '.join(f'{{{one}}}' for one in effects)}]")
    table.do("wait")
    return table


def cell(table, row, column, name="inventory"):
    return table_reading.cell(table.game, table.game.now.active, name, row, column)


def test_writing_an_inventory_row_hands_the_item_over_once_and_unequipped():
    table = after("write: Inventory, row: cap", "write: Inventory, row: Cap", "write: Inventory, row: Twig")
    assert table.held() == {"Cap": 1, "Twig": 1}
    assert (cell(table, "Cap", "Equipped"), cell(table, "Cap", "Rarity")) == ("no", "Rare")


@pytest.mark.parametrize(
    ("values", "held"),
    [(["3"], 3), (["3", '"+2"'], 5), (["3", "-1"], 2), (["3", "−1"], 2), (["3", "0"], 0), (["2", "-9"], 0)],
)
def test_the_quantity_column_sets_or_with_a_sign_adds(values, held):
    table = after(*(f"write: Inventory, row: Berry, column: quantity, value: {value}" for value in values))
    assert table.held().get("Berry", 0) == held


@pytest.mark.parametrize("yes", ["yes", "Yes", "true", '"1"'])
def test_the_equipped_column_equips(yes):
    table = after(f"write: Inventory, row: Cap, column: Equipped, value: {yes}")
    assert cell(table, "Cap", "Equipped") == "yes"


def test_writing_no_takes_an_item_off_but_never_hands_one_over():
    table = after(
        "write: Inventory, row: Cap, column: Equipped, value: yes",
        "write: Inventory, row: Cap, column: Equipped, value: no",
        "write: Inventory, row: Crown, column: Equipped, value: no",
    )
    assert (table.held(), cell(table, "Cap", "Equipped")) == ({"Cap": 1}, "no")


def test_the_equipped_column_honours_requirements_and_then_evicts_nothing():
    table = after(
        *(f"write: Inventory, row: {hat}, column: Equipped, value: yes" for hat in ("Cap", "Crown"))
    )
    assert [cell(table, hat, "Equipped") for hat in ("Cap", "Crown")] == ["yes", "no"]


def test_a_removed_row_takes_its_columns_and_its_place_on_the_body_with_it():
    table = after(
        "write: Inventory, row: Cap, column: Equipped, value: yes",
        "write: Inventory, row: Cap, column: Note, value: Damp",
        "write: Inventory, row: Cap, remove: true",
        "write: Inventory, row: Cap",
    )
    assert (cell(table, "Cap", "Equipped"), cell(table, "Cap", "Note")) == ("no", "")


def test_an_authors_column_of_the_inventory_is_written_and_read():
    assert cell(after("write: Inventory, row: Cap, column: Note, value: Damp"), "Cap", "note") == "Damp"


def test_a_mature_item_does_not_arrive_as_a_plain_one():
    assert after("write: Inventory, row: Garter").held() == {}


def test_a_beat_can_wait_for_the_player_to_wear_something():
    table = camp(
        "effects: [{draw: Hats}]",
        "when: {table: Inventory, row: Cap, column: Equipped, equals: yes}, text: It suits you.",
    )
    table.do("wait")
    assert (table.held(), cell(table, "Cap", "Equipped")) == ({"Cap": 1}, "no")
    assert "suits" not in table.prose
    table.do("equip", item="Cap")
    assert "It suits you." in table.prose


def test_a_beat_can_wait_for_a_cell_of_the_worlds_own_table():
    table = camp(
        "when: {table: Jobs, row: wood, column: Status, equals: DONE}, text: Warm at last.",
        "effects: [{write: Jobs, row: Wood, column: Status, value: Done}]",
    )
    table.do("wait")
    assert "Warm" not in table.prose
    table.do("wait")
    assert "Warm at last." in table.prose


def test_draws_follow_the_weights_of_the_rows_that_can_come():
    table = Table(CAMP, seed=5)
    for _ in range(500):
        loot.draw(table.game, "hedge", table.game.now.active)
    held = Counter(table.held())
    assert set(held) == {"Berry", "Twig"}
    assert 265 < held["Berry"] / 2 < 335
    assert 120 < held["Twig"] < 180


@pytest.mark.parametrize(
    ("timing", "times"),
    [("repeat: false", 1), ("repeat: true", 6), ("cooldown: 25 minutes", 2), ("repeat: true, chance: 0", 0),
     ("mature: true", 0)],
)  # fmt: skip
def test_a_beat_happens_once_or_as_often_as_it_says(timing, times):
    table = camp(f"{timing}, effects: [{{change: Tally, by: 1}}]")
    for _ in range(6):
        table.do("wait", minutes=10)
    assert table.stat("Tally") == times


def test_a_result_sets_off_the_beats_of_its_skill_or_its_stat():
    table = camp(
        "trigger: success, skill: Wit, effects: [{set: clever}]",
        "trigger: success, skill: Luck, effects: [{set: lucky}]",
        "trigger: failure, skill: Cook, effects: [{set: burnt}]",
    )
    table.load_dice(12)
    table.do("check", skill="Cook")
    assert [table.flag(name) for name in ("clever", "lucky", "burnt")] == [True, False, False]


def test_an_item_that_the_story_hands_over_sets_off_its_beat():
    table = camp("trigger: gain, item: Cap, text: A gift.")
    table.story(command("transfer", item="Berry", taker="player"))
    assert "A gift." not in table.prose
    table.story(command("transfer", item="Cap", taker="player"))
    assert "A gift." in table.prose


def test_a_beat_that_rolls_on_every_failure_still_ends():
    table = camp(
        "trigger: failure, repeat: true, effects: [{change: Tally, by: 1}, {roll: Cook, difficulty: 99}]"
    )
    table.do("check", skill="Cook", difficulty="99")
    assert 0 < table.stat("Tally") <= 50
