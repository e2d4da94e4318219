"""Calls that choose and test the storyteller. Code that talks to models is loaded only for a model."""

from dataclasses import replace

from lanternfall.calls.engine import Engine
from lanternfall.protocol.calls import HabitsCall, PresetsCall, StorytellerCall, UsageCall
from lanternfall.protocol.results import ConnectionResult, HabitsResult, PresetsResult, UsageResult
from lanternfall.story.kiosk.attendant import Attendant, for_all_ages
from lanternfall.story.providers.settings import presets
from lanternfall.story.tasks import Task, done


def on_presets(_engine: Engine, _call: PresetsCall, _: bytes) -> Task[PresetsResult]:
    return done({"type": "presets", "presets": list(presets())})


def on_configure(engine: Engine, call: StorytellerCall, _: bytes) -> Task[None]:
    settings, client = call["settings"], engine.spending.client
    engine.attendant = (engine.attendant or Attendant()) if call.get("kiosk") else None
    if engine.attendant:
        settings = for_all_ages(settings)
    if settings.preset == "builtin":
        engine.spending.switch_to(None)
        engine.table = replace(engine.table, model=None)
    elif client and client.settings == settings:
        client.surroundings = call["surroundings"]  # It keeps what it has learnt of the server.
    else:
        from lanternfall.story.model.prompts import usable
        from lanternfall.story.model.teller import ModelStoryteller
        from lanternfall.story.providers.client import Client
        from lanternfall.story.providers.habits import recalled

        client = Client(settings, call["surroundings"])
        if "habits" in call:
            client.habits = recalled(settings, call["habits"])
        engine.spending.switch_to(client)
        teller = ModelStoryteller(client, usable(settings.prompts, settings.context_tokens))
        engine.table = replace(engine.table, model=teller)
    return done(None)


def on_usage(engine: Engine, _call: UsageCall, _: bytes) -> Task[UsageResult]:
    return done({"type": "usage", "usage": engine.spending.usage})


def on_habits(engine: Engine, _call: HabitsCall, _: bytes) -> Task[HabitsResult]:
    from lanternfall.story.providers.habits import written

    client = engine.spending.client
    return done({"type": "habits", "habits": written(client.settings, client.habits) if client else ""})


def on_list_models(_engine: Engine, call: StorytellerCall, _: bytes) -> Task[ConnectionResult]:
    from lanternfall.story.providers.connection import list_models

    return {"type": "connection", "report": (yield from list_models(call["settings"], call["surroundings"]))}


def on_test_connection(engine: Engine, call: StorytellerCall, _: bytes) -> Task[ConnectionResult]:
    from lanternfall.story.providers.connection import check_connection

    if client := engine.spending.client:
        client.habits = {}  # The player may have mended the server.
    report = yield from check_connection(call["settings"], call["surroundings"])
    return {"type": "connection", "report": report}
