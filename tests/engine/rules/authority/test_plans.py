"""A plan has stakes that are fixed before the dice, and success always delivers them."""

import pytest

from lanternfall.rules.dice.checks import RollWaiting
from rolling import last_roll
from support import Table, command

FORD = """
title: Ford
dice: {system: 2d6, skills: {Charm: Wit, Climb: Brawn, Creep: Stealth}, sneak: Creep}
stats: {Wit: 3, Brawn: 0, Stealth: 1, Vigour: {start: 10, min: 0, max: 10}, Pence: 20}
currencies: {name: Pence, stat: Pence}
combat: {health: Vigour, attack: Brawn, damage: 1d4}
boosts: {name: Serve it, kind: sure, skills: Charm, item: Writ}
items: [{name: Rope, value: 8}, {name: Lute, value: 30}, {name: Nail, value: 1}, Writ, Key, Ring]
player_items: [Writ, Lute]
entities:
  - {name: Guard, home: Bank, items: Ring}
  - {name: Chandler, home: Bank, wares: [Rope, Nail]}
  - {name: Fence, home: Copse, trades: yes, buys_at: 50}
  - name: Boar
    role: creature
    home: Sty
    attitude: attacks
    stats: {Vigour: 9}
    fighter: {attack: 9, damage: "1"}
locations:
  - name: Bank
    description: Reeds stand in the mud.
    exits:
      - {to: Isle, when: waved on, locked_text: The guard bars the way.}
      - {to: Cliff, when: never}
      - {to: Tower, when: never, plans: {difficulty: Hard, text: The ivy holds., effects: {set: scaled}}}
      - Vault
      - Sty
      - Copse
    actions:
      - name: Argue with the guard
        when: not waved on
        check: {skill: Charm, difficulty: Hard}
        minutes: 20
        text: He lets slip that the ferryman is his brother.
        effects: {set: waved on}
        failure: {text: He cuffs you., effects: {change: Vigour, by: -2}}
      - {name: Ring the bell, effects: {set: rung}}
      - {name: Read the runes, when: rung, otherwise: Not yet., check: Wit, once: yes, effects: {give: Key}}
  - Isle
  - Cliff
  - Tower
  - Sty
  - Copse
  - {name: Vault, gate: {item: Key, plans: yes}}
"""
PAY = command("pay", to="Guard", price=[{"amount": 3}])


def plan(aim, target="", **more):
    return command("plan", aim=aim, target=target, **more)


def go(place):
    return command("travel", to=place)


def rolling(total, *commands, world=FORD, table=None):
    table = table or Table(world)
    table.load_dice(total)
    table.play(*commands)
    return table


def card_of(table, *commands):
    with pytest.raises(RollWaiting) as waiting:
        table.play(*commands, stop=True)
    return waiting.value.card["roll"]


def refusals(table):
    return [report.kind for report in table.reports if report.tone == "refused"]


@pytest.mark.parametrize(
    "line",
    [
        [PAY, plan("pass", "Isle", skill="Charm")],
        [PAY, plan("pass", "Isle", skill="Charm"), go("Isle")],
        [PAY, plan("sway", "Guard", skill="Charm"), go("Isle")],
        [command("check", skill="Charm", difficulty="Easy"), PAY, go("Isle")],
        [PAY, command("check", skill="Charm"), command("attempt", quiet=False), go("Isle")],
    ],
)
def test_a_bribe_stands_in_for_the_action_that_opens_the_way_however_it_is_put(line):
    table = rolling(7, *line)
    assert (table.place, table.stat("Pence"), table.flag("waved on"), refusals(table)) == (
        "Isle",
        17,
        True,
        [],
    )
    assert (last_roll(table)["target"], table.game.now.minutes) == (10, 2 + 20 + 10)
    assert "the ferryman is his brother" in table.facts


def test_the_card_states_the_stakes_before_the_dice():
    roll = card_of(Table(FORD), PAY, plan("pass", "Isle", skill="Climb", difficulty="Very hard"))
    assert (roll["skill"], roll["target"], roll["dice"]) == ("Climb", 12, [])
    assert roll["if_success"] == "You get through to Isle."
    assert roll["if_failure"] == (
        "You lose 20 minutes, you may lose Vigour, what you handed over is gone, "
        "and trying it again is harder."
    )


def test_failure_has_the_actions_costs_and_the_same_plan_is_then_harder_until_a_day_has_passed():
    table = rolling(2, plan("pass", "Isle"), go("Isle"), command("take", item="Pearl"))
    assert (table.place, table.stat("Vigour"), table.game.now.minutes) == ("Bank", 8, 20)
    assert "NOT DONE" in table.facts
    assert "Pearl" not in table.facts
    assert table.story_refused("travel", to="Isle") == "refused_this_turn"
    assert card_of(table, plan("act", "Argue with the guard", skill="Climb"))["target"] == 12
    table.do("wait", minutes=24 * 60)
    assert card_of(table, plan("pass", "Isle"))["target"] == 10


