"""Boosts: what is on offer, when, and what each costs."""

import pytest

from rolling import card_for, last_roll, lines, rolled
from support import Table, command

pytestmark = pytest.mark.dice

FAIR = """
title: Fair
dice: {system: 2d6, skills: {Throw: Arm}, boosts: true}
stats:
  - {name: Arm, start: 0}
  - {name: Wit, start: 0}
  - {name: Grit, start: 3, min: 1}
  - {name: Joy, start: 0}
items:
  - {name: Toffee}
  - {name: Tonic, uses: 2, when_empty: stays, effects: [{stat: Joy, amount: 5, timing: used}]}
  - {name: Wishbone, uses: 1, becomes: Splinter}
  - {name: Splinter}
  - {name: Djinn Ring, unidentified_name: Tin Ring}
  - {name: Pixie}
player_items:
  - {item: Toffee, quantity: 2}
  - Tonic
  - Wishbone
  - Djinn Ring
  - {item: Pixie, concealment: concealed}
boosts:
  - {name: again, kind: reroll, stat: Grit, points: 2}
  - {name: chew, kind: bonus, amount: 3, item: Toffee, skills: [Arm]}
  - {name: swig, kind: bonus, amount: 1, item: Tonic}
  - {name: wish, kind: sure, item: Wishbone}
  - {name: rub, kind: sure, item: Djinn Ring}
  - {name: whisper, kind: sure, item: Pixie}
  - {name: flirt, kind: sure, stat: Grit, mature: true}
locations: [Green]
"""


def offers(table, **check):
    return {
        boost["name"]: boost["cost"] for boost in card_for(table, **{"skill": "Throw", **check})["boosts"]
    }


def test_before_the_dice_the_card_offers_what_can_be_paid_for_in_plain_sight():
    assert offers(Table(FAIR)) == {
        "chew": "Uses up Toffee",
        "swig": "1 use of Tonic",
        "wish": "Uses up Wishbone",
    }


def test_a_boost_may_be_for_some_skills_or_for_mature_journeys():
    assert "chew" not in offers(Table(FAIR), skill="Wit")
    assert offers(Table(FAIR, mature=True))["flirt"] == "1 Grit"


def test_a_world_can_switch_boosts_off():
    table = Table(FAIR.replace("boosts: true", "boosts: false"))
    card = card_for(table, skill="Throw")
    assert (card["boosts"], card["odds_with_reroll"]) == ([], None)


def test_a_bonus_is_a_line_on_one_roll_and_takes_one_copy():
    table = Table(FAIR)
    table.load_dice(5)
    roll = rolled(table, skill="Throw", answers=["chew"])
    assert (lines(roll), roll["total"], roll["success"]) == ({"Throw": 0, "chew": 3}, 8, True)
    assert table.held()["Toffee"] == 1
    assert lines(rolled(table, skill="Throw")) == {"Throw": 0}


def test_a_sure_success_succeeds_out_of_reach_and_runs_when_empty():
    table = Table(FAIR)
    roll = rolled(table, skill="Throw", difficulty="Heroic", answers=["wish"])
    assert (roll["success"], roll["odds"]["percent"], roll["boosts"]) == (True, 100, ["wish"])
    assert "Wishbone" not in table.held()
    assert table.held()["Splinter"] == 1


def test_an_item_with_uses_pays_with_one_and_without_its_effects_until_it_is_empty():
    table = Table(FAIR)
    for _ in range(2):
        assert rolled(table, skill="Throw", answers=["swig"])["boosts"] == ["swig"]
    assert (table.held()["Tonic"], table.stat("Joy")) == (1, 0)
    assert "swig" not in offers(table)


@pytest.mark.parametrize(("second", "kept", "discarded"), [(9, 9, 5), (3, 5, 3)])
def test_a_reroll_keeps_the_better_throw_and_is_paid_for_either_way(second, kept, discarded):
    table = Table(FAIR)
    table.load_dice(5, second)
    assert offers(table, answers=[None]) == {"again": "2 Grit"}
    roll = rolled(table, skill="Throw", answers=[None, "again"])
    assert (roll["total"], sum(roll["discarded"]), roll["success"]) == (kept, discarded, kept >= 8)
    assert table.stat("Grit") == 1


def test_accepting_a_failure_keeps_the_dice_that_were_shown_and_costs_nothing():
    table = Table(FAIR)
    table.load_dice(5)
    shown = card_for(table, skill="Throw", answers=[None])["roll"]
    assert rolled(table, skill="Throw", answers=[None, None]) == shown
    assert table.stat("Grit") == 3


def goes_straight_on(table, difficulty=""):
    table.play(command("check", skill="Throw", difficulty=difficulty), answers=[None], stop=True)
    return last_roll(table)["boosts"] == []


def test_no_reroll_is_offered_after_a_success_or_where_none_could_succeed():
    table = Table(FAIR)
    table.load_dice(8)
    assert goes_straight_on(table)
    assert goes_straight_on(table, "Heroic")


def test_points_cannot_take_a_tracker_below_its_minimum():
    table = Table(FAIR)
    table.load_dice(2, 2, 2)
    rolled(table, skill="Throw", answers=[None, "again"])
    assert card_for(table, skill="Throw")["odds_with_reroll"] is None
    assert goes_straight_on(table)


def test_an_answer_that_is_not_on_offer_buys_nothing():
    table = Table(FAIR)
    assert rolled(table, skill="Throw", answers=["rub"])["boosts"] == []
    assert table.held()["Djinn Ring"] == 1


def test_the_log_names_a_boost_that_made_a_low_total_succeed():
    table = Table(FAIR)
    rolled(table, skill="Throw", difficulty="Heroic", answers=["wish"])
    assert "a success with wish" in next(report.log for report in table.reports if report.roll)
