"""Reads a world: decode, parse, migrate, validate, link. Each step reports all that it finds."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lanternfall.world import limits
from lanternfall.world.json_text import has_more_values, nesting
from lanternfall.world.migrations import migrate
from lanternfall.world.names import nearest, normalised
from lanternfall.world.problems import (
    REPORTED,
    Problem,
    Steps,
    WorldError,
    has_errors,
    path_text,
    quoted,
    refusal,
)
from lanternfall.world.reading.assets import Asset, Folder, clean_path
from lanternfall.world.reading.json_source import TOO_DEEP, TOO_MANY_VALUES, parse_json
from lanternfall.world.reading.linking import link, unlinked
from lanternfall.world.reading.salvage import salvage
from lanternfall.world.reading.source import Source, check_size, decode
from lanternfall.world.reading.validation import validate
from lanternfall.world.revision import DOCUMENT_BYTES, DOCUMENT_NESTING, Revision, RevisionError, world_data

__all__ = [
    "WORLD_FILES",
    "Asset",
    "LoadedWorld",
    "Problem",
    "WorldError",
    "build_world",
    "load_world",
    "verify_revision",
    "world_files",
]

WORLD_FILES = ("world.yaml", "world.yml", "world.json")

_SURROGATE = re.compile("[\ud800-\udfff]")
_HASH = re.compile("[0-9a-f]{64}")


@dataclass(frozen=True)
class LoadedWorld:
    """A world that is fit to play."""

    revision: Revision
    assets: dict[str, Asset]
    """The pictures and sounds that it names, by hash."""
    problems: tuple[Problem, ...]
    """Its warnings."""
    place: Callable[[Problem], Problem] = field(default=lambda problem: problem, compare=False)
    """Fills in the file, line and path of a problem that is found later."""


def load_world(files: Mapping[str, bytes]) -> LoadedWorld:
    """Read a world from its folder's files, by path. Raises `WorldError` with every problem."""
    folder = Folder(files)
    name = _world_file(folder.paths)
    try:
        check_size(folder.size(name))
        text = decode(folder.data(name))
        if name.lower().endswith(".json"):
            source = parse_json(text)
        else:
            from lanternfall.world.reading.yaml_source import parse_yaml

            source = parse_yaml(text)
    except WorldError as error:
        raise WorldError([replace(problem, file=name) for problem in error.problems]) from None
    return _build(source, folder, name)


def build_world(data: object, files: Mapping[str, bytes] | None = None) -> LoadedWorld:
    """`load_world` for data that is already parsed. Its problems have paths, but no file or line."""
    return _build(Source(data), Folder(files or {}), "")


def world_files(revision: Revision, assets: Mapping[str, Asset]) -> dict[str, bytes]:
    """A folder that loads as this revision again. `assets` are by hash."""
    verify_revision(revision, assets)
    data = world_data(revision.world)
    text = (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()
    if len(text) > limits.WORLD_TEXT_BYTES:
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    files = {path: assets[hash_].data for path, hash_ in sorted(revision.assets.items())}
    return {"world.json": text, **files}


def verify_revision(revision: Revision, assets: Mapping[str, Asset] | None = None) -> None:
    """Raise `RevisionError` unless a revision from elsewhere is as sound as one just loaded.

    With `assets`, by hash, each file that it names must also be there, unaltered and of the right kind.
    """

    def has_file(path: str, kind: str) -> bool:
        if assets is None or path not in revision.assets:
            return path in revision.assets
        return revision.assets[path] in assets and assets[revision.assets[path]].kind == kind

    problems = unlinked(revision.world, has_file)
    for path, hash_ in revision.assets.items():
        if not path or clean_path(path) != path or path.lower() in WORLD_FILES or not _HASH.fullmatch(hash_):
            problems.append(Problem(f"{quoted(path)} is not a file that a world can have."))
        elif assets is not None and (hash_ not in assets or assets[hash_].hash != hash_):
            problems.append(Problem(f"The file {quoted(path)} is missing or has been altered."))
    if problems:
        first = replace(problems[0], path=path_text(problems[0].steps))
        raise RevisionError(f"The stored world is damaged. {first}")


def _world_file(paths: Sequence[str]) -> str:
    found = [path for path in paths if path.lower() in WORLD_FILES]
    if len(found) == 1:
        return found[0]
    if found:
        raise refusal(f"There is both a {found[0]} and a {found[1]}. Keep only one.")
    cause = "There is no world.yaml or world.json here."
    if inside := [path for path in paths if path.lower().rpartition("/")[2] in WORLD_FILES]:
        cause += f" There is one further in, at {quoted(inside[0])}: open that folder."
    elif alike := nearest("world.yaml", [path for path in paths if "/" not in path]):
        cause += f" If {quoted(alike)} is the world, rename it."
    raise refusal(cause)


def _build(source: Source, folder: Folder, file: str) -> LoadedWorld:
    revision, problems = _revision(source, folder)
    found = sorted((*source.problems, *problems), key=lambda problem: problem.severity)
    placed = [source.place(problem, file) for problem in found[:REPORTED]]
    placed = sorted(dict.fromkeys(placed), key=lambda problem: (problem.severity, problem.line or 0))
    if len(found) > REPORTED:
        cause = f"There are more problems than these {REPORTED:,}."
        placed.append(Problem(cause, severity=found[REPORTED].severity, file=file))
    if revision is None:
        raise WorldError(placed)
    assets = {asset.hash: asset for asset in folder.used.values()}
    return LoadedWorld(revision, assets, tuple(placed), lambda problem: source.place(problem, file))


def _revision(source: Source, folder: Folder) -> tuple[Revision | None, list[Problem]]:
    if not isinstance(source.data, Mapping):
        start = "The file is empty." if source.data is None else "This is not a world."
        return None, [Problem(f"{start} A world is a set of fields, with a title and locations at least.")]
    try:
        data = migrate(_plain(source.data, ()))
    except WorldError as error:
        return None, list(error.problems)
    world, problems = validate(data)
    if world is None:
        rest = salvage(data, problems) if len(problems) < REPORTED // 2 else None
        later = link(rest, folder, source.written)[1] if rest else []
        return None, problems + [problem for problem in later if problem.severity == "error"]
    world, problems = link(world, folder, source.written)
    if has_errors(problems):
        return None, problems
    revision = Revision(world, {path: folder.used[path].hash for path in sorted(folder.used)})
    # Short forms are shallower than the long ones that are stored, which must be readable again.
    if nesting(revision.document) > DOCUMENT_NESTING:
        return None, [Problem(TOO_DEEP)]
    if has_more_values(revision.document, limits.WORLD_VALUES):
        return None, [Problem(TOO_MANY_VALUES)]
    if len(revision.document.encode()) > DOCUMENT_BYTES:
        cause = f"With its short forms written out, the world is over {DOCUMENT_BYTES // limits.MEGABYTE} MB."
        return None, [Problem(cause)]
    return revision, problems


def _plain(value: Any, steps: Steps) -> Any:
    """A copy that is safe to validate: bounded in depth, with text keys and whole, composed characters."""
    if isinstance(value, str):
        if _SURROGATE.search(value):
            value = value.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
        return normalised("NFC", value)
    if not isinstance(value, Mapping | list | tuple):
        return value
    if len(steps) >= limits.NESTING:
        raise WorldError([Problem(TOO_DEEP)])
    if isinstance(value, Mapping):
        return {_plain(str(key), steps): _plain(member, (*steps, key)) for key, member in value.items()}
    return [_plain(member, (*steps, at)) for at, member in enumerate(value)]
