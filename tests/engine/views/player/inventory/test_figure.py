"""The Body figure and where its boxes go."""

import itertools
import json

import pytest

from support import Table, command

pytestmark = pytest.mark.items

SLOTS = ["Head", "Body", "Left Hand", "Right Hand", "Ring", "Boots", "Collar", "Saddle", "Tail", "Aura"]
FILES = {"assets/me.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>'}


def begin(body, **world):
    world = {"title": "Test", "locations": ["Quay"], "items": ["Twig"], "slots": SLOTS, **world}
    return Table(json.dumps({**world, "bodies": [{"name": "Me", **body}]}), files=FILES)


def figure(body):
    return begin(body).view["inventory"]["figure"]


def centres(view):
    return {box["name"]: (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in view["boxes"]}


def apart(one, other):
    return any(
        a[start] + a[size] <= b[start]
        for a, b in ((one, other), (other, one))
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_slot_has_a_box_for_each_unit():
    assert list(centres(figure({"slots": {"Head": 1, "Ring": 2}}))) == ["Head", "Ring 1", "Ring 2"]


def test_unplaced_boxes_go_where_their_names_suggest():
    at = centres(figure({"slots": ["Aura", "Boots", "Left Hand", "Right Hand", "Body", "Head"]}))
    assert at["Head"][1] < at["Body"][1] < at["Left Hand"][1] < at["Boots"][1]
    assert at["Right Hand"][0] < at["Head"][0] == pytest.approx(50) == at["Body"][0] < at["Left Hand"][0]


def test_a_quadruped_is_laid_out_from_head_to_tail():
    at = centres(figure({"figure": "quadruped", "slots": ["Tail", "Saddle", "Collar", "Head"]}))
    assert sorted(at, key=at.get) == ["Head", "Collar", "Saddle", "Tail"]


@pytest.mark.parametrize("backdrop", ["humanoid", "quadruped", "plain"])
@pytest.mark.parametrize("height", [40, 110, 250])
@pytest.mark.parametrize("capacity", [1, 9])
def test_unplaced_boxes_stay_inside_the_figure_and_never_overlap(backdrop, height, capacity):
    boxes = figure({"figure": backdrop, "height": height, "slots": dict.fromkeys(SLOTS, capacity)})["boxes"]
    assert len(boxes) == len(SLOTS) * capacity
    assert all(0 <= box["x"] <= 100 - box["width"] and 0 <= box["y"] <= 100 - box["height"] for box in boxes)
    assert all(apart(one, other) for one, other in itertools.combinations(boxes, 2))


def test_the_authors_boxes_stay_put_with_small_ones_drawn_last_and_others_keep_clear():
    ring, hand = {"x": 45, "y": 5, "width": 5, "height": 5}, {"x": 30, "y": 0, "width": 40, "height": 30}
    slots = [{"slot": "Ring", "boxes": [ring]}, {"slot": "Left Hand", "boxes": [hand]}, "Head"]
    large, head, small = figure({"slots": slots})["boxes"]
    assert (large | hand, small | ring) == (large, small)
    assert apart(head, large)


def test_a_custom_figure_has_its_picture_opacity_and_height():
    view = figure(
        {"figure": "custom", "picture": "assets/me.svg", "opacity": 40, "height": 150, "slots": ["Head"]}
    )
    assert (bool(view["picture"]), view["opacity"], view["height"]) == (True, 40, 150)


def test_an_all_of_item_shows_in_each_of_its_boxes():
    table = begin(
        {"slots": ["Left Hand", "Right Hand", "Head"]},
        items=[{"name": "Maul", "slots": ["Left Hand", "Right Hand"], "fills": "all"}],
        player_items=[{"item": "Maul", "equipped": True}],
    )
    view = table.view["inventory"]
    handle = view["items"][0]["handle"]
    assert [box["item"] for box in view["figure"]["boxes"]] == [handle, handle, ""]


def test_a_world_without_bodies_has_no_figure_until_the_story_invents_a_slot():
    table = Table("{title: Test, locations: [Quay], inventory: {track: 'on', invent_bonuses: true}}")
    assert table.view["inventory"]["figure"] is None
    table.story(command("transfer", item="Straw Hat", taker="player", slot="Head"))
    view = table.view["inventory"]["figure"]
    assert (view["backdrop"], [box["name"] for box in view["boxes"]]) == ("plain", ["Head"])
