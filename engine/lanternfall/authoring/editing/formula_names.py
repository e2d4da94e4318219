"""Where a draft's formulas and texts name a record, so that they can follow it when it is renamed."""

from collections.abc import Iterator
from typing import NamedTuple

from lanternfall.authoring.editing.data import Data, replaced, rows_at
from lanternfall.authoring.editing.shapes import Spot, records, shapes, spots
from lanternfall.world.amounts import amount_fields
from lanternfall.world.formulas import FormulaError, NameSpan, parse, written
from lanternfall.world.live_text import Setting, TextReader, prose_fields
from lanternfall.world.names import fold, fold_accents
from lanternfall.world.problems import Steps


class NameUse(NamedTuple):
    """A field, as it read while the record had the name that was looked for."""

    path: Steps
    text: str
    mentions: list[NameSpan]
    is_formula: bool


class Finder:
    """Looks for one record under one name, which the draft need no longer have."""

    def __init__(self, world: Data, kind: str, name: str) -> None:
        self._world, self._kind, self._key = world, kind, fold_accents(name)
        self._known: dict[str, set[str]] = {}

    def everywhere(self) -> list[NameUse]:
        return [use for spot in spots(self._world) for use in self.at(spot)]

    def at(self, spot: Spot) -> Iterator[NameUse]:
        amounts = amount_fields(spot.model)
        for field in (*amounts, *prose_fields(spot.model)):
            text = spot.fields.get(field)
            if isinstance(text, str) and (field in amounts or "{" in text):
                found = self._in_formula(text) if field in amounts else self._in_text(text, spot.path)
                if own := [one for one in found if (one.kind, one.id) == (self._kind, self._key)]:
                    yield NameUse((*spot.path, field), text, own, field in amounts)

    def _in_formula(self, text: str) -> list[NameSpan]:
        try:
            return list(parse(text, self._find).mentions)
        except FormulaError:
            return []

    def _in_text(self, text: str, path: Steps) -> list[NameSpan]:
        own = rows_at(self._world, (*path[:2], "placeholders")) if path[:1] == ("items",) else []
        labels = (*Setting().labels, *(row.get("label", "") for row in own))
        return TextReader(text, self._find, Setting(labels, aimed=True)).mentions

    def _find(self, kind: str, name: str) -> str | None:
        """A name stands for its record here. Any name may be a plain item's."""
        if kind not in self._known:
            self._known[kind] = {fold_accents(one) for one in self._names(kind)}
        key = fold_accents(name)
        return (
            key
            if kind == "item" or key in self._known[kind] or (kind, key) == (self._kind, self._key)
            else None
        )

    def _names(self, kind: str) -> Iterator[str]:
        if kind != "flag":
            yield from (
                str(row.get(field, "")) for row in records(self._world, kind) for field in ("name", "id")
            )
            return
        for _, model, fields in spots(self._world):
            for name, shape in shapes(model).items():
                if shape.ref and shape.ref.kinds == ("flag",) and isinstance(fields.get(name), str):
                    yield fold(fields[name])


def respelt(world: Data, uses: list[NameUse], name: str) -> Data:
    """The draft with each of the uses giving a new name."""
    for path, text, mentions, _ in uses:
        new = text
        for one in sorted(mentions, key=lambda one: -one.start):
            new = new[: one.start] + written(name) + new[one.end :]
        world = replaced(world, path, new)
    return world
