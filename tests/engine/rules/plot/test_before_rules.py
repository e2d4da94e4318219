"""Rules that come before a command, and the choice of which commands count."""

import pytest

from support import Table, command
from typist import Typist

WORLD = """
title: The Shrine
dice: {system: 2d6}
combat: {health: Health}
stats: [{name: Health, start: 20, max: 20}, {name: Noise, scope: global}, Wits]
slots: [Finger]
bodies: [{name: Human, slots: {Finger: 1}}]
currencies: [{name: Money, coins: {Penny: 1}}]
items: [Idol, Cloak, Pebble, Key, Penny, {name: Ring, slots: Finger}, {name: Band, slots: Finger}]
player_items: [Cloak, Band, {item: Ring, equipped: yes}, {item: Penny, quantity: 3}]
locations:
  - {name: Porch, exits: {to: Nave, direction: north}}
  - name: Nave
    items: [Idol, Pebble]
    exits: [{to: Crypt, direction: down, when: never, plans: {difficulty: 2}}, {to: Vestry, direction: east}]
    actions: [{name: Ring the bell, text: Dong., check: {skill: Wits, difficulty: 2}}]
  - {name: Crypt, creatures: Ghost}
  - Vestry
entities:
  - {name: Verger, home: Nave, items: [Key], topics: [{name: the idol, text: Old.}], fighter: {damage: "1"}}
  - {name: Ghost, role: creature, attitude: attacks, stats: {Health: 5}, fighter: {damage: "1", attack: 20}}
start: Nave
rules:
"""


def world(*rules, start="Nave"):
    rows = (f"  - {{name: Rule {at}, trigger: before, {rule}}}\n" for at, rule in enumerate(rules))
    return WORLD.replace("start: Nave", f"start: {start}") + "".join(rows)


def test_a_rule_replaces_a_command_every_time_and_a_mere_answer_takes_no_time():
    table = Table(world("commands: [drop, give], item: Cloak, instead: yes, text: Not here."))
    for order in (command("drop", item="cloak"), command("give", item="Cloak", to="Verger")):
        table.play(order)
        assert (table.prose, table.held()["Cloak"], table.game.now.minutes) == ("Not here.", 1, 0)
        assert "does not manage" in table.facts
    table.do("drop", item="Band")
    assert "Band" not in table.held()


def test_a_rule_that_lets_the_command_go_on_comes_first_and_once():
    table = Table(world("commands: take, item: Idol, text: Darts fly., effects: {change: Health, by: -2}"))
    table.do("take", item="Idol")
    assert table.prose == "Darts fly. You take the Idol."
    table.play(command("drop", item="Idol"), command("take", item="Idol"))
    assert table.stat("Health") == 18


def test_a_command_that_was_hopeless_springs_nothing():
    table = Table(world("commands: take, repeat: yes, effects: {change: Noise, by: 1}"))
    assert table.refused("take", item="Cloak") == "already_held"


def test_a_rule_can_make_the_command_possible_or_impossible():
    table = Table(
        world(
            "commands: take, item: Idol, effects: {move: Idol, to: Verger}",
            "commands: go, effects: {set: never}",
        )
    )
    table.play(command("take", item="Idol"))
    assert (table.kinds[-1], table.held("verger")["Idol"]) == ("belongs_to_someone", 1)
    table.do("travel", to="Crypt")
    assert table.place == "Crypt"


def test_timed_leaves_a_look_free_and_a_hint_never_counts():
    table = Table(world("commands: timed, except_for: go, instead: yes, effects: {change: Noise, by: 1}"))
    table.play(command("look"), command("hint"))
    assert table.stat("Noise") == 0
    table.play(command("wait", minutes=600), command("search"))
    assert (table.stat("Noise"), table.game.now.minutes) == (2, 4)
    table.do("travel", to="Porch")
    assert (table.place, table.stat("Noise")) == ("Porch", 2)


def test_a_turn_rule_can_choose_its_commands():
    rule = "{name: Tick, commands: timed, except_for: wait, repeat: yes, effects: {change: Noise, by: 1}}"
    table = Table(f"{WORLD}  - {rule}")
    table.do("look")
    table.do("wait")
    assert table.stat("Noise") == 0
    table.play(command("look"), command("take", item="Idol"), command("take", item="Pebble"))
    assert table.stat("Noise") == 1


