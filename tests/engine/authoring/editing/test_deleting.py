"""A delete says what will change, is one undo step, and leaves a world that loads."""

from pathlib import Path

import pytest

from drafting import Editor
from lanternfall.authoring.editing.data import rows_at
from lanternfall.authoring.editing.draft import Draft
from lanternfall.host.bundled import world_folders
from lanternfall.host.world_files import read_world
from lanternfall.world.reading.loading import build_world, load_world
from lanternfall.world.references import KINDS
from lanternfall.world.revision import world_data

MARKET = {
    "title": "Market",
    "start": "Square",
    "dice": {"system": "2d6", "skills": {"Haggle": "Wits"}, "ladder": {"Fair": 7, "Steep": 10}},
    "combat": {"health": "Wits", "attack": "Haggle", "defence": "Fair"},
    "stats": ["Wits", {"name": "Credit", "scope": "listed"}],
    "bodies": [{"name": "Human", "slots": ["Hand", "Head"]}, {"name": "Dog", "slots": ["Head"]}],
    "traits": [{"name": "Cursed", "body": "Dog", "modifiers": {"Wits": -1}, "group": "Luck"}],
    "trait_groups": ["Luck"],
    "currencies": [{"name": "Coin", "coins": {"Penny": 1, "Crown": 10}}, {"name": "Tab", "stat": "Credit"}],
    "items": [
        "Penny",
        "Crown",
        {"name": "Key", "value": 3},
        {"name": "Flask", "uses": 1, "becomes": "Key", "value": 2, "currency": "Coin"},
        {
            "name": "Hat",
            "slots": ["Head", "Hand"],
            "value": 9,
            "currency": "Tab",
            "bonuses": [{"skill": "Haggle", "amount": 1, "place": "Square"}],
            "effects": [{"stat": "Wits", "amount": 1}, {"trait": "Cursed"}],
        },
    ],
    "boosts": [{"name": "Think", "stat": "Wits"}, {"name": "Jangle", "item": "Key"}],
    "entities": [
        {"name": "Ada", "role": "persona", "stats": {"Credit": 5}, "items": ["Key"]},
        {"name": "Rex", "home": "Square", "body": "Dog", "wares": ["Key"], "fighter": {"loot": "Scraps"}},
    ],
    "loot": [{"name": "Scraps", "rows": ["Key", "Penny"]}],
    "locations": [
        {"name": "Square", "exits": [{"to": "Vault", "when": {"has": "Key"}}], "items": ["Key"]},
        {"name": "Vault", "parent": "Square", "gate": {"item": "Key"}, "creatures": ["Rex"]},
    ],
    "rules": [
        {
            "name": "Toll",
            "trigger": "enter",
            "place": "Vault",
            "when": {"stat": "Wits", "at_least": 2},
            "effects": [
                {"roll": "Haggle", "difficulty": "Steep", "failure": [{"pay": 1, "currency": "Coin"}]},
                {"give": "Penny", "to": "Rex"},
            ],
        }
    ],
}


def deleting(path, **options):
    editor = Editor(MARKET)
    changes = editor.weigh(path)["changes"]
    editor.edit("remove", path, **options)
    assert editor.problems() == {}
    return editor, " ".join(changes)


@pytest.mark.parametrize(
    "source", ["market", "ferry", *world_folders()[:1]], ids=lambda source: Path(source).name
)
def test_deleting_every_record_in_turn_always_leaves_a_world_that_loads(source):
    if source == "ferry":
        loaded = load_world({"world.yaml": (Path(__file__).parents[2] / "world/ferry.yaml").read_bytes()})
    else:
        loaded = build_world(MARKET) if source == "market" else read_world(source)
    original = world_data(loaded.revision.world)
    draft = Draft(original, loaded.revision.assets)
    draft.contents = dict(loaded.assets)
    for path in KINDS.values():
        for count in range(len(rows_at(original, path))):
            draft.apply([{"op": "remove", "path": [*path, 0], "keep": count % 2 == 1}])
            assert draft.load().revision.world.locations
    while draft.can_undo:
        draft.undo()
    assert draft.world == world_data(loaded.revision.world)


