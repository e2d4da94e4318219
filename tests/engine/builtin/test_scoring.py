"""The measure itself: each verdict is given where it is due."""

import pytest

from tests.engine.builtin.sentences.scoring import HERE, Case, Faulty, judge

FILE = HERE / "barrow" / "round1.yaml"


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        ({"say": "get map", "means": "take map"}, "right"),
        ({"say": "get map", "means": "north", "or": ["take map"]}, "right"),
        ({"say": "get map", "means": ["take map", "north"]}, "missed"),
        ({"say": "zzz qqq zzz qqq", "means": "take map"}, "missed"),
        ({"say": "north", "means": "take map"}, "wrong"),
        ({"say": "x well", "means": "x shrine"}, "wrong"),
        ({"say": "Pray at the shrine", "means": "Draw water from the well"}, "wrong"),
        ({"after": "west", "say": "take the shield", "means": "buy shield"}, "asked"),
        ({"say": "money", "reply": [23]}, "right"),
        ({"say": "money", "reply": ["Mana"]}, "wrong"),
        ({"say": "zzz qqq zzz qqq", "reply": ["Mana"]}, "missed"),
        ({"say": "look", "nothing": True}, "right"),
        ({"say": "Pray at the shrine", "nothing": True}, "wrong"),
    ],
)
def test_a_sentence_is_judged_by_its_outcome(fields, verdict):
    assert judge(Case(FILE, fields))[0] == verdict


@pytest.mark.parametrize(
    "fields",
    [
        {"say": "get map"},
        {"say": "get map", "means": "take the unicorn"},
        {"say": "get map", "means": "take map", "after": "go up"},
        {"say": "get map", "meaning": "take map"},
    ],
)
def test_a_badly_written_case_is_not_scored(fields):
    with pytest.raises(Faulty):
        judge(Case(FILE, fields))
