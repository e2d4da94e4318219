"""What stays true of items, gear and money whatever anybody asks for."""

import json
from collections import Counter

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from lanternfall.journey.state import State
from lanternfall.rules.game import Game
from lanternfall.rules.items import equipment, money
from lanternfall.rules.resolution import resolve
from lanternfall.views import reuse
from lanternfall.views.player.view import player_view
from lanternfall.views.player.vocabulary import vocabulary
from support import Table, command

WORLD = """
title: Invariants
clock: {action: 0}
dice: {system: 2d6}
story_limits: {new_money: 0, new_items: 0, stat_share: 100}
stats: [{name: Vigour, start: 6, min: 0, max: 10}, {name: Might, start: 4}]
traits: [{name: Stout, modifiers: {stat: Vigour, facet: max, amount: 3}}]
slots: [Right, Left, Finger]
bodies: [{name: Upright, slots: {Right: 1, Left: 1, Finger: 2}}]
currencies: [{name: Coin, coins: {One: 1, Three: 3, Four: 4}}]
items:
  - One
  - Three
  - Four
  - {name: Knife, value: 2, slots: [Right, Left], effects: {stat: Might, amount: 1}}
  - {name: Pike, value: 7, slots: [Right, Left], fills: all, effects: {stat: Vigour, amount: 7}}
  - {name: Maul, value: 5, slots: Left, requires: {stat: Might, at_least: 5}, effects: {trait: Stout}}
  - {name: Band, value: 1, slots: Finger, effects: {stat: Vigour, facet: min, amount: 3}}
  - {name: Vial, value: 3, uses: 2, when_empty: stays,
     effects: {stat: Might, amount: 1, timing: used, duration: 60}}
  - name: SECRETNAME
    description: SECRETTEXT
    text: SECRETPAGE
    rarity: SECRETRARITY
    narrator: SECRETNOTE
    author_notes: SECRETAUTHOR
    unidentified_name: Dull Ring
    unidentified_description: Tin.
    pictures: {file: ring.svg, alt: SECRETALT}
    value: 6
    slots: Finger
    bonuses: {Might: -1}
    effects: {stat: Vigour, amount: -4}
  - {name: SECRETCHARM, value: 1, slots: Finger, bonuses: {Might: 1},
     effects: {stat: Vigour, facet: max, amount: -2}}
player_items:
  - {item: SECRETCHARM, concealment: concealed, equipped: true}
  - {item: Knife, quantity: 2}
  - {item: Four, quantity: 3}
  - {item: Band, quantity: 2}
  - Pike
  - Maul
  - SECRETNAME
entities:
  - {name: Mara, home: Quay, trades: true, stats: {Might: 9},
     items: [{item: Three, quantity: 4}, Vial, SECRETNAME]}
locations: [{name: Quay, items: [Knife, Vial, {item: One, quantity: 2}]}]
"""
FILES = {"assets/ring.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>'}

gear = st.sampled_from(["Knife", "Pike", "Maul", "Band", "Dull Ring"])
items = gear | st.sampled_from(["Vial", "One", "Three", "Four", "#2", "#5", "Moon"])
quantities = st.integers(1, 3)
holders = st.sampled_from(["player", "Mara", "here"])
prices = st.integers(0, 14).map(lambda amount: [{"amount": amount}])


def commands(*kinds, **fields):
    return st.builds(command, st.sampled_from(kinds), **fields)


players = st.one_of(
    commands("take", "drop", "buy", "sell", item=items, quantity=quantities),
    commands("give", item=items, quantity=quantities, to=st.just("Mara")),
    commands("equip", "equip", "unequip", item=gear),
    commands("use", item=items),
    commands("pay", price=prices),
    commands("wait", minutes=st.integers(1, 90)),
    commands("check", skill=st.just("Might")),
)
storys = st.one_of(
    commands(
        "transfer", item=items | st.just("SECRETCHARM"), quantity=quantities, giver=holders, taker=holders
    ),
    commands("equip", "unequip", item=gear | st.just("SECRETCHARM"), actor=holders),
    commands("pay", actor=st.just("Mara"), to=st.just("player"), price=prices),
    commands("buy", item=items, seller=st.just("Mara"), price=prices),
    commands("sell", item=items, buyer=st.just("Mara"), price=prices),
    commands("set_state", item=items, state=st.sampled_from(["wet", "Wet", ""])),
    commands("adjust", stat=st.just("Vigour"), by=st.integers(-6, 6)),
)


class Belongings(RuleBasedStateMachine):
    @initialize()
    def begin(self):
        self.table = Table(WORLD, files=FILES)
        self.worth, self.copies = self._worth(), self._copies()

    def _worth(self):
        game = self.table.game
        return sum(
            money.balance(game, one, game.world.currencies[0]) for one in (game.now.active, "mara", "quay")
        )

    def _copies(self):
        counts = Counter()
        for copy in self.table.game.state.copies:
            counts[copy.item] += copy.quantity * (copy.item not in self.table.game.index.coins)
        return +counts

    def _run(self, step):
        before = self.table.game.state.snapshot()
        if any(report.tone == "refused" for report in step()):
            assert self.table.game.state.snapshot() == before

    @rule(order=players)
    def the_player_asks(self, order):
        self._run(lambda: self.table.play(order))

    @rule(order=storys)
    def the_story_says(self, order):
        self._run(lambda: self.table.story(order))

    @rule(names=st.lists(gear, min_size=1, max_size=3, unique=True), data=st.data())
    def gear_that_goes_on_and_comes_off_in_any_order_leaves_no_gain(self, names, data):
        game = self.table.game.fork()
        me = game.now.active
        before, on = game.state.meters.of(me), equipment.worn(game, me)
        resolve(game, [command("equip", item=name) for name in names])
        added = [copy for copy in equipment.worn(game, me) if copy not in on]
        resolve(game, [command("unequip", item=copy.id) for copy in data.draw(st.permutations(added))])
        if equipment.worn(game, me) == on:
            for old, new in zip(before, game.state.meters.of(me), strict=True):
                assert (new.min, new.max, new.regen) == (old.min, old.max, old.regen)
                assert new.value <= old.value

    @invariant()
    def worth_and_copies_are_conserved(self):
        assert (self._worth(), self._copies()) == (self.worth, self.copies)

    @invariant()
    def no_slot_is_over_its_capacity(self):
        game = self.table.game
        for actor in game.state.actors:
            filled = Counter(slot for copy in equipment.worn(game, actor.id) for slot in copy.slots)
            assert all(count <= equipment.capacities(game, actor)[slot] for slot, count in filled.items())

    @invariant()
    def a_reload_changes_nothing_and_no_secret_shows(self):
        game, snapshot = self.table.game, self.table.game.state.snapshot()
        reloaded = Game(game.revision, State.restore(json.loads(json.dumps(snapshot))))
        view, words = player_view(game), vocabulary(game)
        reuse.forget()  # So that whatever those took over from the step before is held against a fresh one.
        assert (reloaded.state.snapshot(), player_view(reloaded), vocabulary(reloaded)) == (
            snapshot,
            view,
            words,
        )
        shown = [view, [(one.chip, one.log, one.prose, one.roll) for one in self.table.reports]]
        for secret in (
            "secretname",
            "secrettext",
            "secretpage",
            "secretrarity",
            "secretnote",
            "secretauthor",
            "secretalt",
            "secretcharm",
        ):
            assert secret not in json.dumps(shown).lower()
        assert not any(asset in json.dumps(shown) for asset in game.revision.assets.values())


TestBelongings = pytest.mark.items(Belongings.TestCase)
TestBelongings.settings = settings(
    derandomize=True,
    deadline=None,
    max_examples=40,
    stateful_step_count=30,
    suppress_health_check=list(HealthCheck),
)
