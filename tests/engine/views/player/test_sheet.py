"""The character sheet that the player sees."""

import json

import pytest

from journeys import Page
from lanternfall.world.reading.loading import load_world
from rolling import lines, named, rolled, score, sheet
from support import Table, command

pytestmark = pytest.mark.dice

KEEP = """
title: Keep
party_size: 2
dice: {system: d20, skills: [{name: Lift, stat: Might, base: 1}, {name: Omen, stat: Doom}, Wit]}
stats:
  - {name: Might, start: 5, min: 0, max: 10}
  - {name: Wit, start: -1}
  - {name: Health, start: 15, min: 0, max: 20, regen: 0.5, bands: {hurt: 0, hale: 12}}
  - {name: Luck, start: 2, min: 0, max: 3}
  - name: Deeds
    levels: [{at_least: 10, effects: [{change: Might, by: 1}]}, {at_least: 30, name: Knight, text: Arise.}]
  - {name: Fame, start: 2}
  - {name: Gold, start: 9}
  - {name: Doom, start: 3, hidden: true}
  - {name: Lust, start: 1, max: 5, mature: true}
  - {name: Siege, start: -2, min: -10, max: 10, scope: global}
currencies: [{name: Money, stat: Gold}]
trait_groups: [{name: Stance, min_picks: 1}]
traits:
  - {name: Wary, group: Stance, switchable: true, starts_on: true, modifiers: {Wit: 1, Doom: 2}}
  - {name: Bold, group: Stance, switchable: true}
  - {name: Titan, switchable: true, requires: {stat: Might, at_least: 9}}
  - {name: Dying, automatic: true, requires: {stat: Health, below: 3}}
texts: [{name: Motto, start: Hold fast}]
tables: [{name: Debts, columns: [Owed]}]
items:
  - {name: Gauntlets, bonuses: [{skill: Might, amount: 2}, {skill: Might, amount: 4, situation: in a rage}]}
  - {name: Banner, bonuses: [{skill: Lift, amount: 3, place: Yard}]}
player_items: [{item: Gauntlets, equipped: true}, {item: Banner, equipped: true}]
locations: [Yard]
actions:
  - {name: Do a deed, effects: [{change: Deeds, by: 15}]}
  - {name: Slip, effects: [{change: Deeds, by: -15}]}
  - name: Borrow
    effects:
      - {write: Debts, row: Smith, column: Owed, value: "3"}
      - {write: Debts, row: Abbot, column: Due, value: Lent}
      - {write: Motto, value: Pay later}
"""


def names(rows):
    return [row["name"] for row in rows]


def test_a_stat_is_drawn_by_what_the_world_does_with_it():
    mine = sheet(Table(KEEP))
    assert {part: names(mine[part]) for part in ("stats", "skills", "trackers", "levels")} == {
        "stats": ["Might", "Wit", "Fame"],
        "skills": ["Lift"],
        "trackers": ["Health", "Luck"],
        "levels": ["Deeds"],
    }
    assert [bool(row["roll"]) for row in mine["stats"]] == [True, True, False]


def test_only_bonuses_that_always_count_show_beside_a_number_which_stays_as_stored():
    table = Table(KEEP)
    assert (score(table, "Might"), score(table, "Lift"), table.stat("Might")) == ("5 +2", "6 +2", 5)
    assert named(sheet(table)["stats"], "Might")["gear"] == [{"label": "Gauntlets", "amount": 2}]
    table.do("unequip", item="Gauntlets")
    assert score(table, "Might") == "5"


def test_the_odds_on_the_sheet_are_those_of_the_roll_that_it_offers():
    table = Table(KEEP)
    offer = named(sheet(table)["skills"], "Lift")["roll"]
    for rung, percent in zip(table.view["sheet"]["ladder"], offer["percents"], strict=True):
        roll = rolled(table, skill=offer["skill"], difficulty=rung["id"], origin="card")
        assert (roll["odds"]["percent"], roll["target"]) == (percent, rung["target"])
    assert lines(roll) == {"Lift": 6, "Gauntlets": 2, "Banner": 3}


def test_hidden_and_mature_stats_are_absent_and_so_is_a_skill_that_would_read_one_out():
    shown = json.dumps(Table(KEEP).view["sheet"])
    assert not [word for word in ("Doom", "Omen", "Lust") if word in shown]
    assert "Lust" in names(sheet(Table(KEEP, mature=True))["trackers"])


