"""Every way in which anything can come about in a world, read from the world alone.

A way needs some conditions and may make some facts true. Nothing here is ever used up or undone, and
whatever cannot be read off is taken to be possible, so what no chain of ways reaches is out of reach.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import cast

from lanternfall.rules.authority.closure import closure_of
from lanternfall.rules.items.flames import shines_in
from lanternfall.rules.plot.conditions import heeds_the_dark
from lanternfall.world import conditions as tests
from lanternfall.world import effects as fx
from lanternfall.world.entities import Entity
from lanternfall.world.index import WorldIndex
from lanternfall.world.items import CLOSED, LOCKED, OPEN, Item, Placement, with_contents
from lanternfall.world.names import fold, fold_accents
from lanternfall.world.places import Location
from lanternfall.world.plot import Action, PlanOutcome, Rule
from lanternfall.world.problems import Steps
from lanternfall.world.references import parts

Fact = tuple[str, ...]
"""Its kind and what it is about: ("flag", "door open")."""
Need = Sequence[Sequence[tests.Test]]
"""Rows, of which one must hold."""

ANYTHING: Fact = ("anything",)
"""Made by a script whose changes cannot be read off: it stands for every flag, item and trait."""
_SOMEHOW = 40
"""The effort of what an effect may bring about, where that has not been read off."""

_SCRIPT_CHANGE = re.compile(
    r"""\b(set_flag|give|move|grant|set_state)\s*\(\s*(?:"([^"\\]*)"|'([^'\\]*)')?\s*(.?)"""
)


@dataclass(frozen=True, eq=False)
class Way:
    needs: tuple[Need, ...]
    makes: tuple[Fact, ...]
    steps: Steps = ()
    """Where its rule or action is, if it is one."""
    spent_by: str = ""
    """The mark that says that it has happened, if it can only happen once."""
    effort: float = 1
    sets_up: bool = False
    """Whether it is only how a journey begins, which play may since have changed."""


LIGHT: Fact = ("light",)


class Prerequisite(tests.Negatable):
    """A need that no author writes: a light to see by, a container to get into, or a conversation."""

    fact: Fact


def item_fact(kind: str, item: str) -> Fact:
    return kind, fold_accents(item)


def replies_fact(key: str) -> Fact:
    """That the replies to an action are on offer."""
    return "replies", key


def facts_for(test: tests.Test) -> list[Fact] | None:
    """The facts that have to come about for a failing test to hold. None if that cannot be told."""
    if test.negated:
        return [("cleared", fold(test.flag))] if isinstance(test, tests.FlagTest) else None
    match test:
        case Prerequisite():
            return [test.fact]
        case tests.FlagTest():
            return [("flag", fold(test.flag))]
        case tests.SinceTest():
            return [("flag", fold(test.since))]
        case tests.ItemTest():
            return [item_fact("has", test.has)] if test.who in ("", "player") else None
        case tests.PlaceTest():
            return [("at", test.at)]
        case tests.VisitedTest():
            return [("at", test.visited)]
        case tests.PresentTest():
            return [("meet", test.present)]
        case tests.DefeatedTest():
            return [("meet", test.defeated)]
        case tests.CompanionTest():
            return [("companion", test.companion)]
        case tests.ObjectiveTest():
            return [(test.status, test.objective)]
    return None


def hints_for(test: tests.Test) -> list[Fact]:
    """Facts that would probably help a failing test, where nothing is sure to be needed."""
    match test:
        case tests.StatTest():
            return [("stat", test.stat)]
        case tests.RegardTest():
            return [("meet", test.regard), ("regard", test.regard)]
        case tests.MoneyTest():
            return [("money",)]
        case tests.TraitTest():
            return [("trait", test.trait)]
        case tests.CellTest():
            return [("row", test.table)]
        case tests.ItemTest() if test.who not in ("", "player") and not (test.negated or test.state):
            return [(*item_fact("left", test.has), test.who)]
        case tests.ItemTest():
            return [
                item_fact(kind, test.has)
                for kind, wanted in (("identified", test.identified), ("state", test.state))
                if wanted
            ]
    return []


def _all(*needed: tests.Test) -> Need:
    return [list(needed)]


def _at(place: str) -> Need:
    return _all(tests.PlaceTest.model_construct(at=place))


def _has(item: str) -> Need:
    return _all(tests.ItemTest.model_construct(has=item))


def _needs(fact: Fact) -> Need:
    return _all(cast(tests.Test, Prerequisite.model_construct(fact=fact)))


