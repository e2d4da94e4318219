"""Moving a journey to a new edition of its world, and the offer that comes first."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from journeys import CallFailed, Page
from lanternfall.world.reading.loading import load_world
from support import Table, relink

INN = """
title: The Inn
stats:
  - {name: Gold, start: 5}
  - {name: Suspicion, hidden: true, max: 9}
currencies: {name: Money, stat: Gold}
traits: {name: Hardy, starts_on: true, modifiers: {Gold: 1}}
tables: {name: Debts, columns: Sum}
texts: {name: Motto, start: Onward}
items:
  - {name: Brass Key, description: Worn smooth by many thumbs.}
  - {name: Cloak, slots: Shoulders, effects: {stat: Gold, amount: 2}}
  - {name: Diary, secret: true, description: Somebody has torn out the last page.}
player_items: [{item: Cloak, equipped: true}, Biscuit]
objectives: {name: Get paid, starts_open: true, description: The landlady owes you wages.}
entities:
  - name: Marta
    home: Taproom
    description: She dries the same mug all evening.
    topics:
      - name: wages
        once: true
        text: She counts it out slowly.
        effects:
          - {change: Gold, by: 100}
          - {write: Debts, row: Baker, column: Sum, value: nine}
          - {write: Motto, value: Never again}
          - {set: settled}
          - {complete: Get paid}
rules: {name: Bell, when: settled, text: A bell rings for closing time., effects: {change: Suspicion, by: 1}}
locations:
  - {name: Taproom, description: Low beams and sawdust., exits: [Yard, Vault]}
  - {name: Yard, description: Cobbles and one lame hen., exits: Shed}
  - name: Shed
    description: Rakes lean on rakes.
    items: [Brass Key, {item: Diary, concealment: undiscovered, placement: behind the rakes}]
  - {name: Vault, description: Cold enough to keep milk., gate: {item: Brass Key}}
