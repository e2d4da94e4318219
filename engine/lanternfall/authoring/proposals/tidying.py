"""Makes a model's new records easier to judge and to play, before the author sees them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from lanternfall.authoring.editing.data import Data
from lanternfall.authoring.editing.shapes import Held, shapes, spots
from lanternfall.authoring.proposals.changes import Change, KeyedRow
from lanternfall.authoring.proposals.naming import name_of, shape_at
from lanternfall.authoring.proposals.reading import record_added
from lanternfall.world import limits
from lanternfall.world.names import Numbering, slug
from lanternfall.world.replies import START

_APART = ("topics", "actions")


def tidied(changes: Sequence[Change]) -> list[Change]:
    added = (
        replace(one, after=_leading_back(one.after, is_reply=one.field == "replies"))
        if one.do == "add"
        else one
        for one in changes
    )
    return [piece for one in added for piece in _pieces(one)]


def _leading_back(part: Any, *, is_reply: bool) -> Any:
    """A question that changes nothing returns to the replies beside it, and does not end the conversation."""
    if isinstance(part, list):
        return [_leading_back(row, is_reply=is_reply) for row in part]
    if not isinstance(part, dict):
        return part
    part = {name: _leading_back(inner, is_reply=name == "replies") for name, inner in part.items()}
    if not all(map(_is_an_aside, replies := part.get("replies", ()))):
        back = {"back_to": part.get("id") or name_of(part) if is_reply else START}
        part["replies"] = [{**one, **back} if _is_an_aside(one) else one for one in replies]
    return part


def _is_an_aside(reply: Data) -> bool:
    name = name_of(reply).rstrip("\"”»'’ ")
    asks = name.endswith(("?", "？", "؟")) or name.lower().startswith("ask ")
    return asks and not any(reply.get(field) for field in ("effects", "replies", "back_to"))


def _pieces(change: Change) -> Iterator[Change]:
    """A new record's topics and actions are edits of their own, so one can be declined without its owner."""
    owner, model = record_added(change), shape_at(change.address).held
    if not (owner and isinstance(model, type)):
        yield change
        return
    rest = {name: value for name, value in change.after.items() if name not in _APART}
    yield replace(change, after=rest, refers_to=_named(change, rest, model))
    for field in _APART:
        ids = Numbering("-{}", limits.NAME, ())
        for row in change.after.get(field, ()):
            id_ = ids.take(row.get("id") or slug(name_of(row)))
            yield Change(
                "add",
                (*change.address, field, KeyedRow("id", id_)),
                model.__name__,
                (*change.owners, name_of(row)),
                after={**row, "id": id_},
                refers_to=(owner, *_named(change, row, shapes(model)[field].held)),
            )


def _named(change: Change, part: Data, held: Held | None) -> tuple[tuple[str, str], ...]:
    """Those of the records that a change names which are named by this part of it."""
    named = {
        (kind, id_)
        for _, model, fields in spots(part, held)
        for name, value in fields.items()
        if name in shapes(model) and (ref := shapes(model)[name].ref)
        for kind in ref.kinds
        for id_ in (value if isinstance(value, list) else [value])
    }
    return tuple(record for record in change.refers_to if record in named)
