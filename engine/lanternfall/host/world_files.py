"""Reads a world from disk: a folder, its world file, or a `.world` archive."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from lanternfall.world import limits
from lanternfall.world.problems import Problem, WorldError, refusal
from lanternfall.world.reading.archive import Archive
from lanternfall.world.reading.assets import SizedFiles
from lanternfall.world.reading.loading import WORLD_FILES, LoadedWorld, load_world

_TEXT_SUFFIXES = (".yaml", ".yml", ".json")


def read_world(path: Path) -> LoadedWorld:
    """Raises `WorldError`. Problems name their file as the person at the terminal would find it."""
    try:
        loaded = load_world(_files(path))
    except WorldError as error:
        raise WorldError([_placed(problem, path) for problem in error.problems]) from None
    except OSError as error:
        cause = f"It cannot be read: {error.strerror}."
        raise WorldError([Problem(cause, file=str(error.filename or path))]) from None
    problems = tuple(_placed(problem, path) for problem in loaded.problems)
    return replace(loaded, problems=problems, place=lambda problem: _placed(loaded.place(problem), path))


def source_files(path: Path) -> list[Path]:
    """Every file that `read_world` might read."""
    if not path.is_dir() and path.suffix.lower() not in _TEXT_SUFFIXES:
        return [path]
    try:
        files = _files(path)
    except (WorldError, OSError):
        return [path]
    return list(files.paths.values()) if isinstance(files, _OnDisk) else [path]


def _placed(problem: Problem, path: Path) -> Problem:
    is_the_file = path.is_file() and path.suffix.lower() in _TEXT_SUFFIXES
    return replace(problem, file=str(path if is_the_file else path / problem.file))


def _files(path: Path) -> Mapping[str, bytes]:
    if path.is_dir():
        return _OnDisk(path, _listing(path, path))
    if not path.exists():
        raise refusal("There is no such file or folder.")
    if path.suffix.lower() not in _TEXT_SUFFIXES:
        return Archive(_read(path))
    # Whatever it is called, the named file is the world, with its assets beside it.
    path = path.resolve()
    assets = _listing(
        path.parent, path.parent if path.name.lower() in WORLD_FILES else path.parent / "assets"
    )
    files = {name: file for name, file in assets.items() if name.lower() not in WORLD_FILES}
    return _OnDisk(path.parent, {**files, f"world{path.suffix.lower()}": path})


def _listing(root: Path, folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files.update({Path(parent, name).relative_to(root).as_posix(): Path(parent, name) for name in names})
        if len(files) > limits.ARCHIVE_FILES:
            raise refusal(f"The folder has more than {limits.ARCHIVE_FILES:,} files. Give the world its own.")
    return files


def _read(path: Path) -> bytes:
    if path.stat().st_size > limits.ARCHIVE_BYTES:
        raise refusal(f"{path.name} is over the limit of {limits.ARCHIVE_BYTES // limits.MEGABYTE} MB.")
    return path.read_bytes()


class _OnDisk(SizedFiles):
    """Reads only the files that the world names."""

    def __init__(self, root: Path, paths: Mapping[str, Path]) -> None:
        self._root = root.resolve()
        self.paths = paths

    def __getitem__(self, name: str) -> bytes:
        # Otherwise building a stranger's world could publish a private picture.
        if not self.paths[name].resolve().is_relative_to(self._root):
            raise refusal(f"{name} is a link to a file outside the world's folder. Copy the file in instead.")
        return _read(self.paths[name])

    def size(self, path: str) -> int:
        return self.paths[path].stat().st_size

    def __iter__(self) -> Iterator[str]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)
