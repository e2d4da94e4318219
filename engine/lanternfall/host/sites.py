"""What `build` and `serve` share: their options, and the site that those describe."""

import inspect
import secrets
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from lanternfall.authoring.site import SiteOptions, assemble_site
from lanternfall.authoring.site_endpoint import public_endpoint, public_relay
from lanternfall.host import bundled
from lanternfall.host.model_file import ModelFile
from lanternfall.host.output import say
from lanternfall.host.world_files import read_world
from lanternfall.play.kiosk.config import USUAL_IDLE_SECONDS, KioskConfig, kiosk_config
from lanternfall.world.errors import LanternfallError
from lanternfall.world.reading.loading import LoadedWorld

_BUNDLED_SITE_ID = "lanternfall"


def _checked_by(check: Callable[[str], str]) -> Callable[[str | None], str | None]:
    def checked(address: str | None) -> str | None:
        try:
            return None if address is None else check(address)
        except LanternfallError as error:
            raise typer.BadParameter(str(error)) from error

    return checked


Worlds = Annotated[
    list[Path] | None,
    typer.Argument(metavar="WORLD", help="World folders or .world files. The bundled ones by default."),
]
Title = Annotated[
    str | None, typer.Option(metavar="TEXT", help="The site's name. A lone world's title by default.")
]
SiteId = Annotated[
    str | None,
    typer.Option(
        metavar="ID", help="Names players' storage: never change it. The first world's id by default."
    ),
]
Endpoint = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        callback=_checked_by(public_endpoint),
        help="An OpenAI-compatible server to start with.",
    ),
]
Model = Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask --endpoint for.")]
Relay = Annotated[
    str | None,
    typer.Option(
        metavar="URL", callback=_checked_by(public_relay), help="An MQTT broker for games with guests."
    ),
]
Gguf = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A GGUF model that players can run in their browser.")
]
Editor = Annotated[bool, typer.Option("--editor/--no-editor", help="Whether the site has the world editor.")]
Kiosk = Annotated[bool, typer.Option("--kiosk", help="For one visitor after another. Nothing is saved.")]
Pin = Annotated[
    str | None,
    typer.Option("--pin", metavar="PIN", help="4 to 12 digits that open a kiosk's settings and editor."),
]
Idle = Annotated[
    int | None,
    typer.Option(
        metavar="SECONDS", help=f"When an untouched kiosk starts over: {USUAL_IDLE_SECONDS} by default."
    ),
]
Typing = Annotated[bool, typer.Option("--typing", help="Let a kiosk's visitors type as well as tap.")]


def _kiosk_options(*, kiosk: bool, pin: str | None, idle: int | None, typing: bool) -> KioskConfig | None:
    if not kiosk:
        for flag, given in (("--pin", pin is not None), ("--idle", idle is not None), ("--typing", typing)):
            if given:
                raise typer.BadParameter("it needs --kiosk too", param_hint=flag)
        return None
    try:
        return kiosk_config(pin=pin, salt=secrets.token_hex(16), idle_seconds=idle, typing=typing)
    except LanternfallError as error:
        raise typer.BadParameter(str(error)) from error


class Recipe:
    """A site as the command line describes it, which can be made again as its worlds change."""

    def __init__(
        self,
        worlds: Worlds = None,
        *,
        title: Title = None,
        site_id: SiteId = None,
        endpoint: Endpoint = None,
        model: Model = None,
        gguf: Gguf = None,
        relay: Relay = None,
        editor: Editor = True,
        kiosk: Kiosk = False,
        pin: Pin = None,
        idle: Idle = None,
        typing: Typing = False,
    ) -> None:
        config = _kiosk_options(kiosk=kiosk, pin=pin, idle=idle, typing=typing)
        if model and not endpoint:
            raise typer.BadParameter("it needs --endpoint too", param_hint="--model")
        self.paths = worlds or bundled.world_folders()
        self._parts = ModelFile(gguf) if gguf else None
        self.options = SiteOptions(
            id=site_id or (None if worlds else _BUNDLED_SITE_ID),
            title=title,
            endpoint=endpoint,
            model=model,
            editor=editor,
            kiosk=config,
            relay=relay or "",
            gguf=self._parts.shipped if self._parts else None,
        )

    def make(self) -> Mapping[str, bytes]:
        """Reads the worlds, prints their warnings, and gives the site."""
        loaded = []
        for path in self.paths:
            loaded.append(read_world(path))
            for problem in loaded[-1].problems:
                say(str(problem), err=True)
        return self.assemble(loaded)

    def assemble(self, worlds: Sequence[LoadedWorld]) -> Mapping[str, bytes]:
        """A model's parts are read only when asked for, so never copy the site into a dict."""
        files = assemble_site(self._player, worlds, self.options)
        # The model comes first in order, so that it is in place before the index that names it.
        return ChainMap(files, self._parts) if self._parts else files  # type: ignore[arg-type]  # Never written.

    @cached_property
    def _player(self) -> dict[str, bytes]:
        return bundled.player_files()


def takes_recipe(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command all of a `Recipe`'s options beside its own, and passes it the recipe first."""
    worlds, *shared = inspect.signature(Recipe).parameters.values()
    _, *own = inspect.signature(command).parameters.values()

    @wraps(command)
    def run(**given: Any) -> None:
        command(Recipe(**{one.name: given.pop(one.name) for one in (worlds, *shared)}), **given)

    # Typer reads a command's options from these two.
    parameters = [worlds, *own, *shared]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {one.name: one.annotation for one in parameters}
    return run
