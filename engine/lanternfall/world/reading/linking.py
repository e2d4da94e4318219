"""Turns the names in a valid world into ids and paths, so that rules never meet a dangling reference."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from lanternfall.world import limits
from lanternfall.world.base import Record, Ref
from lanternfall.world.model import World
from lanternfall.world.names import fold, fold_accents
from lanternfall.world.problems import Problem, Severity, quoted
from lanternfall.world.reading.assets import FILE_KINDS, AssetError, Folder
from lanternfall.world.reading.back_links import link_back
from lanternfall.world.reading.consistency import inconsistencies
from lanternfall.world.reading.did_you_mean import Hints
from lanternfall.world.reading.flags import doubtful_flags
from lanternfall.world.reading.identity import Written, settle_ids
from lanternfall.world.reading.slots import declare_slots
from lanternfall.world.references import KINDS, Reference, records_of, references, rewrite
from lanternfall.world.values import HOLDER_KINDS, PARTY, TARGET

_NOUNS = {
    "body": "Body",
    "loot": "loot table",
    "trait_group": "trait group",
    "text": "text row",
    "rung": "difficulty",
    "lore": "lore entry",
    "entry": "Codex entry",
}
_TARGET = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2})?")
_CATALOGUE_ONLY = ("becomes", "equip", "unequip", "identify", "recharge")
"""Fields in which a plain item can never work."""


class _NamedRecord(NamedTuple):
    kind: str
    record: Record


class _NameIndex:
    """The records that one sort of reference can mean, by each way of naming them, in the order tried."""

    def __init__(self, world: World, ref: Ref) -> None:
        self._ref = ref
        self._all = [_NamedRecord(kind, record) for kind in ref.kinds for record in records_of(world, kind)]
        if ref.kinds == HOLDER_KINDS:
            self._all = [one for one in self._all if getattr(one.record, "is_container", True)]
        self.by_id = {match.record.id: match for match in reversed(self._all)}

    def find(self, name: str) -> list[_NamedRecord]:
        by_name, by_bare_name, by_folded_id = self._tables
        found = by_name.get(fold(name)) or by_bare_name.get(fold_accents(name))
        return found or ([] if self._ref.lenient else by_folded_id.get(fold(name), []))

    @cached_property
    def choices(self) -> list[str]:
        labels = {fold_accents(match.record.id).replace("-", " "): match.record.id for match in self._all}
        labels |= {fold_accents(match.record.name): match.record.name for match in self._all}
        return [*labels.values(), *self._ref.words]

    @cached_property
    def _tables(self) -> list[dict[str, list[_NamedRecord]]]:
        keys: list[Callable[[Record], str]] = [
            lambda record: fold(record.name),
            lambda record: fold_accents(record.name),
            lambda record: fold(record.id),
        ]
        tables: list[dict[str, list[_NamedRecord]]] = [{} for _ in keys]
        for match in self._all:
            for table, key in zip(tables, keys, strict=True):
                table.setdefault(key(match.record), []).append(match)
        return tables


class _Linker:
    def __init__(self, world: World, folder: Folder, hints: Hints, problems: list[Problem]) -> None:
        self._world = world
        self._folder = folder
        self._hints = hints
        self._problems = problems
        self._shelves: dict[Ref, _NameIndex] = {}
        self.flags: list[Reference] = []
        self._slips: dict[str, str | None] = {}

    def __call__(self, reference: Reference) -> str:
        ref, value = reference.ref, reference.value
        if ref.kinds == ("flag",):
            self.flags.append(reference)
            return value
        word = fold(value) if ref.words and fold(value) in ref.words else ""
        # "Party" and "target" are not reserved, since a world may well have a record of such a name.
        if word and word not in (PARTY, TARGET):
            return word
        if ref.kinds[0] in FILE_KINDS:
            return self._file(reference)
        shelf = self._shelves.get(ref) or self._shelves.setdefault(ref, _NameIndex(self._world, ref))
        if value in shelf.by_id:
            return value
        if ref.kinds == ("rung",) and (target := _TARGET.fullmatch(value)):
            return str(int(target[1]))
        if found := shelf.find(value):
            return self._only(reference, found, shelf)
        if not word:
            self._missing(reference, shelf)
        return word or value

    def _only(self, reference: Reference, found: list[_NamedRecord], shelf: _NameIndex) -> str:
        kind, record = found[0]
        # A skill that shares its stat's name is what a roll of that name means.
        rivals = [match for match in found[1:] if match.kind == kind or kind != "skill"]
        holder = shelf.by_id[record.id]
        if holder.kind != kind or any(match.record.id == record.id for match in rivals):
            other = holder if holder.kind != kind else rivals[0]
            cause = (
                f"The {_noun(kind)} {quoted(record.name)} and "
                f"the {_noun(other.kind)} {quoted(other.record.name)} "
                "share an id, so this could mean either. Give one an id of its own, and write that here."
            )
            self._report(reference, cause)
        elif rivals:
            ids = ", ".join(quoted(match.record.id) for match in [found[0], *rivals[:4]])
            self._report(
                reference, f"More than one thing is called {quoted(reference.value)}. Write an id: {ids}."
            )
        return record.id

    def _missing(self, reference: Reference, shelf: _NameIndex) -> None:
        ref, value = reference.ref, reference.value
        cause = f"There is no {' or '.join(map(_noun, ref.kinds))} called {quoted(value)}"
        if ref.kinds == HOLDER_KINDS:
            cause = f"There is no entity or location called {quoted(value)}"
            if any(fold(value) in (item.id, fold(item.name)) for item in self._world.items):
                self._report(reference, f"{quoted(value)} holds nothing. Give it `holds: in` or `holds: on`.")
                return
        if not ref.lenient:
            meant = self._hints.nearest(value, shelf.choices)
            if ref.kinds == ("rung",) and not meant:
                rungs = ", ".join(rung.name for rung in self._world.dice.rungs()[:10])
                cause += f". Write a number, or one of: {rungs}"
            self._report(reference, cause + ".", meant)
        elif ref.kinds != ("item",):
            outcome = "it adds nothing to a roll" if "skill" in ref.kinds else "this test never holds"
            self._report(
                reference, f"{cause}, so {outcome}.", self._hints.nearest(value, shelf.choices), "warning"
            )
        elif reference.field in _CATALOGUE_ONLY or getattr(reference.owner, "equipped", None):
            cause += ", and only an item in the catalogue works here."
            self._report(reference, cause, self._hints.nearest(value, shelf.choices), "warning")
        else:
            if value not in self._slips:
                self._slips[value] = self._hints.slip(value, shelf.choices)
            if meant := self._slips[value]:
                self._report(reference, f"{cause}, so this is a plain item.", meant, "warning")

    def _file(self, reference: Reference) -> str:
        ref, value = reference.ref, reference.value
        try:
            if path := self._folder.take(value, ref.kinds[0]):
                if (side := self._folder.used[path].longer_side) > limits.PICTURE_PIXELS:
                    cause = f"This is {side:,} pixels across, and {limits.PICTURE_PIXELS:,} would do."
                    self._report(reference, cause, severity="warning")
                return path
        except AssetError as error:
            self._report(reference, str(error))
            return value
        name = value.replace("\\", "/").rpartition("/")[2]
        meant = self._hints.nearest(name, ref.words) or self._hints.nearest(name, self._file_names)
        presets = f", and the preset sounds are {', '.join(ref.words)}" if ref.words else ""
        cause = f"The world's folder has no file {quoted(value)}{presets}."
        self._report(reference, cause, self._file_names.get(meant or "", meant))
        return value

    @cached_property
    def _file_names(self) -> dict[str, str]:
        return {path.rpartition("/")[2]: path for path in self._folder.paths}

    def _report(
        self, reference: Reference, cause: str, nearest: str | None = None, severity: Severity = "error"
    ) -> None:
        self._problems.append(Problem(cause, reference.steps, nearest, severity))


def _noun(kind: str) -> str:
    return _NOUNS.get(kind, kind)


def link(world: World, folder: Folder, written: Written) -> tuple[World, list[Problem]]:
    """The linked world. It is fit to play only if none of the problems is an error."""
    problems: list[Problem] = []
    hints = Hints()
    world = declare_slots(settle_ids(world, written, problems), written, hints, problems)
    linker = _Linker(world, folder, hints, problems)
    world = link_back(rewrite(world, linker), problems)
    return world, [*problems, *inconsistencies(world), *doubtful_flags(world, linker.flags, hints)]


def unlinked(world: World, has_file: Callable[[str, str], bool]) -> list[Problem]:
    """The errors in a world that claims to be linked. `has_file` takes a path and a kind."""
    problems: list[Problem] = []
    settle_ids(world, lambda _: True, problems)
    ids = {kind: {record.id for record in records_of(world, kind)} for kind in KINDS}
    for steps, ref, value, _, _ in references(world):
        kind = ref.kinds[0]
        if ref.lenient or kind == "flag" or value in ref.words:
            continue
        if kind in FILE_KINDS:
            sound = has_file(value, kind)
        else:
            number = kind == "rung" and value.isascii() and value.isdigit() and _TARGET.fullmatch(value)
            sound = bool(number) or any(value in ids[kind] for kind in ref.kinds)
        if not sound:
            problems.append(Problem(f"There is no {_noun(kind)} {quoted(value)}.", steps))
    return [problem for problem in (*problems, *inconsistencies(world)) if problem.severity == "error"]
