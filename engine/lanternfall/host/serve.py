"""`lanternfall serve`: builds a site in memory and serves it to this computer, or to its network."""

import contextlib
import re
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Annotated

import typer

from lanternfall.host import sites
from lanternfall.host.lan import invitation, is_own_computer, local_addresses, own_origins
from lanternfall.host.server import RELAY_PATH, SiteServer
from lanternfall.host.watch import Watcher
from lanternfall.world.errors import LanternfallError

# A browser keeps journeys by address, so the same port is tried first every time.
_USUAL_PORT = 8471


@sites.takes_recipe
def serve(
    recipe: sites.Recipe,
    *,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help=f"{_USUAL_PORT} by default; 0 is any.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Serve the whole network, and show a QR code.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Rebuild and reload as the files change.")] = False,
) -> None:
    """Play worlds in a browser on this computer, or on any device of its network."""
    endpoint = recipe.options.endpoint
    addresses = local_addresses() if lan else []
    with _listen(port, lan=lan) as server, contextlib.suppress(KeyboardInterrupt):
        port = server.server_address[1]
        reached_at = f"{addresses[0] if addresses else '127.0.0.1'}:{port}"
        if not recipe.options.relay:
            server.relay_port = _broker_on_demand(own_origins(addresses, port))
        recipe.options = replace(
            recipe.options,
            watched=watch,
            relay=recipe.options.relay or f"ws://{reached_at}/{RELAY_PATH}",
            guest_address=f"http://{reached_at}/" if addresses else "",
        )
        watcher = Watcher(recipe) if watch else None
        server.files = watcher.files if watcher else recipe.make()
        typer.echo(f"Lanternfall is at {server.url}")
        if lan:
            typer.echo(invitation(addresses, port))
        if lan and endpoint and is_own_computer(endpoint):
            advice = "Give --endpoint this computer's address on the network."
            typer.echo(f"Other devices cannot reach the model at {endpoint}. {advice}", err=True)
        typer.echo("Press Ctrl+C to stop.")
        if watcher:
            threading.Thread(target=watcher.follow, args=[server], daemon=True).start()
        server.serve_forever()


def _broker_on_demand(origins: re.Pattern[str]) -> Callable[[], int]:
    """Most games have no guests, and need not wait for a broker to be imported."""
    starting = threading.Lock()

    @cache
    def start() -> int:
        from lanternfall.host.broker import start_broker

        return start_broker(origins)

    def port() -> int:
        with starting:
            return start()

    return port


def _listen(port: int | None, *, lan: bool) -> SiteServer:
    try:
        return SiteServer({}, _USUAL_PORT if port is None else port, lan=lan)
    except OSError as error:
        if port is not None:
            raise LanternfallError(f"Port {port} cannot be used ({error.strerror}). Try another.") from error
    typer.echo(f"Port {_USUAL_PORT} is busy. Journeys saved there will not show at this address.", err=True)
    return SiteServer({}, 0, lan=lan)
