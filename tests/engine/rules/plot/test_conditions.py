import pytest

from support import Table

WORLD = """
title: Conditions
clock: {start: "19:30"}
stats: [{name: Might, start: 3}, {name: Alarm, scope: global, start: 2}]
traits: [{name: Bold, starts_on: true}, Shy]
slots: [Hand]
bodies: [{name: Upright, slots: [Hand]}]
currencies: [{name: Crowns, coins: {Crown: 1}}]
texts: [{name: Calling, start: Tinker}]
tables: [{name: Debts, columns: [Sum]}]
weather: [Fog, {name: Sun, weight: 0}]
objectives: [{name: Get home, starts_open: true}]
items: [{name: Lamp, state: unlit, slots: Hand}, Rope, Crown]
entities:
  - name: Wren
    role: persona
    items: [{item: Lamp, equipped: true}, {item: Crown, quantity: 4}]
    rows: {table: Debts, row: Mara, cells: {Sum: 12}}
  - {name: Mara, home: Quay, stats: {Might: 7}, items: Rope}
  - {name: Ghost, home: Quay, concealment: concealed}
locations: [{name: Quay, exits: Inn}, Inn]
rules:
  - {name: Setup, trigger: start, effects: {set: Door Open}}
  - {name: Probe, when: %s, effects: {set: held}}
"""


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("door open", True),
        ("not door open", False),
        ("{flag: other}", False),
        ("{stat: Might, at_least: 3}", True),
        ("{stat: Might, above: 3}", False),
        ("{stat: Might, at_least: 1, below: 3}", False),
        ("{stat: Might, equals: 7, who: Mara}", True),
        ("{stat: Alarm, at_most: 2}", True),
        ("{trait: Bold}", True),
        ("{trait: Shy}", False),
        ("{has: Lamp, equipped: true, state: UNLIT, identified: true}", True),
        ("{has: Lamp, equipped: false}", False),
        ("{has: Rope}", False),
        ("{has: Rope, who: Mara}", True),
        ("{has: Crown, quantity: 5}", False),
        ("{money: 4}", True),
        ("{money: 5}", False),
        ("{table: Debts, row: mara}", True),
        ("{table: Debts, row: Mara, column: Sum, at_least: 12}", True),
        ("{table: Debts, row: Tom}", False),
        ("{table: Calling, equals: tinker}", True),
        ("{table: inventory, row: Lamp, column: Equipped, equals: yes}", True),
        ("{at: Quay}", True),
        ("{visited: Inn}", False),
        ("{time: evening}", True),
        ("{time: dark}", True),
        ("{time: day}", False),
        ("{hours: 1}", False),
        ("{weather: Fog}", True),
        ("{persona: Wren}", True),
        ("{present: Mara}", True),
        ("{present: Ghost}", False),
        ("{defeated: Mara}", False),
        ("{unseen: false}", True),
        ("{objective: Get home, status: open}", True),
        ("{objective: Get home}", False),
        ("[door open, {at: Inn}]", False),
        ("{any: [[door open, {at: Inn}], {trait: Bold}]}", True),
        ("{not: {at: Inn}}", True),
        ("{stat: Deleted, at_most: 9}", False),
        ("{not: {trait: Deleted}}", False),
    ],
)
def test_a_condition_holds_when_it_should(condition, holds):
    table = Table(WORLD % condition)
    table.do("attempt")
    assert table.flag("held") is holds
