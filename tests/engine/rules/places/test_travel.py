"""Connections, gates, routes, contents, clocks and weather."""

import json

import pytest

from lanternfall.journey.commands import Travel
from lanternfall.rules.places import travel
from lanternfall.views.model.referee import soft_gates
from support import Table, command
from typist import Typist

pytestmark = pytest.mark.places

WORLD = """
title: Roads
party_size: 2
items: [{name: Key, unidentified_name: Odd Iron}]
entities: [{name: Ada, role: persona}, {name: Bo, role: persona, items: [%s]}]
locations:
  - name: Green
    lore: Once a pond.
    exits:
      - {to: Lane, direction: east, minutes: 5}
      - {to: Pit, one_way: true}
      - {to: Vault}
      - {to: Grotto, secret: true, when: told}
    actions: {name: Ask the oracle, effects: [{set: told}]}
  - name: Lane
    exits: [{to: Hill, minutes: 20}, {to: Court}, {to: Barn, when: told, locked_text: A bull.}]
    events: {name: Geese, trigger: enter, when: told, text: Geese!}
  - Hill
  - Pit
  - Grotto
  - Barn
  - {name: Cellar, parent: Green}
  - {name: Vault, gate: {item: Key, locked_text: It wants a key.}}
  - {name: Court, gate: {hint: The usher admits only the well dressed.}}
"""


def roads(carried="", more=""):
    return Table(WORLD % carried + more, party=[{"entity": "Ada"}, {"entity": "Bo"}])


def exits(table):
    return [(way["name"], way["direction"], way["locked"]) for way in table.view["scene"]["exits"]]


def test_a_connection_leads_both_ways_in_its_own_time():
    table = roads()
    table.do("travel", to="east")
    assert ("Green", "west", False) in exits(table)
    table.do("travel", to="west")
    assert (table.place, table.game.now.minutes) == ("Green", 10)


def test_a_one_way_connection_has_no_way_back():
    table = roads()
    table.do("travel", to="Pit")
    assert table.refused("travel", to="Green") == "no_way"


@pytest.mark.parametrize("place", ["Cellar", "Hill", "Grotto"])
def test_nesting_gives_no_route_and_unknown_or_secret_places_cannot_be_named(place):
    table = roads()
    assert table.refused("travel", to=place) == "no_way"
    assert place not in str(table.view) + str(table.narrator.scene)


def test_a_secret_way_appears_when_it_opens():
    table = roads()
    table.act("Ask the oracle")
    assert ("Grotto", "", False) in exits(table)


def test_lore_is_for_both_sides_while_the_party_is_here():
    table = roads()
    assert table.view["scene"]["lore"] == table.narrator.scene.lore == "Once a pond."
    table.do("travel", to="Lane")
    assert "pond" not in str(table.narrator)


def test_a_locked_connection_says_why():
    table = roads()
    table.do("travel", to="Lane")
    assert (table.refused("travel", to="Barn"), table.prose) == ("locked", "A bull.")


def test_any_members_visible_copy_opens_a_hard_gate_identified_or_not_and_is_kept():
    table = roads("Key")
    table.do("travel", to="Vault")
    assert table.held("bo") == {"Key": 1}


@pytest.mark.parametrize("carried", ["", "{item: Key, concealment: concealed}"])
def test_a_hard_gate_stops_a_party_with_no_key_in_sight(carried):
    table = roads(carried)
    assert ("Vault", "", True) in exits(table)
    assert (table.refused("travel", to="Vault"), table.prose) == ("locked", "It wants a key.")


def test_with_no_referee_a_soft_gate_shows_its_hint_and_lets_the_party_pass():
    table = roads()
    table.do("travel", to="Lane")
    table.do("travel", to="Court")
    assert table.prose.startswith("The usher admits only the well dressed.")


def test_a_referee_is_asked_about_a_soft_gate_and_may_keep_it_shut():
    table = roads()
    table.do("travel", to="Lane")
    assert [gate.location for gate in soft_gates(table.game, command("travel", to="Court"))] == ["court"]
    assert table.refused("travel", to="Court", barred="court") == "barred"
    assert table.story_refused("travel", to="Court") == "refused_this_turn"


def there_and_back(table):
    for place in ("Lane", "Hill", "Green"):
        table.do("travel", to=place)


def test_a_known_route_is_travelled_in_one_go():
    table = roads()
    there_and_back(table)
    assert (table.place, table.game.now.minutes) == ("Green", 50)
    assert table.prose.startswith("You pass through Lane.")
    table.play(command("travel", to="Hill"), command("travel", to="Green"))
    assert table.chips == ["50 minutes"]
    assert [place.name for place in travel.known_places(table.game)] == [
        "Green", "Lane", "Hill", "Pit", "Barn", "Vault", "Court",
    ]  # fmt: skip


def test_a_route_stops_where_something_happens():
    table = roads()
    there_and_back(table)
    table.act("Ask the oracle")
    table.do("travel", to="Hill")
    assert table.place == "Lane"
    assert table.prose.endswith("Geese! You stop at Lane, on your way to Hill.")


