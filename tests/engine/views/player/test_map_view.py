"""What the map and a place's card show, and what they keep back."""

import json

import pytest

from journeys import Page, Scripted
from lanternfall.views.player.map.card import place_card
from support import Table

pytestmark = pytest.mark.places

FILES = {
    f"assets/{name}.svg": f'<svg xmlns="http://www.w3.org/2000/svg"><g id="{name}"/></svg>'.encode()
    for name in ("whole", "burnt")
}
WORLD = """
    title: Test
    items: [Key]
    actions: [{name: Listen, effects: [{set: told}]}, {name: Burn, effects: [{set: burnt}]}]
    entities: [{name: Wolf, role: creature, home: Pit, attitude: attacks}]
    locations:
      - name: Green
        parent: Vale
        description: Geese *graze* here.
        variants: [{when: {flag: burnt}, text: It is all ash.}]
        backdrops: [{file: burnt.svg, when: {flag: burnt}}, whole.svg]
        lore: It was a tiltyard.
        items: [Key]
        exits:
          - {to: Mill, direction: east, minutes: 20}
          - {to: Tower, direction: north}
          - {to: Pit, one_way: true}
          - {to: Barrow, secret: true, when: {flag: told}}
      - {name: Mill, description: Flour hangs in the air., exits: [{to: Loft, minutes: 1}]}
      - {name: Loft, parent: Mill}
      - {name: Tower, parent: Citadel, description: Tall, lore: Old, backdrops: burnt.svg, gate: {item: Key}}
      - {name: Citadel, exits: [Barrow]}
      - {name: Pit, exits: [Sump]}
      - Sump
      - Barrow
      - Vale
"""


@pytest.fixture
def table():
    return Table(WORLD, files=FILES)


def places(table):
    return {place["name"]: place for place in table.view["map"]["places"]}


def ways(table):
    return {way["to"]: way for way in table.view["map"]["ways"] if way["origin"] == table.game.now.location}


def test_the_map_has_what_was_visited_and_its_neighbours(table):
    visited = {name: place["visited"] for name, place in places(table).items()}
    assert visited == {"Green": True, "Mill": False, "Tower": False, "Pit": False}


def test_a_world_of_one_place_has_no_map():
    assert Table("{title: Test, locations: [Cell]}").view["map"] is None


def test_ways_say_how_long_they_take_and_whether_they_are_locked_or_one_way(table):
    facts = {to: (way["minutes"], way["locked"], way["one_way"]) for to, way in ways(table).items()}
    assert facts == {"mill": (20, False, False), "tower": (10, True, False), "pit": (10, False, True)}
    table.do("take", item="Key")
    assert not ways(table)["tower"]["locked"]


def test_a_secret_way_is_absent_until_it_opens(table):
    assert "arrow" not in json.dumps(table.view["map"])
    assert place_card(table.game, "barrow") is place_card(table.game, "nowhere") is None
    table.act("Listen")
    assert "barrow" in ways(table)


def test_discovery_moves_nothing(table):
    before = places(table)
    table.act("Listen")
    table.do("travel", to="Mill")
    after = places(table)
    assert len(after) == len(before) + 2
    assert all((one["x"], one["y"]) == (after[name]["x"], after[name]["y"]) for name, one in before.items())


def test_an_unvisited_place_gives_only_its_name_and_the_way_there(table):
    card = place_card(table.game, "tower")
    assert card["description"] == card["lore"] == card["within"] == ""
    assert card["picture"] is places(table)["Tower"]["picture"] is None
    assert card["hindrance"] == "The way into Tower is locked."


def test_a_cards_button_travels_the_route_that_it_shows(table):
    table.do("travel", to="Mill")
    table.do("travel", to="Loft")
    card, start = place_card(table.game, "green"), table.game.now.minutes
    assert card["description"] == "<p>Geese <em>graze</em> here.</p>"
    assert card["lore"] == "<p>It was a tiltyard.</p>"
    assert (card["route"], card["minutes"]) == (["loft", "mill", "green"], 21)
    table.play(*card["go"]["commands"])
    assert (table.place, table.game.now.minutes - start) == ("Green", 21)
    assert place_card(table.game, "green")["go"] is None


def test_a_change_to_a_far_place_is_not_shown_until_the_party_is_near(table):
    whole = places(table)["Green"]["picture"]
    table.do("travel", to="Mill")
    table.do("travel", to="Loft")
    table.act("Burn")
    assert "Geese" in place_card(table.game, "green")["description"]
    assert places(table)["Green"]["picture"] == whole
    table.do("travel", to="Mill")
    assert "ash" in place_card(table.game, "green")["description"]
    assert places(table)["Green"]["picture"] != whole


def test_regions_group_nested_places_without_naming_an_undiscovered_parent(table):
    table.do("take", item="Key")
    for place in ("Tower", "Mill", "Loft"):
        table.do("travel", to=place)
    assert table.view["map"]["regions"] == [
        {"name": "Vale", "places": ["green"]},
        {"name": "", "places": ["mill", "loft"]},
    ]
    assert [place_card(table.game, one)["within"] for one in ("green", "loft", "tower")] == [
        "Vale",
        "Mill",
        "",
    ]


def test_in_a_fight_a_card_offers_flight_next_door_and_nothing_where_no_way_is_known(table):
    table.do("travel", to="Pit")
    assert place_card(table.game, "sump")["go"]["label"] == "Flee to Sump"
    card = place_card(table.game, "green")
    assert (card["go"], card["hindrance"]) == (None, "You know of no way there from here.")


def test_the_shell_can_ask_for_a_card():
    page = Page(Scripted())
    page.begin({"title": "Test", "locations": [{"name": "Quay", "exits": ["Inn"]}, "Inn"]})
    assert page.do("place_card", place="inn")["card"]["go"]["label"] == "Travel to Inn"
