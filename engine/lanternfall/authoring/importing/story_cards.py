"""AI Dungeon story cards, whose types say which are things, places and people."""

from lanternfall.authoring.importing.assembly import Assembly
from lanternfall.authoring.importing.loose import Loose
from lanternfall.authoring.importing.lorebooks import hold_back_if_keyless
from lanternfall.authoring.importing.macros import expand
from lanternfall.world import limits
from lanternfall.world.placeholders import PLAYER_NAME
from lanternfall.world.problems import quoted

_KINDS = {
    "items": ("item", "weapon", "armor", "armour", "equipment", "object", "artifact", "potion"),
    "locations": ("location", "place"),
    "entities": ("character", "npc", "person", "creature", "monster"),
}


def _settled(world: Assembly, text: str) -> str:
    return expand(world, text.replace("${character.name}", PLAYER_NAME))


def import_story_cards(cards: list[object], title: str) -> Assembly:
    world = Assembly("ai-dungeon", title)
    start = world.start()
    groups: dict[str, str] = {}
    for data in cards:
        card = Loose(data)
        keys = [key for written in card.words("keys") if (key := _settled(world, written.partition("#")[0]))]
        text, label = _settled(world, card.text("value", "entry")), card.text("type").lower()
        name = _settled(world, card.text("title")) or next(iter(keys), "") or text[:40]
        if not text:
            world.drop(f"The card {quoted(name or 'with no title')}, which has no text.")
            continue
        kind = next((field for field, labels in _KINDS.items() if label in labels), "")
        # Lore is what carries a card's keys, so a thing, a place or a person has an entry there too.
        hold_back_if_keyless(world, world.record("lore", name, counted=not kind, text=text, keys=keys))
        notes = card.text("description")[: limits.AUTHOR_NOTES] if kind else ""
        if kind == "items":
            world.describe_item(world.record(kind, name, tell=False, author_notes=notes), text)
        elif kind == "locations":
            world.record(kind, name, description=text, exits=[start], author_notes=notes)
        elif kind == "entities":
            world.record(kind, name, narrator=text, author_notes=notes)
        elif card.text("description"):
            world.drop("The notes on a card that is only lore.")
        if kind:
            world.change(
                f"A card of type {quoted(label)} is among the {kind}, and in the lore book by its keys."
            )
        if card.flag("useForCharacterCreation"):
            if label not in groups:
                groups[label] = world.record("trait_groups", label.capitalize() or "Background")["id"]
            world.record("traits", name, description=text, group=groups[label])
        card.ignore("id", "hidden")
        world.leave_out("cards", card)
    return world
