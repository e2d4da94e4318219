"""Previewing and importing other tools' files."""

from dataclasses import replace

from lanternfall.authoring.importing.merging import Merge
from lanternfall.authoring.importing.recognition import FORMAT_NAMES, OwnFormat, import_file
from lanternfall.calls.editing import open_draft
from lanternfall.calls.engine import Engine
from lanternfall.calls.files import shelve
from lanternfall.play.saves.shelf import Shelf
from lanternfall.play.saves.storage import SaveContent, store
from lanternfall.protocol.importing import (
    ImportCall,
    ImportedResult,
    ImportPreviewResult,
    PreviewImportCall,
    ShelveImportCall,
)
from lanternfall.protocol.results import WorldResult
from lanternfall.tasks import Task
from lanternfall.world.revision import Revision, world_data


def on_preview_import(call: PreviewImportCall, data: bytes) -> ImportPreviewResult:
    result: ImportPreviewResult = {"type": "import_preview", "preview": None}
    try:
        imported = import_file(call["name"], data, merging="into" in call)
    except OwnFormat:
        return result
    world = imported.world.revision.world
    report = Merge(call["into"], imported) if "into" in call else imported
    result["preview"] = {
        "format": FORMAT_NAMES[imported.format],
        "title": world.title,
        "author": world.author,
        "counts": imported.counts,
        "changed": report.changed,
        "dropped": report.dropped,
    }
    return result


def on_import_file(engine: Engine, call: ImportCall, data: bytes) -> Task[ImportedResult]:
    draft = open_draft(engine, call["into"]) if call["into"] else None
    imported = import_file(call["name"], data, merging=draft is not None, title=call.get("title", ""))
    revision, assets = imported.world.revision, imported.world.assets
    yield from store(SaveContent({}, {hash_: asset.data_url for hash_, asset in assets.items()}))
    if draft:
        draft.assets |= revision.assets
        draft.contents |= assets
    fields = Merge(draft.world, imported).fields if draft else world_data(revision.world)
    return {"type": "imported", "fields": fields, "assets": revision.assets}


def on_shelve_import(engine: Engine, call: ShelveImportCall, data: bytes) -> Task[WorldResult]:
    loaded = import_file(call["name"], data, title=call["title"]).world
    # Two files may well share a title, so the id that journeys are tied to comes from the content.
    world = loaded.revision.world.model_copy(update={"id": f"import-{loaded.revision.id[:10]}"})
    loaded = replace(loaded, revision=Revision(world, loaded.revision.assets))
    return (yield from shelve(engine, loaded, Shelf(call["shelf"]), "keep_both"))
