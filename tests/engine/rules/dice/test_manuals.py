"""The examples in the manuals do what the manuals say."""

import re
from pathlib import Path

import pytest

from lanternfall.views.player.codex import codex_index
from rolling import last_roll, sheet
from support import Table

pytestmark = pytest.mark.dice


def example(page, title):
    text = (Path(__file__).parents[4] / "docs" / page).read_text(encoding="utf-8")
    return Table(re.search(f"```yaml\n(title: {title}\n.*?)```", text, re.DOTALL)[1])


def test_the_weir_rolls_the_lines_and_odds_that_its_page_gives():
    weir = example("dice.md", "The Weir")
    weir.load_dice(6)
    weir.act("Shoot the weir")
    roll = last_roll(weir)
    assert ([line["amount"] for line in roll["lines"]], roll["odds"]["percent"]) == ([3, 1, 2], 72)
    assert sheet(weir)["levels"][0]["word"] == "Waterman"


def test_the_salvage_yard_equips_rolls_and_writes():
    yard = example("dice.md", "The Salvage Yard")
    yard.load_dice(6)
    yard.do("wait")
    assert sheet(yard)["tables"][0]["rows"] == [["Dive", "Done"]]


def test_the_apiarys_secret_is_found_through_its_lore():
    apiary = example("codex.md", "The Apiary")
    assert codex_index(apiary.game, "ninth")["rows"] == []
    apiary.act("Lift the last hive")
    assert "The Ninth Hive" in apiary.chips
