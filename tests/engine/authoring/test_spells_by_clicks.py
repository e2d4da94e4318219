"""A spell and a foe, made with the editor's defaults alone, work."""

import pytest

from drafting import Editor
from journeys import Page

SHED = {"title": "Shed", "locations": ["Shed"], "entities": [{"name": "Rat", "home": "Shed"}]}
HEALTH = {"op": "add", "path": ["stats"], "name": "Health", "value": {"start": 10}}
FIGHTER = {"op": "set", "path": ["entities", 0, "fighter"], "value": {}}


def with_a_spell(*edits):
    editor = Editor(SHED)
    for edit in edits:
        editor.apply(edit)
    editor.edit("add", "entities/0/stats", value={"stat": "health", "value": 4})
    editor.edit("add", "actions", name="Cast Spark")
    editor.set("actions/0/target", "foe")
    editor.edit("add", "actions/0/effects", name="change", value={"change": "health", "by": -5})
    return editor


@pytest.mark.parametrize("edits", [(HEALTH, FIGHTER), (FIGHTER, HEALTH)])
def test_a_new_spell_fells_its_target_and_spares_its_caster(edits):
    editor = with_a_spell(*edits)
    assert editor.problems("warning") == {}
    page = Page().begin(editor.exported())
    page.act("cast spark at rat")
    assert [one.entity for one in page.game.state.actors if one.defeated] == ["rat"]


def test_health_that_is_taken_out_of_fights_stays_out_with_a_warning():
    editor = with_a_spell(HEALTH, FIGHTER)
    editor.set("combat/health", None)
    editor.set("stats/0/start", 12)
    assert "Fights ignore 'Health'" in editor.problems("warning")["combat/health"]
    editor.set("stats/0/name", "Vigour")
    assert "Fights ignore 'Vigour'" in editor.problems("warning")["combat/health"]


def test_only_what_is_done_to_somebody_on_a_success_is_aimed():
    editor = with_a_spell(HEALTH)
    editor.edit("add", "actions/0/effects", name="pay")
    editor.edit("add", "actions/0/failure/effects", name="change")
    editor.edit("add", "actions", name="Rest")
    editor.edit("add", "actions/1/effects", name="change")
    rows = (*editor["actions/0/effects"], *editor["actions/0/failure/effects"], *editor["actions/1/effects"])
    assert [row.get("who") for row in rows] == ["target", None, None, None]
    assert editor["combat/health"] is None


def test_a_new_stop_is_at_home_and_so_no_error():
    editor = Editor(SHED)
    editor.edit("add", "entities/0/schedule")
    assert (editor["entities/0/schedule/0/place"], editor.problems()) == ("shed", {})
