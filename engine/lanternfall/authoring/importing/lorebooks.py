"""Lore books: a card's own, SillyTavern's World Info, NovelAI's, and their look-alikes."""

import re
from dataclasses import dataclass

from lanternfall.authoring.importing.assembly import Assembly, Json
from lanternfall.authoring.importing.loose import Loose
from lanternfall.authoring.importing.macros import decorators, expand
from lanternfall.world import limits, patterns
from lanternfall.world.placeholders import named
from lanternfall.world.problems import quoted

_SYNTAX = re.compile(r"[\\^$*+?()\[\]{}|]")
"""A full stop alone is more likely a name's, as in "St. Anne"."""
_BARE_SLASH = re.compile(r"(\\.)|/", re.DOTALL)
_FOLDER = "\uf000folder:"
_SECONDARY_RULES = {1: "not_all", 2: "none", 3: "all"}
_CHARACTERS_A_STEP = 5
_BOOKKEEPING = (
    "id", "uid", "displayIndex", "addMemo", "lastUpdatedAt", "category", "useRegex", "useProbability",
    "groupWeight", "extensions",
)  # fmt: skip


@dataclass(frozen=True)
class Matching:
    """How a tool matches keys, where an entry does not say. The defaults are SillyTavern's."""

    match: str = "loose"
    recursive: bool = True


_MATCHING = {
    "formamorph": Matching("anywhere", recursive=False),
    "novelai": Matching("words", recursive=False),
    "agnai": Matching("words", recursive=False),
    "byaf": Matching("words", recursive=False),
}


def add_entry(
    world: Assembly, data: Loose, character: str = "", *, on: bool = True, recursive: bool = True
) -> None:
    """One entry, in whichever tool's words. One that cannot come up as it did is kept, switched off."""
    # In a card, SillyTavern's own settings are among the entry's extensions.
    entry = data.with_fallback(data.part("extensions"))
    written = entry.words("keys", "key", "keywords")
    world.spend(1 + entry.text("content", "text", "entry", "value").count("@@"))
    content, marks = decorators(entry.text("content", "text", "entry", "value"))
    label = expand(world, entry.text("name", "displayName", "title") or entry.text("comment"), character)
    text = expand(world, content, character)
    if not text:
        if not any(key.startswith(_FOLDER) for key in written):
            world.drop(
                f"The lore entry {quoted(label or ', '.join(written) or 'with no name')}, which has no text."
            )
        return
    always = (
        entry.flag("constant", "forceActivation", "alwaysActive") or marks.pop("activate", None) is not None
    )
    on &= entry.flag("enabled", otherwise=True) and not entry.flag("disable")
    on &= marks.pop("dont_activate", None) is None

    def usable(keys: list[str]) -> list[str]:
        settled = [expand(world, key, character) for key in keys]
        return _usable(world, _with_slashes(world, entry, settled))

    keys = usable([*written, *Loose(marks).words("additional_keys")])
    second, rule = _secondary(world, entry, Loose(marks).words("exclude_keys"))
    record = world.record(
        "lore",
        label or next((key for key in keys if not patterns.is_slashed(key)), "") or text[:40],
        text=text,
        keys=keys,
        always=always,
        secondary_keys=usable(second),
        secondary_rule=rule,
        priority=_priority(entry),
        case_sensitive=entry.flag("caseSensitive"),
        **_matching(world, entry, recursive=recursive),
    )
    if world.format == "novelai":
        _join_keys(record)
    record["patterns"] = any(map(patterns.is_slashed, [*record["keys"], *record["secondary_keys"]]))
    if not on:
        record["secret"] = True
        world.change("A lore entry that was switched off is secret until a rule reveals it.")
    elif not always:
        hold_back_if_keyless(world, record)
    for name in marks:
        if name not in ("additional_keys", "exclude_keys"):
            world.drop(f"The decorator @@{name[:40]}.")
    _note_the_rest(world, entry)


def hold_back_if_keyless(world: Assembly, record: Json) -> None:
    """There nothing would bring it up, and here its name would."""
    if not record["keys"]:
        record["secret"] = True
        world.change("A lore entry with no key never came up, so it is secret until a rule reveals it.")


