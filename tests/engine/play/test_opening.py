"""The first passage of a world that has none of its own."""

import pytest

from endpoint import Fail
from foreign import card, imported
from journeys import Page
from model_table import record

BOOK = {"entries": {"0": {"key": ["heron"], "comment": "Heron", "content": "It guards the weir."}}}
CARDS = [
    {"keys": "heron", "title": "Heron", "value": "It guards the weir."},
    {"keys": "tarn", "title": "Tarn", "value": "Black water.", "type": "location"},
]


@pytest.mark.parametrize("data", [BOOK, CARDS])
def test_a_model_writes_it_from_the_lore_and_it_is_recorded(endpoint, data):
    endpoint.script("narrate", "Old Nan waits for you at the weir.")
    endpoint.script("record", record({"op": "arrive", "who": "Old Nan"}))
    page = Page().use(endpoint).begin(imported(data)[0].world).reload()
    [asked] = endpoint.requests("narrate")
    assert "It guards the weir." in asked.text
    assert "choose one particular place" in asked.text
    assert [(one["number"], one["text"], one["notices"]) for one in page.screen["passages"]] == [
        (0, "Old Nan waits for you at the weir.", [])
    ]
    assert [one["name"] for one in page.screen["view"]["scene"]["people"]] == ["Old Nan"]


@pytest.mark.parametrize(("then", "text"), [("retry", "The weir roars."), ("discard", "nobody has told yet")])
def test_if_the_model_fails_the_journey_stands_and_it_can_be_tried_again(endpoint, then, text):
    endpoint.script("narrate", Fail(401, "Incorrect API key"), "The weir roars.")
    page = Page().use(endpoint).begin(imported(BOOK)[0].world).reload().use(endpoint)
    assert page.pending["problem"]
    page.do(then)
    assert (page.pending, text in page.last["text"]) == (None, True)


def test_with_no_model_it_names_no_place_and_says_how_to_get_a_real_one(endpoint):
    page = Page().begin(imported(BOOK)[0].world).reload()
    assert "Beginning" not in page.last["text"]
    assert "no opening of its own" in page.last["notices"][0]
    endpoint.script("narrate", "The weir roars.")
    page.use(endpoint).do("regenerate", turn=page.last["turn"])
    assert (page.last["text"], page.last["notices"]) == ("The weir roars.", [])


def test_a_cards_greeting_is_kept_word_for_word(endpoint):
    page = Page().use(endpoint).begin(imported(card())[0].world)
    assert (page.last["text"], endpoint.requests("narrate")) == ("Hello.\n\nOdile is here.", [])
