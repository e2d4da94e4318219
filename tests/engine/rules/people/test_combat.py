import pytest

from lanternfall.rules.people import combat
from support import Table, command

pytestmark = pytest.mark.places

WORLD = """
title: Fights
party_size: 6
dice: {system: d20}
stats: [{name: Health, start: 6, min: 0, max: 6}, {name: Blade, start: 2}, Guard, {name: Grit, start: 1}]
combat: {health: Health, attack: Blade, defend: Guard, %s}
boosts: [{name: Dig deep, kind: sure, stat: Grit}]
loot: [{name: Scraps, rows: [Tusk]}]
items:
  - {name: Sabre, slots: Hand, damage: 3, bonuses: {Blade: 3}}
  - {name: Buckler, slots: Arm, bonuses: {Guard: 2}}
  - {name: Salve, uses: 1, effects: {stat: Health, amount: 2, timing: used}}
  - Tusk
entities:
  - {name: Ada, role: persona, items: Salve}
  - {name: Bo, role: persona, items: [{item: Sabre, equipped: true}, {item: Buckler, equipped: true}]}
  - {name: Monk, home: Camp}
  - name: Boar
    role: creature
    attitude: attacks
    stats: {Health: 4}
    items: Bell
    fighter: {attack: %d, defence: 12, damage: 2, loot: Scraps, defeat_text: It trots off.}
    actions: {name: Offer an apple, effects: {sway: Boar, attitude: neutral}}
  - {name: Adder, role: creature, attitude: ambushes, fighter: {attack: 99}}
locations:
  - {name: Camp, exits: [Wood, Heath, Den]}
  - {name: Wood, creatures: Boar}
  - {name: Heath, creatures: {entity: Adder, concealment: undiscovered, placement: the heather}}
  - {name: Den, creatures: [Boar, {entity: Adder, concealment: undiscovered}]}
endings: [Gored]
rules: {name: Cheer, trigger: defeat, entity: Boar, text: Hurrah.}
"""
ALWAYS_HITS, NEVER_HITS = 99, -99


def fight(*party, at="Wood", boar=ALWAYS_HITS, rules=""):
    table = Table(WORLD % (rules, boar), party=[{"entity": name} for name in party or ["Ada"]])
    table.do("travel", to=at)
    return table


def attack(table, dice, **more):
    table.load_dice(dice)
    return next(report.roll for report in table.do("attack", **more) if report.roll)


def test_a_creature_attacks_on_sight_and_the_party_goes_first():
    table = fight()
    assert (table.chips, table.stat("Health")) == (["Fight"], 6)
    assert [choice["label"] for choice in table.view["suggestions"]] == [
        "Attack the Boar", "Flee", "Offer an apple", "Use the Salve",
    ]  # fmt: skip


def test_an_attack_is_a_check_against_a_defence_and_then_the_foe_strikes():
    table = fight()
    assert attack(table, 9)["success"] is False
    assert table.prose == "You try for the Boar, and the blow goes wide. The Boar hits you."
    assert attack(table, 10)["success"] is True
    assert (table.chips, table.game.state.fight.round) == (["Boar: Health −1", "Health −2"], 3)


def test_each_member_acts_with_their_own_gear_before_any_foe():
    table = fight("Ada", "Bo")
    assert attack(table, 7)["lines"] == [{"label": "Blade", "amount": 2}]
    assert (table.game.now.active, table.stat("Health", "ada"), table.stat("Health", "bo")) == ("bo", 6, 6)
    assert table.refused("pass_turn", to="Ada") == table.refused("attack", actor="Ada") == "already_acted"
    assert attack(table, 7)["lines"] == [{"label": "Blade", "amount": 2}, {"label": "Sabre", "amount": 3}]
    assert table.chips[0] == "Boar: Health −3"
    assert table.stat("Health", "ada") + table.stat("Health", "bo") == 10


def test_gear_counts_in_defence():
    table = fight("Ada", "Bo")
    assert [combat.defence_of(table.game, member) for member in table.game.party] == [12, 14]


def test_a_boost_counts_on_an_attack():
    table = fight()
    assert attack(table, 1, answers=["dig-deep"])["success"]
    assert table.stat("Grit") == 0


@pytest.mark.parametrize(
    "do", [{"do": "use", "item": "Salve"}, {"do": "talk", "to": "Boar"}, {"do": "wait", "minutes": 600}]
)
def test_using_talking_and_waiting_are_each_a_go(do):
    table = fight()
    table.play(command(**do), command("attack"))
    assert (table.kinds.count("Struck"), table.game.state.fight.round, table.game.now.minutes) == (1, 2, 11)


def test_looking_is_not_a_go_and_walking_away_is_refused():
    table = fight()
    table.do("look")
    assert table.refused("travel", to="Camp") == "in_a_fight"
    assert table.game.state.fight.round == 1


