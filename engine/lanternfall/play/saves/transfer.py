"""Taking a whole journey out of storage as a `.journey` file, and putting one in."""

from collections.abc import Collection, Iterable, Mapping

from lanternfall.journey.files import JourneyFile, write_journey
from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.outline import ROOT
from lanternfall.journey.position import StoryPosition, has_checkpoint
from lanternfall.journey.turns import Head, Turn
from lanternfall.journey.work_limit import BYTES_A_UNIT, WorkLimit, check_text_size, too_large
from lanternfall.play.playthrough import Playthrough, Worlds
from lanternfall.play.saves.shelf import distinct_name
from lanternfall.play.saves.storage import LoadContent, Pin, SaveContent, StorageError, load, store
from lanternfall.play.saves.turn_tree import WINDOW, TurnTree
from lanternfall.rules.editions.integrity import verify
from lanternfall.rules.game import Game
from lanternfall.tasks import Sleep, Stopped, StoppedError, Task
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError
from lanternfall.world.reading.assets import Asset
from lanternfall.world.revision import Revision

_COPIED_A_UNIT = 32
"""Every turn copies the state's tables, which is far quicker than reading or checking them."""
_ASSETS_A_LOAD = 8
_BYTES_A_SAVE = 8 * limits.MEGABYTE


class MissingAsset(JourneyError):
    def __init__(self) -> None:
        super().__init__(
            "One of this world's pictures or sounds is not in storage. "
            "Go online or open the world's file, then export again."
        )


def export_journey(play: Playthrough) -> Task[bytes]:
    """Pack every branch, with whatever has not been saved yet."""
    head, records, revisions = yield from gather(play)
    hashes = sorted({hash_ for revision in revisions for hash_ in revision.assets.values()})
    return write_journey(head, records, revisions, (yield from load_assets(hashes)))


def gather(play: Playthrough) -> Task[tuple[Head, list[str], list[Revision]]]:
    """Give a journey's head, the records of all its turns, and the revisions that they stand in."""
    tree = play.tree
    yield from tree.reach(ROOT)
    head, ids = tree.head, list(tree.outline)
    records: list[str] = []
    for start in range(0, len(ids), WINDOW):
        records += yield from tree.records(ids[start : start + WINDOW])
    revisions = []
    for id_ in sorted({Turn.decode(record).revision for record in records}):
        revisions.append((yield from play.worlds.revision(id_)))  # noqa: PERF401 - it must yield
    return head, records, revisions


def import_journey(journey: str, worlds: Worlds, data: bytes, taken: Iterable[str] = ()) -> Task[Playthrough]:
    """Store a file as a new journey, numbered if its name is `taken`."""
    file = JourneyFile.open(data)
    yield from pausing(file.check())
    return (yield from store_journey(journey, worlds, file, distinct_name(file.head.name, taken)))


def store_journey(journey: str, worlds: Worlds, file: JourneyFile, name: str) -> Task[Playthrough]:
    """Go on from `file.check`. Nothing is stored until all of it has proved sound."""
    play = Playthrough((yield from _replayed(journey, file)), worlds)
    play.change(name=name)
    worlds.keep(file.revisions[(yield from play.last()).revision])
    screen = yield from play.screen()
    yield from store_world(file.revisions.values(), file.assets)
    if failure := (yield from play.tree.save(screen)):
        raise StorageError(failure)
    return play


def store_world(revisions: Collection[Revision], assets: Mapping[str, Asset]) -> Task[None]:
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
    # Storage keeps only the last batch for these revisions. The rest would go with whatever else uses them.
    for revision in revisions if len(batch) < len(assets) else ():
        yield from store(Pin(revision.id, sorted(set(revision.assets.values()))))


def load_assets(hashes: list[str]) -> Task[list[Asset]]:
    assets = []
    for start in range(0, len(hashes), _ASSETS_A_LOAD):
        for url in (yield from load(LoadContent("asset", hashes[start : start + _ASSETS_A_LOAD]))):
            if url is None:
                raise MissingAsset
            assets.append(Asset.from_data_url(url))
    return assets


def pause(reason: str) -> Task[None]:
    """Say how long work is going, which also shows that the engine has not hung."""
    if isinstance((yield Sleep(0, reason)), Stopped):
        raise StoppedError


def pausing(work: Iterable[str]) -> Task[None]:
    for progress in work:
        yield from pause(progress)


def _replayed(journey: str, file: JourneyFile) -> Task[TurnTree]:
    """Add up every turn's patches, checking each state that the player could be taken to."""
    tree = TurnTree(journey, Head(name=file.head.name))
    followers = file.followers.copy()
    positions = {ROOT: StoryPosition()}
    effort, held, checkpoint_bytes = WorkLimit(), 0, 0
    for count, turn in enumerate(file.turns(), 1):
        effort.next_turn()
        if effort.pause_due():
            yield from pause(f"Checking turn {count:,} of {len(file):,}…")
        resolved, ended = _after(positions[turn.parent], turn, file.revisions[turn.revision], effort)
        if turn.told:
            if has_checkpoint(turn.number):
                size = len(resolved.checkpoint().encode())
                effort.spend(size // BYTES_A_UNIT)
                check_text_size(checkpoint_bytes := checkpoint_bytes + size)
            tree.append(turn, resolved)
            if followers[turn.id]:
                positions[turn.id] = ended
                held += _size(ended)
        followers[turn.parent] -= 1
        if not followers[turn.parent]:
            held -= _size(positions.pop(turn.parent))
        if held > limits.JOURNEY_RECORDS_HELD:
            raise too_large("it branches from too many places")
    tree.head = file.head
    return tree


def _after(
    before: StoryPosition, turn: Turn, revision: Revision, effort: WorkLimit
) -> tuple[StoryPosition, StoryPosition]:
    """Where a turn's steps 2 and 4 leave the journey, each found to fit the world."""
    try:
        resolved = before.after(turn.resolved)
        ended = resolved.ended(turn)
        # A change of world can break any record. Otherwise only those that changed need looking at.
        changed = None if turn.kind in ("opening", "update") else turn.resolved.patch
        checks = verify(Game(revision, resolved.state), changed)
        if turn.recorded.patch:
            checks += verify(Game(revision, ended.state), turn.recorded.patch)
    except LanternfallError as error:
        raise JourneyError(f"This journey is damaged at turn {turn.number}. {error}") from error
    effort.spend(checks + _size(ended) // _COPIED_A_UNIT)
    return resolved, ended


def _size(position: StoryPosition) -> int:
    return position.state.size + len(position.memory) + len(position.trail)
