"""The story may not leave things so that the plot moves while the player only waits."""

import pytest

from lanternfall.rules.authority.readiness import Readiness
from support import Table, command

MOOR = """
title: Moor
stats:
  - {name: Groats, start: 5}
  - {name: Glory}
  - {name: Fever, regen: 1}
  - {name: Wind, start: 3, min: 0, max: 5, regen: 1}
  - {name: Mood}
currencies: {name: Groats, stat: Groats}
items: Sprig
traits: {name: Owlish, automatic: yes, requires: [{time: dark}, {money: 50}]}
locations:
  - {name: Heath, exits: [Tor]}
  - {name: Tor, gate: {when: LOCK}}
rules:
  - {name: Curfew, trigger: time, when: {hours: 5}, effects: [{set: late}, {change: Glory, by: 2}]}
"""
TIP = {"do": "pay", "actor": "a patron", "to": "player", "price": [{"amount": 60}]}


def locked_by(condition):
    return Table(MOOR.replace("LOCK", condition))


@pytest.mark.parametrize(
    "lock",
    ["{any: [[{time: dark}], [{money: 50}]]}", "[late, {money: 50}]", "{trait: Owlish}"],
    ids=["sooner than the clock", "once a rule has fired", "once a trait comes on"],
)
def test_money_is_refused_that_would_open_a_lock(lock):
    assert locked_by(lock).story_refused(**TIP) == "beyond_the_story"


@pytest.mark.parametrize("lock", ["{any: [[not never], [{money: 50}]]}", "[never, {money: 50}]"])
def test_money_is_accepted_where_the_lock_is_open_already_or_stays_shut(lock):
    table = locked_by(lock)
    table.story(command(**TIP))
    assert table.stat("Groats") == 65


@pytest.mark.parametrize("stat", ["Glory", "Fever"])
def test_a_stat_that_moves_by_itself_is_not_helped_towards_a_line(stat):
    table = locked_by(f"{{stat: {stat}, at_least: 6}}")
    assert table.story_refused("adjust", stat=stat, by=4) == "beyond_the_story"
    table.story(command("adjust", stat=stat, by=-1))
    assert table.stat(stat) == -1


def test_a_maximum_may_rise_as_long_as_it_stays_short_of_a_line():
    table = locked_by("{stat: Wind, at_least: 7}")
    for _ in range(3):
        table.story(command("adjust", stat="Wind", by=1, facet="max"))
    assert table.stat("Wind", facet="max") == 6


def test_a_change_is_judged_only_against_the_locks_that_read_it(monkeypatch):
    table, read = locked_by("[never, {money: 50}]"), []
    monkeypatch.setattr(Readiness, "ways", lambda _, watch: read.append(watch) or set())
    table.story(command("adjust", stat="Mood", by=1), command("transfer", item="Sprig", taker="player"))
    assert not read
    table.story(command(**TIP))
    assert read


FEN = """
title: Fen
dice: {system: 2d6}
stats:
  - {name: Vigour, start: 10, min: 0, max: 10}
  - {name: Rank, start: 3, min: 0, max: 3, locks: lower}
combat: {health: Vigour, defeat: {effects: {go: Hut}}}
entities: {name: Wight, home: Mire, attitude: attacks}
locations:
  - {name: Path, exits: [Mire, Hut, Tor]}
  - Mire
  - Hut
  - {name: Tor, gate: {when: LOCK}}
"""


def test_no_fight_is_begun_whose_loss_would_open_a_lock():
    assert (
        Table(FEN.replace("LOCK", "{visited: Hut}")).story_refused("travel", to="Mire") == "beyond_the_story"
    )
    harmless = Table(FEN.replace("LOCK", "never"))
    harmless.story(command("travel", to="Mire"))
    assert harmless.game.state.fight


def test_health_that_a_defeat_would_restore_is_not_raised_over_a_line():
    table = Table(FEN.replace("LOCK", "{stat: Vigour, at_least: 11}"))
    assert table.story_refused("adjust", stat="Vigour", by=1, facet="max") == "beyond_the_story"


def test_a_locked_stat_is_not_lowered_by_lowering_its_maximum():
    table = Table(FEN.replace("LOCK", "never"))
    assert table.story_refused("adjust", stat="Rank", by=-1, facet="max") == "stat_locked"
