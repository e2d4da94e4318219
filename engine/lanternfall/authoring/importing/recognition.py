"""Telling formats apart by what is in a file, since its name may lie."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

from lanternfall.authoring.importing import backyard, containers
from lanternfall.authoring.importing.assembly import Assembly, Imported, ImportFailed
from lanternfall.authoring.importing.cards import GREETING, OWN_PICTURE, import_card
from lanternfall.authoring.importing.formamorph.world import import_formamorph
from lanternfall.authoring.importing.loose import Loose
from lanternfall.authoring.importing.lorebooks import add_book, import_book
from lanternfall.authoring.importing.story_cards import import_story_cards
from lanternfall.authoring.importing.twee import HEADER, import_twee
from lanternfall.authoring.importing.twine_html import import_page
from lanternfall.world import limits
from lanternfall.world.json_text import has_more_values, nesting
from lanternfall.world.problems import WorldError
from lanternfall.world.reading.archive import Archive
from lanternfall.world.reading.json_source import parse_json
from lanternfall.world.reading.source import check_size, decode

_ASSET_CHUNK = "chara-ext-asset_"
_KNOWN = (
    "a character card, a Backyard archive, a SillyTavern or NovelAI lore book, AI Dungeon story cards, "
    "a Formamorph world or a Twine story"
)
_PICTURES = (b"\xff\xd8", b"RIFF", b"GIF8")
_PAGE = re.compile(r"(?i)<(?:!doctype|html|head|body|tw-storydata)\b")
_SCRIPT = re.compile(rb"(?is)<script\b.*?(?:</script>|\Z)")
_CHAT_LOG = "This is a chat log, which cannot be imported. Export the character's card or lore book instead."


FORMAT_NAMES = {
    **{f"card-v{version}": f"a V{version} character card" for version in (1, 2, 3)},
    "sillytavern": "SillyTavern World Info",
    "novelai": "a NovelAI lorebook",
    "lorebook": "a lore book",
    "lorebook-v3": "a V3 lore book",
    "risu": "a RisuAI lore book",
    "agnai": "an Agnai memory book",
    "ai-dungeon": "a set of AI Dungeon story cards",
    "formamorph": "a Formamorph world",
    "twee": "a Twee story",
    "twine": "a published Twine story",
    "byaf": "a Backyard AI archive",
}


class OwnFormat(ImportFailed):
    """A file that is more likely a Lanternfall world or journey, damaged or not."""


def import_file(name: str, data: bytes, *, merging: bool = False, title: str = "") -> Imported:
    """A world from another tool's file. Its title is `title`, or else its own, or else the file's `name`.

    A file with no rules gets the starter rules, unless it is for `merging` into a draft.
    """
    if not data.strip():
        raise ImportFailed("The file is empty.")
    if len(data) > limits.ARCHIVE_BYTES:
        raise ImportFailed(f"The file is over the limit of {limits.ARCHIVE_BYTES // limits.MEGABYTE} MB.")
    stem = re.sub(r"\.\w{1,10}$", "", name).replace("_", " ")
    try:
        world = _recognise(data, stem)
        if title.strip():
            world.retitle(title)
        if not (merging or world.has_rules):
            world.add_starter_rules()
        return world.finish()
    except WorldError as error:
        first = error.problems[0]
        raise ImportFailed(f"Line {first.line}: {first.cause}" if first.line else first.cause) from None


def _recognise(data: bytes, title: str) -> Assembly:
    if data.startswith(containers.PNG):
        return _from_png(data, title)
    if files := containers.zipped_files(data):
        return _from_zip(files, title)
    if data.startswith(_PICTURES):
        raise _no_card(data, "Look for the original PNG or CHARX.")
    opening = data[:4096].decode(json.detect_encoding(data), "ignore").lstrip()
    if opening.startswith(("{", "[")):
        return _from_json(_parsed(data), title, {})
    if opening.startswith("<") and _PAGE.search(opening):
        # A story format's code may hold bytes that no text does.
        story = _SCRIPT.sub(b"", data)
        check_size(len(story))
        return import_page(decode(story), title)
    check_size(len(data))
    text = decode(data)
    if HEADER.search(text):
        return import_twee(text, title)
    raise ImportFailed(f"This is not {_KNOWN}.")


def _no_card(picture: bytes, advice: str) -> ImportFailed:
    if backyard.holds_older_card(picture):
        return ImportFailed(backyard.OLDER_CARD)
    return ImportFailed(f"This is only a picture, with no card in it. {advice}")


def _is_chat(part: Loose) -> bool:
    """Whether this is one message of a chat, or a chat's own heading."""
    return any(name in part for name in ("mes", "chat_metadata", "user_name")) or (
        "role" in part and "content" in part and not any(name in part for name in ("key", "keys"))
    )


