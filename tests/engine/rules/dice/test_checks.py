"""What goes into a check, on each of the five ways to one."""

import json

import pytest

from lanternfall.journey.commands import Suggestion
from lanternfall.rules.resolution import roll_mid_text
from lanternfall.views.player.view import player_view
from lanternfall.views.wording.reports import reports
from rolling import card_at, card_for, last_roll, lines, rolled, score
from support import Table, command

pytestmark = pytest.mark.dice

CLIFF = """
title: Cliff
dice: {system: SYSTEM, stop_for_rolls: STOP, skills: [{name: Climb, stat: Strength, base: 1}, Swim]}
party_size: 2
stats: [{name: Strength, start: 2}, {name: Fate, start: 5, hidden: true}]
slots: [Hand]
bodies: [{name: Person, slots: [{slot: Hand, capacity: 3}]}]
items:
  - name: Iron Claws
    bonuses:
      - {skill: Strength, amount: 1}
      - {skill: Climb, amount: 2, situation: on ice, when: frost}
  - {name: Local Map, bonuses: [{skill: Climb, amount: 3, place: Crag}]}
  - {name: Piton, slots: [Hand], bonuses: {Climb: 4}}
  - name: Wyvern Belt
    unidentified_name: Old Strap
    bonuses: [{skill: Swim, amount: -3, situation: near eels}]
  - {name: Yeti Charm, bonuses: {Swim: 2}}
  - {name: Rope}
player_items:
  - {item: Iron Claws, equipped: true}
  - {item: Local Map, equipped: true}
  - {item: Piton, quantity: 3}
  - {item: Wyvern Belt, equipped: true}
  - {item: Yeti Charm, equipped: true, concealment: concealed}
locations:
  - {name: Ledge, parent: Crag, items: [Rope]}
  - Crag
actions:
  - {name: Wait for frost, effects: [{set: frost}]}
  - {name: Scale the ice, check: {skill: Climb, difficulty: Hard, situations: [on ice]}}
  - {name: Shout, effects: [{set: shouted}]}
rules:
  - name: Rockfall
    when: shouted
    text: Stones *rattle* above.
    effects: [{roll: Climb, difficulty: 12, success: [{set: held_on}], failure: [{set: fell}]}]
"""
STANDING = {"Climb": 3, "Iron Claws": 1, "Local Map": 3}
ON_ICE = {**STANDING, "Iron Claws (on ice)": 2}


def cliff(system="2d6", *, stop=True, **setup):
    return Table(CLIFF.replace("SYSTEM", system).replace("STOP", str(stop)), **setup)


def pressing(table, label):
    return next(one for one in table.view["scene"]["choices"] if one["label"] == label)


def test_a_skill_reads_its_stat_and_a_bonus_to_the_stat_reaches_it():
    table = cliff()
    assert lines(rolled(table, skill="climb")) == STANDING
    assert lines(rolled(table, skill="Strength")) == {"Strength": 2, "Iron Claws": 1}


def test_a_bonus_counts_once_when_a_skill_and_its_stat_share_a_name():
    table = Table("""
        title: T
        dice: {system: 2d6, skills: [Wit]}
        stats: [{name: Wit, start: 2}]
        items: [{name: Hat, bonuses: {Wit: 1}}]
        player_items: [{item: Hat, equipped: true}]
        locations: [Room]
    """)
    assert lines(rolled(table, skill="Wit")) == {"Wit": 2, "Hat": 1}


def test_three_equipped_copies_give_one_bonus_and_none_once_they_are_gone():
    table = cliff()
    for _ in range(3):
        table.do("equip", item="Piton")
    assert lines(rolled(table, skill="Climb")) == {**STANDING, "Piton": 4}
    table.do("drop", item="Piton", quantity=3)
    table.do("take", item="Piton", quantity=3)
    assert lines(rolled(table, skill="Climb")) == STANDING


@pytest.mark.parametrize(("dice", "success"), [(4, False), (5, True)])
def test_meeting_the_number_succeeds(dice, success):
    table = cliff()
    table.load_dice(dice)
    roll = rolled(table, skill="Climb", difficulty="Very hard")
    assert (roll["total"], roll["target"], roll["success"]) == (dice + 7, 12, success)


@pytest.mark.parametrize(
    ("asked", "name", "target"),
    [
        ("", "Moderate", 8),
        ("HEROIC", "Heroic", 14),
        ("10", "Hard", 10),
        ("9", "", 9),
        ("tricky", "Moderate", 8),
    ],
)
def test_a_difficulty_is_a_rung_or_a_number_or_else_the_second_rung(asked, name, target):
    roll = rolled(cliff(), skill="Climb", difficulty=asked)
    assert (roll["difficulty"], roll["target"]) == (name, target)


def test_an_author_may_write_the_ladder():
    table = Table(
        "{title: T, dice: {system: d20, ladder: {Dull: 3, Dire: 19}}, stats: [Wit], locations: [Room]}"
    )
    assert rolled(table, skill="Wit", difficulty="dire")["odds"] == {"ways": 2, "of": 20, "percent": 10}


def test_without_dice_a_check_is_refused_and_an_authored_one_is_a_bare_2d6():
    table = cliff("none")
    assert table.refused("check", skill="Climb") == "no_dice"
    table.play(*pressing(table, "Scale the ice")["commands"], stop=True)
    assert (last_roll(table)["lines"], len(last_roll(table)["dice"])) == ([], 2)
    assert score(table, "Strength") == "2"


