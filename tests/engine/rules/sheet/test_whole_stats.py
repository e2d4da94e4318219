"""Stats move in whole numbers unless their author uses fractions, are worded fairly, and can be rolled."""

from dataclasses import replace

import pytest

from lanternfall.rules.sheet import meters
from support import Table, command
from three_ways import interpreted, log_of
from typist import Typist

CAMP = """
title: Camp
dice: {system: 2d6, skills: [{name: Climb, stat: Agility}]}
combat: {health: Wind}
stats:
  - {name: Agility, start: 2}
  - {name: Skill, start: 1}
  - {name: Doom, start: 3, hidden: true}
  - {name: Wind, start: 9, min: 0, max: 12, regen: 2, bands: {spent: 0, tired: 4, fresh: 9}}
  - {name: Food, start: 5, min: 0, regen: -1}
  - {name: Oil, start: 1, min: 0, regen: 0.5}
  - {name: Dew, start: 1, min: 0, regen: 1}
  - {name: Luck, start: 1, min: 0, max: 3, regen: 0.25}
boosts: [{name: Again, kind: reroll, stat: Luck, points: 1}]
entities:
  - {name: Midge, role: creature, attitude: attacks, stats: [{stat: Wind, value: 3, max: 3}]}
  - {name: Gnat, role: creature, attitude: attacks, stats: {Wind: 2}}
  - {name: Bear, role: creature, attitude: attacks, stats: [{stat: Wind, value: 10, max: 40}]}
locations:
  - {name: Camp, exits: Bog, actions: {name: Sip, effects: {change: Dew, by: -0.1}}}
  - {name: Bog, creatures: [Midge, Gnat, Bear]}
"""


def after(*spells):
    table = Table(CAMP)
    for minutes in spells:
        table.do("wait", minutes=minutes)
    return table


def test_regeneration_comes_in_whole_points_and_loses_nothing():
    assert [after(1).stat(name) for name in ("Wind", "Food", "Luck")] == [9, 5, 1]
    assert [after(29, 2, 29).stat(name) for name in ("Wind", "Food", "Luck")] == [11, 4, 1]
    assert after(100, 100, 40).stat("Luck") == 2


def test_an_authors_own_fractions_are_kept():
    assert [after(70).stat(name) for name in ("Oil", "Dew")] == [1.5, 2.1]


def test_the_story_cannot_bring_fractions_to_a_whole_stat():
    table = Table(CAMP)
    table.story(command("adjust", stat="Wind", by=-1.9))
    assert (table.stat("Wind"), table.chips) == (7, ["Wind −2"])


def test_a_saved_fraction_goes_towards_the_next_point():
    table = Table(CAMP)
    meter = meters.own(table.game, table.game.now.active, "wind")
    table.game.state.meters.put(replace(meter, value=9_900))
    table.do("wait", minutes=1)
    assert table.stat("Wind") == 9.9
    table.do("wait", minutes=2)
    assert table.stat("Wind") == 10


def test_a_foes_word_follows_its_own_maximum():
    table = Table(CAMP)
    table.do("travel", to="Bog")
    foes = [(foe["health"]["reading"], foe["health"]["word"]) for foe in table.view["fight"]["foes"]]
    assert foes == [("3 / 3", "fresh"), ("2 / 2", "fresh"), ("10 / 40", "spent")]
    assert "3/3 (fresh)" in str(table.narrator)


@pytest.mark.parametrize("line", ["roll Agility", "make an agility check", "roll Skill"])
def test_any_open_stat_can_be_rolled_by_name(line):
    assert Typist(CAMP).type(line) == f"check {'Skill' if 'Skill' in line else 'Agility'}"


def test_a_hidden_stat_cannot_be_rolled_by_name():
    typist = Typist(CAMP)
    assert typist.type("roll Doom") == ""
    assert "Doom" not in typist.reply


def test_a_model_may_call_for_a_stat_that_a_skill_reads(endpoint):
    sitting = interpreted(endpoint, CAMP, {"do": "try", "what": "leap", "skill": "agility"})
    assert "You roll Agility (to leap)" in log_of(sitting)
