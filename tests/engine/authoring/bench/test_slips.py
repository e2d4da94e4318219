"""What authors write before they know the words is accepted, or is answered with the right form."""

import pytest

from lanternfall.authoring.bench.checks import examine
from lanternfall.world.problems import WorldError
from lanternfall.world.reading.loading import load_world
from support import revision_of

HEAD = "title: T\nstats: [{name: Health, start: 5, max: 5}, {name: Mana, start: 3}]\nlocations: [A]\n"
BOX = "items: [{name: Box, holds: in, state: closed}]\nplayer_items: Box\n"


def said(text):
    try:
        loaded = load_world({"world.yaml": (HEAD + text).encode()})
    except WorldError as error:
        return "\n".join(map(str, error.problems))
    return "\n".join(map(str, (*loaded.problems, *examine(loaded.revision.index))))


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("items: [{name: Box, container: yes}]", "'holds: in'"),
        ("items: [{name: Box, holds: yes}]", "'in' for a container"),
        ("items: [{name: Box, contents: [Gem]}]", "where the item is placed"),
        ("items: [{name: Box, locked: yes}]", "'state: locked'"),
        ("items: [{name: Lamp, lit: no}]", "'state: unlit'"),
        ("actions: [{name: Dial, password: 12}]", "'answer'"),
        ("actions: [{name: Zap, cost: 2}]", "{Mana: 2}"),
        ("actions: [{name: Zap, effects: {damage: 1d6}}]", "{change: Health, by: -1d6}"),
        ("actions: [{name: Zap, effects: {change: Health, by: Health-Mana}}]", "each side of the minus"),
        ("actions: [{name: Zap, effects: {change: Health, by: 2 x Mana}}]", "write *"),
        ("actions: [{name: Zap, when: Health > 3}]", "{stat: Health, above: 3}"),
        ("actions: [{name: Yes, please, text: b}]", "text with a comma"),
        ("entities: [{name: Q, shop_hours: {from: 9 am, to: 5 pm}}]", "{after: 9 am, until: 5 pm}"),
        ("entities: [{name: Q, shop_hours: 9-5}]", "such as 18:30 or 6 pm"),
        ("entities: [{name: Q, home: A, trades: yes, shop_hours: mornings}]", "never trades"),
        ("rules: [{name: R, trigger: before, commands: [eat]}]", "Write 'use'."),
        ("objectives: [{name: O, deadline: 6 pm}]", "'at: 6 pm'"),
        ('intro: "{random: a | b}"', "{cycle: a | b}"),
        ('intro: "Well. {if x: y"', "needs a closing brace"),
        (BOX + "actions: [{name: Pry, effects: {alter: Box, state: opened}}]", "Write 'open'."),
        (BOX + "actions: [{name: Pry, when: {has: Box, state: shut}}]", "Write 'closed'."),
        ("actions: [{name: Zap, cost: {Mana: 9}}]", "nothing raises 'Mana' above 3"),
        ("actions: [{name: Zap, target: foe, effects: {change: Health, by: -1d6}}]", "'who: target'"),
    ],
)
def test_a_slip_is_answered_with_the_right_form(text, form):
    assert form in said(text)


@pytest.mark.parametrize(
    "actions",
    [
        "{name: Zap, cost: {Mana: 9}}, {name: Rest, effects: {change: Mana, by: 3}}",
        "{name: Zap, target: foe, effects: [{change: Health, by: -1}, {change: Health, who: target}]}",
    ],
)
def test_what_may_well_be_meant_is_let_be(actions):
    assert said(f"actions: [{actions}]") == ""


@pytest.mark.parametrize("hours", ["9 am to 5 pm", "9-17", "from 9:00 until 17:00", "9am - 5pm"])
def test_shop_hours_can_be_written_as_on_a_door(hours):
    [test] = (
        revision_of(f"{HEAD}entities: [{{name: Q, shop_hours: '{hours}'}}]")
        .world.entities[0]
        .shop_hours.tests()
    )
    assert (test.after, test.until) == (9 * 60, 17 * 60)


def test_other_words_for_a_state_are_read_only_on_a_container_or_a_light():
    items = (
        "{name: Box, holds: in, state: shut}, {name: Lamp, light: yes, state: off}, {name: Radio, state: off}"
    )
    assert [one.state for one in revision_of(f"{HEAD}items: [{items}]").world.items] == [
        "closed",
        "unlit",
        "off",
    ]
