import json
import random
import zlib

import pytest

from foreign import card, chunk, imported, png, text_chunk
from lanternfall.authoring.importing.assembly import ImportFailed
from lanternfall.authoring.importing.merging import Merge
from lanternfall.world.reading.archive import write_archive
from lanternfall.world.reading.loading import build_world, world_files

BOOK = {"entries": [{"keys": ["mill"], "content": "It is haunted."}]}
CHARX = write_archive(
    {
        "card.json": json.dumps(
            card(assets=[{"type": "icon", "name": "main", "uri": "embeded://x/A.png"}])
        ).encode(),
        "x/a.png": png(),
    }
)


@pytest.mark.parametrize(
    ("data", "format_"),
    [
        ({"name": "Odile", "first_mes": "Hello."}, "card-v1"),
        ({**card(), "name": "Stale", "first_mes": "Stale."}, "card-v2"),
        (png(text_chunk("Title", b"x"), text_chunk("Chara", card())), "card-v2"),
        (
            png(
                text_chunk("chara", card(name="Old")), text_chunk("ccv3", {**card(), "spec": "chara_card_v3"})
            ),
            "card-v3",
        ),
        (png(text_chunk("ccv3", b"AAAA"), text_chunk("chara", card())), "card-v2"),
        (png(chunk(b"zTXt", b"chara\0\0" + zlib.compress(json.dumps(card()).encode()))), "card-v2"),
        (CHARX, "card-v2"),
        (b"\xff\xd8\xff\xe0 a picture \xff\xd9" + CHARX, "card-v2"),
        (json.dumps(card()).encode("utf-16"), "card-v2"),
        (b"\xef\xbb\xbf" + json.dumps(card()).encode().replace(b"}}", b",}}"), "card-v2"),
    ],
    ids=range(10),
)
def test_a_card_is_known_by_its_content_in_any_container(data, format_):
    result, world = imported(data, "lies.txt")
    assert (result.format, world.title, world.intro, result.counts["entities"]) == (
        format_,
        "Odile",
        "Hello.",
        1,
    )


@pytest.mark.parametrize(
    "data", [png(text_chunk("chara", card(description="A secret."))), CHARX], ids=["png", "charx"]
)
def test_the_cards_picture_is_the_portrait_without_the_card_in_it(data):
    result, world = imported(data)
    assert result.world.assets[result.world.revision.assets[world.entities[0].pictures[0].file]].data == png()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (png(), "only a picture"),
        (png(text_chunk("chara", b"rcc||x")), "encrypted by RisuAI"),
        (write_archive({"notes.txt": b"x"}), "no card.json"),
        (CHARX[:60], "damaged"),
        (b'{\n"spec": ', "Line 2"),
        (b'{"a": 1}', "JSON, but not a character card"),
        (b"[" * 5000, "deep"),
        (b"Dear diary", "This is not a character card"),
    ],
    ids=range(9),
)
def test_what_cannot_be_imported_says_why(data, cause):
    with pytest.raises(ImportFailed, match=cause):
        imported(data)


def test_macros_are_settled_and_the_rest_stays_text():
    greeting = (
        "{{ Char }} takes <USER>'s hat. {{user}}, {{random:sit,stand}}{{// a note}}."
        " <b>{{odd}}</b><% run() %>"
    )
    _, world = imported(card(first_mes=greeting, nickname="Odie", description="<BOT> likes {{user}}."))
    assert world.intro == "Odie takes {player}'s hat. {player}, sit. <b>{{odd}}</b>"
    assert world.entities[0].narrator == "Odie likes {player}."


@pytest.mark.fault(kind="foreign-fields")
def test_credits_and_other_greetings_are_kept_and_what_is_left_out_is_reported():
    remote = [{"type": "icon", "name": "main", "uri": "https://example.invalid/a.png"}]
    fields = {
        "creator": "A. Maker",
        "creator_notes": "Be kind.",
        "tags": ["cosy"],
        "alternate_greetings": ["Hi."],
    }
    result, world = imported(card(**fields, character_book=None, assets=remote, mood="blue", scenario=None))
    assert (world.author, world.credits) == ("A. Maker", "Be kind.\n\nTags: cosy")
    assert [one.text for one in world.openings] == ["Hi."]
    assert "Be kind" not in world.narrator + world.entities[0].narrator
    assert result.dropped == [
        "A picture that is not in the file: nothing is fetched.",
        "Fields of the card that have no use here: mood.",
    ]


