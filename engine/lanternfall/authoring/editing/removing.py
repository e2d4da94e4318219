"""Deletes a row, and mends all that named it so that the world still loads.

Mending never widens what is left: a bonus for one place does not become a bonus everywhere.
"""

from dataclasses import dataclass, field
from typing import Any

from lanternfall.authoring.editing.adding import add
from lanternfall.authoring.editing.data import Data, replaced, row_at
from lanternfall.authoring.editing.formula_names import Finder
from lanternfall.authoring.editing.replies import without_reply
from lanternfall.authoring.editing.shapes import KIND_AT, Spot, owner_name, record, records, rewritten, shapes
from lanternfall.world.base import held_part
from lanternfall.world.conditions import TESTS
from lanternfall.world.effects import EFFECTS
from lanternfall.world.items import LOCKED, Placement
from lanternfall.world.problems import Steps
from lanternfall.world.values import HOLDER_KINDS, NONE

_NAMES_LISTED = 5
_NEEDED = {
    "Bonus.place", "Boost.stat", "Boost.item", "ItemEffect.stat", "ItemEffect.trait", "LootRow.item",
}  # fmt: skip
"""Optional fields without which their part would be invalid or mean something else."""
_HARMLESS = ("difficulty",)
"""Fields that an effect can lose and still do the same thing to the same people."""
_UNTESTED = "Conditions stop testing it, and so may hold sooner, in {}."
_GONE = {
    "Placement": "It leaves the starting items of {}.",
    "Exit": "The connections to it from {} go.",
    "Coin": "It stops being a coin of {}.",
    "BodySlot": "It leaves these Bodies: {}.",
    "Bonus": "Bonuses that name it are removed from {}.",
    "Boost": "The boosts that it pays for go: {}.",
    "Ware": "It is no longer sold by {}.",
    "Stop": "It leaves the schedules of {}.",
    "Spawn": "It no longer waits in {}.",
}
_CLEARED = {
    "Currency.stat": "These currencies become Name Only: {}.",
    "Item.slots": "It leaves the slots of {}.",
    "Entity.body": "These go back to the default Body: {}.",
    "Trait.body": "These traits no longer set a Body: {}.",
    "Entity.home": "These start nowhere: {}.",
    "Location.parent": "These no longer lie inside it: {}.",
    "Item.key": "These have no key any more: {}.",
    "Gate.item": "It is no longer needed to enter {}.",
    "World.start": "Journeys begin at the first location instead.",
}


@dataclass
class Removal:
    """A draft without a row, and what else changed."""

    world: Data
    changes: list[str] = field(default_factory=list)
    """A sentence for each kind of change. With none, there is nothing to ask about."""
    could_stay: bool = False
    """Whether something names the item that could keep it as a plain one."""


def remove(world: Data, path: Steps, *, keep: bool = False) -> Removal:
    """With `keep`, what names a deleted item goes on naming a plain possession."""
    rows, at = row_at(world, path)
    rest = [*rows[:at], *rows[at + 1 :]]
    if not rest and len(path) > 2 and path[-3] == "any":
        return remove(world, path[:-1])
    if path[-2:-1] == ("replies",):
        return Removal(*without_reply(world, path))
    kind = KIND_AT.get(path[:-1])
    if kind is None:
        return Removal(replaced(world, path[:-1], rest))
    without, emptied = replaced(world, path[:-1], rest), list[str]()
    if kind == "item":
        without, emptied = unpacked(without, rows[at].get("id", ""))
    mender = _Mender(without, kind, rows[at], keep=keep, was_first=at == 0)
    if emptied:
        mender.notes["What it held is left where it was, in {}."] = emptied
    mended = rewritten(mender.world, mender.mend)
    changes = [sentence.format(_listed(names)) for sentence, names in mender.notes.items()]
    if kind == "currency" and mender.unpriced:
        items = "1 item loses" if mender.unpriced == 1 else f"{mender.unpriced:,} items lose"
        changes.append(f"{items} this currency. Each keeps its Value.")
    if kind == "body" and at == 0 and (rest or records(world, "slot")):
        changes.append(f"{rest[0]['name']} becomes the default Body." if rest else "Nobody has any slots.")
    if kind == "location" and not rest:
        mended, _ = add(mended, path[:-1])
        changes.append("A world needs a location, so an empty one takes its place.")
    return Removal(mended, changes, mender.could_stay)


def unpacked(world: Data, item: str) -> tuple[Data, list[str]]:
    """The draft with an item's contents set out beside it, wherever it is placed, and who had any."""
    owners: list[str] = []

    def beside(rows: list[Data], path: Steps) -> list[Data]:
        found = []
        for row in rows:
            if row.get("item") == item and row.get("contents"):
                owners.append(owner_name(world, path))
                found += [
                    {name: row[name] for name in row if name != "contents"},
                    *beside(row["contents"], path),
                ]
            else:
                found.append(row)
        return found

    def unpack(spot: Spot) -> Data:
        lists = (name for name in spot.fields if held_part(spot.model, name) is Placement)
        changed = {name: beside(spot.fields[name], (*spot.path, name)) for name in lists}
        return (
            spot.fields
            if all(changed[name] == spot.fields[name] for name in changed)
            else spot.fields | changed
        )

    return rewritten(world, unpack), owners


