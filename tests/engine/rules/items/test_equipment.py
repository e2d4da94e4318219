import pytest

from lanternfall.rules.items import equipment
from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Gear
dice: {system: 2d6}
stats: [{name: Might, start: 4}]
slots: [Right, Left, Finger, Collar, Belt]
bodies:
  - {name: Upright, slots: {Right: 1, Left: 1, Finger: 2, Belt: 1}}
  - {name: Hound, slots: [Collar]}
traits: [Sworn, {name: Wolfish, switchable: true, body: Hound}]
items:
  - {name: Knife, slots: [Right, Left]}
  - {name: Club, slots: [Right, Left]}
  - {name: Fan, slots: [Right, Left]}
  - {name: Pike, slots: [Right, Left], fills: all, effects: {stat: Might, amount: 1}}
  - {name: Band, slots: Finger}
  - {name: Signet, slots: Finger}
  - {name: Tag, slots: Collar}
  - {name: Charm, bonuses: {Might: 1}}
  - {name: Idol, effects: {stat: Might, amount: 1}}
  - {name: Girdle, slots: Belt, effects: {stat: Might, amount: 1}}
  - {name: Maul, slots: Right, requires: {stat: Might, at_least: 5}, effects: {stat: Might, amount: 2}}
  - {name: Tower, slots: Left, requires: {stat: Might, at_least: 7}}
  - {name: Leech, slots: Right, requires: {stat: Might, at_least: 4}, effects: {stat: Might, amount: -2}}
  - name: Relic
    slots: Right
    requires: {stat: Might, at_least: 5}
    effects: {stat: Might, amount: 2, timing: owned}
  - {name: Crown, slots: Belt, requires: {trait: Sworn}, effects: {trait: Sworn}}
  - {name: Either, slots: Left, requires: {any: [{trait: Sworn}, {stat: Might, at_most: 4}]}}
entities:
  - {name: Dog, home: Quay, body: Hound, items: [{item: Tag, equipped: true}, {item: Knife, equipped: true}]}
  - {name: Mist, home: Quay, body: none, items: [Charm]}
  - {name: Ox, home: Quay, stats: {Might: 9}, items: [{item: Tower, equipped: true}]}
