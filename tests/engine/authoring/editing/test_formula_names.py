"""Formulas and values in the editor: renames, deletions, the Test Bench's warnings, and kept worlds."""

import pytest

from lanternfall.authoring.keeping.kept_world import kept_world
from lanternfall.world.reading.loading import build_world
from tests.engine.drafting import Editor
from tests.engine.support import Table, command

WORLD = {
    "title": "T",
    "stats": ["Wits", "Wit", {"name": "Doom", "hidden": True}],
    "items": ["Lamp"],
    "entities": [{"name": "Odile", "home": "Yard"}],
    "locations": [{"name": "Yard", "description": "Wits: {wits}. {if has Lamp: {Odile.Wits.max} | {Wit}}"}],
    "actions": [
        {"name": "Think", "effects": [{"change": "Wit", "by": "-(1d6 + Wits)"}, {"say": "Hm."}]},
    ],
}
TEXT, BY = "locations/0/description", "actions/0/effects/0/by"


def test_a_rename_follows_as_it_is_typed_even_through_a_blank_and_anothers_name():
    editor = Editor(WORLD)
    for name in ("Wit", "", "Q", "Quick (ish)"):
        editor.set("stats/0/name", name, merge=True)
    assert editor[BY] == '-(1d6 + "Quick (ish)")'
    assert editor[TEXT] == 'Wits: {"Quick (ish)"}. {if has Lamp: {Odile."Quick (ish)".max} | {Wit}}'
    assert editor.problems() == {}
    editor.undo()
    assert editor[BY] == "-(1d6 + Wits)"


def test_people_and_items_are_followed_too():
    editor = Editor(WORLD)
    editor.set("entities/0/name", "Mrs. Reed")
    editor.set("items/0/name", "灯笼")
    assert editor[TEXT] == "Wits: {wits}. {if has 灯笼: {Mrs. Reed.Wits.max} | {Wit}}"


def test_deleting_a_stat_takes_the_effects_that_reckon_with_it_and_says_so():
    editor = Editor(WORLD)
    assert "Effects that name it are removed from Think." in str(editor.weigh("stats/0"))
    editor.edit("remove", "stats/0")
    assert editor["actions/0/effects"] == [{"say": "Hm."}]
    assert editor.problems() == {}
    assert TEXT in editor.problems("warning")


@pytest.fixture(scope="module")
def editor():
    return Editor(WORLD)


@pytest.mark.parametrize(
    ("field", "text", "warning"),
    [
        ("description", "{Witts}", "no stat or currency called"),
        ("description", "{if lamp lit: Bright.}", "no flag or stat called"),
        ("description", "{1d6}", "cannot roll dice"),
        ("description", "{target}", "action with a target"),
        ("description", "{Doom}", "hidden from players"),
        ("description", "{user}", "Nothing fills in"),
        ("lore", "{in turn: a | b}", "stays at the first"),
        ("narrator", '{Doom} {if Wits: {player}} {"mood": 3}', None),
    ],
)
def test_the_bench_warns(editor, field, text, warning):
    editor.set(f"locations/0/{field}", text)
    found = editor.problems("warning").get(f"locations/0/{field}")
    assert warning in found if warning else found is None


def test_a_kept_world_shows_the_storys_braces_as_they_were():
    table, look = Table(build_world(WORLD).revision), "{Wits} {if Wits: {Wit}}"
    table.story(command("arrive", who="Tom", description=look))
    kept = Table(build_world(kept_world(table.game, {}, "kept")).revision)
    kept.do("look", target="Tom")
    assert look in kept.prose
    assert kept.view["scene"]["description"] == "Wits: 0. 0"
