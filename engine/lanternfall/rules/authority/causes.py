"""Each piece of a world that can change something: what it reads, and what it changes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from lanternfall.world import conditions as tests
from lanternfall.world import effects as fx
from lanternfall.world.amounts import formulas_in
from lanternfall.world.entities import Entity
from lanternfall.world.index import PlacedRule, WorldIndex
from lanternfall.world.items import Item, plain_id, with_contents
from lanternfall.world.names import fold
from lanternfall.world.plot import TIMED, Action, Outcome, PlanOutcome
from lanternfall.world.references import kinds_named_by
from lanternfall.world.values import INVENTORY, TARGET

if TYPE_CHECKING:
    from lanternfall.world.formulas import Formula

Kind = Literal["item", "stat", "trait", "person", "flag", "table", "place", "objective", "ending", "scene"]
ANY = "*"
"""The id of what a script names only while it runs."""

_SCRIPT_CALL = re.compile(r"""\b(\w+)\s*\(\s*(?:(["'])([^"'\\]*)\2\s*[,)])?""")
_SCRIPT_AMOUNT = re.compile(
    r"""\b(?:change|set_stat|give)\s*\([^,()\n]{1,200},\s*(?:\w+\s*=\s*)?(["'])(.{1,200}?)\1"""
)
_SCRIPT_READS: dict[str, Kind] = {
    "flag": "flag",
    "since": "flag",
    "count": "item",
    "wears": "item",
    "stat": "stat",
    "has_trait": "trait",
}
_SCRIPT_CHANGES: dict[str, Kind] = {
    "set_flag": "flag",
    **dict.fromkeys(("give", "take", "move", "use", "reveal", "equip", "unequip"), "item"),
    **dict.fromkeys(("change", "set_stat"), "stat"),
    **dict.fromkeys(("grant", "revoke"), "trait"),
}
_KINDS_OF_REFERENCE: dict[str, Kind] = {
    "flag": "flag", "item": "item", "stat": "stat", "trait": "trait", "entity": "person", "table": "table",
    "location": "place", "objective": "objective", "ending": "ending",
}  # fmt: skip
"""A test reads, and an effect changes, whatever its leading key refers to, so a new one needs no line."""
_KEYS = {part: key for parts in (tests.TESTS, fx.EFFECTS) for key, part in parts.items()}


class PlotThing(NamedTuple):
    """An item's id is that of its copies."""

    kind: Kind
    id: str


MONEY = PlotThing("scene", "money")


@dataclass(frozen=True, eq=False)
class PlotCause:
    what: str
    """The kind of piece, such as "action"."""
    name: str
    conditions: tuple[tests.Rows, ...] = ()
    needs: tuple[PlotThing, ...] = ()
    """What it belongs to or is set off by, besides its conditions."""
    changes: tuple[PlotThing, ...] = ()
    unprompted: PlacedRule | None = None
    """Its rule, if that fires while the player only waits."""
    raises: bool | None = None
    """Which way it moves the stat that it changes, if that can be told."""
    automatic: bool = False
    """Whether it is a trait that comes on by itself."""
    weighs: tuple[PlotThing, ...] = ()
    """What its effect works an amount out from, so that any change to that changes the outcome."""


def _affording(action: Action) -> list[tests.Rows]:
    row: list[tests.Test] = [
        tests.StatTest.model_construct(stat=cost.stat, at_least=cost.amount) for cost in action.cost
    ]
    return [tests.Rows.model_construct(any=[row])] if row else []


class CauseReader:
    def __init__(self, index: WorldIndex) -> None:
        self._index = index

    def item(self, name: str) -> PlotThing:
        known = self._index.items.find(name)
        return PlotThing("item", known.id if known else plain_id(name))

    def named_by(self, part: tests.Test | fx.Effect) -> list[PlotThing]:
        """What a test reads, or an effect changes."""
        key = _KEYS[type(part)]
        name = getattr(part, key)
        if isinstance(part, fx.DrawLoot):
            return [self.item(row.item) for row in self._index.loot[name].rows if row.item]
        if isinstance(part, tests.CellTest | fx.WriteRow) and name == INVENTORY:
            return [self.item(part.row)]
        if isinstance(part, tests.ItemTest) and self._is_container(part.who):
            return [self.item(name), self.item(part.who)]
        if key in ("unseen", "weather"):
            return [PlotThing("scene", key)]
        kinds = () if isinstance(part, tests.PersonaTest) else kinds_named_by(type(part), key)
        if "entity" in kinds and (name in self._index.entities or (name == TARGET and "item" not in kinds)):
            return [PlotThing("person", name if name in self._index.entities else ANY)]
        return (
            [self._thing(_KINDS_OF_REFERENCE[kinds[0]], name)]
            if kinds and kinds[0] in _KINDS_OF_REFERENCE
            else []
        )

    def _is_container(self, holder: str) -> bool:
        index = self._index
        return holder in index.containers and holder not in index.entities and holder not in index.locations

    def read_by(self, test: tests.Test) -> list[PlotThing]:
        return [*self.named_by(test), *self.in_formulas(test)]

    def in_formulas(self, part: tests.Test | fx.Effect) -> list[PlotThing]:
        """The stats and items that its amounts are worked out from."""
        return self._read_in(map(self._index.formula, formulas_in(part).values()))

    def _read_in(self, formulas: "Iterable[Formula | None]") -> list[PlotThing]:
        return [
            MONEY if one.kind == "currency" else self._thing(one.kind, one.id)
            for formula in filter(None, formulas)
            for one in formula.readings
        ]

    def _thing(self, kind: Kind, name: str) -> PlotThing:
        if kind == "item":
            return self.item(name)
        record = (
            self._index.stats.find(name)
            if kind == "stat"
            else self._index.traits.find(name)
            if kind == "trait"
            else None
        )
        return PlotThing(kind, record.id if record else fold(name) if kind == "flag" else name)

    def causes(self) -> Iterator[PlotCause]:
        index, world = self._index, self._index.world
        guards: dict[str, tuple[tests.Rows, ...]] = {}
        for placed in index.actions.values():
            home, owner = placed[0].origin
            kind: Kind = "item" if home == "item" else "person"
            needs = () if home in ("world", "location") else (PlotThing(kind, owner),)
            for one in placed:
                # A reply hangs on whatever must hold for all that is said before it.
                guards[one.key] = (*guards.get(one.owner, ()), one.action.when, *_affording(one.action))
                what = one.home if one.home in ("topic", "reply") else "action"
                yield from self._action(one.action, PlotCause(what, one.action.name, guards[one.key], needs))
        for rules in index.rules.values():
            for rule in rules:
                yield from self._rule(rule)
        for place in world.locations:
            for feature in place.features:
                yield from self._effects(PlotCause("feature", feature.name, (feature.when,)), feature.effects)
            for way in index.exits[place.id]:
                yield from self._plan(way.plans, PlotCause("plan for", index.locations[way.to].name), way.to)
            yield from self._plan(
                place.gate.plans if place.gate else None, PlotCause("plan for", place.name), place.id
            )
        for entity in world.entities:
            yield from self._entity(entity)
        for item in world.items:
            yield from self._item(item)
        yield from self._containers()
        yield from self._tables()
        yield from self.defeat()

    def _containers(self) -> Iterator[PlotCause]:
        index = self._index
        lists = [index.world.player_items, *(one.items for one in (*index.locations, *index.entities))]
        for row in (row for rows in lists for row in with_contents(rows) if row.contents):
            inside = tuple(self.item(one.item) for one in row.contents)
            yield PlotCause("holder", index.items[row.item].name, (), (self.item(row.item),), inside)

    def _tables(self) -> Iterator[PlotCause]:
        world = self._index.world
        for stat in world.stats:
            for level in stat.levels:
                yield from self._effects(
                    PlotCause("level of", stat.name, needs=(PlotThing("stat", stat.id),)), level.effects
                )
        for trait in world.traits:
            own = (PlotThing("trait", trait.id),)
            yield PlotCause("trait", trait.name, (trait.requires,), changes=own, automatic=trait.automatic)
            for row in trait.modifiers:
                yield PlotCause(
                    "trait", trait.name, (), own, (PlotThing("stat", row.stat),), raises=row.amount > 0
                )
        for table in world.loot:
            for drawn in table.rows:
                yield PlotCause("table", table.name, (drawn.when,), changes=(self.item(drawn.item),))

    def defeat(self) -> Iterator[PlotCause]:
        if outcome := self._index.world.combat.defeat:
            yield from self._effects(PlotCause("outcome of", "a defeat"), outcome.effects)

    def _effects(self, cause: PlotCause, effects: Sequence[fx.Effect]) -> Iterator[PlotCause]:
        for effect in effects:
            guarded = replace(cause, conditions=(*cause.conditions, effect.when))
            if isinstance(effect, fx.ForceRoll):
                yield from self._effects(guarded, [*effect.success, *effect.failure])
            else:
                by = effect.by if isinstance(effect, fx.ChangeStat) and effect.to is None else None
                yield replace(
                    guarded,
                    changes=tuple(self.named_by(effect)),
                    raises=by > 0 if isinstance(by, int | float) else None,
                    weighs=tuple(self.in_formulas(effect)),
                )

    def _outcomes(self, cause: PlotCause, *outcomes: Outcome | None) -> Iterator[PlotCause]:
        return self._effects(cause, [effect for one in outcomes if one for effect in one.effects])

    def _action(self, action: Action, cause: PlotCause) -> Iterator[PlotCause]:
        yield from self._outcomes(cause, action, action.failure, action.wrong)
        for row in action.cost:
            yield replace(cause, changes=(PlotThing("stat", row.stat),), raises=False)

    def _plan(self, plan: PlanOutcome | None, cause: PlotCause, leads_to: str = "") -> Iterator[PlotCause]:
        if plan and plan.allowed:
            guarded = replace(cause, conditions=(plan.when,))
            yield from self._outcomes(guarded, plan, plan.failure)
            if leads_to:
                yield replace(guarded, changes=(PlotThing("place", leads_to),))

    def _rule(self, placed: PlacedRule) -> Iterator[PlotCause]:
        rule = placed.rule
        needs = [self.item(rule.item)] if rule.item else []
        needs += [PlotThing("person", rule.entity)] if rule.entity else []
        before_waiting = rule.trigger == "before" and rule.counts({"wait", TIMED})
        unprompted = placed if rule.trigger in ("turn", "time") or before_waiting else None
        return self._effects(
            PlotCause("rule", rule.name, (rule.when,), tuple(needs), (), unprompted), rule.effects
        )

    def _entity(self, entity: Entity) -> Iterator[PlotCause]:
        own = (PlotThing("person", entity.id),)
        loot = self._index.loot[entity.fighter.loot].rows if entity.fighter and entity.fighter.loot else []
        held = [*(row.item for row in entity.items), *(row.item for row in loot if row.item)]
        if not entity.can_be_played:
            yield PlotCause("holder", entity.name, (), own, tuple(map(self.item, held)))
        for stop in entity.schedule:
            yield PlotCause("schedule of", entity.name, (stop.when,), changes=own)
        for ware in entity.wares:
            yield PlotCause(
                "trader", entity.name, (ware.when, entity.shop_hours), own, (self.item(ware.item),)
            )
        for plan in entity.plans:
            yield from self._plan(plan, PlotCause("plan against", entity.name, needs=own))

    def _item(self, item: Item) -> Iterator[PlotCause]:
        own = (PlotThing("item", item.id),)
        yield PlotCause("item", item.name, (item.requires,), changes=own)
        for row in item.effects:
            changed = PlotThing("stat", row.stat) if row.stat else PlotThing("trait", row.trait)
            yield PlotCause(
                "item", item.name, (), own, (changed,), raises=row.amount > 0 if row.stat else None
            )
        if item.becomes:
            yield PlotCause("item", item.name, (), own, (self.item(item.becomes),))
        if item.scripts:
            code = "\n".join(item.scripts.model_dump().values())
            calls = _SCRIPT_CALL.findall(code)
            read, changed_by_script = (
                tuple(
                    self._thing(kinds[call], name) if name else PlotThing(kinds[call], ANY)
                    for call, _, name in calls
                    if call in kinds
                )
                for kinds in (_SCRIPT_READS, _SCRIPT_CHANGES)
            )
            amounts = (self._index.formula(text) for _, text in _SCRIPT_AMOUNT.findall(code))
            weighs = tuple(self._read_in(amounts))
            yield PlotCause("script of", item.name, (), (*own, *read), changed_by_script, weighs=weighs)
