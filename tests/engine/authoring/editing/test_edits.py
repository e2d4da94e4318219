"""Adding, duplicating and reordering, and what the editor keeps in step."""

import pytest

from drafting import Editor, steps
from journeys import CallFailed
from lanternfall.world.conditions import TESTS
from lanternfall.world.effects import EFFECTS


def editing(**fields):
    return Editor({"title": "T", "locations": ["Yard"], **fields})


def test_new_records_get_names_and_ids_of_their_own():
    editor = editing()
    for name in ("", "", "Yard", "Player"):
        editor.edit("add", "items", name=name)
    assert [(item["name"], item["id"]) for item in editor["items"]] == [
        ("New Item", "new-item"),
        ("New Item 2", "new-item-2"),
        ("Yard", "yard-2"),
        ("Player", "player-2"),
    ]
    assert editor.problems() == {}


def test_a_duplicate_follows_its_original_and_is_edited_apart_from_it():
    editor = editing(items=[{"name": "x" * 60, "aliases": ["cross"]}, "Lamp"])
    assert editor.edit("duplicate", "items/0")["path"] == ["items", 1]
    editor.set("items/1/aliases", ["other"])
    assert editor["items/1/name"] == "x" * 58 + " 2"
    assert editor["items/0/aliases"] == ["cross"]
    assert editor.problems() == {}


def test_a_duplicate_of_a_currency_or_the_custom_persona_is_valid():
    editor = editing(
        items=["Penny"],
        currencies=[{"name": "Coin", "coins": {"Penny": 1}}],
        entities=[{"name": "You", "role": "custom"}],
    )
    editor.edit("duplicate", "currencies/0")
    editor.edit("duplicate", "entities/0")
    assert editor.problems() == {}


def test_a_record_can_be_made_and_picked_in_one_step():
    editor = editing(entities=["Ada"])
    editor.edit("add", "locations", name="Loft", link=steps("entities/0/home"))
    assert editor["entities/0/home"] == "loft"
    editor.undo()
    assert (len(editor["locations"]), editor["entities/0/home"]) == (1, None)


def test_a_record_made_for_an_empty_list_of_references_joins_it():
    editor = editing(entities=["Ada"])
    editor.edit("add", "traits", name="Brave", link=steps("entities/0/traits"))
    assert editor["entities/0/traits"] == ["brave"]


def test_every_kind_of_effect_and_test_can_be_added_and_lacks_only_its_choice():
    editor = editing(rules=["Rule"])
    for tag in EFFECTS:
        editor.edit("add", "rules/0/effects", name=tag)
    for tag in TESTS:
        editor.edit("add", "rules/0/when/any", name=tag)
    assert [next(iter(effect)) for effect in editor["rules/0/effects"]] == list(EFFECTS)
    assert set(editor.problems().values()) == {"Choose one, or remove this row."}


def test_a_second_item_of_one_name_is_refused_whatever_its_case_and_accents():
    editor = editing(items=["Café Key", "Lamp"])
    with pytest.raises(CallFailed, match="already an item called 'Café Key'"):
        editor.set("items/1/name", " cafe key")


def test_two_uses_turn_stackable_off_and_clearing_them_leaves_it_off():
    editor = editing(items=["Wand"])
    editor.set("items/0/uses", 1)
    assert editor["items/0/stackable"] is None
    editor.set("items/0/uses", 2)
    with pytest.raises(CallFailed, match="cannot stack"):
        editor.set("items/0/stackable", True)
    editor.set("items/0/uses", None)
    assert editor["items/0/stackable"] is False


def test_a_fifth_bonus_is_refused():
    editor = editing(stats=["Wits"], items=[{"name": "Hat", "bonuses": [{"skill": "Wits", "amount": 1}] * 4}])
    with pytest.raises(CallFailed, match="full"):
        editor.edit("add", "items/0/bonuses")


def test_a_new_item_takes_the_first_currency_and_old_ones_keep_theirs_when_that_changes():
    editor = editing(currencies=["Goats", "Shells"], items=[{"name": "Rope", "value": 2}])
    editor.edit("move", "currencies/1", to=0)
    editor.edit("add", "items")
    assert [item["currency"] for item in editor["items"]] == ["goats", "shells"]


def test_the_first_coin_is_worth_one_and_later_ones_ten_times_the_largest():
    editor = editing(currencies=["Coin"], items=["Copper", "Silver", "Gold"])
    editor.edit("add", "currencies/0/coins", value={"item": "copper"})
    editor.edit("add", "currencies/0/coins", value={"item": "silver"})
    editor.set("currencies/0/coins/1/worth", 12)
    editor.edit("add", "currencies/0/coins", value={"item": "gold"})
    assert [coin["worth"] for coin in editor["currencies/0/coins"]] == [1, 12, 120]


