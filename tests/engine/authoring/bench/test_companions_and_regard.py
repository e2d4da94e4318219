"""The Test Bench and the editor know of companions and regard."""

import pytest

from drafting import Editor
from growing import Growing
from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.bench.closed_list import closed_list
from lanternfall.authoring.bench.solver import solve
from lanternfall.authoring.playtest.inspector import inspect
from lanternfall.tasks import run
from lanternfall.world.reading.loading import load_world
from support import revision_of

FERRY = """
title: Ferry
dice: {system: 2d6, skills: [Talk], plans: %s}
locations: [{name: Quay, exits: Hut}, Hut]
entities: [{name: Ida, home: Hut, %s}]
endings: {name: Across, when: [{at: Quay}, %s]}
"""
FOND, ALONG = "{regard: Ida, at_least: 2}", "{companion: Ida}"
FAVOURS = "actions: [{name: Chop wood, effects: {regard: Ida}}]"
ASKED = "topics: [{name: the crossing, effects: {join: Ida}}]"
EVERYTHING = FERRY % (
    "yes",
    "actions: {name: Wave, effects: [{join: Ida}, {regard: Ida, by: 2}, {leave: Ida}, {set: waved}]}",
    f"{FOND}, {ALONG}",
)


def findings(world):
    return [one.cause for one in examine(revision_of(world).index)]


@pytest.mark.parametrize(
    ("plans", "ida", "needs", "line"),
    [
        ("yes", "", FOND, "win over Ida"),
        ("no", FAVOURS, FOND, "Chop wood"),
        ("no", ASKED, ALONG, "Ask Ida about the crossing"),
        ("yes", "plans: {aim: recruit, effects: {join: Ida}}", ALONG, "recruit Ida"),
    ],
)
def test_the_solver_wins_regard_and_companions(plans, ida, needs, line):
    world = FERRY % (plans, ida, needs)
    [verdict] = run(solve(revision_of(world)))
    assert (verdict.status, findings(world)) == ("solved", [])
    assert verdict.lines.count(line) >= (2 if needs == FOND else 1)


def test_an_ending_that_waits_for_a_companion_needs_an_effect_since_no_plan_recruits_them():
    [verdict] = run(solve(revision_of(FERRY % ("yes", "", ALONG))))
    assert (verdict.status, verdict.reason) == (
        "impossible",
        "no effect that can happen has 'Ida' join the party",
    )


def test_somebody_whom_the_plot_does_not_wait_for_may_be_recruited_by_a_plan():
    song = "actions: {name: Sing together, when: {companion: Ida}}"
    assert findings(FERRY % ("yes", song, "{visited: Hut}")) == []
    assert "can never be done" in findings(FERRY % ("no", song, "{visited: Hut}"))[0]


def test_regard_past_its_range_is_reported():
    assert findings(FERRY % ("yes", "", "{regard: Ida, at_least: 4}")) == [
        "Regard goes from -3 to 3, so it never gets there."
    ]


def test_a_trader_with_no_home_comes_by_joining():
    world = "title: T\nlocations: Quay\nentities: {name: Ida, trades: yes}\n"
    world += "actions: {name: Call, effects: {join: Ida}}"
    assert findings(world) == []


@pytest.mark.parametrize(
    ("needs", "more"), [(FOND, ""), (ALONG, " Only an effect of yours makes them a companion.")]
)
def test_the_closed_list_has_whoever_the_plot_tests(needs, more):
    [people] = closed_list(revision_of(FERRY % ("yes", "", needs)).index)
    assert [(row["name"], row["why"]) for row in people["rows"]] == [
        ("Ida", f"The ending ‘Across’ tests them.{more}")
    ]


def test_the_inspector_shows_companions_regard_and_additions():
    table = Growing()
    before = table.game.fork()
    table.tell("explore", to="Old Mill", description="A mill.")
    table.tell("join", who="Tom Reed").tell("regard", who="Tom Reed", by=1)
    table.tell("undertake", quest="Find the cat").tell("transfer", item="Oar", taker="here")
    shown = {
        section["title"]: {line["name"]: line["value"] for line in section["lines"] if line["changed"]}
        for section in inspect(table.game, before)
    }
    assert (shown["Companions"], shown["Regard"]) == ({"Tom Reed": "Following"}, {"Tom Reed": "+1"})
    assert shown["Added by the story"] == {
        "Old Mill": "Place, off Street: A mill.",
        "Tom Reed": "Person",
        "Find the cat": "Quest",
        "Oar": "Item",
    }
    assert (shown["Objectives"], shown["Who holds what"]) == ({"Find the cat": "Open"}, {"Old Mill": "Oar"})


def test_effects_and_tests_follow_a_rename():
    editor = Editor(load_world({"world.yaml": EVERYTHING.encode()}))
    editor.set("entities/0/name", "Ada")
    assert (editor.problems(), editor.problems("warning")) == ({}, {})
    assert editor.call("check_draft")["stale_names"] == []


def test_a_delete_takes_the_effects_and_flags_the_tests():
    editor = Editor(load_world({"world.yaml": EVERYTHING.encode()}))
    editor.set("actions", editor["entities/0/actions"])
    assert editor.weigh("entities/0")["changes"] == [
        "Conditions that test it can no longer hold, in Across.",
        "Effects that name it are removed from Wave.",
    ]
    editor.edit("remove", "entities/0")
    assert (editor["actions/0/effects"], editor.problems()) == ([{"set": "waved"}], {})
    assert {"endings/0/when/any/0/1/regard", "endings/0/when/any/0/2/companion"} <= set(
        editor.problems("warning")
    )
