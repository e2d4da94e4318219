"""A journey that does without its world's rules."""

import json
import re
from pathlib import Path

import pytest

from foreign import imported
from journeys import MILL, CallFailed, Page
from lanternfall.authoring.bench.checks import examine
from lanternfall.host.world_files import read_world
from lanternfall.views.player.setup import setup_view
from lanternfall.world.reading.loading import build_world
from lanternfall.world.revision import Revision, world_data
from model_table import record
from support import Table

CARDS = [
    {"keys": "wolf", "title": "Wolf", "value": "Lean and grey.", "type": "monster"},
    {"keys": "horn", "title": "Horn", "value": "Cracked.", "type": "item"},
    {"keys": "tarn", "title": "Tarn", "value": "Black water.", "type": "location"},
]
RULES = re.compile(r"(?i)\b(inventory|money|coins?|health|dice|roll|skills?|difficulty|levels?|experience)\b")


def has_rules(page):
    view = page.screen["view"]
    return bool(
        view["inventory"] or view["sheet"] or view["party"][0]["health"] or page.game.state.meters.of("+1")
    )


def test_no_prompt_or_panel_mentions_the_rules_and_people_still_come(endpoint):
    endpoint.script("record", record({"op": "arrive", "who": "Wolf"}, {"op": "arrive", "who": "Old Nan"}))
    page = Page().use(endpoint).begin(imported(CARDS)[0].world, story_only=True)
    assert [one["name"] for one in page.screen["view"]["scene"]["people"]] == ["Wolf", "Old Nan"]
    for line in ("I wonder about the weather", "attack Wolf", "search", "hide", "go to Tarn"):
        page.act(line)
        assert (page.last["rolls"], page.pending, page.screen["view"]["fight"]) == ([], None, None)
        assert not has_rules(page)
        assert "Attack" not in json.dumps(page.screen["view"])
    assert page.screen["card"]["place"] == "Tarn"
    for role in ("interpret", "narrate", "record"):
        sent = " ".join(request.text for request in endpoint.requests(role))
        assert sent
        assert RULES.findall(sent) == []
    assert "a foe can be beaten" in endpoint.requests("narrate")[-1].text


@pytest.mark.parametrize("story_only", [True, False])
def test_reloading_exporting_and_updating_keep_the_choice(story_only):
    loaded = imported(CARDS)[0].world
    page = Page().begin(loaded, story_only=story_only)
    page.act("go to Tarn")
    assert has_rules(page.reload()) != story_only
    page = Page().take_in(page.export())
    assert has_rules(page) != story_only
    # The choice outlasts even an author's withdrawing it.
    later = world_data(loaded.revision.world) | {"story_only": False, "player_items": ["Horn"]}
    page.do("update_world", revision=page.publish(later), place=True)
    page.act("wait")
    assert (has_rules(page), len(list(page.game.state.copies))) == (not story_only, not story_only)


def test_it_is_offered_and_allowed_only_where_the_world_says_so():
    assert "story_only" not in setup_view(build_world(MILL).revision)
    assert setup_view(build_world(MILL | {"story_only": True}).revision)["story_only"]
    with pytest.raises(CallFailed, match="needs its rules"):
        Page().begin(MILL, story_only=True)


FRAIL = MILL | {
    "story_only": True,
    "rules": [
        {
            "name": "Ruin",
            "trigger": "turn",
            "when": {"stat": "Luck", "at_most": 0},
            "effects": {"end": "Flour"},
        }
    ],
}


def test_a_test_of_what_is_left_out_never_holds():
    page = Page().begin(FRAIL, story_only=True)
    page.act("wait")
    assert page.screen["view"]["ending"] is None


@pytest.mark.parametrize(("world", "warned"), [(FRAIL, True), (MILL | {"story_only": True}, False)])
def test_the_author_is_warned_of_a_plot_that_needs_the_rules(world, warned):
    problems = examine(build_world(world).revision.index)
    assert (("story_only",) in [one.steps for one in problems]) == warned


@pytest.mark.parametrize("name", ["tarry", "pennywade", "wide-awake"])
def test_a_world_that_is_full_of_rules_can_be_played_without_them(name):
    revision = read_world(Path(__file__).parents[3] / "worlds" / name).revision
    table = Table(
        Revision(revision.world.model_copy(update={"story_only": True}), revision.assets), story_only=True
    )
    places = set()
    for turn in range(40):
        if buttons := table.view["suggestions"]:
            table.play(*buttons[turn * 7 % len(buttons)]["commands"])
        places.add(table.place)
        assert not any(report.roll for report in table.reports)
        assert not any((table.view["inventory"], table.narrator.party[0].stats, table.view["fight"]))
    assert len(places) > 1
