"""What the commands that ask a model share: the options that name it, and the connection to it."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from lanternfall.providers.presets import PROVIDERS
from lanternfall.providers.settings import KEY_VARIABLE, SMALLEST_CONTEXT, StorytellerSettings, Surroundings
from lanternfall.world.errors import LanternfallError

if TYPE_CHECKING:
    from lanternfall.host.driver import Network
    from lanternfall.providers.client import Client

_SERVERS = [name for name in PROVIDERS if name not in ("builtin", "browser")]


def _known_provider(typed: str) -> str:
    """Take a name as the settings show it too, with its capitals, spaces and dots."""
    name = "".join(filter(str.isalnum, typed.lower()))
    if typed and name not in _SERVERS:
        raise typer.BadParameter(f"“{typed}” is not a provider. Choose from {', '.join(_SERVERS)}.")
    return name


Provider = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        callback=_known_provider,
        help=f"The kind of server: {', '.join(_SERVERS)}. Put any key in {KEY_VARIABLE}.",
    ),
]
Endpoint = Annotated[
    str,
    typer.Option(metavar="URL", help="The server's address. With no --provider, any OpenAI-compatible one."),
]
Model = Annotated[str, typer.Option(metavar="NAME", help="The model to ask for.")]
Context = Annotated[
    int,
    typer.Option(min=SMALLEST_CONTEXT, max=10_000_000, metavar="TOKENS", help="The model's context size."),
]


def connect(provider: str, endpoint: str, model: str, context: int) -> tuple["Client | None", "Network"]:
    """With neither a provider nor an endpoint there is no client. Nothing is sent yet."""
    from lanternfall.host.driver import Network

    if not provider and not endpoint:
        if model:
            raise typer.BadParameter("--model needs --endpoint or --provider.")
        return None, Network()
    preset = PROVIDERS[provider or "custom"]
    if not endpoint and not preset.base_url:
        raise typer.BadParameter(f"--provider {provider} needs --endpoint.")
    if not model and preset.needs_model:
        raise typer.BadParameter(f"--provider {provider} needs --model.")

    from lanternfall.providers.addresses import base_url
    from lanternfall.providers.client import Client

    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not key and not endpoint and preset.key == "required":
        raise LanternfallError(
            f"{preset.name} needs an API key. Make one at {preset.console}, and put it in {KEY_VARIABLE}."
        )
    settings = StorytellerSettings(preset=preset.id, base_url=endpoint, model=model, context_tokens=context)
    return Client(settings, Surroundings(has_key=bool(key))), Network(base_url(settings), key)
