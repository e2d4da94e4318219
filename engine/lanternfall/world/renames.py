"""Which records of two revisions are one record under two ids.

An id that the author did not write is made from the name, so a rename looks like one record going and
another coming. The two are taken for one if they have the same name, or if they are each other's best
match in what they say and in what refers to them.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from math import sqrt
from typing import Any, TypeVar

from lanternfall.world.base import Part
from lanternfall.world.index import WorldIndex
from lanternfall.world.names import fold, fold_accents
from lanternfall.world.problems import Steps
from lanternfall.world.references import KINDS, Reference, records_of, references, rewrite
from lanternfall.world.values import INVENTORY

P = TypeVar("P", bound=Part)
Key = tuple[str, str]
"""A kind and an id. An action's or a rule's id is its key, and a plain item's is its name after a +."""
_Profile = Counter[tuple[str, ...]]

_ALIKE = 0.6
_ALIKE_WITH_A_LIKE_NAME = 0.3
_RIVALS = 40
"""How far up and down its list a record's match is looked for, so that the cost stays linear."""
_ROUNDS = 4
_WHOLE = 120
"""The weight of one field. Weights are whole numbers, so that every Python adds them up alike."""
_UNKNOWN = "?"
_IS_GIVEN = "is given"
"""That two records both give a number, whatever it is, adds to a likeness but is no evidence by itself."""
_WORD = re.compile(r"\w{4,}")
_PROSE = ("description", "text")
_MERE_POSITION = (
    "start", "player_items.item", "entities.items", "entities.home", "entities.wares",
    "locations.exits", "locations.parent", "locations.items", "locations.creatures",
)  # fmt: skip
"""Being in the same spot says less of a record than being put to the same use."""


class Renames:
    def __init__(self, old: WorldIndex, new: WorldIndex) -> None:
        self._old, self._new = _Side(old), _Side(new)
        self._ids: dict[Key, str] = {}
        self._pair_by_name()
        # Each pair that is found sharpens what the other records are seen to refer to.
        for _ in range(_ROUNDS):
            if not self._pair_by_likeness():
                break
        self._pair_columns()

    def of(self, kind: str, id_: str) -> str:
        """The id in the new revision: the same one, unless the record was renamed."""
        if kind == "row name":
            row = self._ids.get(("row", fold_accents(id_)))
            return self.name_of("row", row) if row else id_
        return self._ids.get((kind, fold(id_) if kind.startswith("column ") else id_), id_)

    def name_of(self, kind: str, id_: str) -> str:
        """What something is called in the new revision, even a plain item."""
        return self._new.things[kind, id_].name

    def applied(self, part: P) -> P:
        """A part of the old revision, as it would refer to the new one's records."""

        def renamed(reference: Reference) -> str:
            key = self._old.key_of(reference)
            if key is None or key not in self._ids:
                return reference.value
            new = self._new.things[key[0], self._ids[key]]
            return self._ids[key] if new.part else new.name

        return rewrite(part, renamed)

    def _unpaired(self) -> tuple[list[Key], list[Key]]:
        old, new = self._old.things, self._new.things
        taken = {(kind, id_) for (kind, _), id_ in self._ids.items()}
        return (
            [key for key in old if key not in new and key not in self._ids],
            [key for key in new if key not in old and key not in taken],
        )

    def _pair_by_name(self) -> None:
        """Finds the records that have only been given an id, and what came along with its owner."""
        gone, come = self._unpaired()
        named: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        for key in come:
            thing = self._new.things[key]
            named[key[0], thing.owner[1] if thing.owner else "", fold_accents(thing.name)].append(key[1])
        for key in gone:
            thing = self._old.things[key]
            owner = self.of(*thing.owner) if thing.owner else ""
            if ids := named[key[0], owner, fold_accents(thing.name)]:
                self._ids[key] = ids.pop(0)

    def _pair_by_likeness(self) -> bool:
        gone, come = self._unpaired()
        old = self._old.profiles(gone, self._ids)
        new = self._new.profiles(come, {})
        # To find one stranger where another stood is no evidence, if more than people were taken out.
        only_people = all(kind == "entity" for kind, _ in gone)
        found = len(self._ids)
        for kind in dict.fromkeys(kind for kind, _ in gone):
            was, now = ([key for key in keys if key[0] == kind] for keys in (gone, come))
            trust = kind != "entity" or only_people
            scores = {
                (one, other): score
                for at, one in enumerate(was)
                for other in now[max(0, at - _RIVALS) : at + _RIVALS]
                if (
                    score := _score(
                        self._old.things[one],
                        old[one],
                        self._new.things[other],
                        new[other],
                        trust_sameness=trust,
                    )
                )
            }
            self._ids.update((one, other[1]) for one, other in _best_of_each_other(scores))
        self._pair_by_name()
        return len(self._ids) > found

    def _pair_columns(self) -> None:
        """A column that stands where one that has gone stood is that column."""
        old, new = self._old.index, self._new.index
        tables = [(INVENTORY, old.world.inventory.columns, new.world.inventory.columns)]
        kept = ((table, new.tables.get(self.of("table", table.id))) for table in old.tables)
        tables += [(table.id, table.columns, now.columns) for table, now in kept if now]
        for table_id, was, now in tables:
            for one, other in zip(was, now, strict=False):
                if fold(one) not in map(fold, now) and fold(other) not in map(fold, was):
                    self._ids[f"column {table_id}", fold(one)] = other


@dataclass(frozen=True)
class _Thing:
    name: str
    position: int
    part: Part | None = None
    """None for a flag, a plain item or a table's row, which is known only by its uses."""
    owner: Key | None = None


