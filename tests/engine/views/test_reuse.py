"""A turn builds each view once for each state, and only those rows of a pack that have changed."""

import sys
from collections import Counter
from contextlib import contextmanager

import pytest

from journeys import MILL, Page
from lanternfall.views import reuse
from lanternfall.views.player.view import player_view
from lanternfall.views.player.vocabulary import vocabulary
from tests.bench.sizes import HOARDER_LINES, hoard

VIEWS = {"scene_view", "_things", "narrator_view", "referee_view"}


@contextmanager
def calls(note):
    """Shows `note` the frame of each call of a function under `views/`, but for the wrappers that reuse."""

    def watch(frame, event, _):
        if event == "call" and "views" in frame.f_globals.get("__name__", "").split("."):
            note(frame)

    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(None)


def test_a_models_turn_builds_no_view_twice_of_one_state(endpoint):
    page, built = Page().use(endpoint).begin(MILL), Counter()

    def note(frame):
        if frame.f_code.co_name in VIEWS:
            built[frame.f_code.co_name, repr(frame.f_locals["game"].state.snapshot())] += 1

    endpoint.script("interpret", {"actions": [{"do": "take", "what": "Lamp"}]})
    endpoint.script("record", {"changes": [], "minutes": 30, "suggestions": []})
    with calls(note):
        page.act("Thinking that it may be dark later, I help myself to a light")
    assert {name for name, _ in built} == VIEWS
    assert set(built.values()) == {1}


def test_a_turn_makes_cards_only_for_what_it_moves():
    page, cards = Page().begin(hoard(200)), []
    with calls(
        lambda frame: frame.f_code.co_name == "card" and cards.append(frame.f_locals["stack"][0].item)
    ):
        page.act(*HOARDER_LINES)
    assert cards == ["red-abbey-lamp"] * 2
    assert len(page.screen["view"]["inventory"]["items"]) == 200


SATCHEL = {
    "title": "Satchel",
    "slots": ["Hand"],
    "inventory": {"columns": ["Notes"]},
    "items": [
        {"name": "Sword", "slots": ["Hand"]},
        {"name": "Axe", "slots": ["Hand"]},
        {"name": "Wand", "slots": ["Hand"], "requires": {"flag": "taught"}},
        {"name": "Horn", "actions": [{"name": "Blow the horn", "when": {"flag": "taught"}, "text": "Parp."}]},
    ],
    "player_items": ["Sword", "Axe", "Wand", "Horn"],
    "entities": [{"name": "Tutor", "home": "Hall"}],
    "actions": [
        {"name": "Study", "effects": [{"set": "taught"}]},
        {
            "name": "Scribble",
            "effects": [{"write": "inventory", "row": "Axe", "column": "Notes", "value": "Blunt"}],
        },
        {"name": "Retire", "effects": [{"end": "Rest"}]},
    ],
    "locations": [{"name": "Gate", "exits": ["Hall"]}, {"name": "Hall"}],
    "endings": [{"name": "Rest"}],
}


@pytest.mark.parametrize("line", ["equip sword", "study", "scribble", "go to the hall", "drop axe", "retire"])
def test_a_reused_row_is_the_row_that_would_be_made_afresh(line):
    page = Page().begin(SATCHEL)
    before = page.screen["view"]["inventory"]
    page.act(line)
    reused = (page.screen["view"], vocabulary(page.game))
    reuse.forget()
    assert reused == (player_view(page.game), vocabulary(page.game))
    assert page.screen["view"]["inventory"]["items"] != before["items"]