@pytest.mark.parametrize(
    ("aim", "reason"),
    [
        (plan("pass", "Cliff"), "no_plan"),
        (plan("pass", "Vault"), "no_plan"),
        (plan("pass", "Moon"), "no_way"),
        (plan("act", "Ring the bell"), "as_written"),
        (plan("act", "Read the runes"), "not_yet"),
        (plan("harm", "Guard"), "peaceful"),
        (plan("sway", "Bishop"), "nobody_here"),
        (plan("take", "Key"), "no_such_thing"),
        (plan("price", "Nail"), "no_better_price"),
        (plan("price", "Key"), "not_for_sale"),
    ],
)
def test_an_aim_that_cannot_be_granted_is_refused_before_any_roll_time_or_payment(aim, reason):
    table = Table(FORD)
    before = table.game.state.snapshot()
    table.play(PAY, aim, stop=True)
    assert (table.game.state.snapshot(), refusals(table)) == (before, [reason])
    assert table.story_refused("pay", to="Guard", price=[{"amount": 3}]) == "refused_this_turn"


def test_what_was_said_before_a_refused_plan_stands_though_the_bribe_is_not_paid():
    table = Table(FORD)
    table.play(command("talk", to="Guard"), PAY, plan("pass", "Cliff"), go("Cliff"))
    assert "speaks to" in table.facts
    assert "Not done: talk to Guard" not in table.chips
    assert (table.stat("Pence"), table.game.now.minutes, refusals(table)) == (20, 2, ["no_plan"])


def test_an_offer_to_somebody_who_does_not_trade_leaves_the_whole_deal_to_the_story():
    table = Table(FORD)
    haggle, buy = plan("price", "Lantern", who="Guard"), command("buy", item="Lantern", seller="Guard")
    table.play(command("talk", to="Guard"), haggle, buy)
    assert "yours to tell" in table.facts
    assert ("NOT DONE" in table.facts, table.chips) == (False, [])
    table.story(command("buy", item="Lantern", seller="Guard", price=[{"amount": 2}]))
    assert (table.held().get("Lantern"), table.stat("Pence")) == (1, 18)


def test_an_offer_that_is_left_to_the_story_never_buys_at_the_full_price():
    table = Table(FORD)
    table.play(plan("price", "Rope", who="Guard"), command("buy", item="Rope"), go("Copse"))
    assert (table.stat("Pence"), table.chips) == (20, ["Not done: go to Copse"])


def test_a_check_is_not_rolled_for_what_would_be_refused_anyway():
    for line in ([go("Cliff")], [PAY, go("Vault")], [command("drop", item="Key")]):
        table = Table(FORD)
        before = table.game.state.snapshot()
        table.play(command("check", skill="Climb"), *line, stop=True)
        assert (table.game.state.snapshot(), len(refusals(table))) == (before, 1)


def test_a_bribe_that_cannot_be_paid_buys_no_roll():
    table = rolling(12, command("pay", to="Guard", price=[{"amount": 99}]), plan("pass", "Isle"))
    assert (table.place, refusals(table)) == ("Bank", ["cannot_afford"])


def test_a_stand_in_has_the_same_effects_once_and_can_open_an_item_gate_only_by_winning_the_item():
    table = Table(FORD)
    table.act("Ring the bell")
    rolling(12, plan("pass", "Vault"), table=table)
    assert (table.place, table.held()["Key"]) == ("Vault", 1)
    table.do("travel", to="Bank")
    assert table.refused("plan", aim="act", target="Read the runes") == "not_available"


@pytest.mark.parametrize(
    "forbidding",
    [
        ("        minutes: 20\n", "        minutes: 20\n        plans: no\n"),
        ("locked_text: The guard bars the way.}", "plans: no}"),
        ("{system: 2d6,", "{system: 2d6, plans: no,"),
    ],
)
@pytest.mark.parametrize("aim", [plan("pass", "Isle"), plan("act", "Argue with the guard")])
def test_an_author_can_forbid_plans_for_an_action_a_lock_or_a_world(forbidding, aim):
    assert Table(FORD.replace(*forbidding)).refused(**aim.model_dump()) in ("no_plan", "as_written")


def test_a_lock_may_have_an_outcome_of_its_own():
    table = rolling(10, plan("pass", "Tower", skill="Climb", difficulty="Easy"))
    assert (table.place, table.flag("scaled"), last_roll(table)["target"]) == ("Tower", True, 10)
    assert "The ivy holds." in table.prose