@pytest.mark.parametrize(
    ("rule", "order"),
    [
        ("commands: take, item: Key", command("steal", item="Key")),
        ("commands: steal, entity: Verger", command("steal", item="Key")),
        ("commands: take, item: Key", command("plan", aim="take", target="Key")),
        ("commands: go", command("plan", aim="pass", target="Crypt")),
        ("commands: go", command("explore", to="The Moon")),
        ("commands: attack, entity: Verger", command("plan", aim="harm")),
        ("commands: attack, entity: Verger", command("attack", target="Verger")),
        ("commands: act", command("plan", aim="act", target="Ring the bell")),
        ("commands: talk, entity: Verger", command("act", action="topic/verger/the-idol")),
        ("commands: unequip, item: Ring", command("drop", item="Ring")),
        ("commands: unequip, item: Ring", command("equip", item="Band")),
        ("commands: pay", command("give", item="Penny", to="Verger")),
        ("commands: look, item: Idol", command("look", target="idol")),
    ],
)
def test_no_other_command_gets_round_it(rule, order):
    table = Table(world(f"{rule}, instead: yes, text: No way."))
    table.play(order)
    assert table.kinds == ["Replaced", "Told"]


def test_nothing_is_rolled_or_paid_for_what_will_be_replaced():
    table = Table(world("commands: go, instead: yes, text: You are tied up."))
    table.play(command("check", skill="Wits"), command("travel", to="Porch"), command("take", item="Idol"))
    assert "Rolled" not in table.kinds
    assert "Idol" not in table.held()
    table.play(command("give", item="Penny", to="Verger"), command("plan", aim="pass", target="Crypt"))
    assert (table.held()["Penny"], table.place) == (3, "Nave")


def test_a_route_stops_where_a_rule_replaces_a_leg():
    table = Table(world("commands: go, place: Nave, when: {visited: Vestry}, instead: yes, text: Stay."))
    table.do("travel", to="Vestry")
    table.play(command("travel", to="Porch"))
    assert table.place == "Nave"


def test_a_rule_that_cannot_be_paid_for_refuses_the_command():
    table = Table(world("commands: go, instead: yes, effects: [{pay: 5}, {go: Crypt}]"))
    assert table.refused("travel", to="Porch") == "cannot_afford"


def test_a_replaced_blow_with_effects_is_a_go_in_the_fight():
    rule = "commands: attack, entity: Ghost, instead: yes, effects: {change: Noise, by: 1}"
    table = Table(world(rule, start="Crypt"))
    table.play(command("attack"))
    assert (table.stat("Noise"), table.game.state.fight.round) == (1, 2)


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("commands: drop, item: Cloak", command("drop", item="Cloak")),
        ("commands: drop, item: Cloak", command("transfer", item="Cloak", giver="player", taker="here")),
        ("commands: drop, item: Cloak", command("transfer", item="Cloak", giver="player")),
        ("commands: give, entity: Verger", command("transfer", item="Cloak", giver="player", taker="Verger")),
        ("commands: take, item: Idol", command("transfer", item="Idol", taker="player")),
        ("commands: take, item: Idol", command("transfer", item="Idol", giver="here", taker="Verger")),
        ("commands: take, item: Key", command("transfer", item="Key", giver="Verger", taker="player")),
        ("commands: unequip, item: Ring", command("transfer", item="Ring", giver="player", taker="Verger")),
        ("commands: go, chance: 50", command("travel", to="Porch")),
        ("commands: go, when: {has: Cloak}", command("drop", item="Cloak")),
    ],
)
def test_the_story_cannot_get_round_it(rule, change):
    table = Table(world(f"{rule}, instead: yes, text: No way."))
    assert table.story_refused(**change.model_dump()) == "beyond_the_story"


def test_the_story_may_do_what_no_rule_replaces_and_sets_off_the_others():
    table = Table(
        world(
            "commands: take, item: Idol, effects: {change: Noise, by: 1}",
            "commands: take, item: Pebble, instead: yes",
        )
    )
    table.story(command("transfer", item="Idol", giver="here", taker="player"))
    assert (table.held()["Idol"], table.stat("Noise")) == (1, 1)


def test_a_typed_try_that_comes_to_nothing_still_meets_the_rule():
    typist = Typist(
        world(
            "commands: stray, instead: yes, text: A wall.",
            "commands: timed, except_for: go, instead: yes, text: Hush.",
        )
    )
    told = {}
    for line in ("w", "go up", "dance", "take the moon", "xyzzy", "take"):
        typist.type(line)
        told[line] = typist.passage
    assert list(told.values())[:4] == ["A wall.", "A wall.", "Hush.", "Hush."]
    assert "Hush" not in told["xyzzy"] + told["take"]
