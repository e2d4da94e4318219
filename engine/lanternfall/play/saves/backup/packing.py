"""Writes a backup."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from lanternfall.journey.files import journey_texts
from lanternfall.play.playthrough import Playthrough, Worlds
from lanternfall.play.saves import transfer
from lanternfall.play.saves.backup import preferences
from lanternfall.play.saves.backup.contents import (
    BACKUP_FORMAT,
    MANIFEST,
    Manifest,
    PackedDraft,
    PackedJourney,
    PackedWorld,
    draft_path,
    journey_folder,
)
from lanternfall.play.saves.backup.drafts import DraftDocument, whole
from lanternfall.play.saves.backup.shapes import Library, LibraryDraft, LibraryJourney
from lanternfall.play.saves.shelf import ShelvedWorld
from lanternfall.tasks import Task
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError
from lanternfall.world.reading.archive import ArchiveFull, ArchiveWriter
from lanternfall.world.revision import Revision


def back_up(
    library: Library, made: int, find: Callable[[str], Task[Playthrough]], worlds: Worlds
) -> Task[tuple[bytes, dict[str, str]]]:
    """Give the file, and why anything is not in it, as in `FileResult.left_out`.

    One damaged journey must not cost the player the backup of all the others.
    """
    packer = _Packer(library)
    left_out: dict[str, str] = {}
    parts = [
        *((f"journey/{one['id']}", one["name"], packer.journey(one, find)) for one in library["journeys"]),
        *((f"draft/{at}", one["title"], packer.draft(one)) for at, one in enumerate(library["drafts"])),
        *((f"world/{one['id']}", one["title"], packer.world(one, worlds)) for one in library["worlds"]),
    ]
    for key, name, work in parts:
        yield from transfer.pause(f"Backing up “{name}”…")
        try:
            yield from work
        except ArchiveFull as error:
            raise LanternfallError(
                f"The library is too large for one backup. {error} "
                "Export the largest journeys or drafts by themselves, delete them, and back up again."
            ) from error
        except LanternfallError as error:
            left_out[key] = f"The {key.partition('/')[0]} “{name}”: {error}"
    return packer.finish(made), left_out


class _Packer:
    def __init__(self, library: Library) -> None:
        self._settings = library["settings"]
        self._archive = ArchiveWriter()
        self._journeys: list[PackedJourney] = []
        self._drafts: list[PackedDraft] = []
        self._worlds: list[PackedWorld] = []

    def journey(self, listed: LibraryJourney, find: Callable[[str], Task[Playthrough]]) -> Task[None]:
        head, records, revisions = yield from transfer.gather((yield from find(listed["id"])))
        own, shared = journey_texts(head, records, revisions)
        yield from self._share(shared, revisions)
        uncovered = preferences.uncovered_pages(self._settings, listed["id"])
        self._journeys.append(PackedJourney(name=head.name, played=listed["played"], uncovered=uncovered))
        for path, text in own.items():
            self._archive.add(journey_folder(len(self._journeys)) + path, text.encode())

    def draft(self, listed: LibraryDraft) -> Task[None]:
        document = whole(listed["document"])
        for hash_ in DraftDocument.read(document).assets.values():
            # The editor marks the field of a file that storage has lost, and the text is worth keeping.
            with suppress(transfer.MissingAsset):
                yield from self._assets([hash_])
        title, accent = listed["title"][: limits.NAME], listed["accent"][: limits.NAME]
        self._drafts.append(
            PackedDraft(title=title, accent=accent, cover=listed["cover"], edited=listed["edited"])
        )
        self._archive.add(draft_path(len(self._drafts)), document.encode())

    def world(self, listed: ShelvedWorld, worlds: Worlds) -> Task[None]:
        revision = yield from worlds.revision(listed["revision"])
        yield from self._share({f"revisions/{revision.id}.json": revision.document}, [revision])
        self._worlds.append(PackedWorld(title=listed["title"], revision=revision.id))

    def finish(self, made: int) -> bytes:
        manifest = Manifest(
            format=BACKUP_FORMAT,
            made=made,
            journeys=self._journeys,
            drafts=self._drafts,
            worlds=self._worlds,
            settings=preferences.packed(self._settings),
        )
        self._archive.add(MANIFEST, manifest.model_dump_json(indent=2).encode())
        return self._archive.finish()

    def _share(self, documents: dict[str, str], revisions: Iterable[Revision]) -> Task[None]:
        yield from self._assets(hash_ for revision in revisions for hash_ in revision.assets.values())
        for path, document in documents.items():
            if path not in self._archive:
                self._archive.add(path, document.encode())

    def _assets(self, hashes: Iterable[str]) -> Task[None]:
        for hash_ in hashes:
            if (path := f"assets/{hash_}") not in self._archive:
                [asset] = yield from transfer.load_assets([hash_])
                self._archive.add(path, asset.data)
