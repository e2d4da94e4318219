"""The page is sent what has changed, and can always make the whole of it."""

import json
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from journeys import MILL, Page, Scripted, changed
from lanternfall.protocol.abridging import change_between
from tests.bench import traffic
from tests.bench.long_journey import largest_world

LONG = "The lantern 🏮 swings on its hook, and nobody comes. "
VALUES = st.recursive(
    st.none() | st.integers(0, 3) | st.text("a🏮", max_size=3).map(lambda end: LONG + end),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["name", "to"]), inner),
    max_leaves=12,
)


@given(VALUES, VALUES)
def test_a_change_makes_the_new_value_out_of_the_old(old, new):
    change = change_between(old, new)
    assert (changed(old, json.loads(json.dumps(change))) if change else old) == new


def test_a_window_that_slides_sends_only_its_new_entry():
    passages = [{"turn": number, "text": LONG} for number in range(21)]
    assert change_between(passages[:20], passages[1:]) == {"entries": [[1, 20], {"to": passages[20]}]}


def test_text_that_grows_is_counted_as_javascript_counts_it():
    assert change_between(LONG, LONG + "Yet.") == {"keep": len(LONG) + 1, "add": "Yet."}


def test_the_stored_screen_is_right_when_journeys_take_turns_in_one_engine():
    first = Page(Scripted()).begin()
    second = Page(store=first.store, journey="two")
    second.bridge = first.bridge
    second.begin(MILL | {"title": "The Other Mill"})
    for page in (first, second, first):
        page.press({"do": "take", "item": "Lamp"})
        assert first.store.journeys[page.journey]["screen"] == page.reload().screen == page.screen


def test_the_save_after_a_failed_one_stores_the_whole_screen():
    page = Page().begin()
    page.store.full = True
    page.act("take the lamp")
    page.store.full = False
    page.do("save")
    assert page.store.journeys["one"]["screen"] == page.reload().screen
    assert page.store.journeys["one"]["card"]["turn"] == 1


@pytest.mark.parametrize("cut", [traffic.whole, traffic.word_by_word])
def test_a_models_turn_sends_the_page_at_most_40_kilobytes(cut):
    assert mean(traffic.kilobytes_a_turn(largest_world(), cut, turns=20)) <= 40
