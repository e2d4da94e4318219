"""Rows, cards and their buttons, pressed as the shell would press them."""

import pytest

from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
    title: Test
    dice: {system: 2d6}
    stats: [{name: Might, start: 2}, {name: Health, start: 5, min: 0, max: 10}]
    traits: [Owl Eyes]
    slots: [Main Hand, Off Hand, Head]
    bodies: [{name: Person, slots: [Main Hand, Off Hand, Head]}]
    currencies: [Marks]
    inventory: {title: Satchel, columns: [Weight]}
    items:
      - name: Dagger
        description: Short and plain.
        rarity: RARE
        value: 40
        damage: 1d4
        slots: [Main Hand, Off Hand]
        bonuses:
          - {skill: Might, amount: 1}
          - {skill: Might, amount: 2, place: Quay}
          - {skill: Might, amount: -1, situation: in the rain}
      - {name: Maul, slots: [Main Hand, Off Hand], fills: all, rarity: Odd}
      - {name: Helm, slots: [Head], requires: {stat: Might, at_least: 5}}
      - {name: Wand, uses: 2, when_empty: stays}
      - name: Tonic
        uses: 1
        effects:
          - {stat: Health, amount: 2, timing: used, duration: 120}
          - {trait: Owl Eyes, timing: used, duration: 120}
      - {name: Vow, bound: true}
      - name: Lamp
        state: unlit
        pictures:
          - {file: assets/lit.svg, alt: Burning, when: {flag: lit}}
          - {file: assets/dark.svg, alt: Cold}
        actions: [{name: Light the lamp, text: It flares., effects: [{set: lit}]}]
      - {name: Stone, effects: [{stat: Might, facet: regen, amount: 0.5, timing: owned}]}
    player_items:
      - {item: Dagger, quantity: 3, cells: {Weight: 1 lb}}
      - Maul
      - Helm
      - Wand
      - {item: Tonic, quantity: 2}
      - Vow
      - Lamp
    entities: [{name: Mara, home: Quay}]
    locations:
      - name: Quay
        items: [{item: Stone, quantity: 2}, Wand]
        actions: [{name: Sail, effects: [{end: Away}]}]
    endings: [Away]
