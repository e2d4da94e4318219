"""People who keep daily hours, and their shops."""

import json

from support import Table, command, relink, revision_of
from typist import Typist

TOWN = """
title: The Town
combat: {health: Health}
stats: [{name: Health, start: 50, max: 50}]
currencies: [{name: Money, coins: {Penny: 1}}]
items: [Penny, {name: Loaf, value: 1}]
player_items: [Loaf, {item: Penny, quantity: 5}]
locations:
  - name: Square
    exits: [{to: Inn, minutes: 30}, {to: Hideout, when: found it, secret: yes}]
  - {name: Inn, exits: Alley}
  - Hideout
  - Alley
entities:
  - name: Odile
    aliases: [baker]
    schedule:
      8:30: Square
      6 pm: Inn
      10 pm: away
    shop_hours: {after: 9 am, until: 5 pm}
    wares: Loaf
  - name: Fence
    schedule: [{at: noon, place: Alley, when: warned}, {at: noon, place: Square}, {at: 1 pm, place: Hideout}]
  - name: Dog
    role: creature
    attitude: attacks
    stats: {Health: 90}
    fighter: {damage: "1"}
    schedule: {"11:00": Alley, "11:02": away}
actions:
  - {name: Summon, effects: {bring: Odile}}
  - {name: Banish, effects: {dismiss: Odile}}
  - {name: Hire, effects: {join: Odile}}
  - {name: Fire, effects: {leave: Odile}}
  - {name: Warn, effects: {set: warned}}
"""


def where(table, who="odile"):
    return table.game.state.actors[who].location


def wait_until(table, hour):
    return table.do("wait", minutes=(round(hour * 60) - 8 * 60 - table.game.now.minutes) % (24 * 60))


def test_a_journey_begins_with_everybody_at_their_latest_stop():
    table = Table(TOWN)
    assert (where(table), where(table, "fence")) == ("", "hideout")


def test_comings_and_goings_are_told_in_order_and_name_only_ways_in_sight():
    table = Table(TOWN)
    wait_until(table, 19)
    assert table.prose.endswith("Odile arrives. Fence arrives. Fence leaves. Odile leaves for Inn.")
    assert "Hideout" not in table.facts


def test_of_a_long_wait_only_the_last_coming_and_going_are_told():
    table = Table(TOWN)
    table.do("wait", minutes=30 * 24 * 60 - 22 * 60)
    assert table.prose.endswith("Fence arrives. Fence leaves. Odile leaves for Inn. Odile arrives.")
    assert where(table) == "square"


def test_a_stop_can_have_a_condition():
    table = Table(TOWN)
    table.act("Warn")
    wait_until(table, 12.5)
    assert where(table, "fence") == "alley"


def test_the_people_tab_has_only_where_they_were_last_seen():
    table = Table(TOWN)
    wait_until(table, 11.75)
    table.do("travel", to="Inn")  # The Fence comes to the Square while the party is on the road.
    seen = table.view["people"]
    assert [(one["name"], one["where"]) for one in seen] == [("Odile", "Square")]
    assert "Fence" not in table.prose + table.facts + json.dumps(table.view)
    table.do("travel", to="Alley")
    table.do("wait", minutes=12 * 60)
    assert (where(table), table.view["people"]) == ("", seen)


def test_whoever_is_brought_stays_until_their_next_stop_and_the_dismissed_stay_away():
    table = Table(TOWN)
    wait_until(table, 19)
    table.act("Summon")
    wait_until(table, 21.9)
    assert where(table) == "square"
    wait_until(table, 23)
    table.act("Banish")
    wait_until(table, 10)
    assert where(table) == ""
    table.act("Summon")
    wait_until(table, 19)
    assert where(table) == "inn"


def test_a_companion_keeps_no_hours_and_catches_up_when_let_go():
    table = Table(TOWN)
    table.act("Hire")
    wait_until(table, 19)
    assert where(table) == "square"
    table.act("Fire")
    assert where(table) == "inn"


def test_a_foe_who_arrives_ends_a_wait_and_does_not_walk_out_of_the_fight():
    table = Table(TOWN.replace("title: The Town", "title: The Town\nstart: Alley"))
    table.do("wait", minutes=480)
    assert (table.game.now.minutes, table.game.state.fight.round, table.stat("Health")) == (180, 1, 50)
    for _ in range(3):
        table.do("wait")
    assert where(table, "dog") == "alley"


def test_the_story_may_borrow_somebody_who_is_about_but_not_one_who_is_away():
    table = Table(TOWN)
    assert table.story_refused("arrive", who="Odile") == "beyond_the_story"
    wait_until(table, 10)
    assert table.story_refused("depart", who="Odile") == "beyond_the_story"
    wait_until(table, 19)
    table.story(command("arrive", who="Odile"))
    assert where(table) == "square"
    table.story(command("depart", who="Odile"))
    assert where(table) == "inn"


def test_nobody_trades_out_of_hours_and_a_button_waits_for_the_opening():
    table = Table(TOWN)
    wait_until(table, 8.75)
    assert table.refused("buy", item="Loaf") == table.refused("sell", item="Loaf") == "shop_shut"
    assert table.prose == "Odile is not trading until 09:00."
    table.deeds = ()
    assert table.story_refused("buy", item="Loaf", seller="Odile") == "shop_shut"
    assert table.view["inventory"]["traders"] == []
    assert "will not buy or sell until 09:00" in table.narrator.others[0].status
    table.act("Wait until 09:00")
    table.do("buy", item="Loaf")
    assert table.held()["Loaf"] == 2


def test_a_new_edition_that_renames_her_keeps_her_dismissed():
    table = Table(TOWN)
    table.act("Banish")
    table.game = relink(table.game, revision_of(TOWN.replace("Odile", "Marthe")))
    wait_until(table, 10)
    assert where(table, "marthe") == ""


def test_buttons_alone_can_wait_for_less_than_an_hour():
    table = Table(TOWN)
    for _ in range(3):
        table.act("Wait ten minutes")
    assert table.prose.endswith("Odile arrives.")


def test_a_player_can_wait_for_somebody_or_until_a_time():
    typist = Typist(TOWN)
    typist.type("wait for the baker")
    assert typist.game.now.minutes == 30
    typist.type("buy a loaf")
    assert typist.passage == "Odile is not trading until 09:00."
    typist.type("wait for the dog")
    assert typist.game.now.minutes == 40
    typist.type("wait until 6:30 pm")
    typist.type("wait until Odile comes back")
    assert typist.game.now.minutes == 630, "So long a wait is asked about first."
    typist.type("yes")
    assert typist.game.now.minutes == 24 * 60 + 30
