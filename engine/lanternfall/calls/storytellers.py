"""Calls that choose and test the storyteller. Code that talks to models is loaded only for a model."""

from dataclasses import replace

from lanternfall.calls.engine import Engine
from lanternfall.protocol.calls import PresetsCall, StorytellerCall, UsageCall
from lanternfall.protocol.results import ConnectionResult, PresetsResult, UsageResult
from lanternfall.story.providers.calls import Usage
from lanternfall.story.providers.settings import presets
from lanternfall.story.tasks import Task, done


def on_presets(_engine: Engine, _call: PresetsCall, _: bytes) -> Task[PresetsResult]:
    return done({"type": "presets", "presets": list(presets())})


def on_configure(engine: Engine, call: StorytellerCall, _: bytes) -> Task[None]:
    settings = call["settings"]
    if settings.preset == "builtin":
        engine.earlier_usage = _usage(engine)
        engine.client, engine.table = None, replace(engine.table, model=None)
    elif engine.client and engine.client.settings == settings:
        engine.client.surroundings = call["surroundings"]  # It keeps what it has learnt of the server.
    else:
        from lanternfall.story.model.teller import ModelStoryteller
        from lanternfall.story.providers.client import Client

        engine.earlier_usage = _usage(engine)
        engine.client = Client(settings, call["surroundings"])
        engine.table = replace(engine.table, model=ModelStoryteller(engine.client))
    return done(None)


def on_usage(engine: Engine, _call: UsageCall, _: bytes) -> Task[UsageResult]:
    return done({"type": "usage", "usage": _usage(engine)})


def _usage(engine: Engine) -> Usage:
    return (engine.earlier_usage or Usage()) + (engine.client.usage if engine.client else Usage())


def on_list_models(_engine: Engine, call: StorytellerCall, _: bytes) -> Task[ConnectionResult]:
    from lanternfall.story.providers.connection import list_models

    return {"type": "connection", "report": (yield from list_models(call["settings"], call["surroundings"]))}


def on_test_connection(_engine: Engine, call: StorytellerCall, _: bytes) -> Task[ConnectionResult]:
    from lanternfall.story.providers.connection import check_connection

    report = yield from check_connection(call["settings"], call["surroundings"])
    return {"type": "connection", "report": report}
