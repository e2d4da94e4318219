"""The Drowned Mill, played by somebody who tries each thing that the manual teaches from it."""

from pathlib import Path

import pytest

from lanternfall.authoring.bench.solver import solve
from support import revision_of
from typist import Typist

WORLD = (Path(__file__).parents[2] / "docs/examples/mill/world.yaml").read_text("utf-8")


def played(*steps):
    """A step is a line, or a line and something that its passage must say."""
    typist = Typist(WORLD)
    for step in steps:
        line, _, told = step.partition(" > ")
        typist.type(line)
        assert told in typist.passage, line
    return typist


def test_a_reader_calms_the_river_and_the_cellar_stays_dry():
    typist = played(
        "talk to Odile > You came",
        "why won't you leave?",
        "yes > seven sluices",
        "east",
        "try her riddle > Wits of 1, against my 2?",
        "go to the yard then up",
        "set the dials to 471 > does not stir",
        "set the dials to 417 > Brass Key",
        "take key then open cupboard then read almanac > sharper",
        "down then take lamp then light lamp then east",
        "try her riddle > What am I?",
        "a duck > slaps a wave",
        "a waterwheel > draws back",
        "light lamp > You light the Lamp",
        "west then down > Rats",
    )
    assert "brick drops" not in typist.passage
    while typist.game.state.fight:
        typist.type("attack rat")
    for line in ("open chest", "take deed", "drop deed"):
        typist.type(line)
    assert "Not in this wet" in typist.passage
    typist.type("up then give deed to Odile")
    assert typist.game.now.ending == "high-ground"


def test_odile_swaps_a_stub_for_a_candle_and_goes_to_dinner():
    typist = played(
        "wait until 9:30",
        "buy 2 candles > 2 Pence",
        "light candle then wait 40 minutes > burnt out",
        "swap a candle stub > a whole one",
        "ask about candles > She counts yours: 2.",
        "wait until noon > Odile leaves",
    )
    assert [
        copy.state for copy in typist.game.state.copies if copy.item == "candle" and copy.state != "unlit"
    ] == []


def test_the_flooded_cellar_chills_whoever_lingers_but_looking_is_free():
    typist = played("down > You can see nothing")
    while typist.game.state.fight:
        typist.type("attack rat")
    typist.type("wait an hour")
    assert "a long gulp" in typist.passage
    for line, chilled in [("look", False), ("wait", True)]:
        typist.type(line)
        assert ("bitterly cold" in typist.passage) == chilled


def test_the_solver_sits_out_the_deadline_and_hands_over_the_deed_without_a_long_search():
    solving = solve(revision_of(WORLD))
    with pytest.raises(StopIteration) as finished:  # noqa: PT012
        while True:
            next(solving)
    flood, high_ground = finished.value.value
    assert flood.lines == ["wait 360 minutes"]
    assert high_ground.lines[-1] == "give Deed to Odile"
    assert flood.turns + high_ground.turns < 1_000
