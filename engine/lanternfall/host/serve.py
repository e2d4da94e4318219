"""`lanternfall serve`: builds a site in memory and serves it to this computer."""

import contextlib
import threading
from collections.abc import Mapping
from typing import Annotated

import typer

from lanternfall.authoring.site import SiteOptions
from lanternfall.host import sites
from lanternfall.host.server import SiteServer
from lanternfall.host.watch import Watcher
from lanternfall.world.errors import LanternfallError

# A browser keeps journeys by address, so the same port is tried first every time.
_USUAL_PORT = 8471


def serve(
    worlds: sites.Worlds = None,
    *,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help=f"{_USUAL_PORT} by default; 0 is any.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Rebuild and reload as the files change.")] = False,
    title: sites.Title = None,
    site_id: sites.SiteId = None,
    endpoint: sites.Endpoint = None,
    model: sites.Model = None,
    gguf: sites.Gguf = None,
    editor: sites.Editor = True,
) -> None:
    """Play worlds in a browser on this computer."""
    options = SiteOptions(
        id=site_id, title=title, endpoint=endpoint, model=model, editor=editor, watched=watch
    )
    recipe = sites.Recipe(worlds, options, gguf)
    watcher = Watcher(recipe) if watch else None
    files = watcher.files if watcher else recipe.make()
    with _listen(files, port) as server, contextlib.suppress(KeyboardInterrupt):
        typer.echo(f"Lanternfall is at {server.url}\nPress Ctrl+C to stop.")
        if watcher:
            threading.Thread(target=watcher.follow, args=[server], daemon=True).start()
        server.serve_forever()


def _listen(files: Mapping[str, bytes], port: int | None) -> SiteServer:
    try:
        return SiteServer(files, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise LanternfallError(f"Port {port} cannot be used ({error.strerror}). Try another.") from error
    typer.echo(f"Port {_USUAL_PORT} is busy. Journeys saved there will not show at this address.", err=True)
    return SiteServer(files, 0)
