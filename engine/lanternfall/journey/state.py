"""A journey's state: tables of frozen records, with a journal that can undo any change.

The journal is what makes a refusal change nothing, and what a turn's patch is read from.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

from lanternfall.journey.records import Actor, Addition, Copy, Fight, Grant, Mark, Meter, Progress, Row
from lanternfall.world.errors import LanternfallError

Patch = dict[str, dict[str, Any]]
"""Whole records as JSON, by kind and id. None removes one."""

MarkKind = Literal[
    "flag", "visited", "objective", "fired", "done", "obtained", "page", "lore", "mentioned",
    "alias", "label", "placeholder", "spawned", "known", "defeated", "purse", "heard", "trip",
    "update", "tried", "asking", "bidding", "bargain", "sold", "lent", "seen", "stint", "told",
]  # fmt: skip

NOW = "now"
_LARGE_PATCH = 100

UNKNOWN = ("extra_forbidden", "unexpected_keyword_argument", "union_tag_invalid", "literal_error")
"""Pydantic's errors for a field, a command or a word that a later release may have added."""
_NEWER = "It may be from a newer Lanternfall."


class StateError(LanternfallError):
    """Stored state cannot be read."""


class Keyed(Protocol):
    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Keyed)
_Journal = list[tuple["Table[Any]", str, Any]]


_ADAPTERS: dict[type, TypeAdapter[Any]] = {}


def _adapter(record_type: type) -> TypeAdapter[Any]:
    """Built on first use, since building them all would slow start-up."""
    if record_type not in _ADAPTERS:
        _ADAPTERS[record_type] = TypeAdapter(record_type)
    return _ADAPTERS[record_type]


def _age(record: Keyed) -> tuple[int, str]:
    return getattr(record, "serial", 0), record.id


class Table(Generic[R]):
    """The records of one kind. Reading never depends on the order in which they were stored."""

    def __init__(
        self, kind: str, record_type: type[R], journal: _Journal, group: Callable[[R], str] = lambda _: ""
    ) -> None:
        self.kind = kind
        self.record_type = record_type
        self._journal = journal
        self._group = group
        self._records: dict[str, R] = {}
        self._groups: dict[str, tuple[R, ...]] = {}
        """Each is kept in order, since rules read a group far more often than they change it."""
        self.version = object()
        """Tables with the same one have the same records."""

    def __getitem__(self, id_: str) -> R:
        return self._records[id_]

    def __contains__(self, id_: str) -> bool:
        return id_ in self._records

    def __iter__(self) -> Iterator[R]:
        return iter(sorted(self._records.values(), key=_age))

    def get(self, id_: str) -> R | None:
        return self._records.get(id_)

    def of(self, group: str) -> list[R]:
        """The records of one holder, owner or place, oldest first."""
        return list(self._groups.get(group, ()))

    def group(self, name: str) -> tuple[R, ...]:
        """As `of`, but the same object for as long as its records are, which is quick to compare."""
        return self._groups.get(name, ())

    def where(self, test: Callable[[R], object]) -> list[R]:
        """The records that pass a test, oldest first."""
        return sorted(filter(test, self._records.values()), key=_age)

    def unordered(self) -> Iterable[R]:
        """Only for making a set, since their order depends on how the state was reached."""
        return self._records.values()

    def put(self, record: R) -> R:
        if self._records.get(record.id) != record:
            self._journal.append((self, record.id, self._records.get(record.id)))
            self.store(record.id, record)
        return record

    def drop(self, id_: str) -> None:
        if id_ in self._records:
            self._journal.append((self, id_, self._records[id_]))
            self.store(id_, None)

    def store(self, id_: str, record: R | None) -> None:
        """Write without journalling."""
        self.version = object()
        if (old := self._records.pop(id_, None)) is not None:
            group = self._groups[self._group(old)]
            at = bisect_left(group, _age(old), key=_age)
            self._groups[self._group(old)] = group[:at] + group[at + 1 :]
        if record is not None:
            self._records[id_] = record
            group = self._groups.get(self._group(record), ())
            at = bisect_left(group, _age(record), key=_age)
            self._groups[self._group(record)] = (*group[:at], record, *group[at:])

    def store_all(self, records: dict[str, R | None]) -> None:
        """As `store` for each, but grouping a large patch all at once, so that it is not quadratic."""
        if len(records) < _LARGE_PATCH:
            for id_, record in records.items():
                self.store(id_, record)
            return
        self.version = object()
        self._records = {id_: one for id_, one in (self._records | records).items() if one is not None}
        groups: dict[str, list[R]] = {}
        for one in self:
            groups.setdefault(self._group(one), []).append(one)
        self._groups = {name: tuple(members) for name, members in groups.items()}

    def copy_from(self, other: "Table[R]") -> None:
        self._records = dict(other._records)
        self._groups = dict(other._groups)
        self.version = other.version

    def dump(self, id_: str) -> object:
        record = self._records.get(id_)
        if record is None:
            return None
        return _adapter(self.record_type).dump_python(
            record, mode="json", exclude_defaults=True, exclude={"id"}
        )