def test_the_commands_after_a_failed_check_are_not_attempted():
    table = cliff()
    table.load_dice(2)
    table.play(command("check", skill="Climb", difficulty="Heroic"), command("take", item="Rope"))
    assert "Rope" not in table.held()


@pytest.mark.parametrize("stop", [True, False])
def test_a_roll_from_the_sheet_always_stops_at_its_card_and_goes_by_conditions(stop):
    table = cliff(stop=stop)
    assert lines(card_for(table, skill="Climb", origin="card")["roll"]) == STANDING
    table.act("Wait for frost")
    assert lines(card_for(table, skill="Climb", origin="card")["roll"]) == ON_ICE


def test_a_storytellers_judgement_beats_the_condition_either_way():
    table = cliff()
    assert lines(card_for(table, skill="Climb", situations=["On ice."])["roll"]) == ON_ICE
    table.act("Wait for frost")
    assert lines(card_for(table, skill="Climb", situations=[])["roll"]) == STANDING


def test_a_world_that_does_not_stop_still_counts_situations_on_a_story_check():
    table = cliff(stop=False)
    table.play(command("check", skill="Climb", situations=["on ice"]), stop=True)
    assert lines(last_roll(table)) == ON_ICE


@pytest.mark.parametrize(("stop", "counted"), [(True, ON_ICE), (False, STANDING)])
def test_a_tagged_action_gets_situations_only_where_the_story_stops_and_its_button_agrees(stop, counted):
    table = cliff(stop=stop)
    table.act("Wait for frost")
    check = command("check", skill="Climb", difficulty="Hard", situations=["on ice"])
    suggested = player_view(table.game, [Suggestion(label="Climb", commands=[check])])["suggestions"]
    for button in (
        pressing(table, "Scale the ice"),
        next(one for one in suggested if one["label"] == "Climb"),
    ):
        table.play(*button["commands"])
        assert lines(last_roll(table)) == counted
        assert (button["check"], button["odds"]) == ("Climb · Hard", last_roll(table)["odds"])


def test_a_roll_in_mid_text_gets_situations_and_never_stops():
    game = cliff().game
    roll_mid_text(game, command("check", skill="Climb", situations=["on ice"]))
    assert [lines(report.roll) for report in reports(game) if report.roll] == [ON_ICE]


@pytest.mark.parametrize(("dice", "flag"), [(5, "held_on"), (4, "fell")])
def test_a_beat_forces_a_roll_without_situations_and_branches_on_it(dice, flag):
    table = cliff()
    table.act("Wait for frost")
    table.load_dice(dice)
    table.act("Shout")
    assert lines(last_roll(table)) == STANDING
    assert [name for name in ("held_on", "fell") if table.flag(name)] == [flag]


def test_a_beats_card_says_what_led_to_it_and_shows_the_rolls_before_it():
    table = cliff()
    both = [*pressing(table, "Scale the ice")["commands"], *pressing(table, "Shout")["commands"]]
    assert card_at(table, *both)["lead_in"] == ""
    card = card_at(table, *both, answers=[None])
    assert (card["lead_in"], card["roll"]["target"]) == ("Stones *rattle* above.", 12)
    table.play(*both, answers=[None, None], stop=True)
    assert card["earlier"] == [report.roll for report in table.reports if report.roll][:1]


@pytest.mark.parametrize(
    "label",
    ["Iron Claws", "the claws", "your iron claws bite", "Piton", "Rope", "Yeti Charm", "On ice", "Climb",
     "Climb bonus (+3)", "Strength", ""],
)  # fmt: skip
def test_a_narrators_line_about_gear_or_the_skill_is_dropped(label):
    assert lines(rolled(cliff(), skill="Climb", lines=[{"label": label, "amount": 2}])) == STANDING


def test_a_narrators_other_lines_are_kept_few_and_small():
    offered = [("A slippery climb", -9), ("a slippery climb", -1), ("Europe beckons", 1), ("Rested", 1)]
    roll = rolled(cliff(), skill="Climb", lines=[{"label": label, "amount": size} for label, size in offered])
    assert lines(roll) == {**STANDING, "A slippery climb": -2, "Europe beckons": 1}


def test_hidden_and_unidentified_gear_counts_without_saying_what_it_is():
    table = cliff()
    card = card_for(table, skill="Swim", situations=["near eels"])
    assert lines(card["roll"]) == {"Old Strap": -3, "An item": 2}
    rolled(table, skill="Swim", situations=["near eels"])
    shown = json.dumps([card, table.view["sheet"], [report.log for report in table.reports]]).lower()
    assert not [word for word in ("wyvern", "yeti", "eels") if word in shown]


def test_a_hidden_stat_is_rolled_without_its_name():
    table = cliff()
    assert "fate" not in json.dumps([rolled(table, skill="Fate"), table.reports[0].log]).lower()


def test_gear_keeps_its_bonus_under_the_name_that_the_story_gives_it():
    table = cliff()
    table.story(command("transfer", item="Piton", taker="player", label="Clou d'escalade"))
    table.do("equip", item="Clou d'escalade")
    assert lines(rolled(table, skill="Climb")) == {**STANDING, "Clou d'escalade": 4}


def test_each_player_character_rolls_with_their_own_gear():
    table = cliff(party=[{"name": "Ann"}, {"name": "Bo"}])
    table.do("equip", item="Piton")
    table.do("pass_turn")
    roll = rolled(table, skill="Climb")
    assert (roll["actor"], lines(roll)) == ("Bo", STANDING)
