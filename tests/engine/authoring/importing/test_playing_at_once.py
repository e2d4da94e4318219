"""An import or a draft goes on the shelf without a file in between, and takes no other world's place."""

import json

import pytest

from journeys import CallFailed, Page


def book(text):
    return json.dumps({"entries": {"0": {"key": ["mill"], "comment": "The Mill", "content": text}}}).encode()


def shelve_import(page, data, shelf=(), title=""):
    return page.call(
        {"type": "shelve_import", "name": "st-mill.json", "title": title, "shelf": list(shelf)}, data
    )


def shelve_draft(page, world, shelf=()):
    document = json.dumps({"world": world, "assets": {}})
    return page.call({"type": "shelve_draft", "draft": "d1", "document": document, "shelf": list(shelf)})


@pytest.mark.parametrize(("typed", "title"), [(" The  Old Mill ", "The Old Mill"), (" ", "st-mill")])
def test_an_import_is_played_or_edited_under_the_title_that_was_typed(typed, title):
    page = Page()
    card = shelve_import(page, book("Haunted."), title=typed)["world"]
    page.do("begin", revision=card["revision"], setup={})
    assert (card["title"], page.screen["card"]["world_id"]) == (title, card["id"])
    call = {"type": "import_file", "name": "st-mill.json", "into": None, "title": typed}
    assert page.call(call, book("Haunted."))["fields"]["title"] == title


def test_the_same_file_is_shelved_once_and_a_namesake_beside_it():
    page = Page()
    first = shelve_import(page, book("Haunted."))["world"]
    again, other = (shelve_import(page, book(text), [first]) for text in ("Haunted.", "Burnt."))
    assert (again["outcome"], again["world"]) == ("present", first)
    assert (other["outcome"], other["world"]["title"]) == ("added", "st-mill (2)")
    assert other["world"]["id"] != first["id"]


def test_a_draft_replaces_its_own_last_edition_and_never_the_world_it_copies():
    page, world = Page(), {"id": "mill", "title": "Mill", "locations": [{"id": "yard", "name": "Yard"}]}
    original = page.call({"type": "open_world", "name": "a.json"}, json.dumps(world).encode())["world"]
    first = shelve_draft(page, world, [original])["world"]
    assert first["id"] != original["id"]
    second = shelve_draft(page, world | {"title": "Old Mill"}, [original, first])
    assert (second["outcome"], second["world"]["id"]) == ("replaced", first["id"])
    page.do("begin", revision=second["world"]["revision"], setup={})
    assert page.screen["card"]["world_id"] == first["id"]


def test_a_draft_with_an_error_is_refused_and_nothing_is_stored():
    page = Page()
    before = page.store.dump()
    with pytest.raises(CallFailed, match="nowhere"):
        shelve_draft(
            page, {"title": "Mill", "start": "nowhere", "locations": [{"id": "yard", "name": "Yard"}]}
        )
    assert page.store.dump() == before
