"""The rules that an import gets when it has none of its own."""

import json

import pytest

from foreign import card, imported
from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.importing.merging import Merge
from lanternfall.calls.importing import on_preview_import
from support import Table, command

BOOK = {"entries": {"0": {"key": ["moor"], "comment": "Experience", "content": "It is wide."}}}
WOLF = [{"keys": "wolf", "title": "Wolf", "value": "Lean and grey.", "type": "monster"}]
BARE_FORMAMORPH = {"worldOverview": {"name": "W"}, "locations": [{"id": "a", "name": "Cave"}]}


def played(data, **setup):
    return Table(imported(data)[0].world.revision, **setup)


@pytest.mark.parametrize("data", [BOOK, WOLF, card(), BARE_FORMAMORPH])
def test_a_file_with_no_rules_gets_them_and_the_report_says_so(data):
    result, world = imported(data)
    view = Table(result.world.revision, party=[{}] * 6).view
    assert (world.dice.system, len(view["party"]), result.counts["stats"]) == ("2d6", 6, 0)
    assert view["inventory"]
    assert view["party"][5]["health"]
    assert "starter rules" in " ".join(result.changed)
    assert not [one for one in examine(result.world.revision.index) if one.steps[0] != "locations"]


def test_a_lore_entry_is_counted_though_a_starter_stat_has_its_name():
    assert imported(BOOK)[0].counts["lore"] == 1


@pytest.mark.parametrize(
    "data", [":: Start\nA door. [[Hall]]\n:: Hall\nDust.", BARE_FORMAMORPH | {"stats": [{"name": "Nerve"}]}]
)
def test_a_file_that_is_a_game_of_its_own_gets_none(data):
    result, world = imported(data)
    assert (world.dice.system, world.story_only, world.party_size) == ("none", False, 1)
    assert "starter rules" not in " ".join(result.changed)


def test_merging_adds_none():
    draft = {"title": "Mine", "locations": [{"id": "quay", "name": "Quay"}]}
    call = {"type": "preview_import", "name": "file", "into": draft}
    report = on_preview_import(call, json.dumps(WOLF).encode())["preview"]["changed"]
    fields = Merge(draft, imported(WOLF, merging=True)[0]).fields
    assert "starter rules" not in " ".join(report)
    assert not {"stats", "currencies", "slots", "bodies"} & set(fields)
    assert "fighter" not in fields["entities"][0]


def test_the_story_raises_experience_within_its_cap_and_levels_follow():
    table = played(BOOK)
    table.story(command("adjust", stat="Experience", by=500))
    assert (table.stat("Experience"), table.stat("Health", facet="max")) == (10, 15)
    assert "Level 2" in table.chips
    for _ in range(2):
        table.story(command("adjust", stat="Experience", by=8))
    assert (table.stat("Experience"), table.stat("Might")) == (26, 2)
    for stat, by in (("Experience", -1), ("Might", 1)):
        assert table.story_refused("adjust", stat=stat, by=by) == "stat_locked"


def test_the_story_gives_gear_and_takes_money():
    table = played(BOOK)
    gear = {"slot": "Hand", "bonuses": [{"label": "Fight", "amount": 1}]}
    table.story(command("transfer", item="Ash Staff", taker="player", **gear))
    table.do("equip", item="Ash Staff")
    table.story(command("pay", price=[{"amount": 4, "unit": "coins"}]))
    assert (table.held(), table.stat("Coins")) == ({"Ash Staff": 1}, 21)


def fighting(seed):
    table = played(WOLF, seed=seed)
    table.story(command("arrive", who="Wolf"))
    return table


@pytest.mark.parametrize("seed", range(3))
def test_a_fight_takes_a_few_blows(seed):
    table, hits = fighting(seed), 0
    while "The fight is won" not in table.prose:
        table.load_dice(12)
        table.do("attack", target="Wolf")
        hits += 1
    assert 2 <= hits <= 5


def test_a_defeat_ends_neither_the_story_nor_in_the_same_fight_again():
    table = fighting(0)
    while "come round" not in table.prose:
        table.load_dice(2, 12)
        table.do("attack", target="Wolf")
    assert (table.view["ending"], table.stat("Health")) == (None, 6)
    table.do("wait", minutes=60)
    assert (table.view["fight"], table.stat("Health")) == (None, 7)
