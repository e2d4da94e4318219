"""Starting from an idea, through the bridge and a scripted server."""

import json
from typing import get_args

import pytest

from drafting import Editor
from endpoint import Fail
from journeys import CallFailed, Page
from lanternfall.authoring.drafting.job import SHAPES, SIZES
from lanternfall.authoring.ideas import surprises
from lanternfall.play.screen import world_card
from lanternfall.protocol import ideas as messages
from lanternfall.providers.calls import estimate_tokens
from lanternfall.world.revision import Revision
from nonsense import nonsense

BEGINNING = {
    "language": "en-GB",
    "title": "The Better Cat",
    "premise": "The gulls made the swap.",
    "summary": "Somebody has improved your cat.",
    "hero": "Una Roe",
    "hero_description": "You keep the light.",
    "belonging": "Empty Collar",
    "place": "Lighthouse Kitchen",
    "place_description": "The stove ticks.",
    "person": "Wren",
    "person_description": "A dripping postman.",
    "person_secret": "He carried the basket.",
    "opening": "The cat has done the washing up.",
}
CARD = {
    "spec": "chara_card_v2",
    "data": {
        "name": "Wren",
        "description": "Wren rows the mail out. " * 600,
        "first_mes": "Post!",
        "creator_notes": "PRIVATE remark",
        "character_book": {"entries": [{"keys": ["gulls"], "content": "The gulls hold a parliament."}]},
    },
}


@pytest.fixture
def page(endpoint):
    return Page().use(endpoint)


def about(idea="A cat is replaced.", genre=None, source=None):
    return {"idea": idea, "genre": genre, "source": source}


def improvise(page, **idea):
    card = page.call({"type": "improvise_world", "id": "abc", "shelf": [], **about(**idea)})["world"]
    return Revision.from_document(page.store.content[card["revision"]])


def plan(page, **choices):
    usual = {"shape": None, "size": "small", "seed": 3, "language": "en"}
    return page.call({"type": "plan_world", **about(), **usual, **choices})


def read_card(page):
    return page.call({"type": "read_source", "name": "wren.json"}, json.dumps(CARD).encode())


def test_one_call_makes_a_world_on_the_starter_rules_that_grows_as_it_is_played(page, endpoint):
    endpoint.script("draft", BEGINNING)
    revision = improvise(page, genre="comedy")
    [request] = endpoint.requests()
    assert "(Genre: comedy.) A cat is replaced." in request.text
    assert (revision.world.language, revision.world.locations[0].scenery != "none") == ("en-GB", True)

    page.do("begin", revision=revision.id, setup={})
    shown = json.dumps(page.screen)
    assert all(words in shown for words in ("washing up", "Una Roe", "Empty Collar", "Wren", "Health"))
    assert "made the swap" not in shown
    assert "carried the basket" not in shown
    endpoint.script("interpret", {"actions": [{"do": "go", "what": "Gull Rock"}]})
    page.act("I row out to the rock where the gulls meet")
    assert page.game.index.locations[page.game.now.location].name == "Gull Rock"
    assert "made the swap" in endpoint.requests("narrate")[-1].text


def test_a_card_gives_its_person_and_lore_to_a_beginning_within_the_smallest_context(endpoint):
    page = Page().use(endpoint, context_tokens=2048, language="Welsh")
    read = read_card(page)
    endpoint.script("draft", BEGINNING)
    world = improvise(page, idea="Cats. " * 1000, source=read["source"]).world
    [request] = endpoint.requests()
    assert estimate_tokens(request.text) + request.body["max_tokens"] <= 2048
    assert all(words in request.text for words in ("who is there is Wren", "Welsh", "Cats."))
    assert "PRIVATE" not in read["source"]
    assert world.entities[1].narrator.startswith("Wren rows the mail out.")
    assert [entry.text for entry in world.lore] == ["The gulls hold a parliament."]


def test_a_beginning_has_its_hour_its_picture_and_what_its_opening_speaks_of(page, endpoint):
    more = {
        "time": "3:10 am",
        "scenery": "Tavern",
        "other_person": "Better Cat",
        "thing": "Damp Letter",
        "other_thing": "better cat",
        "fixture": "stove",
        "fixture_description": "It has been blacked.",
        "way": "Cellar",
        "way_scenery": "ruin",
        "other_way": "Lighthouse Kitchen",
    }
    endpoint.script("draft", BEGINNING | more)
    revision = improvise(page)
    world = revision.world
    assert (world.clock.start, world.locations[0].scenery) == (190, "tavern")
    assert world.locations[1].scenery == "ruin"
    assert [one.name for one in world.entities] == ["Una Roe", "Wren", "Better Cat"]
    assert [one.name for one in world.items] == ["Empty Collar", "Damp Letter"]
    player = Page(store=page.store)
    player.do("begin", revision=revision.id, setup={})
    assert {"Take the Damp Letter", "Go to Cellar"} <= {
        one["label"] for one in player.screen["view"]["suggestions"]
    }
    drawn = {"kind": "tavern", "light": "night", "seed": "start"}
    assert world_card(revision)["scenery"] == player.screen["card"]["scenery"] == drawn
    player.act("look at the stove")
    assert "It has been blacked." in json.dumps(player.screen)


