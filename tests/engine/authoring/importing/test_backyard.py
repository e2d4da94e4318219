"""Backyard's archives, and the files that are told apart from cards only to be named."""

import base64
import json

import pytest

from foreign import chunk, imported, png
from lanternfall.authoring.importing.assembly import ImportFailed
from lanternfall.world.reading.archive import write_archive


def test_an_archive_is_a_character_with_its_scenarios_as_openings():
    documents = {
        "manifest.json": {
            "characters": ["characters/a/character.json"],
            "scenarios": ["scenarios/1.json", "scenarios/2.json"],
            "author": {"name": "A. Maker"},
        },
        "characters/a/character.json": {
            "name": "Odile",
            "persona": "{character} teases {user}.",
            "loreItems": [{"key": "mill, wheel", "value": "Haunted."}],
            "images": [{"path": "images/face.png"}],
        },
        "scenarios/1.json": {
            "narrative": "Dusk.",
            "firstMessages": [{"text": "Hello, {user}."}],
            "backgroundImage": "scenarios/sky.png",
            "messages": [{"type": "human", "text": "Private."}],
        },
        "scenarios/2.json": {"narrative": "Dawn.", "firstMessages": [{"text": "Up already?"}]},
    }
    files = {path: json.dumps(data).encode() for path, data in documents.items()}
    pictures = dict.fromkeys(["characters/a/images/face.png", "scenarios/sky.png"], png())
    result, world = imported(write_archive(files | pictures), "odile.byaf")
    [odile] = world.entities
    assert (result.format, world.author, world.narrator) == ("byaf", "A. Maker", "Dusk.")
    assert (world.intro, world.openings[0].text) == ("Hello, {player}.", "Up already?")
    assert (odile.narrator, world.lore[0].keys) == ("Odile teases {player}.", ["mill", "wheel"])
    assert (len(odile.pictures), len(world.locations[0].backdrops)) == (1, 1)
    assert ("Dawn." in world.author_notes, result.dropped) == (True, ["The chat history."])


OLDER = json.dumps({"version": 4, "character": {"aiName": "Odile"}}).encode()
COMMENT = b"MM\0*ASCII\0\0\0" + base64.b64encode(OLDER)
LINE = b'{"name": "Odile", "is_user": false, "mes": "Hello."}\n'


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (png(chunk(b"eXIf", COMMENT)), "Backyard AI"),
        (b"\xff\xd8\xff\xe1" + COMMENT, "Backyard AI"),
        (OLDER, "Backyard AI"),
        (b'{"user_name": "Me", "chat_metadata": {}}\r\n' + LINE, "chat log"),
        (LINE, "chat log"),
        ([{"role": "user", "content": "Hello."}], "chat log"),
        ({"title": "Talk", "messages": [{"role": "user", "content": "Hello."}]}, "chat log"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_imported_is_named_for_what_it_is(data, named):
    with pytest.raises(ImportFailed, match=named):
        imported(data)
