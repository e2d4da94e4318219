"""The kiosk story suits a child at a screen: few buttons, short passages, no dice, and always an end."""

import random
from pathlib import Path

import pytest

from lanternfall.host.world_files import read_world
from support import Table

PATIENCE = 120
MOST_BUTTONS = 6
MOST_WORDS = 90


@pytest.fixture(scope="module")
def revision():
    return read_world(Path(__file__).parents[2] / "worlds" / "wide-awake").revision


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_pressing_any_button_at_all_reaches_an_ending_in_short_passages(revision, seed):
    table, chooser = Table(revision, seed=seed), random.Random(seed)
    for _ in range(PATIENCE):
        buttons = table.view["suggestions"]
        assert len(buttons) <= MOST_BUTTONS
        table.play(*chooser.choice(buttons)["commands"])
        if table.game.now.ending:
            break
        assert len(table.prose.split()) <= MOST_WORDS
    assert table.game.now.ending


def test_what_a_rule_hands_over_and_equips_is_told_in_the_authors_words_alone(revision):
    table = Table(revision, seed=1)
    table.act("Put on your nightcap")
    assert table.prose == "It has a bobble. You feel ready for anything."
    assert [item["equipped"] for item in table.view["inventory"]["items"]] == [1]
