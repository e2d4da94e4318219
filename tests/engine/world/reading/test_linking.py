"""Names become ids, and records are checked against each other."""

import struct

import pytest

from lanternfall.world import limits
from lanternfall.world.reading.loading import WorldError, build_world
from lanternfall.world.references import KINDS, parts, records_of, references, rewrite
from lanternfall.world.schema import canonical_schema

SVG = b'<?xml version="1.0"?>\n<!-- <b> -->\n<svg xmlns="http://www.w3.org/2000/svg"/>'


def uses(world, kind, id_):
    return [found for found in references(world) if found.value == id_ and kind in found.ref.kinds]


def png(width):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, 10)


def load(files=None, **fields):
    return build_world({"title": "T", "locations": ["Quay"], **fields}, files)


def linked(**fields):
    return load(**fields).revision.world


def error(files=None, **fields):
    with pytest.raises(WorldError) as caught:
        load(files, **fields)
    [problem] = caught.value.problems
    return problem


def doing(*effects):
    return [{"name": "R", "effects": list(effects)}]


@pytest.mark.parametrize(
    ("typed", "id_"), [("b", "b"), ("  old   CAFÉ ", "a"), ("Old Cafe", "a"), ("Pêche", "c"), ("B", "a2")]
)
def test_a_reference_is_an_id_then_a_name_then_a_name_without_accents(typed, id_):
    names = {"a": "Old Café", "a2": "b", "b": "Péché", "c": "Pêche"}
    assert (
        linked(locations=[{"id": key, "name": name} for key, name in names.items()], start=typed).start == id_
    )


def test_a_name_that_could_mean_two_records_lists_their_ids():
    assert "'peche', 'peche-2'" in error(locations=["Péché", "Pêche"], start="Peche").cause


def test_marks_in_other_scripts_are_not_accents():
    assert "no location" in error(locations=["мой"], start="мои").cause


def test_words_flags_and_target_numbers_are_kept():
    effects = [{"give": "Rope", "to": "HERE"}, {"set": "Door Open"}, {"roll": "Wits", "difficulty": "+9"}]
    loaded = load(stats="Wits", rules=doing(*effects))
    assert [found.value for found in references(loaded.revision.world)] == [
        "Rope",
        "here",
        "Door Open",
        "wits",
        "9",
    ]
    assert loaded.problems == ()


def test_a_roll_means_the_skill_when_a_stat_shares_its_name():
    skills = {"skills": [{"id": "lift", "name": "Might", "stat": "Might"}]}
    assert linked(stats="Might", dice=skills, combat={"attack": "Might"}).combat.attack == "lift"


def test_a_reference_whose_id_two_kinds_share_is_refused():
    assert "share an id" in error(items="Crow", entities="Crow", rules=doing({"reveal": "Crow"})).cause


@pytest.mark.parametrize(
    ("fields", "words", "nearest"),
    [
        ({"items": "Lantern", "player_items": "Lantren"}, "plain item", "Lantern"),
        ({"items": {"name": "Flask", "becomes": "Ash"}}, "catalogue", None),
        ({"player_items": {"item": "Hat", "equipped": True}}, "catalogue", None),
        ({"rules": {"R": {"when": {"at": "Qauy"}}}}, "never holds", "Quay"),
        ({"rules": doing({"set": "lit"}, {"say": "x", "when": "a and b"})}, "bare word", None),
        (
            {"rules": doing({"set": "door open"}, {"say": "x", "when": "door opne"})},
            "Nothing sets",
            "door open",
        ),
        ({"slots": "Hand", "items": {"name": "Axe", "slots": "Hands"}}, "new slot", "Hand"),
        ({"items": [f"Thing {number}" for number in range(81)]}, "over 80 items", None),
    ],
)
def test_a_likely_mistake_loads_with_a_warning(fields, words, nearest):
    [warning] = load(**fields).problems
    assert (warning.severity, warning.nearest) == ("warning", nearest)
    assert words in warning.cause


