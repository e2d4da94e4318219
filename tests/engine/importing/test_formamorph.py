import copy
import random

import pytest

from foreign import data_url, imported, png
from lanternfall.authoring.importing.assembly import ImportFailed
from support import Table

OLD = {
    "worldOverview": {
        "name": "Marsh",
        "author": "A. Maker",
        "systemPrompt": "Be damp.",
        "thumbnail": data_url(png()),
    },
    "stats": [
        {
            "id": "s",
            "name": "Grit",
            "min": 2,
            "max": 22,
            "starting": 10,
            "regen": 1,
            "noDecrease": True,
            "descriptors": [
                {"threshold": 100, "description": "firm"},
                {"threshold": 50, "description": "weak"},
            ],
        },
        {"id": "l", "name": "Bag", "type": "list", "min": 0, "value": [{"name": "x"}], "code": "return 1"},
    ],
    "locations": [
        {
            "id": 1,
            "name": "Bank",
            "inGameDescription": "Mud.",
            "detailedDescription": "Eels.",
            "entity": ["e"],
        },
        {"id": 2, "name": "Hut", "isStartLocation": True, "entities": ["e", "t"], "connections": ["bank"]},
        {"id": 3, "name": "Far Isle", "backgroundImage": "https://example.invalid/a.png"},
    ],
    "entities": [{"id": "e", "name": "Eel"}, {"id": "t", "name": "Tom", "image": data_url(png())}],
    "traits": [
        {
            "id": "b",
            "name": "Bold",
            "description": "Brave.",
            "statChanges": [{"statId": "s", "value": 3, "type": "starting"}, {"statId": "s", "value": 9}],
        }
    ],
    "statUpdates": [],
    "dictionary": [{"id": "d", "name": "Tide", "key": "tide, flood", "value": "Twice a day."}],
}
NEW = {
    "version": "3.9.0",
    "weather": [{"name": "Fog"}],
    "worldOverview": {
        "name": "Keep",
        "openings": [{"id": "o", "kind": "narration", "text": "{{user}} wake."}],
    },
    "placeholders": [{"id": "p", "name": "Lord", "values": ["Vane", "Orr"], "weights": {"Vane": 0}}],
    "statGroups": [{"id": "g", "system": "blueprints"}],
    "stats": [
        {"id": "might", "name": "Might", "value": 4},
        {"id": "hp", "name": "Hide", "value": 5, "groupId": "g"},
    ],
    "traitGroups": [{"id": "tg", "name": "Kin", "exclusive": True}],
    "traits": [
        {"id": "elf", "name": "Elf", "groupId": "tg", "isDefault": True},
        {"id": "orc", "name": "Orc", "groupId": "tg"},
    ],
    "locations": [
        {"id": "a", "name": "Gate of {{ph:p:world:1}}"},
        {"id": "b", "name": "Well"},
        {"id": "c", "name": "Loft", "parentId": "a"},
    ],
    "connections": [{"a": "a", "b": "b", "aToB": {}}],
    "entities": [
        {
            "id": "dog",
            "name": "Dog",
            "kind": "unique",
            "body": {"kind": "none"},
            "starts": [{"place": "@playerStart", "beginsFollowing": True}],
            "statLinks": [{"originalId": "g", "overrides": {"hp": {"value": {"value": 9, "blueprint": 5}}}}],
        },
    ],
    "slots": [{"id": "r", "name": "Right"}, {"id": "l", "name": "Left"}],
    "bodies": [
        {
            "id": "h",
            "name": "Person",
            "entries": [
                {"slotId": "r", "boxes": [{"x": 0.1, "y": 0.2, "w": 0.3, "h": 0.4}]},
                {"slotId": "l"},
            ],
        }
    ],
    "currencies": [
        {"id": "m", "name": "Coin", "backing": {"kind": "items", "items": [{"itemId": "pen", "worth": 1}]}}
    ],
    "items": [
        {"id": "pen", "name": "Penny"},
        {
            "id": "axe",
            "name": "{{ph:w:world:1}} Axe",
            "value": 7,
            "currencyId": "m",
            "aiDescription": "Cursed.",
            "placeholders": [{"id": "w", "name": "wood", "values": [{"id": "1", "text": "Ash"}]}],
            "slotRule": {"mode": "all", "slotIds": ["r", "l"]},
            "equipRequires": [
                {
                    "all": [
                        {"kind": "group", "id": "tg"},
                        {"kind": "stat", "id": "might", "operator": "≠", "value": 3},
                    ]
                }
            ],
            "statEffects": [
                {"statId": "might", "facet": "value", "timing": "equipped", "amount": 2},
                {"statId": "gone", "timing": "owned", "amount": 1},
            ],
        },
        {
            "id": "tea",
            "name": "Tea",
            "uses": 1,
            "value": 3,
            "whenEmpty": {"kind": "becomes", "itemId": "pen"},
            "traitEffects": [
                {"traitId": "orc", "timing": "used", "duration": {"kind": "time", "hours": 1.5}}
            ],
            "scripts": [{"timing": "used", "code": "fetch('x')"}],
        },
    ],
    "placements": [
        {"source": {"itemId": "axe"}, "where": {"kind": "you"}, "equipped": True},
        {"source": {"itemId": "tea"}, "where": {"kind": "you"}},
        {
            "source": {"itemId": "pen"},
            "where": {"kind": "location", "id": "a"},
            "quantity": 3,
            "hidden": True,
        },
    ],
}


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


def test_connections_nesting_blueprints_and_unknown_keys():
    result, world = imported(NEW)
    assert [[way.to for way in place.exits] for place in world.locations] == [
        ["well", "loft"],
        [],
        ["gate-of-orr"],
    ]
    table = Table(result.world.revision)
    assert (world.intro, table.stat("Hide", "dog"), table.narrator.party[0].stats) == (
        "You wake.",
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
