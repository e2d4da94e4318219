"""Sends only what has changed of a step's long values: screens, drafts and the bodies of requests.

Each goes as a change to the value last sent in its `slot`, which is the field's name unless it names another.

    {"to": value}                     a new value
    {"keep": n, "add": text}          a string's first n UTF-16 units, and then this
    {"fields": {name: change}}        an object, with these fields changed. With none, any value as it was.
    {"entries": [piece]}              a list. A piece is a run `[start, stop]` of the old entries,
                                      `{"from": index, ...change}` of one of them, or `{"to": value}`.

A streamed reply takes a step for each word, so a step's empty fields are left out too.

Steps reach the shell in order, and `web/platform/engine/abridged.ts` restores each before anything else reads
it. So what is drawn and what is stored are always whole. A new engine has sent nothing, and starts with `to`.
"""

from bisect import bisect_left
from collections.abc import Hashable
from typing import Any

from pydantic_core import to_json

from lanternfall.protocol import Step

Change = dict[str, Any]

_LONG_FIELDS = {"screen": "screen", "save": "screen", "share": "shared", "draft": "html", "fetch": "body"}
"""By the type of an update or a need."""
_REQUESTS = 4
"""The calls of a turn begin differently, so each is compared with the last that began as it does."""
_REQUEST_START = 400
_WORTH_KEEPING = 32


class Abridger:
    def __init__(self) -> None:
        self._sent: dict[str, object] = {}
        """By slot, the least lately used first. Nothing may change a value once it has been sent."""

    def encode(self, step: Step) -> str:
        sent = dict(self._sent)
        parts = {
            **step,
            "updates": [_abridged(update, sent) for update in step["updates"]] or None,
            "need": step["need"] and _abridged(step["need"], sent),
        }
        message = to_json({name: part for name, part in parts.items() if part is not None})
        self._sent = sent  # Only now, for a step that cannot be encoded is never sent.
        return message.decode()


def _abridged(part: object, sent: dict[str, object]) -> object:
    fields = part if isinstance(part, dict) else vars(part)
    name = _LONG_FIELDS.get(fields["type"])
    if name is None or (value := fields[name]) is None:
        return part
    slot = _request_slot(value, sent) if name == "body" else name
    change = change_between(sent.pop(slot, None), value) or {"fields": {}}
    sent[slot] = value
    return {**fields, name: change if slot == name else {"slot": slot, **change}}


def _request_slot(body: str, sent: dict[str, object]) -> str:
    used = [slot for slot in sent if slot.startswith("body")]
    alike = (slot for slot in used if str(sent[slot]).startswith(body[:_REQUEST_START]))
    return next(alike, used[0] if len(used) == _REQUESTS else f"body{len(used)}")


def change_between(old: object, new: object) -> Change | None:
    """None if the two are equal."""
    return None if old is new or old == new else _change(old, new)


def _change(old: object, new: object) -> Change:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        fields = {
            name: _change(was, value)
            for name, value in new.items()
            if (was := old[name]) is not value and was != value
        }
        return {"fields": fields}
    if isinstance(old, list) and isinstance(new, list) and old and new:
        return {"entries": _pieces(old, new)}
    if isinstance(old, str) and isinstance(new, str) and len(old) > _WORTH_KEEPING:
        shared = bisect_left(range(len(old)), True, key=lambda last: not new.startswith(old[: last + 1]))
        if shared > _WORTH_KEEPING:
            return {"keep": len(new[:shared].encode("utf-16-le")) // 2, "add": new[shared:]}
    return {"to": new}


def _pieces(old: list[object], new: list[object]) -> list[Any]:
    shorter = min(len(old), len(new))
    if new[:shorter] == old[:shorter]:
        return [[0, shorter], *[{"to": entry} for entry in new[shorter:]]]
    places: dict[Hashable, int] = {}
    pieces: list[Any] = []
    run = [0, -1]
    at, count = -1, len(old)
    for entry in new:
        at += 1
        if at >= count or (old[at] is not entry and _label(old[at]) != _label(entry)):
            places = places or {_label(one): place for place, one in enumerate(old)}
            if _label(entry) not in places:
                pieces.append({"to": entry})
                at -= 1
                continue
            at = places[_label(entry)]
        if old[at] is not entry and old[at] != entry:
            pieces.append({"from": at, **_change(old[at], entry)})
        elif run[1] == at and pieces[-1] is run:
            run[1] += 1
        else:
            pieces.append(run := [at, at + 1])
    return pieces


def _label(entry: object) -> Hashable:
    """What pairs an entry with its earlier self: its first field, such as a turn, a handle or a name.

    A wrong pairing only makes the change longer.
    """
    first = next(iter(entry.values()), None) if isinstance(entry, dict) else entry
    return first if isinstance(first, (str, int)) else None
