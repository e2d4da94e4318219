"""Moves Codex entries into the catalogue, where an item has a page of its own."""

from lanternfall.authoring.editing.adding import named
from lanternfall.authoring.editing.data import Data, EditError, appended, row_at
from lanternfall.authoring.editing.shapes import Spot, record, records, rewritten
from lanternfall.world import limits
from lanternfall.world.names import fold, fold_accents
from lanternfall.world.problems import Steps, quoted

_RESHAPED = ("type", "summary", "picture")


def obstacle(world: Data, entry: Data) -> str:
    """Why an entry cannot become an item, or nothing if it can."""
    name = entry.get("name", "").strip()
    if not name:
        return "It has no title."
    if len(name) > limits.ITEM_NAME:
        return f"Its title is longer than the {limits.ITEM_NAME} characters of an item's name."
    if any(fold_accents(item.get("name", "")) == fold_accents(name) for item in records(world, "item")):
        return f"There is already an item called {quoted(name)}."
    if len(records(world, "item")) >= limits.RECORDS_OF_A_KIND:
        return "The item list is full."
    if len(_texts(entry).get("text", "")) > limits.CODEX_TEXT:
        return "Its summary is too long for an item's description, and there is no room for it in its text."
    return ""


def typed_as_items(world: Data) -> list[int]:
    """The positions of the entries whose type is Item."""
    entries = enumerate(records(world, "entry"))
    return [at for at, entry in entries if fold(entry.get("type", "")) in ("item", "items")]


def make_item(world: Data, path: Steps) -> tuple[Data, Steps]:
    """The draft with an entry as an item, and where that is. The storyteller is told no more than before."""
    entries, at = row_at(world, ("codex", *path[1:]))
    entry = entries[at]
    if reason := obstacle(world, entry):
        raise EditError(f"This cannot become an item. {reason}")
    world = {**world, "codex": [*entries[:at], *entries[at + 1 :]]}
    item = {name: value for name, value in entry.items() if name not in _RESHAPED}
    item |= {**_texts(entry), "tell": False}
    if entry.get("picture"):
        item["pictures"] = [{"file": entry["picture"]}]
    if any(record(world, kind, entry["id"]) for kind in ("item", "entity")):
        item = named(world, ("items",), item, entry["name"])

    def relinked(spot: Spot) -> Data:
        stale = spot.fields.get("unlock_codex") == entry["id"] != item["id"]
        return {**spot.fields, "unlock_codex": item["id"]} if stale else spot.fields

    return appended(rewritten(world, relinked), ("items",), item), ("items", len(records(world, "item")))


def move_items(world: Data) -> tuple[Data, int]:
    """The draft with every entry of the type Item moved that can be, and how many were."""
    moved = 0
    for at in typed_as_items(world):
        if not obstacle(world, world["codex"][at - moved]):
            world, _ = make_item(world, ("codex", at - moved))
            moved += 1
    return world, moved


def _texts(entry: Data) -> Data:
    """A summary that is too long for a description opens the page instead, so that none of it is lost."""
    summary, text = entry.get("summary", ""), entry.get("text", "")
    if len(summary) > limits.ITEM_DESCRIPTION:
        summary, text = "", f"{summary}\n\n{text}".strip()
    return {name: words for name, words in (("description", summary), ("text", text)) if words}
