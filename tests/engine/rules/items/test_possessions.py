"""Copies: stacking, moving, names, uses, State, and where they start."""

import pytest

from lanternfall.rules.items import catalogue
from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Things
slots: [Hand]
bodies: [{name: Upright, slots: [Hand]}]
items:
  - {name: Nail, aliases: tack}
  - {name: Plank, stackable: false}
  - {name: Crêpe}
  - {name: かぎ}
  - {name: Torch, state: unlit}
  - {name: Oath, bound: true, value: 1}
  - {name: Cordial, uses: 1, becomes: Flask}
  - Flask
  - {name: Skin, uses: 3}
  - {name: Rod, uses: 2, when_empty: stays}
  - {name: Parcel, uses: 1, empty_state: unwrapped}
  - {name: Whistle, use_text: It shrieks.}
  - {name: Taper, uses: 1, slots: Hand}
  - {name: "{hue} Cloak", description: "Dyed {hue}.", placeholders: {label: hue, values: [Teal, Ochre, Plum]}}
  - {name: Dice Cup, mature: true}
entities: [{name: Mara, home: Quay, trades: true}]
locations: [{name: Quay, items: [%s]}]
player_items: [%s]
"""


def table_with(held="", lying="", more="", **setup):
    return Table(WORLD % (lying, held) + more, **setup)


def stacks(table, holder=None):
    copies = table.game.state.copies.of(holder or table.game.now.active)
    return [(copy.item, copy.quantity, copy.state, copy.uses) for copy in copies]


def test_things_are_taken_dropped_and_given():
    table = table_with(lying="{item: Nail, quantity: 5}")
    table.do("take", item="Nail", quantity=4)
    assert (table.prose, table.chips) == ("You take four Nails.", ["+4 Nail"])
    table.do("give", item="Nail", to="Mara")
    assert table.prose == "You give the Nail to Mara."
    table.do("drop", item="tack")
    assert (table.held(), table.held("mara"), stacks(table, "quay")) == (
        {"Nail": 2},
        {"Nail": 1},
        [("nail", 2, "", None)],
    )


@pytest.mark.parametrize(
    ("do", "reason"),
    [
        ({"do": "take", "item": "Nail", "quantity": 2}, "not_enough"),
        ({"do": "take", "item": "Plank"}, "already_held"),
        ({"do": "drop", "item": "Nail"}, "not_held"),
        ({"do": "drop", "item": "Plank", "quantity": 2}, "not_enough"),
        ({"do": "give", "item": "Plank", "to": "Nobody"}, "nobody_here"),
        ({"do": "drop", "item": "Plank", "actor": "Mara"}, "not_permitted"),
        ({"do": "use", "item": "Plank"}, "not_usable"),
    ],
)
def test_what_cannot_be_done_is_refused_by_name(do, reason):
    assert table_with("Plank", "Nail").refused(**do) == reason


def test_what_somebody_else_holds_is_not_simply_taken():
    table = table_with("Nail")
    table.do("give", item="Nail", to="Mara")
    assert table.refused("take", item="Nail") == "belongs_to_someone"


def test_rows_stack_unless_the_item_does_not_or_has_two_uses_or_more():
    table = table_with("Nail, Nail, {item: Plank, quantity: 2}, {item: Skin, quantity: 2}, Cordial, Cordial")
    assert [(item, quantity) for item, quantity, *_ in stacks(table)] == [
        ("nail", 2), ("plank", 1), ("plank", 1), ("skin", 1), ("skin", 1), ("cordial", 2),
    ]  # fmt: skip


def test_hidden_rows_stack_only_with_hidden_rows():
    hidden = "{item: Nail, concealment: concealed}"
    assert [quantity for _, quantity, *_ in stacks(table_with(f"{hidden}, Nail, {hidden}"))] == [2, 1]


def test_a_change_of_state_splits_one_copy_off_and_like_states_merge_whatever_their_case():
    table = table_with("{item: Torch, quantity: 3}")
    table.story(command("set_state", item="Torch", state="Lit"))
    assert table.chips == ["Torch: Lit"]
    assert table.narrator.party[0].items == ["Torch ×2 (unlit)", "Torch (Lit)"]
    table.story(command("set_state", item="Torch", state="lit"))
    assert stacks(table) == [("torch", 1, "unlit", None), ("torch", 2, "Lit", None)]


def test_a_player_has_no_control_over_state():
    assert table_with("Torch").refused("set_state", item="Torch", state="lit") == "not_permitted"


def test_bound_stops_the_players_drop_give_and_sell_but_not_pick_up_or_the_story():
    table = table_with(lying="Oath")
    table.do("take", item="Oath")
    assert {table.refused("drop", item="Oath"), table.refused("give", item="Oath", to="Mara")} == {"bound"}
    assert table.refused("sell", item="Oath") == "bound"
    table.do("attempt")
    table.story(command("transfer", item="Oath", giver="player", taker="Mara"))
    assert table.held("mara") == {"Oath": 1}


@pytest.mark.parametrize(
    ("item", "times", "left"),
    [
        ("Cordial", 1, [("cordial", 1, "", 1), ("flask", 1, "", None)]),
        ("Skin", 2, [("skin", 1, "", 1), ("skin", 1, "", 3)]),
        ("Skin", 3, [("skin", 1, "", 3)]),
        ("Rod", 2, [("rod", 1, "", 0), ("rod", 1, "", 2)]),
        ("Parcel", 1, [("parcel", 1, "", 1), ("parcel", 1, "unwrapped", 0)]),
        ("Whistle", 5, [("whistle", 2, "", None)]),
    ],
)
def test_the_last_use_runs_when_empty_on_that_one_copy(item, times, left):
    table = table_with(f"{{item: {item}, quantity: 2}}")
    for _ in range(times):
        table.do("use", item=item)
    assert stacks(table) == left


def test_the_storys_use_follows_when_empty_too():
    table = table_with("Cordial")
    table.story(command("use", item="Cordial", used_up=False))
    assert table.held() == {"Flask": 1}


def test_a_copy_keeps_its_own_uses_when_it_is_given_away():
    table = table_with("{item: Rod, quantity: 2}")
    table.do("use", item="Rod")
    table.do("give", item="Rod", to="Mara")
    assert (stacks(table, "mara"), stacks(table)) == ([("rod", 1, "", 1)], [("rod", 1, "", 2)])


def test_a_copy_that_is_gone_is_first_unequipped():
    table = table_with("{item: Taper, equipped: true}")
    table.do("use", item="Taper")
    assert table.kinds[:3] == ["Used", "Unequipped", "Moved"]


@pytest.mark.parametrize(
    ("name", "item"),
    [("  NAIL ", "nail"), ("crepe", "crepe"), ("Nails", "+nails"), ("かき", "+かき"), ("かぎ", "かぎ")],
)
def test_the_story_matches_names_by_case_spaces_and_latin_accents_only(name, item):
    table = table_with()
    table.story(command("transfer", item=name, taker="player"))
    assert stacks(table)[0][0] == item


def test_a_name_that_matches_nothing_is_a_plain_item_which_stacks_and_is_reused():
    table = table_with()
    for name in ("Umbrella", "umbrella"):
        table.story(command("transfer", item=name, taker="player", slot="Hand"))
    assert table.held() == {"Umbrella": 2}
    assert table.refused("equip", item="Umbrella") == "not_equippable"


def test_the_story_says_whether_a_plain_item_survives_its_use():
    table = table_with("{item: Receipt, quantity: 2}")
    table.story(command("use", item="Receipt"))
    table.story(command("use", item="Receipt", used_up=True))
    assert table.held() == {"Receipt": 1}


def test_the_story_can_finish_off_what_the_player_has_just_used():
    table = table_with()
    table.story(command("transfer", item="twist of flour", taker="player", quantity=2))
    table.do("use", item="twist of flour")
    table.story(command("use", item="twist of flour", used_up=True))
    assert table.held() == {"twist of flour": 1}


def test_a_name_in_another_language_keeps_its_item():
    table = table_with()
    table.story(command("transfer", item="taper", label="Bougie", taker="player"))
    assert table.chips == ["+Bougie"]
    table.story(command("transfer", item="bougie", taker="player"))
    table.do("equip", item="Bougie")
    assert table.held() == {"Taper": 2}


def test_a_label_cannot_take_another_items_name():
    table = table_with()
    table.story(command("transfer", item="Nail", label="Plank", taker="player"))
    assert table.chips == ["+Nail"]


def test_the_story_hands_over_the_one_that_is_lying_here():
    table = table_with(lying="Plank")
    table.story(command("transfer", item="Plank", taker="player"))
    assert (table.held(), table.held("quay")) == ({"Plank": 1}, {})


def test_a_placeholder_is_rolled_once_shared_by_copies_and_matched_by_its_value():
    names = set()
    for seed in range(8):
        table = table_with("hue-cloak", seed=seed)
        (name,) = table.held()
        table.story(command("transfer", item=name.lower(), taker="player"))
        assert table.held() == {name: 2}
        assert table.do("look", target=name)[0].prose == f"Dyed {name.split()[0]}."
        names.add(name)
    assert names == {"Teal Cloak", "Ochre Cloak", "Plum Cloak"}


def test_a_mature_item_exists_only_when_asked_for_and_never_as_a_plain_item():
    assert table_with("Dice Cup", mature=True).held() == {"Dice Cup": 1}
    table = table_with("Dice Cup")
    assert table.story_refused("transfer", item="Dice Cup", taker="player") == "no_such_thing"
    assert table.held() == {}
    assert "Dice Cup" not in str(table.narrator)


CAST = """
title: Cast
items: [Map, Pipe, Sabre, Mask]
player_items: Map
entities:
  - {name: Wren, role: persona, items: Pipe}
  - {name: Mara, playable: true, home: Quay, items: Sabre}
  - {name: Anybody, role: custom, items: Mask}
