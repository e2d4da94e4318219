import pytest

from lanternfall.authoring.bench.checks import examine
from lanternfall.world.problems import path_text
from support import revision_of

MARKET = "stats: [Gold]\ncurrencies: {name: Gold, stat: Gold}\nlocations: [Quay]\n"
VAULT = """items: [%s]
endings: {name: Riches, when: {at: Vault}}
locations:
  - {name: Quay, exits: [Shed, Vault]}
  - {name: Shed, %s}
  - {name: Vault, gate: {item: Key}}
"""
SECRET_KEY = "{name: Key, secret: true}"
CONCEALED = "items: {item: Key, concealment: concealed}"
RING = "locations: [Quay]\nitems: {name: Ring, placeholders: {label: metal, values: tin}, %s}"


def findings(text):
    return {path_text(one.steps): one.cause for one in examine(revision_of("title: T\n" + text).index)}


@pytest.mark.parametrize(
    ("world", "path", "cause"),
    [
        (
            MARKET + "items: [Rope]\nentities: {name: Ida, home: Quay, wares: Rope}",
            "entities[0].wares[0].price",
            "no price",
        ),
        (
            MARKET
            + "items: {name: Rope, currency: none}\n"
            + "entities: {name: Ida, home: Quay, wares: {item: Rope, price: 2}}",
            "entities[0].wares[0].price",
            "no price",
        ),
        (MARKET + "entities: {name: Ida, trades: true}", "entities[0].home", "has no home"),
        (VAULT % (SECRET_KEY, CONCEALED), "locations[1].items[0].concealment", "it is concealed"),
        (VAULT % ("", CONCEALED), "locations[1].items[0].concealment", "it is concealed"),
        (
            VAULT % (SECRET_KEY, "actions: {name: Dig, effects: {give: Key, concealment: concealed}}"),
            "locations[1].actions[0].effects[0].concealment",
            "it is concealed",
        ),
        (VAULT % ("Key", "items: Key"), "items[0].secret", "needed for the ending 'Riches'"),
        (
            VAULT
            % (
                SECRET_KEY + ", Spade",
                "items: Spade, actions: {name: Dig, when: {has: Spade}, effects: {give: Key}}",
            ),
            "items[1].secret",
            "the Codex lists it",
        ),
        (
            "locations: [{name: Quay, exits: {to: Shed, plans: yes}}, Shed]",
            "locations[0].exits[0].plans",
            "has no lock",
        ),
        (
            "locations: {name: Quay, gate: {hint: Guarded., plans: no}}",
            "locations[0].gate.plans",
            "has no lock",
        ),
        (
            "locations: {name: Quay, gate: {item: Key, plans: yes}}",
            "locations[0].gate.plans",
            "only needs an item",
        ),
        ("intro: Hello, {name}.\nlocations: [Quay]", "intro", "Nothing fills in '{name}'"),
        (
            "locations: {name: Quay, description: '{{player}} is here.'}",
            "locations[0].description",
            "{{player}}",
        ),
        (RING % "description: 'Made of {metl}.'", "items[0].description", "{metl}"),
        (RING % "clue: 'A glint of {metal}.'", "items[0].clue", "in this field"),
    ],
)
def test_an_oversight_is_reported_at_its_field(world, path, cause):
    found = findings(world)
    assert list(found) == [path]
    assert cause in found[path]


@pytest.mark.parametrize(
    "world",
    [
        "locations: [Quay]\nitems: [Rope]\nentities: {name: Ida, home: Quay, wares: Rope}",
        MARKET + "entities: {name: Ida, trades: true}\nrules: {name: Market day, effects: {bring: Ida}}",
        VAULT % (SECRET_KEY, "items: Key"),
        "locations: [{name: Quay, exits: {to: Shed, when: never, plans: yes}}, Shed]",
        "locations: {name: Quay, gate: {item: Key, plans: no}}",
        VAULT % ("Key", "items: {item: Key, concealment: undiscovered}"),
        VAULT % ("Key", "indoors: true") + "player_items: Key",
        (VAULT % ("Key", "items: Key")).replace("{at: Vault}", "{at: Shed}"),
        VAULT % (SECRET_KEY, CONCEALED + ", actions: {name: Sweep, effects: {reveal: Key}}"),
        RING % "description: '{player} knows {metal}.', author_notes: '{todo}'",
        """narrator: 'Never write {"json": 1}.'\nlocations: [Quay]""",
    ],
)
def test_what_works_is_not_reported(world):
    assert findings(world) == {}
