"""The story may add to the world, and may never advance the author's plot."""

import pytest

from lanternfall.host import bundled
from lanternfall.host.world_files import read_world
from lanternfall.rules.authority.closure import closure_of
from support import Table, command, revision_of

CASTLE = """
title: Castle
dice: {system: 2d6}
stats:
  - {name: Vigour, start: 10, min: 0, max: 10}
  - {name: Marks, start: 5}
  - {name: Brawn, start: 1, locks: [raise, lower]}
  - {name: Glory}
  - {name: Mood}
currencies: {name: Marks, stat: Marks}
combat: {health: Vigour, attack: Brawn}
items:
  - Iron Key
  - Wolf Pelt
  - Whetstone
  - {name: Tiara, value: 4000}
  - {name: Cup, value: 40}
  - {name: Rope, value: 6}
  - {name: Pass, value: 8}
  - {name: Axe, damage: 2d6, slots: Hand}
  - {name: Tonic, uses: 1, effects: {stat: Brawn, amount: 3, timing: used}}
  - {name: Salve, uses: 1, effects: {stat: Vigour, amount: 9, timing: used}}
  - {name: Bun, uses: 1, effects: {stat: Vigour, amount: 2, timing: used}}
  - {name: Medal, uses: 1, effects: {stat: Glory, amount: 1, timing: used}}
  - {name: Torch, state: unlit}
player_items: [Torch, Cup]
entities:
  - {name: Pedlar, home: Court, wares: [Rope, Pass], items: Tiara}
  - {name: Cook, home: Court}
  - {name: Bard, home: Garden}
  - name: Ogre
    home: Den
    attitude: attacks
    stats: {Vigour: 10}
    items: [Iron Key, Whetstone]
    fighter: {damage: "0"}
  - {name: Duke, home: Hall, items: Orb, topics: {name: mercy, effects: {end: Spared}}}
locations:
  - name: Court
    exits:
      [Den, Garden, Cellar, Hall, Chapel,
       {to: Crypt, when: {has: Torch, state: lit}}, {to: Road, when: {has: Pass}}]
    actions:
      - name: Claim the reward
        when: [{has: Wolf Pelt}, {has: Rope}, {money: 20}, {stat: Vigour, at_most: 8}]
        effects: {set: rewarded}
  - Den
  - Garden
  - Crypt
  - Road
  - {name: Chapel, events: {name: Vigil, when: {time: dark}, effects: {end: Blessed}}}
  - {name: Cellar, gate: {item: Iron Key}}
  - {name: Hall, gate: {when: rewarded}}
endings:
  - Spared
  - Blessed
  - {name: Crowned, when: {has: Orb}}
  - {name: Sung Of, when: {stat: Glory, at_least: 10}}
"""


def gift(item, **more):
    return command("transfer", item=item, taker="player", **more)


def change(stat, by, who=""):
    return command("adjust", stat=stat, by=by, actor=who)


def refusals(table):
    return [report.kind for report in table.reports if report.tone == "refused"]


@pytest.fixture(scope="module")
def river():
    return read_world(next(one for one in bundled.world_folders() if one.name == "tarry")).revision


def test_what_is_closed_is_what_leads_to_a_lock_or_an_ending_and_nothing_else():
    closed = closure_of(revision_of(CASTLE).index).closed
    assert {id_ for kind, id_ in closed if kind in ("item", "stat", "person")} == {
        "iron-key", "wolf-pelt", "+orb", "torch", "medal", "glory", "duke", "ogre", "pedlar", "rope", "pass",
    }  # fmt: skip


@pytest.mark.parametrize(
    "told",
    [
        command("arrive", who="Duke"),
        gift("Orb"),
        gift("Wolf Pelt"),
        gift("Medal"),
        gift("Tonic"),
        gift("Pass", giver="Pedlar"),
        command("buy", item="Pass", seller="Pedlar", price=[{"amount": 1}]),
        command("set_state", item="Torch", state="lit"),
        command("transfer", item="Torch", giver="player", taker="Cook"),
        command("travel", to="Chapel"),
    ],
    ids=lambda told: f"{told.do} {getattr(told, 'item', '')}",
)
def test_what_would_advance_the_plot_is_refused_with_a_chip(told):
    table = Table(CASTLE)
    assert table.story_refused(**told.model_dump()) == "beyond_the_story"
    assert table.chips[0].startswith("Not recorded: ")


@pytest.mark.parametrize(
    "told",
    [
        gift("Rope"),
        gift("Axe"),
        gift("Salve"),
        gift("a pressed flower"),
        command("pay", actor="Cook", to="player", price=[{"amount": 30}]),
        command("transfer", item="Cup", giver="player", taker="Cook"),
        change("Vigour", -3),
        change("Mood", 5),
        change("Glory", 5),
        command("arrive", who="Bard"),
        command("travel", to="Garden"),
        command("set_state", item="Torch", state="damp"),
        command("use", item="Cup"),
        command("wait", minutes=600),
    ],
    ids=lambda told: f"{told.do} {getattr(told, 'item', '')}",
)
def test_everything_else_goes_through_even_where_an_action_tests_it(told):
    table = Table(CASTLE)
    assert table.story(told)
    assert refusals(table) == []


def test_a_closed_stat_stops_short_of_its_line_however_many_turns_it_takes():
    table = Table(CASTLE)
    for _ in range(4):
        table.story(change("Glory", 5))
    assert (table.stat("Glory"), refusals(table), table.game.now.ending) == (9, ["beyond_the_story"], "")


