"""Four small worlds, played through with every number checked."""

import pytest

from lanternfall.rules.dice.checks import RollWaiting
from rolling import card_for, lines, rolled, score
from support import Table, command

pytestmark = pytest.mark.dice

CHARMS = """
title: Charms
dice: {system: 2d6}
stats: [{name: Charm, start: 4}, {name: Observation, start: 2}, {name: Nerve, start: 1}]
slots: [Charm]
bodies: [{name: Person, slots: [Charm]}]
items:
  - {name: Velvet Choker, rarity: Rare, slots: [Charm], bonuses: {Charm: 2, Observation: 1, Nerve: -1}}
  - name: Spare Bike Key
    rarity: Common
    slots: [Charm]
    bonuses: [{skill: Nerve, amount: 1}, {skill: Nerve, amount: 2, situation: on a ride}]
  - {name: Pressed Clover, rarity: Uncommon, slots: [Charm], bonuses: {Observation: 1, Charm: -1}}
player_items: [Velvet Choker, Spare Bike Key, {item: Pressed Clover, equipped: true}]
locations: [Porch]
"""

HARBOUR = """
title: Harbour
dice: {system: d20}
stats: [{name: Swordplay, start: 3}, {name: Stealth, start: 1}]
slots: [Weapon, Body]
bodies: [{name: Person, slots: [Weapon, Body]}]
items:
  - {name: Dockside Cutlass, slots: [Weapon], bonuses: {Swordplay: 2}}
  - name: Oilskin Coat
    slots: [Body]
    bonuses: [{skill: Stealth, amount: 1, situation: in rain or fog}, {skill: Swordplay, amount: -1}]
  - {name: Boarding Axe, slots: [Weapon], bonuses: {Swordplay: 3, Stealth: -2}}
player_items: [{item: Dockside Cutlass, equipped: true}, {item: Oilskin Coat, equipped: true}]
locations:
  - {name: Quay, exits: [Wreck]}
  - {name: Wreck, events: [{name: Salvage, trigger: enter, effects: [{write: Inventory, row: Boarding Axe}]}]}
"""

GUILDS = """
title: Guilds
dice: {system: 2d6}
stats: [{name: Charm, start: 1}, {name: Observation, start: 1}, {name: Nerve, start: 0}]
slots: [Ring, Charm]
bodies: [{name: Person, slots: [Ring, Charm]}]
items:
  - {name: Guild Signet, slots: [Ring], bonuses: [{skill: Charm, amount: 2, place: "Merchants' Hall"}]}
  - name: Forged Signet
    slots: [Ring]
    bonuses: [{skill: Charm, amount: 3, place: "Merchants' Hall"}, {skill: Observation, amount: -2}]
  - {name: Lucky Coin, slots: [Charm], bonuses: {Nerve: 1}}
  - {name: Acorn, slots: [Charm]}
boosts: [{name: Flip the coin, kind: reroll, item: Lucky Coin, used_up: false, while_equipped: true}]
player_items: [{item: Guild Signet, equipped: true}, Forged Signet, {item: Lucky Coin, equipped: true}, Acorn]
locations:
  - {name: Street, exits: ["Merchants' Hall"]}
  - {name: "Merchants' Hall", exits: [Counting Room]}
  - {name: Counting Room, parent: "Merchants' Hall"}
"""


def worn(table):
    return [copy.item for copy in table.game.state.copies.of(table.game.now.active) if copy.equipped]


def test_one_charm_is_worn_at_a_time_and_each_line_shows_under_its_name():
    table = Table(CHARMS)
    assert (score(table, "Charm"), score(table, "Observation")) == ("4 -1", "2 +1")

    table.story(command("unequip", item="Pressed Clover"), command("equip", item="Velvet Choker"))
    assert worn(table) == ["velvet-choker"]
    assert [score(table, name) for name in ("Charm", "Observation", "Nerve")] == ["4 +2", "2 +1", "1 -1"]
    assert table.stat("Charm") == 4
    assert lines(card_for(table, skill="Charm")["roll"]) == {"Charm": 4, "Velvet Choker": 2}

    table.story(command("equip", item="Spare Bike Key"))
    assert (score(table, "Charm"), score(table, "Nerve")) == ("4", "1 +1")
    assert lines(card_for(table, skill="Nerve", situations=["on a ride"])["roll"]) == {
        "Nerve": 1,
        "Spare Bike Key": 1,
        "Spare Bike Key (on a ride)": 2,
    }


def test_a_weapon_replaces_a_weapon_and_leaves_the_coat_on():
    table = Table(HARBOUR)
    table.do("travel", to="Wreck")
    assert table.held()["Boarding Axe"] == 1
    assert worn(table) == ["dockside-cutlass", "oilskin-coat"]

    table.story(command("equip", item="Boarding Axe"))
    assert worn(table) == ["oilskin-coat", "boarding-axe"]
    fight = rolled(table, skill="Swordplay", situations=["in rain or fog"])
    assert lines(fight) == {"Swordplay": 3, "Boarding Axe": 3, "Oilskin Coat": -1}
    assert (fight["sides"], fight["total"]) == (20, fight["dice"][0] + 5)
    creep = rolled(table, skill="Stealth", situations=["in rain or fog"])
    assert lines(creep) == {"Stealth": 1, "Boarding Axe": -2, "Oilskin Coat (in rain or fog)": 1}


def test_a_signet_counts_in_its_hall_and_the_rooms_inside_it():
    table = Table(GUILDS)
    assert lines(rolled(table, skill="Charm")) == {"Charm": 1}
    for place in ("Merchants' Hall", "Counting Room"):
        table.do("travel", to=place)
        assert lines(rolled(table, skill="Charm")) == {"Charm": 1, "Guild Signet": 2}
    assert score(table, "Charm") == "1"

    table.do("equip", item="Forged Signet")
    assert lines(rolled(table, skill="Charm")) == {"Charm": 1, "Forged Signet": 3}
    table.do("travel", to="Street")
    assert lines(rolled(table, skill="Charm")) == {"Charm": 1}
    assert lines(rolled(table, skill="Observation")) == {"Observation": 1, "Forged Signet": -2}


def test_a_worn_coin_gives_a_bonus_and_a_reroll_which_go_together():
    table = Table(GUILDS)
    table.load_dice(4, 9)
    with pytest.raises(RollWaiting) as waiting:
        table.play(command("check", skill="Nerve"), answers=[None], stop=True)
    card = waiting.value.card
    assert (card["stage"], card["roll"]["total"]) == ("failed", 5)
    assert [boost["name"] for boost in card["boosts"]] == ["Flip the coin"]

    saved = rolled(table, skill="Nerve", answers=[None, "flip-the-coin"])
    assert (lines(saved), saved["total"], saved["success"]) == ({"Nerve": 0, "Lucky Coin": 1}, 10, True)
    assert table.held()["Lucky Coin"] == 1

    table.do("equip", item="Acorn")
    table.load_dice(4)
    (report, *_) = table.play(command("check", skill="Nerve"), answers=[None], stop=True)
    assert (lines(report.roll), report.roll["success"]) == ({"Nerve": 0}, False)
