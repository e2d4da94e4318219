"""No roll is made for an aim that would then be refused, and no roll that was made is undone."""

import pytest

from lanternfall.rules.plot import actions
from rolling import last_roll
from support import Table, command

ROAD = """
title: Road
dice: {system: 2d6}
stats: {Wit: 0, Pence: 20}
currencies: {name: Pence, stat: Pence}
entities: {name: Carter, home: Inn}
locations:
  - name: Inn
    exits: Bridge
    actions:
      - {name: Read the runes, when: never, otherwise: Not yet., check: Wit}
      - {name: Buy the inn, check: Wit, effects: {pay: 500}}
      - {name: Cheat at cards, check: Wit, failure: {text: Caught., effects: {pay: 500}}}
  - {name: Bridge, exits: {to: Town, when: never, plans: yes}}
  - Town
"""
CHECK = command("check", skill="Wit")


def key_of(table, name):
    return next(one.key for one in actions.within_reach(table.game) if one.label == name)


@pytest.mark.parametrize(
    "rest",
    [
        [command("act", action="location/inn/read-the-runes")],
        [command("steal", item="Crown")],
        [command("pay", to="Carter", price=[{"amount": 3}]), command("travel", to="Atlantis")],
    ],
    ids=lambda rest: rest[0].do,
)
def test_a_check_for_something_hopeless_is_not_rolled(rest):
    table = Table(ROAD)
    before = table.game.state.snapshot()
    table.play(CHECK, *rest)
    assert table.game.state.snapshot() == before


def test_a_check_for_a_lock_further_on_is_a_plan_at_that_lock():
    table = Table(ROAD)
    table.do("travel", to="Bridge")
    table.do("travel", to="Inn")
    table.load_dice(12)
    table.play(CHECK, command("travel", to="Town"))
    assert (table.place, last_roll(table)["if_success"]) == ("Town", "You get through to Town.")


def test_an_action_that_cannot_be_paid_for_is_refused_whatever_the_dice():
    table = Table(ROAD)
    table.load_dice(2)
    assert table.refused("act", action=key_of(table, "Buy the inn")) == "cannot_afford"


@pytest.mark.parametrize("do", ["plan", "act"])
def test_a_failure_whose_fine_cannot_be_paid_still_stands(do):
    table = Table(ROAD)
    table.load_dice(2)
    key = key_of(table, "Cheat at cards")
    table.play(command(do, **({"aim": "act", "target": key} if do == "plan" else {"action": key})))
    assert not last_roll(table)["success"]
    assert (table.stat("Pence"), table.game.now.minutes) == (20, 2)