class _Mender:
    def __init__(self, world: Data, kind: str, gone: Data, *, keep: bool, was_first: bool) -> None:
        self.world = world
        self.notes: dict[str, list[str]] = {}
        self.could_stay = False
        self.unpriced = 0
        self._kind = kind
        self._gone = gone
        self._keep = keep
        self._was_first = was_first
        name = gone.get("name", "")
        is_still_named = keep or any(one.get("name") == name for one in records(world, kind))
        self._finder = None if is_still_named else Finder(world, kind, name)

    def mend(self, spot: Spot) -> Data | None:
        if spot.model.__name__ == "Currency":
            spot = spot._replace(fields=self._currency(spot))
        elif spot.model.__name__ == "Item" and self._kind == "currency":
            spot = spot._replace(fields=self._price(spot.fields))
        if not self._survives_in_formulas(spot):
            return None
        known = shapes(spot.model)
        for name, value in spot.fields.items():
            ref = known[name].ref if name in known else None
            id_ = self._gone.get("id")
            if not ref or self._kind not in ref.kinds:
                continue
            named = id_ in value if isinstance(value, list) else value == id_
            # A skill may share its stat's id, and then goes on answering to it.
            if named and not any(self._answers(ref.kinds, kind, id_) for kind in ref.kinds):
                fields = self._without(spot, name, lenient=ref.lenient)
                if fields is None:
                    return None
                spot = spot._replace(fields=fields)
        return spot.fields

    def _answers(self, kinds: tuple[str, ...], kind: str, id_: Any) -> bool:
        found = record(self.world, kind, id_)
        is_holder = kinds != HOLDER_KINDS or kind != "item" or (found or {}).get("holds", NONE) != NONE
        return bool(found) and is_holder

    def _survives_in_formulas(self, spot: Spot) -> bool:
        uses = list(self._finder.at(spot)) if self._finder else []
        if not any(use.is_formula for use in uses):
            if uses:
                self._note(spot, "Texts that show it keep their braces, which the Test Bench flags, in {}.")
            return True
        is_test = spot.model in TESTS.values()
        self._note(spot, _UNTESTED if is_test else "Effects that name it are removed from {}.")
        return False

    def _without(self, spot: Spot, name: str, *, lenient: bool) -> Data | None:
        model, fields = spot.model.__name__, spot.fields
        key, is_test = f"{model}.{name}", spot.model in TESTS.values()
        by_name = {**fields, name: self._gone.get("name", "")}
        if key == "Item.becomes":
            self._note(spot, "These still turn into it when empty, which the Test Bench flags: {}.")
            return by_name
        if key == "Item.key" and not self._keep:
            self.could_stay = True
            rest = self._cleared(spot, name)
            return (
                {"state": LOCKED, **rest} if rest.get("holds") == "in" else rest
            )  # The key was what locked it.
        if lenient and self._kind == "item":
            self.could_stay = True
            if self._keep:
                self._note(spot, "It stays as a plain item in {}.")
                return {**by_name, "equipped": False} if model == "Placement" else by_name
        elif lenient and is_test:
            self._note(spot, "Conditions that test it can no longer hold, in {}.")
            return by_name
        if is_test:
            self._note(spot, _UNTESTED)
            return None
        if spot.model in EFFECTS.values() and name not in _HARMLESS:
            self._note(spot, "Effects that name it are removed from {}.")
            return None
        if shapes(spot.model)[name].required or key in _NEEDED:
            self._note(spot, _GONE.get(model, "Rows that name it are removed from {}."))
            return None
        return self._cleared(spot, name)

    def _cleared(self, spot: Spot, name: str) -> Data:
        key, value = f"{spot.model.__name__}.{name}", spot.fields[name]
        rest = {other: kept for other, kept in spot.fields.items() if other != name}
        if spot.model.__name__ == "Rule":
            self._note(spot, "Rules that waited for it are switched off, with a chance of 0, in {}.")
            return {**rest, "chance": 0}
        self._note(spot, _CLEARED.get(key, "It is no longer named by {}."))
        if isinstance(value, list):
            return {**rest, name: [one for one in value if one != self._gone.get("id")]}
        if key == "Location.parent" and self._gone.get("parent"):
            return {**rest, name: self._gone["parent"]}
        return rest

    def _price(self, item: Data) -> Data:
        implied = self._was_first and "value" in item and not item.get("currency")
        if not implied and item.get("currency") != self._gone.get("id"):
            return item
        self.unpriced += 1
        return {**item, "currency": NONE}

    def _currency(self, spot: Spot) -> Data:
        coins, stat = spot.fields.get("coins", []), spot.fields.get("stat")
        lost = [coin for coin in coins if self._kind == "item" and coin.get("item") == self._gone.get("id")]
        if lost and len(coins) == 1:
            self._note(spot, _CLEARED["Currency.stat"])
        elif lost and lost[0].get("worth", 1) == 1:
            self._note(spot, "No coin is worth 1 any more in {}.")
        if self._kind == "entity" and stat and _lists(self._gone, stat):
            own = (record(self.world, "stat", stat) or {}).get("scope") == "listed"
            if own and not any(_lists(entity, stat) for entity in records(self.world, "entity")):
                return self._cleared(spot, "stat")
        return spot.fields

    def _note(self, spot: Spot, sentence: str) -> None:
        self.notes.setdefault(sentence, []).append(owner_name(self.world, spot.path))


def _lists(entity: Data, stat: str) -> bool:
    return any(row.get("stat") == stat for row in entity.get("stats", ()))


def _listed(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _NAMES_LISTED:
        names[_NAMES_LISTED - 1 :] = [f"{len(names) - _NAMES_LISTED + 1:,} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
