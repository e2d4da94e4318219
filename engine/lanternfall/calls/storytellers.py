"""Calls that choose and test the storyteller. Code that talks to models is loaded only for a model."""

from dataclasses import replace

from lanternfall.calls.engine import Engine
from lanternfall.play.kiosk.storyteller import KioskStoryteller, for_all_ages
from lanternfall.protocol.calls import CheckExtraFieldsCall, StorytellerCall
from lanternfall.protocol.results import (
    BookkeepingResult,
    ConnectionResult,
    ExtraFieldsResult,
    PresetsResult,
    QuirksResult,
    UsageResult,
)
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
        for one, notes in zip((client, client.referee), call.get("quirks", "").split("\n"), strict=False):
            one.quirks = recalled(one.settings, notes)
        engine.spending.switch_to(client)
        teller = ModelStoryteller(client, usable(settings.prompts, settings.context_tokens))
        engine.options = replace(engine.options, model=teller)


def on_usage(engine: Engine) -> UsageResult:
    return {"type": "usage", "usage": engine.spending.usage}


def on_quirks(engine: Engine) -> QuirksResult:
    from lanternfall.providers.quirks import written

    client = engine.spending.client
    clients = dict.fromkeys((client, client.referee)) if client else {}
    return {"type": "quirks", "quirks": "\n".join(written(one.settings, one.quirks) for one in clients)}


def on_list_models(call: StorytellerCall) -> Task[ConnectionResult]:
    from lanternfall.providers.connection import list_models

    return {"type": "connection", "report": (yield from list_models(call["settings"], call["surroundings"]))}


def on_test_connection(engine: Engine, call: StorytellerCall) -> Task[ConnectionResult]:
    from lanternfall.providers.connection import check_connection

    if client := engine.spending.client:
        client.quirks, client.referee.quirks = {}, {}  # The player may have mended the server.
    report = yield from check_connection(call["settings"], call["surroundings"])
    return {"type": "connection", "report": report}


def on_test_bookkeeping(call: StorytellerCall) -> Task[BookkeepingResult]:
    from lanternfall.play.bookkeeping import check_bookkeeping

    report = yield from check_bookkeeping(call["settings"], call["surroundings"])
    return {"type": "bookkeeping", "report": report}


def on_check_extra_fields(call: CheckExtraFieldsCall) -> ExtraFieldsResult:
    from lanternfall.providers.failures import ProviderError
    from lanternfall.providers.tuning import read_extra_fields

    try:
        read_extra_fields(call["text"])
    except ProviderError as error:
        return {"type": "extra_fields", "problem": error.message}
    return {"type": "extra_fields", "problem": None}