def test_a_tracker_has_its_band_its_regen_and_pips_if_they_are_few():
    health, luck = sheet(Table(KEEP))["trackers"]
    assert [health[key] for key in ("value", "goal", "percent", "word", "note", "pips")] == [
        15, 20, 75, "hale", "+0.5 an hour", 0,
    ]  # fmt: skip
    assert (luck["pips"], luck["value"]) == (3, 2)


def test_a_global_stat_is_shown_once_for_the_party():
    view = Table(KEEP, party=[{"name": "Ann"}, {"name": "Bo"}]).view["sheet"]
    assert [(row["name"], row["percent"]) for row in view["shared"]["trackers"]] == [("Siege", 40)]
    assert "Siege" not in json.dumps(view["characters"])


def test_only_whoever_is_acting_can_roll_or_switch():
    ann, bo = Table(KEEP, party=[{"name": "Ann"}, {"name": "Bo"}]).view["sheet"]["characters"]
    assert ann["stats"][0]["roll"]
    assert not [row for row in bo["stats"] + bo["skills"] if row["roll"]]
    assert not [row for row in bo["traits"] if row["switch"]]


def progress(table):
    (level,) = sheet(table)["levels"]
    return level["word"], level["percent"], level["note"]


def test_a_level_shows_the_way_to_the_next_and_its_outcome_happens_once():
    table = Table(KEEP)
    assert progress(table) == ("Level 1", 0, "10 more to Level 2")
    table.act("Do a deed")
    assert (progress(table), table.stat("Might")) == (("Level 2", 25, "15 more to Knight"), 6)
    assert "Level 2" in table.chips
    table.act("Slip")
    assert progress(table) == ("Level 2", 0, "30 more to Knight")
    table.act("Do a deed")
    table.act("Do a deed")
    assert (progress(table), table.stat("Might")) == (("Knight", 100, "The highest level"), 6)
    assert "Arise." in table.prose


def test_a_switch_is_offered_exactly_when_it_would_work():
    table = Table(KEEP)
    wary, bold, titan = sheet(table)["traits"]
    assert (wary["state"], wary["changes"], wary["switch"]) == ("on", ["+1 Wit"], None)
    assert wary["note"] == "Switch on another of its kind instead."
    assert (titan["note"], titan["switch"]) == ("Needs Might 9 or more.", None)
    table.play(*bold["switch"]["commands"])
    assert [row["state"] for row in sheet(table)["traits"]] == ["off", "on", "off"]
    assert score(table, "Wit") == "-1"


def test_text_rows_and_tables_show_what_beats_write():
    table = Table(KEEP)
    assert sheet(table)["texts"] == [{"name": "Motto", "text": "Hold fast"}]
    table.act("Borrow")
    assert sheet(table)["texts"] == [{"name": "Motto", "text": "Pay later"}]
    assert sheet(table)["tables"] == [
        {"name": "Debts", "columns": ["Owed", "Due"], "rows": [["Smith", "3", ""], ["Abbot", "", "Lent"]]}
    ]


def test_money_is_on_the_sheet_only_where_there_is_no_inventory_to_show_it():
    assert "Gold" in names(sheet(Table(KEEP + "inventory: {track: off}"))["stats"])


def test_an_inventory_works_with_no_sheet_under_its_own_name():
    table = Table("{title: T, inventory: {track: on, title: Basket}, locations: [Lawn]}")
    table.story(command("transfer", item="Plum", taker="player"))
    assert (table.view["sheet"], table.view["inventory"]["title"]) == (None, "Basket")
    assert table.held() == {"Plum": 1}


def test_asking_for_the_sheet_in_words_reads_it_out():
    page = Page().begin(load_world({"world.yaml": KEEP.encode()}))
    page.act("stats")
    assert page.last["text"].splitlines() == [
        "- **Deeds** 0 of 10 (Level 1)",
        "- **Health** 15 of 20 (hale)",
        "- **Luck** 2 of 3",
        "- **Might** 5 +2",
        "- **Wit** 0",
        "- **Fame** 2",
        "- **Lift** 6 +2 (Might)",
        "- **Traits:** Wary",
        "- **Motto:** Hold fast",
        "- **Siege** -2 of 10",
    ]
