"""A notice stays with the step, and the version of the passage, that it is about."""

import pytest

from endpoint import Fail
from journeys import Page, Scripted

WITH_JSON = 'The wheel turns.\n{"gold": 900}'
WAIT = {"do": "wait"}


@pytest.fixture
def page(endpoint):
    return Page().begin().use(endpoint)


def test_a_narrators_notice_outlasts_a_failed_record_a_reload_and_a_retry_without_doubling(endpoint, page):
    endpoint.script("narrate", WITH_JSON)
    endpoint.script("record", Fail(401), Fail(401))
    page.press(WAIT)
    notice, failure = page.last["notices"]
    assert "left out" in notice
    page = page.reload(resume=False).use(endpoint)
    page.do("retry_record")
    assert page.last["notices"] == [notice, failure]
    page.do("retry_record")
    assert page.reload().last["notices"] == [notice]


def test_a_narrators_notice_belongs_to_its_own_version(endpoint, page):
    endpoint.script("narrate", WITH_JSON, "The wheel stops.")
    page.press(WAIT)
    first, [notice] = page.last["turn"], page.last["notices"]
    page.do("edit_passage", turn=first, text="The wheel creaks.")
    assert (page.last["text"], page.last["notices"]) == ("The wheel creaks.", [])
    page.do("regenerate", turn=first)
    assert (page.last["text"], page.last["notices"]) == ("The wheel stops.", [])
    page.do("switch", turn=first)
    assert page.last["notices"] == [notice]


def test_a_journey_with_a_notice_in_its_memory_opens_and_plays_on(endpoint):
    def leave_notice(context, *_):
        context.memory["model.notices.narrate"] = {"turn": context.number, "text": "Left out."}
        return "The wheel turns."

    teller = Scripted()
    old = Page(teller).begin()
    teller.script("narrate", leave_notice)
    old.press(WAIT)
    page = Page().take_in(old.export()).use(endpoint)
    assert page.last["text"] == "The wheel turns."
    endpoint.script("narrate", "The wheel stops.")
    page.press(WAIT)
    assert (page.last["text"], page.last["notices"]) == ("The wheel stops.", [])
