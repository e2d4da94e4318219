"""Adding an imported world to a draft. What the draft already says is never overwritten."""

from typing import Any

from lanternfall.authoring.editing.data import Data, rows_at
from lanternfall.authoring.importing.assembly import Imported, Json
from lanternfall.world import limits
from lanternfall.world.names import Numbering, fold_accents
from lanternfall.world.problems import quoted
from lanternfall.world.references import KINDS, Reference, rewrite
from lanternfall.world.revision import world_data

_FIELDS = {kind: str(steps[0]) for kind, steps in KINDS.items() if len(steps) == 1}
_NOUNS = {"entity": "character", "location": "place", "lore": "lore entry", "trait_group": "trait group"}
_SETTINGS = {
    "summary": "summary",
    "story_limits": "limit on new money",
    "own_personas": "rule against players' own personas",
}


class Merge:
    """`fields` are those of the draft that change, as they then are. The notes are the report of it."""

    def __init__(self, draft: Data, imported: Imported) -> None:
        self._draft = draft
        self.changed = [note for note in imported.changed if note not in imported.of_a_new_world]
        self.dropped = list(imported.dropped)
        self.fields: dict[str, Any] = {}
        ids = _new_ids(draft, imported)

        def relinked(reference: Reference) -> str:
            names_a_record = any(kind in _FIELDS for kind in reference.ref.kinds)
            return ids.get(reference.value, reference.value) if names_a_record else reference.value

        data = world_data(rewrite(imported.world.revision.world, relinked))
        self._keep_cover(data)
        self._places = rows_at(draft, ("locations",))
        if self._places:
            self._fit_places(data, imported.invented_start, ids)
        self._fit_names(data)
        for field in (*_FIELDS.values(), "player_items"):
            if rows := [{**row, "id": ids[row["id"]]} if "id" in row else row for row in data.get(field, [])]:
                self.fields[field] = [*self.fields.get(field, rows_at(draft, (field,))), *rows]
        self._keep_openings(data)
        self._keep_texts(data)
        self.dropped += [
            f"The file's {setting}. The draft keeps its own."
            for field, setting in _SETTINGS.items()
            if field in data
        ]

    def _keep_cover(self, data: Json) -> None:
        """A card's cover is its portrait, which is kept anyway."""
        portraits = (
            picture["file"] for one in data.get("entities", []) for picture in one.get("pictures", [])
        )
        if not (cover := data.get("cover")) or cover in portraits:
            return
        if self._draft.get("cover"):
            place = data["locations"][0]
            place["backdrops"] = [*place.get("backdrops", []), {"file": cover}]
            self.changed.append("The draft keeps its cover. The file's is kept as a place's backdrop.")
        else:
            self.fields["cover"] = cover
            self.changed.append("The draft had no cover, and takes the file's.")

    def _fit_places(self, data: Json, invented: str, ids: dict[str, str]) -> None:
        """The draft's start stands in for one that was made up, and takes over what was there."""
        start = _start(self._draft)
        name = quoted(str(start.get("name", "")))
        made_up: Json = next((place for place in data["locations"] if place["id"] == invented), {})
        data["locations"] = [place for place in data["locations"] if place is not made_up]
        own = rows_at(start, ("backdrops",))
        if backdrops := [one for one in made_up.get("backdrops", []) if one not in own]:
            furnished = {**start, "backdrops": [*own, *backdrops]}
            self.fields["locations"] = [furnished if place is start else place for place in self._places]
            self.changed.append(
                f"The background is added to the backdrops of {name}, after its own. Move it up to show it."
                if own
                else f"The background becomes the backdrop of {name}."
            )
        self.changed += [
            f"{quoted(one['name'])} starts at {name}, where the draft begins."
            for one in data.get("entities", [])
            if invented and one.get("home") == ids[invented]
        ]
        if data["locations"]:
            self.changed.append(
                f"The file's places are connected to {name}."
                if invented
                else f"Journeys still begin at {name}. Connect the file's places to yours to reach them."
            )

    def _fit_names(self, data: Json) -> None:
        for kind, field in _FIELDS.items():
            taken = [str(one.get("name", "")) for one in rows_at(self._draft, (field,))]
            numbered, known = Numbering(" ({})", limits.ITEM_NAME, taken), set(map(fold_accents, taken))
            for one in data.get(field, []):
                name = one["name"]
                if kind == "item" and (free := numbered.take(name)) != name:
                    one["name"] = free
                    self.changed.append(
                        f"The item {quoted(name)} becomes {quoted(free)}, since its name is taken."
                    )
                elif fold_accents(name) in known:
                    self.changed.append(
                        f"The draft has a {_NOUNS.get(kind, kind)} called {quoted(name)} too. Both are kept."
                    )
        if any(entity.get("role") == "custom" for entity in rows_at(self._draft, ("entities",))):
            for one in data.get("entities", []):
                if one.get("role") == "custom":
                    one["role"] = "persona"
                    self.changed.append(
                        f"{quoted(one['name'])} becomes a persona: the draft has its own custom sheet."
                    )

    def _keep_openings(self, data: Json) -> None:
        texts = [data.get("intro"), *(one["text"] for one in data.get("openings", []))]
        own = rows_at(self._draft, ("openings",))
        known = [self._draft.get("intro"), *(one.get("text") for one in own)]
        texts = [text for text in texts if text and text not in known]
        if texts and not any(known):
            self.fields["intro"] = texts.pop(0)
            self.changed.append("The draft had no opening passage, and takes the file's.")
        if not texts:
            return
        names = Numbering(" ({})", limits.NAME, (str(one.get("name", "")) for one in own))
        self.fields["openings"] = [
            *own,
            *({"name": names.take(data["title"]), "text": text} for text in texts),
        ]
        added = f"{len(texts):,} openings are" if texts[1:] else "The opening is"
        self.changed.append(f"{added} added to the draft's other openings, for players to choose at set-up.")

    def _keep_texts(self, data: Json) -> None:
        """A second premise could contradict the draft's, so it is kept as a note."""
        title, premise = data["title"], data.get("narrator")
        credit = f"Includes {title}" + (f", by {data['author']}." if data.get("author") else ".")
        joined = {
            "credits": [credit, data.get("credits")],
            "author_notes": [premise and f"The premise of {title}:\n{premise}", data.get("author_notes")],
        }
        for field, parts in joined.items():
            if any(parts):
                self.fields[field] = "\n\n".join(filter(None, [self._draft.get(field), *parts]))
        if premise:
            self.changed.append(
                "The scenario and any notes on style go to the draft's author's notes, which the storyteller "
                "does not read."
            )
        if data.get("author_notes"):
            self.changed.append("The file's notes are added to the draft's author's notes.")
        self.changed.append(
            "The file's title, credits and any note from its creator are added to the draft's credits."
        )


def _start(draft: Data) -> Data:
    places: list[Data] = rows_at(draft, ("locations",))
    return next((place for place in places if place.get("id") == draft.get("start")), places[0])


def _new_ids(draft: Data, imported: Imported) -> dict[str, str]:
    """An import's ids are unique across all its kinds, so one table serves."""
    taken = (str(row.get("id")) for field in _FIELDS.values() for row in rows_at(draft, (field,)))
    free, world = Numbering("-{}", limits.NAME, taken), imported.world.revision.world
    ids = {one.id: free.take(one.id) for field in _FIELDS.values() for one in getattr(world, field)}
    if imported.invented_start and rows_at(draft, ("locations",)):
        ids[imported.invented_start] = _start(draft)["id"]
    return ids
