"""`lanternfall serve`: builds a site in memory and serves it to this computer."""

import contextlib
from collections.abc import Mapping
from typing import Annotated

import typer

from lanternfall.host import sites
from lanternfall.host.server import SiteServer
from lanternfall.world.errors import LanternfallError

# A browser keeps journeys by address, so the same port is tried first every time.
_USUAL_PORT = 8471


def serve(
    worlds: sites.Worlds = None,
    *,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help=f"{_USUAL_PORT} by default; 0 is any.")
    ] = None,
    title: sites.Title = None,
    site_id: sites.SiteId = None,
    endpoint: sites.Endpoint = None,
    model: sites.Model = None,
    gguf: sites.Gguf = None,
) -> None:
    """Play worlds in a browser on this computer."""
    files = sites.make_site(worlds, title, site_id, endpoint, model, gguf)
    with _listen(files, port) as server, contextlib.suppress(KeyboardInterrupt):
        typer.echo(f"Lanternfall is at {server.url}\nPress Ctrl+C to stop.")
        server.serve_forever()


def _listen(files: Mapping[str, bytes], port: int | None) -> SiteServer:
    try:
        return SiteServer(files, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise LanternfallError(f"Port {port} cannot be used ({error.strerror}). Try another.") from error
    typer.echo(f"Port {_USUAL_PORT} is busy. Journeys saved there will not show at this address.", err=True)
    return SiteServer(files, 0)