def _with_slashes(world: Assembly, entry: Loose, keys: list[str]) -> list[str]:
    """`use_regex` makes patterns of bare keys, but SillyTavern writes it on every entry unmeant."""
    if not entry.flag("useRegex") or "displayIndex" in entry or world.format == "sillytavern":
        return keys

    def slashed(key: str) -> str:
        body = _BARE_SLASH.sub(lambda found: found[1] or "\\/", key)
        flags = "" if entry.flag("caseSensitive") else "i"
        if "\\" in key:
            return f"/{body}/{flags}"
        # It may have been meant as words after all, like "C++" or "Anne (the elder)".
        return key if _fault(world, f"/{body}/") else f"/{body}|{patterns.escaped(key)}/{flags}"

    return [
        slashed(key) if _SYNTAX.search(named(key)) and not patterns.is_slashed(key) else key for key in keys
    ]


def _fault(world: Assembly, pattern: str) -> str:
    world.spend(len(pattern[: limits.PATTERN]) // _CHARACTERS_A_STEP)
    return patterns.fault(pattern)


def _usable(world: Assembly, keys: list[str]) -> list[str]:
    kept = []
    for key in dict.fromkeys(filter(None, keys)):
        if fault := patterns.is_slashed(key) and _fault(world, key):
            world.drop(f"The key {quoted(key)}: it {fault}.")
        else:
            kept.append(key)
    return kept


def _secondary(world: Assembly, entry: Loose, excluded: list[str]) -> tuple[list[str], str]:
    """The secondary keys, and how many of them must come up."""
    keys = entry.words("secondaryKeys", "keysecondary", "secondkey")
    every, rule = entry.flag("secondaryAll"), _SECONDARY_RULES.get(entry.whole("selectiveLogic"), "any")
    if entry.flag("secondaryExclude"):
        rule = "not_all" if every else "none"
    elif every:
        rule = "all"
    if not entry.flag("selective", otherwise=True) or not keys:
        return excluded, "none" if excluded else "any"
    if excluded and rule != "none":
        world.drop("The decorator @@exclude_keys, on an entry that also needs secondary keys.")
    return [*keys, *excluded] if rule == "none" else keys, rule


def _matching(world: Assembly, entry: Loose, *, recursive: bool) -> Json:
    usual = _MATCHING.get(world.format, Matching())
    whole = entry.flag("matchWholeWords", otherwise=usual.match != "anywhere")
    woken = entry.flag("recursive", "nonStoryActivatable", otherwise=usual.recursive)
    woken &= recursive and not entry.flag("excludeRecursion")
    waits = entry.flag("delayUntilRecursion") or entry.whole("delayUntilRecursion") > 0
    return {
        "match": "anywhere" if not whole else "loose" if usual.match == "loose" else "words",
        "looks_in": "lore" if waits else "both" if woken else "story",
        "brings_up_others": not entry.flag("preventRecursion"),
    }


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


def _join_keys(record: Json) -> None:
    """NovelAI's `red & door` needs all its parts. Beside other keys, only a pattern can say so."""
    joined = {
        key: parts
        for key in record["keys"]
        if not patterns.is_slashed(key)
        and (parts := [one.strip() for one in key.split("&") if one.strip()])[1:]
    }
    if len(joined) == len(record["keys"]) == 1:
        [[first, *others]] = joined.values()
        record.update(keys=[first], secondary_keys=others, secondary_rule="all")
        return
    tests = {key: "".join(f"(?=.*{patterns.escaped(part)})" for part in joined[key]) for key in joined}
    record["keys"] = [f"/{tests[key]}/is" if key in tests else key for key in record["keys"]]


def _note_the_rest(world: Assembly, entry: Loose) -> None:
    chance = entry.whole("probability", otherwise=100)
    if chance < 100 and entry.flag("useProbability", otherwise=True):
        world.change("A lore entry that came up by chance now always does.")
    if any(group.items("phrases") for group in entry.parts("loreBiasGroups")):
        world.drop("Phrase biases, which nudge one service's sampler.")
    entry.ignore("comment", "excludeRecursion", "enabled", "disable", *_BOOKKEEPING)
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
    recursive = book.flag("recursiveScanning", otherwise=True)
    for data in listed:
        if isinstance(data, dict):
            entry = Loose(data)
            add_entry(world, entry, character, on=entry.text("category") not in off, recursive=recursive)
        else:
            world.drop("A lore entry that is not a set of fields.")
    world.append("author_notes", book.text("description"))
    book.ignore("name", "originalData", "lorebookVersion", "kind", "type", "ver")
    world.leave_out("the book", book)


def import_book(format_: str, book: Loose, title: str) -> Assembly:
    world = Assembly(format_, book.text("name") or title)
    add_book(world, book)
    return world
