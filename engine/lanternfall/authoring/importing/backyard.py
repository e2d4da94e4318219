"""Backyard AI's archives: one character, and scenarios that each have a first message."""

import base64
import re
from collections.abc import Callable, Mapping

from lanternfall.authoring.importing.assembly import Assembly, ImportFailed
from lanternfall.authoring.importing.cards import add_card
from lanternfall.authoring.importing.loose import Loose, as_text
from lanternfall.authoring.importing.macros import expand

_NAME = re.compile(r"(?i)#?(?<!\{)\{(user|character)\}(?!\})")
_EXIF_COMMENT = re.compile(rb"ASCII\0\0\0((?:[A-Za-z0-9+/]{4}){4,1000})")
_MODEL_SETTINGS = (
    "model",
    "temperature",
    "minP",
    "topK",
    "topP",
    "repeatPenalty",
    "promptTemplate",
    "grammar",
)
OLDER_CARD = (
    "This is a Backyard AI (Faraday) character in that app's older format, which cannot be imported. "
    "Export the character from Backyard as a .byaf file."
)


def holds_older_card(picture: bytes) -> bool:
    """Backyard kept its JSON in a picture's EXIF comment, in base64."""
    found = _EXIF_COMMENT.search(picture)
    return found is not None and b'"character"' in base64.b64decode(found[1])


def _text(part: Loose, name: str) -> str:
    """With its names written as a card's are."""
    return _NAME.sub(lambda found: "{{user}}" if found[1].lower() == "user" else "{{char}}", part.text(name))


def import_archive(
    manifest: Loose, title: str, files: Mapping[str, bytes], parsed: Callable[[bytes], object]
) -> Assembly:
    world = Assembly("byaf", title)

    def documents(name: str) -> dict[str, Loose]:
        found = {}
        for path in dict.fromkeys(map(as_text, manifest.items(name))):
            if (data := files.get(path)) is None:
                world.drop(f"One of the {name}, which the archive lists but does not hold.")
            else:
                world.spend(1 + len(data) // 2_000)
                found[path] = Loose(parsed(data))
        return found

    characters, scenarios = documents("characters"), list(documents("scenarios").values())
    if not characters:
        raise ImportFailed("This Backyard archive holds no character.")
    (path, character), *others = characters.items()
    if others:
        world.drop("Every character but the first.")
    first = scenarios[0] if scenarios else Loose(None)
    folder = path[: path.rfind("/") + 1]
    pictures = [("icon", folder + one.text("path"), one.text("label")) for one in character.parts("images")]
    pictures += [("background", one.text("backgroundImage"), one.text("title")) for one in scenarios]
    card = {
        "name": character.text("name", "displayName"),
        "description": _text(character, "persona"),
        "scenario": _text(first, "narrative"),
        "system_prompt": _text(first, "formattingInstructions"),
        "mes_example": "\n".join(_text(one, "text") for one in first.parts("exampleMessages")),
        "alternate_greetings": [
            _text(message, "text") for scenario in scenarios for message in scenario.parts("firstMessages")
        ],
        "creator": manifest.part("author").text("name"),
        "source": [manifest.part("author").text("backyardURL")],
        "assets": [
            {"type": kind, "uri": f"embeded://{at}", "name": name or at} for kind, at, name in pictures if at
        ],
        "character_book": {
            "entries": [
                {"keys": _text(one, "key"), "content": _text(one, "value")}
                for one in character.parts("loreItems")
            ]
        },
    }
    add_card(world, Loose(card), files)
    _note_the_rest(world, scenarios, world.data["entities"][0]["name"])
    return world


def _note_the_rest(world: Assembly, scenarios: list[Loose], character: str) -> None:
    for narrative in list(dict.fromkeys(_text(one, "narrative") for one in scenarios))[1:]:
        if narrative:
            world.append("author_notes", f"Another scenario:\n{expand(world, narrative, character)}")
            world.change("A world has one premise, so another scenario is kept in the author's notes.")
    if any(one.raw("messages") for one in scenarios):
        world.drop("The chat history.")
    if any(one.raw(*_MODEL_SETTINGS) for one in scenarios):
        world.drop("The model and its settings, which each player chooses here.")