def test_fleeing_is_a_check_whose_failure_costs_the_go():
    table = fight()
    table.load_dice(11)
    table.do("flee")
    assert (table.place, table.stat("Health")) == ("Wood", 4)
    table.load_dice(12)
    table.do("flee")
    assert (table.place, table.stat("Health"), table.game.state.fight) == ("Camp", 4, None)


def test_the_defeated_drop_what_they_hold_and_their_loot():
    table = fight("Bo", boar=NEVER_HITS)
    attack(table, 20)
    attack(table, 20)
    assert (table.held("wood"), table.game.state.fight) == ({"Bell": 1, "Tusk": 1}, None)
    assert "It trots off." in table.prose
    assert table.prose.endswith("The fight is won. Hurrah.")


def test_a_fight_ends_when_its_foe_is_won_over():
    table = fight()
    table.act("Offer an apple")
    assert (table.game.state.fight, table.stat("Health")) == (None, 6)


def lose(table):
    while "PartyDefeated" not in table.kinds:
        table.do("wait")


def test_a_beaten_party_comes_round_where_it_came_from():
    table = fight("Ada", "Bo")
    lose(table)
    assert (table.place, table.stat("Health", "ada"), table.stat("Health", "bo")) == ("Camp", 3, 3)
    table.do("attempt")


def test_the_partys_defeat_runs_the_authors_outcome():
    table = fight(rules="defeat: {text: All is dark., effects: {end: Gored}}")
    lose(table)
    assert (table.view["ending"]["name"], table.prose[-12:]) == ("Gored", "All is dark.")


def test_a_member_who_is_down_is_passed_over_and_gets_up_after_the_fight():
    table = fight("Ada", "Bo", boar=NEVER_HITS, rules="damage: 0")
    for _ in range(6):
        table.story(command("adjust", stat="Health", by=-1, actor="Ada"))
    assert table.game.now.active == "bo"
    assert table.refused("attack", actor="Ada") == "actor_down"
    attack(table, 20)
    attack(table, 20)
    assert (table.stat("Health", "ada"), table.game.party[0].defeated) == (1, False)


def test_an_ambush_is_a_reveal_and_then_an_attack():
    table = fight(at="Heath")
    assert table.prose.endswith(
        "The Adder springs out of hiding. You square up to the Adder. The Adder lands a blow on you."
    )


def test_an_ambusher_that_is_found_first_gets_no_free_blow():
    table = fight(at="Wood")
    table.load_dice(20)
    table.do("flee")
    table.load_dice(20, 20)
    table.play(command("sneak"), command("travel", to="Heath"), command("search", where="the heather"))
    table.do("attempt", quiet=False)
    assert "Struck" not in table.kinds
    attack(table, 20)
    assert table.game.state.fight is None  # With no health of its own, it falls to one hit.


def test_a_hidden_creature_sits_out_a_fight():
    table = fight(at="Den")
    attack(table, 1)
    assert "Adder" not in table.prose + table.facts + str(table.view)


def test_somebody_who_is_no_fighter_cannot_be_attacked():
    table = Table(WORLD % ("", 0))
    assert (table.refused("attack", target="Monk"), table.refused("attack"), table.refused("flee")) == (
        "peaceful",
        "no_fight",
        "no_fight",
    )


def test_six_can_play_each_with_a_sheet_and_the_turn_passes_round():
    table = Table(WORLD % ("", 0), party=[{"entity": "Ada"}, {"entity": "Bo"}, *[{}] * 4])
    order = []
    for _ in range(6):
        table.do("pass_turn")
        order.append(next(member["name"] for member in table.view["party"] if member["active"]))
    assert order == ["Bo", "Traveller 3", "Traveller 4", "Traveller 5", "Traveller 6", "Ada"]
    assert table.game.now.minutes == 0
    table.do("give", item="Salve", to="Bo")
    assert table.chips == ["Salve: Ada → Bo"]


def test_a_round_ends_when_the_last_who_was_to_act_falls_out_of_turn():
    table = fight("Ada", "Bo", boar=NEVER_HITS)
    for _ in range(5):
        table.story(command("adjust", actor="Bo", stat="Health", by=-1))
    table.do("wait")
    table.story(command("adjust", actor="Bo", stat="Health", by=-1))
    assert (table.game.state.fight.round, table.game.now.active) == (2, "ada")
    table.do("attack")


def test_an_ambush_is_a_find_for_the_rules():
    table = Table("""
        title: Sprung
        entities: {name: Mole, home: Den, concealment: undiscovered, attitude: ambushes}
        locations: [{name: Hall, exits: Den}, Den]
        rules: {name: Dust, trigger: find, entity: Mole, effects: {set: dusty}}
    """)
    table.do("travel", to="Den")
    assert table.flag("dusty")
