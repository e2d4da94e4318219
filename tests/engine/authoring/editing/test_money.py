"""A currency made in the editor is money at once."""

import pytest

from drafting import Editor
from journeys import Page


@pytest.fixture
def editor():
    made = Editor({"title": "Fair", "locations": ["Green"], "items": ["Penny"]})
    made.edit("add", "currencies", name="Crowns")
    return made


def test_a_new_currency_is_counted_and_players_start_with_it(editor):
    editor.set("stats/0/start", 12)
    loaded = editor.exported()
    assert loaded.revision.world.currencies[0].kind == "stat"
    assert editor.problems() == editor.problems("warning") == {}
    assert "12" in str(Page().begin(loaded).screen["view"]["inventory"])


def test_making_it_is_one_undo_step(editor):
    editor.undo()
    assert not editor["currencies"]
    assert not editor["stats"]


def test_its_stat_is_renamed_with_it_even_through_an_empty_name(editor):
    for name in (None, "D", "Ducats"):
        editor.set("currencies/0/name", name)
    assert [stat["name"] for stat in editor["stats"]] == ["Ducats"]


def test_a_stat_of_that_name_is_used_and_not_doubled():
    editor = Editor({"title": "Fair", "locations": ["Green"], "stats": [{"name": "Gold", "start": 5}]})
    editor.edit("add", "currencies", name="gold")
    assert (editor["currencies/0/stat"], len(editor["stats"])) == ("gold", 1)


def test_turning_to_coins_leaves_no_idle_stat_on_the_sheet(editor):
    editor.edit("add", "currencies/0/coins", value={"item": "penny"})
    assert not editor["stats"]


@pytest.mark.parametrize(
    "use",
    [
        lambda editor: editor.set("stats/0/description", "What the king mints."),
        lambda editor: editor.edit("add", "boosts", value={"stat": editor["stats/0/id"]}),
    ],
    ids=["described", "spent"],
)
def test_a_stat_that_the_author_has_taken_up_stays(editor, use):
    use(editor)
    editor.set("currencies/0/stat", None)
    assert editor["stats/0/name"] == "Crowns"
