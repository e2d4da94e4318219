"""Cloak of Darkness, as the manual has it, against the transcripts that players of it know."""

import json
from pathlib import Path

import pytest

import command
from lanternfall.views.player.view import player_view
from typist import Typist

FOLDER = Path(__file__).parents[2] / "docs" / "examples" / "cloak"
WORLD = (FOLDER / "world.yaml").read_text("utf-8")


def played(*lines):
    typist = Typist(WORLD)
    for line in lines:
        typist.type(line)
    return typist


def last_words(typist):
    return json.dumps(player_view(typist.game)["ending"])


def test_it_is_short():
    assert len(WORLD.splitlines()) < 80


def test_the_winning_transcript():
    typist = Typist(WORLD)
    for line, told in [
        ("i", "Velvet Cloak"),
        ("x cloak", "satin-lined"),
        ("n", "Back into that rain"),
        ("e", "You cannot go east"),
        ("drop cloak", "too good a cloak"),
        ("drop all", "too good a cloak"),
        ("s", "too dark"),
        ("look", "too dark"),
        ("read message", "too dark"),
        ("n", "Chandeliers"),
        ("w", "Brass Hook"),
        ("take hook", "not going anywhere"),
        ("hang cloak on hook", "You put the Velvet Cloak on the Brass Hook."),
        ("x hook", "On the Brass Hook is a Velvet Cloak."),
        ("wear cloak", "You put on the Velvet Cloak."),
        ("put cloak on peg", "on the Brass Hook"),
        ("score", "**Score** 1"),
        ("e", "Chandeliers"),
        ("s", "sawdust"),
        ("read message", "YOU HAVE WON"),
    ]:
        typist.type(line)
        assert told in typist.passage, line
    assert typist.game.now.ending == "won"
    assert "2 out of 2" in last_words(typist)


@pytest.mark.parametrize(
    ("in_the_dark", "parting", "ending", "score"),
    [
        ([], "drop cloak", "won", 1),
        (["wait", "look", "i", "x message"], "hang up cloak on hook", "won", 2),
        (["wait", "drop cloak"], "hang cloak on hook", "lost", 1),
        (["e"], "hang cloak on hook", "lost", 1),
        (["jump", "take sawdust"], "drop cloak", "lost", 0),
    ],
)
def test_the_message_survives_one_fumble_and_no_blunder(in_the_dark, parting, ending, score):
    typist = played("s", *in_the_dark, "n", "w", parting, "e", "s", "x message")
    assert typist.game.now.ending == ending
    assert f"{score} out of 2" in last_words(typist)


def test_the_bar_is_dark_again_with_the_cloak_in_hand():
    assert "too dark" in played("w", "drop cloak", "take cloak", "e", "s").passage


def test_the_solver_finds_both_endings_in_lines_that_replay():
    done = command.run("check", FOLDER, "--solve", "--json")
    done.check_returncode()
    report = json.loads(done.stdout)
    assert report["problems"] == []
    endings = {name: played(*lines).game.now.ending for name, lines in report["walkthroughs"].items()}
    assert endings == {"Won": "won", "Lost": "lost"}
