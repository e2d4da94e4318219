"""The player and the worlds that come with Lanternfall: from the wheel or, in a checkout, built afresh."""

import os
import subprocess
import sys
from pathlib import Path

from lanternfall.world.errors import LanternfallError

_IN_WHEEL = Path(__file__).parent / "data"


def player_files() -> dict[str, bytes]:
    folder = Path(os.environ.get("LANTERNFALL_PLAYER") or _player_folder())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def world_folders() -> list[Path]:
    worlds = (_IN_WHEEL if _IN_WHEEL.is_dir() else _checkout()) / "worlds"
    return sorted({file.parent for file in worlds.glob("*/world.*")})


def _player_folder() -> Path:
    if _IN_WHEEL.is_dir():
        return _IN_WHEEL / "player"
    command = [sys.executable, "-m", "toolchain", "player"]
    built = subprocess.run(command, cwd=_checkout(), stdout=subprocess.PIPE, check=False)
    if built.returncode:
        raise LanternfallError("The player could not be built.")
    return Path(os.fsdecode(built.stdout.strip()))


def _checkout() -> Path:
    return Path(__file__).parents[3]
