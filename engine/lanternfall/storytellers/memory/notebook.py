"""The summary and the memories of a branch, as the player has amended them.

What a model wrote is in the position's memory, so it follows branches. What the player wrote is in
the head, so that regenerating or undoing a turn never loses it: their own memories hold in every
branch, and a change to a model's holds wherever that memory does.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.turns import Memory, Note
from lanternfall.world import limits

_SUMMARY = "summary"
_SETBACK = "summary.setback"
_STOPGAP = "summary.stopgap"
_ENTRY = "memory/"
_OWN = "own-"
_MOST_BY_MODELS = 150
_SUMMARY_EDITS_KEPT = 4
_CHANGES_KEPT = 400


@dataclass(frozen=True)
class MemoryEntry:
    id: str
    turn: int
    """The number of the last turn that it was drawn from, or of the one at which it was added."""
    text: str
    pinned: bool = False

    @property
    def own(self) -> bool:
        return self.id.startswith(_OWN)


class Notebook:
    def __init__(self, memory: Memory, notes: Sequence[Note]) -> None:
        self._memory = memory
        self._notes = {note.id: note for note in notes}

    @property
    def summary(self) -> MemoryEntry | None:
        return self._entry(_SUMMARY)

    @property
    def summarised(self) -> int:
        """The number of the last turn that the summary covers, or -1."""
        return self.summary.turn if self.summary else -1

    @property
    def setback(self) -> MemoryEntry | None:
        """When and why the last attempt at a summary failed, if it did."""
        return self._entry(_SETBACK)

    @property
    def stopgap(self) -> MemoryEntry | None:
        """The turns after the summary that are too old to be at hand, abridged, while summaries fail."""
        return self._entry(_STOPGAP)

    @property
    def memories(self) -> list[MemoryEntry]:
        """List them oldest first."""
        written = [self._entry(key) for key in self._memory if key.startswith(_ENTRY)]
        own = [
            MemoryEntry(n.id, n.turn, n.text, n.pinned) for n in self._notes.values() if n.id.startswith(_OWN)
        ]
        return sorted((each for each in (*written, *own) if each and each.text), key=lambda e: (e.turn, e.id))

    def write(self, through: int, summary: str, memories: Sequence[str]) -> None:
        """Take down what a model made of the turns up to `through`."""
        self._memory.pop(_SETBACK, None)
        self._memory.pop(_STOPGAP, None)
        self._memory[_SUMMARY] = {"turn": through, "text": summary}
        # A memory that the player has changed or deleted must not come back as it was.
        said = {
            str(value.get("text")).casefold() for value in self._memory.values() if isinstance(value, dict)
        }
        said |= {note.text.casefold() for note in self._notes.values()}
        for at, text in enumerate(memories):
            if text.casefold() not in said:
                said.add(text.casefold())
                self._memory[f"{_ENTRY}{through}.{at}"] = {"turn": through, "text": text}
        written = [
            (entry, key) for key in self._memory if key.startswith(_ENTRY) and (entry := self._entry(key))
        ]
        # The oldest stay, for they are the ones that the summary has most likely let go.
        spare = sorted((e.turn, key) for e, key in written if not e.text or e.id not in self._notes)
        while len(spare) > _MOST_BY_MODELS:
            at = min(range(1, len(spare) - 1), key=lambda at: spare[at + 1][0] - spare[at - 1][0])
            del self._memory[spare.pop(at)[1]]

    def note_setback(self, turn: int, cause: str) -> None:
        self._memory[_SETBACK] = {"turn": turn, "text": cause}

    def note_stopgap(self, through: int, text: str) -> None:
        self._memory[_STOPGAP] = {"turn": through, "text": text}

    def added(self, turn: int, text: str) -> list[Note]:
        """Give the player's notes with a new memory, which starts pinned if there is room."""
        own = [id_.removeprefix(_OWN) for id_ in self._notes if id_.startswith(_OWN)]
        if len(own) >= limits.OWN_MEMORIES:
            raise JourneyError(
                f"A journey holds {limits.OWN_MEMORIES} memories of your own. Delete one first."
            )
        serial = max((int(each) for each in own if each.isdecimal()), default=0) + 1
        pinned = sum(each.pinned for each in self.memories) < limits.PINNED_MEMORIES
        return self._with(Note(id=f"{_OWN}{serial:04}", turn=turn, text=_checked(text), pinned=pinned))

    def changed(self, id_: str, text: str | None, *, pinned: bool | None) -> list[Note]:
        """Give the player's notes with the summary or a memory reworded, or a memory pinned."""
        if self.summary and id_ == self.summary.id:
            wording = self.summary.text if text is None else _checked(text, limits.SUMMARY, "The summary")
            return self._with(Note(id=id_, turn=self.summary.turn, text=wording))
        entry = self._find(id_)
        if pinned and not entry.pinned and sum(e.pinned for e in self.memories) >= limits.PINNED_MEMORIES:
            raise JourneyError(f"{limits.PINNED_MEMORIES} memories are pinned already. Unpin one first.")
        wording = entry.text if text is None else _checked(text)
        return self._with(
            Note(id=id_, turn=entry.turn, text=wording, pinned=entry.pinned if pinned is None else pinned)
        )

    def without(self, id_: str) -> list[Note]:
        entry = self._find(id_)
        if entry.own:
            return [note for note in self._notes.values() if note.id != id_]
        return self._with(Note(id=id_, turn=entry.turn))

    def _find(self, id_: str) -> MemoryEntry:
        for entry in self.memories:
            if entry.id == id_:
                return entry
        raise JourneyError("That memory is no longer part of this journey.")

    def _with(self, note: Note) -> list[Note]:
        notes = [*(each for each in self._notes.values() if each.id != note.id), note]
        summaries = [each.id for each in notes if each.id.startswith(_SUMMARY)]
        changes = [each.id for each in notes if each.id.startswith(_ENTRY) and not each.pinned]
        stale = {*summaries[:-_SUMMARY_EDITS_KEPT], *changes[:-_CHANGES_KEPT]}
        return [each for each in notes if each.id not in stale]

    def _entry(self, key: str) -> MemoryEntry | None:
        """Read a stored entry, which an imported journey may have in any shape."""
        match self._memory.get(key):
            case {"turn": int(turn), "text": str(text)} if 0 <= turn <= limits.NUMBER:
                # Another branch may have other words under the same key.
                id_ = f"{key[:40]}@{sha256(f'{turn} {text}'.encode(errors='replace')).hexdigest()[:10]}"
                note = self._notes.get(id_)
                return (
                    MemoryEntry(id_, turn, note.text, note.pinned) if note else MemoryEntry(id_, turn, text)
                )
        return None


def _checked(text: str, longest: int = limits.MEMORY, name: str = "A memory") -> str:
    wording = text.replace("\r\n", "\n").replace("\0", "").strip()
    if not wording:
        raise JourneyError(f"{name} cannot be empty.")
    if len(wording) > longest:
        raise JourneyError(f"{name} may have {longest:,} characters at most, and this has {len(wording):,}.")
    return wording