"""
FILES = {
    f"assets/{name}.svg": f'<svg xmlns="http://www.w3.org/2000/svg" id="{name}"/>'.encode()
    for name in ("lit", "dark")
}


def begin(world=WORLD, **setup):
    return Table(world, files=FILES, **setup)


def row(table, name, part="items"):
    (found,) = [one for one in table.view["inventory"][part] if one["name"] == name]
    return found


def press(table, button):
    table.play(*button.get("choice", button)["commands"])
    assert "refused" not in [report.tone for report in table.reports], table.prose


def lines(found):
    return [(line["text"], line["force"]) for line in found]


def test_a_world_where_nothing_is_carried_has_no_inventory():
    assert Table("{title: Test, locations: [Quay]}").view["inventory"] is None
    assert begin(WORLD.replace("{title: Satchel", "{track: 'off', title: Satchel")).view["inventory"] is None


def test_a_card_has_the_authors_words_columns_and_worth():
    table = begin()
    dagger = row(table, "Dagger")
    assert table.view["inventory"]["title"] == "Satchel"
    assert (dagger["description"], dagger["worth"], dagger["page"]) == (
        "Short and plain.",
        "40 Marks",
        "item/dagger",
    )
    assert dagger["cells"] == [{"label": "Weight", "text": "1 lb"}]
    assert [fact["text"] for fact in dagger["facts"]] == ["Main Hand or Off Hand", "1d4"]


def test_only_the_usual_rarities_have_a_colour():
    table = begin()
    assert [(row(table, name)["rarity"], row(table, name)["tier"]) for name in ("Dagger", "Maul")] == [
        ("RARE", "rare"),
        ("Odd", ""),
    ]


def test_an_equipped_copy_and_its_stack_are_one_marked_row_that_keeps_its_place():
    table = begin()
    press(table, row(table, "Dagger")["equip"][0])
    first = table.view["inventory"]["items"][0]
    assert (first["name"], first["quantity"], first["equipped"]) == ("Dagger", 3, 1)
    press(table, first["unequip"])
    assert (row(table, "Dagger")["equipped"], row(table, "Dagger")["unequip"]) == (0, None)


def test_bonuses_spell_out_where_they_count_and_are_lit_only_while_equipped():
    table = begin()
    words = ["+1 Might", "+2 Might at Quay", "\u22121 Might in the rain"]
    assert lines(row(table, "Dagger")["bonuses"]) == [(text, "dimmed") for text in words]
    table.do("equip", item="Dagger")
    assert lines(row(table, "Dagger")["bonuses"]) == [(text, "lit") for text in words]
    assert [line["harmful"] for line in row(table, "Dagger")["bonuses"]] == [False, False, True]


def test_bonuses_are_inactive_without_dice():
    table = begin(WORLD.replace("dice: {system: 2d6}", ""))
    table.do("equip", item="Dagger")
    assert {line["force"] for line in row(table, "Dagger")["bonuses"]} == {"inactive"}


def test_effects_say_what_they_do_and_when():
    table = begin()
    assert [line["text"] for line in row(table, "Tonic")["effects"]] == [
        "+2 Health when used, for 2 hours",
        "Grants Owl Eyes when used, for 2 hours",
    ]
    assert lines(row(table, "Stone", "here")["effects"]) == [("+0.5 Might an hour while owned", "dimmed")]


def test_an_either_of_item_offers_each_slot_with_the_free_one_first():
    table = begin()
    assert [one["text"] for one in row(table, "Dagger")["equip"]] == [
        "Equip in Main Hand",
        "Equip in Off Hand",
    ]
    table.do("equip", item="Dagger")
    (other,) = row(table, "Dagger")["equip"]
    press(table, other)
    assert (other["text"], row(table, "Dagger")["equipped"]) == ("Equip in Off Hand", 2)


def test_equip_says_what_would_come_off_or_what_is_lacking_without_changing_anything():
    table = begin()
    table.do("equip", item="Maul")
    before = table.game.state.snapshot()
    assert row(table, "Dagger")["equip"][0]["replaces"] == "the Maul"
    assert "Might 5 or more" in row(table, "Helm")["equip"][0]["obstacle"]
    assert (table.game.state.snapshot(), table.game.events) == (before, [])


def test_without_equip_buttons_a_hint_shows_until_something_is_worn():
    table = begin(WORLD.replace("{title: Satchel", "{equip_buttons: false, title: Satchel"))
    assert row(table, "Dagger")["equip"] == []
    assert "in the story" in table.view["inventory"]["hint"]
    table.do("equip", item="Dagger")
    assert (table.view["inventory"]["hint"], row(table, "Dagger")["unequip"]) == ("", None)


def test_use_shows_only_where_it_does_something_and_goes_off_when_empty():
    table = begin()
    assert row(table, "Dagger")["use"] is None
    assert [row(table, name)["uses"] for name in ("Wand", "Tonic")] == ["2 of 2 uses", ""]
    for _ in range(2):
        press(table, row(table, "Wand")["use"])
    assert row(table, "Wand")["uses"] == "No uses left"
    assert row(table, "Wand")["use"]["obstacle"]


def test_copies_that_do_not_stack_keep_their_own_rows():
    table = begin()
    press(table, row(table, "Wand", "here")["moves"][0])
    assert [one["quantity"] for one in table.view["inventory"]["items"] if one["name"] == "Wand"] == [1, 1]


def test_drop_and_give_reach_every_copy_of_a_row():
    table = begin()
    table.do("equip", item="Dagger")
    drop, give = row(table, "Dagger")["moves"]
    assert (drop["choice"]["label"], give["choice"]["label"], give["most"]) == (
        "Drop the Dagger",
        "Give Mara the Dagger",
        3,
    )
    table.play({**give["choice"]["commands"][0], "quantity": 3})
    assert table.held("mara") == {"Dagger": 3}


def test_giving_a_whole_row_leaves_copies_in_another_state_alone():
    table = begin()
    table.story(command("set_state", item="Dagger", state="bent"))
    table.do("equip", item="Dagger")
    sound, bent = [one for one in table.view["inventory"]["items"] if one["name"] == "Dagger"]
    assert [(one["state"], one["quantity"]) for one in (sound, bent)] == [("", 2), ("bent", 1)]
    table.play({**sound["moves"][1]["choice"]["commands"][0], "quantity": 2})
    assert row(table, "Dagger")["state"] == "bent"


def test_a_bound_item_cannot_be_dropped_or_given():
    assert (row(begin(), "Vow")["bound"], row(begin(), "Vow")["moves"]) == (True, [])


def test_an_items_action_is_on_its_card_and_its_picture_follows_its_condition():
    table = begin()
    assert (row(table, "Lamp")["state"], row(table, "Lamp")["picture"]["alt"]) == ("unlit", "Cold")
    (light,) = row(table, "Lamp")["actions"]
    press(table, light)
    assert row(table, "Lamp")["picture"]["alt"] == "Burning"


def test_everything_lying_here_can_be_taken_at_once():
    table = begin()
    press(table, table.view["inventory"]["take_all"])
    assert (table.held()["Stone"], table.view["inventory"]["here"]) == (2, [])


def test_a_running_effect_counts_down_and_goes():
    table = begin()
    table.do("use", item="Tonic")
    (dose,) = table.game.state.grants.of(table.game.now.active)[:1]
    table.do("wait", minutes=dose.expires - table.game.now.minutes - 30)
    (running,) = table.view["inventory"]["running"]
    assert (running["name"], running["time_left"], running["percent_left"]) == (
        "Tonic",
        "30 minutes left",
        25,
    )
    assert sorted(line["text"] for line in running["changes"]) == ["+2 Health", "Owl Eyes"]
    table.do("wait", minutes=31)
    assert table.view["inventory"]["running"] == []


def test_in_a_party_the_inventory_is_that_of_whoever_is_acting():
    table = begin(WORLD + "    party_size: 2\n", party=[{"name": "Ash"}, {"name": "Bo"}])
    press(table, next(one for one in row(table, "Maul")["moves"] if one["text"] == "Give to Bo"))
    if table.view["inventory"]["owner"] == "Ash":
        table.do("pass_turn")
    assert (table.view["inventory"]["owner"], row(table, "Maul")["quantity"]) == ("Bo", 2)


def test_an_ended_journey_shows_its_things_without_buttons():
    table = begin()
    table.act("Sail")
    assert row(table, "Dagger")["quantity"] == 3
    assert "commands" not in repr(table.view["inventory"])
