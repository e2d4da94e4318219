"""No roll is made for an aim that would then be refused, and no roll that was made is undone."""

import pytest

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
      - {name: Cheat at cards, check: Wit, failure: {text: Caught., effects: {pay: 500}}}
  - {name: Bridge, exits: {to: Town, when: never, plans: yes}}
  - Town
"""
CHECK = command("check", skill="Wit")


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


def test_a_failure_whose_fine_cannot_be_paid_still_stands():
    table = Table(ROAD)
    table.load_dice(2)
    table.play(command("plan", aim="act", target="Cheat at cards"))
    assert not last_roll(table)["success"]
    assert (table.stat("Pence"), table.game.now.minutes) == (20, 2)
