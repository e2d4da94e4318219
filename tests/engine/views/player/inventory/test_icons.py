"""Auto, chosen and None, and the search that the editor uses."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from lanternfall.views.player import icons
from support import Table, command

pytestmark = pytest.mark.items


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("Iron Sword", "broadsword"),
        ("Sword of the Ring", "broadsword"),
        ("Dragon Scale Shield", "round-shield"),
        ("Healing Potion", "health-potion"),
        ("Potion of Healing", "round-potion"),
        ("Throwing KNIVES", "bowie-knife"),
        ("Blackberries", "raspberry"),
        ("Moonblade", "broadsword"),
        ("Épée", "piercing-sword"),
        ("Captain\u2019s Log (damp)", "notebook"),
        ("Pair of Boots", "boots"),
        ("Herring", "tropical-fish"),
        ("Monkey", icons.FALLBACK),
        ("钟", icons.FALLBACK),
    ],
)
def test_auto_picks_the_thing_that_a_name_is_about(name, icon):
    assert icons.icon_for("auto", name) == icon


def test_auto_reads_the_slots_only_when_the_name_says_nothing():
    assert icons.icon_for("auto", "Whisper", ["Aura", "Feet"]) == "boots"
    assert icons.icon_for("auto", "Lantern", ["Feet"]) == "old-lantern"


def test_a_chosen_icon_wins_and_none_gives_no_icon():
    assert [icons.icon_for(one, "Sword") for one in ("anchor", "None", "lamp", "zzz")] == [
        "anchor",
        "",
        "old-lantern",
        "broadsword",
    ]


def test_a_search_finds_icons_by_what_they_show():
    assert icons.search("blade")[0] == "broadsword"
    assert {"katana", "plain-dagger"} <= set(icons.search("Blades"))
    assert icons.search("magic lam") == ["magic-lamp"]
    assert icons.search("zzz") == []


def test_the_shell_bundles_exactly_the_engines_icons():
    listed = Path(__file__).parents[5] / "web" / "ui" / "display" / "world-icons.json"
    assert json.loads(listed.read_text("utf-8")) == sorted(icons.search())


def test_auto_reads_a_placeholders_rolled_value_and_survives_translation():
    table = Table("""
        title: Test
        locations: [Quay]
        items: [{name: "Old {thing}", placeholders: [{label: thing, values: [Anchor]}]}, Lantern]
        player_items: ["Old {thing}"]
    """)
    table.story(command("transfer", item="Lantern", taker="player", label="Fanal"))
    assert [(one["name"], one["icon"]) for one in table.view["inventory"]["items"]] == [
        ("Old Anchor", "anchor"),
        ("Fanal", "old-lantern"),
    ]


def test_the_word_list_is_not_loaded_at_start_up():
    code = "import sys, lanternfall.views.player; print('lanternfall.views.player.icon_words' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
