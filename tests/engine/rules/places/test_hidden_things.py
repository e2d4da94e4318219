import json
import random

import pytest

from lanternfall.views.model.referee import hiding_places, referee_view
from lanternfall.views.player.vocabulary import vocabulary
from support import Table, command

pytestmark = pytest.mark.places

WORLD = """
title: Study
items:
  - {name: Deed, clue: A corner of paper shows., placement: pinned behind the tall clock}
  - Thimble
  - {name: 古い鍵, placement: 本棚の裏}
entities:
  - {name: Cat, role: creature, attitude: attacks}
  - {name: Maid, home: Study, concealment: undiscovered, placement: inside the wardrobe, clue: A sniff.}
locations:
  - name: Study
    exits: Hall
    features: [{name: tall clock, aliases: timepiece}, tall shelves, wardrobe]
    items: [{item: Deed, concealment: undiscovered}, {item: 古い鍵, concealment: undiscovered}]
    actions:
      - {name: Pull the cord, effects: [{reveal: Maid}, {unhide: Deed}]}
      - {name: Douse the lamp, effects: [{hide: Maid}, {hide: Deed}]}
  - name: Hall
    exits: Yard
    items: {item: Thimble, concealment: undiscovered}
    creatures: {entity: Cat, concealment: undiscovered, placement: under the stairs, clue: Two green eyes.}
  - Yard
"""


def search(table, where="", dice=12, **more):
    table.load_dice(dice)
    table.do("search", where=where, **more)
    return table.chips


def test_a_clue_is_all_that_shows():
    table = Table(WORLD)
    assert (
        table.view["scene"]["clues"] == table.narrator.scene.clues == ["A corner of paper shows.", "A sniff."]
    )
    assert not any(word in str(table.view) + str(table.narrator) for word in ("Deed", "Maid", "pinned"))


@pytest.mark.parametrize(
    ("hidden", "absent"),
    [
        ({"do": "take", "item": "Deed"}, {"do": "take", "item": "Moon"}),
        ({"do": "look", "target": "Deed"}, {"do": "look", "target": "Moon"}),
        ({"do": "talk", "to": "Maid"}, {"do": "talk", "to": "Moon"}),
        ({"do": "attack", "target": "maid"}, {"do": "attack", "target": "Moon"}),
    ],
)
def test_what_is_hidden_cannot_be_named_taken_addressed_or_fought(hidden, absent):
    table = Table(WORLD)
    assert table.refused(**hidden) == table.refused(**absent)


@pytest.mark.parametrize(
    ("where", "found"),
    [
        ("behind the clock", ["Found: Deed"]),
        ("the timepiece", ["Found: Deed"]),
        ("in the Wardrobes", ["Found: Maid"]),
        ("本棚", ["Found: 古い鍵"]),
        ("behind the tall shelves", []),
        ("behind the door", []),
        ("", []),
    ],
)
def test_a_good_search_finds_what_lies_where_it_looks(where, found):
    assert search(Table(WORLD), where) == found


def test_a_failed_search_finds_nothing_and_can_be_tried_again():
    table = Table(WORLD)
    assert search(table, "the clock", dice=5) == []
    assert search(table, "the clock", dice=6) == ["Found: Deed"]
    assert table.view["scene"]["clues"] == ["A sniff."]
    table.do("take", item="Deed")


def test_a_thing_with_no_placement_is_found_by_any_good_search():
    table = Table(WORLD)
    table.do("travel", to="Hall")
    assert search(table, "the ceiling") == ["Found: Thimble"]


@pytest.mark.parametrize("dice", [2, 12])
def test_a_wrong_place_looks_exactly_like_an_empty_one(dice):
    study, yard = Table(WORLD), Table(WORLD)
    for place in ("Hall", "Yard"):
        yard.do("travel", to=place)
    for table in (study, yard):
        search(table, "under the rug", dice)
    assert study.reports == yard.reports


def test_a_referee_sees_only_placements_under_opaque_ids_and_its_choice_decides():
    table = Table(WORLD)
    places = {place.placement: place.id for place in hiding_places(table.game)}
    assert places == {"inside the wardrobe": "p1", "pinned behind the tall clock": "p2", "本棚の裏": "p3"}
    assert search(table, "the clock", spot="") == []
    assert search(table, "the ticking thing", spot="p2") == ["Found: Deed"]


def test_the_story_cannot_reveal_what_is_undiscovered():
    assert Table(WORLD).story_refused("reveal", item="Deed") == "no_such_thing"


def test_rules_reveal_and_hide_again():
    table = Table(WORLD)
    table.act("Pull the cord")
    assert table.chips == ["Found: Maid", "Found: Deed"]
    table.act("Douse the lamp")
    assert (table.view["scene"]["people"], table.view["scene"]["things"]) == ([], [])
    assert search(table, "the clock") == ["Found: Deed"]


