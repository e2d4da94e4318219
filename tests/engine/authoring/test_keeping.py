"""Keep as a world: what the story added becomes a draft that checks, plays with no model and still solves."""

import json

import pytest

from drafting import Editor
from growing import MARKET
from journeys import Page, Scripted
from lanternfall.authoring.bench.solver import solve
from lanternfall.tasks import run
from lanternfall.views.model.lore import lore_for
from lanternfall.views.player.map.layout import layout
from lanternfall.views.player.map.outskirts import positions
from lanternfall.world.reading.loading import load_world

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
WORLD = MARKET.replace("2d6,", "2d6, stop_for_rolls: no,")
WORLD += "cover: cover.svg\ninventory: {invent_bonuses: yes}\n"


def tell(page, *changes, go=None):
    page.teller.script("record", list(changes))
    page.press({"do": "explore", "to": go, "minutes": 25} if go else {"do": "attempt"})
    assert [chip["text"] for chip in page.last["chips"] if chip["tone"] == "refused"] == []


def gift(item, taker="player", **fields):
    return {"do": "transfer", "item": item, "taker": taker, **fields}


def keep(page):
    kept = page.do("keep_world", draft="0123456789abcdef")
    return Editor(document=kept["document"], store=page.store)


def by_id(editor, listed):
    return {row["id"]: row for row in editor[listed]}


@pytest.fixture(scope="module")
def page():
    page = Page(Scripted()).begin(load_world({"world.yaml": WORLD.encode(), "cover.svg": SVG}), seed=2)
    tell(
        page,
        {"do": "hear_of", "place": "Old Mill", "description": "A mill.", "minutes": 40, "direction": "north"},
        {"do": "arrive", "who": "Tom Reed", "description": "All knees."},
        {
            "do": "undertake",
            "quest": "Find the cat",
            "description": "A grey.",
            "giver": "Tom Reed",
            "reward": 9,
        },
        gift("Whistle", "Tom Reed"),
        gift("Felt Hat", slot="Head", bonuses=[{"label": "Talk", "amount": 1}]),
        {"do": "learn", "subject": "The flood", "fact": "It took the *old* bridge."},
    )
    tell(page, {"do": "depart", "who": "Tom Reed"}, {"do": "confront", "who": "a rat", "tier": "weak"})
    for _ in range(8):
        if page.game.state.fight:
            page.press({"do": "attack"})
    tell(
        page,
        {"do": "stock", "who": "Nan Tuck", "item": "Eel Pie", "price": [{"amount": 3}]},
        {"do": "undertake", "quest": "Mend the wheel", "giver": "A notice"},
        gift("Cog", quantity=3),
        gift("Oar", "here"),
        go="Old Mill",
    )
    tell(page, {"do": "confront", "who": "wolves", "count": 2, "tier": "tough"}, go="Mirror Lake")
    return page


@pytest.fixture(scope="module")
def editor(page):
    return keep(page)


def test_the_draft_is_a_world_of_its_own_with_the_assets_and_no_error(page, editor):
    before = page.store.dump()
    assert page.do("keep_world", draft="other")["assets"] == list(page.game.revision.assets.values())
    assert page.store.dump() == before
    kept = editor.exported().revision
    assert (kept.world.id, kept.world.title) == ("world-0123456789", "Market (kept)")
    assert kept.assets == page.game.revision.assets
    assert editor.problems() == {}
    assert '"+' not in json.dumps(editor.world)


def test_places_keep_their_ways_times_scenery_and_spots(page, editor):
    index = editor.exported().revision.index
    assert [(way.to, way.direction, way.minutes) for way in index.exits["old-mill"]] == [
        ("street", "south", 40),
        ("mirror-lake", "", 25),
    ]
    played, spots = page.game.index, layout(index)
    assert {one.name: (one.scenery, spots[one.id]) for one in index.locations} == {
        one.name: (one.scenery, positions(played)[one.id]) for one in played.locations
    }


def test_people_have_homes_wares_and_numbers_and_foes_attack_only_off_the_authors_map(page, editor):
    people, places = by_id(editor, "entities"), by_id(editor, "locations")
    assert (people["tom-reed"]["home"], people["tom-reed"]["description"]) == ("street", "All knees.")
    assert (people["nan-tuck"]["home"], people["nan-tuck"]["wares"]) == (
        "old-mill",
        [{"item": "eel-pie", "price": 3}],
    )
    assert places["mirror-lake"]["creatures"] == [{"entity": "wolf", "quantity": 2}]
    assert (people["wolf"]["attitude"], people["rat"].get("attitude")) == ("attacks", None)
    wolf, played = editor.exported().revision.index.entities["wolf"], page.game.index.entities.find("wolf")
    assert (wolf.fighter, wolf.stats) == (played.fighter, played.stats)


