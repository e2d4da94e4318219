"""Cuts a model's reply, which is the part of a world that changes, into changes that stand alone.

Each value is read by the world's own models, in a world of its own that holds nothing else. So one mistake
spoils one change, and errors elsewhere in the draft spoil none.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from lanternfall.authoring.editing.adding import named
from lanternfall.authoring.editing.data import Data, EditError, appended, replaced, rows_at, value_at
from lanternfall.authoring.editing.shapes import KIND_AT, Shape, shapes
from lanternfall.authoring.proposals.changes import Address, Change, KeyedRow
from lanternfall.authoring.proposals.excerpt import CLIPPED
from lanternfall.authoring.proposals.naming import ANSWER, PRIVATE, DraftNames, name_of
from lanternfall.world.base import Part, Record, field_key
from lanternfall.world.model import World
from lanternfall.world.names import best_named, fold, fold_accents, nearest, normalised
from lanternfall.world.problems import Steps, path_text, quoted
from lanternfall.world.reading.validation import validate
from lanternfall.world.references import KINDS, Reference, rewrite

MOST_CHANGES = 200
_IGNORED = ("id", "format", *PRIVATE)
_LEAST_WORLD: Data = {"title": "-", "locations": [{"name": "-"}]}
_MADE_ON_DEMAND = ("slot", "rung")
"""A new slot is made by naming it, and a difficulty may be a number or one of the usual ladder."""


@dataclass(frozen=True)
class _DraftPart:
    """A part of the draft that the reply speaks of."""

    model: type[Part]
    path: Steps
    address: Address
    owners: tuple[str, ...]
    alone: Data
    """The least world that has this part, with the least that the part needs."""
    path_alone: Steps


def read_changes(world: Data, reply: Data) -> tuple[list[Change], list[str]]:
    """The changes that a reply asks for, and why each of its other parts cannot be used."""
    reader = _ReplyReader(world)
    root = _DraftPart(World, (), (), (), _LEAST_WORLD, ())
    reader.plan_names(_fields(reply))
    changes = list({change.address: change for change in reader.part(root, _fields(reply))}.values())
    if len(changes) > MOST_CHANGES:
        reader.faults.append(f"Only the first {MOST_CHANGES} of {len(changes):,} edits are offered.")
    return changes[:MOST_CHANGES], reader.faults


class _ReplyReader:
    def __init__(self, world: Data) -> None:
        self._world = world
        self._names = DraftNames(world)
        self._grown = world
        """The draft with the name and id of each new record, so that no two get one id."""
        self._ids: dict[tuple[Steps, str], str] = {}
        self.faults: list[str] = []

    def plan_names(self, reply: Data) -> None:
        """Give the new records their ids first, since any part of the reply may name any of them."""
        for kind, path in KINDS.items():
            given = (
                _fields(reply.get(str(path[0]))).get(str(path[1])) if path[1:] else reply.get(str(path[0]))
            )
            for row in _rows(given, "name")[:MOST_CHANGES]:
                at = _position(rows_at(self._world, path), row)
                if at is None and (name := _text(row.get("name"))) and not row.get("remove"):
                    if (path, fold_accents(name)) not in self._ids:
                        self._names.include(kind, self._new_id(path, name), name)
                elif at is not None and (name := _text(row.get("rename"))):
                    self._names.include(kind, str(value_at(self._world, (*path, at, "id"))), name)

    def part(self, place: _DraftPart, given: Data) -> Iterator[Change]:
        for name, value in given.items():
            if value is None or name in _IGNORED:
                continue
            shape = shapes(place.model).get(name)
            held = shape.held if shape and shape.widget != "condition" else None
            there = place.model is World or isinstance(value_at(self._world, (*place.path, name)), dict)
            if shape and isinstance(held, type) and shape.is_list and (key := _key_of(held)):
                for row in _rows(value, key)[: MOST_CHANGES + 1]:
                    yield from self._row(place, name, held, key, row)
            elif shape and isinstance(held, type) and not shape.is_list and there and isinstance(value, dict):
                yield from self.part(self._inside(place, held, name), _fields(value))
            else:
                yield from self._guarded(self._field(place, name, shape, value), place.owners)

    def _guarded(self, changes: Iterator[Change], owners: tuple[str, ...]) -> Iterator[Change]:
        try:
            yield from changes
        except EditError as error:
            self.faults.append(f"{', '.join(map(quoted, owners)) or 'The world'}: {error}")

    def _inside(self, place: _DraftPart, model: type[Part], name: str, at: int | None = None) -> _DraftPart:
        steps: Steps = (name,) if at is None else (name, at)
        fields = value_at(self._world, (*place.path, *steps)) or {}
        required = (key for key, shape in shapes(model).items() if shape.required)
        least = {key: "-" if fields.get(key, "") == "" else fields[key] for key in required}
        alone = replaced(place.alone, (*place.path_alone, name), least if at is None else [least])
        path_alone = (*place.path_alone, name, *(() if at is None else (0,)))
        inner = _DraftPart(
            model, (*place.path, *steps), (*place.address, name), place.owners, alone, path_alone
        )
        if at is None:
            return inner
        key = "id" if issubclass(model, Record) else model.short_form
        row = KeyedRow(key, str(fields.get(key)))
        return replace(
            inner, address=(*inner.address, row), owners=(*place.owners, self._title(model, fields))
        )

    def _title(self, model: type[Part], fields: Data) -> str:
        ref = None if issubclass(model, Record) else shapes(model)[model.short_form].ref
        return self._names.label(ref.kinds, str(fields.get(model.short_form))) if ref else name_of(fields)

    def _row(
        self, place: _DraftPart, name: str, model: type[Part], key: str, given: Data
    ) -> Iterator[Change]:
        if doomed := _text(given.get("remove")):
            given = {key: doomed, "remove": True}
        title = _text(given.get(key)) or _text(given.get("id"))
        rows = rows_at(self._world, (*place.path, name))
        if ref := shapes(model)[key].ref:
            id_ = (self._names.find(ref, title) or ("", title))[1]
            at = next((at for at, row in enumerate(rows) if fold(str(row.get(key))) == fold(id_)), None)
        else:
            at = _position(rows, given)
        rest = {field: value for field, value in given.items() if field not in ("remove", "rename")}
        if at is None and (given.get("remove") or given.get("rename")):
            self.faults.append(f"There is no {quoted(title)} among the {name} to remove or rename.")
        elif at is None:
            owners = (*place.owners, title or name)
            yield from self._guarded(self._addition(place, name, model, rest), owners)
        elif given.get("remove"):
            inner = self._inside(place, model, name, at)
            yield Change("remove", inner.address, place.model.__name__, inner.owners, rows[at])
        else:
            renamed = given.get("rename") if key == "name" else None
            yield from self.part(self._inside(place, model, name, at), {**rest, key: renamed})

    def _addition(self, place: _DraftPart, name: str, model: type[Part], given: Data) -> Iterator[Change]:
        [row], refers_to = self._read(place, name, [given])
        if issubclass(model, Record):
            row["id"] = self._new_id((*place.path, name), row["name"])
        key = "id" if issubclass(model, Record) else model.short_form
        address = (*place.address, name, KeyedRow(key, row[key]))
        owners = (*place.owners, self._title(model, row))
        yield Change("add", address, place.model.__name__, owners, None, row, refers_to)

    def _new_id(self, path: Steps, name: str) -> str:
        if (path, fold_accents(name)) not in self._ids:
            row = named(self._grown, path, {}, name)
            self._grown = appended(self._grown, path, row)
            self._ids[path, fold_accents(name)] = row["id"]
        return self._ids[path, fold_accents(name)]

    def _field(self, place: _DraftPart, name: str, shape: Shape | None, given: Any) -> Iterator[Change]:
        before = value_at(self._world, (*place.path, name))
        if _repeats_a_clipping(given, before):
            return
        if name == ANSWER and before:
            words = given if isinstance(given, list) else [given]
            if not (given := [word for word in words if word != "" and not isinstance(word, dict | None)]):
                return
        if shape and shape.is_list and not shape.held and given != []:
            given = self._with_words(before or [], given, shape)
        after, refers_to = self._read(place, name, given)
        if after != before and after != self._as_stored(place, name, before):
            address = (*place.address, name)
            yield Change("set", address, place.model.__name__, place.owners, before, after, refers_to)

    def _with_words(self, old: list[Any], given: Any, shape: Shape) -> list[Any]:
        """A list of words keeps those that the reply does not mention."""
        words = {fold(str(self._names.spelt(word, shape))): word for word in old}
        for word in given if isinstance(given, list) else [given]:
            if isinstance(word, dict) and "remove" in word:
                words.pop(fold(str(word["remove"])), None)
            else:
                words.setdefault(fold(str(word)), word)
        return list(words.values())

    def _as_stored(self, place: _DraftPart, name: str, value: Any) -> Any:
        """The editor may hold a default, or a row that is not filled in, where a file would have nothing."""
        try:
            return self._read(place, name, value)[0]
        except EditError:
            return value

    def _read(self, place: _DraftPart, name: str, given: Any) -> tuple[Any, tuple[tuple[str, str], ...]]:
        """A field's value in its long form and with ids, and the records that it names."""
        path = (*place.path_alone, name)
        world, problems = validate(replaced(place.alone, path, _public(given)))
        if world is None:
            first = problems[0]
            meant = f" Did you mean {quoted(first.nearest)}?" if first.nearest else ""
            steps = first.steps[len(path) - 1 :]
            steps = steps[2:] if steps[1:2] == (0,) and len(steps) > 2 and _is_row(place, name) else steps
            raise EditError(f"{first.cause}{meant}" + (f" (At {path_text(steps)}.)" if steps else ""))
        found: dict[tuple[str, str], None] = {}

        def link(reference: Reference) -> str:
            ref, text = reference.ref, reference.value
            if reference.steps[: len(path)] != path or not any(kind in KINDS for kind in ref.kinds):
                return text
            if fold(text) in ref.words:
                return fold(text)
            if record := self._names.find(ref, text):
                found[record] = None
                return record[1]
            if ref.lenient or ref.kinds[0] in _MADE_ON_DEMAND:
                return text
            meant = nearest(text, self._names.choices(ref))
            hint = f" Did you mean {quoted(meant)}?" if meant else ""
            raise EditError(f"There is no {' or '.join(ref.kinds)} called {quoted(text)}.{hint}")

        stored = rewrite(world, link).model_dump(mode="json", exclude_defaults=True)
        return value_at(stored, path), tuple(found)