def test_a_hidden_creature_sits_out_until_it_is_found():
    table = Table(WORLD)
    table.do("travel", to="Hall")
    assert table.game.state.fight is None
    assert "Fight" in search(table, "the stairs")


PLANTED = """
title: Planted
dice: {system: 2d6, sneak: Stealth}
stats: [{name: Health, start: 30, min: 0, max: 30}, Stealth]
combat: {health: Health}
items:
  - {name: Xaa, description: Xaa., narrator: Xaa., text: Xaa., aliases: xaas, placement: the urn, value: 1}
  - {name: Xbb, description: Xbb., slots: Hand, bonuses: {Stealth: 1}, actions: {name: Rub the Xbb}}
  - {name: Xcc, description: Xcc., effects: {stat: Health, amount: -1, timing: owned}}
  - {name: Xdd, description: Carried by Xee.}
  - {name: Xhh, description: Xhh.}
entities:
  - {name: Xee, home: Hall, concealment: undiscovered, placement: the arras, description: Xee.,
     narrator: Xee., attitude: greets, items: Xdd, topics: {name: the Xee affair}, trades: true}
  - {name: Xff, role: creature, description: Xff., attitude: ambushes, fighter: {defence: 4}}
  - {name: Xgg, role: creature, description: Xgg., attitude: follows}
  - {name: Porter, home: Hall, trades: true, items: [Bun, {item: Xhh, concealment: undiscovered}]}
player_items: {item: Xcc, concealment: undiscovered}
locations:
  - name: Hall
    exits: [Cellar, Attic]
    features: [urn, arras, rug]
    items: {item: Xaa, concealment: undiscovered, clue: A rattle., respawn: 1 hour}
  - name: Cellar
    creatures: {entity: Xff, concealment: undiscovered, clue: Breathing.}
  - name: Attic
    features: [trunk, beam]
    items: {item: Xbb, concealment: undiscovered, placement: the trunk}
    creatures: {entity: Xgg, concealment: undiscovered, placement: the beam}
"""


def found_words(table):
    state = table.game.state
    actors = [actor for actor in state.actors if actor.concealment == "visible"]
    holders = {actor.id for actor in actors} | {place.id for place in table.game.world.locations}
    things = [copy.item for copy in state.copies if copy.concealment == "visible" and copy.holder in holders]
    return {*things, *(actor.entity for actor in actors)}


@pytest.mark.parametrize("seed", range(6))
def test_no_word_planted_in_an_undiscovered_thing_shows_before_it_is_found(seed):
    table, chooser, found = Table(PLANTED, seed=seed), random.Random(seed), set()
    for _ in range(50):
        found |= found_words(table)
        view, game = table.view, table.game
        told = [(one.chip, one.log, one.prose, one.fact, one.roll) for one in table.reports]
        everything = json.dumps([view, told]) + str([table.narrator, referee_view(game), vocabulary(game)])
        assert [
            word
            for word in ("xaa", "xbb", "xcc", "xdd", "xee", "xff", "xgg", "xhh")
            if word in everything.lower() and word not in found
        ] == []
        scene = view["scene"]
        sights = scene["people"] + scene["things"] + scene["features"]
        buttons = (
            view["suggestions"] + scene["choices"] + [one for sight in sights for one in sight["choices"]]
        )
        table.play(*chooser.choice(buttons)["commands"])
        if chooser.random() < 0.2:
            table.story(
                command("transfer", item="Bun", giver="Porter", taker="player"), command("wait", minutes=70)
            )
    assert len(found) > 2


def test_an_item_hidden_again_has_its_places_clue_and_placement_back():
    table = Table("""
        title: Back Again
        items: Gem
        locations:
          - name: Hall
            items: {item: Gem, concealment: undiscovered, placement: under the desk, clue: Tape curls.}
        actions: [{name: Show, effects: {unhide: Gem}}, {name: Hide, effects: {hide: Gem}}]
    """)
    table.act("Show")
    table.act("Hide")
    assert table.view["scene"]["clues"] == ["Tape curls."]
    table.load_dice(12)
    table.do("search", where="the shelf")
    assert table.view["scene"]["things"] == []


@pytest.mark.parametrize(
    ("placement", "right", "wrong"),
    [("古井戸の底", "井戸", "屋根"), ("ใต้เตียง", "เตียง", "ประตู"), ("საწოლის ქვეშ", "საწოლის", "სარკე")],
)
def test_only_a_script_without_spaces_is_matched_by_pairs_of_letters(placement, right, wrong):
    hidden = f"{{item: Key, concealment: undiscovered, placement: {placement}}}"
    table = Table(f"title: T\nitems: [Key]\nlocations: {{name: Yard, items: {hidden}}}")
    for where, found in ((wrong, False), (right, True)):
        table.load_dice(12)
        table.do("search", where=where)
        assert ("Unhidden" in table.kinds) == found