def test_nothing_is_asked_about_a_record_that_nothing_uses():
    assert Editor(MARKET).weigh("items/3") == {"type": "removal", "changes": [], "changes_if_kept": None}


def test_an_item_removed_everywhere_leaves_no_row_behind():
    editor, changes = deleting("items/2")
    assert "It leaves the starting items of Square and Ada." in changes
    assert editor["locations/0/items"] == editor["entities/0/items"] == editor["entities/1/wares"] == []
    assert editor["locations/0/exits/0/when/any"] == []
    assert [row["item"] for row in editor["loot/0/rows"]] == ["penny"]
    assert [boost["name"] for boost in editor["boosts"]] == ["Think"]


def test_an_item_kept_as_plain_is_named_as_it_was():
    editor, _ = deleting("items/2", keep=True)
    assert editor["locations/0/items/0/item"] == editor["locations/1/gate/item"] == "Key"
    assert editor["locations/0/exits/0/when/any"] == [[{"has": "Key"}]]
    assert editor["entities/1/wares"] == []


def test_an_item_that_becomes_a_deleted_one_is_flagged():
    editor, _ = deleting("items/2")
    assert "items/2/becomes" in editor.problems("warning")


def test_a_delete_is_one_undo_step():
    editor, _ = deleting("items/2")
    editor.undo()
    assert editor.world == Editor(MARKET).world


@pytest.mark.parametrize("path", ["stats/1", "entities/0"])
def test_deleting_a_currencys_stat_or_the_persona_who_owns_it_leaves_a_name(path):
    editor, changes = deleting(path)
    assert "become Name Only: Tab." in changes
    assert editor["currencies/1"] == {"id": "tab", "name": "Tab"}


def test_deleting_coins_keeps_the_others_and_at_last_leaves_a_name():
    editor, changes = deleting("items/0")
    assert "No coin is worth 1 any more in Coin." in changes
    assert editor["currencies/0/coins"] == [{"item": "crown", "worth": 10}]
    assert "These currencies become Name Only: Coin." in editor.weigh("items/0")["changes"]


def test_deleting_a_currency_counts_its_items_and_keeps_their_values():
    editor, changes = deleting("currencies/0")
    assert "2 items lose this currency" in changes
    prices = [(item["value"], item["currency"]) for item in editor["items"][2:]]
    assert prices == [(3, "none"), (2, "none"), (9, "tab")]


def test_a_deleted_slot_leaves_bodies_and_items():
    editor, _ = deleting("slots/1")
    assert [body["slots"] for body in editor["bodies"]] == [[{"slot": "hand"}], []]
    assert editor["items/4/slots"] == ["hand"]


def test_a_deleted_body_leaves_entities_the_default_and_traits_blank():
    editor, changes = deleting("bodies/1")
    assert "default Body: Rex." in changes
    assert editor["entities/1/body"] is editor["traits/0/body"] is None


def test_a_world_whose_bodies_are_all_deleted_has_none():
    editor, _ = deleting("bodies/1")
    editor.edit("remove", "bodies/0")
    assert editor.exported().revision.world.bodies == []


def test_a_delete_never_widens_a_bonus_a_rule_or_an_effect():
    assert deleting("locations/0")[0]["items/4/bonuses"] == []
    assert deleting("locations/1")[0]["rules/0/chance"] == 0
    assert len(deleting("entities/1")[0]["rules/0/effects"]) == 1
    assert deleting("stats/0")[0]["rules/0/when/any"] == [[{"stat": "Wits", "at_least": 2}]]


def test_removing_the_last_test_of_a_row_removes_the_row():
    editor, _ = deleting("rules/0/when/any/0/0")
    assert editor["rules/0/when/any"] == []
