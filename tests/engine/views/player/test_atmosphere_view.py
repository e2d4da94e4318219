"""What is seen and heard of the weather and of a place."""

import hashlib

import pytest

from support import Table

pytestmark = pytest.mark.places

RECORDING = b"OggS" + bytes(40)


def atmosphere(place, weather="{name: Fine}"):
    world = f"{{title: Test, weather: [{weather}], locations: [{{name: Here, {place}}}]}}"
    return Table(world, files={"assets/bells.ogg": RECORDING}).view["atmosphere"]


def heard(view):
    return {sound["source"]: "muffled" if sound["muffled"] else "clear" for sound in view["sounds"]}


def test_weather_is_seen_and_heard_outdoors():
    view = atmosphere("sound: sea", "{name: Wet, look: rain}")
    assert (view["effects"], heard(view)) == (["rain"], {"rain": "clear", "sea": "clear"})


def test_indoors_weather_is_only_heard_and_the_places_own_sound_is_clear():
    view = atmosphere("indoors: true, sound: fire, particles: embers", "{name: Gale, look: storm}")
    assert view["effects"] == ["embers"]
    assert heard(view) == {"rain": "muffled", "wind": "muffled", "fire": "clear"}


def test_what_both_the_place_and_the_weather_have_comes_once():
    view = atmosphere("sound: wind, particles: snow", "{name: Flurry, look: snow, sound: wind}")
    assert (view["effects"], len(view["sounds"])) == (["snow"], 1)


def test_a_recording_is_named_by_its_hash():
    (sound,) = atmosphere("sound: bells.ogg")["sounds"]
    assert sound == {"source": hashlib.sha256(RECORDING).hexdigest(), "recorded": True, "muffled": False}


def test_a_silent_world_says_so():
    assert atmosphere("particles: dust") == {"effects": ["dust"], "sounds": [], "has_sound": False}
