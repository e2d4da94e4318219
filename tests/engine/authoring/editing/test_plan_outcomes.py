"""Outcomes for plans are edited, mended and renamed as any other outcome is."""

import pytest

from drafting import Editor

OUTCOME = {
    "difficulty": "Steep",
    "when": {"has": "Rope"},
    "effects": [{"take": "Rope"}, {"give": "Feather"}],
    "failure": {"effects": {"change": "Wits", "by": -1}},
}
WORLD = {
    "title": "T",
    "dice": {"system": "2d6", "ladder": {"Fair": 7, "Steep": 10}},
    "stats": ["Wits"],
    "items": ["Rope", "Plume"],
    "entities": [{"name": "Ida", "home": "Yard", "plans": [OUTCOME]}],
    "locations": [
        {"name": "Yard", "exits": {"to": "Hall", "when": "ajar", "plans": OUTCOME}},
        {"name": "Hall", "gate": {"when": "invited", "plans": OUTCOME}},
    ],
}
OUTCOMES = ("entities/0/plans/0", "locations/0/exits/0/plans", "locations/1/gate/plans")


@pytest.mark.parametrize("at", OUTCOMES)
def test_deleting_mends_an_outcome(at):
    editor = Editor(WORLD)
    for record in ("items/0", "stats/0", "dice/ladder/1"):
        assert editor.weigh(record)["changes"]
        editor.edit("remove", record, keep=False)
    assert editor.problems() == {}
    assert editor[f"{at}/effects"] == [{"give": "Feather"}]
    assert not any(editor[f"{at}/{field}"] for field in ("difficulty", "when/any", "failure/effects"))


def test_a_typed_name_in_an_outcome_is_offered_for_update():
    editor = Editor(WORLD)
    editor.set("items/1/name", "Feather")
    editor.set("items/1/name", "Quill")
    stale = {one["old"]: one["places"] for one in editor.call("check_draft")["stale_names"]}
    assert sorted(stale["Feather"]) == ["Hall", "Ida", "Yard"]


def test_an_outcome_with_nothing_filled_in_still_lets_plans_through():
    editor = Editor(WORLD)
    editor.set("locations/0/exits/0/plans", {})
    assert editor.exported().revision.world.locations[0].exits[0].plans.allowed