def test_odd_answers_still_make_a_world(page, endpoint):
    odd = {
        "language": "English!",
        "person": "una roe",
        "belonging": ["a"],
        "place": "Player",
        "time": "late",
        "scenery": "bakehouse",
        "hero": "Una Roe",
    }
    endpoint.script("draft", json.dumps(BEGINNING | odd | {"opening": "A {Health} [[link]] \ud83d."}))
    world = improvise(page).world
    assert (world.language, len(world.entities), world.items) == ("en", 1, [])
    assert world.intro.startswith("A Health link")


def test_a_bad_beginning_is_asked_for_once_more_and_then_nothing_is_stored(page, endpoint):
    endpoint.script("draft", BEGINNING | {"opening": ""}, "No.", '{"title": "The Be', BEGINNING)
    with pytest.raises(CallFailed, match="could not be used: it held no JSON"):
        improvise(page)
    assert "its opening was missing" in endpoint.requests()[1].text
    assert page.store.content == {}
    assert improvise(page).world.title == "The Better Cat"


def test_a_whole_world_is_estimated_then_written_across_a_failure_and_a_reload(page, endpoint):
    endpoint.defaults["draft"] = nonsense
    standing = first = plan(page, source=read_card(page)["source"])
    assert (endpoint.requests(), first["done"]) == ([], 0)
    assert first["total"] > 3
    assert first["to_read"] > first["to_write"] > 1000
    standing = page.call({"type": "write_world", "job": standing["job"]})
    endpoint.script("draft", Fail(401))
    with pytest.raises(CallFailed, match="key"):
        page.call({"type": "write_world", "job": standing["job"]})
    page = Page().use(endpoint)
    while not standing["written"]:
        standing = page.call({"type": "write_world", "job": standing["job"]})
    assert (standing["to_read"], standing["done"]) == (0, standing["total"])
    assert standing["usage"]["calls"] == len(endpoint.requests()) - 1

    finished = Page().call({"type": "finish_world", "job": standing["job"], "draft": "abc"})
    world, report = (
        Editor(document=finished["draft"]["document"]).exported().revision.world,
        finished["report"],
    )
    assert (world.id, world.title, len(world.endings)) == (
        "world-abc",
        report["title"],
        len(report["proofs"]),
    )
    assert "Wren" in [one.name for one in world.entities]
    told = json.dumps({**report, "stand_ins": []})
    assert [one.name for one in (*world.endings, *world.locations) if one.name in told] == []


def test_a_template_opens_in_the_editor_with_no_problems_and_no_model():
    call = {"type": "template", "shape": "heist", "size": "small", "seed": 2**32 - 1, "draft": "abc"}
    editor = Editor(document=Page().call(call)["draft"]["document"])
    assert (editor.problems(), editor.problems("warning")) == ({}, {})
    assert len(editor["endings"]) > 1


def test_surprises_differ_and_keep_to_their_genre():
    call = {"type": "surprise", "genre": None, "seed": 5}
    assert Page().call(call)["idea"] == surprises.surprise(5)
    by_genre = [
        {surprises.surprise(seed, genre) for seed in range(750)} for genre in get_args(messages.Genre)
    ]
    assert {len(ideas) for ideas in by_genre} == {125}
    assert {surprises.surprise(seed) for seed in range(750)} == set().union(*by_genre)


def test_the_protocol_offers_every_genre_shape_and_size():
    assert get_args(messages.Genre) == get_args(surprises.Genre)
    assert (get_args(messages.Shape), get_args(messages.Size)) == (SHAPES, SIZES)


def test_what_cannot_be_written_is_refused_with_its_cause(page, endpoint):
    job = plan(page)["job"]
    kiosk = Page()
    settings = {"preset": "custom", "base_url": endpoint.url, "model": "scripted"}
    kiosk.call({"type": "configure", "settings": settings, "surroundings": {}, "kiosk": True})
    for attempt, cause in (
        (lambda: Page().call({"type": "write_world", "job": job}), "takes a model"),
        (lambda: improvise(kiosk), "kiosk"),
        (lambda: page.call({"type": "write_world", "job": '{"newer": 1}'}), "another version"),
        (lambda: plan(page, idea="x" * 9000), "at most 8,000"),
        (lambda: page.call({"type": "read_source", "name": "a.png"}, b" "), "empty"),
    ):
        with pytest.raises(CallFailed, match=cause):
            attempt()
    assert endpoint.requests() == []