def _meets(entity: str) -> Need:
    return _all(tests.PresentTest.model_construct(present=entity))


def _when(*conditions: tests.Rows) -> tuple[Need, ...]:
    return tuple(condition.any for condition in conditions if condition)


class _WayReader:
    def __init__(self, index: WorldIndex) -> None:
        self._index = index

    def ways(self) -> Iterator[Way]:
        index, world = self._index, self._index.world
        yield Way((), (("at", index.start),), spent_by=f"visited/{index.start}", sets_up=True)
        yield from self._leavings()
        yield from self._contents(world.player_items, ())
        for at, place in enumerate(world.locations):
            yield from self._location(place, ("locations", at))
        for at, entity in enumerate(world.entities):
            yield from self._entity(entity, ("entities", at))
        for at, item in enumerate(world.items):
            yield from self._item(item, ("items", at))
        yield from self._actions(world.actions, ("actions",), "world/", ())
        for at, rule in enumerate(world.rules):
            yield from self._rule(rule, ("rules", at), f"rule//{rule.id}", rule.place)
        for stat in world.stats:
            for level in stat.levels:
                reached = _all(tests.StatTest.model_construct(stat=stat.id, at_least=level.at_least))
                yield from self._effects(level.effects, (reached,))
        if world.combat.defeat:
            yield from self._effects(world.combat.defeat.effects, (), effort=8)
        for objective in world.objectives:
            if objective.starts_open:
                yield Way((), (("open", objective.id),))
            opened = _all(tests.ObjectiveTest.model_construct(objective=objective.id, status="open"))
            if objective.deadline:
                yield Way((opened,), (("failed", objective.id),), effort=2)
            if objective.complete_when:
                yield Way((opened, *_when(objective.complete_when)), (("complete", objective.id),))
        for ending in world.endings:
            if ending.when:
                yield Way(_when(ending.when), (("ending", ending.id),))

    def _contents(self, rows: Iterable[Placement], needs: tuple[Need, ...]) -> Iterator[Way]:
        for row in rows:
            if row.starts_here or row.respawn:
                money = [("money",)] if row.item in self._index.coins else []
                makes, effort = (item_fact("has", row.item), *money), 1 + (row.concealment != "visible")
                yield Way(needs, makes, effort=effort, sets_up=not row.respawn)
                shut = row.contents and fold(self._index.items[row.item].first_state) == LOCKED
                opened = [_needs(item_fact("opened", row.item))] if shut else []
                yield from self._contents(row.contents, (*needs, *opened))

    def _leavings(self) -> Iterator[Way]:
        """How to leave a thing where a condition looks for it. They come first, to be costed before it is."""
        index = self._index
        found = (part for _, part in parts(index.world) if isinstance(part, tests.ItemTest))
        for item, holder in dict.fromkeys((test.has, test.who) for test in found):
            if holder in ("", "player"):
                continue
            left = ((*item_fact("left", item), holder),)
            yield Way((), left, effort=_SOMEHOW)
            # Being near the holder counts for nothing, or the solver would not leave it to fetch the thing.
            needs = [_has(item)]
            if holder in index.containers and fold(index.items[holder].first_state) in (OPEN, CLOSED, LOCKED):
                # Twice, or opening a chest that must end up locked would seem to bring that no nearer.
                needs += [_all(tests.ItemTest.model_construct(has=holder, state=OPEN))] * 2
            yield Way(tuple(needs), left)

    def _seeing(self, place: Location) -> tuple[Need, ...]:
        """Darkness that hangs on a condition is taken to lift somehow."""
        items = (self._index.items.get(row.item) for row in with_contents(place.items))
        if place.dark is None or place.dark or any(one and shines_in(one, one.state) for one in items):
            return ()
        return (_needs(LIGHT),)

    def _location(self, place: Location, steps: Steps) -> Iterator[Way]:
        here = (_at(place.id),)
        for way in self._index.exits[place.id]:
            gate = self._index.locations[way.to].gate
            locks = (*_when(gate.when), *([_has(gate.item)] if gate.item else [])) if gate else ()
            yield Way((*here, *_when(way.when), *locks), (("at", way.to),))
            if plans := [one for one in (way.plans, gate and gate.plans) if one and one.allowed]:
                key = [_has(gate.item)] if gate and gate.item else []
                yield Way((*here, *key), (("at", way.to),), effort=3)
                yield from self._plans(plans, here)
        seeing = self._seeing(place)
        yield from self._contents(place.items, (*here, *seeing))
        for spawn in place.creatures:
            if spawn.starts_here or spawn.respawn:
                yield Way(here, (("meet", spawn.entity),), sets_up=not spawn.respawn)
        for feature in place.features:
            lit = () if heeds_the_dark(feature.when) else seeing
            yield from self._effects(feature.effects, (*here, *lit, *_when(feature.when)))
        yield from self._actions(place.actions, (*steps, "actions"), f"location/{place.id}", here, seeing)
        for at, rule in enumerate(place.events):
            yield from self._rule(rule, (*steps, "events", at), f"rule/{place.id}/{rule.id}", place.id)

    def _entity(self, entity: Entity, steps: Steps) -> Iterator[Way]:
        met = (_meets(entity.id),)
        if entity.home and entity.role in ("character", "creature"):
            yield Way((_at(entity.home),), (("meet", entity.id),), sets_up=True)
        for stop in entity.schedule:
            if stop.place in self._index.locations:
                yield Way((_at(stop.place), *_when(stop.when)), (("meet", entity.id),), effort=2)
        if entity.can_be_played or entity.role == "custom":
            played = _all(tests.PersonaTest.model_construct(persona=entity.id))
            yield Way((played,), (("meet", entity.id),), sets_up=True)
        yield from self._contents(entity.items, met)
        for ware in entity.wares:
            yield Way((*met, *_when(ware.when, entity.shop_hours)), (item_fact("has", ware.item),), effort=2)
        if entity.trades or entity.wares:
            yield Way(met, (("money",), *(item_fact("has", coin) for coin in self._index.coins)), effort=3)
        if entity.fighter and entity.fighter.loot:
            yield Way(met, tuple(self._drawn(entity.fighter.loot)), effort=3)
        if self._index.world.dice.plans and entity.id not in closure_of(self._index).awaited:
            yield Way(met, (("companion", entity.id),), effort=3)
        yield from self._plans(entity.plans, met)
        yield from self._actions(entity.actions, (*steps, "actions"), f"entity/{entity.id}", met)
        yield from self._actions(entity.topics, (*steps, "topics"), f"topic/{entity.id}", met)
        if entity.replies:
            yield Way(met, (replies_fact(f"talk/{entity.id}"),))
            yield from self._replies(entity.replies, steps, f"talk/{entity.id}")

    def _item(self, item: Item, steps: Steps) -> Iterator[Way]:
        held = (_has(item.id),)
        makes: list[Fact] = [("stat", row.stat) if row.stat else ("trait", row.trait) for row in item.effects]
        makes += [item_fact("has", item.becomes)] if item.becomes else []
        makes += [item_fact("state", item.id)] if item.empty_state or item.scripts else []
        if item.id in self._index.coins:
            makes += [item_fact("has", coin) for coin in self._index.coins]
        makes += [LIGHT] if item.light else []
        makes += [item_fact("state", item.id)] if item.is_container or item.light else []
        yield Way(held, tuple(makes))
        if item.is_container and (item.key or item.scripts or item.uses):
            yield Way((_has(item.key),) if item.key else (), (item_fact("opened", item.id),))
        if item.scripts:
            # A script also runs for copies that others hold, so it needs nothing.
            yield Way((), tuple(self._scripted("\n".join(item.scripts.model_dump().values()))), effort=6)
        yield from self._actions(item.actions, (*steps, "actions"), f"item/{item.id}", held)

    def _scripted(self, code: str) -> Iterator[Fact]:
        found = _SCRIPT_CHANGE.findall(code)
        for call, double, single, after in found:
            name = double or single
            item = self._index.items.find(name)
            if call in ("set_flag", "give", "move") and (not name or after not in ",)"):
                yield ANYTHING
            elif call == "set_flag":
                yield from (("flag", fold(name)), ("cleared", fold(name)))
            elif call in ("give", "move"):
                yield item_fact("has", item.id if item else name)
        if (
            len(re.findall(r"\b(?:set_flag|give|move|grant|set_state)\b", code)) > len(found)
            or "earn" in code
        ):
            yield ANYTHING

    def _actions(
        self,
        actions: list[Action],
        steps: Steps,
        home: str,
        needs: tuple[Need, ...],
        seeing: tuple[Need, ...] = (),
    ) -> Iterator[Way]:
        for at, action in enumerate(actions):
            full = (*needs, *(() if heeds_the_dark(action.when) else seeing), *_when(action.when))
            spent = f"done/{home}/{action.id}" if action.once else ""
            yield Way(full, (), (*steps, at))
            yield from self._effects(action.effects, full, spent)
            if action.failure and action.check:
                yield from self._effects(action.failure.effects, full, spent, effort=3)
            if action.wrong and action.answer:
                yield from self._effects(action.wrong.effects, full, spent, effort=3)
            key = f"{home}/{action.id}"
            if action.replies or action.back_to:
                yield Way(full, (replies_fact(key),), spent_by=spent)
                yield from self._replies(action.replies, (*steps, at), key)

    def _replies(self, replies: list[Action], steps: Steps, key: str) -> Iterator[Way]:
        on_offer = (_needs(replies_fact(key)),)
        yield from self._actions(replies, (*steps, "replies"), key, on_offer)
        if back := self._index.leads_back.get(key):
            yield Way(on_offer, (replies_fact(back),))

    def _plans(self, plans: Sequence[PlanOutcome], needs: tuple[Need, ...]) -> Iterator[Way]:
        for plan in plans:
            effects = [*plan.effects, *(plan.failure.effects if plan.failure else ())] if plan.allowed else []
            yield from self._effects(effects, (*needs, *_when(plan.when)), effort=3)

    def _rule(self, rule: Rule, steps: Steps, key: str, place: str) -> Iterator[Way]:
        needs = [*_when(rule.when), *([_at(place)] if place else [])]
        if rule.item and rule.trigger in ("gain", "lose", "equip", "unequip", "use"):
            needs.append(_has(rule.item))
        if rule.entity and rule.trigger in ("defeat", "find", "before"):
            needs.append(_meets(rule.entity))
        spent = "" if rule.repeats else f"fired/{key}"
        yield Way(tuple(needs), (), steps)
        for way in self._effects(rule.effects, tuple(needs), spent) if rule.chance else ():
            yield replace(way, sets_up=rule.trigger == "start")

    def _effects(
        self, effects: Sequence[fx.Effect], needs: tuple[Need, ...], spent: str = "", effort: int = 1
    ) -> Iterator[Way]:
        for effect in effects:
            full = (*needs, *_when(effect.when))
            if isinstance(effect, fx.ForceRoll):
                yield from self._effects([*effect.success, *effect.failure], full, spent, effort)
            elif isinstance(effect, fx.BringEntity) and effect.to:
                yield Way((*full, _at(effect.to)), (("meet", effect.bring),), effort=effort)
            elif makes := tuple(self._made_by(effect)):
                # What was put somewhere is still there to be had, after the action that put it there.
                lasts = isinstance(effect, fx.GiveItem | fx.MoveItem | fx.DrawLoot | fx.BringEntity | fx.GoTo)
                yield Way(full, makes, spent_by=spent, effort=effort)
                if lasts and spent:
                    yield Way((), makes, effort=effort + 4, spent_by=f"!{spent}")

    def _drawn(self, table: str) -> Iterator[Fact]:
        yield ("money",)
        yield from (item_fact("has", row.item) for row in self._index.loot[table].rows if row.item)

    def _made_by(self, effect: fx.Effect) -> Iterator[Fact]:
        if isinstance(effect, fx.DrawLoot):
            yield from self._drawn(effect.draw)
        elif isinstance(effect, fx.EarnMoney | fx.PayMoney):
            yield from [("money",), *(item_fact("has", coin) for coin in self._index.coins)]
        elif isinstance(effect, fx.AlterItem) and effect.alter in self._index.lights:
            yield LIGHT
        elif isinstance(effect, fx.AlterItem) and fold(effect.state) != LOCKED:
            yield item_fact("opened", effect.alter)
        elif isinstance(effect, fx.TakeItem) and effect.take in self._index.containers:
            yield item_fact("opened", effect.take)  # What it held is left behind.
        elif isinstance(effect, fx.JoinParty):
            yield ("companion", effect.join)
        elif isinstance(effect, fx.WriteRow):
            item = self._index.items.find(effect.row)
            yield from (("row", effect.write), item_fact("has", item.id if item else effect.row))
        if kind := effect.brings_about:
            name = getattr(effect, _KEYS[type(effect)])
            yield (
                item_fact(kind, name)
                if kind in _OF_ITEMS
                else (kind, fold(name) if kind in _OF_FLAGS else name)
            )


_KEYS = {part: key for key, part in fx.EFFECTS.items()}
_OF_ITEMS = ("has", "identified", "state")
_OF_FLAGS = ("flag", "cleared")


def ways_of(index: WorldIndex) -> list[Way]:
    return list(_WayReader(index).ways())