endings: {name: Rich At Last, when: {at: Vault}}
"""
NO_SHED = re.sub(r"  - name: Shed\n.*\n.*\n", "", INN).replace(", exits: Shed", "")
OPEN = INN.replace(", gate: {item: Brass Key}", "").replace("[Brass Key, {item: D", "[{item: D")


def loaded(text):
    return load_world({"world.yaml": text.encode()})


def played(world, *lines):
    page = Page().begin(loaded(world))
    page.act(*lines)
    return page


def update(page, world, **answer):
    page.do("update_world", revision=page.publish(loaded(world)), **answer)
    return Page().take_in(page.export())


def offer(page, world):
    before = page.state
    found = page.do("offer_update", revision=page.publish(loaded(world)))["offer"]
    assert page.state == before
    return found


def things(page):
    return [one["name"] for one in page.screen["view"]["scene"]["things"]]


def renamed(text, names):
    for old, new in names.items():
        text = re.sub(rf"\b{old}\b", new, text)
    return text


RENAMES = {
    "Gold": "Crowns", "Suspicion": "Doubt", "Money": "Cash", "Hardy": "Tough", "Debts": "Ledger",
    "Motto": "Creed", "Brass Key": "Latch Lifter", "Cloak": "Mantle", "Diary": "Journal", "Shoulders": "Back",
    "Biscuit": "Oatcake", "Get paid": "Collect", "Marta": "Widow Pell", "wages": "earnings", "Sum": "Owed",
    "Bell": "Chime", "Taproom": "Snug", "Yard": "Court", "Shed": "Lean-to", "Vault": "Strongroom",
    "Rich At Last": "Fortune", "settled": "square", "Baker": "Miller",
}  # fmt: skip


def well_under_way(names):
    table = Table(renamed(INN, names))
    table.act(renamed("Ask Marta about wages", names))
    table.do("travel", to=renamed("Yard", names))
    table.do("drop", item=renamed("Biscuit", names))
    table.do("travel", to=renamed("Shed", names))
    table.do("take", item=renamed("Brass Key", names))
    return table.game


@pytest.mark.parametrize("names", [*({old: new} for old, new in RENAMES.items()), RENAMES], ids=" ".join)
def test_after_a_rename_a_journey_is_as_if_it_had_always_had_the_new_name(names):
    twin = well_under_way(names)
    moved = relink(well_under_way({}), twin.revision).state.snapshot()
    expected = twin.state.snapshot()
    assert expected.pop("addition").items() <= moved.pop("addition").items()
    for state in (moved, expected):
        state["grant"] = {id_: {**grant, "shown_as": ""} for id_, grant in state["grant"].items()}
    assert moved == expected


def test_a_rename_is_followed_when_the_record_was_edited_too_or_only_given_an_id():
    edited = renamed(INN, {"Gold": "Crowns", "Marta": "Martha"}).replace("start: 5", "start: 8")
    edited = edited.replace("dries the same mug all evening", "is asleep").replace(
        "name: Yard", "id: y, name: Yard"
    )
    view = update(played(INN, "ask Marta about wages", "go to Yard", "drop Biscuit"), edited)
    assert things(view) == ["Biscuit"]
    view.act("go to Taproom")
    assert [one["name"] for one in view.screen["view"]["scene"]["people"]] == ["Martha"]
    assert [one["value"] for id_, one in view.state["meter"].items() if id_.endswith("crowns")] == [108_000]


def test_a_different_record_in_the_same_spot_is_not_taken_for_a_rename():
    world = "title: Swap\nlocations: {name: Quay, items: %s}\nitems: {name: %s, description: %s}"
    page = played(world % ("Apple", "Apple", "Red and crisp."), "take Apple")
    told = offer(page, world % ("Rope", "Rope", "Twelve tarred feet."))
    assert told["changes"] == ["Apple stays as a plain item, with no effect or value."]
    assert told["placings"] == ["Rope, at Quay."]
    bare = "title: Swap\nlocations: {name: Quay, items: Rope}"
    valued = played("title: Swap\nlocations: {name: Quay, items: Apple}\nitems: {name: Apple, value: 1}")
    assert offer(valued, bare)["placings"] == ["Rope, at Quay."]


def test_what_lay_in_a_deleted_place_moves_where_the_party_can_get_it():
    page = update(played(INN, "go to Yard", "go to Shed", "drop Biscuit", "go to Taproom"), NO_SHED)
    page.act("go to Yard")
    assert things(page) == ["Biscuit", "Brass Key"]
    page.act("take Brass Key", "go to Vault")
    assert page.screen["card"]["ending"] == "Rich At Last"


def test_a_key_is_never_moved_behind_its_own_door():
    old = INN.replace("exits: Shed", "exits: Taproom").replace(
        "gate: {item: Brass Key}", "exits: Shed, gate: {item: Brass Key}"
    )
    assert things(update(played(old), NO_SHED)) == ["Brass Key"]
    locked_in = NO_SHED.replace("gate:", "items: Brass Key, gate:")
    assert things(update(played(old), locked_in)) == ["Brass Key"]


def test_a_key_goes_where_the_author_has_moved_it_and_is_never_doubled():
    moved = NO_SHED.replace("exits: [Yard, Vault]", "exits: [Yard, Vault], items: Brass Key")
    assert things(update(played(INN), moved, place=True)) == ["Brass Key"]
    holding = played(INN, "go to Yard", "go to Shed", "take Brass Key", "go to Taproom")
    assert things(update(holding, moved, place=True)) == []


def test_somebody_whose_place_is_deleted_goes_to_their_new_home():
    old = INN.replace("home: Taproom", "home: Shed")
    page = update(played(old), NO_SHED)
    assert [one["name"] for one in page.screen["view"]["scene"]["people"]] == ["Marta"]


def test_the_offer_lists_what_would_change_or_go_and_keeps_secrets():
    page = played(INN, "ask Marta about wages", "go to Yard", "go to Shed", "drop Biscuit")
    new = renamed(
        NO_SHED, {name: RENAMES[name] for name in ("Gold", "Suspicion", "Diary", "Rich At Last", "Marta")}
    )
    new = re.sub(r"tables: .*\n|.*write: Debts.*\n", "", new)
    told = offer(page, new)
    assert told == {
        "changes": [
            "Shed is gone. Look for anything left there at Yard.",
            "You are now at Yard.",
            "Marta is now called Widow Pell.",
            "Gold is now called Crowns.",
            "Debts is gone, with all that is written in it.",
            "Biscuit is now at Yard.",
            "Brass Key is now at Yard.",
        ],
        "placings": [],
        "warning": "",
        "warning_without_placings": "",
    }
    assert "Gold is now called Crowns." in update(page, new).last["text"]


def test_a_new_key_is_offered_and_is_placed_only_if_the_player_agrees():
    page = played(OPEN, "go to Yard")
    assert offer(page, INN) == {
        "changes": ["The way to Vault is now locked."],
        "placings": ["Brass Key, at Shed."],
        "warning": "",
        "warning_without_placings": "The ending is out of reach.",
    }
    unasked = update(page, INN)
    assert "The ending is out of reach." in unasked.last["text"]
    unasked.act("go to Shed")
    assert things(unasked) == []
    assert offer(unasked, INN.replace("sawdust", "straw"))["placings"] == ["Brass Key, at Shed."]

    page.do("undo")
    page = update(page, INN, place=True)
    page.act("go to Shed", "take Brass Key", "go to Vault")
    assert page.screen["card"]["ending"] == "Rich At Last"


@pytest.mark.parametrize(("place", "holder"), [(False, "shed"), (True, "porter")])
def test_a_key_that_is_moved_to_a_new_person_is_not_doubled(place, holder):
    new = INN.replace("[Brass Key, {item: D", "[{item: D").replace(
        "entities:\n", "entities:\n  - {name: Porter, home: Yard, items: [Brass Key, Mop]}\n"
    )
    copies = update(played(INN), new, place=place).game.state.copies
    assert [(copy.holder, copy.quantity) for copy in copies if copy.item == "brass-key"] == [(holder, 1)]
    assert len(copies.of("porter")) == 1 + place


def test_a_hidden_addition_is_not_named():
    old = INN.replace(", {item: Diary, concealment: undiscovered, placement: behind the rakes}", "")
    assert offer(played(old), INN)["placings"] == ["Something that is yours to find."]


def test_the_offer_says_when_play_has_gone_past_the_only_way_to_an_ending():
    new = INN.replace("when: {at: Vault}", "when: [{at: Vault}, thanked]").replace(
        "{set: settled}", "{set: settled}\n          - {set: thanked}"
    )
    assert offer(played(INN), new)["warning"] == ""
    assert offer(played(INN, "ask Marta about wages"), new)["warning"] == "The ending is out of reach."


@pytest.mark.parametrize("name", ["pennywade", "tarry", "wide-awake"])
def test_a_new_byline_changes_nothing_in_a_bundled_world(name):
    folder = Path(__file__).parents[3] / "worlds" / name
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
    page = Page().begin(load_world(files))
    page.act("take all")
    before = page.state
    files["world.yaml"] = files["world.yaml"].replace(b"\nauthor: ", b"\nauthor: Also ")
    revision = page.publish(load_world(files))
    assert not any(page.do("offer_update", revision=revision)["offer"].values())
    page.do("update_world", revision=revision, place=True)
    assert page.state == before


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_the_terminal_lists_the_offer_before_anything_changes(tmp_path, options):
    def play(world, lines):
        (tmp_path / "world.yaml").write_text(world)
        command = [
            sys.executable,
            "-m",
            "lanternfall",
            "play",
            tmp_path,
            "--journey",
            tmp_path / "j",
            *options,
        ]
        done = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
        return done.stderr + done.stdout

    assert "/update" not in play(OPEN, "go to Yard\n")
    told = play(renamed(INN, {"Gold": "Crowns"}), "")
    for part in ("Gold is now called Crowns.", "Brass Key, at Shed.", "out of reach", "/update place"):
        assert part in told
    assert "Rich At Last" in play(INN, "/update place\ngo to Shed\ntake Brass Key\ngo to Vault\n")


def test_rows_survive_a_table_becoming_shared_and_the_reverse():
    shared = INN.replace("columns: Sum", "columns: Sum, scope: global")
    page = played(INN, "ask Marta about wages")
    before = page.screen["view"]["sheet"]
    assert "nine" in str(before)
    for world in (shared, INN):
        assert update(page, world).screen["view"]["sheet"] == before


def test_a_key_that_an_update_did_without_can_be_placed_later():
    page = played(OPEN, "go to Yard")
    update(page, INN)
    page.act("go to Shed")
    assert things(page) == []
    update(page, INN, place=True)
    assert things(page) == ["Brass Key"]
    with pytest.raises(CallFailed, match="already in that version"):
        update(page, INN, place=True)


def test_a_journey_that_has_done_without_nothing_is_placed_nothing():
    stolen = INN.replace(
        "rules: {name: Bell,",
        "rules:\n- {name: Thief, trigger: start, effects: {take: Brass Key}}\n- {name: Bell,",
    )
    with pytest.raises(CallFailed, match="already in that version"):
        update(played(stolen, "wait"), stolen, place=True)


def test_another_item_in_the_same_spot_is_not_a_rename():
    rope = "title: T\nitems: {name: Rope, value: 1}\nlocations: {name: Shed, items: Rope}"
    found = offer(
        played(rope, "take rope"), rope.replace("Rope", "Diamond").replace("value: 1", "value: 900")
    )
    assert found["changes"] == ["Rope stays as a plain item, with no effect or value."]
    assert found["placings"] == ["Diamond, at Shed."]


def test_new_bounds_and_a_lost_column_are_listed_and_then_hold():
    page = played(INN, "Ask Marta about wages")
    strict = re.sub(r", column: Sum, value: nine|, columns: Sum", "", INN).replace(
        "start: 5}", "start: 5, max: 50}"
    )
    assert offer(page, strict)["changes"] == [
        "Gold now has a maximum of 50.",
        "Gold goes from 108 to 50.",
        "Debts loses its column Sum, with all that is written in it.",
    ]
    update(page, strict)
    assert "nine" not in str(page.screen["view"])
    assert offer(page, INN)["changes"] == ["Gold now has no maximum."]


def test_money_is_not_said_to_be_renamed_when_only_its_stat_is():
    gold = INN.replace("name: Money, stat: Gold", "name: Gold, stat: Gold")
    crowns = renamed(gold, {"Gold": "Crowns"}).replace("name: Crowns, stat:", "name: Gold, stat:")
    assert offer(played(gold, "wait"), crowns)["changes"] == []
