"""Adds a backup to a library. Nothing here replaces or removes anything.

Ids mean nothing from one library to the next, so what is already here is known by its content.
"""

import hashlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Literal

from lanternfall.journey.files import JourneyFile, write_journey
from lanternfall.play.playthrough import Playthrough, Worlds
from lanternfall.play.saves import transfer
from lanternfall.play.saves.backup import preferences
from lanternfall.play.saves.backup.contents import (
    BackupFile,
    PackedDraft,
    PackedJourney,
    PackedWorld,
    draft_path,
)
from lanternfall.play.saves.backup.drafts import DraftDocument, whole
from lanternfall.play.saves.backup.shapes import Library, Restored
from lanternfall.play.saves.shelf import Shelf, distinct_name
from lanternfall.play.saves.turn_tree import WINDOW
from lanternfall.tasks import Task
from lanternfall.world.errors import LanternfallError
from lanternfall.world.migrations import migrate
from lanternfall.world.reading.loading import verify_revision


class Restorer:
    """`find` gives a journey of the library, and `check_draft` refuses a draft that could not be edited."""

    def __init__(
        self,
        data: bytes,
        library: Library,
        id_prefix: str,
        worlds: Worlds,
        find: Callable[[str], Task[Playthrough]],
        check_draft: Callable[[dict[str, Any]], Task[None]],
    ) -> None:
        self._file = BackupFile(data)
        self._library = library
        self._ids = (f"{id_prefix}{number}" for number in count())
        self._worlds, self._find, self._check_draft = worlds, find, check_draft
        self._shelf = Shelf(library["worlds"])
        self._unread = list(library["journeys"])
        self._names = {journey["name"] for journey in library["journeys"]}
        self._here: Counter[str] = Counter()
        """Fingerprints. Each journey or draft here answers for one in the backup, which may have twins."""
        self._report: Restored = {
            "made": self._file.manifest.made,
            "journeys": [],
            "drafts": [],
            "worlds": [],
            "settings": {},
            "connections": [],
            "added": [],
            "present": [],
            "left_out": [],
        }

    def restore(self) -> Task[Restored]:
        manifest = self._file.manifest
        for number, journey in enumerate(manifest.journeys, 1):
            yield from self._part("journey", journey.name, self._journey(number, journey))
        for listed in self._library["drafts"]:
            yield from transfer.pause("Comparing drafts…")
            with suppress(LanternfallError):
                self._here[DraftDocument.read(whole(listed["document"])).fingerprint()] += 1
        for number, draft in enumerate(manifest.drafts, 1):
            yield from self._part("draft", draft.title, self._draft(number, draft))
        for world in manifest.worlds:
            yield from self._part("world", world.title, self._world(world))
        preferences.restore(manifest.settings, self._library["settings"], self._ids, self._report)
        return self._report

    def _part(self, kind: Literal["journey", "draft", "world"], name: str, work: Task[bool]) -> Task[None]:
        """`work` says whether it added anything. It stores nothing until its part has proved sound."""
        yield from transfer.pause(f"Restoring “{name}”…")
        try:
            if not (yield from work):
                self._report["present"].append({"kind": kind, "name": name, "note": ""})
        except LanternfallError as error:
            self._report["left_out"].append({"kind": kind, "name": name, "note": str(error)})

    def _journey(self, number: int, packed: PackedJourney) -> Task[bool]:
        file = self._file.journey(number)
        yield from transfer.pausing(file.check())
        world = next(iter(file.revisions.values())).world.id
        yield from self._read_journeys_in(world)
        if self._is_here((yield from _fingerprint(file))):
            return False
        id_, wanted = next(self._ids), file.head.name
        name = wanted
        if wanted in self._names:
            name = distinct_name(wanted, self._names | {one["name"] for one in self._report["journeys"]})
            self._names.add(name)
        yield from transfer.store_journey(id_, self._worlds, file, name)
        self._report["journeys"].append({"id": id_, "name": name, "world_id": world, "played": packed.played})
        self._report["added"].append(
            {"kind": "journey", "name": name, "note": preferences.renamed(wanted, name)}
        )
        if packed.uncovered:
            spoilers = self._report["settings"].setdefault("spoilers", {"uncovered": []})
            spoilers["uncovered"] += [{"journey": id_, "page": page} for page in packed.uncovered]
        return True

    def _read_journeys_in(self, world: str) -> Task[None]:
        for listed in [one for one in self._unread if one["world_id"] == world]:
            self._unread.remove(listed)
            # One that is damaged here is just what a backup is for.
            with suppress(LanternfallError):
                head, records, revisions = yield from transfer.gather((yield from self._find(listed["id"])))
                file = JourneyFile.open(write_journey(head, records, revisions, []))
                yield from transfer.pausing(file.check_turns())
                self._here[(yield from _fingerprint(file))] += 1

    def _draft(self, number: int, packed: PackedDraft) -> Task[bool]:
        document = self._file.text(draft_path(number))
        draft = DraftDocument.read(document)
        if self._is_here(draft.fingerprint()):
            return False
        yield from self._check_draft(migrate(draft.world))
        assets, hashes = {}, set(draft.assets.values())
        for hash_ in sorted(hashes):
            with suppress(LanternfallError):
                assets[hash_] = self._file.asset(hash_)
        yield from transfer.store_world([], assets)
        lost = sorted(path for path, hash_ in draft.assets.items() if hash_ not in assets)
        self._report["drafts"].append(
            {
                "title": packed.title,
                "accent": packed.accent,
                "cover": packed.cover if packed.cover in assets else None,
                "edited": packed.edited,
                "document": document,
                "assets": sorted(hashes),
                "note": f"The backup lacks an undamaged {', '.join(lost)}." if lost else "",
            }
        )
        return True

    def _world(self, packed: PackedWorld) -> Task[bool]:
        revision = self._file.revision(packed.revision)
        if self._shelf.holding(revision):
            return False
        assets = {hash_: self._file.asset(hash_) for hash_ in sorted(set(revision.assets.values()))}
        verify_revision(revision, assets)
        revision = self._shelf.beside(revision)
        yield from transfer.store_world([revision], assets)
        self._report["worlds"].append(self._shelf.put(revision))
        return True

    def _is_here(self, fingerprint: str) -> bool:
        found = self._here[fingerprint] > 0
        self._here[fingerprint] -= found
        return found


def _fingerprint(file: JourneyFile) -> Task[str]:
    """The same for two journeys with the same turns that stand at the same one, whatever their names."""
    digest = hashlib.sha256(file.head.but(name="").encode().encode())
    for number, turn in enumerate(file.turns(), 1):
        digest.update(turn.encode().encode())
        if number % WINDOW == 0:
            yield from transfer.pause(f"Comparing turn {number:,} of {len(file):,}…")
    return digest.hexdigest()
