"""A journey's additions as the world's own records, laid over the index of its revision."""

import copy
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError

from lanternfall.journey.records import Addition, AdditionKind
from lanternfall.journey.state import StateError, Table
from lanternfall.world import limits
from lanternfall.world.base import Record
from lanternfall.world.directions import opposite
from lanternfall.world.index import Records, WorldIndex
from lanternfall.world.model import World
from lanternfall.world.places import Exit, Location
from lanternfall.world.scenery import INDOORS, fitting_scenery

KINDS: tuple[AdditionKind, ...] = get_args(AdditionKind)
LISTS: dict[str, str] = {
    "place": "locations", "person": "entities", "item": "items", "slot": "slots", "quest": "objectives",
    "fact": "codex",
}  # fmt: skip
"""The list of a world, and of its index, that each kind joins."""
FACTS = "Learned"
"""The type of their Codex pages."""

_BUYS_AT = 50
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|]")
_KEPT = 4


def _place(it: Addition, _health: str) -> dict[str, Any]:
    scenery = fitting_scenery(it.name, it.text)
    back = {"to": it.near, "direction": opposite(it.direction), "minutes": it.minutes}
    return {
        "aliases": it.aliases,
        "description": it.text,
        "scenery": scenery,
        "indoors": scenery in INDOORS,
        "exits": [back] if it.near else [],
    }


def _person(it: Addition, health_stat: str) -> dict[str, Any]:
    fields: dict[str, Any] = {"aliases": it.aliases, "description": it.text}
    fields["role"] = "creature" if it.creature else "character"
    if it.wares:
        fields |= {"wares": [{"item": item, "price": price} for item, price in it.wares], "buys_at": _BUYS_AT}
    if it.tier:
        health, attack, defence, sides = it.fighting
        damage = f"1d{sides}" if sides > 1 else "1"
        fields["fighter"] = {"attack": attack, "defence": str(defence), "damage": damage}
        fields["stats"] = [{"stat": health_stat, "value": health, "max": health}] if health_stat else []
    return fields


def _item(it: Addition, _health: str) -> dict[str, Any]:
    return {
        "name": it.name[: limits.ITEM_NAME],
        "aliases": it.aliases,
        "description": it.text,
        "slots": [it.slot] if it.slot else [],
        "bonuses": [dict(zip(("skill", "amount", "situation"), row, strict=True)) for row in it.bonuses],
        "value": it.value,
    }


def _fact(it: Addition, _health: str) -> dict[str, Any]:
    lines = _MARKDOWN.sub(r"\\\g<0>", it.text).splitlines()
    return {"type": FACTS, "aliases": it.aliases, "text": "\n\n".join(lines)}


_FIELDS: dict[str, Callable[[Addition, str], dict[str, Any]]] = {
    "place": _place,
    "person": _person,
    "item": _item,
    "slot": lambda _it, _health: {},
    "quest": lambda it, _health: {"description": it.text},
    "fact": _fact,
}


@lru_cache(maxsize=sum(limits.ADDITIONS.values()))
def record_of(addition: Addition, health_stat: str) -> Record:
    """It is read as part of a world, whose validator is already built and no other need be."""
    listed = LISTS[addition.kind]
    fields = {"id": "made", "name": addition.name} | _FIELDS[addition.kind](addition, health_stat)
    try:
        world = World.model_validate({"title": "Made", "locations": ["Here"], listed: [fields]})
    except ValidationError as error:
        raise StateError(f"The saved '{addition.id}' is damaged: {error.errors()[0]['msg']}.") from error
    record: Record = getattr(world, listed)[0]
    return record.model_copy(update={"id": addition.subject})


class _Laid(NamedTuple):
    additions: list[tuple[Addition, ...]]
    """By kind."""
    over: WorldIndex


_recent: list[_Laid] = []


def laid_over(authored: WorldIndex, table: Table[Addition]) -> WorldIndex:
    """The same additions give the same index, so that what views have worked out from it still holds."""
    additions = [table.group(kind) for kind in KINDS]
    if not any(additions):
        return authored
    alike = [one for one in _recent if one.over.authored is authored]
    if same := next((one for one in alike if one.additions == additions), None):
        return same.over
    last = alike[0] if alike else _Laid([() for _ in KINDS], authored)
    index = copy.copy(last.over)
    for kind, made, before in zip(KINDS, additions, last.additions, strict=True):
        if made != before:
            _lay(index, kind, made, before)
    _recent[:] = [_Laid(additions, index), *_recent[: _KEPT - 1]]
    return index


def _lay(index: WorldIndex, kind: AdditionKind, made: Sequence[Addition], before: Sequence[Addition]) -> None:
    """`index` has `before` of that kind. Setting up may add thousands of plain items, one at a time."""
    written: Records[Any] = getattr(index.authored, LISTS[kind])
    kept = len(before) if kind != "place" and made[: len(before)] == before else 0
    records: list[Any] = [record_of(one, index.world.combat.health) for one in made[kept:]]
    new = [one for one in records if one.id not in written]
    if kind == "place":
        named = [_named(written[one.id], one) for one in records if one.id in written]
        written = Records([*written, *named]) if named else written
        _join_up(index, new)
        _cut_across(index, made)
    setattr(index, LISTS[kind], (getattr(index, LISTS[kind]) if kept else written).plus(new))


def _named(unnamed: Location, made: Location) -> Location:
    told = {field: getattr(made, field) for field in ("name", "aliases", "description", "scenery", "indoors")}
    return unnamed.model_copy(update=told | {"stand_in": False})


def _join_up(index: WorldIndex, places: Sequence[Location]) -> None:
    """Made places form trees, each with one authored root, so none is a way from one to another."""
    hanging: dict[str, list[Location]] = {}
    for place in places:
        hanging.setdefault(place.exits[0].to if place.exits else "", []).append(place)
    index.exits = index.authored.exits | {place.id: place.exits for place in places}
    index.made_places, index.anchors = list(places), {}
    for near in (queue := [place for place in hanging if place in index.authored.locations]):
        beyond = hanging.get(near, [])
        ways = [_way(one.id, one.exits[0].direction, one.exits[0].minutes) for one in beyond]
        index.exits[near] = [*index.exits[near], *ways]
        index.anchors |= {one.id: index.anchor(near) for one in beyond}
        queue += [one.id for one in beyond if one.id in hanging]


def _cut_across(index: WorldIndex, places: Sequence[Addition]) -> None:
    """A short cut stays within one tree, wherever a correction or an update has since hung its ends."""
    index.short_cuts = []
    for one, other, minutes in ((place.subject, *cut) for place in places for cut in place.short_cuts):
        within = one != other and index.anchors.get(one) == index.anchor(other)
        if within and all(way.to != other for way in index.exits[one]):
            for origin, way in ((one, _way(other, "", minutes)), (other, _way(one, "", minutes))):
                index.exits[origin] = [*index.exits[origin], way]
                index.short_cuts.append((origin, way))


@lru_cache(maxsize=limits.ADDITIONS["place"])
def _way(to: str, back: str, minutes: int | None) -> Exit:
    return Exit.model_construct(to=to, direction=opposite(back), minutes=minutes)
