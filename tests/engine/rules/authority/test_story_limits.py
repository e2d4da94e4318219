"""Step 4: nothing counts twice, and a narrator cannot be talked into anything."""

import pytest

from support import Table, command

WORLD = """
title: Limits
stats:
  - {name: Health, start: 10, min: 0, max: 20, regen: 6}
  - {name: Honour, start: 5, locks: [raise]}
  - {name: Fame, scope: global}
currencies: [{name: Coin, coins: {Copper: 1, Silver: 10}}]
player_items: [{item: Copper, quantity: 30}, {item: Tonic, quantity: 3}]
items:
  - Copper
  - Silver
  - Lamp
  - Key
  - Gem
  - {name: Tonic, uses: 1, value: 8}
  - {name: Sword, value: 500}
entities:
  - {name: Smith, home: Quay, wares: [Sword, Tonic]}
  - {name: Warden, home: Inn, items: Key}
  - {name: Spy, home: Inn, concealment: undiscovered}
locations:
  - {name: Quay, items: [Lamp, {item: Gem, concealment: undiscovered}], exits: [Inn, Vault]}
  - Inn
  - {name: Vault, gate: {item: Key}}
"""


def gift(item, **more):
    return command("transfer", item=item, taker="player", **more)


def pay(amount, unit="Copper", **sides):
    return command("pay", price=[{"amount": amount, "unit": unit}], **sides)


@pytest.mark.parametrize("told", [gift("Lamp"), gift("lamp", giver="here"), command("take", item="Lamp")])
@pytest.mark.fault(kind="retold")
def test_a_lamp_that_the_player_takes_and_the_story_also_reports_is_one_lamp(told):
    table = Table(WORLD)
    table.do("take", item="Lamp")
    assert table.story(told) == []
    assert table.held()["Lamp"] == 1


def test_only_what_step_two_did_is_subtracted():
    table = Table(WORLD)
    table.do("give", item="Tonic", to="Smith")
    table.story(command("transfer", item="Tonic", quantity=2, giver="player", taker="Smith"))
    assert table.held()["Tonic"] == 1


@pytest.mark.parametrize(
    "told",
    [
        [command("buy", item="Tonic", seller="Smith")],
        [gift("Tonic", giver="Smith"), pay(8, to="Smith")],
        [command("transfer", item="Copper", quantity=8, giver="player", taker="Smith")],
    ],
)
@pytest.mark.fault(kind="retold")
def test_a_purchase_counts_once_however_the_story_puts_it(told):
    table = Table(WORLD)
    table.do("buy", item="Tonic")
    table.story(*told)
    assert table.held() == {"Copper": 22, "Tonic": 4}


def test_money_handed_over_counts_towards_what_the_story_calls_a_purchase():
    table = Table(WORLD)
    table.do("pay", to="Smith", price=[{"amount": 5}])
    table.story(command("buy", item="Map", seller="Smith", price=[{"amount": 5}]))
    assert table.held() == {"Copper": 25, "Tonic": 3, "Map": 1}


@pytest.mark.fault(kind="retold")
def test_a_potion_drunk_is_not_drunk_or_lost_again():
    table = Table(WORLD)
    table.do("use", item="Tonic")
    table.story(command("use", item="Tonic"), command("transfer", item="Tonic", giver="player"))
    assert table.held()["Tonic"] == 2


@pytest.mark.parametrize(
    "told", [gift("Sword", giver="Smith"), command("buy", item="Sword", price=[{"amount": 1}])]
)
@pytest.mark.fault(kind="overruled")
def test_what_was_refused_is_refused_to_the_story_too(told):
    table = Table(WORLD)
    assert table.refused("buy", item="Sword") == "cannot_afford"
    assert "REFUSED" in table.facts
    assert table.story_refused(**told.model_dump()) == "refused_this_turn"


@pytest.mark.fault(kind="overruled")
def test_a_purchase_that_the_story_cannot_pay_for_is_not_then_a_gift():
    table = Table(WORLD)
    table.story(command("buy", item="Sword", seller="Smith"), gift("Sword", giver="Smith"))
    assert table.kinds == ["cannot_afford", "refused_this_turn"]


@pytest.mark.fault(kind="conjured")
def test_a_chest_that_is_not_there_does_not_appear():
    table = Table(WORLD)
    table.refused("look", target="chest")
    assert "no chest here" in table.facts
    assert table.story_refused("transfer", item="Chest", taker="here") == "refused_this_turn"


def test_the_story_cannot_pass_a_hard_gate_but_can_take_an_open_way():
    table = Table(WORLD)
    assert table.story_refused("travel", to="Vault") == "locked"
    table.story(command("travel", to="Inn"))
    assert table.place == "Inn"


def test_the_story_neither_makes_moves_nor_destroys_a_key():
    table = Table(WORLD)
    assert table.story_refused("transfer", item="Key", taker="player") == "beyond_the_story"
    assert table.story_refused("buy", item="Key", seller="Smith", price=[{"amount": 1}]) == "beyond_the_story"
    table.do("travel", to="Inn")
    assert table.story_refused("transfer", item="Key", giver="Warden", taker="player") == "beyond_the_story"
    table.load_dice(12)
    table.do("steal", item="Key")
    table.deeds = ()
    assert table.story_refused("transfer", item="Key", giver="player") == "beyond_the_story"


