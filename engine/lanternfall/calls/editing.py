"""The editor's calls. Importing this module is what makes the worker install the authoring wheel."""

import json
from typing import cast

from lanternfall.authoring.editing import codex_items
from lanternfall.authoring.editing.data import Data, EditError, patches
from lanternfall.authoring.editing.draft import Draft
from lanternfall.authoring.editing.removing import remove
from lanternfall.authoring.editing.upkeep import route_wanted
from lanternfall.authoring.starter import starter_world
from lanternfall.calls.engine import Engine, File
from lanternfall.calls.files import file_name, shelve
from lanternfall.play.playthrough import Require
from lanternfall.play.saves.shelf import Shelf
from lanternfall.play.saves.storage import LoadContent, SaveContent, load, store
from lanternfall.protocol import editing as messages
from lanternfall.protocol.results import WorldResult
from lanternfall.tasks import Task
from lanternfall.world.migrations import migrate
from lanternfall.world.model import WORLD_FORMAT
from lanternfall.world.problems import Steps, quoted
from lanternfall.world.reading.archive import write_archive
from lanternfall.world.reading.assets import Asset
from lanternfall.world.reading.loading import LoadedWorld, load_world, world_files
from lanternfall.world.revision import Revision, world_data


def open_draft(engine: Engine, id_: str) -> Draft:
    """A draft that the shell has opened."""
    if id_ not in engine.drafts:
        raise EditError("This draft is not open. Reload the page.")
    return engine.drafts[id_]


def loaded_draft(engine: Engine, id_: str) -> Task[LoadedWorld]:
    """The draft as it stands, as a world with its assets. Raises `WorldError` if it has errors."""
    draft = open_draft(engine, id_)
    yield from _read_files(draft)
    return draft.load()


def checkable_draft(engine: Engine, id_: str) -> Task[Draft]:
    """A draft with all at hand that it takes to list its problems."""
    draft = open_draft(engine, id_)
    yield from _read_files(draft)
    if any(item.get("scripts") for item in draft.world.get("items", [])):
        yield Require("lanternfall.rules.scripts.running")
    return draft


def on_open_draft(engine: Engine, call: messages.OpenDraftCall) -> Task[messages.DraftResult]:
    former_names = []
    if "document" in call:
        stored = json.loads(call["document"])
        world, assets = {"format": WORLD_FORMAT, **migrate(stored["world"])}, stored["assets"]
        former_names = stored.get("former_names", [])
    elif "revision" in call:
        [document] = yield from load(LoadContent("revision", [call["revision"]]))
        if document is None:
            raise EditError("The world to copy is no longer in the library.")
        revision = Revision.from_document(document)
        world, assets = world_data(revision.world), revision.assets
    else:
        starter = world_data(load_world(starter_world("New World")).revision.world)
        # Journeys are tied to the id, so no two new worlds may share one.
        world, assets = {**starter, "id": f"world-{call['draft'][:10]}"}, {}
    world, moved = codex_items.move_items(world)
    engine.drafts[call["draft"]] = Draft(world, assets, former_names)
    return {"type": "draft", "world": world, "assets": assets, "former_names": former_names, "moved": moved}


def on_close_draft(engine: Engine, call: messages.PlainDraftCall) -> None:
    engine.drafts.pop(call["draft"], None)


def on_edit_draft(engine: Engine, call: messages.EditDraftCall) -> messages.EditedResult:
    draft = open_draft(engine, call["draft"])
    before = draft.world
    path = draft.apply(call["edits"], merge=call["merge"])
    result = edited_result(draft, before, path)
    for edit in call["edits"]:
        if edit["op"] == "set" and (pair := route_wanted(draft.world, tuple(edit["path"]))):
            inner, outer = (quoted(place["name"]) for place in pair)
            result["offer"] = {
                "text": f"{inner} now lies inside {outer}, but no route joins them.",
                "action": "Connect them",
                "edit": {"op": "add", "path": [*edit["path"][:2], "exits"], "value": {"to": pair[1]["id"]}},
            }
    return result