locations: [Quay]
player_items: [%s]
"""


def table_with(held, *equipping):
    table = Table(WORLD % held)
    for item in equipping:
        table.do("equip", item=item)
    return table


def worn(table, owner=None):
    return [(copy.item, *copy.slots) for copy in equipment.worn(table.game, owner or table.game.now.active)]


def test_either_of_takes_the_first_free_slot_and_then_evicts_from_the_first():
    table = table_with("Knife, Club, Fan", "Knife", "Club")
    assert worn(table) == [("knife", "right"), ("club", "left")]
    table.do("equip", item="Fan")
    assert worn(table) == [("club", "left"), ("fan", "right")]
    assert table.prose == "You put away the Knife. You ready the Fan."


def test_a_player_can_say_which_slot():
    table = table_with("Knife")
    table.do("equip", item="Knife", slot="Left")
    assert worn(table) == [("knife", "left")]


def test_all_of_takes_every_slot_counts_once_and_frees_them_all():
    table = table_with("Knife, Club, Pike", "Knife", "Club", "Pike")
    assert (worn(table), table.stat("Might")) == ([("pike", "right", "left")], 5)
    table.do("equip", item="Knife")
    assert (worn(table), table.stat("Might")) == ([("knife", "right")], 4)


def test_capacity_holds_that_many_and_the_oldest_makes_way():
    table = table_with("{item: Band, quantity: 2}, Signet", "Band", "Band", "Signet")
    assert worn(table) == [("band", "finger"), ("signet", "finger")]


def test_one_copy_of_a_stack_is_equipped_and_rejoins_it():
    table = table_with("{item: Girdle, quantity: 3}", "Girdle")
    assert table.narrator.party[0].items == ["Girdle ×2", "Girdle (equipped)"]
    assert table.refused("equip", item="Girdle") == "already_equipped"
    table.do("unequip", item="Girdle")
    assert table.narrator.party[0].items == ["Girdle ×3"]


def test_spare_copies_are_given_up_before_the_equipped_one_which_comes_off_when_it_goes():
    table = table_with("{item: Girdle, quantity: 2}", "Girdle")
    table.do("drop", item="Girdle")
    assert table.stat("Might") == 5
    table.do("drop", item="Girdle")
    assert (worn(table), table.stat("Might")) == ([], 4)


def test_slotless_gear_with_a_bonus_is_equipped_and_evicts_nothing():
    assert worn(table_with("Pike, Charm", "Pike", "Charm")) == [("pike", "right", "left"), ("charm",)]


@pytest.mark.parametrize(
    ("item", "reason"), [("Idol", "not_equippable"), ("Tag", "slot_missing"), ("Fan", "not_held")]
)
def test_what_cannot_be_equipped_is_refused(item, reason):
    assert table_with("Idol, Tag").refused("equip", item=item) == reason


def test_the_body_none_carries_but_equips_nothing():
    assert table_with("").story_refused("equip", item="Charm", actor="Mist") == "slot_missing"


def test_a_world_with_no_bodies_gives_nobody_a_slot():
    table = Table(
        "title: T\nlocations: [Quay]\nbodies: []\nslots: [Hand]\n"
        "items: {name: Knife, slots: Hand}\nplayer_items: Knife"
    )
    assert table.refused("equip", item="Knife") == "slot_missing"


def test_an_entity_that_the_story_adds_has_the_default_body():
    table = table_with("")
    told = [command("arrive", who="Tom"), command("transfer", item="Knife", taker="Tom")]
    table.story(*told, command("equip", item="Knife", actor="Tom"))
    assert table.narrator.others[-1].items == ["Knife (equipped)"]


@pytest.mark.parametrize("item", ["Maul", "Relic", "Crown"])
def test_an_item_cannot_meet_its_own_requirement(item):
    table = table_with(f"{{item: {item}, quantity: 2}}")
    assert table.refused("equip", item=item) == "requirement_unmet"


def test_an_item_cannot_fail_its_own_requirement():
    table = table_with("Leech", "Leech")
    assert (worn(table), table.stat("Might")) == ([("leech", "right")], 2)


def test_gear_that_would_be_evicted_does_not_count_and_a_refusal_evicts_nothing():
    table = table_with("Pike, Maul", "Pike")
    assert table.refused("equip", item="Maul") == "requirement_unmet"
    assert table.reports[0].log == "The Maul needs Might 5 or more."


def test_any_one_row_of_requirements_is_enough():
    assert worn(table_with("Either", "Either")) == [("either", "left")]


def test_a_requirement_reads_the_items_owner():
    assert worn(table_with(""), "ox") == [("tower", "left")]


def test_a_check_bonus_does_not_meet_a_requirement():
    assert table_with("Charm, Maul", "Charm").refused("equip", item="Maul") == "requirement_unmet"


def test_one_unequip_sets_off_the_next_and_nothing_goes_back_on_by_itself():
    table = table_with("Girdle, Maul, Tower", "Girdle", "Maul", "Tower")
    table.do("unequip", item="Girdle")
    assert (worn(table), table.stat("Might")) == ([], 4)
    table.do("equip", item="Girdle")
    assert worn(table) == [("girdle", "belt")]


def test_settling_stops_after_ten_rounds():
    links = [
        f"{{name: L{n}, slots: Peg, requires: {{stat: S{n}, at_least: 1}},"
        f" effects: {{stat: S{n + 1}, amount: 1}}}}"
        for n in range(13)
    ]
    table = Table(f"""
        title: Chain
        locations: [Quay]
        slots: [Peg]
        bodies: [{{name: Rack, slots: {{Peg: 20}}}}]
        stats: [{{name: S0, start: 1}}, {", ".join(f"S{n}" for n in range(1, 14))}]
        items: [{", ".join(links)}]
        player_items: [{", ".join(f"{{item: L{n}, equipped: true}}" for n in range(13))}]
    """)
    game = table.game
    equipment.take_off(game, equipment.worn(game, game.now.active)[0], "chosen")
    equipment.settle(game, game.now.active)
    assert [item for item, _ in worn(table)] == ["l11", "l12"]


def test_a_change_of_body_takes_off_what_no_longer_fits():
    table = table_with("Knife, Charm, Tag", "Knife", "Charm")
    table.do("switch_trait", trait="Wolfish", on=True)
    table.do("equip", item="Tag")
    assert worn(table) == [("charm",), ("tag", "collar")]


def on(*items, more=""):
    return ", ".join(f"{{item: {item}, equipped: true{more}}}" for item in items)


def test_starting_rows_equip_in_order_and_a_later_one_evicts():
    table = table_with(on("Knife", "Pike"))
    assert (worn(table), table.stat("Might"), table.chips) == ([("pike", "right", "left")], 5, [])


def test_three_starting_rings_in_a_slot_for_two_leave_one_carried():
    table = table_with(on("Band", more=", quantity: 3"))
    assert (len(worn(table)), table.held()) == (2, {"Band": 3})


def test_what_cannot_be_equipped_at_the_start_is_carried():
    table = table_with(on("Tag", "Maul"))
    assert (worn(table), table.held(), worn(table, "dog")) == ([], {"Tag": 1, "Maul": 1}, [("tag", "collar")])


def test_a_hidden_item_can_start_equipped_and_fills_its_slot():
    table = table_with(on("Girdle", more=", concealment: concealed"))
    assert (worn(table), table.stat("Might")) == ([("girdle", "belt")], 5)


INVENTING = """
title: Inventing
locations: [Quay]
dice: {system: d20}
stats: [Wit, Grit]
items: [Rope]
inventory: {invent_bonuses: %s}
"""
LINES = [
    {"label": "Wit", "amount": 9},
    {"label": "Grit", "amount": -1, "situation": "in rain"},
    {"label": "Wit", "amount": 1},
]


def invent(table, item="Hat", slot="Head"):
    table.story(command("transfer", item=item, taker="player", slot=slot, bonuses=LINES))
    return table.narrator.party[0].items[-1]


def test_invented_gear_has_a_slot_of_the_saves_own_and_two_small_bonuses():
    table = Table(INVENTING % "true")
    assert invent(table) == "Hat (+2 Wit, −1 Grit in rain)"
    invent(table, "Cap")
    table.do("equip", item="Hat")
    table.do("equip", item="Cap")
    assert worn(table) == [("+cap", "head")]


def test_an_invented_slot_must_be_on_the_owners_body():
    table = Table(INVENTING % "true" + "slots: [Hand]\nbodies: [{name: Upright, slots: [Hand]}]")
    invent(table)
    table.do("equip", item="Hat")
    assert worn(table) == [("+hat",)]


@pytest.mark.parametrize(("allowed", "item"), [("false", "Hat"), ("true", "Rope")])
def test_the_story_writes_nothing_on_a_catalogue_item_or_without_leave(allowed, item):
    assert invent(Table(INVENTING % allowed), item) == item
