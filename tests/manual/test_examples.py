"""The manual's worlds, fragments of worlds, scripts and typed lines do what it says."""

import json
import re

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.bench.solver import solve
from lanternfall.rules.scripts.api import NAMES
from lanternfall.world.reading.loading import WorldError, load_world
from lanternfall.world.schema import world_schema
from manual.pages import PAGES, code_in, is_world, page_named
from support import Table, revision_of

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
WORLDS = {f"{page} {number}": text for page in PAGES for number, text in enumerate(page.worlds, 1)}
FRAGMENTS = {
    f"{page} {number}": block.text
    for page in PAGES
    for number, block in enumerate(page.blocks, 1)
    if block.language == "yaml" and not is_world(block.text)
}


def load(text):
    return load_world({"world.yaml": text.encode()})


@pytest.mark.parametrize("name", WORLDS)
def test_an_example_world_is_sound_and_each_of_its_endings_can_be_reached(name):
    pictures = dict.fromkeys(re.findall(r"[\w/-]+\.svg", WORLDS[name]), SVG)
    loaded = load_world({"world.yaml": WORLDS[name].encode(), **pictures})
    revision = loaded.revision
    assert [problem.cause for problem in (*loaded.problems, *examine(revision.index))] == []
    solving = solve(revision)
    with pytest.raises(StopIteration) as finished:  # noqa: PT012
        while True:
            next(solving)
    assert [verdict.status for verdict in finished.value.value] == ["solved"] * len(revision.world.endings)


FERRY = """
title: Fragments
stats: [Strength, Health]
traits: [Burglar]
items: [Ticket, Key]
locations: [{name: Quay, exits: Mill}, Mill]
actions:
  - {name: Ring, effects: {set: bell rung}}
  - {name: Fetch the key, effects: {give: Key}}
  - {name: Turn to crime, effects: {grant: Burglar}}
  - {name: Call, effects: [{set: ferry called}, {set: storm}]}
  - name: Try
    text: It works.
"""


def with_action(fragment):
    return FERRY + re.sub(r"^", "    ", fragment, flags=re.MULTILINE)


@pytest.mark.parametrize("name", FRAGMENTS)
def test_a_block_that_is_no_whole_world_loads_as_part_of_an_action(name):
    assert not load(with_action(FRAGMENTS[name])).problems


def test_each_condition_holds_when_its_table_says():
    def holds(condition, *actions):
        table = Table(with_action(condition))
        for action in actions:
            table.do("travel", to="Mill") if action == "Mill" else table.act(action)
        return "Try" in [choice["label"] for choice in table.view["scene"]["choices"]]

    rows = page_named("rules").table("Written", "Holds when")
    (flag,), (negated, elsewhere), (both,), (either,) = (code_in(written) for written, _ in rows)
    assert (holds(flag), holds(flag, "Ring")) == (False, True)
    assert (holds(negated), holds(negated, "Ring")) == (True, False)
    assert (holds(elsewhere), holds(elsewhere, "Mill")) == (True, False)
    assert (holds(both, "Ring"), holds(both, "Ring", "Fetch the key")) == (False, True)
    assert (holds(either, "Ring"), holds(either, "Turn to crime")) == (False, True)


@pytest.fixture(scope="module")
def accepts():
    """Whether any part of a world has a field of this name that takes this value."""
    schema = world_schema()
    validator = Draft202012Validator(schema)

    def fields(node):
        if isinstance(node, dict):
            yield from node.get("properties", {}).items()
        for inner in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            yield from fields(inner)

    known = list(fields(schema))
    return lambda name, value: any(
        validator.evolve(schema=field).is_valid(value) for key, field in known if key == name
    )


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_a_field_that_is_written_out_in_a_sentence_is_one_that_the_format_takes(page, accepts):
    for span in page.code:
        if re.match(r"[a-z_.]+: ", span):
            ((path, value),) = YAML(typ="safe").load(span).items()
            assert accepts(path.rpartition(".")[2], value), span