class _Side:
    """All that a journey can name in one revision."""

    def __init__(self, index: WorldIndex) -> None:
        self.index = index
        self.things: dict[Key, _Thing] = {
            (kind, record.id): _Thing(record.name, at, record)
            for kind in KINDS
            for at, record in enumerate(records_of(index.world, kind))
        }
        for (home, id_), actions in index.actions.items():
            owner = ({"topic": "entity", "reply": "action"}.get(home, home), id_)
            if home == "reply" and owner not in self.things:  # Talking to somebody stands for an action.
                self.things[owner] = _Thing("", 0, owner=("entity", id_.partition("/")[2]))
            for at, one in enumerate(actions):
                self.things["action", one.key] = _Thing(one.action.name, at, one.action, owner)
        for rules in index.rules.values():
            for at, placed in enumerate(rules):
                owner = ("location", placed.key.split("/")[1])
                self.things["rule", placed.key] = _Thing(placed.rule.name, at, placed.rule, owner)
        self._uses: dict[Key, list[Steps]] = defaultdict(list)
        for reference in references(index.world):
            if key := self.key_of(reference):
                self.things.setdefault(key, _Thing(reference.value, 0))
                self._uses[key].append(reference.steps)
                if key[0] == "table" and (row := getattr(reference.owner, "row", "")):
                    self.things.setdefault(("row", fold_accents(row)), _Thing(row, 0))
                    self._uses["row", fold_accents(row)].append(reference.steps)

    def key_of(self, reference: Reference) -> Key | None:
        kinds, value = reference.ref.kinds, reference.value
        if kinds == ("flag",):
            return "flag", fold(value)
        known = next(((kind, value) for kind in kinds if (kind, value) in self.things), None)
        return known or (("item", f"+{fold_accents(value)}") if kinds == ("item",) else None)

    def profiles(self, unpaired: list[Key], ids: dict[Key, str]) -> dict[Key, _Profile]:
        """What each record says and how it is used, in terms that are the same on both sides."""
        unknown = set(unpaired)

        def token(key: Key) -> str:
            return _UNKNOWN if key in unknown else ids.get(key, key[1])

        def neutral(reference: Reference) -> str:
            return token(key) if (key := self.key_of(reference)) else reference.value

        profiles: dict[Key, _Profile] = {}
        for key in unpaired:
            thing, profile = self.things[key], profiles.setdefault(key, Counter())
            if thing.part:
                data = rewrite(thing.part, neutral).model_dump(exclude_defaults=True, exclude={"name"})
                _describe(data, (), profile)
            if thing.owner:
                profile["of", token(thing.owner)] = _WHOLE // 2
            for use in self._uses.get(key, ()):
                path = [step for step in use if isinstance(step, str)]
                weight = _WHOLE if ".".join(path[:2]) in _MERE_POSITION else 2 * _WHOLE
                profile["used by", *map(token, self._user(use)), *path] = weight
        return profiles

    def _user(self, use: Steps) -> Iterator[Key]:
        """The record in which a reference stands, if it stands in one."""
        for kind, steps in KINDS.items():
            if use[: len(steps)] == steps:
                listed: Any = self.index.world
                for step in steps:
                    listed = getattr(listed, str(step))
                yield kind, listed[use[len(steps)]].id


def _describe(value: object, path: tuple[str, ...], profile: _Profile) -> None:
    if isinstance(value, dict):
        for name, member in value.items():
            if name not in ("id", "author_notes"):
                _describe(member, (*path, name), profile)
    elif isinstance(value, list):
        for member in value:
            _describe(member, path, profile)
    elif isinstance(value, str):
        # By its words, since a rename is often made in the text as well.
        words = set(_WORD.findall(fold(value)) if " " in value else ()) or {fold(value)}
        for word in words:
            profile[*path, word] += max(1, _WHOLE * (1 + (path[-1] in _PROSE)) // len(words))
    else:
        profile[_IS_GIVEN, *path] += _WHOLE // 2
        profile[*path, repr(value)] += _WHOLE // 2


def _score(
    old: _Thing, was: _Profile, new: _Thing, now: _Profile, *, trust_sameness: bool
) -> tuple[float, bool] | None:
    """None unless they are alike enough. With unlike names, one thing in common is too little,
    unless that is all there is to both and `trust_sameness` is set.
    """
    shared, in_place = (was & now).total(), old.position == new.position
    likeness = shared / sqrt(was.total() * now.total()) if was and now else _ALIKE * (was == now and in_place)
    if likeness < _ALIKE_WITH_A_LIKE_NAME and (was or now):
        return None
    one, other = fold_accents(old.name), fold_accents(new.name)
    names = SequenceMatcher(None, one, other).ratio()
    like_name = names > _ALIKE or set(_WORD.findall(one)) & set(_WORD.findall(other))
    like_last_word = one.split()[-1:] == other.split()[-1:] and " " in one + other
    if like_name or like_last_word:
        return likeness + names / 2, in_place
    evidence = sum(weight for key, weight in (was & now).items() if key[0] != _IS_GIVEN)
    evident = evidence > _WHOLE or (was == now and trust_sameness)
    return (likeness, in_place) if likeness >= _ALIKE and evident else None


def _best_of_each_other(scores: dict[tuple[Key, Key], tuple[float, bool]]) -> Iterator[tuple[Key, Key]]:
    """A tie is no evidence, so it pairs nothing."""
    ranked: dict[Key, list[tuple[float, bool]]] = defaultdict(list)
    for pair, score in sorted(scores.items(), key=lambda entry: entry[1], reverse=True):
        for key in pair:
            ranked[key].append(score)
    for pair, score in scores.items():
        if all(ranked[key][0] == score and score not in ranked[key][1:2] for key in pair):
            yield pair
