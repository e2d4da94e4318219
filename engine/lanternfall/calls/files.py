"""Calls that take a file in or give one out.

Each reads its file before its first need. So if a parser is not installed yet, the call has done
nothing when `ModuleNotFoundError` reaches the worker, which installs it and calls again.
"""

import re

from lanternfall.calls.engine import Engine, File
from lanternfall.journey.files import MEDIA_TYPE
from lanternfall.play.saves import transcript, transfer
from lanternfall.play.saves.shelf import Clash, Shelf
from lanternfall.protocol.calls import ImportJourneyCall, OpenWorldCall, PlainJourneyCall
from lanternfall.protocol.results import JourneyResult, WorldResult
from lanternfall.tasks import Task
from lanternfall.world.errors import LanternfallError
from lanternfall.world.reading.archive import Archive
from lanternfall.world.reading.loading import WORLD_FILES, LoadedWorld, load_world

_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*]+')


def on_export_journey(engine: Engine, call: PlainJourneyCall) -> Task[File]:
    play = yield from engine.latest(call["journey"])
    data = yield from transfer.export_journey(play)
    return File(file_name(play.tree.head.name, "journey"), MEDIA_TYPE, data)


def on_export_story(engine: Engine, call: PlainJourneyCall) -> Task[File]:
    play = yield from engine.latest(call["journey"])
    text = yield from transcript.export_story(play)
    return File(file_name(play.tree.head.name, "md"), "text/markdown", text.encode())


def on_import_journey(engine: Engine, call: ImportJourneyCall, data: bytes) -> Task[JourneyResult]:
    work = transfer.import_journey(call["journey"], engine.worlds, data, call.get("names", ()))
    play = yield from engine.create(call["journey"], work)
    return {"type": "journey", "card": (yield from play.screen())["card"]}


def on_open_world(engine: Engine, call: OpenWorldCall, data: bytes) -> Task[WorldResult]:
    suffix = call["name"].rpartition(".")[2].lower()
    lone = suffix in ("yaml", "yml", "json") and not data.startswith(b"PK")
    files = {f"world.{suffix}": data} if lone else Archive(data)
    if "turns.jsonl" in files:
        raise LanternfallError("This is a journey, not a world. Import it as a journey.")
    if "backup.json" in files and not any(path.lower() in WORLD_FILES for path in files):
        raise LanternfallError("This is a backup, not a world. Press Restore in the library, and choose it.")
    return (yield from shelve(engine, load_world(files), Shelf(call.get("shelf", ())), call.get("clash")))


def shelve(engine: Engine, loaded: LoadedWorld, shelf: Shelf, clash: Clash | None) -> Task[WorldResult]:
    """Store a world and give its card, unless the player must first say what becomes of another."""
    revision, outcome = yield from shelf.place(loaded.revision, clash)
    if outcome != "undecided":
        yield from transfer.store_world([revision], loaded.assets)
        engine.worlds.keep(revision)
    return {
        "type": "world",
        "world": shelf.put(revision),
        "assets": sorted(loaded.assets),
        "warnings": [str(problem) for problem in loaded.problems],
        "outcome": outcome,
    }


def file_name(name: str, suffix: str) -> str:
    """A name that every system can save a download under."""
    stem = " ".join(_NOT_IN_A_FILE_NAME.sub(" ", name).split())[:60].strip(". ")
    return f"{stem or 'Journey'}.{suffix}"
