"""What has been learnt of a server, carried over a reload."""

import pytest

from endpoint import Fail
from journeys import Page


def settings(endpoint, **changes):
    return {"preset": "custom", "base_url": endpoint.url, "model": "scripted", **changes}


@pytest.fixture
def taught(endpoint):
    page = Page().use(endpoint).begin()
    endpoint.script("narrate", Fail(400, "Unknown field: stream_options"))
    page.act("take the key")
    return page


def sends_it_again(page, endpoint):
    page.act("look")
    return "stream_options" in endpoint.requests("narrate")[-1].body


@pytest.mark.parametrize(
    ("changes", "forgotten"),
    [
        ({}, False),
        ({"style_note": "Dry"}, False),
        ({"model": "other"}, True),
        ({"context_tokens": 9000}, True),
    ],
)
def test_quirks_are_taken_up_again_only_for_the_same_server_and_model(taught, endpoint, changes, forgotten):
    quirks = taught.call({"type": "quirks"})["quirks"]
    page = Page()
    page.call(
        {"type": "configure", "settings": settings(endpoint, **changes), "surroundings": {}, "quirks": quirks}
    )
    assert sends_it_again(page.begin(), endpoint) is forgotten


@pytest.mark.parametrize("quirks", ["", "{", '{"server": 1}'])
def test_quirks_that_cannot_be_read_are_learnt_afresh(endpoint, quirks):
    page = Page()
    page.call({"type": "configure", "settings": settings(endpoint), "surroundings": {}, "quirks": quirks})
    assert sends_it_again(page.begin(), endpoint)


def test_the_connection_test_gives_a_mended_server_a_fresh_start(taught, endpoint):
    assert not sends_it_again(taught, endpoint)
    taught.call({"type": "test_connection", "settings": settings(endpoint), "surroundings": {}})
    assert sends_it_again(taught, endpoint)
