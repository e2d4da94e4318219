"""A kiosk's engine: what a visitor is kept from, and what happens when the model fails."""

import json

import pytest

from endpoint import MODEL, Drop, Fail, Say
from journeys import MILL, CallFailed, Page
from lanternfall.play.kiosk.config import KioskError, kiosk_config

TAKE_LAMP = {"do": "take", "item": "Lamp"}
WAIT = {"do": "wait"}
ALL_AGES = "suitable for all ages"
RACY = MILL | {
    "items": [*MILL["items"], {"name": "Gin", "mature": True}],
    "locations": [MILL["locations"][0] | {"items": ["Lamp", "Gin"]}, MILL["locations"][1]],
}


def kiosk(endpoint, page=None, *, on=True, **settings):
    page = page or Page()
    settings = {"preset": "custom", "base_url": endpoint.url, "model": MODEL, **settings}
    page.call({"type": "configure", "settings": settings, "surroundings": {}, "kiosk": on})
    return page


def tellers(page, turns):
    told = []
    for _ in range(turns):
        page.press(WAIT)
        told.append(page.last["teller"])
    return told


def test_a_visitor_who_asks_for_mature_content_gets_none(endpoint):
    page = kiosk(endpoint).begin(RACY, mature=True)
    page.press(TAKE_LAMP)
    assert "Gin" not in json.dumps(page.screen) + endpoint.requests("narrate")[0].text
    assert ALL_AGES in endpoint.requests("narrate")[0].text


def test_the_operator_may_have_mature_content(endpoint):
    page = kiosk(endpoint, kiosk(endpoint), on=False).begin(RACY, mature=True)
    assert "Gin" in json.dumps(page.screen)


@pytest.mark.parametrize(
    ("wording", "used"), [("Tell it in rhyme.", False), ("Tell it in rhyme. {{ content RULES }}", True)]
)
def test_no_reworded_prompt_loses_the_instruction_to_suit_all_ages(endpoint, wording, used):
    kiosk(endpoint, prompts={"narrate": wording}).begin().press(WAIT)
    sent = endpoint.requests("narrate")[0].text
    assert (ALL_AGES in sent, "in rhyme" in sent) == (True, used)


@pytest.mark.parametrize("failure", [Drop(), Fail(401), Fail(429), Fail(503), Say("You reach", finish=None)])
def test_the_built_in_storyteller_tells_a_turn_that_the_model_fails(endpoint, failure):
    endpoint.script("narrate", failure)
    page = kiosk(endpoint).begin()
    page.press(TAKE_LAMP)
    plain = Page().begin()
    plain.press(TAKE_LAMP)
    assert (page.pending, page.last, page.state) == (None, plain.last, plain.state)
    assert [need for need in page.needs if need["type"] == "sleep"] == []


def test_the_built_in_parser_reads_a_line_that_the_model_fails(endpoint):
    endpoint.script("interpret", Fail(500))
    page = kiosk(endpoint).begin()
    page.act("take the lmap")
    assert (page.pending, page.last["teller"]) == (None, "builtin")
    assert len(endpoint.requests("interpret")) == 1


def test_a_passage_stands_without_a_notice_when_its_record_fails(endpoint):
    endpoint.script("record", Fail(500))
    page = kiosk(endpoint).begin()
    page.press(TAKE_LAMP)
    assert page.last["text"] == "The moment passes quietly."
    assert (page.last["notices"], page.last["unrecorded"]) == ([], False)


def test_a_failing_model_is_tried_again_ever_more_rarely(endpoint):
    endpoint.script("narrate", Fail(500), Fail(500), "Back again.", Fail(500))
    told = tellers(kiosk(endpoint).begin(), 17)
    assert told == ["builtin"] * (4 + 7) + ["model"] + ["builtin"] * 4 + ["model"]


def test_the_next_visitor_is_offered_the_model_afresh(endpoint):
    endpoint.script("narrate", Fail(500))
    page = kiosk(endpoint).begin()
    assert tellers(page, 1) == ["builtin"]
    page.call({"type": "end_visit", "journeys": [page.journey]})
    page.journey = "two"
    assert tellers(page.begin(), 1) == ["model"]


def test_the_engine_forgets_a_visit_that_has_ended(endpoint):
    page = kiosk(endpoint).begin()
    page.act("whisper my name, Ottoline")
    assert "Ottoline" in json.dumps(page.call({"type": "exchanges", "after": 0}))
    page.store.records.clear()
    page.call({"type": "end_visit", "journeys": [page.journey]})
    assert "Ottoline" not in json.dumps(page.call({"type": "exchanges", "after": 0}))
    with pytest.raises(CallFailed, match="not in storage"):
        page.press(WAIT)


def lock_for(pin, salt="sea"):
    return kiosk_config(pin=pin, salt=salt, idle_seconds=None, typing=False)["lock"]


@pytest.mark.parametrize(("tried", "right"), [("0472", True), ("472", False), ("04720", False), ("", False)])
def test_only_the_pin_opens_its_lock(tried, right):
    assert Page().call({"type": "try_pin", "lock": lock_for("0472"), "pin": tried})["right"] is right


def test_a_pin_is_read_as_people_type_it_and_hashed_with_its_salt():
    assert lock_for(" ０４ 72") == lock_for("0472")
    assert lock_for("0472")["hash"] != lock_for("0472", salt="rock")["hash"]


@pytest.mark.parametrize("pin", ["", "123", "1234567890123", "12a4", "-1234"])
def test_a_pin_that_the_keypad_cannot_give_is_refused(pin):
    with pytest.raises(KioskError, match="4 to 12 digits"):
        lock_for(pin)