def test_a_plain_key_cannot_be_had_by_calling_something_else_by_its_name():
    table = Table(CASTLE)
    table.story(command("transfer", item="Pebble", taker="here", label="Orb"))
    table.do("take", item="Pebble")
    assert not table.game.now.ending


@pytest.mark.parametrize("item", ["Iron Key", "Whetstone"])
def test_nothing_is_taken_from_a_foe(item):
    table = Table(CASTLE)
    table.do("travel", to="Den")
    assert table.story_refused("transfer", item=item, giver="Ogre", taker="player") == "beyond_the_story"


def test_a_fight_is_not_won_or_lost_by_wounds_nor_outlasted_by_healing():
    table = Table(CASTLE)
    table.do("travel", to="Den")
    for _ in range(5):
        table.story(change("Vigour", -10, "Ogre"), change("Vigour", -10))
    assert (table.stat("Vigour", "ogre"), table.stat("Vigour")) == (7, 1)
    for _ in range(3):
        table.story(change("Vigour", 10))
    assert (table.stat("Vigour"), table.game.state.fight is not None) == (4, True)


def test_a_consumable_that_the_story_uses_counts_against_the_cap():
    table = Table(CASTLE)
    for _ in range(3):
        table.story(change("Vigour", -3))
    table.story(gift("Salve"), command("use", item="Salve"))
    assert (table.stat("Vigour"), refusals(table), table.held()["Salve"]) == (1, ["over_the_cap"], 1)
    table.story(gift("Bun", quantity=2), command("use", item="Bun"), command("use", item="Bun"))
    assert (table.stat("Vigour"), refusals(table)) == (3, ["over_the_cap"])


def test_a_traders_stock_counts_against_the_cap():
    assert (
        Table(CASTLE).story_refused("transfer", item="Tiara", giver="Pedlar", taker="player")
        == "over_the_cap"
    )


@pytest.mark.parametrize("taker", ["player", "here", "Cook"])
def test_what_was_sold_is_not_given_back_on_a_later_turn(taker):
    table = Table(CASTLE)
    table.do("sell", item="Cup")
    table.do("wait")
    assert table.story_refused("transfer", item="Cup", giver="Pedlar", taker=taker) == "beyond_the_story"
    table.story(command("buy", item="Cup", seller="Pedlar"))
    assert (table.held()["Cup"], table.stat("Marks")) == (1, 5)


@pytest.mark.parametrize("giver", [{}, {"giver": "Cook"}])
def test_a_free_copy_is_no_way_to_give_back_what_was_sold(giver):
    table = Table(CASTLE)
    table.do("sell", item="Cup")
    assert table.story_refused("transfer", item="Cup", taker="player", **giver) == "beyond_the_story"
    table.do("travel", to="Garden")
    table.story(gift("Cup", giver="Bard"))
    assert table.held()["Cup"] == 1


def test_the_story_makes_no_lookalike_of_a_closed_item():
    assert Table(CASTLE).story_refused("transfer", item="iron keys", taker="player") == "beyond_the_story"


def test_what_was_lent_to_a_trader_is_given_back_whatever_it_is_worth():
    table = Table(CASTLE.replace("value: 40}", "value: 900}"))
    table.do("give", item="Cup", to="Pedlar")
    table.do("wait")
    table.story(gift("Cup", giver="Pedlar"))
    assert table.held()["Cup"] == 1


def test_one_switch_opens_an_item_or_a_stat_to_the_story():
    opened = CASTLE.replace("- Iron Key", "- {name: Iron Key, open_to_story: yes}")
    table = Table(opened.replace("{name: Glory}", "{name: Glory, open_to_story: yes}"))
    table.story(gift("Iron Key"), command("travel", to="Cellar"), gift("Medal"), change("Glory", 5))
    assert (table.place, refusals(table)) == ("Cellar", [])
    table.story(change("Glory", 5))
    assert table.game.now.ending == "sung-of"


def test_the_storys_estimate_of_time_ends_no_journey():
    late = Table(CASTLE + "  - {name: Too Late, when: {hours: 3}}")
    assert late.story_refused("wait", minutes=600) == "beyond_the_story"


def test_a_wound_does_not_carry_the_party_past_a_lock(river):
    table = Table(river)
    for _ in range(6):
        table.story(change("Puff", -12))
    assert (table.place, table.stat("Puff")) == ("The Lending Office", 1)


def test_the_mist_and_merit_are_closed_in_the_river(river):
    table = Table(river)
    for place in ("Fishmarket", "Ferry Steps", "Toll Bridge"):
        table.do("travel", to=place)
    table.story(gift("Bottled Mist"), command("use", item="Bottled Mist"), command("travel", to="Bargetown"))
    assert (table.place, len(refusals(table))) == ("Toll Bridge", 3)
    for _ in range(4):
        table.story(change("Merit", 5))
    assert (table.stat("Merit"), table.stat("Heft")) == (3, 4)


@pytest.mark.parametrize(
    "told",
    [change("Courage", 1), command("equip", item="Cup"), command("use", item="Harp"), change("Brawn", 1)],
    ids=lambda told: told.do,
)
def test_no_change_is_dropped_without_a_chip(told):
    table = Table(CASTLE)
    table.story(told)
    assert table.chips[0].startswith("Not recorded")


def test_a_change_for_which_the_cap_has_no_room_left_gets_a_chip():
    table = Table(CASTLE)
    table.story(change("Mood", 5), change("Mood", 1))
    assert (table.stat("Mood"), refusals(table)) == (5, ["over_the_cap"])
