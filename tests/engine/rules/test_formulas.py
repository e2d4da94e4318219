"""Dice and arithmetic in effects and conditions."""

import pytest

from lanternfall.rules.authority.closure import closure_of
from lanternfall.world.problems import WorldError
from tests.engine.support import Table, command, revision_of

WORLD = """
title: Sums
currencies: [{name: Crowns, stat: Purse}]
stats:
  - {name: Score}
  - {name: Wits, start: 3}
  - {name: Hit-Points, start: 7, max: 9}
  - {name: Сила воли, start: 4}
  - {name: 体力, start: 5}
  - {name: Luck (good), start: 6}
  - {name: Depth, start: 0.5}
  - {name: Doom, hidden: yes}
  - {name: Purse, start: 5, min: 0}
items: [Apple, {name: Lamp, state: lit}]
player_items: [{item: Apple, quantity: 4}, {item: Lamp, quantity: 3}]
entities: [{name: Mr. Grey, home: Yard, stats: {Wits: 8}}, {name: Ghost, mature: yes}]
locations: [Yard]
actions: [{name: Go on, effects: EFFECTS}]
"""


def table_for(effects, more="", seed=1):
    return Table(WORLD.replace("EFFECTS", effects) + more, seed=seed)


def after(effects, more="", seed=1):
    table = table_for(effects, more, seed)
    table.act("Go on")
    return table


def fault(effects, more=""):
    with pytest.raises(WorldError) as raised:
        table_for(effects, more)
    return raised.value.problems[0]


@pytest.mark.parametrize(
    ("formula", "total"),
    [
        ("-(1 + Wits) * 2", -8),
        ("2 + wits * 3", 11),
        ("Wits-1", 2),
        ("Hit-Points.max - Hit-Points", 2),
        ("Сила воли×体力", 20),
        ('"Luck (good)" − 1', 5),
        ("Mr. Grey.Wits - Wits", 5),
        ("Mr. Grey.Score + 1", 1),
        ("count(Apple) + Crowns", 9),
        ("max(1, Wits - 9) + min(2, Wits)", 3),
        ("Wits / 2", 1),
        ("-Wits / 2", -1),
        ("floor(Wits / 2) * 2", 2),
        ("Wits / Score", 0),
        ("1000000000 * 1000000000 * Wits", 1_000_000_000),
        ("3d1 + d1", 4),
        ("Ghost.Wits + 1", 0),
    ],
)
def test_a_formula_comes_to(formula, total):
    assert after(f"{{change: Score, by: '{formula}'}}").stat("Score") == total


def test_a_stat_with_fractions_keeps_them():
    assert after("{change: Depth, to: Wits / 2}").stat("Depth") == 1.5


def test_dice_are_seeded_and_shown():
    tables = [after("{change: Score, by: -(2d6 + Wits)}", seed=seed) for seed in (1, 1, 2, 3, 4)]
    totals = [table.stat("Score") for table in tables]
    assert totals[0] == totals[1]
    assert len(set(totals)) > 1
    assert all(table.chips[0].startswith(f"Rolled 2d6: {-table.stat('Score') - 3} (") for table in tables)


@pytest.mark.parametrize(
    "effect", ["{change: Doom, by: 1d6}", "{give: Apple, quantity: 1d6, concealment: concealed}"]
)
def test_the_dice_for_something_secret_are_not_shown(effect):
    table = after(effect)
    assert table.game.now.draws == 1
    assert not [chip for chip in table.chips if "Rolled" in chip]


def test_quantities_and_sums_take_formulas():
    table = after(
        "[{give: Apple, quantity: Wits * 2}, {take: Apple, quantity: 2d1}, {give: Lamp, quantity: Wits - 9},"
        " {earn: Wits * 10}, {pay: Crowns / 2}]"
    )
    assert table.held() == {"Apple": 8, "Lamp": 3}
    assert table.stat("Purse") == 18


@pytest.mark.parametrize("effect", ["{pay: 1d6}", "{pay: 6, when: {stat: Wits, below: 1d6}}"])
def test_a_payment_with_dice_needs_the_most_that_they_could_come_to(effect):
    for seed in range(4):
        assert table_for(effect, seed=seed).refused("act", action="world//go-on") == "cannot_afford"
    assert 0 <= after("{pay: 1d5}").stat("Purse") < 5


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("{stat: Wits, below: Mr. Grey.Wits}", True),
        ("{stat: Wits, at_least: Mr. Grey.Wits}", False),
        ("{stat: Wits, who: Mr. Grey, equals: Wits + 5}", True),
        ("{has: Apple, quantity: Wits + 2}", False),
        ("{money: Wits + 2}", True),
        ("{not: {stat: Wits, above: Ghost.Wits}}", False),
    ],
)
def test_a_condition_compares_with_a_formula(test, holds):
    assert after(f"{{set: so, when: {test}}}").flag("so") == holds


