"""What the player's views would make of parts of a draft.

A draft is often invalid while it is edited, so each of these builds only what its view reads, and
passes over whatever is unfinished.
"""

from lanternfall.authoring.editing.data import Data, EditError
from lanternfall.authoring.editing.shapes import record, records
from lanternfall.views.player import icons
from lanternfall.views.player.inventory.layout import Rectangle, lay_out
from lanternfall.views.player.map.layout import layout
from lanternfall.views.text import links
from lanternfall.views.text.markdown import render
from lanternfall.world import limits
from lanternfall.world.equipment import Body, BodySlot, Box
from lanternfall.world.index import WorldIndex
from lanternfall.world.model import World
from lanternfall.world.names import fold_accents
from lanternfall.world.places import Exit, Location, Position

_LOWEST, _TALLEST = 40, 250


def map_positions(world: Data) -> dict[str, tuple[int, int]]:
    """Where each location lies."""
    places = records(world, "location")
    known = {place["id"] for place in places}
    if not known:
        return {}
    locations = [
        Location.model_construct(
            id=place["id"],
            name=place.get("name", ""),
            parent=place["parent"] if place.get("parent") in known else "",
            position=Position.model_construct(**place["position"]) if "position" in place else None,
            exits=[Exit.model_construct(**way) for way in place.get("exits", ()) if way.get("to") in known],
        )
        for place in places
    ]
    start = world["start"] if world.get("start") in known else ""
    return layout(WorldIndex(World.model_construct(title="", start=start, locations=locations)))


def body_boxes(world: Data, id_: str) -> tuple[int, dict[str, list[Rectangle]]]:
    """A Body's height, and each slot's boxes."""
    fields = _existing(world, "body", id_)
    names = {slot["id"]: slot.get("name", "") for slot in records(world, "slot")}
    rows = {
        row["slot"]: BodySlot.model_construct(
            slot=row["slot"],
            capacity=min(row.get("capacity", 1), limits.SLOT_CAPACITY),
            boxes=[Box.model_construct(**box) for box in row.get("boxes", ())],
        )
        for row in fields.get("slots", ())
        if row.get("slot") in names
    }
    body = Body.model_construct(**{**fields, "slots": list(rows.values())})
    drawn, places = lay_out(body.model_copy(update={"height": _allowed(body.height)}), names)
    # A plain figure shrinks to its boxes, perhaps below any height that a Body can be given.
    height = _allowed(drawn)
    boxes: dict[str, list[Rectangle]] = {slot: [] for slot in rows}
    for slot, _, (x, top, width, depth) in places:
        y, tall = (round(length * drawn / height, 1) for length in (top, depth))
        boxes[slot].append((x, y, width, tall))
    return height, boxes


def item_icons(world: Data, id_: str) -> tuple[str, str]:
    """The icon that an item shows, and the one that Auto would give. A placeholder reads as its label."""
    item = _existing(world, "item", id_)
    slots = [(record(world, "slot", slot) or {}).get("name", "") for slot in item.get("slots", ())]
    shown, auto = (
        icons.icon_for(setting, item.get("name", ""), slots, also_known_as=item.get("aliases", ()))
        for setting in (item.get("icon", "auto"), "auto")
    )
    return shown, auto


def page_preview(world: Data, text: str) -> tuple[str, list[str]]:
    """A page's HTML, and the names that its links give in vain."""
    entries = records(world, "entry")
    names = [page.get(field, "") for page in (*entries, *records(world, "item")) for field in ("name", "id")]
    names += [alias for entry in entries for alias in entry.get("aliases", ())]
    known = set(map(fold_accents, filter(None, names)))
    unknown: dict[str, None] = {}

    def page_for(name: str) -> str | None:
        if fold_accents(name) in known:
            return name
        unknown[name.strip()] = None
        return None

    return render(text, links.following(page_for)), list(unknown)


def _allowed(height: int) -> int:
    return max(_LOWEST, min(height, _TALLEST))


def _existing(world: Data, kind: str, id_: str) -> Data:
    found = record(world, kind, id_)
    if found is None:
        raise EditError("That is no longer in the draft.")
    return found
