"""What the player is shown of a fight and of the party."""

import pytest

from support import Table, command

pytestmark = pytest.mark.places

WORLD = """
    title: Test
    party_size: 2
    dice: {system: 2d6, skills: [{name: Melee}]}
    combat: {health: Health, attack: Melee, damage: 2}
    stats: [{name: Health, start: 300, min: 0, max: 300, hidden: false}]
    traits: [{name: Faded, invisible: true}]
    items: [{name: Sword, bonuses: [{skill: Melee, amount: 2}]}]
    actions: [{name: Fade, effects: [{grant: Faded}]}, {name: Bleed, effects: [{change: Health, to: 1}]}]
    entities:
      - {name: Wren, role: persona}
      - {name: Osk, role: persona, items: [{item: Sword, equipped: true}]}
      - {name: Rat, role: creature, attitude: attacks, stats: [{stat: Health, value: 2, max: 4}]}
      - {name: Adder, role: creature, attitude: attacks}
    locations:
      - {name: Yard, exits: [Barn, {to: Pit, one_way: true}]}
      - {name: Barn, creatures: [{entity: Rat, quantity: 2}, {entity: Adder, concealment: undiscovered}]}
      - {name: Pit, creatures: [Adder]}
"""


def fighting(place="Barn", world=WORLD):
    table = Table(world, party=[{"entity": "Wren"}, {"entity": "Osk"}])
    assert table.view["fight"] is None
    table.do("travel", to=place)
    return table


def test_foes_are_numbered_with_their_health_and_the_hidden_are_left_out():
    fight = fighting().view["fight"]
    assert fight["round"] == 1
    assert [foe["name"] for foe in fight["foes"]] == ["Rat 1", "Rat 2"]
    assert fight["foes"][0]["health"] == {"name": "Health", "reading": "2 / 4", "word": "", "percent": 50}


def test_a_foe_that_a_plan_holds_up_is_marked():
    table = fighting()
    table.load_dice(12)
    table.play(command("plan", aim="hinder", target="Rat"))
    assert [foe["held_up"] for foe in table.view["fight"]["foes"]] == [True, False]


def test_a_fallen_foe_keeps_its_place_and_loses_its_button():
    table = fighting()
    table.load_dice(12)
    table.play(*table.view["fight"]["foes"][0]["attack"]["commands"])
    first, second = table.view["fight"]["foes"]
    assert (first["attack"], first["health"]["percent"]) == (None, 0)
    assert second["attack"]["label"] == "Attack Rat 2"


def test_the_odds_are_those_of_whoever_has_the_go():
    table = fighting()
    assert table.view["fight"]["foes"][0]["attack"]["odds"]["percent"] == 42
    table.play(*table.view["party"][1]["hand_over"]["commands"])
    assert table.view["fight"]["foes"][0]["attack"]["odds"]["percent"] == 72


def test_somebody_who_has_acted_cannot_be_passed_the_turn():
    table = fighting()
    table.load_dice(2)
    table.do("attack")
    wren, osk = table.view["party"]
    assert (wren["acted"], wren["hand_over"], osk["active"]) == (True, None, True)


def test_fleeing_is_offered_only_where_there_is_a_way_out():
    assert fighting().view["fight"]["flee"]["odds"]["percent"] == 42
    assert fighting("Pit").view["fight"]["flee"] is None


def test_a_hidden_health_stat_is_shown_for_nobody():
    view = fighting(world=WORLD.replace("hidden: false", "hidden: true")).view
    assert [one["health"] for one in view["party"] + view["fight"]["foes"]] == [None] * 4


def test_the_last_point_of_health_still_shows_on_the_bar():
    table = Table(WORLD)
    table.act("Bleed")
    assert table.view["party"][0]["health"]["percent"] == 1


def test_invisible_is_shown_for_one_member_and_is_not_unseen():
    table = Table(WORLD, party=[{"entity": "Wren"}, {"entity": "Osk"}])
    table.act("Fade")
    assert [member["invisible"] for member in table.view["party"]] == [True, False]
    assert not table.view["scene"]["unseen"]
