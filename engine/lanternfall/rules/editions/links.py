"""What each field of a journey's state names in its world.

`integrity` checks these links and `relinking` rewrites them, so a field that is described here is covered by
both. A test fails for a table, a field or a kind of mark that is not.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any, Final, Literal, TypeVar

from lanternfall.journey import records as stored
from lanternfall.journey.records import WITH_PARTY, WORLD
from lanternfall.journey.state import Keyed
from lanternfall.rules.game import Game
from lanternfall.world.values import INVENTORY, NONE

R = TypeVar("R", bound=Keyed)


@dataclass(frozen=True)
class Link:
    kinds: str
    """What the text names. An id that is joined from several has one for each, and - names nothing."""
    lost: Literal["kept", "cleared", "dropped"] = "kept"
    """When what it names is gone, the field is left alone or emptied, or else the whole record goes."""
    trusted: bool = False
    """Whether the rules look it up unguarded, so that a state in which it dangles must be refused."""


TEXT: Final = Link("-")
_TRAITS = Link("trait", "cleared", trusted=True)

MARKS: Final[dict[str, Link]] = {
    "flag": Link("-/flag"),
    "visited": Link("-/location", "dropped", trusted=True),
    "seen": Link("-/location", "dropped"),
    "objective": Link("-/objective"),
    "fired": Link("-/rule"),
    "done": Link("-/action"),
    "obtained": Link("-/actor/item"),
    "page": Link("-/-/entry"),
    "mentioned": Link("-/-/entry"),
    "lore": Link("-/lore"),
    "alias": TEXT,
    "label": Link("-/item"),
    "placeholder": Link("-/item/-"),
    "spawned": Link("-/location/entity"),
    "known": Link("-/item"),
    "defeated": Link("-/entity"),
    "purse": Link("-/actor/currency"),
    "stint": Link("-/entity"),
    "heard": TEXT,
    "told": TEXT,
    "update": TEXT,
    "tried": TEXT,
    "bargain": Link("-/item"),
    **dict.fromkeys(("asking", "bidding", "sold", "lent"), Link("-/actor/item")),
    "trip": Link("-/location"),
}
"""What the id of each kind of mark names."""


def _mark_id(mark: stored.Mark) -> Link:
    kind, *subject = mark.id.split("/")
    if kind == "spawned" and subject[2:]:
        return Link("-/holder/item/-")
    if kind in ("page", "mentioned") and subject[:1] == ["item"]:
        return Link("-/-/item")
    return MARKS.get(kind, TEXT)


def _origin(grant: stored.Grant) -> str:
    return "trait" if grant.cause == "trait" else "item"


def _row_key(row: stored.Row) -> str:
    """A text row of the sheet has no key, and its name is what it says."""
    return "item" if row.table == INVENTORY else "-" if row.id.endswith("/") else "row"


FIELDS: Final[dict[type, dict[str, Link | Callable[[Any], Link]]]] = {
    stored.Progress: {
        "id": TEXT,
        "location": Link("location", trusted=True),
        "party": Link("actor", trusted=True),
        "active": Link("actor", trusted=True),
        "came_from": Link("location", "cleared", trusted=True),
        "weather": Link("weather", "cleared", trusted=True),
        "ending": Link("ending", "cleared", trusted=True),
        "conversation": Link("action"),
        "speaker": Link("actor", "cleared", trusted=True),
        "question": Link("action"),
        "question_target": Link("actor", "cleared", trusted=True),
    },
    stored.Actor: {
        "id": Link("actor"),
        "entity": Link("entity", "cleared", trusted=True),
        "location": Link("whereabouts", "cleared", trusted=True),
        "spawn": Link("location/entity"),
        "body": Link("body", "cleared"),
        "picked": _TRAITS,
        "traits": _TRAITS,
        "seen_at": Link("location", "cleared", trusted=True),
        "post": Link("location", "cleared", trusted=True),
        "target": Link("actor", "cleared"),
        **dict.fromkeys(("name", "description", "placement", "clue", "doing", "knows"), TEXT),
    },
    stored.Copy: {
        "item": Link("item", "dropped", trusted=True),
        "holder": Link("holder", "dropped", trusted=True),
        "slots": Link("slot"),
        **dict.fromkeys(("id", "state", "placement", "clue"), TEXT),
    },
    stored.Meter: {
        "id": Link("actor/stat"),
        "owner": Link("owner", "dropped", trusted=True),
        "stat": Link("stat", "dropped", trusted=True),
    },
    stored.Grant: {
        "id": lambda grant: Link(f"actor/-/{_origin(grant)}/-"),
        "owner": Link("actor", "dropped", trusted=True),
        "origin": lambda grant: Link(_origin(grant)),
        "shown_as": TEXT,
        "trait": Link("trait", "dropped", trusted=True),
        "stat": Link("stat", "dropped", trusted=True),
    },
    stored.Mark: {
        "id": _mark_id,
        "text": lambda mark: Link("item", "dropped", trusted=True) if mark.id.startswith("alias/") else TEXT,
    },
    stored.Row: {
        "id": lambda row: Link(f"actor/table/{_row_key(row)}"),
        "owner": Link("owner", "dropped", trusted=True),
        # Stored journeys hold rows of tables that are gone, which nothing reads.
        "table": Link("table", "dropped"),
        "name": lambda row: Link("row name" if _row_key(row) == "row" else _row_key(row)),
        "cells": lambda row: Link(f"column {row.table}"),
    },
    stored.Addition: {
        "id": lambda it: Link("-/location") if it.kind == "place" else TEXT,
        "lore": Link("lore", "cleared"),
        "near": Link("location", trusted=True),
        "short_cuts": Link("location", "cleared"),
        "wares": Link("item", "cleared", trusted=True),
        "slot": Link("slot"),
        "bonuses": Link("skill"),
        "giver": Link("actor", "cleared", trusted=True),
        **dict.fromkeys(("name", "text", "aliases", "direction", "giver_name"), TEXT),
    },
    stored.Fight: {"id": TEXT, "foes": Link("actor", "cleared"), "acted": Link("actor", "cleared")},
}
"""Every field that holds text. In a list of rows, the link is the first member of each."""

_EXISTS: Final[dict[str, Callable[[Game, str], bool]]] = {
    "location": lambda game, id_: id_ in game.index.locations,
    "whereabouts": lambda game, id_: id_ == WITH_PARTY or id_ in game.index.locations,
    "entity": lambda game, id_: id_ in game.index.entities,
    "actor": lambda game, id_: id_ in game.state.actors,
    "owner": lambda game, id_: id_ == WORLD or id_ in game.state.actors,
    "holder": lambda game, id_: (
        id_ in game.state.actors or id_ in game.index.locations or id_ in game.state.copies
    ),
    "item": lambda game, id_: id_ in game.index.items,
    "lore": lambda game, id_: id_ in game.index.lore,
    "stat": lambda game, id_: id_ in game.index.stats,
    "trait": lambda game, id_: id_ in game.index.traits,
    "table": lambda game, id_: id_ == INVENTORY or id_ in game.index.tables or id_ in game.index.texts,
    "body": lambda game, id_: id_ == NONE or id_ in game.index.bodies,
    "weather": lambda game, id_: id_ in game.index.weather,
    "ending": lambda game, id_: id_ in game.index.endings,
}


@cache
def _linked_fields(record_type: Any) -> list[tuple[str, object, Link | Callable[[Any], Link]]]:
    links = FIELDS[record_type]
    return [
        (field.name, field.default, links[field.name])
        for field in fields(record_type)
        if links.get(field.name, TEXT) != TEXT
    ]


def _links(record: Keyed) -> Iterator[tuple[str, Any, Link]]:
    for name, default, link in _linked_fields(type(record)):
        if (value := getattr(record, name)) != default:
            yield name, value, link if isinstance(link, Link) else link(record)


def _named(text: str, link: Link) -> list[tuple[str, str]]:
    kinds = link.kinds.split("/")
    return list(zip(kinds, text.split("/", len(kinds) - 1), strict=False))


def _end(value: Any, link: Link) -> tuple[str, str]:
    """A link that can dangle names one record, at its end."""
    return _named(value if isinstance(value, str) else value[0], link)[-1]


def _dangles(game: Game, value: Any, link: Link) -> bool:
    kind, id_ = _end(value, link)
    return kind == "-" or not _EXISTS[kind](game, id_)


def trusted(game: Game, record: Keyed) -> Iterator[tuple[bool, str, str]]:
    """For each link that the rules trust: whether it holds, and the kind and id that it names."""
    for _, value, link in _links(record):
        if link.trusted:
            for text in [value] if isinstance(value, str) else value:
                yield not _dangles(game, text, link), *_end(text, link)


def rewritten(record: R, change: Callable[[str, str], str]) -> R:
    """The record with every id replaced by what `change` gives for its kind and itself."""

    def one(value: Any, link: Link) -> object:
        if not isinstance(value, str):
            return (one(value[0], link), *value[1:])
        return "/".join(id_ if kind == "-" else change(kind, id_) for kind, id_ in _named(value, link))

    changes = {
        name: one(value, link) if isinstance(value, str) else tuple(one(each, link) for each in value)
        for name, value, link in _links(record)
    }
    return replace(record, **changes)  # type: ignore[type-var]  # Every record is a dataclass.


def prune(game: Game) -> None:
    """Take out every link to what is gone."""
    for table in game.state.tables:
        for record in table:
            if kept := _pruned(game, record):
                table.put(kept)
            else:
                table.drop(record.id)


def _pruned(game: Game, record: R) -> R | None:
    """The record without its links to what is gone, or None if it goes too."""
    changes: dict[str, object] = {}
    for name, value, link in _links(record):
        if link.lost == "kept":
            continue
        if not isinstance(value, str):
            changes[name] = tuple(text for text in value if not _dangles(game, text, link))
        elif _dangles(game, value, link):
            if link.lost == "dropped":
                return None
            changes[name] = ""
    return replace(record, **changes)  # type: ignore[type-var]  # Every record is a dataclass.
