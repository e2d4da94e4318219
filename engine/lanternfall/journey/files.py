"""The `.journey` file: a zip that holds everything needed to carry on somewhere else.

    journey.json            the head
    turns.jsonl             a turn a line, parents before their children
    revisions/<hash>.json   each revision of the world that a turn stands in
    assets/<hash>           their pictures and sounds

Checkpoints and the outline are left out. They are worked out again, so they cannot disagree.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.outline import ROOT
from lanternfall.journey.turns import Head, Turn
from lanternfall.world import limits
from lanternfall.world.archive import read_archive, write_archive
from lanternfall.world.assets import Asset
from lanternfall.world.loading import WORLD_FILES, verify_revision
from lanternfall.world.revision import Revision

MEDIA_TYPE: Final = "application/vnd.lanternfall.journey+zip"

_HEAD = "journey.json"
_TURNS = "turns.jsonl"


@dataclass(frozen=True)
class JourneyFile:
    """A file whose parts fit together. Its turns are numbered from 1, without gaps."""

    head: Head
    turns: list[Turn]
    revisions: dict[str, Revision]
    assets: dict[str, Asset]


def write_journey(
    head: Head, turns: Iterable[str], revisions: Iterable[Revision], assets: Iterable[Asset]
) -> bytes:
    """Pack a journey. `turns` are stored records, in order of id."""
    files = {_HEAD: head.but(serial=0).encode(), _TURNS: "".join(f"{turn}\n" for turn in turns)}
    files |= {f"revisions/{revision.id}.json": revision.document for revision in revisions}
    texts = {path: text.encode() for path, text in files.items()}
    return write_archive(texts | {f"assets/{asset.hash}": asset.data for asset in assets})


def read_journey(data: bytes) -> JourneyFile:
    """Unpack a stranger's file, trusting neither its hashes nor its ids."""
    files = _files(data)
    head = Head.decode(_part(files, _HEAD))
    lines = [line for line in _part(files, _TURNS).split(b"\n") if line.strip()]
    head, turns = _renumbered(head, [Turn.decode(line) for line in lines])
    used = sorted({turn.revision for turn in turns})
    revisions = {id_: _revision(files, id_) for id_ in used}
    if len({revision.world.id for revision in revisions.values()}) > 1:
        raise _damaged("its turns are in different worlds")
    hashes = sorted({hash_ for revision in revisions.values() for hash_ in revision.assets.values()})
    assets = {
        hash_: Asset.read(files[path], "A file in this journey")
        for hash_ in hashes
        if (path := f"assets/{hash_}") in files
    }
    for revision in revisions.values():
        verify_revision(revision, assets)
    return JourneyFile(head, turns, revisions, assets)


def _files(data: bytes) -> dict[str, bytes]:
    if not data.startswith(b"PK"):
        raise JourneyError("This is not a .journey file." if data else "The file is empty.")
    files = read_archive(data)
    if any(path.lower() in WORLD_FILES for path in files):
        raise JourneyError("This is a world, not a journey. Open it as a world.")
    # A file that was unpacked and zipped again has gained a folder.
    home = min((path for path in files if path.rpartition("/")[2] == _HEAD), key=len, default=None)
    if home is None:
        raise JourneyError(f"This is not a .journey file: it has no {_HEAD}.")
    folder = home.removesuffix(_HEAD)
    return {path.removeprefix(folder): content for path, content in files.items()}


def _part(files: Mapping[str, bytes], path: str) -> bytes:
    if path not in files:
        raise _damaged(f"it has no {path[: limits.NAME]}")
    return files[path].removeprefix(b"\xef\xbb\xbf")


def _revision(files: Mapping[str, bytes], id_: str) -> Revision:
    document = _part(files, f"revisions/{id_}.json")
    revision = Revision.from_document(document.decode(errors="replace"))
    if revision.id != id_:
        raise _damaged("its world has been altered")
    return revision


def _renumbered(head: Head, turns: list[Turn]) -> tuple[Head, list[Turn]]:
    ids = {ROOT: ROOT}
    kept: list[Turn] = []

    def placed(turn: Turn) -> Turn:
        if turn.parent not in ids:
            raise _damaged(f"the turn before turn {turn.number} is missing")
        parent = kept[ids[turn.parent] - 1] if turn.parent else None
        _check_turn(turn, parent)
        return turn.but(parent=ids[turn.parent])

    for turn in turns:
        if turn.id in ids or not turn.told:
            raise _damaged(f"turn {turn.number} is repeated or unfinished")
        kept.append(placed(turn).but(id=len(kept) + 1))
        ids[turn.id] = len(kept)
    if head.turn == ROOT or head.turn not in ids or head.back_to not in ids:
        raise _damaged("the turn that it stands at is missing")
    pending = head.pending and placed(head.pending)
    if pending and (pending.told or pending.kind == "update" or pending.parent not in (ids[head.turn], ROOT)):
        raise _damaged("its unfinished turn does not follow the last one")
    if pending and pending.revision not in {turn.revision for turn in kept}:
        raise _damaged("its unfinished turn is in another world")
    return head.but(turn=ids[head.turn], turns=0, serial=0, pending=pending, back_to=ids[head.back_to]), kept


def _check_turn(turn: Turn, parent: Turn | None) -> None:
    if turn.number != (parent.number + 1 if parent else 0) or (turn.kind == "opening") != (parent is None):
        raise _damaged(f"turn {turn.number} is out of order")
    if parent and turn.kind != "update" and turn.revision != parent.revision:
        raise _damaged(f"turn {turn.number} is in another world than the one before it")
    unresolved = turn.phase in ("submitted", "awaiting_roll")
    if (unresolved and (parent is None or turn.resolved.patch)) or (turn.card and not unresolved):
        raise _damaged(f"turn {turn.number} is out of step")


def _damaged(cause: str) -> JourneyError:
    return JourneyError(f"This journey is damaged: {cause}.")
