"""Opening, history, problems, files and export."""

import json

import pytest

from archives import read_archive
from drafting import Editor, steps
from journeys import CallFailed
from lanternfall.host.bundled import world_folders
from lanternfall.host.world_files import read_world

YARD = {"title": "Yard", "locations": ["Yard", "Loft"], "items": ["Key", "Lamp"]}
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'


@pytest.mark.parametrize("folder", world_folders(), ids=lambda folder: folder.name)
def test_a_bundled_world_survives_open_save_and_export_unchanged(folder):
    loaded = read_world(folder)
    first = Editor(loaded)
    saved = json.dumps({"world": first.world, "assets": first.opened["assets"]})
    again = Editor(document=saved, store=first.page.store)
    assert again.problems() == {}
    exported = again.exported()
    assert exported.revision.document == loaded.revision.document
    assert exported.assets == loaded.assets


def test_a_new_world_can_be_exported_at_once_and_has_an_id_of_its_own():
    one, other = Editor(draft="aaaa"), Editor(draft="bbbb")
    assert one.problems() == one.problems("warning") == {}
    assert one.exported().revision.world.endings
    assert one["id"] != other["id"]


def test_a_keystroke_in_a_large_world_sends_only_its_field():
    editor = Editor({**YARD, "items": [f"Thing {number}" for number in range(1000)]})
    patches = editor.set("items/500/description", "R")["patches"]
    assert patches == [{"path": ["items", 500, "description"], "value": "R"}]


def test_reordering_a_large_list_sends_positions_and_no_records():
    editor = Editor({**YARD, "items": [f"Thing {number}" for number in range(1000)]})
    assert "Thing" not in json.dumps(editor.edit("move", "items/0", to=999))
    assert editor["items/999/name"] == "Thing 0"


def test_typing_in_one_field_is_one_undo_step():
    editor = Editor(YARD)
    for text in ("O", "Ol", "Old"):
        editor.set("items/0/description", text, merge=True)
    editor.set("items/1/description", "Brass", merge=True)
    editor.undo()
    assert (editor["items/0/description"], editor["items/1/description"]) == ("Old", None)
    undone = editor.undo()
    assert (editor["items/0/description"], undone["can_undo"]) == (None, False)
    assert undone["path"] == ["items", 0, "description"]
    editor.redo()
    assert editor["items/0/description"] == "Old"


def test_an_edit_after_an_undo_ends_the_redo_and_starts_a_step_of_its_own():
    editor = Editor(YARD)
    editor.set("summary", "One")
    editor.set("summary", "Two")
    editor.undo()
    assert not editor.set("summary", "Three", merge=True)["can_redo"]
    editor.undo()
    assert editor["summary"] == "One"


def test_edits_that_are_sent_together_are_refused_together():
    editor = Editor(YARD)
    with pytest.raises(CallFailed, match="already an item"):
        editor.apply(
            {"op": "set", "path": ["summary"], "value": "New"},
            {"op": "set", "path": steps("items/0/name"), "value": "Lamp"},
        )
    assert editor.undo()["patches"] == []
    assert editor["summary"] is None


@pytest.mark.parametrize("path", ["items/9/name", "items/0/colour", "items/0/id"])
def test_an_edit_of_what_cannot_be_set_is_refused(path):
    editor = Editor(YARD)
    with pytest.raises(CallFailed) as failure:
        editor.set(path, "x")
    assert failure.value.kind == "refused"


def test_an_invalid_draft_keeps_its_text_and_opens_again_with_problems_at_their_fields():
    editor = Editor(YARD)
    editor.set("items/1/description", "🕯" * 401)
    editor.edit("add", "locations/0/exits")
    again = Editor(document=json.dumps({"world": editor.world, "assets": {}}))
    assert again.world == editor.world
    assert again.problems() == {
        "items/1/description": "This has 401 characters, and the limit is 400.",
        "locations/0/exits/0/to": "Choose one, or remove this row.",
    }
    with pytest.raises(CallFailed):
        again.exported()


def test_a_draft_with_errors_can_still_leave_the_browser():
    editor = Editor({**YARD, "cover": "a.svg"}, {"a.svg": SVG})
    editor.set("title", "")
    assert editor.call("export_unchecked")["name"] == "Untitled.world"
    files = read_archive(editor.page.file)
    assert (json.loads(files["world.json"]), files["a.svg"]) == (editor.world, SVG)


def test_only_the_files_that_a_draft_names_are_exported():
    editor = Editor(YARD)
    cover = editor.call("add_asset", SVG, name="My cover!.png", kind="picture")
    editor.call("add_asset", SVG + b" ", name="unused.svg", kind="picture")
    editor.set("cover", cover["path"])
    assert cover["path"].startswith("assets/my-cover-")
    assert cover["path"].endswith(".svg")
    assert editor.exported().revision.assets == {cover["path"]: cover["hash"]}


def test_a_file_of_the_wrong_kind_is_refused_by_name():
    with pytest.raises(CallFailed, match=r"'notes\.txt' is not a picture"):
        Editor(YARD).call("add_asset", b"words", name="notes.txt", kind="picture")


def test_a_file_that_storage_has_lost_is_a_problem_at_its_field():
    stored = {"world": {**Editor(YARD).world, "cover": "assets/a.svg"}, "assets": {"assets/a.svg": "0" * 64}}
    assert list(Editor(document=json.dumps(stored)).problems()) == ["cover"]
