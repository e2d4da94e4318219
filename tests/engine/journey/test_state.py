from dataclasses import replace

import pytest

from lanternfall.journey.state import State, StateError
from lanternfall.rules.dice import chance
from lanternfall.rules.editions.integrity import verify
from lanternfall.rules.game import Game
from lanternfall.rules.resolution import resolve
from support import Table, command

WORLD = """
title: State
locations: [{name: Quay, items: [Lamp, {item: Nail, quantity: 3}], exits: Inn}, Inn]
items: [Lamp, Nail]
"""


def test_a_patch_holds_only_what_changed_and_rebuilds_the_state():
    before = Table(WORLD).game
    after = before.fork()
    resolve(after, [command("take", item="Lamp")])
    patch = after.state.changes()
    assert {kind: len(records) for kind, records in patch.items()} == {"copy": 1, "progress": 1}
    before.state.apply(patch)
    assert before.state.snapshot() == after.state.snapshot()


def test_playing_on_a_fork_leaves_the_original_alone():
    game = Table(WORLD).game
    snapshot = game.state.snapshot()
    resolve(game.fork(), [command("take", item="Nail", quantity=2), command("travel", to="Inn")])
    assert game.state.snapshot() == snapshot
    assert [copy.quantity for copy in game.state.copies.of("quay")] == [1, 3]


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        ({"spell": {"x": {}}}, "unknown kind, 'spell'"),
        ({"mark": {"flag/a": {}}, "copy": {"#1": {"serial": "many"}}}, "copy '#1' is damaged: serial"),
    ],
)
def test_a_damaged_patch_names_its_fault_and_none_of_it_is_taken(patch, cause):
    state = Table(WORLD).game.state
    snapshot = state.snapshot()
    with pytest.raises(StateError, match=cause):
        state.apply(patch)
    assert state.snapshot() == snapshot


def test_a_state_that_does_not_fit_its_world_is_found_out():
    game = Table(WORLD).game
    game.state.copies.put(replace(next(iter(game.state.copies)), item="crown"))
    with pytest.raises(StateError, match="the item 'crown'"):
        verify(game)


def test_the_dice_of_a_seed_never_change():
    assert chance.dice(Table(WORLD, seed=1).game, 10, 20) == [15, 8, 9, 20, 5, 12, 10, 4, 7, 18]


def test_dice_go_on_from_a_save_where_they_left_off():
    game = Table(WORLD, seed=7).game
    chance.dice(game, 3, 6)
    reloaded = Game(game.revision, State.restore(game.state.snapshot()))
    assert chance.dice(reloaded, 20, 6) == chance.dice(game, 20, 6)


def test_dice_are_fair():
    rolls = chance.dice(Table(WORLD, seed=3).game, 6000, 6)
    assert all(900 < rolls.count(face) < 1100 for face in range(1, 7))
