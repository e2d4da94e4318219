import copy
import random

import pytest

from foreign import imported
from foreign_files import NEW, OLD
from lanternfall.authoring.importing.assembly import ImportFailed
from support import Table


def test_an_old_world_keeps_its_texts_people_pictures_and_lore():
    result, world = imported(OLD)
    bank, hut, _ = world.locations
    assert (result.format, result.counts) == (
        "formamorph",
        {"lore": 1, "entities": 2, "items": 0, "locations": 3, "stats": 2},
    )
    assert (world.start, bank.description, bank.narrator, world.narrator) == (
        "hut",
        "Mud.",
        "Eels.",
        "Be damp.",
    )
    assert [way.to for way in hut.exits] == ["bank", "far-isle"]
    assert (bank.creatures[0].entity, world.entities[1].home, world.lore[0].keys) == (
        "eel",
        "hut",
        ["tide", "flood"],
    )
    assert world.cover.endswith(".png")
    for said in ("The list in the stat 'Bag'", "The JavaScript of 'Bag'", "nothing is fetched"):
        assert said in " ".join(result.dropped)


def test_an_old_stat_starts_at_its_minimum_and_its_thresholds_are_percentages():
    result, world = imported(OLD)
    assert ([(band.word, band.at_least) for band in world.stats[0].bands], world.stats[0].locks) == (
        [("weak", 2), ("firm", 12.001)],
        ["lower"],
    )
    assert Table(result.world.revision).stat("Grit") == 2
    assert Table(result.world.revision, party=[{"traits": ["bold"]}]).stat("Grit") == 5


def test_items_play_as_they_were_written():
    result, world = imported(NEW)
    table = Table(result.world.revision)
    assert (table.held(), table.stat("Might"), table.held("gate-of-orr")) == (
        {"Ash Axe": 1, "Tea": 1},
        6,
        {"Penny": 3},
    )
    assert [item.currency for item in world.items] == ["none", "coin", "none"]
    table.do("use", item="Tea")
    assert (table.held()["Penny"], table.game.party[0].traits) == (1, ("elf", "orc"))
    table.do("wait", minutes=90)
    assert table.game.party[0].traits == ("elf",)
    assert Table(result.world.revision, party=[{"traits": []}]).stat("Might") == 4


@pytest.mark.parametrize(("value", "cap"), [(7, 100), (2500, 2500)])
def test_the_story_may_give_the_dearest_item(value, cap):
    data = copy.deepcopy(NEW)
    next(item for item in data["items"] if "value" in item)["value"] = value
    assert imported(data)[1].story_limits.new_money == cap


def test_connections_nesting_blueprints_and_unknown_keys():
    result, world = imported(NEW)
    assert [[way.to for way in place.exits] for place in world.locations] == [
        ["well", "loft"],
        [],
        ["gate-of-orr"],
    ]
    table = Table(result.world.revision)
    assert (world.intro, table.stat("Hide", "dog"), table.narrator.party[0].stats) == (
        "{player} wakes.",
        9,
        ["Might 6"],
    )
    assert (world.entities[0].attitude, world.entities[0].body, world.bodies[0].slots[0].boxes[0].height) == (
        "follows",
        "none",
        40,
    )
    for said in ("no use here: weather", "The JavaScript of 'Tea'", "(effects)"):
        assert said in " ".join(result.dropped)


def fields_of(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from fields_of(value)


@pytest.mark.parametrize("seed", range(4))
def test_any_field_may_be_missing_or_of_the_wrong_type(seed):
    chooser, made = random.Random(seed), 0
    for _ in range(30):
        data = copy.deepcopy(chooser.choice([OLD, NEW]))
        for holder, key in chooser.sample(list(fields_of(data))[1:], 6):
            holder[key] = chooser.choice(
                [None, "", -1, 1e99, "a", "c", [], [None], {}, {"id": {}}, True, "x" * 500]
            )
        try:
            made += imported(data)[0].format == "formamorph"
        except ImportFailed as error:
            pytest.fail(f"{error}\n{data}")
    assert made == 30


def scheduled(*rows):
    places = [{"id": name, "name": name} for name in ("Hut", "Gate", "Wall")]
    guard = {
        "id": "g",
        "name": "Guard",
        "kind": "unique",
        "starts": [{"place": "Hut", "schedule": list(rows)}],
    }
    result, world = imported({**NEW, "locations": places, "connections": [], "entities": [guard]})
    return result, [(stop.at, stop.place) for stop in world.entities[0].schedule]


def test_a_schedule_is_kept_with_timed_rows_over_those_for_all_day():
    stops = [{"place": "Gate", "idle": 60}, {"place": "Wall", "idle": 30}]
    result, schedule = scheduled(
        {"time": {"start": 23 * 60, "end": 60}, "action": {"kind": "patrol", "stops": stops}},
        {"time": "allDay", "action": {"kind": "stay", "place": "@playerStart"}},
        {"time": {"start": 600, "end": 660}, "action": {"kind": "stay", "place": "Wall"}},
    )
    assert schedule == [(0, "wall"), (30, "gate"), (60, "hut"), (600, "wall"), (660, "hut"), (1380, "gate")]
    assert "schedule" not in " ".join(result.dropped)
    table = Table(result.world.revision)
    table.do("wait", minutes=150)
    assert "Guard leaves" in table.prose


def test_a_restless_wanderer_is_slowed_to_fit_and_a_missing_place_is_reported():
    places = [{"place": name, "weight": 1} for name in ("Gate", "Wall", "Moon")]
    result, schedule = scheduled(
        {"time": {"allDay": True}, "action": {"kind": "wander", "places": places, "idle": 1}}
    )
    assert (len(schedule), schedule[:2]) == (96, [(0, "gate"), (15, "wall")])
    assert "daily schedule whose place is missing" in " ".join(result.dropped)
