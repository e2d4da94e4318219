"""The kinds of fault that players of such games meet. `pytest -m fault` runs the tests that rule them out."""

import re
from pathlib import Path

import pytest

TESTS = Path(__file__).parent

IN_THE_ENGINE = {
    "branch": "A branch keeps an item, the time or the dice of a turn that it left behind.",
    "versions": "Regenerated passages pay or take time again, or share their state.",
    "retold": "What the rules did happens again when the passage tells of it.",
    "conjured": "Naming a thing that is not there brings it into being.",
    "unreadable": "A malformed roll or JSON is dropped without a word, or shown as story.",
    "reasoning": "Reasoning with no opening tag is taken for story.",
    "broken-stream": "Half a reply stands as a turn, or costs the player their line or their roll.",
    "overruled": "The narrator grants what the rules refused.",
    "cut-number": "A number that lost its last digits is believed.",
    "switched-off": "A prompt speaks of an inventory that the world does not have.",
    "regeneration": "A stat's regeneration and the story's change to it overwrite each other.",
    "lore-keys": "A lore key fires inside a word, or fails in a script without spaces.",
    "foreign-fields": "A null or unknown field stops an import, or is left out silently.",
    "untidy-files": "A world is misread because of how it was typed, saved or zipped.",
}
IN_THE_BROWSER = {
    "full-storage": "A turn that was not stored is called saved, or vanishes.",
    "eviction": "The browser may clear saves, and the player cannot tell what has a copy.",
    "two-tabs": "One tab overwrites another's journey or draft.",
    "shared-key": "An exported file carries the API key.",
    "republished": "A new edition of a world changes or breaks a journey unasked.",
    "input-method": "The Enter that confirms a composed word also submits it.",
    "phone": "A keyboard or a turn of the phone hides the text box or the latest passage.",
}


def marked(folder):
    sources = "".join(file.read_text("utf-8") for file in folder.rglob("test_*.py"))
    return set(re.findall(r'^@pytest\.mark\.fault\(kind="(.*)"\)$', sources, re.MULTILINE))


@pytest.mark.parametrize(("folder", "kinds"), [("engine", IN_THE_ENGINE), ("browser", IN_THE_BROWSER)])
def test_every_kind_of_fault_has_a_test_where_it_would_happen(folder, kinds):
    assert set(kinds) - marked(TESTS / folder) == set()


def test_every_mark_names_a_kind_of_fault():
    assert marked(TESTS) == {*IN_THE_ENGINE, *IN_THE_BROWSER}