def test_the_condition_of_an_effect_rolls_once_and_shows_it():
    tables = [after("{set: so, when: {stat: Wits, at_least: 1d6}}", seed=seed) for seed in range(8)]
    assert {table.flag("so") for table in tables} == {True, False}
    for table in tables:
        assert table.game.now.draws == 1
        assert table.flag("so") == (
            int(table.chips[0].removeprefix("Rolled 1d6: ").removesuffix(" for Wits")) <= 3
        )


def test_a_rule_rolls_only_when_the_rest_of_its_condition_holds_and_hides_a_miss():
    rule = "rules: [{name: Luck, when: [so, {stat: Wits, at_least: 1d20}], effects: {set: lucky}}]"
    table = table_for("{set: so}", rule)
    table.do("wait")
    assert table.view
    assert table.game.now.draws == 0
    for _ in range(60):
        table.act("Go on")
        assert bool(table.chips) == table.flag("lucky")
        if table.flag("lucky"):
            break
    assert table.flag("lucky")


@pytest.mark.parametrize(
    ("effects", "more", "cause"),
    [
        ("{change: Score, by: 1d6 +}", "", "needs a number, dice or a name at the end"),
        ("{change: Score, by: (1d6}", "", "closing bracket"),
        ("{change: Score, by: 101d6}", "", "at most 100 dice"),
        ("{change: Score, by: 1d0}", "", "1 to 1,000 sides"),
        ("{change: Score, by: " + "(" * 40 + "1}", "", "nest at most"),
        ("{change: Score, by: " + "1+" * 200 + "1}", "", "at most 200 characters"),
        ("{change: Score, by: Nobody.Wits}", "", "no character called"),
        ("{change: Score, by: target.Wits}", "", "action with a target"),
        ("{change: Score, by: 1, who: target}", "", "action with a target"),
        ("[]", "endings: [{name: End, when: {stat: Wits, above: 1d6}}]", "Dice cannot be rolled here"),
    ],
)
def test_a_bad_formula_is_refused_with_its_cause(effects, more, cause):
    assert cause in fault(effects, more).cause


def test_an_unknown_name_gets_the_nearest():
    problem = fault("{change: Score, by: 1d6 + Witz}")
    assert (problem.steps[-1], problem.nearest) == ("by", "Wits")


def test_a_copy_is_taken_moved_and_altered_by_its_state():
    table = after(
        "[{alter: Lamp, state: broken}, {alter: Lamp, was: lit, state: dim}, "
        " {alter: Lamp, was: dim, state: out}, {take: Lamp, state: Broken, quantity: 3},"
        " {move: Lamp, state: out, to: here}, {take: Lamp, state: wet}]"
    )
    lamps = {(one.holder, one.state, one.quantity) for one in table.game.state.copies if one.item == "lamp"}
    assert lamps == {(table.game.now.active, "lit", 1), ("yard", "out", 1)}


def test_the_story_may_not_win_a_comparison_from_either_side():
    table = table_for("[]", "endings: [{name: End, when: {stat: Score, above: Wits - 1}}]")
    assert closure_of(table.game.authored).holds("stat", "wits")
    table.story(command("adjust", stat="Wits", by=-3))
    assert table.stat("Wits") == 1
    assert table.story_refused("adjust", stat="Score", by=1) == "beyond_the_story"


@pytest.mark.parametrize(
    "effect", ["{change: Score, by: Wits}", "{change: Score, by: 9, when: {stat: Wits, at_least: 1d20}}"]
)
def test_the_story_may_not_touch_a_stat_whose_every_point_helps_the_plot(effect):
    table = table_for(effect, "endings: [{name: End, when: {stat: Score, above: 20}}]")
    assert table.story_refused("adjust", stat="Wits", by=1) == "beyond_the_story"


def test_a_formula_survives_being_stored():
    revision = revision_of(WORLD.replace("EFFECTS", "[{change: Score, by: -1d6}, {change: Score, by: '+2'}]"))
    effects = type(revision).from_document(revision.document).world.actions[0].effects
    assert [one.by for one in effects] == ["-1d6", 2]


def test_a_script_can_use_a_formula():
    world = WORLD.replace(
        "items: [Apple,", """items: [{name: Apple, scripts: {used: 'owner.change("Score", "FORMULA")'}},"""
    )
    table = Table(world.replace("EFFECTS", "[]").replace("FORMULA", "2d1 + Wits"))
    table.do("use", item="Apple")
    assert table.stat("Score") == 5
    table = Table(world.replace("EFFECTS", "[]").replace("FORMULA", "Witz"))
    table.do("use", item="Apple")
    assert "no stat or currency called" in "".join(report.mishap for report in table.reports)