def test_a_person_may_have_an_outcome_for_one_aim_and_forbid_the_rest():
    world = FORD.replace("items: Ring}", "items: Ring, plans: [{aim: sway, effects: {set: friends}}, no]}")
    assert rolling(12, plan("sway", "Guard"), world=world).flag("friends")
    assert Table(world).refused("plan", aim="take", target="Ring") == "no_plan"


def test_health_or_money_is_no_skill_to_roll():
    assert card_of(Table(FORD), plan("pass", "Isle", skill="Pence"))["skill"] == "Charm"


@pytest.mark.parametrize(("offer", "paid"), [(7, 7), (6, 6), (1, 6), (None, 6)])
def test_an_offer_of_three_quarters_is_met_exactly_for_one_copy_which_resells_for_no_more(offer, paid):
    table = rolling(
        12, plan("price", "Rope", offer=[{"amount": offer}] if offer else []), command("buy", item="Rope")
    )
    assert table.stat("Pence") == 20 - paid
    table.do("buy", item="Rope")
    assert table.stat("Pence") == 20 - paid - 8
    table.do("sell", item="Rope", quantity=2)
    assert table.stat("Pence") == 20


def test_a_failed_haggle_buys_nothing_and_costs_regard():
    table = rolling(2, plan("price", "Rope"), command("buy", item="Rope"))
    assert ("Rope" in table.held(), table.game.state.actors["chandler"].regard) == (False, -1)


def test_a_buyer_is_talked_up_by_a_third_at_most():
    table = Table(FORD)
    table.do("travel", to="Copse")
    rolling(12, plan("price", "Lute", offer=[{"amount": 500}]), command("sell", item="Lute"), table=table)
    assert table.stat("Pence") == 20 + 20


@pytest.mark.parametrize("skill", ["Charm", "Climb", "Creep", ""])
def test_taking_is_never_easier_than_stealing(skill):
    table = Table(FORD)
    theft = card_of(table, command("steal", item="Ring"))
    assert (
        card_of(table, plan("take", "Ring", skill=skill, difficulty="Easy"))["odds"]["ways"]
        <= theft["odds"]["ways"]
    )
    assert rolling(12, plan("take", "Ring", skill=skill)).held()["Ring"] == 1


def in_a_fight():
    table = Table(FORD)
    table.do("travel", to="Sty")
    return table


def test_harm_does_what_the_best_blow_could():
    table = in_a_fight()
    assert card_of(table, plan("harm", "Boar"))["if_success"] == "The Boar loses 4 Vigour."
    assert rolling(12, plan("harm", "Boar"), table=table).stat("Vigour", "boar") == 5


def test_a_hindered_foe_loses_two_goes():
    table = rolling(12, plan("hinder", "Boar"), table=in_a_fight())
    table.do("wait")
    assert table.stat("Vigour") == 10
    table.do("wait")
    assert table.stat("Vigour") == 9


def test_a_calmed_foe_stops_fighting_and_can_still_be_attacked():
    table = rolling(12, plan("calm", "Boar"), table=in_a_fight())
    table.do("wait")
    assert table.game.state.fight is None
    table.do("attack", target="Boar")
    assert table.game.state.fight is not None


def test_swaying_raises_regard_which_helps_the_next_time_and_distracting_hides_the_party():
    table = rolling(12, plan("sway", "Guard"))
    assert {"label": "Their regard", "amount": 1} in card_of(table, plan("sway", "Guard"))["lines"]
    assert rolling(12, plan("hinder", "Guard"), table=table).game.now.unseen


@pytest.mark.parametrize("then", [plan("pass", "Isle", skill="Climb"), go("Isle")])
def test_a_thing_that_is_spent_on_rolls_goes_to_the_roll_that_follows(then):
    table = rolling(2, command("use", item="Writ"), then)
    assert (table.place, "Writ" in table.held()) == ("Isle", False)
    assert Table(FORD).refused("use", item="Writ") == "for_a_roll"


def test_a_step_that_a_failed_roll_skips_is_a_fact_for_the_narrator():
    table = rolling(2, command("check", skill="Climb"), command("attempt"), go("Copse"))
    assert "NOT DONE, so do not tell of it as done: go to Copse. The party is still at Bank." in table.facts
    assert "Not done: go to Copse" in table.chips


@pytest.mark.parametrize(
    "taking", [command("take", item="heavy stone"), command("take", item="reed"), plan("take", "bent spoon")]
)
def test_an_ordinary_thing_that_would_be_here_can_be_picked_up(taking):
    table = Table(FORD)
    table.play(taking, stop=True)
    assert table.held()[getattr(taking, "item", "") or taking.target] == 1


@pytest.mark.parametrize("name", ["magic stone", "crown", "snow", "Key"])
def test_anything_else_is_not_here(name):
    assert Table(FORD).refused("take", item=name) == "no_such_thing"
