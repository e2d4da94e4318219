"""`lanternfall build`: writes a site into a folder, harming nothing else that is there."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from lanternfall.authoring.site import INDEX, SERVICE, listed_paths, on_demand_paths
from lanternfall.host import sites
from lanternfall.host.disk import write_folder
from lanternfall.world.errors import LanternfallError

_ITCH_MEGABYTES = 500


@sites.takes_recipe
def build(
    recipe: sites.Recipe,
    *,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier build.")],
) -> None:
    """Build a static site that plays offline, ready for a web host."""
    files = recipe.make()
    _write_site(files, out)
    megabytes = sum((out / name).stat().st_size for name in files) / 1e6
    typer.echo(f"Built {out}: {len(files)} files, {megabytes:.1f} MB. Upload the folder to a static host.")
    if megabytes > _ITCH_MEGABYTES:
        typer.echo(
            f"That is too large for itch.io, which takes at most {_ITCH_MEGABYTES} MB. "
            f"Use another host{' or a smaller model' if recipe.options.gguf else ''}.",
            err=True,
        )


def _write_site(files: Mapping[str, bytes], out: Path) -> None:
    """Replaces an earlier build's files, and keeps what its owner added, such as `.git` or `CNAME`."""
    if out.exists() and not out.is_dir():
        raise LanternfallError(f"{out} is a file. Give --out a folder.")
    earlier = listed_paths((out / SERVICE).read_bytes()) if (out / SERVICE).is_file() else []
    if not earlier:
        _refuse_other_work(files, out)
    elif (out / INDEX).is_file():
        earlier += on_demand_paths((out / INDEX).read_bytes())
    write_folder(out, files)
    for name in earlier:
        stale = out / name
        if name not in files and stale.is_file() and stale.resolve().is_relative_to(out.resolve()):
            stale.unlink()
            if not any(stale.parent.iterdir()):
                stale.parent.rmdir()


def _refuse_other_work(files: Mapping[str, bytes], out: Path) -> None:
    """Hidden files are harmless, and so is what an interrupted build left."""
    for path in out.rglob("*"):
        name = path.relative_to(out).as_posix()
        if path.is_dir() or name.startswith("."):
            continue
        if name not in files or not files[name].startswith(path.read_bytes()):
            raise LanternfallError(
                f"{out} holds {name} and is not a Lanternfall site, so nothing was written. "
                "Give --out a new or empty folder."
            )
