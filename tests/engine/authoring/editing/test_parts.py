"""What the editor's purpose-built parts ask of the engine."""

import pytest

from drafting import Editor
from journeys import CallFailed
from lanternfall.views.player.map.layout import layout

WORLD = {
    "title": "T",
    "locations": [
        {"name": "Yard", "exits": [{"to": "Barn", "direction": "north"}, "Lane"]},
        "Barn",
        "Lane",
        {"name": "Loft", "parent": "Barn"},
    ],
    "slots": ["Head", "Hand"],
    "bodies": [{"name": "Person", "slots": {"Head": 1, "Hand": 2}}],
    "items": [{"name": "Old Sword", "slots": ["Hand"]}, {"name": "Zzyx", "slots": ["Head"]}],
    "codex": [{"name": "Café", "aliases": ["The Urn"]}],
}


@pytest.fixture
def editor():
    return Editor(WORLD)


def test_the_map_is_sketched_as_players_get_it(editor):
    played = layout(editor.exported().revision.index)
    assert editor.call("sketch_map")["positions"] == {place: list(at) for place, at in played.items()}


def test_a_draft_with_unfinished_connections_still_has_a_map(editor):
    editor.set("locations/2/position", {"x": -300, "y": 40})
    editor.edit("add", "locations/1/exits")
    editor.set("locations/0/name", "")
    positions = editor.call("sketch_map")["positions"]
    assert editor.problems()
    assert positions["lane"] == [-300, 40]
    assert len({tuple(at) for at in positions.values()}) == 4


def test_a_draft_with_no_locations_has_an_empty_map(editor):
    editor.set("locations", [])
    assert editor.call("sketch_map")["positions"] == {}


def test_a_body_keeps_the_boxes_that_were_placed_and_is_given_the_rest(editor):
    placed = {"x": 1, "y": 2, "width": 30, "height": 20}
    editor.set("bodies/0/slots/1/boxes", [placed])
    editor.edit("add", "bodies/0/slots")
    sketch = editor.call("sketch_body", body="person")
    assert {slot: len(boxes) for slot, boxes in sketch["boxes"].items()} == {"head": 1, "hand": 2}
    assert (sketch["height"], sketch["boxes"]["hand"][0]) == (110, placed)


@pytest.mark.parametrize("figure", ["humanoid", "quadruped", "plain"])
def test_writing_a_sketch_into_its_body_is_valid_and_moves_nothing(editor, figure):
    editor.set("bodies/0/figure", figure)
    sketch = editor.call("sketch_body", body="person")
    editor.set("bodies/0/height", sketch["height"])
    for at, boxes in enumerate(sketch["boxes"].values()):
        editor.set(f"bodies/0/slots/{at}/boxes", boxes)
    assert editor.problems() == {}
    assert editor.call("sketch_body", body="person") == sketch


def test_a_body_that_has_gone_is_refused(editor):
    with pytest.raises(CallFailed, match="no longer in the draft"):
        editor.call("sketch_body", body="dog")


def test_auto_reads_the_name_and_then_the_slots(editor):
    first = {word: editor.call("find_icons", query=word)["icons"][0] for word in ("sword", "head")}
    assert editor.call("item_icon", item="old-sword")["shown"] == first["sword"]
    assert editor.call("item_icon", item="zzyx")["shown"] == first["head"]


def test_auto_is_still_told_when_the_icon_is_none(editor):
    auto = editor.call("item_icon", item="old-sword")["shown"]
    editor.set("items/0/icon", "none")
    assert editor.call("item_icon", item="old-sword") == {"type": "item_icon", "shown": "", "auto": auto}


def test_a_preview_links_entries_and_items_and_lists_links_to_nothing(editor):
    text = "**[[cafe]]**, [[The Urn|tea]], [[Old Sword]], [[Moon]], `[[Code]]` <b>"
    preview = editor.call("preview_page", text=text)
    assert preview["html"] == (
        '<p><strong><span data-codex="cafe">cafe</span></strong>, <span data-codex="The Urn">tea</span>, '
        '<span data-codex="Old Sword">Old Sword</span>, Moon, <code>[[Code]]</code> &lt;b&gt;</p>'
    )
    assert preview["unknown"] == ["Moon"]


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [("say('a')\n\nsya('b')", 3, "'sya' is not defined"), ("if owner:\n    say(self.name)", 0, "")],
)
def test_a_script_is_checked_by_line(editor, source, line, cause):
    assert editor.call("check_script", source=source) == {
        "type": "script_check",
        "line": line,
        "cause": cause,
    }


@pytest.mark.parametrize(
    ("total", "worths", "counts"),
    [
        (115, [100, 10, 1], [1, 1, 5]),
        (6, [4, 3, 1], [0, 2, 0]),
        (0, [10, 1], [0, 0]),
        (20, [10, 10], [2, 0]),
        (15, [100, 10], None),
    ],
)
def test_a_price_is_tidied_into_the_fewest_coins(editor, total, worths, counts):
    assert editor.call("count_coins", total=total, worths=worths)["counts"] == counts