class State:
    """Everything that play has changed. With the world's revision, it is the whole game."""

    def __init__(self) -> None:
        self._journal: _Journal = []
        journal = self._journal
        self.progress = Table("progress", Progress, journal)
        self.actors = Table("actor", Actor, journal, lambda actor: actor.location)
        self.copies = Table("copy", Copy, journal, lambda copy: copy.holder)
        self.meters = Table("meter", Meter, journal, lambda meter: meter.owner)
        self.grants = Table("grant", Grant, journal, lambda grant: grant.owner)
        self.marks = Table("mark", Mark, journal, lambda mark: mark.id.partition("/")[0])
        self.rows = Table("row", Row, journal, lambda row: row.owner)
        self.additions = Table("addition", Addition, journal, lambda addition: addition.kind)
        self.fights = Table("fight", Fight, journal)
        tables: list[Table[Any]] = [value for value in vars(self).values() if isinstance(value, Table)]
        self._tables = {table.kind: table for table in tables}

    def build_validators(self) -> None:
        """Do now what the first reading or writing of each kind of record would."""
        for table in self._tables.values():
            _adapter(table.record_type)

    @property
    def now(self) -> Progress:
        return self.progress[NOW]

    @property
    def fight(self) -> Fight | None:
        return self.fights.get(NOW)

    @property
    def tables(self) -> list[Table[Any]]:
        return list(self._tables.values())

    @property
    def size(self) -> int:
        """How many records there are."""
        return sum(len(table._records) for table in self._tables.values())

    def same_as(self, other: "State") -> bool:
        pairs = zip(self._tables.values(), other._tables.values(), strict=True)
        return all(one.version is twin.version or one._records == twin._records for one, twin in pairs)

    def next_serial(self) -> int:
        """A number that nothing in this journey has had."""
        return self.progress.put(replace(self.now, serial=self.now.serial + 1)).serial

    def marked(self, kind: MarkKind, subject: str) -> Mark | None:
        return self.marks.get(f"{kind}/{subject}")

    def unmarked(self, kind: MarkKind, subjects: list[str]) -> list[str]:
        """Those of many subjects that have no such mark, each once."""
        marks = self.marks._records
        return list(dict.fromkeys([subject for subject in subjects if f"{kind}/{subject}" not in marks]))

    def mark(self, kind: MarkKind, subject: str, text: str = "", minutes: int | None = None) -> None:
        """Note that something has happened, once more."""
        before = self.marked(kind, subject)
        when = self.now.minutes if minutes is None else minutes
        self.marks.put(Mark(f"{kind}/{subject}", before.count + 1 if before else 1, when, text))

    def unmark(self, kind: MarkKind, subject: str) -> None:
        self.marks.drop(f"{kind}/{subject}")

    def all_marked(self, kind: MarkKind) -> dict[str, Mark]:
        """The marks of one kind, by subject."""
        return {mark.id.partition("/")[2]: mark for mark in self.marks.of(kind)}

    def savepoint(self) -> int:
        return len(self._journal)

    def changed_since(self, savepoint: int) -> list[tuple[object, object]]:
        """Each record that has been written, as it was and as it is. None stands for no record."""
        return [(record, table.get(id_)) for table, id_, record in self._journal[savepoint:]]

    def rollback(self, savepoint: int) -> None:
        while len(self._journal) > savepoint:
            table, id_, record = self._journal.pop()
            table.store(id_, record)

    def changes(self) -> Patch:
        """What has changed since this state was forked or restored."""
        firsts: dict[tuple[str, str], object] = {}
        for table, id_, record in self._journal:
            firsts.setdefault((table.kind, id_), record)
        patch: Patch = {}
        for kind, id_ in sorted(firsts):
            if self._tables[kind].get(id_) != firsts[kind, id_]:
                patch.setdefault(kind, {})[id_] = self._tables[kind].dump(id_)
        return patch

    def snapshot(self) -> Patch:
        """Every record."""
        patch = {
            kind: {id_: table.dump(id_) for id_ in sorted(record.id for record in table)}
            for kind, table in sorted(self._tables.items())
        }
        return {kind: records for kind, records in patch.items() if records}

    def fork(self) -> Self:
        """An independent state with the same records and an empty journal."""
        twin = type(self)()
        for kind, table in self._tables.items():
            twin._tables[kind].copy_from(table)
        return twin

    def apply(self, patch: Patch) -> None:
        """Take on stored changes, all or none. They are not journalled."""
        read = {
            kind: {id_: self._read(kind, id_, fields) for id_, fields in records.items()}
            for kind, records in patch.items()
            if records
        }
        for kind, records in read.items():
            self._tables[kind].store_all(records)

    @classmethod
    def restore(cls, snapshot: Patch) -> Self:
        state = cls()
        state.apply(snapshot)
        if NOW not in state.progress:
            raise StateError("The saved state does not say where the journey stands.")
        return state

    def _read(self, kind: str, id_: str, fields: object) -> object:
        if kind not in self._tables:
            raise StateError(f"The saved state holds records of an unknown kind, '{kind}'. {_NEWER}")
        if fields is None:
            return None
        try:
            data = {**fields, "id": id_} if isinstance(fields, dict) else fields
            return _adapter(self._tables[kind].record_type).validate_python(data)
        except ValidationError as error:
            cause = error.errors()[0]
            where = ".".join(map(str, cause["loc"]))
            problem = f"The saved {kind} '{id_}' is damaged: {where}: {cause['msg']}."
            raise StateError(f"{problem} {_NEWER}" if cause["type"] in UNKNOWN else problem) from error
