"""Look-ups over a linked world, so that a turn costs the same in a large world as in a small one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from math import gcd
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from lanternfall.world.amounts import formulas_in
from lanternfall.world.base import Part, Record
from lanternfall.world.directions import opposite
from lanternfall.world.effects import Effect, ForceRoll
from lanternfall.world.entities import Entity
from lanternfall.world.items import Placement, plain_id, with_contents
from lanternfall.world.model import World
from lanternfall.world.money import Currency
from lanternfall.world.names import fold, fold_letters
from lanternfall.world.places import Exit, Location
from lanternfall.world.plot import Action, Rule
from lanternfall.world.references import KINDS, references
from lanternfall.world.replies import Destinations, branches
from lanternfall.world.timetable import Timetable
from lanternfall.world.values import SCALE, Concealment, fixed

if TYPE_CHECKING:
    from lanternfall.world.formulas import Formula

R = TypeVar("R", bound=Record)
T = TypeVar("T")


class Records(Generic[R]):
    """The records of one kind, in authored order."""

    def __init__(self, records: Sequence[R]) -> None:
        self._by_id = {record.id: record for record in records}

    def __getitem__(self, id_: str) -> R:
        return self._by_id[id_]

    def __contains__(self, id_: str) -> bool:
        return id_ in self._by_id

    def __iter__(self) -> Iterator[R]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def get(self, id_: str) -> R | None:
        """The record with exactly this id."""
        return self._by_id.get(id_)

    def find(self, name: str) -> R | None:
        """By id, then by name whatever its case, then without accents if only one matches so."""
        found = self._by_id.get(name) or self._by_name.get(fold(name))
        if found:
            return found
        alike = self._by_bare_name.get(fold_letters(name), [])
        return alike[0] if len(alike) == 1 else None

    def plus(self, more: Sequence[R]) -> "Records[R]":
        """With further records, and without reading every name again."""
        longer = Records(more)
        alike = {
            name: [*self._by_bare_name.get(name, ()), *own] for name, own in longer._by_bare_name.items()
        }
        longer._by_name, longer._by_bare_name = longer._by_name | self._by_name, self._by_bare_name | alike
        longer._by_id = self._by_id | longer._by_id
        return longer

    @cached_property
    def _by_name(self) -> dict[str, R]:
        return {fold(record.name): record for record in reversed(self._by_id.values())}

    @cached_property
    def _by_bare_name(self) -> dict[str, list[R]]:
        groups: dict[str, list[R]] = {}
        for record in self:
            groups.setdefault(fold_letters(record.name), []).append(record)
        return groups


ActionHome = Literal["world", "location", "item", "entity", "topic", "reply"]


@dataclass(frozen=True)
class PlacedAction:
    """An action or topic with where it belongs. Its key is unique in the world."""

    home: ActionHome
    owner: str
    """For a reply, the key of what it answers: an action's, or `talk/` and an entity's id."""
    action: Action

    @property
    def key(self) -> str:
        place = self.owner if self.home == "reply" else f"{self.home}/{self.owner}"
        return f"{place}/{self.action.id}"

    @property
    def origin(self) -> tuple[str, str]:
        """Its home and owner or, for a reply, those of whatever began its conversation."""
        home, owner = self.key.split("/")[:2]
        return "entity" if home == "talk" else home, owner


@dataclass(frozen=True)
class PlacedRule:
    """A rule or a location's event. `place` is where it applies, if not everywhere."""

    key: str
    place: str
    rule: Rule


def nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects, with those inside forced rolls."""
    for effect in effects:
        yield effect
        if isinstance(effect, ForceRoll):
            yield from nested([*effect.success, *effect.failure])


def _of_the_authored(work: Callable[["WorldIndex"], T]) -> cached_property[T]:
    """Worked out once from what the author wrote, and shared by every index that is laid over that."""

    @wraps(work)
    def shared(index: "WorldIndex") -> T:
        made: T = work(index) if index.authored is index else getattr(index.authored, work.__name__)
        return made

    return cached_property(shared)


class WorldIndex:
    """Every kind of record by id and name, and what can be worked out once from them."""

    def __init__(self, world: World, live_texts: Mapping[str, str] | None = None) -> None:
        self.world = world
        self.authored = self
        """The index without a journey's additions, if this one has any."""
        self.made_places: list[Location] = []
        self.short_cuts: list[tuple[str, Exit]] = []
        self.anchors: dict[str, str] = {}
        """For each place that a journey has added, the authored one that it hangs from."""
        self.locations = Records(world.locations)
        self.entities = Records(world.entities)
        self.items = Records(world.items)
        self.items_with_effects = frozenset(item.id for item in world.items if item.effects)
        self.items_with_first_effects = frozenset(
            item.id for item in world.items if any(row.timing == "obtained" for row in item.effects)
        )
        self.items_found_by_holding = frozenset(
            item.id for item in world.items if (item.found_by_holding if item.secret else item.disguised)
        )
        self.containers = frozenset(item.id for item in world.items if item.is_container)
        self.lights = frozenset(item.id for item in world.items if item.light)
        self.burning_lights = frozenset(item.id for item in world.items if item.light and item.burns)
        self.slots = Records(world.slots)
        self.bodies = Records(world.bodies)
        self.currencies = Records(world.currencies)
        self.loot = Records(world.loot)
        self.stats = Records(world.stats)
        self.trait_groups = Records(world.trait_groups)
        self.traits = Records(world.traits)
        self.texts = Records(world.texts)
        self.tables = Records(world.tables)
        self.skills = Records(world.dice.skills)
        self.rungs = Records(world.dice.rungs())
        self.boosts = Records(world.boosts)
        self.weather = Records(world.weather)
        self.lore = Records(world.lore)
        self.codex = Records(world.codex)
        self.objectives = Records(world.objectives)
        self.endings = Records(world.endings)
        self.start = world.start or world.locations[0].id
        self.live_texts: Mapping[str, str] = live_texts or {}
        """The texts that show values, by what was typed. Only an index that is played has them."""
        self._formulas: dict[str, Formula | None] = {}

    def id_of(self, kind: str, name: str) -> str | None:
        """What a name in a formula or a text means. A flag or a plain item must be in use."""
        if kind == "flag":
            return name if self._knows_flag(fold(name)) else None
        records: Records[Record] | None = getattr(self, str(KINDS[kind][-1]), None) if kind in KINDS else None
        if record := records and records.find(name):
            return record.id
        return name if kind == "item" and plain_id(name) in self.plain_items else None

    def formula(self, text: str) -> "Formula | None":
        """None if it names what this world lacks, as when it is played for the story alone."""
        if text not in self._formulas:
            from lanternfall.world.formulas import FormulaError, parse  # Most worlds have none.

            try:
                self._formulas[text] = parse(text, self.id_of)
            except FormulaError:
                self._formulas[text] = None
        return self._formulas[text]

    def has_dice(self, part: Part) -> bool:
        """In its own formulas."""
        return any(formula and formula.dice for formula in map(self.formula, formulas_in(part).values()))

    def _knows_flag(self, name: str) -> bool:
        return name in self.flags or any(f"{quote}{name}{quote}" in self.script_text for quote in "\"'")

    @_of_the_authored
    def flags(self) -> frozenset[str]:
        return frozenset(fold(one.value) for one in references(self.world) if one.ref.kinds == ("flag",))

    @_of_the_authored
    def script_text(self) -> str:
        """All the world's code, folded, to look for names in."""
        return " ".join(code for item in self.items if item.scripts for _, code in item.scripts).casefold()

    @cached_property
    def exits(self) -> dict[str, list[Exit]]:
        """The ways out of each location, with the ways back that two-way connections imply."""
        exits = {location.id: list(location.exits) for location in self.locations}
        for location in self.locations:
            for way in location.exits:
                if not way.one_way and all(back.to != location.id for back in exits[way.to]):
                    changes = {
                        "to": location.id,
                        "direction": opposite(way.direction),
                        "text": "",
                    }
                    exits[way.to].append(way.model_copy(update=changes))
        return exits

    def anchor(self, location: str) -> str:
        """The authored place that a location is, or hangs from."""
        return self.anchors.get(location, location)

    def lineage(self, location: str) -> list[str]:
        """A location and those that it lies inside, innermost first."""
        line: list[str] = []
        while location and location not in line:
            line.append(location)
            location = self.locations[location].parent
        return line

    @_of_the_authored
    def actions(self) -> dict[tuple[ActionHome, str], list[PlacedAction]]:
        """Actions, topics and replies by where they belong."""
        homes: list[tuple[ActionHome, str, list[Action]]] = [("world", "", self.world.actions)]
        homes += [("location", place.id, place.actions) for place in self.locations]
        homes += [("item", item.id, item.actions) for item in self.items]
        homes += [("entity", entity.id, entity.actions) for entity in self.entities]
        homes += [("topic", entity.id, entity.topics) for entity in self.entities]
        homes += [
            ("reply", f"talk/{entity.id}", entity.replies) for entity in self.entities if entity.replies
        ]
        placed: dict[tuple[ActionHome, str], list[PlacedAction]] = {}
        for home, owner, actions in homes:  # It grows as replies are met.
            if actions:
                placed[home, owner] = listed = [PlacedAction(home, owner, action) for action in actions]
                homes += [("reply", one.key, one.action.replies) for one in listed if one.action.replies]
        return placed

    @_of_the_authored
    def leads_back(self) -> dict[str, str]:
        """The key of each reply that has a `back_to`, and the key of what that names."""
        starts: dict[str, Action | Entity] = {f"talk/{one.id}": one for one in self.entities if one.replies}
        for (home, _), placed in self.actions.items():
            starts |= {one.key: one.action for one in placed if home != "reply" and one.action.replies}
        found = {}
        for key, start in starts.items():
            tree = branches(start)
            destinations = Destinations(tree)
            for branch in tree:
                name = branch.part.back_to if isinstance(branch.part, Action) else ""
                for to in destinations.of(branch, name)[:1] if name else ():
                    found["/".join((key, *branch.path))] = "/".join((key, *to.path))
        return found

    @_of_the_authored
    def has_replies(self) -> bool:
        return any(home == "reply" for home, _ in self.actions)

    @_of_the_authored
    def answers(self) -> list[str]:
        """Of every code, riddle and password."""
        return [answer for placed in self.actions.values() for one in placed for answer in one.action.answer]

    @_of_the_authored
    def rules(self) -> dict[str, list[PlacedRule]]:
        """Rules by trigger: the world's in authored order, then each location's events."""
        placed = [PlacedRule(f"rule//{rule.id}", rule.place, rule) for rule in self.world.rules]
        for place in self.locations:
            placed += [PlacedRule(f"rule/{place.id}/{rule.id}", place.id, rule) for rule in place.events]
        by_trigger: dict[str, list[PlacedRule]] = {}
        for entry in placed:
            by_trigger.setdefault(entry.rule.trigger, []).append(entry)
        return by_trigger

    @_of_the_authored
    def timetable(self) -> Timetable:
        """What comes about by the clock."""
        return Timetable(self.world, ((one.key, one.rule) for rules in self.rules.values() for one in rules))

    @_of_the_authored
    def coins(self) -> dict[str, tuple[Currency, int]]:
        """The currency and worth of each item that is a coin."""
        return {coin.item: (money, coin.worth) for money in self.currencies for coin in money.coins}

    @_of_the_authored
    def stat_steps(self) -> dict[str, int]:
        """The least that each stat moves by: a whole point, unless its author gives it fractions.

        Points that pay for a boost come back whole, however slowly.
        """
        spent = {boost.stat for boost in self.boosts}
        written = [(stat.id, vars(stat)) for stat in self.stats]
        written += [
            (one.value, vars(one.owner)) for one in references(self.world) if one.ref.kinds == ("stat",)
        ]
        steps: dict[str, int] = {}
        for stat, fields in written:
            numbers = (
                fixed(number)
                for name, number in fields.items()
                if isinstance(number, float)
                and not (stat in spent and "regen" in (name, fields.get("facet")))
            )
            steps[stat] = gcd(steps.get(stat, SCALE), *numbers)
        return steps

    @_of_the_authored
    def contained_rows(self) -> list[Placement]:
        """Every row of contents that is in a container, however deep."""
        holders = [self.world.player_items, *(one.items for one in (*self.locations, *self.entities))]
        return [inner for rows in holders for row in rows for inner in with_contents(row.contents)]

    @_of_the_authored
    def has_darkness(self) -> bool:
        """Whether any place can be dark."""
        return any(place.dark is not None for place in self.locations)

    @_of_the_authored
    def hidden_rows(self) -> list[tuple[str, Concealment]]:
        """Items that a row of contents hides, or puts in the dark, in a container or on somebody hidden."""
        rows: list[tuple[str, Concealment]] = [
            (row.item, row.concealment if place.dark is None else "undiscovered")
            for place in self.locations
            for row in place.items
        ]
        rows += [(row.item, "undiscovered") for row in self.contained_rows]
        carriers = [(entity, entity.concealment) for entity in self.entities]
        for place in self.locations:
            carriers += [(self.entities[spawn.entity], spawn.concealment) for spawn in place.creatures]
        for entity, hiding in carriers:
            rows += [(row.item, hiding) for row in entity.items] + [
                (row.item, row.concealment) for row in entity.items
            ]
        return [(item, hiding) for item, hiding in rows if hiding != "visible"]

    @_of_the_authored
    def has_hiding_places(self) -> bool:
        """Whether searching is ever of use in this world."""
        rows = [row.concealment for place in self.locations for row in (*place.items, *place.creatures)]
        rows += [row.concealment for row in self.contained_rows]
        return "undiscovered" in rows or any(entity.concealment == "undiscovered" for entity in self.entities)

    @_of_the_authored
    def rewards_sneaking(self) -> bool:
        """Whether anybody in this world is worth sneaking past."""
        wary = (one.attitude in ("attacks", "ambushes") or one.alertness for one in self.entities)
        return bool(self.world.dice.sneak) or any(wary)

    @_of_the_authored
    def has_scripts(self) -> bool:
        """Whether playing needs the Starlark interpreter."""
        return any(item.scripts and any(item.scripts.model_dump().values()) for item in self.items)

    @_of_the_authored
    def plain_items(self) -> frozenset[str]:
        """The ids in play of the items that the world names, but that are not in its catalogue."""
        named = (one.value for one in references(self.world) if one.ref.kinds == ("item",))
        return frozenset(plain_id(name) for name in named if name not in self.items)

    @_of_the_authored
    def staged(self) -> frozenset[str]:
        """Entities that some effect brings on, has join the party, or dismisses."""
        moved = ("bring", "join", "dismiss")
        return frozenset(one.value for one in references(self.world) if one.field in moved)