def test_a_plain_item_unlike_any_other_needs_no_warning():
    assert load(items=["Brass Key", "Page 1"], player_items=["Iron Key", "Page 2"]).problems == ()


def test_derived_ids_make_way_for_chosen_ids_and_reserved_words():
    world = linked(
        locations=["Hall", "Hall", "Hall 2", "Here", {"id": "mill", "name": "Ruin"}],
        entities=["Mill", "Player", {"name": "Ann", "topics": ["Tea", "Tea"], "actions": ["Tea"]}],
    )
    assert [place.id for place in world.locations] == ["hall", "hall-3", "hall-2", "here-2", "mill"]
    assert [entity.id for entity in world.entities] == ["mill-2", "player-2", "ann"]
    assert [topic.id for topic in world.entities[2].topics + world.entities[2].actions] == [
        "tea",
        "tea-2",
        "tea",
    ]


@pytest.mark.parametrize(
    ("fields", "path", "words"),
    [
        ({"stats": [{"id": "a", "name": "B"}, {"id": "a", "name": "A"}]}, "stats[1].id", "belongs to 'B'"),
        ({"locations": {"a": {"name": "B"}}, "entities": {"a": {"name": "C"}}}, "entities.a", "belongs"),
        ({"actions": [{"id": "a", "name": "B"}, {"id": "a", "name": "C"}]}, "actions[1].id", "belongs"),
        ({"tables": [{"id": "inventory", "name": "Bag"}]}, "tables[0].id", "reserved"),
        ({"items": ["Épée", "epee"]}, "items[1]", "already an item"),
        (
            {"locations": {"A": {"parent": "B"}, "B": {"parent": "C"}, "C": {"parent": "B"}}},
            "locations.B.parent",
            "itself",
        ),
        (
            {"items": {"Bit": {"uses": 2}}, "currencies": {"M": {"coins": {"Bit": 1}}}},
            "currencies.M.coins.Bit",
            "stackable",
        ),
        (
            {"items": "Bit", "currencies": {"M": {"coins": {"Bit": 1}}, "N": {"coins": {"Bit": 1}}}},
            "currencies.N.coins.Bit",
            "already a coin of 'M'",
        ),
        ({"entities": {"A": {"role": "custom"}, "B": {"role": "custom"}}}, "entities.B.role", "Only one"),
        ({"bodies": {"Man": {"slots": ["Hand", "hand"]}}}, "bodies.Man.slots[1]", "capacity"),
        ({"combat": {"defence": "Fiendish"}}, "combat.defence", "Easy, Moderate"),
    ],
)
def test_records_that_contradict_each_other_are_refused(fields, path, words):
    problem = error(**fields)
    assert problem.path == path
    assert words in problem.cause


@pytest.mark.parametrize(
    ("fields", "bodies"),
    [
        ({}, [["hand", "saddle"]]),
        ({"bodies": []}, []),
        ({"slots": ["Head"]}, [["head", "hand", "saddle"]]),
        (
            {"bodies": {"Rider": {"slots": "Head"}, "Horse": {"slots": "Saddle"}}},
            [["head", "hand"], ["saddle"]],
        ),
    ],
)
def test_an_undeclared_slot_is_created_on_the_default_body(fields, bodies):
    world = linked(items={"Axe": {"slots": "Hand"}, "Pad": {"slots": ["HAND", "Saddle"]}}, **fields)
    assert [[row.slot for row in body.slots] for body in world.bodies] == bodies
    assert world.items[1].slots == ["hand", "saddle"]


@pytest.mark.parametrize("typed", ["assets/Café.png", "CAFÉ.PNG", ".\\assets\\café.png", "/assets/Café.png"])
def test_a_picture_is_found_by_a_careless_path_and_known_by_its_content(typed):
    loaded = load({"assets/Cafe\u0301.png": SVG, "assets/unused.png": png(1)}, cover=typed)
    [(hash_, asset)] = loaded.assets.items()
    assert loaded.revision.assets == {loaded.revision.world.cover: hash_} == {"assets/Café.png": hash_}
    assert asset.data_url.startswith("data:image/svg+xml;base64,")


