"""Corrections as the page makes them: listed on request, and each a turn of its own."""

import pytest

from endpoint import MODEL, Fail
from journeys import MILL, CallFailed, Page

MADE = [
    {"op": "arrive", "who": "Corin", "detail": "Tall."},
    {"op": "place", "what": "Weir"},
    {"op": "gain", "who": "player", "what": "Pebble", "amount": 2},
    {"op": "quest", "what": "Clear the race", "other": "Corin"},
    {"op": "fact", "what": "Eels", "detail": "They run at night."},
]


@pytest.fixture
def page(endpoint):
    endpoint.script("record", {"changes": MADE})
    page = Page().use(endpoint).begin()
    page.press({"do": "wait"})
    return page


def listed(page):
    return page.do("corrections")["view"]


def id_of(page, name):
    return next(one["id"] for one in listed(page)["additions"] if one["name"] == name)


def correct(page, **command):
    page.do("correct", text="Correction", command={"do": "correct"} | command)


def counts(page):
    return {one["name"]: one["quantity"] for one in listed(page)["belongings"]}


def test_every_addition_is_listed_and_its_card_names_it(page):
    kinds = {one["name"]: one["kind"] for one in listed(page)["additions"]}
    assert kinds == {
        "Corin": "person",
        "Weir": "place",
        "Pebble": "item",
        "Clear the race": "quest",
        "Eels": "fact",
    }
    cards = {
        one["name"]: page.do("place_card", place=one["id"])["card"]
        for one in page.screen["view"]["map"]["places"]
    }
    assert (cards["Weir"]["addition"], cards["Yard"]["addition"]) == (id_of(page, "Weir"), "")
    [row] = page.do("codex", query="", of_type="Learned")["index"]["rows"]
    assert page.do("codex_page", page=row["id"])["page"]["addition"] == id_of(page, "Eels")


@pytest.mark.parametrize(("name", "targets"), [("Corin", ["Miller"]), ("Weir", ["Yard"]), ("Pebble", [])])
def test_only_what_the_player_knows_is_offered_to_merge_into(page, name, targets):
    assert [one["name"] for one in page.do("merge_targets", addition=id_of(page, name))["targets"]] == targets


def test_a_correction_calls_no_model_reaches_the_next_prompt_and_is_undone(page, endpoint):
    before, asked = page.state, len(endpoint.requests())
    correct(page, addition=id_of(page, "Corin"), name="Colin", text="Freckled all over.")
    assert (len(endpoint.requests()), page.last["correction"], page.last["number"]) == (asked, True, 2)
    page.press({"do": "wait"})
    prompt = endpoint.requests("narrate")[-1].text
    assert ("Corin is now called Colin" in prompt, "Freckled all over." in prompt) == (True, True)
    page.do("undo")
    page.do("undo")
    assert page.state == before


def test_a_refused_correction_says_why_and_is_no_turn(page):
    before = page.store.dump()
    with pytest.raises(CallFailed, match="That name is already taken"):
        correct(page, addition=id_of(page, "Corin"), name="Miller")
    assert page.store.dump() == before


def test_a_correction_does_not_give_up_a_turn_that_is_waiting(page, endpoint):
    endpoint.script("narrate", Fail(401))
    page.press({"do": "wait"}, label="Wait on")
    with pytest.raises(CallFailed, match="not finished"):
        correct(page, addition=id_of(page, "Corin"), change="delete")
    assert page.reload().pending["input"] == "Wait on"


def test_a_correction_in_a_fight_costs_no_go(endpoint):
    stats = [*MILL["stats"], {"name": "Health", "start": 9, "min": 0, "max": 9}]
    endpoint.script("record", {"changes": [{"op": "foe", "who": "Wolf", "detail": "tough"}]})
    page = Page().use(endpoint).begin(MILL | {"stats": stats, "combat": {"health": "Health"}})
    page.press({"do": "wait"})
    before = page.screen["view"]
    correct(page, addition=id_of(page, "Wolf"), name="Hound")
    after = page.screen["view"]
    assert [foe["name"] for foe in after["fight"]["foes"]] == ["Hound"]
    assert (after["fight"]["round"], after["party"]) == (before["fight"]["round"], before["party"])


@pytest.mark.parametrize(
    ("money", "purse"),
    [
        ({}, {"Money": 20}),
        (
            {
                "items": ["Key", "Lamp", "Groat", "Crown"],
                "currencies": [{"name": "Coin", "coins": {"Groat": 1, "Crown": 9}}],
            },
            {"Crown": 0, "Groat": 0},
        ),
    ],
)
def test_each_belonging_is_amended_by_what_the_list_gives_for_it(money, purse):
    page = Page().begin(MILL | money)
    page.act("take lamp")
    assert counts(page) == purse | {"Lamp": 1}
    for one in listed(page)["belongings"]:
        page.do("correct", text="Correction", command={"do": "amend", "item": one["item"], "quantity": 3})
    assert counts(page) == dict.fromkeys([*purse, "Lamp"], 3)


def test_a_kiosk_refuses_every_correction_but_lets_a_quest_be_given_up(page, endpoint):
    deletion = {"do": "correct", "addition": id_of(page, "Corin"), "change": "delete"}
    [quest], before = page.screen["view"]["objectives"], page.state
    settings = {"preset": "custom", "base_url": endpoint.url, "model": MODEL}
    page.call({"type": "configure", "settings": settings, "surroundings": {}, "kiosk": True})
    for attempt in (
        lambda: listed(page),
        lambda: correct(page, **deletion),
        lambda: page.press(deletion),
        lambda: page.press({"do": "amend", "item": "Pebble", "quantity": 9}),
        lambda: page.press(*quest["finish"]["commands"]),
    ):
        with pytest.raises(CallFailed, match="A kiosk allows no corrections"):
            attempt()
    assert page.state == before
    page.press(*quest["give_up"]["commands"])
    assert page.screen["view"]["objectives"][0]["status"] == "failed"