def entry(**fields):
    _, world = imported(card(character_book={"entries": [{"keys": ["mill"], "content": "Text.", **fields}]}))
    return world.lore[0]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"use_regex": True, "constant": True, "keys": ["a.b"]}, {"keys": ["a.b"], "always": True}),
        ({"keys": ["", "mill", None, 7]}, {"keys": ["mill", "7"]}),
        ({"keys": ["/\\b(mill|wheel)\\b/i"]}, {"patterns": True, "secret": False}),
        ({"keys": ["/(a)\\1/"]}, {"keys": [], "secret": True}),
        ({"selective": True, "secondary_keys": []}, {"secondary_keys": []}),
        ({"selective": False, "secondary_keys": ["x"]}, {"secondary_keys": []}),
        ({"selective": True, "secondary_keys": ["x"]}, {"secondary_keys": ["x"]}),
        ({"secondary_keys": ["x"], "extensions": {"selectiveLogic": 2}}, {"secondary_rule": "none"}),
        ({"enabled": False}, {"secret": True}),
        (
            {"enabled": None, "priority": "", "insertion_order": 7, "probability": None},
            {"secret": False, "priority": 7},
        ),
        ({"content": "@@depth 4\n@@@activate\nText."}, {"text": "Text.", "always": True}),
        ({"content": "@@additional_keys a,b\nText."}, {"keys": ["mill", "a", "b"]}),
        ({"content": "Half \ud800a pair\0."}, {"text": "Half a pair."}),
    ],
)
def test_an_entrys_quirks_are_read_as_its_tool_meant_them(fields, expected):
    assert entry(**fields).model_dump(include=set(expected)) == expected


def test_one_bad_entry_costs_only_itself_and_folders_and_the_lexicon_are_understood():
    entries = [7, {"keys": ["\uf000folder:1"], "content": ""}, {"name": "Blank"}, *BOOK["entries"]]
    lexicon = [*BOOK["entries"], {"keys": ["pond"], "content": "Deep."}]
    result, world = imported(card(character_book={"entries": entries, "lexicon": lexicon}))
    assert [one.name for one in world.lore] == ["mill", "pond"]
    assert len(result.dropped) == 2


NOVELAI = {
    "lorebookVersion": 1,
    "entries": [{"text": "It is haunted.", "keys": ["mill"], "forceActivation": True}],
}


@pytest.mark.parametrize(
    ("data", "format_"),
    [
        (
            {"entries": {"9": {"key": ["mill"], "content": "It is haunted."}}, "originalData": BOOK},
            "sillytavern",
        ),
        (BOOK, "lorebook"),
        ({"spec": "lorebook_v3", "data": BOOK}, "lorebook-v3"),
        (NOVELAI, "novelai"),
        (png(text_chunk("naidata", NOVELAI)), "novelai"),
        ({"storyContainerVersion": 1, "content": {"lorebook": NOVELAI}}, "novelai"),
        ({"kind": "memory", "entries": [{"keywords": ["mill"], "entry": "It is haunted."}]}, "agnai"),
        ({"type": "risu", "data": [{"key": "mill", "content": "It is haunted."}]}, "risu"),
        ([{"id": "1", "keys": "mill#t=1 ,", "entry": "It is haunted."}], "ai-dungeon"),
    ],
    ids=range(9),
)
def test_every_kind_of_book_gives_the_same_entry_under_the_files_name(data, format_):
    result, world = imported(data, "Old_Mill.json")
    assert (result.format, world.title) == (format_, "Old Mill")
    assert [(one.keys, one.text) for one in world.lore] == [(["mill"], "It is haunted.")]


