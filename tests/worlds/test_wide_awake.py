"""The kiosk story suits a child at a screen: few buttons, short passages, no dice, and always an end."""

import random
from pathlib import Path

import pytest

from journeys import Page
from lanternfall.host.world_files import read_world
from support import Table

HERE = Path(__file__).parent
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


@pytest.mark.parametrize(
    "line",
    [
        "give the spoons to Crumpet",
        "give Crumpet the clouds",
        "give Dot to Crumpet",
        "give Crumpet the spare night",
        "give Crumpet all four things",
    ],
)
def test_giving_crumpet_his_things_puts_him_to_bed_and_he_is_not_then_said_to_need_them(line):
    errands = (
        (HERE / "walkthroughs/wide-awake/the-eighth-arm.seed-1.txt").read_text("utf-8").splitlines()[:-2]
    )
    page = Page().begin(read_world(HERE.parents[1] / "worlds" / "wide-awake"))
    page.act(*errands, line)
    assert "Crumpet shuts one eye" in page.last["text"]
    for again in (line, "tuck him in"):
        page.act(again)
        assert "tucked in tight" in page.last["text"]
