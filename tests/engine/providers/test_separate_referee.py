"""A referee with a connection of its own."""

import pytest

from endpoint import Endpoint, Fail
from journeys import Page


@pytest.fixture
def referee():
    with Endpoint() as second:
        yield second


def settings(endpoint, referee):
    own = {"preset": "custom", "base_url": referee.url, "model": "small", "extra_fields": '{"seed": 2}'}
    return {"preset": "custom", "base_url": endpoint.url, "model": "large", "top_p": 0.5, "referee": own}


@pytest.fixture
def page(endpoint, referee):
    return Page().use(endpoint, **settings(endpoint, referee)).begin()


def test_each_server_gets_its_own_calls_model_and_tuning(page, endpoint, referee):
    page.act("I balance on one leg")

    def sent(server):
        return [(r.role, r.body["model"], r.body.get("top_p"), r.body.get("seed")) for r in server.requests()]

    assert sent(endpoint) == [("narrate", "large", 0.5, None)]
    assert sent(referee) == [("interpret", "small", None, 2), ("record", "small", None, 2)]
    listed = page.call({"type": "exchanges"})
    assert [one["purpose"] for one in listed["exchanges"]] == ["record", "narrate", "interpret"]
    assert listed["usage"]["calls"] == 3


def test_a_local_narrators_instructions_are_not_sent_to_a_referee_elsewhere(endpoint, referee):
    local = settings(endpoint, referee) | {"preset": "llamacpp", "style_note": "Dry as a biscuit."}
    Page().use(endpoint, **local).begin().act("I balance on one leg")
    assert [["biscuit" in one.text for one in server.requests()] for server in (endpoint, referee)] == [
        [True],
        [False, False],
    ]


def test_a_turn_says_whose_key_is_wanted(page, endpoint, referee):
    referee.script("interpret", Fail(401))
    endpoint.script("narrate", Fail(401))
    page.act("I balance on one leg")
    assert (page.pending["asks_for_key"], page.pending["at_referee"]) == (True, True)
    page.do("retry")
    assert (page.pending["asks_for_key"], page.pending["at_referee"]) == (True, False)


def test_what_the_referees_server_refuses_is_remembered_for_it_alone(page, endpoint, referee):
    referee.script("record", Fail(400, "Unknown field: stream_options"))
    page.act("look")
    quirks, reloaded = page.call({"type": "quirks"})["quirks"], Page()
    call = {
        "type": "configure",
        "settings": settings(endpoint, referee),
        "surroundings": {},
        "quirks": quirks,
    }
    reloaded.call(call)
    reloaded.begin().act("look")
    assert "stream_options" not in referee.requests()[-1].body
    assert "stream_options" in endpoint.requests()[-1].body


def test_the_connection_test_tries_both_and_says_which_failed(endpoint, referee):
    call = {"type": "test_connection", "settings": settings(endpoint, referee), "surroundings": {}}
    referee.script("test", Fail(402))
    report = Page().call(call)["report"]
    assert (report["cause"], report["model"]) == ("no_credit", "large")
    assert report["message"].startswith("The narrator answers. The referee's connection failed.")
    assert Page().call(call)["report"]["ok"]