locations: [Quay]
"""


@pytest.mark.parametrize(
    ("choice", "held", "in_world"),
    [
        ({"entity": "Wren"}, ["Map", "Pipe"], 3),
        ({"entity": "Mara"}, ["Map", "Sabre"], 2),
        ({"name": "Me"}, ["Map", "Mask"], 3),
    ],
)
def test_the_player_gets_the_persona_items_then_their_characters(choice, held, in_world):
    table = Table(CAST, party=[choice])
    assert list(table.held()) == held
    assert len(list(table.game.state.copies)) == in_world


@pytest.mark.parametrize(
    ("settings", "tracked"),
    [
        ("", False),
        ("inventory: {track: on}", True),
        ("items: [Lamp]", True),
        ("items: [Lamp]\ninventory: {track: off}", False),
        ("stats: [Credit]\ncurrencies: [{name: Credits, stat: Credit}]", True),
        ("currencies: [Goats]", False),
        ("player_items: [Umbrella]", True),
    ],
)
def test_there_is_an_inventory_when_the_world_has_a_use_for_one(settings, tracked):
    table = Table(f"title: Bare\nlocations: [Quay]\n{settings}")
    assert catalogue.tracks_inventory(table.game) is tracked
    table.story(command("transfer", item="Hat", taker="player"))
    assert ("Hat" in table.held()) is tracked


def test_a_row_gives_up_its_own_copies_and_never_those_in_another_state():
    table = table_with("{item: Taper, quantity: 4}")
    table.story(command("set_state", item="Taper", state="lit"))
    row = table.game.state.copies.of("+1")[0].id
    table.do("equip", item=row)
    table.do("drop", item=row, quantity=3)
    assert stacks(table) == [("taper", 1, "lit", 1)]


def test_a_pictures_condition_reads_the_owner_and_a_thing_on_the_ground_has_none():
    table = Table(
        """
        title: Glow
        stats: {Magic: 1}
        items:
          - name: Orb
            pictures: [{file: orb.svg, alt: Aglow, when: {stat: Magic}}, {file: orb.svg, alt: Dark}]
        locations: [{name: Quay, items: Orb}]
        """,
        files={"assets/orb.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>'},
    )
    assert "Aglow" not in str(table.view)
    table.do("take", item="Orb")
    assert "Aglow" in str(table.view)


@pytest.mark.parametrize(("where", "held"), [("flowerpot", {"Key": 1}), ("gutter", {})])
def test_whatever_is_there_is_what_the_same_line_has_just_found(where, held):
    table = Table("""
title: Jetty
locations:
  - name: Jetty
    features: {flowerpot: Red., gutter: Wet.}
    items: [Oar, {item: Key, concealment: undiscovered, placement: under the flowerpot}]
""")
    table.play(command("search", where=where), command("take", item="whatever is there"))
    assert table.held() == held
