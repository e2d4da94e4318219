"""Work that stops at a limit is told to the player, the playtest and the check."""

import json

import pytest
from typer.testing import CliRunner

from endpoint import Endpoint
from journeys import Page
from lanternfall.host.cli import app

START = {"name": "Begin", "effects": [{"give": "Link 0"}]}


def world(**parts):
    return {"title": "Chains", "locations": [{"name": "Forge", "actions": [START]}], **parts}


def chain(length):
    rules = [
        {
            "name": f"Secret {n}",
            "trigger": "gain",
            "item": f"Link {n}",
            "effects": [{"give": f"Link {n + 1}"}],
        }
        for n in range(length)
    ]
    return world(rules=rules)


def scripts(length):
    items = [
        {"name": f"Link {n}", "scripts": {"gained": f'owner.give("Link {n + 1}")'}} for n in range(length)
    ]
    return world(items=[*items, f"Link {length}"])


def many(count):
    return world(rules=[{"name": f"Secret {n}", "trigger": "gain", "text": "Tick."} for n in range(count)])


FLICKER = world(
    traits=[
        {"name": "Secret", "automatic": True, "requires": [{"has": "Link 0"}, {"not": {"trait": "Secret"}}]}
    ]
)
CAPPED = [
    pytest.param(chain(9), "Secret 8", id="chain"),
    pytest.param(scripts(4), "Link 3", id="scripts"),
    pytest.param(many(201), "Secret 200", id="rules"),
    pytest.param(FLICKER, "traits", id="traits"),
]


def checked(tmp_path, written, *options):
    (tmp_path / "world.json").write_text(json.dumps(written))
    result = CliRunner().invoke(app, ["check", str(tmp_path), "--json", *options])
    return [one["message"] for one in json.loads(result.stdout)["problems"] if "limit" in one["message"]]


@pytest.mark.parametrize(("written", "culprit"), CAPPED)
def test_the_player_is_told_once_and_the_author_is_told_where(tmp_path, written, culprit):
    page = Page().begin(written)
    page.act("Begin")
    [notice] = page.last["notices"]
    assert ("limit" in notice, notice in page.last["log"]) == (True, True)
    assert "Secret" not in json.dumps(page.last["notices"])
    [line] = page.do("inspect")["sections"][0]["lines"]
    [warning] = checked(tmp_path, written)
    assert culprit in line["value"]
    assert culprit in warning


@pytest.mark.parametrize("written", [chain(8), scripts(3), many(200)], ids=["chain", "scripts", "rules"])
def test_work_that_just_fits_is_not_remarked_on(tmp_path, written):
    page = Page().begin(written)
    page.act("Begin")
    assert (page.last["notices"], checked(tmp_path, written)) == ([], [])


def test_the_solver_tells_of_a_limit_that_it_meets(tmp_path):
    written = chain(9) | {"endings": [{"name": "Forged", "when": {"has": "Link 8"}}]}
    [warning] = checked(tmp_path, written, "--solve")
    assert "Secret 8" in warning


@pytest.mark.parametrize(("count", "told"), [(24, False), (25, True)])
def test_commands_past_a_turns_limit_are_told_of(count, told):
    page = Page().begin(world())
    page.press(*[{"do": "wait", "minutes": 1}] * count)
    assert ["24" in notice for notice in page.last["notices"]] == [True] * told


def test_what_a_fight_leaves_no_time_for_is_told_of():
    rat = {"name": "Rat", "home": "Forge", "attitude": "attacks", "stats": {"Health": 90}}
    page = Page().begin(
        world(stats=[{"name": "Health", "start": 90, "max": 90}], combat={"health": "Health"}, entities=[rat])
    )
    page.press({"do": "attack", "target": "Rat"}, {"do": "wait"})
    assert ["fight" in notice for notice in page.last["notices"]] == [True]


@pytest.mark.parametrize("line", ["use 30 pills", f"wait {'very ' * 170} and then use a pill"])
def test_the_parser_says_when_it_leaves_some_of_a_line_undone(line):
    pill = {"name": "Pill", "uses": 1}
    page = Page().begin(world(items=[pill], player_items=[{"item": "Pill", "quantity": 40}]))
    page.act(line)
    assert "as much as you can do at once" in page.last["text"]


def test_actions_that_a_model_lists_past_its_limit_are_told_of():
    with Endpoint() as endpoint:
        endpoint.script("interpret", {"actions": [{"do": "wait", "count": n} for n in range(1, 7)]})
        page = Page().begin(world()).use(endpoint)
        page.act("dawdle about in six different ways")
    assert ["5 actions" in notice for notice in page.last["notices"]] == [True]