def test_novelai_keeps_forced_entries_joined_keys_and_switched_off_folders():
    entries = [*NOVELAI["entries"], {"text": "A.", "keys": ["red & door"]}, {"text": "B.", "category": "c"}]
    _, world = imported({**NOVELAI, "entries": entries, "categories": [{"id": "c", "enabled": False}]})
    assert (world.lore[0].always, world.lore[1].secondary_keys, world.lore[2].secret) == (
        True,
        ["door"],
        True,
    )


def test_story_cards_become_what_their_types_say_and_keep_their_keys():
    cards = [
        {"keys": "sword, blade", "value": "Long. " * 100, "type": "Weapon", "title": "Sword"},
        {"keys": "", "value": "Short.", "type": "item", "title": "sword"},
        {"keys": "inn", "value": "Warm.", "type": "location", "title": "Inn"},
        {"keys": "tom", "value": "Gruff.", "type": "character", "title": "Tom"},
        {"keys": "elf", "value": "Tall.", "type": "race", "title": "Elf", "useForCharacterCreation": True},
    ]
    result, world = imported(cards)
    assert result.counts == {"lore": 1, "entities": 1, "items": 2, "locations": 1, "stats": 0}
    assert ([item.name for item in world.items], world.lore[0].keys) == (
        ["Sword", "sword (2)"],
        ["sword", "blade"],
    )
    assert (world.items[0].text, world.traits[0].group) == (cards[0]["value"].strip(), "race")


TWEE = """:: Hall [big] {"position":"200,100"}
(if: $lit is true)[You see (print: "(it)")stairs. [[Climb->Attic \\ 2]]]
[[Yard<-Leave]] [[Look|Yard][$x to 1]] [[Site->https://example.invalid]] [[Nowhere]]

:: Attic \\\\ 2 {bad}
Dust.<<set $a to 1>>
:: Yard
lit: true
--
Sun.
:: Yard
Again.
:: Code [script]
alert(1)
:: StoryData
{"start": "Yard"}
"""


def test_twee_is_a_draft_map_with_its_logic_listed():
    result, world = imported(TWEE.replace("\n", "\r\n"), "House.txt")
    hall, attic, yard = world.locations
    assert ([way.to for way in hall.exits], hall.position.x, world.start) == (
        ["attic-2", "yard"],
        100,
        "yard",
    )
    assert (hall.description, attic.description, yard.description) == (
        "You see (it)stairs. Climb\nLeave Look Site Nowhere",
        "Dust.",
        "Sun.",
    )
    for said in (
        "a web address",
        "'Nowhere'",
        "A second passage",
        "'Code'",
        "The logic of 'Hall'",
        "not valid JSON",
    ):
        assert said in " ".join(result.dropped)
    assert "may have had conditions" in result.changed[0]


def test_merging_adds_to_a_draft_without_overwriting_or_colliding():
    draft = {"title": "Mine", "intro": "Mine.", "locations": [{"id": "odile", "name": "Quay"}]}
    result, _ = imported(
        png(text_chunk("chara", card(creator="A. Maker", character_book=BOOK))), merging=True
    )
    for _ in range(2):
        draft = {**draft, **Merge(draft, result).fields}
    files = world_files(result.world.revision, result.world.assets)
    world = build_world(draft, files).revision.world
    assert [(one.id, one.home) for one in world.entities] == [("odile-2", "odile"), ("odile-3", "odile")]
    assert (world.intro, len(world.locations), len(world.lore)) == ("Mine.", 1, 2)
    assert "Includes Odile, by A. Maker." in world.credits


@pytest.mark.parametrize("seed", range(4))
def test_damaged_files_import_or_say_why(seed):
    chooser, outcomes = random.Random(seed), set()
    files = [
        png(text_chunk("chara", card(character_book=BOOK))),
        CHARX,
        TWEE.encode(),
        json.dumps(NOVELAI).encode(),
    ]
    for _ in range(60):
        data = bytearray(chooser.choice(files))
        for _ in range(chooser.randint(1, 4)):
            at = chooser.randrange(len(data))
            data[at : at + chooser.randint(0, 6)] = chooser.choice([b"", b"\xff", b"[", b'"', b"\0", b"::"])
        try:
            outcomes.add(imported(bytes(data))[0].format)
        except ImportFailed as error:
            outcomes.add(bool(str(error)))
    assert {True, "twee"} <= outcomes
