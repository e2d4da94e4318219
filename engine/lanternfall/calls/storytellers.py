"""Calls that choose and test the storyteller. Code that talks to models is loaded only for a model."""

from dataclasses import replace

from lanternfall.calls.engine import Engine
from lanternfall.play.kiosk.storyteller import KioskStoryteller, for_all_ages
from lanternfall.protocol.calls import StorytellerCall
from lanternfall.protocol.results import ConnectionResult, PresetsResult, QuirksResult, UsageResult
from lanternfall.providers.settings import presets
from lanternfall.tasks import Task


def on_presets() -> PresetsResult:
    return {"type": "presets", "presets": list(presets())}


def on_configure(engine: Engine, call: StorytellerCall) -> None:
    settings, client = call["settings"], engine.spending.client
    engine.kiosk = (engine.kiosk or KioskStoryteller()) if call.get("kiosk") else None
    if engine.kiosk:
        settings = for_all_ages(settings)
    if settings.preset == "builtin":
        engine.spending.switch_to(None)
        engine.options = replace(engine.options, model=None)
    elif client and client.settings == settings:
        client.surroundings = call["surroundings"]  # It keeps what it has learnt of the server.
    else:
        from lanternfall.providers.client import Client
        from lanternfall.providers.quirks import recalled
        from lanternfall.storytellers.model.prompts import usable
        from lanternfall.storytellers.model.storyteller import ModelStoryteller

        client = Client(settings, call["surroundings"])
        if "quirks" in call:
            client.quirks = recalled(settings, call["quirks"])
        engine.spending.switch_to(client)
        teller = ModelStoryteller(client, usable(settings.prompts, settings.context_tokens))
        engine.options = replace(engine.options, model=teller)


def on_usage(engine: Engine) -> UsageResult:
    return {"type": "usage", "usage": engine.spending.usage}


def on_quirks(engine: Engine) -> QuirksResult:
    from lanternfall.providers.quirks import written

    client = engine.spending.client
    return {"type": "quirks", "quirks": written(client.settings, client.quirks) if client else ""}


def on_list_models(call: StorytellerCall) -> Task[ConnectionResult]:
    from lanternfall.providers.connection import list_models

    return {"type": "connection", "report": (yield from list_models(call["settings"], call["surroundings"]))}


def on_test_connection(engine: Engine, call: StorytellerCall) -> Task[ConnectionResult]:
    from lanternfall.providers.connection import check_connection

    if client := engine.spending.client:
        client.quirks = {}  # The player may have mended the server.
    report = yield from check_connection(call["settings"], call["surroundings"])
    return {"type": "connection", "report": report}
