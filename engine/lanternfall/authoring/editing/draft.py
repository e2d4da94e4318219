"""A draft in the editor: its data, its history, and the world that it loads as."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.editing.data import Data, value_at
from lanternfall.authoring.editing.edits import Edit, edited
from lanternfall.authoring.editing.formula_names import Finder, NameUse, respelt
from lanternfall.authoring.editing.renaming import retyped
from lanternfall.authoring.editing.shapes import KIND_AT, records, shapes, spots
from lanternfall.world.names import fold_accents, slug
from lanternfall.world.problems import Problem, Steps, WorldError
from lanternfall.world.reading.assets import Asset
from lanternfall.world.reading.loading import LoadedWorld, build_world
from lanternfall.world.references import KINDS

UNDO_STEPS = 500
_FORMER_NAMES = 12
_HEAD_BYTES = 256 * 1024
"""Enough of a file to tell its kind and size, which spares a check the hashing of every recording."""


class _UndoStep(NamedTuple):
    world: Data
    """The draft on the other side of the step."""
    path: Steps


class OldName(NamedTuple):
    """A name that a record no longer has, and that others still say."""

    path: Steps
    old: str
    places: list[str]


class Draft:
    """`assets` gives each file's hash by its path, and `contents` the files that have been read, by hash."""

    def __init__(
        self, world: Data, assets: Mapping[str, str], former_names: Iterable[Sequence[str]] = ()
    ) -> None:
        self.world = world
        self.assets = dict(assets)
        self.contents: dict[str, Asset] = {}
        self._past: list[_UndoStep] = []
        self._future: list[_UndoStep] = []
        self._mergeable: list[Steps] = []
        self._uses: dict[Steps, list[NameUse]] = {}
        """The formulas and texts that follow each name being typed, as they were when typing began."""
        self._former_names = dict.fromkeys(map(tuple, former_names))
        self._loaded: tuple[Data, LoadedWorld] | None = None
        self._checked: tuple[Data, list[Problem]] | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def former_names(self) -> list[list[str]]:
        """The kind, id and old name of each record lately renamed. They are stored with the draft."""
        return [list(former) for former in self._former_names]

    def apply(self, edits: Sequence[Edit], *, merge: bool = False, placed: bool = True) -> Steps:
        """Make all of the edits as one undo step, or none of them, and give the place of the last.

        With `merge`, edits of the same fields as the last step's join that step, as typing does. A step
        that is not `placed` has no one place, so that to undo it leaves the author where they are.
        """
        world, path = self.world, Steps()
        for edit in edits:
            world, path = edited(world, edit)
        fields = [tuple(edit["path"]) for edit in edits if edit["op"] == "set"]
        if world == self.world:
            return path
        if not (merge and fields and fields == self._mergeable):
            self._past = [*self._past[1 - UNDO_STEPS :], _UndoStep(self.world, path if placed else ())]
            for field in fields:
                self._note_name(field)
            # Uses are placed by position, which other kinds of edit may change.
            followed = fields if len(fields) == len(edits) else []
            self._uses = {field: _uses_of_name(self.world, field) for field in followed}
        for field, uses in self._uses.items():
            if uses and _is_a_name_of_its_own(world, field):
                world = respelt(world, uses, value_at(world, field))
        self.world, self._future, self._mergeable = world, [], fields
        return path

    def undo(self) -> Steps:
        """Take back the last step, and give its place."""
        return self._travel(self._past, self._future)

    def redo(self) -> Steps:
        """Make the last step that was undone again, and give its place."""
        return self._travel(self._future, self._past)

    def add_asset(self, name: str, asset: Asset) -> str:
        """Keep a file, and give the path by which fields may name it. Files stay, so that undo finds them."""
        self.contents[asset.hash] = asset
        path = next((path for path, hash_ in self.assets.items() if hash_ == asset.hash), None)
        if path is None:
            stem = slug(name.rpartition(".")[0] or name)[:40]
            path = f"assets/{stem}-{asset.hash[:8]}.{asset.suffix}"
            self.assets[path] = asset.hash
        return path

    def files_named(self) -> dict[str, str]:
        """Those of `assets` that the draft names."""
        if not self.assets:
            return {}
        named = {text for spot in spots(self.world) for text in spot.fields.values() if isinstance(text, str)}
        return {path: hash_ for path, hash_ in self.assets.items() if path in named}

    def load(self) -> LoadedWorld:
        """The draft as a world to play or publish. Raises `WorldError`. Its `contents` must be read first."""
        if self._loaded is None or self._loaded[0] is not self.world:
            self._loaded = (self.world, self._build(None))
        return self._loaded[1]

    def problems(self) -> list[Problem]:
        """All that is wrong or doubtful, each at its field."""
        try:
            loaded = self._build(_HEAD_BYTES)
            found = [*loaded.problems, *examine(loaded.revision.index)]
        except WorldError as error:
            found = list(error.problems)
        self._checked = (self.world, found)
        return found

    def known_problems(self) -> list[Problem]:
        """`problems`, from the last check if nothing has been edited since."""
        return self._checked[1] if self._checked and self._checked[0] is self.world else self.problems()

    def stale_names(self) -> Iterator[OldName]:
        """The latest renames that have left typed names behind."""
        for kind, id_, old in list(self._former_names):
            rows = records(self.world, kind)
            at = next((at for at, row in enumerate(rows) if row.get("id") == id_ and row.get("name")), None)
            if at is not None and (places := retyped(self.world, kind, old, rows[at])[1]):
                yield OldName((*KINDS[kind], at), old, places)

    def _build(self, most_bytes: int | None) -> LoadedWorld:
        held = ((path, self.contents.get(hash_)) for path, hash_ in self.assets.items())
        files = {path: asset.data[:most_bytes] for path, asset in held if asset}
        unchosen = list(_unchosen(self.world))
        try:
            # Left out, a file's Bodies are made for it. Here the author sees the list, and it is empty.
            return build_world({"bodies": [], **self.world}, files)
        except WorldError as error:
            told = {problem.steps for problem in unchosen}
            raise WorldError([*unchosen, *(one for one in error.problems if one.steps not in told)]) from None

    def _travel(self, source: list[_UndoStep], target: list[_UndoStep]) -> Steps:
        if not source:
            return ()
        step = source.pop()
        target.append(_UndoStep(self.world, step.path))
        self.world, self._mergeable = step.world, []
        return step.path

    def _note_name(self, field: Steps) -> None:
        kind, row = KIND_AT.get(field[:-2]), value_at(self.world, field[:-1])
        if kind and field[-1] == "name" and row and row.get("name"):
            self._former_names[kind, row["id"], row["name"]] = None
            # Each costs every later check a pass over the world, so the oldest are let go.
            for key in list(self._former_names)[:-_FORMER_NAMES]:
                del self._former_names[key]


def _uses_of_name(world: Data, field: Steps) -> list[NameUse]:
    is_a_name = field[-1] == "name" and field[:-2] in KIND_AT and _is_a_name_of_its_own(world, field)
    return Finder(world, KIND_AT[field[:-2]], value_at(world, field)).everywhere() if is_a_name else []


def _is_a_name_of_its_own(world: Data, field: Steps) -> bool:
    """On the way to a new one, a name may be blank or another record's."""
    name = fold_accents(str(value_at(world, field) or ""))
    names = [fold_accents(str(row.get("name", ""))) for row in records(world, KIND_AT[field[:-2]])]
    return bool(name) and '"' not in name and names.count(name) == 1


def _unchosen(world: Data) -> Iterator[Problem]:
    """A row starts with its reference empty. This says so even while other faults keep it from loading."""
    for path, model, fields in spots(world):
        for name, value in fields.items():
            shape = shapes(model).get(name) if value == "" else None
            if shape and shape.ref and shape.required:
                yield Problem("Choose one, or remove this row.", (*path, name))
