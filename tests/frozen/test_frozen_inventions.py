"""Format 1 kept invented items, slots and people in three ways, each of which opens as additions.

The journey is frozen both as its file and as a browser stored it, since only storage holds checkpoints.
"""

import gzip
import json
from pathlib import Path

import pytest

from frozen.keepsakes import as_the_player_sees_it
from journeys import Page, Scripted, Store
from lanternfall.rules.editions.integrity import verify

FOLDER = Path(__file__).with_name("inventions-format-1")
BEFORE_THE_FORK = {
    "Tinker Moll",
    "Boy Pike",
    "Boathook",
    "Tin Whistle",
    "Toffee",
    "Tarred Gloves",
    "Hands",
    "Eel Trap",
}


def unzipped(name):
    return json.loads(gzip.decompress((FOLDER / name).read_bytes()))


@pytest.fixture(params=["file", "storage"])
def page(request):
    if request.param == "file":
        return Page(Scripted()).take_in((FOLDER / "towpath.journey").read_bytes())
    store = Store()
    records, store.journeys, store.content = unzipped("stored.json.gz")
    store.records.update(records)
    return Page(Scripted(), store).reload(resume=False)


def made(page):
    verify(page.game)
    return {one.name for one in page.game.state.additions}


def here(page):
    return {one["name"] for one in page.screen["view"]["scene"]["people"]}


def tell(page, *changes):
    page.teller.script("record", list(changes))
    page.press({"do": "attempt"})
    assert [chip["text"] for chip in page.last["chips"] if chip["tone"] == "refused"] == []


def test_it_reads_as_it_did_on_every_branch(page):
    assert as_the_player_sees_it(page) == unzipped("seen.json.gz")["towpath"]


def test_each_branch_has_its_own_inventions_and_plays_on(page):
    assert made(page) == BEFORE_THE_FORK | {"Coal Heaver", "Lump of Coal", "Widow Sallow", "Ferry Token"}
    assert here(page) == {"Widow Sallow"}
    gloves = page.game.index.items.find("Tarred Gloves")
    assert (gloves.slots, [(one.skill, one.amount, one.situation) for one in gloves.bonuses]) == (
        ["hands"],
        [("climb", 1, "on a wet rope")],
    )
    page.press({"do": "travel", "to": "Lock"}, {"do": "take", "item": "Toffee"})
    assert here(page) == {"Lock Keeper", "Tinker Moll"}
    tell(page, {"do": "transfer", "item": "Tin Whistle", "giver": "Tinker Moll", "taker": "player"})
    carried = {one["name"]: one["quantity"] for one in page.screen["view"]["inventory"]["items"]}
    assert (carried["Toffee"], carried["Tin Whistle"]) == (3, 1)

    page.do("go_to", turn=39)
    assert made(page) == BEFORE_THE_FORK | {"Oilskin Hat", "Head", "Rat Catcher"}
    assert here(page) == {"Lock Keeper", "Rat Catcher"}
    page.press({"do": "equip", "item": "Oilskin Hat"})
    tell(page, {"do": "join", "who": "Boy Pike"})
    page = Page().take_in(page.export())
    game = page.game
    pike = game.state.actors[game.index.entities.find("Boy Pike").id]
    assert (pike.companion, game.index.entities[pike.entity].description) == (True, "Barefoot.")
    assert [game.index.items[copy.item].name for copy in game.state.copies.of(pike.id)] == ["Eel Trap"]
    assert sorted(copy.slots for copy in game.state.copies if copy.equipped) == [("hands",), ("head",)]
