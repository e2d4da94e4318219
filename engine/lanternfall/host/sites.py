"""What `build` and `serve` share: their options, and the site that those describe."""

from collections import ChainMap
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from lanternfall.authoring.site import SiteOptions, assemble_site
from lanternfall.host import bundled
from lanternfall.host.model_file import ModelFile
from lanternfall.host.world_files import read_world

_BUNDLED_SITE_ID = "lanternfall"


def _checked_endpoint(address: str | None) -> str | None:
    if address is None:
        return None
    try:
        parts = urlsplit(address.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise typer.BadParameter("give a whole address, such as http://localhost:8080/v1")
    if "@" in parts.netloc or parts.query:
        raise typer.BadParameter(
            "anyone can read a site, so leave out the password or query: it may be a key"
        )
    return address.strip()


Worlds = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[WORLD]...", help="World folders or .world files. The bundled ones by default."),
]
Title = Annotated[str | None, typer.Option(help="The site's name. A lone world's title by default.")]
SiteId = Annotated[
    str | None,
    typer.Option(
        metavar="ID", help="Names players' storage: never change it. The first world's id by default."
    ),
]
Endpoint = Annotated[
    str | None,
    typer.Option(
        metavar="URL", callback=_checked_endpoint, help="An OpenAI-compatible server to start with."
    ),
]
Model = Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask --endpoint for.")]
Gguf = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A GGUF model that players can run in their browser.")
]


def make_site(
    worlds: list[Path] | None,
    title: str | None,
    site_id: str | None,
    endpoint: str | None,
    model: str | None,
    gguf: Path | None,
) -> Mapping[str, bytes]:
    if model and not endpoint:
        raise typer.BadParameter("it needs --endpoint too", param_hint="--model")
    parts = ModelFile(gguf) if gguf else None
    loaded = []
    for path in worlds or bundled.world_folders():
        loaded.append(read_world(path))
        for problem in loaded[-1].problems:
            typer.echo(str(problem), err=True)
    site_id = site_id or (None if worlds else _BUNDLED_SITE_ID)
    options = SiteOptions(
        id=site_id, title=title, endpoint=endpoint, model=model, gguf=parts.shipped if parts else None
    )
    files = assemble_site(bundled.player_files(), loaded, options)
    # The model comes first in order, so that it is in place before the index that names it.
    return ChainMap(files, parts) if parts else files  # type: ignore[arg-type]  # Nothing writes to it.
