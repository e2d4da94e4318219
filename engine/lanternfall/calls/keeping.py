"""Keep as a world."""

import json

from lanternfall.authoring.keeping.kept_world import kept_world
from lanternfall.authoring.keeping.origins import origins
from lanternfall.calls.engine import Engine
from lanternfall.protocol.keeping import KeepWorldCall, KeptWorldResult
from lanternfall.tasks import Task


def on_keep_world(engine: Engine, call: KeepWorldCall) -> Task[KeptWorldResult]:
    play = yield from engine.latest(call["journey"])
    last = yield from play.last()
    game = yield from play.game(last)
    world = kept_world(game, (yield from origins(play.tree, last)), f"world-{call['draft'][:10]}")
    assets = game.revision.assets
    return {
        "type": "kept_world",
        "title": world["title"],
        "document": json.dumps({"world": world, "assets": assets}, ensure_ascii=False),
        "assets": sorted(set(assets.values())),
    }