def needs_of(changes: list[Change]) -> list[list[int]]:
    """For each change, the others that add a record which it names."""
    made = {record: at for at, change in enumerate(changes) if (record := record_added(change))}
    return [
        [made[record] for record in change.refers_to if made.get(record, at) != at]
        for at, change in enumerate(changes)
    ]


def record_added(change: Change) -> tuple[str, str] | None:
    """The kind and id of the record that a change adds, if others could name it."""
    *path, row = change.address
    kind = KIND_AT.get(tuple(map(str, path)))
    return (kind, row.value) if change.do == "add" and kind and isinstance(row, KeyedRow) else None


def _is_row(place: _DraftPart, name: str) -> bool:
    shape = shapes(place.model).get(name)
    return bool(shape and shape.is_list and isinstance(shape.held, type) and _key_of(shape.held))


def _key_of(model: type[Part]) -> str:
    """The field that tells one row from another. Without one, a list can only be replaced whole."""
    if issubclass(model, Record):
        return "name"
    shape = shapes(model).get(model.short_form)
    return model.short_form if shape and shape.required and shape.ref and shape.ref.kinds[0] in KINDS else ""


def _fields(given: Any) -> Data:
    return {field_key(key): value for key, value in given.items()} if isinstance(given, dict) else {}


def _rows(given: Any, key: str) -> list[Data]:
    """Rows may come as a list, alone, or under their names, and a bare name is a row."""
    if isinstance(given, dict) and given and all(isinstance(row, dict) for row in given.values()):
        return [{key: name, **_fields(row)} for name, row in given.items()]
    rows = given if isinstance(given, list) else [given]
    return [_fields(row) if isinstance(row, dict) else {key: row} for row in rows if row]


