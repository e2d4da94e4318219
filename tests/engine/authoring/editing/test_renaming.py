"""Renames, and Codex entries that become items."""

import json

import pytest

from drafting import Editor
from journeys import CallFailed

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'


def stale(editor):
    return [(name["old"], name["places"]) for name in editor.call("check_draft")["stale_names"]]


def test_picked_references_survive_a_rename_without_a_warning():
    editor = Editor({"title": "T", "items": ["Key"], "locations": [{"name": "Yard", "items": ["Key"]}]})
    editor.set("items/0/name", "Latchkey")
    assert stale(editor) == []
    world = editor.exported().revision.world
    assert (world.locations[0].items[0].item, world.items[0].name) == (world.items[0].id, "Latchkey")


def test_typed_names_get_a_warning_and_are_updated_in_one_step():
    editor = Editor(
        {
            "title": "T",
            "locations": ["Yard"],
            "items": ["Old Key", {"name": "Box", "scripts": {"used": 'give("old key")  # "Old Key"'}}],
            "codex": [{"name": "Locks", "text": "[[Old Key]], [[old key|it]] and the Old Key."}],
            "rules": [{"name": "Gift", "effects": [{"write": "inventory", "row": "Old Key"}]}],
            "loot": ["Chest"],
        }
    )
    editor.edit("add", "loot/0/rows", value={"item": "OLD KEY"})
    for name in ("O", 'The "K"'):
        editor.set("items/0/name", name, merge=True)
    assert stale(editor) == [("Old Key", ["Box", "Chest", "Locks", "Gift"])]
    editor.edit("retype", "items/0", old="Old Key")
    assert stale(editor) == []
    assert editor["items/1/scripts/used"] == r'give("The \"K\"")  # "Old Key"'
    assert editor["codex/0/text"] == '[[The "K"]], [[The "K"|it]] and the Old Key.'
    assert (editor["rules/0/effects/0/row"], editor["loot/0/rows/0/item"]) == ('The "K"', "old-key")
    editor.undo()
    assert len(stale(editor)) == 1


def test_a_warning_is_still_there_when_the_draft_is_opened_again():
    editor = Editor({"title": "T", "locations": ["Yard"], "items": [{"name": "Key", "text": "[[Key]]"}]})
    former = editor.set("items/0/name", "Latchkey")["former_names"]
    reopened = Editor(document=json.dumps({"world": editor.world, "assets": {}, "former_names": former}))
    assert stale(reopened) == [("Key", ["Latchkey"])]
    assert reopened.opened["former_names"] == former


def test_there_is_no_warning_once_the_old_name_means_something_again():
    editor = Editor({"title": "T", "locations": ["Yard"], "items": [{"name": "Key", "text": "[[Key]]"}]})
    editor.set("items/0/name", "Latchkey")
    editor.undo()
    assert stale(editor) == []


def test_opening_moves_codex_entries_of_the_type_item():
    entry = {"name": "Locket", "type": "item", "summary": "Tin.", "text": "Inside…", "picture": "a.svg"}
    editor = Editor(
        {
            "title": "T",
            "locations": ["Yard"],
            "entities": ["Locket"],
            "codex": [{**entry, "secret": True}, "Town"],
            "rules": [{"name": "Find", "effects": [{"unlock_codex": "Locket"}]}],
        },
        {"a.svg": SVG},
    )
    world = editor.exported().revision.world
    [item] = world.items
    assert (editor.opened["moved"], [page.name for page in world.codex]) == (1, ["Town"])
    assert (item.description, item.text, item.pictures[0].file) == ("Tin.", "Inside…", "a.svg")
    assert (item.secret, item.tell, world.rules[0].effects[0].unlock_codex) == (True, False, item.id)


@pytest.mark.parametrize(
    ("title", "reason"), [("", "no title"), ("x" * 61, "longer than the 60"), ("KEY", "already an item")]
)
def test_an_entry_that_cannot_move_says_why_and_moves_once_that_is_mended(title, reason):
    editor = Editor(
        {"title": "T", "locations": ["Yard"], "items": ["Key"], "codex": [{"name": "key", "type": "Item"}]}
    )
    editor.set("codex/0/name", title)
    assert reason in editor.call("check_draft")["item_entries"]["key"]
    with pytest.raises(CallFailed, match=reason):
        editor.edit("make_item", "codex/0")
    editor.set("codex/0/name", "Spare")
    editor.edit("make_item", "codex/0")
    assert [item.name for item in editor.exported().revision.world.items] == ["Key", "Spare"]


def test_a_summary_too_long_for_a_description_opens_the_items_page():
    entry = {"name": "Map", "type": "Item", "summary": "a" * 401, "text": "More."}
    editor = Editor({"title": "T", "locations": ["Yard"], "codex": [entry]})
    assert editor["items/0/text"] == "a" * 401 + "\n\nMore."