@pytest.mark.parametrize(
    ("op", "path", "value", "reason"),
    [
        ("add", "currencies/1/coins", {"item": "penny"}, "already a coin of 'Coin'"),
        ("add", "currencies/1/coins", {"item": "wand"}, "does not stack"),
        ("set", "items/0/stackable", False, "has to stack"),
        ("set", "items/0/uses", 3, "has to stack"),
    ],
)
def test_a_coin_is_a_stackable_item_of_one_currency(op, path, value, reason):
    editor = editing(
        items=["Penny", {"name": "Wand", "uses": 3}],
        currencies=[{"name": "Coin", "coins": {"Penny": 1}}, "Other"],
    )
    with pytest.raises(CallFailed, match=reason):
        editor.edit(op, path, value=value)


def test_choosing_one_of_two_exclusive_fields_clears_the_other():
    editor = editing(stats=["Luck"], items=["Penny"], boosts=[{"name": "Again", "stat": "Luck"}])
    editor.set("boosts/0/item", "penny")
    assert editor["boosts/0/stat"] is None


def test_a_new_slot_label_makes_the_slot_and_joins_the_default_body():
    editor = editing(items=["Hat", "Cap"])
    editor.set("items/0/slots", ["Head"])
    editor.set("items/1/slots", ["HEAD", "Hand"])
    assert editor["items/1/slots"] == ["head", "hand"]
    assert [body["slots"] for body in editor["bodies"]] == [[{"slot": "head"}, {"slot": "hand"}]]


def test_a_slot_that_is_only_listed_joins_no_body():
    editor = editing()
    editor.edit("add", "slots", name="Tail")
    assert editor.exported().revision.world.bodies == []


def test_boxes_follow_a_slots_capacity():
    editor = editing(bodies=[{"name": "Human", "slots": [{"slot": "Ring", "boxes": [{"x": 5, "y": 5}]}]}])
    editor.set("bodies/0/slots/0/capacity", 3)
    assert len(editor["bodies/0/slots/0/boxes"]) == 3
    editor.set("bodies/0/slots/0/capacity", 1)
    assert editor["bodies/0/slots/0/boxes"] == [{"x": 5, "y": 5}]


def gear(*rows):
    return editing(
        bodies=[{"name": "Human", "slots": {"Ring": 2, "Left": 1, "Right": 1}}],
        items=[
            *({"name": name, "slots": "Ring"} for name in ("Jet", "Opal", "Ruby")),
            {"name": "Knife", "slots": ["Left", "Right"]},
            {"name": "Shield", "slots": "Left"},
            {"name": "Pike", "slots": ["Left", "Right"], "fills": "all"},
            "Bun",
        ],
        player_items=list(rows),
    )


@pytest.mark.parametrize(
    ("rows", "worn"),
    [
        (["Jet", "Opal"], ["jet", "opal"]),
        (["Jet", "Knife", "Opal", "Ruby"], ["knife", "opal", "ruby"]),
        (["Knife", "Shield"], ["knife", "shield"]),
        (["Knife", "Shield", "Pike"], ["pike"]),
    ],
)
def test_ticking_equipped_unticks_the_earliest_rival_only_when_there_is_no_room(rows, worn):
    editor = gear(*rows)
    for at in range(len(rows)):
        editor.set(f"player_items/{at}/equipped", True)
    assert [row["item"] for row in editor["player_items"] if row.get("equipped")] == worn


def test_only_gear_can_start_equipped():
    with pytest.raises(CallFailed, match="slot or a bonus"):
        gear("Bun").set("player_items/0/equipped", True)


def test_nesting_offers_a_route_unless_there_is_one():
    editor = editing(locations=["Hall", "Vault", {"name": "Porch", "exits": "Hall"}])
    assert editor.set("locations/2/parent", "hall")["offer"] is None
    editor.apply(editor.set("locations/1/parent", "hall")["offer"]["edit"])
    assert editor["locations/1/exits"] == [{"to": "hall"}]


def test_a_location_cannot_lie_inside_itself():
    editor = editing(locations=["Hall", {"name": "Vault", "parent": "Hall"}])
    with pytest.raises(CallFailed, match="inside itself"):
        editor.set("locations/0/parent", "vault")


def test_the_first_rung_of_ones_own_keeps_the_usual_ones():
    editor = editing(dice={"system": "d20"}, locations=[{"name": "Yard", "search_difficulty": "Hard"}])
    editor.edit("add", "dice/ladder", name="Absurd")
    assert [rung["target"] for rung in editor["dice/ladder"]][:5] == [8, 12, 16, 20, 24]
    assert editor.problems() == {}
