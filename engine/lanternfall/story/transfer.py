"""Taking a whole journey out of storage as a `.journey` file, and putting one in."""

from collections import Counter
from collections.abc import Iterable, Mapping

from lanternfall.journey.files import JourneyFile, read_journey, write_journey
from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.outline import ROOT
from lanternfall.journey.position import Position
from lanternfall.journey.state import NOW
from lanternfall.journey.turns import Head, Turn
from lanternfall.rules.game import Game
from lanternfall.rules.integrity import verify
from lanternfall.story.chronicle import WINDOW, Chronicle
from lanternfall.story.playthrough import Playthrough, Worlds
from lanternfall.story.storage import LoadContent, SaveContent, StorageError, load, store
from lanternfall.story.tasks import Sleep, Stopped, StoppedError, Task
from lanternfall.world import limits
from lanternfall.world.assets import Asset
from lanternfall.world.errors import LanternfallError
from lanternfall.world.revision import Revision

_TURNS_A_PAUSE = 100
"""A worker that stays silent for long is taken to have hung."""
_ASSETS_A_LOAD = 8
_BYTES_A_SAVE = 8 * limits.MEGABYTE


def export_journey(play: Playthrough) -> Task[bytes]:
    """Pack every branch, with whatever has not been saved yet."""
    chronicle = play.chronicle
    yield from chronicle.reach(ROOT)
    head, ids = chronicle.head, list(chronicle.outline)
    records: list[str] = []
    for start in range(0, len(ids), WINDOW):
        records += yield from chronicle.records(ids[start : start + WINDOW])
    revisions = []
    for id_ in sorted({Turn.decode(record).revision for record in records}):
        revisions.append((yield from play.worlds.revision(id_)))  # noqa: PERF401 - it must yield
    hashes = sorted({hash_ for revision in revisions for hash_ in revision.assets.values()})
    return write_journey(head, records, revisions, (yield from _assets(hashes)))


def import_journey(journey: str, worlds: Worlds, data: bytes) -> Task[Playthrough]:
    """Store a file as a new journey. Nothing is stored until all of it has proved sound."""
    file = read_journey(data)
    play = Playthrough((yield from _replayed(journey, file)), worlds)
    worlds.keep(file.revisions[(yield from play.last()).revision])
    screen = yield from play.screen()
    yield from store_world(file.revisions.values(), file.assets)
    if failure := (yield from play.chronicle.save(screen)):
        raise StorageError(failure)
    return play


def store_world(revisions: Iterable[Revision], assets: Mapping[str, Asset]) -> Task[None]:
    """Store assets a few at a time and revisions last, so that a stored revision is always whole."""
    batch: dict[str, str] = {}
    size = 0
    for hash_, asset in assets.items():
        batch[hash_] = asset.data_url
        size += len(asset.data)
        if size > _BYTES_A_SAVE:
            yield from store(SaveContent({}, batch))
            batch, size = {}, 0
    yield from store(SaveContent({revision.id: revision.document for revision in revisions}, batch))


def _assets(hashes: list[str]) -> Task[list[Asset]]:
    assets = []
    for start in range(0, len(hashes), _ASSETS_A_LOAD):
        for url in (yield from load(LoadContent("asset", hashes[start : start + _ASSETS_A_LOAD]))):
            if url is None:
                raise JourneyError(
                    "One of this world's pictures or sounds is not in storage. "
                    "Go online or open the world's file, then export again."
                )
            assets.append(Asset.from_data_url(url))
    return assets


def _replayed(journey: str, file: JourneyFile) -> Task[Chronicle]:
    """Add up every turn's patches, checking each state that the player could be taken to."""
    chronicle = Chronicle(journey, Head(name=file.head.name))
    pending = [file.head.pending] if file.head.pending else []
    followers = Counter(turn.parent for turn in (*file.turns, *pending))
    positions = {ROOT: Position()}
    for count, turn in enumerate((*file.turns, *pending), 1):
        if count % _TURNS_A_PAUSE == 0:
            pause = Sleep(0, f"Checking turn {count:,} of {len(file.turns):,}…")
            if isinstance((yield pause), Stopped):
                raise StoppedError
        try:
            resolved = positions[turn.parent].after(turn.resolved)
            ended = resolved.ended(turn)
            for position in (resolved, ended) if turn.recorded.patch else (resolved,):
                if NOW not in position.state.progress:
                    raise JourneyError("The saved state does not say where the journey stands.")
                verify(Game(file.revisions[turn.revision], position.state))
        except LanternfallError as error:
            raise JourneyError(f"This journey is damaged at turn {turn.number}. {error}") from error
        if turn.told:
            chronicle.append(turn, resolved)
            if followers[turn.id]:
                positions[turn.id] = ended
        followers[turn.parent] -= 1
        if not followers[turn.parent]:
            del positions[turn.parent]
    chronicle.head = file.head.but(turns=len(file.turns))
    return chronicle
