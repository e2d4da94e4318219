"""The calls of the editor's purpose-built parts. None of them changes a draft."""

from lanternfall.authoring.editing import sketches
from lanternfall.calls.editing import open_draft
from lanternfall.calls.engine import Engine
from lanternfall.play.playthrough import Require
from lanternfall.protocol import parts as messages
from lanternfall.rules.items import coins
from lanternfall.tasks import Task
from lanternfall.views.player import icons


def on_count_coins(call: messages.CountCoinsCall) -> messages.CoinCountsResult:
    fewest = coins.fewest(call["total"], sorted(set(call["worths"])))
    # Two coins can share a worth while one of them is being retyped. The first takes the count.
    left = dict(fewest or {})
    counts = [left.pop(worth, 0) for worth in call["worths"]]
    return {"type": "coin_counts", "counts": None if fewest is None else counts}


def on_sketch_map(engine: Engine, call: messages.SketchMapCall) -> messages.MapSketchResult:
    positions = sketches.map_positions(open_draft(engine, call["draft"]).world)
    return {"type": "map_sketch", "positions": {place: list(at) for place, at in positions.items()}}


def on_sketch_body(engine: Engine, call: messages.SketchBodyCall) -> messages.BodySketchResult:
    height, placed = sketches.body_boxes(open_draft(engine, call["draft"]).world, call["body"])
    boxes = {
        slot: [messages.SketchedBox(x=x, y=y, width=wide, height=tall) for x, y, wide, tall in units]
        for slot, units in placed.items()
    }
    return {"type": "body_sketch", "height": height, "boxes": boxes}


def on_item_icon(engine: Engine, call: messages.ItemIconCall) -> messages.ItemIconResult:
    shown, auto = sketches.item_icons(open_draft(engine, call["draft"]).world, call["item"])
    return {"type": "item_icon", "shown": shown, "auto": auto}


def on_find_icons(call: messages.FindIconsCall) -> messages.IconsResult:
    return {"type": "icons", "icons": icons.search(call["query"])}


def on_preview_page(engine: Engine, call: messages.PreviewPageCall) -> messages.PagePreviewResult:
    html, unknown = sketches.page_preview(open_draft(engine, call["draft"]).world, call["text"])
    return {"type": "page_preview", "html": html, "unknown": unknown}


def on_check_script(call: messages.CheckScriptCall) -> Task[messages.ScriptCheckResult]:
    yield Require("lanternfall.rules.scripts.running")
    from lanternfall.authoring.bench.scripts import Script
    from lanternfall.rules.scripts.interpreter import ScriptError

    try:
        Script(call["source"])
    except ScriptError as error:
        return {"type": "script_check", "cause": error.cause, "line": error.line}
    return {"type": "script_check", "cause": "", "line": 0}