def _parsed(data: bytes) -> object:
    """Pictures inside the text may take it far past a world's size, so the forgiving reader comes second."""
    containers.check_text_size(len(data))
    text = decode(data)
    if has_more_values(text, limits.IMPORT_VALUES):
        raise ImportFailed(
            f"The file has more than {limits.IMPORT_VALUES:,} values. Split it into smaller files."
        )
    try:
        if nesting(text) <= limits.NESTING:
            return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        # A chat log is one JSON object after another.
        if error.msg == "Extra data" and _is_chat(Loose(json.loads(error.doc[: error.pos], strict=False))):
            raise ImportFailed(_CHAT_LOG) from None
    except ValueError:
        pass
    check_size(len(data))
    return parse_json(text).data


def _from_png(data: bytes, title: str) -> Assembly:
    texts = containers.png_texts(data, ("ccv3", "chara", "naidata"))
    payloads = [texts[name] for name in ("ccv3", "chara", "naidata") if texts.get(name)]
    if not payloads:
        raise _no_card(data, "Some sites strip cards from what they show.")
    attached = {OWN_PICTURE: containers.bare_picture(data)}
    for name, text in texts.items():
        if name.startswith(_ASSET_CHUNK):
            attached[name.removeprefix(_ASSET_CHUNK).lstrip(":")] = containers.unbase64(text)
    for payload in payloads[:-1]:
        # A card often carries both versions, and only one may be damaged.
        with suppress(ImportFailed, WorldError):
            return _from_json(_parsed(containers.unbase64(payload)), title, attached)
    return _from_json(_parsed(containers.unbase64(payloads[-1])), title, attached)


def _from_zip(files: Archive, title: str) -> Assembly:
    card = min(
        (path for path in files if path.lower().rpartition("/")[2] == "card.json"), key=len, default=""
    )
    if not card and "manifest.json" in files:
        held = containers.Within(files, "")
        if "characters" in (manifest := Loose(_parsed(held["manifest.json"]))):
            return backyard.import_archive(manifest, title, held, _parsed)
    if not card:
        raise OwnFormat("This zip has no card.json, so it is not a CHARX card. A world needs no importing.")
    folder = card[: -len("card.json")]
    containers.check_text_size(files.size(card))
    attached = containers.Within(files, folder)
    world = _from_json(_parsed(files[card]), title, attached)
    if any(path.endswith(".risum") for path in files):
        world.drop("The RisuAI module, which holds scripts: nothing is run.")
    return world


def _from_json(data: object, title: str, attached: Mapping[str, bytes]) -> Assembly:
    if isinstance(data, list):
        return _from_list(data, title)
    root = Loose(data)
    if "worldOverview" in root:
        return import_formamorph(root, title)
    if root.text("spec") == "lorebook_v3":
        return import_book("lorebook-v3", root.part("data"), title)
    if "storyContainerVersion" in root:
        world = Assembly("novelai", root.part("metadata").text("title") or title)
        add_book(world, root.part("content").part("lorebook"))
        world.drop("The story's own text and settings. Only its lore book is imported.")
        return world
    if "lorebookVersion" in root:
        return import_book("novelai", root, title)
    card = root.part("data") or root
    if root.text("spec").startswith("chara_card") or any(
        name in card for name in (*GREETING, "char_persona", "personality")
    ):
        return import_card(root, title, attached)
    if root.text("type") == "risu" or root.text("kind") == "memory":
        return import_book("risu" if root.text("type") == "risu" else "agnai", root, title)
    if isinstance(root.raw("entries"), dict | list):
        return import_book(
            "sillytavern" if isinstance(root.raw("entries"), dict) else "lorebook", root, title
        )
    if "storyCards" in root:
        return import_story_cards(root.items("storyCards"), root.text("title") or title)
    if "aiName" in root.part("character"):
        raise ImportFailed(backyard.OLDER_CARD)
    if any(map(_is_chat, [root, *root.parts("messages", "chat")[:1]])):
        raise ImportFailed(_CHAT_LOG)
    if "locations" in root or "title" in root:
        raise OwnFormat("This looks like a Lanternfall world, which needs no importing.")
    raise ImportFailed(f"This is JSON, but not {_KNOWN}.")


def _from_list(entries: list[object], title: str) -> Assembly:
    parts = [Loose(entry) for entry in entries[: limits.RECORDS_OF_A_KIND]]
    if any(("keys" in part or "title" in part) and ("value" in part or "entry" in part) for part in parts):
        return import_story_cards(entries, title)
    if parts and _is_chat(parts[0]):
        raise ImportFailed(_CHAT_LOG)
    if any("content" in part for part in parts):
        return import_book("lorebook", Loose({"entries": entries}), title)
    raise ImportFailed(f"This is a list, but not {_KNOWN}." if entries else "The list is empty.")
