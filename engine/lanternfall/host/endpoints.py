"""What `play` and `eval` share: the options that name a model, and the connection to it."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from lanternfall.providers.settings import KEY_VARIABLE, SMALLEST_CONTEXT, StorytellerSettings, Surroundings

if TYPE_CHECKING:
    from lanternfall.host.driver import Network
    from lanternfall.providers.client import Client

Endpoint = Annotated[
    str, typer.Option(metavar="URL", help=f"An OpenAI-compatible server. Put any key in {KEY_VARIABLE}.")
]
Model = Annotated[str, typer.Option(metavar="NAME", help="The model to ask for.")]
Context = Annotated[
    int,
    typer.Option(min=SMALLEST_CONTEXT, max=10_000_000, metavar="TOKENS", help="The model's context size."),
]


def connect(endpoint: str, model: str, context: int) -> tuple["Client | None", "Network"]:
    """With no endpoint there is no client. Nothing is sent yet."""
    from lanternfall.host.driver import Network

    if not endpoint:
        if model:
            raise typer.BadParameter("--model needs --endpoint.")
        return None, Network()

    from lanternfall.providers.addresses import base_url
    from lanternfall.providers.client import Client

    key = os.environ.get(KEY_VARIABLE, "").strip()
    settings = StorytellerSettings(preset="custom", base_url=endpoint, model=model, context_tokens=context)
    return Client(settings, Surroundings(has_key=bool(key))), Network(base_url(settings), key)
