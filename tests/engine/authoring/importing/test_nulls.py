"""Other tools write null for what was left blank, and add fields of their own."""

import copy

import pytest

from foreign import card, imported

ENTRY = {"keys": ["mill"], "content": "It is haunted."}
BLANK_CARD = [
    *("description", "personality", "scenario", "mes_example", "creator", "creator_notes", "system_prompt"),
    *("post_history_instructions", "alternate_greetings", "group_only_greetings", "tags", "assets"),
    *("character_version", "extensions", "nickname", "source"),
]
BLANK_BOOK = ["name", "description", "scan_depth", "token_budget", "recursive_scanning", "extensions"]
BLANK_ENTRY = [
    *("id", "name", "comment", "enabled", "constant", "selective", "secondary_keys", "case_sensitive"),
    *("priority", "insertion_order", "position", "use_regex", "extensions"),
]

# For each format: a file, the path to one of its records, and that record's optional fields.
CARD = card(character_book={"entries": [ENTRY]})
FILES = {
    "a V1 card": ({"name": "Odile", "first_mes": "Hello."}, [], BLANK_CARD),
    "a V2 card": (CARD, ["data"], BLANK_CARD),
    "a V3 card": (CARD | {"spec": "chara_card_v3"}, ["data"], BLANK_CARD),
    "a card's book": (CARD, ["data", "character_book"], BLANK_BOOK),
    "a card's entry": (CARD, ["data", "character_book", "entries", 0], BLANK_ENTRY),
    "a lore book": ({"entries": [ENTRY]}, [], BLANK_BOOK),
    "a SillyTavern entry": (
        {"entries": {"0": {"key": ["mill"], "content": "It is haunted."}}},
        ["entries", "0"],
        ["keysecondary", "comment", "constant", "disable", "order", "probability", "caseSensitive", "group"],
    ),
    "a NovelAI entry": (
        {"lorebookVersion": 5, "entries": [{"keys": ["mill"], "text": "It is haunted."}]},
        ["entries", 0],
        ["displayName", "enabled", "forceActivation", "category", "contextConfig"],
    ),
    "an Agnai entry": (
        {"kind": "memory", "entries": [{"keywords": ["mill"], "entry": "It is haunted."}]},
        ["entries", 0],
        ["name", "enabled", "priority", "weight"],
    ),
    "a Risu entry": (
        {"type": "risu", "data": [{"key": "mill", "content": "It is haunted."}]},
        ["data", 0],
        ["secondkey", "comment", "alwaysActive", "selective", "insertorder", "mode"],
    ),
    "a story card": (
        [{"keys": "mill", "value": "It is haunted."}],
        [0],
        ["title", "type", "description", "useForCharacterCreation"],
    ),
    "a Formamorph world": (
        {"worldOverview": {"name": "Marsh"}, "locations": [{"id": "a", "name": "Hut"}]},
        [],
        ["stats", "entities", "traits", "statUpdates", "dictionary"],
    ),
    "a Formamorph place": (
        {"worldOverview": {"name": "Marsh"}, "locations": [{"id": "a", "name": "Hut"}]},
        ["locations", 0],
        ["inGameDescription", "detailedDescription", "backgroundImage", "ambientSound", "entities"],
    ),
}


def with_fields(name, fields):
    data, path, _ = copy.deepcopy(FILES[name])
    record = data
    for step in path:
        record = record[step]
    record.update(fields)
    return imported(data)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.fault(kind="foreign-fields")
def test_null_in_every_optional_field_gives_what_leaving_them_out_does(name):
    plain, expected = with_fields(name, {})
    result, world = with_fields(name, dict.fromkeys(FILES[name][2]))
    assert (world, result.dropped) == (expected, plain.dropped)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.fault(kind="foreign-fields")
def test_a_field_that_has_no_use_here_changes_nothing_and_is_reported(name):
    result, world = with_fields(name, {"moonPhase": "waxing"})
    assert world == with_fields(name, {})[1]
    assert "moonPhase" in " ".join(result.dropped)
