"""Character cards, V1 to V3: a cast of one, an opening, and lore."""

import re
from collections.abc import Mapping

from lanternfall.authoring.importing.assembly import Assembly
from lanternfall.authoring.importing.loose import Loose, as_text
from lanternfall.authoring.importing.lorebooks import add_book
from lanternfall.authoring.importing.macros import expand
from lanternfall.world.problems import quoted

OWN_PICTURE = "ccdefault:"
GREETING = ("first_mes", "first_message", "char_greeting", "greeting")
_SAMPLE = (
    "mes_example",
    "example_dialogue",
    "example_dialogues",
    "example_messages",
    "message_example",
    "sample_chat",
)
_SAMPLE_BREAK = re.compile(r"(?i)(?<!\s)\s*+<start>(?>\s*+<start>)*+\s*+")
_BYTES_A_STEP = 2_000
_INSIDE = re.compile(r"^(?:embedd?ed://|__asset:)")


def import_card(root: Loose, title: str, attached: Mapping[str, bytes]) -> Assembly:
    """`attached` are the files that came with the card, by path, with a PNG's own picture."""
    card = root.part("data") or root
    version = {"chara_card_v3": 3, "chara_card_v2": 2}.get(root.text("spec"), 1 if card is root else 2)
    world = Assembly(f"card-v{version}", title)
    add_card(world, card, attached)
    return world


def add_card(world: Assembly, card: Loose, attached: Mapping[str, bytes]) -> None:
    written = card.text("name", "char_name")
    name = expand(world, written, written) or world.data["title"]
    world.retitle(name)
    nickname, extensions = expand(world, card.text("nickname"), name), card.part("extensions")

    def text(*fields: str, part: Loose = card) -> str:
        return expand(world, part.text(*fields), nickname or name)

    sample = _SAMPLE_BREAK.sub("\n\n", text(*_SAMPLE)).strip()
    notes = [
        text("description", "char_persona", "persona"),
        _headed("Personality", text("personality")),
        text("prompt", part=extensions.part("depth_prompt")) or text("depth_prompt", part=extensions),
        text("prompt", part=card.part("depth_prompt")) or text("depth_prompt", "depth_prompt_prompt"),
    ]
    entity = world.record(
        "entities",
        name,
        home=world.start(),
        aliases=[nickname] if nickname else [],
        narrator="\n\n".join(filter(None, [*notes, _headed("How they speak", sample)])),
    )
    world.append("narrator", text("scenario", "world_scenario"))
    if style := "\n".join(filter(None, [text("system_prompt"), text("post_history_instructions")])):
        world.append("narrator", _headed("The author's notes on style", style))
        world.change(
            "The card's instructions are a note on style. They do not replace the engine's rules.", whole=True
        )
    if portrait := _pictures(world, card, attached):
        entity["pictures"] = [portrait]
        world.data["cover"] = portrait
    _keep_greetings(world, card, nickname or name)
    _keep_credits(world, card)
    if book := card.part("character_book"):
        add_book(world, book, nickname or name)
    card.ignore(
        "spec", "spec_version", "creation_date", "modification_date", "create_date", "avatar", "chat", "fav"
    )
    world.leave_out("the card", card)
    extensions.ignore("fav", "talkativeness", "world")
    world.leave_out("the card's extensions", extensions)


def _headed(heading: str, text: str) -> str:
    return f"{heading}:\n{text}" if text else ""


def _pictures(world: Assembly, card: Loose, attached: Mapping[str, bytes]) -> str:
    """The portrait. A background becomes the backdrop."""
    by_path = {path.lower(): path for path in attached}
    kept: dict[str, str] = {}

    def content(path: str) -> bytes:
        data = attached[by_path[path]] if path in by_path else b""
        world.spend(len(data) // _BYTES_A_STEP)
        return data

    for asset in sorted(card.parts("assets"), key=lambda one: one.text("name") != "main"):
        kind, address, name = asset.text("type"), asset.text("uri"), asset.text("name")
        if kind not in ("icon", "background") or kind in kept:
            world.drop(f"The card's {kind[:40] or 'other'} asset {quoted(name)}.")
        elif address == OWN_PICTURE:
            continue
        elif _INSIDE.match(address) and _INSIDE.sub("", address).lower() not in by_path:
            world.drop(f"The picture {quoted(name)}, which the file names but does not hold.")
        elif path := world.file(content(_INSIDE.sub("", address).lower()) or address, name):
            kept[kind] = path
    if "background" in kept:
        world.data["locations"][0]["backdrops"] = [kept["background"]]
    fallback = (
        OWN_PICTURE if OWN_PICTURE in by_path else next((path for path in by_path if "main." in path), "")
    )
    return kept.get("icon") or world.file(content(fallback), "the portrait")


def _keep_greetings(world: Assembly, card: Loose, character: str) -> None:
    written = [card.raw(*GREETING), *card.items("alternate_greetings"), *card.items("group_only_greetings")]
    world.add_openings(expand(world, as_text(one), character) for one in written)


def _keep_credits(world: Assembly, card: Loose) -> None:
    """The creator's notes are for people, and no model is sent the credits."""
    notes = card.text("creator_notes", "creatorcomment")
    translated = [as_text(one) for one in card.items("creator_notes_multilingual")]
    world.data["author"] = card.text("creator")
    facts = {
        "Version": [card.text("character_version")],
        "Tags": card.words("tags"),
        "Source": card.words("source"),
    }
    lines = [f"{label}: {', '.join(values)}" for label, values in facts.items() if any(values)]
    world.append("credits", *dict.fromkeys([notes, *translated]), "\n".join(lines))
