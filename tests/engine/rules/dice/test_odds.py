"""Printed odds against a count of every way that the dice can fall, each played through the real roll."""

from fractions import Fraction
from itertools import product

import pytest

from lanternfall.rules.dice import chance, checks
from lanternfall.rules.game import Answers
from rolling import card_for, named, sheet
from support import Table, command

pytestmark = pytest.mark.dice

WORLD = """
title: Odds
dice: {{system: {system}}}
stats: [{{name: Aim, start: {aim}}}, {{name: Luck, start: 9, min: 0}}]
items: [{{name: Sight, bonuses: {{Aim: 1}}}}]
player_items: [{{item: Sight, equipped: true}}]
boosts:
  - {{name: again, kind: reroll, stat: Luck}}
  - {{name: sure, kind: sure, stat: Luck}}
  - {{name: push, kind: bonus, amount: 3, stat: Luck}}
locations: [Range]
"""
LADDERS = {"2d6": [6, 8, 10, 12, 14], "d20": [8, 12, 16, 20, 24]}
THROWS = {"2d6": list(product(range(1, 7), repeat=2)), "d20": [(face,) for face in range(1, 21)]}
RUNGS = ["Easy", "Moderate", "Hard", "Very hard", "Heroic"]

every_rung = pytest.mark.parametrize(("system", "rung"), list(product(LADDERS, RUNGS)))


@pytest.fixture
def count(monkeypatch):
    def share_that_succeeds(table, rung, answers, sequences):
        game, check, wins = table.game, command("check", skill="Aim", difficulty=rung), 0
        for throws in sequences:
            falling = iter(throws)
            monkeypatch.setattr(chance, "dice", lambda *_, falling=falling: list(next(falling)))
            game.answers = Answers(list(answers))
            with game.supposing():
                wins += checks.roll(game, check)
        monkeypatch.undo()
        return Fraction(wins, len(sequences))

    return share_that_succeeds


def exact(odds):
    share = Fraction(odds["ways"], odds["of"])
    assert abs(odds["percent"] - 100 * share) <= (0.5 if 0.01 < share < 0.99 else 1)
    assert (odds["percent"] == 0, odds["percent"] == 100) == (share == 0, share == 1)
    return share


@every_rung
@pytest.mark.parametrize("aim", [-3, 5])
def test_a_card_prints_the_share_of_throws_that_succeed(count, system, rung, aim):
    table = Table(WORLD.format(system=system, aim=aim))
    card, throws = card_for(table, skill="Aim", difficulty=rung), [[one] for one in THROWS[system]]
    target = LADDERS[system][RUNGS.index(rung)]
    meeting = Fraction(sum(sum(one) + aim + 1 >= target for [one] in throws), len(throws))

    assert card["roll"]["target"] == target
    assert exact(card["roll"]["odds"]) == count(table, rung, [None], throws) == meeting
    assert [boost["id"] for boost in card["boosts"]] == ["sure", "push"]
    for boost in card["boosts"]:
        assert exact(boost["odds"]) == count(table, rung, [boost["id"]], throws)
    on_the_sheet = named(sheet(table)["stats"], "Aim")["roll"]["percents"]
    assert on_the_sheet[RUNGS.index(rung)] == card["roll"]["odds"]["percent"]


@every_rung
def test_odds_with_a_reroll_count_both_throws(count, system, rung):
    table = Table(WORLD.format(system=system, aim=1))
    card = card_for(table, skill="Aim", difficulty=rung)
    pairs = list(product(THROWS[system], repeat=2))
    assert exact(card["odds_with_reroll"]) == count(table, rung, [None, "again"], pairs)


@every_rung
@pytest.mark.parametrize("first", [None, "push"])
def test_a_reroll_on_offer_prints_the_odds_of_the_throw_that_is_left(count, system, rung, first):
    # Whatever the rung, the lowest throw fails and the highest succeeds.
    aim = LADDERS[system][RUNGS.index(rung)] - 10
    table = Table(WORLD.format(system=system, aim=aim))
    lowest = THROWS[system][0]
    table.load_dice(sum(lowest))
    (offer,) = card_for(table, skill="Aim", difficulty=rung, answers=[first])["boosts"]
    assert exact(offer["odds"]) == count(
        table, rung, [first, "again"], [(lowest, one) for one in THROWS[system]]
    )


@pytest.mark.parametrize("system", LADDERS)
def test_every_face_of_the_seeded_dice_comes_up_about_equally(system):
    game = Table(WORLD.format(system=system, aim=0), seed=7).game
    sides = checks.dice_shape(game)[1]
    faces = chance.dice(game, 300 * sides, sides)
    assert set(faces) == set(range(1, sides + 1))
    assert all(240 < faces.count(face) < 360 for face in set(faces))
