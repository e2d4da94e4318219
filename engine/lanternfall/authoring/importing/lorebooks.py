"""Lore books: a card's own, SillyTavern's World Info, NovelAI's, and their look-alikes."""

import re

from lanternfall.authoring.importing.assembly import Assembly, Json
from lanternfall.authoring.importing.loose import Loose
from lanternfall.authoring.importing.macros import decorators, expand
from lanternfall.world.problems import quoted

_PATTERN = re.compile(r"/(.+)/[a-z]*", re.DOTALL)
_PLAIN_WORDS = re.compile(r"[\w '-]+(?:\|[\w '-]+)*")
_FOLDER = "\uf000folder:"
_ANY, _ALL = 0, 3
_BOOKKEEPING = (
    "id", "uid", "displayIndex", "addMemo", "lastUpdatedAt", "category", "useRegex", "useProbability",
    "groupWeight", "matchWholeWords",
)  # fmt: skip


def _keys(world: Assembly, keys: list[str], *, patterns: bool = False) -> list[str]:
    """A pattern that is only a choice of words becomes those words. No other is kept, or ever run."""
    kept: list[str] = []
    for key in keys:
        found = _PATTERN.fullmatch(key)
        if not found and not patterns:
            kept.append(key)
            continue
        body = (
            (found[1] if found else key)
            .replace("\\b", "")
            .removeprefix("(")
            .removeprefix("?:")
            .removesuffix(")")
        )
        if _PLAIN_WORDS.fullmatch(body):
            kept += [word.strip() for word in body.split("|") if word.strip()]
            world.change("A key that was a regular expression is now the words that it matched.")
        else:
            world.drop(f"The key {quoted(key)}, which is a regular expression.")
    return kept


def add_entry(
    world: Assembly, entry: Loose, character: str = "", *, on: bool = True, patterns: bool = False
) -> None:
    """One entry, in whichever tool's words. One that cannot come up as it did is kept, switched off."""
    written = entry.words("keys", "key", "keywords")
    world.spend(1 + entry.text("content", "text", "entry", "value").count("@@"))
    content, marks = decorators(entry.text("content", "text", "entry", "value"))
    label = entry.text("name", "displayName", "title") or entry.text("comment")
    text = expand(world, content, character)
    if not text:
        if not any(key.startswith(_FOLDER) for key in written):
            world.drop(
                f"The lore entry {quoted(label or ', '.join(written) or 'with no name')}, which has no text."
            )
        return
    written += [key.strip() for key in marks.pop("additional_keys", "").split(",") if key.strip()]
    keys = _keys(world, [expand(world, key, character) for key in written], patterns=patterns)
    always = (
        entry.flag("constant", "forceActivation", "alwaysActive") or marks.pop("activate", None) is not None
    )
    on &= entry.flag("enabled", otherwise=True) and not entry.flag("disable") and "dont_activate" not in marks
    record = world.record(
        "lore",
        label or next(iter(keys), "") or text[:40],
        text=text,
        keys=keys,
        always=always,
        secondary_keys=_secondary_keys(world, entry),
        priority=_priority(entry),
        case_sensitive=entry.flag("caseSensitive") or entry.part("extensions").flag("caseSensitive"),
    )
    if world.format == "novelai":
        _split_joined_keys(world, record)
    if not on or (written and not keys and not always):
        record["secret"] = True
        world.change(
            "A lore entry that was switched off, or has no key left, is secret until a rule reveals it."
        )
    for name in marks:
        world.drop(f"The decorator @@{name[:40]}.")
    _note_the_rest(world, entry)


def _secondary_keys(world: Assembly, entry: Loose) -> list[str]:
    keys = _keys(world, entry.words("secondaryKeys", "keysecondary", "secondkey"))
    logic = entry.whole("selectiveLogic", otherwise=entry.part("extensions").whole("selectiveLogic"))
    logic = 2 if entry.flag("secondaryExclude") else _ALL if entry.flag("secondaryAll") else logic
    if not entry.flag("selective", otherwise=True) or not keys:
        return []
    if logic not in (_ANY, _ALL):
        world.drop("Secondary keys that kept a lore entry out.")
        return []
    if logic == _ALL and len(keys) > 1:
        world.change("A lore entry that needed all its secondary keys now needs any one.")
    return keys


def _priority(entry: Loose) -> int:
    """Every tool but NovelAI starts from 100, and it from 400."""
    config = entry.part("contextConfig")
    return entry.whole(
        "priority",
        "insertionOrder",
        "order",
        "insertorder",
        otherwise=config.whole("budgetPriority", otherwise=400) - 300,
    )


def _split_joined_keys(world: Assembly, record: Json) -> None:
    joined = [
        [part.strip() for part in key.split("&") if part.strip()] for key in record["keys"] if "&" in key
    ]
    if len(joined) == len(record["keys"]) == 1 and len(joined[0]) == 2:
        record["keys"], record["secondary_keys"] = joined[0][:1], joined[0][1:]
    elif joined:
        record["keys"] = [key for key in record["keys"] if "&" not in key] + [
            parts[0] for parts in joined if parts
        ]
        world.change("A key of several words joined by & now needs only the first.")


def _note_the_rest(world: Assembly, entry: Loose) -> None:
    chance = entry.whole(
        "probability", otherwise=entry.part("extensions").whole("probability", otherwise=100)
    )
    if chance < 100 and entry.flag("useProbability", otherwise=True):
        world.change("A lore entry that came up by chance now always does.")
    if any(group.items("phrases") for group in entry.parts("loreBiasGroups")):
        world.drop("Phrase biases, which nudge one service's sampler.")
    entry.ignore("comment", *_BOOKKEEPING)
    world.leave_out("lore entries", entry)


def add_book(world: Assembly, book: Loose, character: str = "") -> None:
    """Wyvern keeps most of a card's lore in `lexicon`, and may repeat some of it in `entries`."""
    off = {
        folder.text("id") for folder in book.parts("categories") if not folder.flag("enabled", otherwise=True)
    }
    off.discard("")
    listed = book.items("entries", "data")
    world.spend(len(listed) + len(book.items("lexicon")))
    texts = {Loose(entry).text("content") for entry in listed}
    listed += [entry for entry in book.items("lexicon") if Loose(entry).text("content") not in texts]
    for data in listed:
        if isinstance(data, dict):
            entry = Loose(data)
            add_entry(world, entry, character, on=entry.text("category") not in off)
        else:
            world.drop("A lore entry that is not a set of fields.")
    world.append("author_notes", book.text("description"))
    book.ignore("name", "originalData", "lorebookVersion", "kind", "type", "ver")
    world.leave_out("the book", book)


def import_book(format_: str, book: Loose, title: str) -> Assembly:
    world = Assembly(format_, book.text("name") or title)
    add_book(world, book)
    return world
