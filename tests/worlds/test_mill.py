"""The Drowned Mill, played by somebody who tries each thing that the manual teaches from it."""

from pathlib import Path

import pytest

from lanternfall.authoring.bench.solver import solve
from lanternfall.rules.sheet import meters
from lanternfall.storytellers.builtin.parser import interpret
from lanternfall.views.player.view import player_view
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
    typist = Typist(WORLD.replace("start: 12, min: 0, max: 12", "start: 30, min: 0, max: 30"))
    typist.type("down")
    assert "You can see nothing" in typist.passage
    while typist.game.state.fight:
        typist.type("attack rat")
    typist.type("wait an hour")
    assert "a long gulp" in typist.passage
    for line, chilled in [("look", False), ("wait", True)]:
        typist.type(line)
        assert ("bitterly cold" in typist.passage) == chilled


def health_of_rats(typist):
    rats = [one for one in typist.game.state.actors if one.entity == "rat"]
    return [meters.find(typist.game, rat.id, "health").value // 1000 for rat in rats]


STURDY = WORLD.replace("{Health: 4}", "{Health: 40}")


@pytest.mark.parametrize(
    ("lines", "hit"),
    [
        ("cast spark", 0),
        ("spark the rat", 0),
        ("spark the rat in the face", 0),
        ("spark the wounded rat", 1),
        ("cast spark at the wounded one", 1),
        ("spark the second rat", 1),
        ("spark the first one", 0),
        ("spark the other rat > rat 1", 0),
        ("cast spark at the other rat > 2", 1),
        ("spark the big brown rat > the second", 1),
    ],
)
def test_a_spell_goes_to_the_rat_that_is_described_or_asks_which(lines, hit):
    typist = Typist(STURDY)
    for line in ("down", "spark rat 2"):
        typist.type(line)
    before = health_of_rats(typist)
    *asking, last = lines.split(" > ")
    for line in asking:
        assert typist.type(line) == ""
    assert typist.type(last).startswith("act Cast Spark")
    assert [was > now for was, now in zip(before, health_of_rats(typist), strict=True)] == [
        hit == 0,
        hit == 1,
    ]


@pytest.mark.parametrize("line", ["spark the other rat", "spark the wounded rat", "I spark the last one"])
def test_the_last_rat_is_the_one_meant_however_it_is_described(line):
    typist = Typist(WORLD.replace("{Health: 4}", "{Health: 2}"))
    typist.type("down then spark rat 1")
    assert typist.type(line) == "act Cast Spark Rat"


@pytest.mark.parametrize("name", ["Spark", "Blast"])
@pytest.mark.parametrize("rest", ["with the satchel", "that rat's ugly face off", "the rat dead", "them"])
def test_a_line_that_starts_with_a_spell_is_never_a_plain_attack(name, rest):
    typist = Typist(WORLD.replace("Cast Spark", f"Cast {name}"))
    typist.type("down")
    assert "attack" not in typist.type(f"{name} {rest}")


@pytest.mark.parametrize("line", ["attack rat 2", "hit the second rat", "attack the wounded one"])
def test_an_attack_tells_the_rats_apart_too(line):
    typist = Typist(STURDY)
    typist.type("down then spark rat 2")
    second = player_view(typist.game)["fight"]["foes"][1]["attack"]["commands"][0]["target"]
    assert [command.target for command in interpret(typist.context(line)).commands] == [second]


def test_a_plain_attack_is_not_an_ability_with_attack_in_its_name():
    typist = Typist(WORLD.replace("Cast Spark", "Sneak Attack"))
    typist.type("down")
    assert typist.type("attack the rat") == "attack Rat"


def test_the_fight_shows_the_mana_that_is_left():
    assert player_view(played("down", "spark rat").game)["fight"]["party_reserves"] == [["Mana 4 / 6"]]


def test_an_ability_with_no_text_is_still_told():
    typist = Typist(WORLD.replace("    text: Warmth", "    # ").replace("start: 12", "start: 6"))
    typist.type("down then heal me")
    assert "You use Mend on yourself." in typist.passage


def test_whoever_the_cold_water_fells_comes_round_out_of_it():
    typist = played("down")
    while typist.game.state.fight:
        typist.type("attack rat")
    typist.type("wait an hour")
    while "You are down" not in typist.passage:
        typist.type("wait")
    assert typist.game.now.location == "yard"
    assert "You come round back at Yard." in typist.passage


def test_the_strongbox_and_the_hint_say_what_to_do_next():
    played(
        "take lamp then light lamp then up",
        "open the strongbox > dials",
        "wait 3 hours > burnt out",
        "hint > Ask Odile about oil",
        "down then ask Odile about oil then light lamp > You light",
        "hint > Take a light",
    )


def test_the_solver_sits_out_the_deadline_and_hands_over_the_deed_without_a_long_search():
    solving = solve(revision_of(WORLD))
    with pytest.raises(StopIteration) as finished:  # noqa: PT012
        while True:
            next(solving)
    flood, high_ground = finished.value.value
    assert flood.lines == ["wait 360 minutes"]
    assert high_ground.lines[-1] == "give Deed to Odile"
    assert flood.turns + high_ground.turns < 1_000
