"""The lore book: which entries the narrator is given."""

import json

import pytest

from lanternfall.views.model.lore import lore_for
from lanternfall.world.reading.loading import build_world
from support import Table

pytestmark = pytest.mark.dice


def book(*entries, **setup):
    reveal = {"name": "Learn", "effects": [{"reveal_lore": entries[0]["name"]}, {"set": "wise"}]}
    lore = [{"text": "Text.", **entry} for entry in entries]
    world = {"title": "T", "locations": ["Room"], "lore": lore, "actions": [reveal]}
    return Table(build_world(world).revision, **setup)


def given(table, text):
    return [entry.name for entry in lore_for(table.game, text)]


@pytest.mark.parametrize(
    ("key", "text", "fires"),
    [
        ("AI", "We sailed to Maine.", False),
        ("AI", "Maine's (ai).", True),
        ("钟楼", "旧钟楼下", True),
        ("AI", "这个AI很好", True),
        ("かぎ", "かきを食べた", False),
        ("탑", "탑에서", True),
        ("หอ", "ที่หอคอย", True),
        ("мир", "примирение", False),
        ("мир", "МИР!", True),
        ("राम", "रामायण", False),
        ("café", "the cafe\u0301 shut", True),
        ("cafe", "the café shut", False),
        ("old mill", "the Old\n  Mill", True),
        ("miller's son", "the miller\u2019s son", True),
        ("C++", "in C++17", True),
        ("a.c", "abc", False),
    ],
)
@pytest.mark.fault(kind="lore-keys")
def test_a_key_needs_word_boundaries_only_in_scripts_that_have_them(key, text, fires):
    assert bool(given(book({"name": "E", "keys": [key]}), text)) == fires


def test_an_entry_without_keys_answers_to_its_name():
    assert given(book({"name": "Tides"}, {"name": "Winds"}), "the tides turn") == ["Tides"]


def test_a_key_can_be_made_to_match_in_case():
    table = book({"name": "Will", "case_sensitive": True})
    assert (given(table, "you will"), given(table, "ask Will")) == ([], ["Will"])


def test_secondary_keys_must_come_up_too():
    table = book({"name": "E", "keys": ["bell"], "secondary_keys": ["dusk", "dawn"]})
    assert [bool(given(table, text)) for text in ("bell", "dawn", "a bell at dawn")] == [False, False, True]


@pytest.mark.parametrize("guard", [{"secret": True}, {"when": "wise"}])
@pytest.mark.parametrize("always", [True, False])
def test_a_secret_or_conditional_entry_waits_even_if_it_is_always_on(guard, always):
    table = book({"name": "Truth", "always": always, **guard})
    assert given(table, "truth") == []
    table.act("Learn")
    assert (given(table, "truth"), bool(given(table, ""))) == (["Truth"], always)


def test_a_mature_entry_exists_only_in_a_mature_journey():
    entry = {"name": "E", "always": True, "mature": True}
    assert (given(book(entry), ""), given(book(entry, mature=True), "")) == ([], ["E"])


def test_the_player_is_never_shown_lore():
    table = book({"name": "Truth", "always": True, "text": "Quagga."})
    table.act("Learn")
    assert "Quagga" not in json.dumps([table.view, [report.log + report.prose for report in table.reports]])
