"""The mystery is fair: buttons are enough, bad luck closes nothing, and nothing is given away."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from lanternfall.host.world_files import read_world
from lanternfall.views.model.narrator import narrator_view
from support import Table

LESSER_ENDINGS = {"Have it hung and rung (ends the story)", "Blame the ghost (ends the story)"}
PATIENCE = 400


@pytest.fixture(scope="module")
def revision():
    return read_world(Path(__file__).parents[2] / "worlds" / "pennywade").revision


def wander(table, chooser):
    """Press whichever suggestion has been pressed least, yielding after each, until the story ends."""
    pressed = Counter()
    for _ in range(PATIENCE):
        view = table.view
        if view["ending"]:
            return
        here = view["scene"]["name"]
        buttons = [one for one in view["suggestions"] if one["label"] not in LESSER_ENDINGS]
        button = min(buttons, key=lambda one: (pressed[here, one["label"]], chooser.random()))
        pressed[here, button["label"]] += 1
        table.play(*button["commands"])
        yield


@pytest.mark.parametrize(("seed", "persona"), [(1, "Hester Obuya"), (2, "Kit Marchbanks"), (3, "")])
def test_suggested_buttons_in_any_order_reach_the_best_ending(revision, seed, persona):
    table = Table(revision, seed=seed, party=[{"entity": persona, "name": "" if persona else "Sam"}])
    for _ in wander(table, random.Random(seed)):
        pass
    assert table.game.now.ending == "heard-across-the-water"


def test_no_roll_is_lost_by_failing_it(revision):
    owners = [*revision.world.locations, *revision.world.entities]
    actions = [action for owner in owners for action in (*owner.actions, *getattr(owner, "topics", ()))]
    failures = [action.failure for action in actions if action.check]
    assert failures
    assert all(failure.text and not failure.effects for failure in failures)


def test_the_narrator_is_told_of_the_owls_only_once_the_player_has_seen_them(revision):
    table = Table(revision, seed=4)
    for _ in wander(table, random.Random(4)):
        if "Barn owls" in table.prose:
            break
        assert "owlet" not in json.dumps(narrator_view(table.game), default=str).lower()
    assert "owlet" in json.dumps(narrator_view(table.game), default=str).lower()