def _position(rows: list[Data], given: Data) -> int | None:
    name = _text(given.get("remove")) or _text(given.get("name"))
    ids = [row.get("id") for row in rows]
    alike = best_named(name, range(len(rows)), lambda at: name_of(rows[at])) if name else []
    # An id only chooses among namesakes: a model may well make up one that is another record's.
    exact = [at for at in alike if ids[at] == given.get("id")] or alike
    id_ = name or _text(given.get("id"))
    return exact[0] if exact else ids.index(id_) if id_ in ids else None


def _text(value: Any) -> str:
    return _public(value).strip() if isinstance(value, str) else ""


def _public(value: Any) -> Any:
    """What a model wrote, less what it may not write, and in whole, composed characters."""
    if isinstance(value, Mapping):
        return {
            _public(key): _public(inner) for key, inner in value.items() if field_key(key) not in _IGNORED
        }
    if isinstance(value, list):
        return [_public(row) for row in value]
    return normalised("NFC", value.encode(errors="ignore").decode()) if isinstance(value, str) else value


def _repeats_a_clipping(given: Any, before: Any) -> bool:
    """Whether a value only echoes what the excerpt had cut short, and so would lose the rest."""
    if isinstance(given, str) and isinstance(before, str):
        return given.endswith(CLIPPED) and before.startswith(given[:-1])
    if isinstance(given, list) and isinstance(before, list):
        return any(map(_repeats_a_clipping, given, before))
    if isinstance(given, dict) and isinstance(before, dict):
        return any(_repeats_a_clipping(inner, before.get(name)) for name, inner in given.items())
    return False
