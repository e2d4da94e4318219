"""Where places lie on the map."""

import random
from itertools import combinations

import pytest

from lanternfall.views.player.map.layout import layout
from lanternfall.world.reading.loading import build_world

pytestmark = pytest.mark.places

BEARINGS = {
    "north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0),
    "northeast": (1, -1), "northwest": (-1, -1), "southeast": (1, 1), "southwest": (-1, 1),
}  # fmt: skip


def laid_out(*ways, **fields):
    """Ways are such as "a east b", or "a - b" for no direction. Keywords give a place more fields."""
    places = {}
    for way in ways:
        origin, direction, to, *secret = way.split()
        hiding = {"secret": True, "when": {"flag": "told"}} if secret else {}
        places.setdefault(origin, []).append({"to": to, "direction": direction.strip("-"), **hiding})
        places.setdefault(to, [])
    locations = [
        {"name": name, "exits": places.get(name, []), **fields.get(name, {})} for name in {**places, **fields}
    ]
    return layout(build_world({"title": "Test", "locations": locations}).revision.index)


def bearing(at, origin, to):
    return tuple((far > near) - (far < near) for near, far in zip(at[origin], at[to], strict=True))


def gap(at, one, other):
    return max(abs(a - b) for a, b in zip(at[one], at[other], strict=True))


def assert_honoured(at, ways):
    for origin, direction, to in map(str.split, ways):
        assert bearing(at, origin, to) == BEARINGS[direction], (origin, direction, to)


def assert_apart(at):
    assert min(gap(at, *pair) for pair in combinations(at, 2)) >= 80


def test_each_compass_point_is_one_step_that_way():
    at = laid_out(*(f"hub {word} {word}" for word in BEARINGS))
    assert at == {"hub": (0, 0)} | {word: (100 * x, 100 * y) for word, (x, y) in BEARINGS.items()}


@pytest.mark.parametrize("word", ["NE", "North-East", "northeast"])
def test_a_direction_may_be_spelt_as_people_do(word):
    assert laid_out(f"a {word} b")["b"] == (100, -100)


def test_a_loop_with_unequal_sides_stretches_until_it_closes():
    ways = ["a north b", "b north c", "c north d", "d east e", "a east f", "f north e"]
    assert_honoured(laid_out(*ways), ways)


def test_two_places_that_directions_put_in_one_cell_both_keep_their_directions():
    ways = ["a east b", "a north c", "c east d", "d south e"]
    at = laid_out(*ways)
    assert_honoured(at, ways)
    assert_apart(at)


@pytest.mark.parametrize(
    "ways",
    [
        ["a north b", "b north c", "c north a"],
        ["a north b", "a north c", "a north d"],
        ["a east b", "b east a"],
        ["a east a", "a - b"],
    ],
)
def test_directions_that_cannot_all_hold_still_give_each_place_room(ways):
    assert_apart(laid_out(*ways))


def test_up_is_drawn_above_unless_north_is_there():
    assert laid_out("a up b", "a down c") == {"a": (0, 0), "b": (0, -100), "c": (0, 100)}
    at = laid_out("a up b", "a north c")
    assert at["c"] == (0, -100)
    assert at["b"][1] == -100


def test_authored_positions_are_kept_and_the_rest_fit_round_them():
    at = laid_out(
        "a east c", "a - b", "a - d", a={"position": {"x": 0, "y": 0}}, b={"position": {"x": 130, "y": 20}}
    )
    assert (at["a"], at["b"]) == ((0, 0), (130, 20))
    assert at["c"][0] > 0
    assert_apart(at)


def test_nested_places_are_nearest_to_their_parent_even_without_a_road():
    roads = [f"inn - far{number}" for number in range(10)]
    at = laid_out(*roads, "inn - bar", "bar - snug", bar={"parent": "inn"}, snug={"parent": "inn"})
    assert gap(at, "inn", "bar") == gap(at, "inn", "snug") == 100
    at = laid_out("a east b", "b east c", attic={"parent": "a"})
    assert gap(at, "a", "attic") == 100


def test_a_secret_way_leaves_no_gap_where_it_will_be():
    plain = ["a - b", "a - c", "b - d", "c - e"]
    at = laid_out("a east vault secret", "vault - hoard", "a - e secret", *plain)
    assert {name: at[name] for name in "abcde"} == laid_out(*plain)


@pytest.mark.parametrize("seed", range(4))
def test_any_map_that_can_be_drawn_by_the_compass_is(seed):
    chance = random.Random(seed)
    cells = [(x, y) for x in range(12) for y in range(12) if chance.random() < 0.8]
    ways = [
        f"p{x}x{y} {word} p{x + east}x{y + south}"
        for x, y in cells
        for word, (east, south) in BEARINGS.items()
        if word in ("east", "south") and (x + east, y + south) in cells and chance.random() < 0.75
    ]
    chance.shuffle(ways)
    at = laid_out(*ways)
    assert_honoured(at, ways)
    assert_apart(at)


@pytest.mark.parametrize("seed", range(4))
def test_a_large_tangled_world_has_no_overlaps_and_one_layout(seed):
    chance = random.Random(seed)
    words = [*BEARINGS, "up", "down", "in", "-", "-"]
    ways = [f"p{chance.randrange(to)} {chance.choice(words)} p{to}" for to in range(1, 150)]
    ways += [f"p{one} {chance.choice(words)} p{one + 9}" for one in range(0, 140, 5)]
    at = laid_out(*ways)
    assert_apart(at)
    assert all(type(number) is int for point in at.values() for number in point)
    assert laid_out(*ways) == at
