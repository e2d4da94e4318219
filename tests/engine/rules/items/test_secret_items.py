"""Concealed and unidentified copies, and what the storyteller is told of each item."""

import pytest

from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Secrets
dice: {system: 2d6}
stats: [{name: Luck, start: 3}]
slots: [Finger]
bodies: [{name: Upright, slots: [Finger]}]
items:
  - name: Hexband
    description: It whispers.
    unidentified_name: Dull Ring
    unidentified_description: Tin, perhaps.
    slots: Finger
    bonuses: {Luck: -1}
    effects: {stat: Luck, amount: -2}
  - {name: Wishband, unidentified_name: Dull Ring, description: Warm.}
  - {name: Dull Ring}
  - {name: Scroll, description: A deed., unidentified_description: Smudged.}
  - {name: Signet, slots: Finger}
  - {name: Plain, description: Seen., narrator: Noted., text: Paged., author_notes: Mine., summary: Short.}
  - {name: Letter, description: Sealed., narrator: Forged., text: Dear Sir., reads: codex}
  - {name: Decoy, description: Gold., narrator: Brass., reads: own}
  - {name: Blank, description: Fallback., reads: own}
  - {name: Filler, description: Dusty., tell: false, state: torn}
  - {name: Buried, description: Deep.}
  - {name: Rumoured, tell_undiscovered: true}
locations:
  - name: Quay
    items: [{item: Buried, concealment: undiscovered}, {item: Rumoured, concealment: undiscovered}]
player_items: [%s]
"""
HIDDEN = "{item: Hexband, concealment: concealed, equipped: true}"


def player_text(table):
    return str(table.view) + str([(one.chip, one.log, one.prose, one.roll) for one in table.reports])


def lines(table):
    return {line.name: line.line for line in table.narrator.catalogue}


def test_an_unidentified_copy_shows_only_its_false_face_while_its_effects_apply():
    table = Table(WORLD % "Hexband")
    for step in (
        {"do": "look", "target": "dull ring"},
        {"do": "equip", "item": "Dull Ring"},
        {"do": "check", "skill": "Luck"},
    ):
        table.do(**step)
        assert "Dull Ring" in player_text(table)
        assert "hexband" not in player_text(table).lower()
        assert "whispers" not in player_text(table)
    assert table.stat("Luck") == 1


def test_a_player_cannot_reach_a_copy_by_a_name_that_they_do_not_know():
    assert Table(WORLD % "Hexband").refused("equip", item="Hexband") == "not_held"


def test_a_blank_false_field_shows_the_true_value():
    table = Table(WORLD % "Wishband, Scroll")
    assert [table.do("look", target=name)[0].prose for name in ("Dull Ring", "Scroll")] == [
        "Warm.",
        "Smudged.",
    ]


def test_the_narrator_sees_both_faces():
    table = Table(WORLD % "Hexband")
    assert table.narrator.party[0].items == ["Dull Ring (really Hexband, which the player does not know)"]
    assert "Tin, perhaps." in lines(table)["Hexband"]
    assert "It whispers." in lines(table)["Hexband"]


def test_a_hidden_and_unidentified_copy_takes_two_reveals_in_two_turns():
    table = Table(WORLD % HIDDEN)
    table.story(command("reveal", item="Hexband"), command("reveal", item="Dull Ring"))
    assert table.chips == ["Found: Dull Ring"]
    table.story(command("reveal", item="Dull Ring"))
    assert table.chips[0] == "Identified: Hexband"


def test_identification_is_of_one_copy_which_joins_a_matching_stack():
    table = Table(WORLD % "{item: Hexband, quantity: 3}")
    for _ in range(2):
        table.story(command("reveal", item="Hexband"))
    assert [(copy.quantity, copy.identified) for copy in table.game.state.copies.of("+1")] == [
        (1, False),
        (2, True),
    ]


def test_a_false_name_means_the_copy_in_scope_before_the_catalogue_item_of_that_name():
    table = Table(WORLD % "Hexband")
    table.story(command("transfer", item="Dull Ring", giver="player", taker="here"))
    assert table.held("quay")["Hexband"] == 1


def test_a_false_name_that_two_held_items_share_is_refused():
    assert Table(WORLD % "Hexband, Wishband").refused("drop", item="Dull Ring") == "ambiguous"


def test_a_concealed_copy_is_absent_for_the_player_and_known_to_the_narrator():
    table = Table(WORLD % HIDDEN)
    assert table.refused("drop", item="Dull Ring") == "not_held"
    assert table.narrator.party[0].items[0].startswith("Hexband (concealed from the player)")


def test_a_concealed_item_is_an_item_on_the_roll_card_and_in_the_log():
    table = Table(WORLD % f"{HIDDEN}, Signet")
    roll = table.do("check", skill="Luck")[0].roll
    assert roll["lines"] == [{"label": "Luck", "amount": 1}, {"label": "An item", "amount": -1}]
    table.do("equip", item="Signet")
    assert "Luck +2 (An item)." in [report.log for report in table.reports]
    assert "Dull" not in player_text(table)
    assert "Hexband" not in player_text(table)


def test_the_storyteller_reads_what_the_author_chose():
    told = lines(Table(WORLD % ""))
    assert [told[name] for name in ("Plain", "Letter", "Decoy", "Blank")] == [
        "Plain: Seen. Noted.", "Letter: Sealed. Forged.", "Decoy: Brass.", "Blank: Fallback.",
    ]  # fmt: skip
    assert "slot Finger; −1 Luck" in told["Hexband"]


def test_codex_text_reaches_the_narrator_only_in_that_mode_and_while_carried():
    table = Table(WORLD % "Plain, Letter")
    assert table.narrator.readings == ["Letter: Dear Sir."]
    table.do("drop", item="Letter")
    assert not any(text in str(table.narrator) for text in ("Dear Sir", "Paged", "Mine"))


def test_the_summary_is_the_short_form():
    assert "Plain: Short." in [line.short for line in Table(WORLD % "").narrator.catalogue]


def test_a_held_item_with_tell_off_appears_only_by_name_quantity_and_state():
    table = Table(WORLD % "{item: Filler, quantity: 2}")
    assert table.narrator.party[0].items == ["Filler ×2 (torn)"]
    assert "Dusty" not in str(table.narrator)


def test_an_item_whose_only_copies_are_undiscovered_has_no_line_unless_the_author_insists():
    assert {"Buried", "Rumoured"} & set(lines(Table(WORLD % ""))) == {"Rumoured"}
    assert "Buried" in lines(Table(WORLD % "Buried"))
