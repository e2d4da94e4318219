"""One journey's tree of turns, of which only the part in use is in memory.

    head              where it stands, and the pending turn
    turn/<id>         each turn
    checkpoint/<id>   the whole state, at every 32nd turn of a branch
    outline/<page>    which turn follows which

Changes wait in memory until a save succeeds, and reading sees them there. So play goes on when
storage is full, and the next save that works catches up.
"""

import json
from collections.abc import Sequence
from typing import Self

from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.outline import PAGE, ROOT, Outline, page_of
from lanternfall.journey.position import CHECKPOINT_EVERY, StoryPosition, has_checkpoint
from lanternfall.journey.turns import Checkpoint, Head, Turn
from lanternfall.play.saves.storage import Load, Save, StorageFailed, load
from lanternfall.play.screen import Screen
from lanternfall.tasks import Task

WINDOW = 256
"""The most turns kept in memory between calls."""

_HEAD = "head"


class TurnTree:
    def __init__(self, journey: str, head: Head) -> None:
        self.journey = journey
        self.head = head
        self._only_recalled: set[int] = set()
        self.outline = Outline(page_of(head.turns) + 1 if head.turns else 0)
        self._saved_head = head if head.serial else None
        self._unsaved: dict[str, str | None] = {}
        self._turns: dict[int, Turn] = {}
        self._position: tuple[int, StoryPosition] = (ROOT, StoryPosition())

    @classmethod
    def load(cls, journey: str) -> Task[Self | None]:
        """Read a journey's head, if there is such a journey."""
        [record] = yield from load(Load(journey, [_HEAD]))
        if record is None:
            return None
        tree = cls(journey, Head.decode(record))
        yield from tree.reach(tree.head.turn)
        return tree

    @property
    def saved(self) -> bool:
        return not self._unsaved and self.head == self._saved_head

    def reach(self, turn: int) -> Task[None]:
        """Make the outline cover a turn."""
        # A loop, since another task may have moved the outline's edge while this one waited.
        while not self.outline.covers(turn):
            edge = self.outline.first_page
            pages = range(edge - 1, page_of(turn) - 1, -1)
            records = yield from self._read([f"outline/{page}" for page in pages])
            if self.outline.first_page == edge:
                for parents in [_decode_page(*each) for each in zip(pages, records, strict=True)]:
                    self.outline.prepend(parents)

    def path(self, turn: int, count: int) -> Task[list[int]]:
        """List the ids of up to `count` turns that lead to and include this one."""
        yield from self.reach(max(turn, ROOT))
        if turn not in self.outline:
            raise JourneyError("That turn is no longer part of this journey.")
        found: list[int] = []
        while turn != ROOT and len(found) < count:
            if not self.outline.covers(turn):
                yield from self.reach(max(turn - (count - len(found)), ROOT))
            if turn not in self.outline:
                raise JourneyError("This journey is damaged: its turns do not join up.")
            found.append(turn)
            turn = self.outline.parent(turn)
        return found[::-1]

    def turns(self, ids: Sequence[int]) -> Task[list[Turn]]:
        found = {id_: self._turns[id_] for id_ in ids if id_ in self._turns}
        missing = [id_ for id_ in ids if id_ not in found]
        for id_, record in zip(missing, (yield from self.records(missing)), strict=True):
            found[id_] = self._turns.get(id_) or Turn.decode(record)
        for id_ in ids:
            self._remember(found[id_])
        return [found[id_] for id_ in ids]

    def recalled(self, ids: Sequence[int]) -> Task[list[Turn]]:
        """Give turns that are wanted for their text alone, which the outline need not reach back to."""
        found = yield from self.turns(ids)
        self._only_recalled.update(id_ for id_ in ids if id_ in self._turns)
        return found

    def records(self, ids: Sequence[int]) -> Task[list[str]]:
        """Give turns as they are stored."""
        return self._read([f"turn/{id_}" for id_ in ids])

    def lineage(self, turn: int, count: int) -> Task[list[Turn]]:
        """Give up to `count` turns that lead to and include this one."""
        return (yield from self.turns((yield from self.path(turn, count))))

    def turn(self, id_: int) -> Task[Turn]:
        return (yield from self.lineage(id_, 1))[0]

    def position(self, id_: int) -> Task[StoryPosition]:
        """Work out where a turn left the journey, from the checkpoint before it."""
        if id_ == self._position[0]:
            return self._position[1]
        if id_ == ROOT:
            return StoryPosition()
        last = yield from self.turn(id_)
        first, *rest = yield from self.lineage(id_, last.number % CHECKPOINT_EVERY + 1)
        if has_checkpoint(first.number):
            [record] = yield from self._read([f"checkpoint/{first.id}"])
            position = StoryPosition.restore(Checkpoint.decode(record)).ended(first, *rest)
        else:
            position = StoryPosition().after(first.resolved).ended(first, *rest)
        self._position = (id_, position)
        return position

    def append(self, turn: Turn, resolved: StoryPosition) -> Turn:
        """Add a told turn and stand at it. `resolved` is where its step 2 left the journey."""
        turn = turn.but(id=self.head.turns + 1)
        self.head = self.head.but(turn=turn.id, turns=turn.id, pending=None, back_to=ROOT, undone=ROOT)
        self.outline.add(turn.id, turn.parent)
        self._write_page(page_of(turn.id))
        self.amend(turn, resolved)
        return turn

    def amend(self, turn: Turn, resolved: StoryPosition) -> None:
        """As `rewrite`, for a turn whose step 2 has changed too."""
        if has_checkpoint(turn.number):
            self._unsaved[f"checkpoint/{turn.id}"] = resolved.checkpoint().encode()
        self.rewrite(turn, resolved)

    def rewrite(self, turn: Turn, resolved: StoryPosition) -> None:
        """Store a turn's step 4. Nothing may follow the turn yet, for it would stand on the old state."""
        self._unsaved[f"turn/{turn.id}"] = turn.encode()
        self._remember(turn)
        self._position = (turn.id, resolved.ended(turn))

    def delete(self, turn: int) -> None:
        """Remove a turn, which the outline must cover, and all that follows it."""
        doomed = self.outline.subtree(turn)
        for id_ in doomed:
            self.outline.remove(id_)
            self._turns.pop(id_, None)
            self._unsaved[f"turn/{id_}"] = self._unsaved[f"checkpoint/{id_}"] = None
        for page in sorted({page_of(id_) for id_ in doomed}):
            self._write_page(page)

    def save(self, screen: Screen) -> Task[StorageFailed | None]:
        head = self.head.but(serial=self.head.serial + 1)
        put = {key: record for key, record in self._unsaved.items() if record is not None}
        failure: StorageFailed | None = yield Save(
            self.journey,
            follows=self.head.serial,
            serial=head.serial,
            put=put | {_HEAD: head.encode()},
            remove=[key for key in self._unsaved if key not in put],
            screen=screen,
        )
        if failure is None:
            self.head = self._saved_head = head
            self._unsaved = {}
            self.outline.forget_before(min(self._turns.keys() - self._only_recalled, default=ROOT))
        return failure

    def _remember(self, turn: Turn) -> None:
        self._turns.pop(turn.id, None)
        self._turns[turn.id] = turn
        self._only_recalled.discard(turn.id)
        if len(self._turns) > WINDOW:
            oldest = next(iter(self._turns))
            del self._turns[oldest]
            self._only_recalled.discard(oldest)

    def _write_page(self, page: int) -> None:
        self._unsaved[f"outline/{page}"] = json.dumps(self.outline.page(page), separators=(",", ":"))

    def _read(self, keys: Sequence[str]) -> Task[list[str]]:
        found = {key: self._unsaved[key] for key in keys if key in self._unsaved}
        if wanted := [key for key in keys if key not in found]:
            found |= zip(wanted, (yield from load(Load(self.journey, wanted))), strict=True)
        records = [record for key in keys if (record := found[key]) is not None]
        if len(records) < len(keys):
            raise JourneyError("Part of this journey is missing from storage. Import an export of it.")
        return records


def _decode_page(page: int, record: str) -> list[int | None]:
    try:
        parents: list[int | None] = json.loads(record)
        if all(parent is None or 0 <= parent < id_ for id_, parent in enumerate(parents, page * PAGE)):
            return parents
    except (ValueError, TypeError):
        pass
    raise JourneyError("This journey is damaged: its turns do not join up.")
