"""Text that shows values."""

import json

import pytest

from lanternfall.journey.commands import Setup
from lanternfall.rules.game import Game
from lanternfall.rules.resolution import resolve
from lanternfall.rules.setup import begin
from lanternfall.views.player.view import player_view
from tests.engine.support import Table, command, revision_of

WORLD = """
title: Words
story_only: yes
stats: [{name: Health, start: 7, max: 9}, {name: Сила воли, start: 1.5}, {name: colour, start: 1}]
texts: [{name: Title, start: Squire}]
traits: [{name: Brave, starts_on: yes}]
items:
  - name: Apple
    description: A {colour} one of {count(Apple)}.
    placeholders: {label: colour, values: red}
  - {name: Lamp, state: lit}
  - {name: Cursed Ring, unidentified_name: Dull Band}
  - Zircon
player_items: [{item: Apple, quantity: 2}, Lamp, Cursed Ring, {item: Apple, concealment: concealed}]
locations:
  - name: The Yard
    description: "{in turn: New. | Known. | Dull.}"
    items: [{item: Zircon, concealment: undiscovered}]
    exits: [{to: Loft, when: way open, locked_text: "{cycle: Stuck. | Still stuck.}"}]
  - Loft
rules: [{name: Ready, trigger: start, effects: {set: bell rung}}]
actions:
  - {name: Speak, text: TEXT}
  - {name: Eat, effects: [{say: "{Health}"}, {change: Health, by: 1}, {say: "{Health}"}, {take: Apple}]}
"""


def table_for(text="Hush.", **setup):
    return Table(WORLD.replace("TEXT", json.dumps(text)), **setup)


def told(text, **setup):
    table = table_for(text, **setup)
    table.act("Speak")
    return table.prose


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("{Health} of {Health.max}, { сила воли * 3 }", "7 of 9, 4.5"),
        ("{count(Apple)} apples", "2 apples"),
        ("{Title} {actor} in {here}. {Here}!", "Squire Traveller in the Yard. The Yard!"),
        ("{name(Lamp)}, {name(Cursed Ring)}, {name(Zircon)}", "Lamp, Dull Band, something"),
        ("{if Health < 5: Weak | Hale: {Health}}.", "Hale: 7."),
        ("{if bell rung: Rung by {player}.}", "Rung by Traveller."),
        ("One {if way open: and a half} two {if not bell rung: more}.", "One two."),
        ("{if has Lamp (lit) and trait Brave: yes | no}", "yes"),
        ("{if has Lamp (out) or at Loft or unseen: yes | no}", "no"),
        ("{if time morning and Health: {if not visited Loft: [[Loft|up]] | no}}", "[[Loft|up]]"),
        ("\\{Health} is {Health}", "{Health} is 7"),
        ('{"hp": {Health}}', '{"hp": 7}'),
    ],
)
def test_a_text_reads(text, read):
    assert told(text) == read


def test_braces_that_hold_nothing_valid_stay():
    text = "{Helth} {{Health}} {} {3} {1d6} {a|b} {if you like: tea} {target} {Health + } {if: x} } {Health"
    assert told(text) == text


def test_deep_and_unclosed_braces_are_bounded():
    assert told("{if Health: " * 2000 + "x" + "}" * 2000).count("{if") == 1992
    assert told("{" * 20_000 + " {Health}").endswith("{ 7")


def test_a_value_is_that_of_the_moment_and_an_items_own_label_wins():
    table = table_for()
    assert table.view["inventory"]["items"][0]["description"] == "A red one of 2."
    table.act("Eat")
    assert [one.prose for one in table.reports if one.kind == "Told"] == ["7", "8"]
    assert table.view["inventory"]["items"][0]["description"] == "A red one of 1."


def test_text_in_turn_moves_on_when_told_and_not_when_viewed():
    table = table_for()
    before = table.game.state.snapshot()
    assert table.view["scene"]["description"] == table.narrator.scene.description == "New."
    assert table.game.state.snapshot() == before
    for expected in ("Known.", "Dull.", "Dull."):
        table.do("look")
        assert expected in table.prose
        assert table.view["scene"]["description"] == expected


def test_a_locked_text_goes_round():
    table = table_for()
    heard = [table.play(command("travel", to="Loft"))[0].prose for _ in range(3)]
    assert heard == ["Stuck.", "Still stuck.", "Stuck."]


def test_going_back_takes_a_turn_of_text_back():
    first = begin(revision_of(WORLD.replace("TEXT", "x")), Setup())
    later = first.fork()
    resolve(later, [command("look")])
    assert player_view(later)["scene"]["description"] == "Known."
    assert player_view(Game(first.revision, first.state))["scene"]["description"] == "New."


def test_what_players_and_models_write_is_never_filled_in():
    table = table_for("{player}, {actor}: {Health}", party=[{"name": "{Health}", "description": "{Health}"}])
    table.act("Speak")
    assert table.prose == "{Health}, {Health}: 7"
    table.story(command("arrive", who="Tom", description="{in turn: New. | Known. | Dull.}"))
    table.do("look", target="Tom")
    assert "{in turn: New. | Known. | Dull.}" in table.prose
    assert table.view["party"][0]["description"] == "{Health}"


def test_a_journey_for_the_story_alone_shows_no_braces():
    assert told("{if Health > 5: Hale | Here} at {here}.", story_only=True) == "Here at the Yard."
