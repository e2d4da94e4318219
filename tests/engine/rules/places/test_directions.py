"""However a direction is spelt, it has its opposite and answers to its other spellings."""

import pytest

from support import Table
from typist import Typist


def world(direction):
    return f"""
title: Moor
locations:
  - {{name: Cairn, exits: {{to: Tarn, direction: "{direction}"}}}}
  - {{name: Tarn, exits: Scree}}
  - Scree
"""


@pytest.mark.parametrize(
    ("written", "back", "typed"),
    [
        ("north-east", "south-west", "sw"),
        ("North East", "South West", "southwest"),
        ("NE", "SW", "go south-west"),
        ("n", "s", "south"),
        ("N.W.", "S.E.", "se"),
        ("westwards", "eastwards", "e"),
        ("to the north", "to the south", "s"),
        ("north-north-east", "south-south-west", "ssw"),
        ("upstairs", "downstairs", "d"),
        ("u", "d", "down"),
        ("inside", "outside", "out"),
        ("upstream", "downstream", "go downstream"),
        ("left", "right", "go right"),
        ("port", "starboard", "starboard"),
    ],
)
def test_the_way_back_has_the_opposite_direction(written, back, typed):
    typist = Typist(world(written))
    typist.type("go to tarn")
    assert typist.type(typed) == "travel Cairn"
    table = Table(world(written))
    table.do("travel", to="Tarn")
    assert {way["name"]: way["direction"] for way in table.view["scene"]["exits"]}["Cairn"] == back


def test_a_command_may_spell_a_direction_another_way():
    table = Table(world("north-east"))
    table.do("travel", to="NE")
    table.do("travel", to="southwest")
    assert table.place == "Cairn"


def test_looking_follows_any_spelling():
    assert Typist(world("north-east")).type("look ne") == "look Tarn"


def test_a_word_with_no_opposite_leaves_the_way_back_unnamed():
    table = Table(world("news stand"))
    table.do("travel", to="Tarn")
    assert [way["direction"] for way in table.view["scene"]["exits"]] == ["", ""]
