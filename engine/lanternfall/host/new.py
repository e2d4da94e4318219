"""`lanternfall new`: starts a world."""

import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from lanternfall.authoring.starter import starter_world
from lanternfall.host.disk import write_folder
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError


def need_free(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and all(path.name[0] == "." for path in folder.iterdir())):
        raise LanternfallError(
            f"{folder} is already in use, so nothing was written. Name a new or empty folder."
        )


def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Start a small, commented world, titled after its folder."""
    need_free(folder)
    words = re.split(r"[-_\s]+", folder.resolve().name)
    title = " ".join(word[:1].upper() + word[1:] for word in words)[: limits.NAME].strip()
    write_folder(folder, starter_world(title or "New World"))
    (folder / "assets").mkdir(exist_ok=True)
    typer.echo(f"Wrote {folder / 'world.yaml'}. Play it with: lanternfall serve {shlex.quote(str(folder))}")