def test_the_story_travels_a_whole_known_route_too():
    table = roads()
    there_and_back(table)
    table.do("attempt")
    table.story(command("travel", to="Hill"))
    assert table.place == "Hill"


CONTENTS = """
title: Contents
clock: {action: 0, travel: 0}
items: [Berry, Pearl]
entities: [{name: Rat, role: creature, fighter: {defence: 2}}]
locations:
  - name: Bank
    exits: Away
    items:
      - {item: Berry, quantity: 2, cap: 3, respawn: 1 hour}
      - {item: Pearl, concealment: undiscovered, placement: in the mud, starts_here: false, respawn: 1 day}
    creatures: {entity: Rat, respawn: 2 hours}
  - Away
"""


def test_contents_come_back_one_at_a_time_and_a_long_wait_stops_at_the_cap():
    table = Table(CONTENTS)
    table.do("take", item="Berry", quantity=2)
    table.do("wait", minutes=119)
    assert table.held("bank") == {"Berry": 1}
    table.do("travel", to="Away")
    table.do("wait", minutes=9000)
    table.do("travel", to="Bank")
    assert table.held("bank") == {"Berry": 3, "Pearl": 1}


def test_time_spent_at_the_cap_is_not_saved_up():
    table = Table(CONTENTS)
    table.do("wait", minutes=600)
    table.do("take", item="Berry")
    table.do("wait", minutes=59)
    assert table.held("bank") == {"Berry": 2}


def test_what_respawns_hidden_stays_hidden_and_counts_towards_the_cap():
    table = Table(CONTENTS)
    for _ in range(3):
        table.do("wait", minutes=24 * 60)
    assert table.held("bank")["Pearl"] == 1
    assert "Pearl" not in str(table.view) + str(table.narrator) + table.facts


def test_a_creature_comes_back_and_the_dead_do_not_pile_up():
    table = Table(CONTENTS)
    for _ in range(3):
        table.do("attack", target="rat")
        assert table.view["scene"]["people"] == []
        table.do("wait", minutes=120)
        assert "The Rat arrives." in table.prose
    assert len(list(table.game.state.actors)) == 2


SKY = """
title: Sky
clock: {start: "12:00", travel: 0, weather: 1 hour}
weather: [{name: Rain, description: It pours.}, {name: Sun, weight: 3}, {name: Frogs, weight: 0}]
locations:
  - {name: Field, exits: [Moon, Hut], actions: {name: Dance, effects: {weather: Frogs, duration: 1 day}}}
  - {name: Moon, clock: {day_length: 8 hours, sunrise: "7:00"}}
  - {name: Hut, indoors: true}
"""


def test_a_place_with_its_own_clock_changes_only_the_time_of_day():
    table = Table(SKY)
    table.do("travel", to="Moon")
    assert (table.view["scene"]["time"], table.game.now.minutes) == ("Day 2, 04:00, evening", 0)
    table.do("wait", minutes=180)
    assert table.view["scene"]["time"] == "Day 2, 07:00, dawn"


def test_weather_is_drawn_on_the_clock_by_weight():
    table, seen = Table(SKY), []
    for _ in range(80):
        table.do("wait", minutes=60)
        seen.append(table.game.now.weather)
    assert set(seen) == {"rain", "sun"}
    assert seen.count("sun") > 2 * seen.count("rain")


def test_a_rule_sets_the_weather_which_indoors_is_only_heard():
    table = Table(SKY)
    table.act("Dance")
    table.do("wait", minutes=600)
    table.do("travel", to="Hut")
    assert table.narrator.scene.weather == "Frogs (outside, and only heard)"


def test_a_long_trip_takes_another_route_when_a_way_ahead_shuts():
    miles = [{"name": f"Mile {at}", "exits": [f"Mile {at + 1}"]} for at in range(1, 7)]
    miles[3]["exits"] = [{"to": "Mile 5", "when": {"not": {"flag": "flood"}}}, "Hill"]
    places = [*miles, {"name": "Mile 7"}, {"name": "Hill", "exits": ["Mile 5"]}]
    game = Table(json.dumps({"title": "Flood", "locations": places})).game
    for place in game.index.locations:
        game.state.mark("visited", place.id)
    trip, passed = Travel(to="mile-7"), []
    while game.now.location != "mile-7":
        travel.travel(game, trip)
        passed.append(game.here.name)
        if game.now.location == "mile-3":
            game.state.mark("flag", "flood")
    assert passed == ["Mile 2", "Mile 3", "Mile 4", "Hill", "Mile 5", "Mile 6", "Mile 7"]


@pytest.mark.parametrize(("line", "place"), [("s", "salon"), ("walk south", "salon"), ("go to dock", "dock")])
def test_a_direction_means_its_own_door_and_a_name_any_way_there(line, place):
    typist = Typist("""
        title: Liner
        locations:
          - {name: Dock, exits: Galley}
          - {name: Galley, exits: Salon}
          - {name: Salon, exits: {to: Dock, direction: south, when: calm, locked_text: It is sealed.}}
    """)
    for each in ("go to galley", "go to salon", line):
        typist.type(each)
    assert (typist.game.now.location, "It is sealed." in typist.passage) == (place, place == "salon")