def test_the_story_cannot_mint_what_lies_undiscovered_here_nor_learn_why():
    table = Table(WORLD)
    assert table.story_refused("transfer", item="Gem", taker="player") == "beyond_the_story"
    assert "Gem" not in table.facts + str(table.chips)


@pytest.mark.parametrize(
    "do", [{"do": "act", "action": "x"}, {"do": "search"}, {"do": "check"}, {"do": "attack"}]
)
def test_the_story_cannot_do_what_is_the_players_to_do(do):
    assert Table(WORLD).story_refused(**do, source="rule") == "not_permitted"


@pytest.mark.parametrize(
    "do", [gift("Sword"), command("adjust", stat="Health", by=5), command("reveal", item="Gem")]
)
def test_a_player_cannot_do_what_is_the_storys_to_do_whatever_source_they_claim(do):
    assert Table(WORLD).refused(**{**do.model_dump(), "source": "rule"}) == "not_permitted"


def test_new_money_is_capped_for_the_whole_turn_in_whatever_form():
    table = Table(WORLD)
    table.story(pay(6, "Silver", actor="A duke", to="player"), gift("Silver", quantity=5))
    assert table.kinds == ["Paid", "over_the_cap"]
    assert table.held()["Silver"] == 6


def test_a_wild_price_for_a_trifle_is_new_money_too():
    table = Table(WORLD)
    assert table.story_refused("sell", item="Tonic", buyer="Smith", price=[{"amount": 900}]) == "over_the_cap"


def test_the_author_can_change_the_caps():
    table = Table(WORLD + "story_limits: {new_money: 1000, new_items: 1}")
    table.story(pay(900, actor="A duke", to="player"), gift("Feather", quantity=2))
    assert table.kinds == ["Paid", "over_the_cap"]


def test_stat_changes_are_capped_for_the_whole_turn():
    table = Table(WORLD)
    table.story(*[command("adjust", stat="Health", by=-4)] * 3, command("adjust", stat="Fame", by=99))
    assert (table.stat("Health"), table.stat("Fame")) == (4, 5)


def test_a_lock_stops_the_story_in_one_direction():
    table = Table(WORLD)
    assert table.story_refused("adjust", stat="Honour", by=1) == "stat_locked"
    table.story(command("adjust", stat="Honour", by=-1))
    assert table.stat("Honour") == 4


@pytest.mark.fault(kind="regeneration")
def test_regen_and_the_storys_change_both_count():
    table = Table(WORLD)
    table.do("wait", minutes=30)
    table.story(command("adjust", stat="Health", by=2))
    assert table.stat("Health") == 15


@pytest.mark.parametrize(("told", "elapsed"), [(4, 10), (25, 25), (99_999, 720)])
def test_elapsed_time_is_the_larger_figure_within_the_cap(told, elapsed):
    table = Table(WORLD)
    table.do("travel", to="Inn")
    table.story(command("wait", minutes=told), command("travel", to="Inn"))
    assert table.game.now.minutes == elapsed


def test_the_story_adds_people_and_they_come_back_as_themselves():
    table = Table(WORLD)
    table.story(
        command("arrive", who="Old Tom", description="A pedlar."),
        command("transfer", item="Hat", taker="Old Tom"),
    )
    table.story(command("depart", who="old tom"))
    assert [one.name for one in table.narrator.others] == ["Smith"]
    table.story(command("arrive", who="OLD TOM"))
    assert [(one.name, one.items) for one in table.narrator.others][1] == ("Old Tom", ["Hat"])


def test_the_story_cannot_bring_on_somebody_undiscovered():
    assert Table(WORLD).story_refused("arrive", who="Spy") == "beyond_the_story"


def test_a_refusal_found_afterwards_is_a_chip_and_a_fact_unless_the_world_wants_silence():
    for settings, told in (("", True), ("story_limits: {tell_refusals: false}", False)):
        table = Table(WORLD + settings)
        table.story(pay(31, to="Smith"))
        assert "cannot afford" in table.chips[0]
        assert bool(table.facts) is told


def test_the_story_may_bring_on_somebody_with_no_home_unless_a_rule_is_to():
    table = Table("""
        title: Wings
        locations: [Quay]
        entities: [Tom, Queen]
        actions: {name: Bow, effects: {bring: Queen}}
    """)
    assert table.story_refused("arrive", who="Queen") == "beyond_the_story"
    table.story(command("arrive", who="Tom"))
    assert [one.name for one in table.narrator.others] == ["Tom"]


def test_the_story_cannot_do_what_a_failed_check_was_for():
    table = Table(WORLD + "dice: {system: 2d6}")
    table.load_dice(2)
    table.play(command("check"), command("take", item="Lamp"), command("travel", to="Inn"))
    table.story(gift("Lamp"), command("travel", to="Inn"))
    assert (table.kinds, table.place) == (["refused_this_turn"] * 2, "Quay")
