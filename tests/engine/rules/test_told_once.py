"""What happens once, or to several alike, is told once."""

import pytest

from support import Table, command

HALL = """
title: Hall
stats: [{name: Might, start: 3}, {name: Grace, start: 0}]
bodies: [{name: Person, slots: {Finger: 2}}]
items:
  - {name: Ring, slots: Finger, requires: {stat: Might, at_least: 3}, effects: {stat: Grace, amount: 1}}
player_items: [{item: Ring, equipped: true}, {item: Ring, equipped: true}]
entities: [{name: Usher, home: Hall, attitude: ATTITUDE, greetings: Mind the step.}]
locations:
  - {name: Porch, exits: Hall, actions: {name: Wilt, effects: {change: Might, by: -1}}}
  - Hall
"""


@pytest.mark.parametrize("attitude", ["greets", "follows"])
@pytest.mark.parametrize("sneaking", [True, False])
def test_a_greeting_is_heard_once_in_a_turn(attitude, sneaking):
    table = Table(HALL.replace("ATTITUDE", attitude))
    if sneaking:
        table.load_dice(12)
        table.do("sneak")
    table.play(command("travel", to="Hall"), command("talk", to="Usher"))
    assert (table.prose.count("Mind the step."), table.facts.count("Mind the step.")) == (1, 1)
    table.do("talk", to="Usher")
    assert table.prose == "Mind the step."


def test_copies_that_come_off_together_share_a_line():
    table = Table(HALL.replace("ATTITUDE", "neutral"))
    table.act("Wilt")
    assert table.prose == "You can no longer keep two Rings equipped."
    assert table.chips == ["Might −1", "Ring ×2: unequipped", "Grace −2"]