def test_a_short_form_is_the_same_world_as_the_long_one():
    homes = {
        "exits": "locations:\n- Mill\n- name: Quay\n  ",
        "locations": "",
        "bonuses": "stats: [Climb]\nlocations: Quay\nitems:\n- name: Rope\n  ",
    }
    rows = [
        code_in(short)[:1] + code_in(means)[:1] for short, means in page_named("world-format").table("Short")
    ]
    pairs = [row for row in rows if len(row) == 2 and all(": " in one for one in row)]
    assert len(pairs) >= 5
    for pair in pairs:
        short, long = (revision_of(f"title: T\n{homes[one.partition(':')[0]]}{one}") for one in pair)
        assert short.id == long.id, pair


def test_each_way_of_writing_a_value_is_read():
    homes = {
        "Yes or no": "locations:\n- name: Quay\n  indoors: ",
        "Number": "locations: Quay\nstats:\n- name: Luck\n  start: ",
        "Amount": "locations: Quay\nstats: Wits\nactions:\n- name: A\n  effects:\n    change: Wits\n    by: ",
        "Duration": "locations:\n- Mill\n- name: Quay\n  exits:\n    to: Mill\n    minutes: ",
        "Time of day": "locations: Quay\nclock:\n  start: ",
        "Colour": "locations: Quay\naccent: ",
        "Text": "locations: Quay\nsummary: ",
    }
    written = dict(page_named("world-format").table("Kind", "Write"))
    for kind, home in homes.items():
        for value in code_in(written[kind]):
            if f"`{value}` is refused" in written[kind]:
                with pytest.raises(WorldError):
                    load(f"title: T\n{home}{value}")
            else:
                world = load(f"title: T\n{home}{value}").revision.world
                assert kind != "Text" or world.summary == value


def test_the_wishing_jar_gives_fireflies_and_goes_dark():
    table = Table(page_named("items").worlds[-1])
    for _ in range(3):
        table.load_dice(12)
        table.do("use", item="Jar")
    assert table.held()["Firefly"] >= 3
    assert "Jar (dark" in table.narrator.party[0].items[0]


ARGUMENTS = """
item, quantity, word, count, sides, giver, taker = "Spark", 1, "lit", 1, 6, owner, here
stat, by, trait, duration, amount, currency = "Might", 1, "Glowing", "2 hours", 1, "Crowns"
skill, difficulty, text = "Might", "Easy", "Hello."
"""
# What `name` and `to` stand for in each call that has them.
MEANINGS = {
    "entity": "name = 'Mara'",
    "container": "name = 'Jar'",
    "stat": "name = stat",
    "has_trait": "name = trait",
    "set_body": "name = 'Wolf'",
    "set_stat": "to = 2",
    "pay": "to = entity('Mara')",
    "flag": "name = 'lit'",
    "set_flag": "name = 'lit'",
}


def script_expressions():
    """Each name in the script tables of items.md, as it would be written in a script."""
    page = page_named("items")
    for cell, meaning in [*page.table("Name", "Is"), *page.table("Call", "Does")]:
        yield from (f"owner.{name}" if re.search("[Aa]n entity", cell) else name for name in code_in(cell))
        if cell in ("`self`", "`event`"):
            yield from (f"{cell[1:-1]}.{name}" for name in code_in(meaning.partition("such as")[0]))


@pytest.mark.parametrize("expression", list(script_expressions()))
def test_each_name_that_scripts_are_promised_can_be_used(expression):
    called = expression.removeprefix("owner.").partition("(")[0]
    script = f"{ARGUMENTS}{MEANINGS.get(called, '')}\n{expression}\nset_flag('ran')"
    table = Table(f"""
        title: Names
        stats: [Might]
        traits: [Glowing]
        bodies: [Upright, Wolf]
        currencies: [{{name: Crowns, coins: {{Crown: 1}}}}]
        items:
          - {{name: Jar, holds: in}}
          - Spark
          - Crown
          - {{name: Orb, uses: 5, scripts: {{used: {json.dumps(script)}}}}}
        player_items: [Orb, Spark, Crown]
        entities: [{{name: Mara, home: Cell}}]
        locations: [Cell]
    """)
    table.do("use", item="Orb")
    assert table.flag("ran"), table.facts


def test_every_name_that_a_script_has_is_in_the_manual():
    assert set(NAMES) <= {re.split(r"[.(]", expression)[0] for expression in script_expressions()}
