"""Scenery stands in for a place's picture and sound, wherever it has none of its own."""

from typing import get_args

import pytest

from journeys import MILL, Page
from lanternfall.views.player.map.card import place_card
from lanternfall.world.scenery import Scenery
from lanternfall.world.values import SOUND_PRESETS
from support import Table

pytestmark = pytest.mark.places

FILES = {"assets/own.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>'}


def standing_in(place, time="12:00"):
    world = f"""
        title: Test
        clock: {{start: "{time}"}}
        actions: [{{name: Burn, effects: [{{set: burnt}}]}}]
        locations:
          - {{name: Start, exits: There, {place}}}
          - {{name: There, scenery: forest}}
    """
    return Table(world, files=FILES)


def heard(table):
    return [sound["source"] for sound in table.view["atmosphere"]["sounds"]]


@pytest.mark.parametrize(
    ("time", "light", "sound"),
    [
        ("06:15", "dawn", "birds"),
        ("12:00", "day", "birds"),
        ("18:00", "dusk", "birds"),
        ("20:00", "night", "crickets"),
        ("02:00", "night", "crickets"),
    ],
)
def test_the_hour_sets_the_light_and_the_sound(time, light, sound):
    table = standing_in("scenery: Forest", time)
    assert table.view["scene"]["scenery"] == {"kind": "forest", "light": light, "seed": "start"}
    assert heard(table) == [sound]
    assert table.view["atmosphere"]["has_sound"]


@pytest.mark.parametrize("kind", get_args(Scenery))
def test_every_kind_sounds_like_a_preset_by_day_and_by_night(kind):
    for time in ("12:00", "23:00"):
        (sound,) = heard(standing_in(f"scenery: {kind}", time))
        assert sound in SOUND_PRESETS


def test_a_place_without_scenery_is_blank_and_silent():
    table = standing_in("indoors: true")
    assert (table.view["scene"]["scenery"], heard(table)) == (None, [])


def test_a_places_own_sound_comes_first_and_leaves_the_drawing():
    table = standing_in("scenery: cave, sound: fire")
    assert (table.view["scene"]["scenery"]["kind"], heard(table)) == ("cave", ["fire"])


def test_a_places_own_picture_comes_first_while_its_condition_holds():
    table = standing_in("scenery: cave, backdrops: [{file: own.svg, when: {flag: burnt}}]")
    assert table.view["scene"]["scenery"]
    table.act("Burn")
    assert table.view["scene"]["backdrop"]
    assert (table.view["scene"]["scenery"], heard(table)) == (None, ["drips"])


def test_the_map_draws_a_place_only_once_it_has_been_visited():
    table = standing_in("scenery: forest", "23:00")
    assert [bool(place["scenery"]) for place in table.view["map"]["places"]] == [True, False]
    assert place_card(table.game, "there")["scenery"] is None
    table.do("travel", to="there")
    left, reached = (place["scenery"] for place in table.view["map"]["places"])
    assert (left["light"], reached["light"]) == ("day", "night")
    assert left["seed"] != reached["seed"]
    assert place_card(table.game, "there")["scenery"] == reached


def test_an_arrival_keeps_the_light_that_it_had():
    locations = [place | {"scenery": "village"} for place in MILL["locations"]]
    page = Page().begin(MILL | {"clock": {"start": "15:00"}, "locations": locations})
    page.act("wait 6 hours")
    page = page.reload()
    assert page.screen["view"]["scene"]["scenery"]["light"] == "night"
    assert page.screen["passages"][0]["arrival"]["scenery"] == {
        "kind": "village",
        "light": "day",
        "seed": "yard",
    }
