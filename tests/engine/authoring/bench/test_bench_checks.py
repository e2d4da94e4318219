import pytest

from lanternfall.authoring.bench.checks import examine
from lanternfall.world.problems import path_text
from support import revision_of

KEY = "items: [Key]\n"
QUAY = "locations: [Quay]\n"
MONEY = "stats: [Gold]\ncurrencies: {name: Gold, stat: Gold}\n"


def findings(text):
    return {path_text(one.steps): one.cause for one in examine(revision_of("title: T\n" + text).index)}


@pytest.mark.parametrize(
    ("world", "path", "cause"),
    [
        ("locations: [Quay, Isle]", "locations[1].exits", "No connection leads to 'Isle'"),
        ("locations: [Quay, {name: Hut, parent: Quay}]", "locations[1].exits", "makes no route"),
        (
            "locations: [Quay, {name: Isle, exits: {to: Quay, one_way: true}}]",
            "locations[1].exits",
            "No connection",
        ),
        (
            KEY + "locations: [{name: Quay, exits: Vault}, {name: Vault, gate: {item: Key}, items: Key}]",
            "locations[1].gate",
            "'Key' opens 'Vault', but can only be had beyond it",
        ),
        (
            KEY + "locations: [{name: Quay, exits: {to: Hall, when: {has: Key}}},\n"
            "  {name: Hall, exits: Attic}, {name: Attic, actions: {name: Rummage, effects: {give: Key}}}]",
            "locations[1]",
            "can only be had beyond it",
        ),
        (
            "locations: [{name: Quay, exits: {to: Isle, when: ebb}}, Isle]",
            "locations[1]",
            "sets the flag 'ebb'",
        ),
        (QUAY + "rules: {name: Storm, when: thunder}", "rules[0].when", "'Storm' can never fire"),
        (QUAY + "rules: {name: Loop, when: a, effects: {set: a}}", "rules[0].when", "sets the flag 'a'"),
        (QUAY + "rules: {name: Odd, when: [a, not a]}", "rules[0].when", "contradicts itself"),
        (QUAY + "rules: {name: Rare, chance: 0}", "rules[0].chance", "its chance is 0"),
        (QUAY + "items: [Key]\nrules: {name: R, trigger: enter, item: Key}", "rules[0].item", "has no item"),
        (QUAY + "entities: {name: Tom, topics: [fish]}", "entities[0].topics[0].when", "'Tom' is never met"),
        (QUAY + MONEY + "items: {name: Ruby, value: 101}", "items[0].value", "raise new_money"),
        (
            QUAY + MONEY + "items: {name: Ruby, value: 9, unidentified_name: Pebble}\n"
            "entities: {name: Tom, home: Quay, wares: Ruby}",
            "entities[0].wares[0].price",
            "would give it away",
        ),
        (QUAY + "endings: [Home]", "endings[0]", "no effect leads to it"),
        (QUAY + "items: [Gem]\nendings: {name: Rich, when: {has: Gem}}", "endings[0]", "'Gem' cannot be had"),
        (QUAY + "objectives: [Get home]", "objectives[0]", "Nothing that can happen opens"),
        (QUAY + "codex: {name: Plot, secret: true}", "codex[0].secret", "nothing can find it"),
        (
            QUAY + "items: {name: Disc, secret: true, found_by_holding: false}",
            "items[0].secret",
            "nothing can find",
        ),
        (
            QUAY + "items: {name: Disc, secret: true}\ninventory: {track: off}",
            "items[0].secret",
            "nothing can find",
        ),
        (QUAY + "lore: {name: Past, secret: true}", "lore[0].secret", "nothing reveals it"),
        (QUAY + "stats: [Wit]\nitems: {name: Hat, bonuses: {Wit: 1}}", "items[0].bonuses", "inactive"),
        (
            QUAY + "stats: [Wit]\nitems: {name: Hat, effects: {stat: Wit}}",
            "items[0].effects[0].timing",
            "never equipped",
        ),
        (QUAY + "items: {name: Jar, uses: 1, when_empty: becomes}", "items[0].becomes", "none is chosen"),
        (
            "items: {name: Key, mature: true}\nlocations: {name: Quay, gate: {item: Key}}",
            "items[0].mature",
            "is a key",
        ),
        (QUAY + "bodies: [Dog, dog]", "bodies[1].name", "Two Bodies"),
        (QUAY + "items: [Two]\ncurrencies: {name: Odd, coins: {Two: 2}}", "currencies[0].coins", "worth 1"),
        (
            QUAY + "items: {name: Hat, slots: Head}\nbodies: [Person, Dog]\n"
            "entities: {name: Rex, body: Dog, items: {item: Hat, equipped: true}}",
            "entities[0].items[0].equipped",
            "The Body 'Dog' lacks the slots for 'Hat'",
        ),
        (
            QUAY + 'items: {name: Orb, scripts: {used: "pass\\nonwer"}}',
            "items[0].scripts.used",
            "line 2: 'onwer'",
        ),
    ],
)
def test_a_mistake_is_named_at_its_field(world, path, cause):
    assert cause in findings(world)[path]


@pytest.mark.parametrize(
    "source",
    [
        "entities: {name: Tom, home: Quay, items: Key}",
        "entities: {name: Tom, home: Quay, wares: Key}",
        "entities: {name: Tom, role: persona, items: Key}",
        "loot: {name: Junk, rows: Key}\nrules: {name: Luck, effects: {draw: Junk}}",
        "actions: {name: Pray, effects: {roll: Luck, success: {give: Key}}}",
        "actions: {name: Note, effects: {write: inventory, row: key}}",
        "player_items: Egg",
        "player_items: Orb",
    ],
)
def test_a_key_that_can_be_had_in_any_way_is_no_mistake(source):
    script = ", {name: Orb, scripts: {used: \"owner.give('K' + 'ey')\"}}" if "Orb" in source else ""
    world = f"items: [Key, {{name: Egg, uses: 1, becomes: Key}}{script}]\n{source}\n"
    assert findings(world + "locations: [{name: Quay, exits: Vault}, {name: Vault, gate: {item: Key}}]") == {}


def test_a_region_needs_no_connection():
    assert findings("locations: [{name: Quay, parent: Coast}, Coast]") == {}