def test_what_the_party_carries_lies_where_they_got_it_and_the_rest_stays_where_it_is(editor):
    holders = by_id(editor, "locations") | by_id(editor, "entities")
    held = {
        id_: {row["item"]: row.get("quantity", 1) for row in holder["items"]}
        for id_, holder in holders.items()
        if "items" in holder
    }
    assert held == {
        "street": {"felt-hat": 1},
        "old-mill": {"cog": 3, "oar": 1},
        "warden": {"vault-key": 1},
        "tom-reed": {"whistle": 1},
    }


def test_a_fact_is_a_codex_page_and_lore_and_a_place_still_brings_up_its_entry(editor):
    game = Page().begin(editor.exported()).game
    assert game.index.codex.find("The flood").text == r"It took the \*old\* bridge."
    told = [entry.text for entry in lore_for(game, "After the flood, by Mirror Lake.")]
    assert told == ["Nothing drowned there stays drowned.", "It took the *old* bridge."]


def test_it_plays_with_no_model_and_a_quest_pays_once_its_author_sets_the_flag(page):
    editor = keep(page)
    assert "nothing that can happen sets the flag 'find-the-cat done'" in str(editor.problems("warning"))
    editor.edit("add", "actions", value={"name": "Call the cat", "effects": [{"set": "find-the-cat done"}]})
    anew = Page().begin(editor.exported())
    anew.act("take the felt hat", "wear the hat", "ask Tom Reed about Find the cat", "call the cat")
    anew.act("north", "buy an eel pie")
    view = anew.screen["view"]
    assert view["scene"]["name"] == "Old Mill"
    assert {one["name"]: one["status"] for one in view["objectives"]} == {
        "Find the cat": "complete",
        "Mend the wheel": "open",
    }
    carried = {one["name"]: bool(one["equipped"]) for one in view["inventory"]["items"]}
    assert carried == {"Rope": False, "Cudgel": False, "Felt Hat": True, "Eel Pie": False}
    assert anew.game.state.meters[f"{anew.game.now.active}/pence"].value == (30 + 9 - 3) * 1000


def test_the_originals_ending_still_solves(editor):
    assert [one.status for one in run(solve(editor.exported().revision))] == ["solved"]


def test_a_story_only_journey_keeps_its_named_start_and_gets_the_rules_back():
    world = {
        "title": "Book",
        "story_only": True,
        "intro": "{player} wakes.",
        "stats": ["Wit"],
        "player_items": ["Chalk"],
        "locations": [{"name": "The Beginning", "id": "start", "stand_in": True}],
    }
    page = Page(Scripted()).begin(world, story_only=True)
    tell(page, {"do": "hear_of", "place": "Ferry Inn", "description": "Low beams.", "here": True})
    tell(page, {"do": "arrive", "who": "Party"}, {"do": "join", "who": "Party"}, go="Weir")
    editor = keep(page)
    assert editor.problems() == {}
    kept = editor.exported().revision
    start = kept.index.locations["start"]
    assert (start.name, start.description, start.stand_in) == ("Ferry Inn", "Low beams.", False)
    assert (kept.world.intro, len(kept.world.stats), kept.world.story_only) == ("{player} wakes.", 1, True)
    assert [(one.id, one.home) for one in kept.world.entities] == [("party-2", "weir")]


def test_a_journey_that_added_nothing_keeps_the_world_as_it_was():
    page = Page().begin({"title": "Yard", "locations": [{"name": "Yard", "items": ["Plain Stick"]}]})
    page.act("take the stick")
    kept = keep(page).exported().revision.world
    assert kept.model_copy(update={"id": "yard", "title": "Yard"}) == page.game.world


def test_a_short_cut_is_kept_as_one_way_each_way():
    page = Page(Scripted()).begin(load_world({"world.yaml": MARKET.encode()}), seed=2)
    tell(page, go="Lane")
    tell(page, {"do": "hear_of", "place": "Street", "minutes": 3, "direct": True}, go="Yard")
    ways = {
        (place["id"], way["to"])
        for place in keep(page)["locations"]
        for way in place.get("exits", ())
        if way.get("minutes") == 3
    }
    assert ways == {("yard", "street"), ("street", "yard")}
