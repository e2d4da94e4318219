"""The `.journey` file: a zip that holds everything needed to carry on somewhere else.

    journey.json            the head
    turns.jsonl             a turn a line, parents before their children
    revisions/<hash>.json   each revision of the world that a turn stands in
    assets/<hash>           their pictures and sounds

Checkpoints and the outline are left out. They are worked out again, so they cannot disagree.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final, NamedTuple, Self

from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.outline import ROOT
from lanternfall.journey.turns import Head, Turn
from lanternfall.journey.work_limit import BYTES_A_UNIT, WorkLimit, check_text_size, too_large
from lanternfall.world import limits
from lanternfall.world.json_text import count_values, nesting
from lanternfall.world.reading.archive import Archive, write_archive
from lanternfall.world.reading.assets import Asset, check_asset_size
from lanternfall.world.reading.loading import WORLD_FILES, verify_revision
from lanternfall.world.revision import DOCUMENT_NESTING, Revision

MEDIA_TYPE: Final = "application/vnd.lanternfall.journey+zip"

_HEAD = "journey.json"
_TURNS = "turns.jsonl"
_LINE = re.compile(rb"\S[^\n]*+")
_A_FILE = "A file in this journey"


class _ParentLink(NamedTuple):
    """As much of a turn as those after it are checked against."""

    id: int
    number: int
    revision: str


def write_journey(
    head: Head, turns: Iterable[str], revisions: Iterable[Revision], assets: Iterable[Asset]
) -> bytes:
    """Pack a journey. `turns` are stored records, in order of id."""
    own, shared = journey_texts(head, turns, revisions)
    texts = {path: text.encode() for path, text in (own | shared).items()}
    return write_archive(texts | {f"assets/{asset.hash}": asset.data for asset in assets})


def journey_texts(
    head: Head, turns: Iterable[str], revisions: Iterable[Revision]
) -> tuple[dict[str, str], dict[str, str]]:
    """By path, the journey's own files, and those of its world without the author's notes."""
    revisions = list(revisions)
    editions = {revision.id: revision.edition for revision in revisions if revision.edition != revision.id}

    def public(turn: Turn) -> Turn:
        return turn.but(revision=editions.get(turn.revision, turn.revision))

    if editions:
        head = head.but(pending=head.pending and public(head.pending))
        turns = (public(Turn.decode(turn)).encode() for turn in turns)
    own = {_HEAD: head.but(serial=0, seating=None).encode(), _TURNS: "".join(f"{turn}\n" for turn in turns)}
    return own, {f"revisions/{revision.edition}.json": revision.public_document for revision in revisions}


class JourneyFile:
    """A stranger's file, whose hashes and ids are not trusted. Run `check` through before anything else.

    Its turns stay as text and are decoded one at a time, since decoded they take ten times the room.
    """

    def __init__(self, archive: Archive, folder: str, shared: str) -> None:
        """The head and turns are in `folder`, and the revisions and assets under `shared`."""
        self._archive, self._shared = archive, shared
        self._text_bytes = 0
        self._effort = WorkLimit()
        self._links = {ROOT: _ParentLink(ROOT, -1, "")}
        self.head = Head.decode(self._weighed(self._text(folder, _HEAD)))
        self._lines = [
            line[0] for line in islice(_LINE.finditer(self._text(folder, _TURNS)), limits.JOURNEY_TURNS + 1)
        ]
        if len(self._lines) > limits.JOURNEY_TURNS:
            raise too_large(f"it has more than {limits.JOURNEY_TURNS:,} turns")
        self.followers: Counter[int] = Counter()
        """How many turns, the pending one included, come straight after each."""
        self.revisions: dict[str, Revision] = {}
        self.assets: dict[str, Asset] = {}

    @classmethod
    def open(cls, data: bytes) -> Self:
        """Open a `.journey` file."""
        if not data.startswith(b"PK"):
            raise JourneyError("This is not a .journey file." if data else "The file is empty.")
        archive = Archive(data)
        if any(path.lower() in WORLD_FILES for path in archive):
            raise JourneyError("This is a world, not a journey. Open it as a world.")
        if archive.folder_of("backup.json") is not None:
            raise JourneyError(
                "This is a backup, not a journey. Press Restore in the library, and choose it."
            )
        folder = archive.folder_of(_HEAD)
        if folder is None:
            raise JourneyError(f"This is not a .journey file: it has no {_HEAD}.")
        return cls(archive, folder, folder)

    def __len__(self) -> int:
        return len(self._lines)

    def check(self) -> Iterator[str]:
        """Make sure that the parts fit together, saying how far it has got whenever a pause is due."""
        yield from self.check_turns()
        for id_ in self._used():
            self._read_revision(id_)
            if self._effort.pause_due():
                yield "Reading the world…"

    def check_turns(self) -> Iterator[str]:
        """The part of `check` that `head` and `turns` need."""
        for line in self._lines:
            self._effort.next_turn()
            turn = Turn.decode(self._weighed(line))
            if turn.id in self._links or not turn.told:
                raise _damaged(f"turn {turn.number} is repeated or unfinished")
            self.followers[self._placed(turn).parent] += 1
            self._links[turn.id] = _ParentLink(len(self._links), turn.number, turn.revision)
            if self._effort.pause_due():
                yield f"Reading turn {len(self._links) - 1:,} of {len(self):,}…"
        self._place_head(self._used())

    def turns(self) -> Iterator[Turn]:
        """Every turn, numbered from 1 without gaps, and then the pending one."""
        for id_, line in enumerate(self._lines, 1):
            yield self._placed(Turn.decode(line)).but(id=id_)
        if self.head.pending:
            yield self.head.pending

    def _used(self) -> list[str]:
        return sorted({link.revision for link in self._links.values() if link.id != ROOT})

    def _text(self, folder: str, path: str) -> bytes:
        if folder + path not in self._archive:
            raise _damaged(f"it has no {path[: limits.NAME]}")
        self._text_bytes += self._archive.size(folder + path)
        check_text_size(self._text_bytes)
        return self._archive[folder + path].removeprefix(b"\xef\xbb\xbf")

    def _weighed(self, record: bytes) -> bytes:
        """Pay for a record before it is parsed."""
        if len(record) > limits.JOURNEY_RECORD_BYTES:
            raise too_large(f"one of its records is over {limits.JOURNEY_RECORD_BYTES // limits.MEGABYTE} MB")
        text = record.decode("latin-1")
        values = count_values(text, limits.JOURNEY_RECORD_VALUES)
        if values > limits.JOURNEY_RECORD_VALUES:
            raise too_large(f"one of its records has more than {limits.JOURNEY_RECORD_VALUES:,} values")
        if values > DOCUMENT_NESTING and nesting(text) > DOCUMENT_NESTING:
            raise _damaged(f"one of its records is nested more than {limits.NESTING} deep")
        self._effort.spend(max(values, len(record) // BYTES_A_UNIT))
        return record

    def _read_revision(self, id_: str) -> None:
        document = self._weighed(self._text(self._shared, f"revisions/{id_}.json"))
        revision = Revision.from_document(document.decode(errors="replace"))
        if revision.id != id_:
            raise _damaged("its world has been altered")
        if revision.world.id != next(iter(self.revisions.values()), revision).world.id:
            raise _damaged("its turns are in different worlds")
        for hash_ in sorted(set(revision.assets.values()) - self.assets.keys()):
            if (path := f"{self._shared}assets/{hash_}") in self._archive:
                check_asset_size(self._archive.size(path), _A_FILE, None)
                self.assets[hash_] = Asset.read(self._archive[path], _A_FILE)
        verify_revision(revision, self.assets)
        self.revisions[id_] = revision

    def _placed(self, turn: Turn) -> Turn:
        if turn.parent not in self._links:
            raise _damaged(f"the turn before turn {turn.number} is missing")
        parent = self._links[turn.parent]
        first = parent.id == ROOT
        if turn.number != parent.number + 1 or (turn.kind == "opening") != first:
            raise _damaged(f"turn {turn.number} is out of order")
        if not first and turn.kind != "update" and turn.revision != parent.revision:
            raise _damaged(f"turn {turn.number} is in another world than the one before it")
        unresolved = turn.phase in ("submitted", "awaiting_roll")
        if (unresolved and (first or turn.resolved.patch)) or (turn.card and not unresolved):
            raise _damaged(f"turn {turn.number} is out of step")
        return turn.but(parent=parent.id)

    def _place_head(self, revisions: list[str]) -> None:
        head, links = self.head, self._links
        if head.turn == ROOT or head.turn not in links or head.back_to not in links:
            raise _damaged("the turn that it stands at is missing")
        here = links[head.turn].id
        if pending := head.pending and self._placed(head.pending):
            if pending.told or pending.kind == "update" or pending.parent not in (here, ROOT):
                raise _damaged("its unfinished turn does not follow the last one")
            if pending.revision not in revisions:
                raise _damaged("its unfinished turn is in another world")
            self.followers[pending.parent] += 1
            if pending.id in links:
                pending = pending.but(id=links[pending.id].id)
        self.head = head.but(
            turn=here,
            turns=len(self),
            serial=0,
            pending=pending,
            back_to=links[head.back_to].id,
            following=head.following if pending else None,
            seating=None,
            undone=links.get(head.undone, links[ROOT]).id,
        )


def _damaged(cause: str) -> JourneyError:
    return JourneyError(f"This journey is damaged: {cause}.")
