"""Backing the library up, and restoring a backup."""

from typing import Any

from lanternfall.calls.engine import Engine, File
from lanternfall.calls.files import file_name
from lanternfall.play.playthrough import Require
from lanternfall.play.saves.backup.contents import MEDIA_TYPE, BackupError
from lanternfall.play.saves.backup.packing import back_up
from lanternfall.play.saves.backup.restoring import Restorer
from lanternfall.protocol.backups import BackUpCall, RestoreCall, RestoredResult
from lanternfall.tasks import Task


def on_back_up(engine: Engine, call: BackUpCall) -> Task[File]:
    data, left_out = yield from back_up(call["library"], call["made"], engine.latest, engine.worlds)
    return File(file_name(f"Lanternfall {call['day']}", "backup"), MEDIA_TYPE, data, left_out)


def on_restore(engine: Engine, call: RestoreCall, data: bytes) -> Task[RestoredResult]:
    def check_draft(world: dict[str, Any]) -> Task[None]:
        if not call["editor"]:
            raise BackupError("This site has no editor. Restore the backup on one that has.")
        yield Require("lanternfall.authoring.editing.stored")
        from lanternfall.authoring.editing.stored import check_outline

        check_outline(world)

    restorer = Restorer(data, call["library"], call["id_prefix"], engine.worlds, engine.latest, check_draft)
    return {"type": "restored", **(yield from restorer.restore())}
