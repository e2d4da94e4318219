"""A draft refers to records by id, and people and models by name. This goes between the two."""

from collections import Counter
from functools import cache
from typing import Any

from lanternfall.authoring.editing.data import Data
from lanternfall.authoring.editing.shapes import Shape, model_of, records, shapes
from lanternfall.authoring.proposals.changes import Address
from lanternfall.world.base import Ref
from lanternfall.world.model import World
from lanternfall.world.names import best_named, fold_accents
from lanternfall.world.references import KINDS

WHOLE_WORLD = Shape(World, None, "", required=True, is_list=False)
PRIVATE = ("author_notes", "scripts")
"""What a model is never shown and never writes. A script's comments are the author's own, as notes are."""
ANSWER = "answer"
"""A model may write one, but is never shown one, and so cannot take one away."""


def name_of(row: Data) -> str:
    return str(row.get("name", ""))


def shape_at(address: Address) -> Shape:
    """The shape of the field, or of the list's row, that a change is about."""
    shape = WHOLE_WORLD
    for step in address:
        if isinstance(step, str) and isinstance(shape.held, type):
            shape = shapes(shape.held)[step]
    return shape


class DraftNames:
    """The records of a draft, and any that a proposal would add or rename."""

    def __init__(self, world: Data) -> None:
        self._records = {kind: list(records(world, kind)) for kind in KINDS}
        self._labels = cache(self._find_labels)

    def include(self, kind: str, id_: str, name: str) -> None:
        self._records[kind].append({"id": id_, "name": name})
        self._labels.cache_clear()

    def label(self, kinds: tuple[str, ...], id_: str) -> str:
        """What a reference is called: its record's name, or its id if another has that name too."""
        return next((self._labels(kind)[id_] for kind in kinds if id_ in self._labels(kind)), id_)

    def find(self, ref: Ref, text: str) -> tuple[str, str] | None:
        """The kind and id of the record that a name or an id means."""
        kinds = [kind for kind in ref.kinds if kind in KINDS]
        if kind := next((kind for kind in kinds if text in self._labels(kind)), None):
            return kind, text
        rows = [(kind, row) for kind in kinds for row in self._records[kind]]
        found = best_named(text, rows, lambda one: name_of(one[1]), lambda one: one[1].get("aliases", ()))
        return (found[0][0], str(found[0][1].get("id"))) if found else None

    def choices(self, ref: Ref) -> list[str]:
        return [name_of(row) for kind in ref.kinds for row in self._records.get(kind, ())]

    def spelt(self, value: Any, shape: Shape, *, short_forms: bool = False) -> Any:
        """Data with names in place of ids, and without its ids or anything private."""
        if isinstance(value, list):
            return [self.spelt(row, shape, short_forms=short_forms) for row in value]
        if isinstance(value, str) and shape.ref:
            return self.label(shape.ref.kinds, value)
        if not isinstance(value, dict):
            return value
        model = model_of(shape.held, value)
        known = shapes(model) if model else {}
        fields = {
            name: self.spelt(inner, known[name], short_forms=short_forms)
            for name, inner in value.items()
            if name in known and name not in ("id", "format", *PRIVATE)
        }
        if short_forms and shape.widget == "condition" and not fields:
            return True
        if short_forms and fields.pop("negated", False):
            return {"not": fields}
        if short_forms and len(rows := fields.get("any", ())) == 1:
            return rows[0]
        return fields

    def _find_labels(self, kind: str) -> dict[str, str]:
        rows = self._records.get(kind, ())
        uses = Counter(fold_accents(name_of(row)) for row in rows)
        return {
            str(row.get("id")): name_of(row) if uses[fold_accents(name_of(row))] == 1 else str(row.get("id"))
            for row in rows
        }
