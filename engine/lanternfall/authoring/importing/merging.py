"""Adding an imported world to a draft. What the draft already says is never overwritten."""

from typing import Any

from lanternfall.authoring.editing.data import Data, rows_at
from lanternfall.authoring.importing.assembly import Imported, Json
from lanternfall.world import limits
from lanternfall.world.names import Numbering
from lanternfall.world.references import KINDS, Reference, rewrite
from lanternfall.world.revision import world_data

_FIELDS = {kind: str(steps[0]) for kind, steps in KINDS.items() if len(steps) == 1}


def _new_ids(draft: Data, imported: Imported) -> dict[str, str]:
    """An import's ids are unique across all its kinds, so one table serves."""
    taken = (str(row.get("id")) for field in _FIELDS.values() for row in rows_at(draft, (field,)))
    free, world = Numbering("-{}", limits.NAME, taken), imported.world.revision.world
    ids = {one.id: free.take(one.id) for field in _FIELDS.values() for one in getattr(world, field)}
    places = rows_at(draft, ("locations",))
    if imported.invented_start and places:
        ids[imported.invented_start] = draft.get("start") or places[0]["id"]
    return ids


def additions(draft: Data, imported: Imported) -> dict[str, Any]:
    """The draft's fields that change, as they then are."""
    ids = _new_ids(draft, imported)

    def relinked(reference: Reference) -> str:
        names_a_record = any(kind in _FIELDS for kind in reference.ref.kinds)
        return ids.get(reference.value, reference.value) if names_a_record else reference.value

    data = world_data(rewrite(imported.world.revision.world, relinked))
    if rows_at(draft, ("locations",)):
        data["locations"] = [place for place in data["locations"] if place["id"] != imported.invented_start]
    names = Numbering(
        " ({})", limits.ITEM_NAME, (str(one.get("name", "")) for one in rows_at(draft, ("items",)))
    )
    for item in data.get("items", []):
        item["name"] = names.take(item["name"])
    if any(entity.get("role") == "custom" for entity in rows_at(draft, ("entities",))):
        data["entities"] = [
            {**one, "role": "persona"} if one.get("role") == "custom" else one
            for one in data.get("entities", [])
        ]
    changed: dict[str, Any] = {
        field: [
            *rows_at(draft, (field,)),
            *({**row, "id": ids[row["id"]]} if "id" in row else row for row in data[field]),
        ]
        for field in (*_FIELDS.values(), "player_items")
        if data.get(field)
    }
    return changed | _texts(draft, data)


def _texts(draft: Data, data: Json) -> dict[str, str]:
    """Credits follow what they are for. The import's own premise and opening are kept as notes."""
    title = data["title"]
    credit = [
        f"Includes {title}" + (f", by {data['author']}." if data.get("author") else "."),
        data.get("credits"),
    ]
    notes = [
        f"{label} of {title}:\n{data[field]}"
        for field, label in (("intro", "The opening"), ("narrator", "The premise"))
        if data.get(field)
    ]
    joined = {"credits": credit, "author_notes": [*notes, data.get("author_notes")]}
    return {
        field: "\n\n".join(filter(None, [draft.get(field), *parts]))
        for field, parts in joined.items()
        if any(parts)
    }