@pytest.mark.parametrize(
    ("typed", "words", "nearest"),
    [
        ("https://example.com/a.png", "address", None),
        ("data:image/png;base64,AA", "address", None),
        ("../map.png", "outside", None),
        ("C:\\map.png", "outside", None),
        ("map.jpg", "no file", "art/map.png"),
        ("page.svg", "not a picture", None),
        ("tune.ogg", "not a picture", None),
        ("huge.png", "8 MB", None),
    ],
)
def test_a_picture_that_cannot_be_used_is_refused(typed, words, nearest):
    files = {"art/map.png": png(1), "page.svg": b"<html><svg/>", "tune.ogg": b"OggS"}
    problem = error({**files, "huge.png": png(1) + bytes(limits.PICTURE_BYTES)}, cover=typed)
    assert words in problem.cause
    assert problem.nearest == nearest


@pytest.mark.parametrize(
    "data",
    [
        png(2000),
        b"GIF89a" + struct.pack("<HH", 10, 2000),
        b"\xff\xd8\xff\xe0\0\x04ab\xff\xc0\0\x11\x08" + struct.pack(">HH", 10, 2000),
        b"RIFF\0\0\0\0WEBPVP8X" + bytes(8) + (1999).to_bytes(3, "little") + bytes(3),
        b"RIFF\0\0\0\0WEBPVP8L" + bytes(5) + (1999).to_bytes(4, "little"),
        b"RIFF\0\0\0\0WEBPVP8 " + bytes(10) + struct.pack("<HH", 2000, 10),
    ],
)
def test_a_needlessly_large_picture_earns_a_warning(data):
    assert "2,000 pixels" in load({"a": data}, cover="a").problems[0].cause


def test_a_sound_is_a_preset_or_a_file():
    loaded = load({"assets/mill.mp3": b"ID3"}, locations={"A": {"sound": "Rain"}, "B": {"sound": "mill.mp3"}})
    assert [place.sound for place in loaded.revision.world.locations] == ["rain", "assets/mill.mp3"]


def geared():
    roll = {"roll": "Wits", "failure": [{"take": "Key"}, {"say": "Lost."}]}
    return linked(
        locations={"Quay": {"items": ["Key", "Rope"], "gate": {"item": "Key", "when": {"has": "Key"}}}},
        items=["Key"],
        stats=["Wits"],
        rules=doing(roll),
    )


def test_the_uses_of_a_record_are_found_at_any_depth():
    assert [found.steps[-3:] for found in uses(geared(), "item", "key")] == [
        (0, "gate", "item"),
        (0, 0, "has"),
        ("items", 0, "item"),
        ("failure", 0, "take"),
    ]


def test_rewriting_shares_what_it_does_not_change():
    world = geared()
    renamed = rewrite(world, lambda found: "latch" if found.value == "key" else found.value)
    assert (len(uses(renamed, "item", "latch")), len(uses(world, "item", "key"))) == (4, 4)
    assert renamed.stats is world.stats


def test_removing_a_reference_removes_the_parts_that_need_it():
    world = rewrite(geared(), lambda found: None if found.value == "key" else found.value)
    [quay] = world.locations
    assert ([row.item for row in quay.items], quay.gate.item, bool(quay.gate.when)) == (["Rope"], "", False)
    assert [type(part).__name__ for _, part in parts(world.rules[0].effects[0]) if part] == [
        "ForceRoll",
        "Say",
    ]


def test_every_kind_that_a_field_refers_to_has_a_home():
    def kinds(node):
        if isinstance(node, dict):
            yield from node.get("x-ref", {}).get("kinds", ())
        for inner in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            yield from kinds(inner)

    assert set(kinds(canonical_schema())) == {*KINDS, "flag", "picture", "sound"}
    assert len(records_of(linked(), "rung")) == 5