def on_undo_edit(engine: Engine, call: messages.PlainDraftCall) -> messages.EditedResult:
    draft = open_draft(engine, call["draft"])
    return edited_result(draft, draft.world, draft.undo())


def on_redo_edit(engine: Engine, call: messages.PlainDraftCall) -> messages.EditedResult:
    draft = open_draft(engine, call["draft"])
    return edited_result(draft, draft.world, draft.redo())


def on_check_draft(engine: Engine, call: messages.PlainDraftCall) -> Task[messages.CheckedResult]:
    draft = yield from checkable_draft(engine, call["draft"])
    entries = [draft.world["codex"][at] for at in codex_items.typed_as_items(draft.world)]
    return {
        "type": "checked",
        "problems": [
            {
                "path": list(problem.steps),
                "cause": problem.cause + (f" Did you mean {quoted(meant)}?" if meant else ""),
                "severity": problem.severity,
            }
            for problem in draft.problems()
            for meant in [problem.nearest]
        ],
        "stale_names": [
            {"path": list(path), "old": old, "places": places} for path, old, places in draft.stale_names()
        ],
        "item_entries": {entry["id"]: codex_items.obstacle(draft.world, entry) for entry in entries},
    }


def on_weigh_removal(engine: Engine, call: messages.WeighRemovalCall) -> messages.RemovalResult:
    world, path = open_draft(engine, call["draft"]).world, tuple(call["path"])
    removal = remove(world, path)
    kept = remove(world, path, keep=True).changes if removal.could_stay else None
    return {"type": "removal", "changes": removal.changes, "changes_if_kept": kept}


def on_add_asset(engine: Engine, call: messages.AddAssetCall, data: bytes) -> Task[messages.AssetResult]:
    draft = open_draft(engine, call["draft"])
    asset = Asset.read(data, quoted(call["name"]), call["kind"])
    yield from store(SaveContent({}, {asset.hash: asset.data_url}))
    return {"type": "asset", "path": draft.add_asset(call["name"], asset), "hash": asset.hash}


def on_export_draft(engine: Engine, call: messages.PlainDraftCall) -> Task[File]:
    loaded = yield from loaded_draft(engine, call["draft"])
    archive = write_archive(world_files(loaded.revision, loaded.assets))
    return File(file_name(loaded.revision.world.title, "world"), "application/zip", archive)


def on_export_unchecked(engine: Engine, call: messages.PlainDraftCall) -> Task[File]:
    draft = open_draft(engine, call["draft"])
    yield from _read_files(draft)
    held = ((path, draft.contents.get(hash_)) for path, hash_ in draft.files_named().items())
    files = {path: asset.data for path, asset in held if asset}
    files["world.json"] = json.dumps(draft.world, ensure_ascii=False, indent=2).encode()
    return File(
        file_name(draft.world.get("title") or "Untitled", "world"), "application/zip", write_archive(files)
    )


def on_shelve_draft(engine: Engine, call: messages.ShelveDraftCall) -> Task[WorldResult]:
    stored = json.loads(call["document"])
    world, _ = codex_items.move_items({"format": WORLD_FORMAT, **migrate(stored["world"])})
    # Under an id of the draft's own, a copy cannot take the place of the world that it was made from.
    draft = Draft({**world, "id": f"draft-{call['draft'][:10]}"}, stored["assets"], [])
    yield from _read_files(draft)
    return (yield from shelve(engine, draft.load(), Shelf(call["shelf"]), "replace"))


def edited_result(draft: Draft, before: Data, path: Steps) -> messages.EditedResult:
    return {
        "type": "edited",
        "patches": cast(list[messages.DraftPatch], list(patches(before, draft.world))),
        "path": list(path),
        "former_names": draft.former_names,
        "can_undo": draft.can_undo,
        "can_redo": draft.can_redo,
        "offer": None,
    }


def _read_files(draft: Draft) -> Task[None]:
    """A file that storage has lost is left out, and so becomes a problem at the field that names it."""
    for hash_ in draft.files_named().values():
        if hash_ not in draft.contents:
            [url] = yield from load(LoadContent("asset", [hash_]))
            if url is not None:
                draft.contents[hash_] = Asset.from_data_url(url)
