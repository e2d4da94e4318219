"""A file that is opened never takes another's place unasked, and never makes a row like another's."""

import json

import pytest

from journeys import MILL, Page
from lanternfall.world.reading.archive import write_archive

ORIGINAL = MILL | {"id": "mill", "author": "The miller"}


class Library:
    def __init__(self, *worlds):
        self.page = Page()
        self.shelf = {}
        for world in worlds:
            self.open(world)

    @property
    def titles(self):
        return [card["title"] for card in self.shelf.values()]

    def open(self, world, **choice):
        call = {"type": "open_world", "name": "a.json", "shelf": list(self.shelf.values()), **choice}
        result = self.page.call(call, json.dumps(world).encode())
        if result.get("outcome") != "undecided":
            self.shelf[result["world"]["id"]] = result["world"]
        return result.get("outcome")


@pytest.mark.parametrize(
    "other",
    [
        ORIGINAL | {"title": "The Mill at Night"},
        ORIGINAL | {"author": "The baker"},
        {"id": "mill", "title": "The Mill", "author": "The miller", "locations": ["Moon"]},
    ],
    ids=["retitled", "another author's", "a namesake"],
)
def test_a_different_world_with_a_taken_id_waits_for_the_players_choice(other):
    library = Library(ORIGINAL)
    before = dict(library.shelf), library.page.store.dump()
    outcome = library.open(other)
    assert (library.shelf, library.page.store.dump()) == before
    assert outcome == "undecided"

    assert library.open(other, clash="keep_both") == "added"
    assert library.shelf["mill"] == before[0]["mill"]
    assert len(set(library.titles)) == 2
    assert library.open(other) == "present"
    assert len(library.shelf) == 2


def test_replacing_keeps_the_id_that_journeys_are_tied_to():
    library = Library(ORIGINAL)
    assert library.open(ORIGINAL | {"title": "The Old Mill"}, clash="replace") == "replaced"
    assert (list(library.shelf), library.titles) == (["mill"], ["The Old Mill"])


def test_each_of_two_kept_worlds_has_its_own_journeys_and_gets_its_own_editions():
    library, night = Library(ORIGINAL), ORIGINAL | {"title": "The Mill at Night"}
    library.open(night, clash="keep_both")
    first, second = library.shelf.values()
    library.page.do("begin", revision=second["revision"], setup={})
    assert library.page.screen["card"]["world_id"] == second["id"] != first["id"]

    assert library.open(night | {"intro": "It is dark."}) == "replaced"
    assert library.shelf["mill"] == first
    assert library.open(ORIGINAL | {"intro": "It is noon."}) == "replaced"
    assert library.titles == ["The Mill", "The Mill at Night"]


def test_worlds_that_share_only_a_title_are_told_apart():
    library = Library(ORIGINAL, ORIGINAL | {"id": "other"}, ORIGINAL | {"id": "third"})
    library.open(ORIGINAL | {"id": "other"})
    assert library.titles == ["The Mill", "The Mill (2)", "The Mill (3)"]


def test_a_journey_imported_again_gets_a_name_of_its_own():
    page, names = Page(), []
    data = Page().begin().export()
    for id_ in "abc":
        names.append(
            page.call({"type": "import_journey", "journey": id_, "names": names}, data)["card"]["name"]
        )
    assert names == [names[0], f"{names[0]} (2)", f"{names[0]} (3)"]


def test_a_world_holds_on_to_pictures_that_were_stored_before_it(monkeypatch):
    """Storage deletes a picture that nothing holds as soon as a draft that shares it is deleted."""
    monkeypatch.setattr("lanternfall.play.saves.transfer._BYTES_A_SAVE", 1)
    world = json.dumps(MILL | {"cover": "c.svg"}).encode()
    page = Page()
    opened = page.call(
        {"type": "open_world", "name": "a.world"}, write_archive({"world.json": world, "c.svg": b"<svg/>"})
    )
    holding = [need for need in page.needs if need["type"] == "pin" or need.get("revisions")]
    assert [hash_ for need in holding for hash_ in need["assets"]] == [opened["world"]["cover"]]
