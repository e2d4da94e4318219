"""The Test Bench says what is closed to the story and why, and which locks a plan can pass."""

import pytest

from benches import Bench
from lanternfall.authoring.bench.closed_list import closed_list
from support import Table, command, revision_of

MANOR = """
title: Manor
dice: {system: 2d6}
stats:
  - {name: Might, locks: [raise]}
  - {name: Fame, levels: {name: Known, at_least: 3}}
  - {name: Luck, open_to_story: yes}
traits: [Blessed]
items:
  - Pelt
  - {name: Rope, value: 2}
  - {name: Belt, effects: {stat: Might, amount: 1, timing: owned}}
  - {name: Charm, effects: {trait: Blessed, timing: owned}}
  - {name: Ring, requires: {has: Glove}}
  - Glove
  - Spoon
entities: [{name: Ida, home: Yard, wares: Rope}]
endings: {name: Saint, when: [{trait: Blessed}, {has: Ring}]}
locations:
  - name: Yard
    exits: [Hall, {to: Roof, when: {has: Rope}, one_way: yes}, Crypt]
    actions: {name: Claim the reward, when: {has: Pelt}, effects: {set: rewarded}}
  - {name: Hall, gate: {when: rewarded}}
  - Roof
  - {name: Crypt, gate: {item: Bone Key}}
"""
DOOR = """
title: Door
dice: {system: 2d6, plans: %s}
stats: [Wit]
items: [Pin]
rules:
  - {name: Draught, when: knocked, effects: {set: ajar}}
  - {name: Click, trigger: gain, item: Pin, effects: {set: ajar}}
locations:
  - {name: Yard, exits: {to: Hall, when: ajar, one_way: yes, %s}, actions: [%s]}
  - Hall
"""
PICK = "{name: Pick, check: Wit, effects: {set: ajar}}"


def rows(world):
    return {row["name"]: row for section in closed_list(revision_of(world).index) for row in section["rows"]}


@pytest.mark.parametrize(
    ("name", "status", "why"),
    [
        (
            "Pelt",
            "closed",
            (
                "The action ‘Claim the reward’ tests it, and changes the flag ‘rewarded’, "
                "which the gate of Hall tests."
            ),
        ),
        ("Charm", "closed", "It can grant or remove Blessed, which the ending ‘Saint’ tests."),
        ("Glove", "closed", "It is a requirement of Ring, which the ending ‘Saint’ tests."),
        ("Bone Key", "closed", "The gate of Crypt needs it."),
        ("Fame", "closed", "It has levels."),
        ("Blessed", "closed", "The ending ‘Saint’ tests it."),
        ("Ida", "closed", "Ida sells Rope, which the way to Roof tests."),
        ("Rope", "capped", "The way to Roof tests it. But a trader sells it"),
        ("Belt", "never_made", "It would change Might, which you have locked."),
        ("Luck", "opened", "The story may change it"),
        ("Yard to Crypt", "no_plan", "No plan does without Bone Key"),
    ],
)
def test_each_row_says_why(name, status, why):
    row = rows(MANOR)[name]
    assert (row["status"], row["why"][: len(why)]) == (status, why)


def test_what_the_plot_ignores_is_not_listed():
    assert not {"Spoon", "Might"} & set(rows(MANOR))


def test_a_row_leads_to_its_record_or_else_to_where_it_is_named():
    found = rows(MANOR)
    assert [
        (found[name]["path"], found[name]["can_open"]) for name in ("Rope", "Ida", "Bone Key", "Yard to Roof")
    ] == [
        (["items", 1], True),
        (["entities", 0], False),
        (["locations", 3, "gate", "item"], False),
        (["locations", 0, "exits", 1, "when"], False),
    ]


def test_a_long_chain_is_cut_short_but_keeps_its_goal():
    steps = ", ".join(f"{{name: Step {at}, when: f{at}, effects: {{set: f{at + 1}}}}}" for at in range(30))
    start = "{name: Start, when: {has: Map}, effects: {set: f0}}"
    world = "title: T\nitems: [Map]\nlocations: [Yard]\nendings: {name: Far, when: f30}"
    why = rows(f"{world}\nactions: [{start}, {steps}]")["Map"]["why"]
    assert "Step 3" not in why
    assert why.endswith("That leads in the end to the flag ‘f30’, which the ending ‘Far’ tests.")


@pytest.mark.parametrize(
    ("anywhere", "plans", "action", "status"),
    [
        ("yes", "", PICK, "by_action"),
        ("yes", "", "{name: Knock, check: Wit, effects: {set: knocked}}", "no_plan"),
        ("yes", "", "{name: Pull, check: Wit, effects: {give: Pin}}", "by_action"),
        ("yes", "", "{name: Vault, check: Wit, effects: {go: Hall}}", "by_action"),
        ("yes", "plans: yes", "", "by_outcome"),
        ("yes", "plans: no", PICK, "no_plan"),
        ("no", "plans: yes", PICK, "no_plan"),
        ("yes", "", "{name: Push, effects: {set: ajar}}", "no_plan"),
        ("yes", "", "{name: Pick, check: Wit, plans: no, effects: {set: ajar}}", "no_plan"),
        ("yes", "", "{name: Hum, check: Wit, effects: {set: hummed}}", "no_plan"),
    ],
)
def test_a_lock_is_listed_as_plans_find_it_in_play(anywhere, plans, action, status):
    world = DOOR % (anywhere, plans, action)
    assert rows(world)["Yard to Hall"]["status"] == status
    table = Table(world)
    table.load_dice(12)
    table.play(command("plan", aim="pass", target="Hall"))
    assert (table.view["scene"]["name"] == "Hall") == (status != "no_plan")


def test_opening_an_item_keeps_its_row_in_place():
    bench = Bench(
        {
            "title": "T",
            "items": ["Key", "Gem"],
            "locations": ["Yard"],
            "endings": {"name": "Rich", "when": [{"has": "Gem"}, {"has": "Key"}]},
        }
    )
    bench.set(["items", 0, "open_to_story"], True)
    (items,) = bench.ask("list_closed")["sections"]
    assert [(row["name"], row["status"]) for row in items["rows"]] == [("Key", "opened"), ("Gem", "closed")]
