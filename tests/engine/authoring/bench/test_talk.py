"""Answers and conversations, as the Test Bench, the solver and the editor meet them."""

import pytest

from drafting import Editor
from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.bench.solver import solve
from lanternfall.world.reading.yaml_source import parse_yaml
from support import revision_of
from talk_worlds import FERRY, VAULT
from typist import Typist


def walkthroughs(world):
    solving = solve(revision_of(world), 2_000)
    while True:
        try:
            next(solving)
        except StopIteration as finished:
            return {one.ending.id: one.lines for one in finished.value}


@pytest.mark.parametrize(
    ("world", "ending", "line"),
    [
        (VAULT, "through", "Set the dials: 417"),
        (VAULT, "fool", "Ask Sphinx about the riddle: 0"),
        (FERRY, "across", "Name the dog: Biscuit"),
    ],
    ids=["right answers", "a wrong answer", "a conversation"],
)
def test_the_solver_types_answers_and_replies_in_walkthroughs_that_can_be_played(world, ending, line):
    lines, typist = walkthroughs(world)[ending], Typist(world)
    for each in lines:
        typist.type(each)
    assert line in lines
    assert typist.game.now.ending == ending


def findings(action, more=""):
    world = f"{{title: T, locations: [Hall], actions: [{action}]{more}}}"
    return [(problem.steps[2:], problem.cause) for problem in examine(revision_of(world).index)]


@pytest.mark.parametrize(
    ("action", "field", "cause"),
    [
        ("{name: Set the dials to 4-1-7, answer: 417}", ("name",), "has its answer in its name"),
        ("{name: Speak, phrases: [say Swordfish], answer: swordfish}", ("phrases",), "gives the answer away"),
        ("{name: 说影子, answer: 影子}", ("name",), "has its answer in its name"),
        ("{name: Speak, answer: a shadow, wrong: Not the shadow!}", ("wrong",), "gives the right one away"),
        ("{name: Speak, wrong: No.}", ("wrong",), "has no answer"),
        ("{name: Dial, answer: [4, 1, 7]}", ("answer",), "write '417'"),
        ("{name: Knock, replies: [Hello, hello]}", ("replies", 1, "name"), "Two replies"),
        ("{name: Knock, replies: [A, {name: B, back_to: A}]}", ("replies", 1, "back_to"), "none of its own"),
        (
            "{name: Knock, replies: [{name: A, when: never set, replies: [B]}]}",
            ("replies", 0, "when"),
            "can never be done",
        ),
    ],
)
def test_a_likely_mistake_is_pointed_out_once_at_its_field(action, field, cause):
    ((steps, told),) = findings(action)
    assert steps == field
    assert cause in told


def test_an_ending_that_walking_away_would_lose_is_pointed_out():
    knock = "{name: Knock, once: %s, replies: [{name: Please, effects: {end: In}}]}"
    assert findings(knock % "no", ", endings: [In]") == []
    ((steps, told),) = findings(knock % "yes", ", endings: [In]")
    assert (steps, "never reach 'In'" in told) == (("once",), True)


@pytest.mark.parametrize("world", [VAULT, FERRY], ids=["answers", "replies"])
def test_a_sound_world_has_no_findings(world):
    assert examine(revision_of(world).index) == []


def test_a_reply_can_be_reworded_and_others_still_lead_back_to_it():
    editor = Editor(parse_yaml(FERRY).data)
    editor.set("entities/1/replies/1/name", "Ferry me over.")
    assert editor["entities/1/replies/1/replies/2/back_to"] == editor["entities/1/replies/1/id"]
    assert editor.problems() == {}


def test_new_replies_have_ids_of_their_own_all_through_a_conversation():
    editor = Editor(parse_yaml(FERRY).data)
    editor.edit("add", "entities/1/replies/0/replies", name="New reply")
    editor.edit("add", "entities/1/replies/3/replies", name="New reply")
    assert editor["entities/1/replies/0/replies/0/id"] != editor["entities/1/replies/3/replies/0/id"]


def test_removing_a_reply_says_what_goes_with_it_and_mends_what_led_back_to_it():
    editor = Editor(parse_yaml(FERRY).data)
    editor.set("entities/1/replies/0/back_to", editor["entities/1/replies/1/id"])
    assert editor.weigh("entities/1/replies/1")["changes"] == [
        "The 4 replies that follow it go too.",
        "These no longer lead back to it: 'What does it cost?'.",
    ]
    editor.edit("remove", "entities/1/replies/1")
    assert (editor["entities/1/replies/0/back_to"], editor.problems()) == (None, {})
