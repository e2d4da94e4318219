"""Writes files whole or not at all."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lanternfall.world.errors import LanternfallError


class WriteFailed(LanternfallError):
    """The disk refused a file. Whatever was there before is as it was."""


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Every file is written out before any is put in place. One that replaces another keeps its mode."""
    target = folder / next(iter(files))
    staging = folder / f".{target.name}.partial"
    parents = {parent for name in files for parent in (folder / name).parents}
    missing = sorted(parent for parent in parents if not parent.exists())
    try:
        for parent in missing:
            parent.mkdir(exist_ok=True)
        staging.mkdir(mode=0o700, exist_ok=True)
        for number, (name, data) in enumerate(files.items()):
            target = folder / name
            _stage(staging / str(number), data, target)
        for number, name in enumerate(files):
            target = folder / name
            (staging / str(number)).replace(target)
    except OSError as error:
        raise WriteFailed(f"{target} could not be written: {error.strerror}.") from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        for parent in reversed(missing):
            with suppress(OSError):  # Only a folder that stayed empty can be removed.
                parent.rmdir()


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """As `write_files`, for a command that has nothing to go on with if it fails."""
    try:
        write_files(folder, files)
    except WriteFailed as error:
        raise WriteFailed(f"{error} Nothing was saved in {folder}.") from error


def _stage(path: Path, data: bytes, replaces: Path) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if replaces.exists():
        shutil.copymode(replaces, path)
