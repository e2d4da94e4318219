import pytest

from support import Table, command

pytestmark = pytest.mark.places

WORLD = """
title: Keep
party_size: 2
%s
stats: [{name: Stealth, start: 2}, {name: Health, start: 9, min: 0, max: 9}]
combat: {health: Health}
currencies: [{name: Coin, coins: {Penny: 1}}]
traits: [{name: Vanished, invisible: true}]
items:
  - Penny
  - {name: Bun, value: 1}
  - Keys
  - {name: Philtre, uses: 1, effects: {trait: Vanished, timing: used, duration: 1 hour}}
player_items: [{item: Penny, quantity: 3}, Bun, Philtre]
entities:
  - {name: Ada, role: persona}
  - {name: Bo, role: persona}
  - {name: Cook, home: Gate, trades: true, wares: Bun, fighter: {}, items: Keys, topics: {name: soup}}
  - {name: Herald, home: Hall, attitude: greets, greetings: Welcome!}
  - {name: Pup, home: Hall, attitude: follows}
  - {name: Guard, home: Wall, attitude: attacks, alertness: Hard}
  - {name: Lurker, home: Crypt, attitude: ambushes, concealment: undiscovered}
locations:
  - name: Gate
    exits: [Hall, Wall, Crypt]
    items: Stone
    actions:
      - {name: Ring the bell}
      - {name: Oil the hinge, quiet: true}
      - {name: Wake the cook, quiet: true, effects: {fight: Cook}}
  - Hall
  - Wall
  - Crypt
"""
DICE = "dice: {system: 2d6, sneak: Stealth}"


def unseen(*party):
    table = Table(WORLD % DICE, party=[{"entity": name} for name in party])
    table.load_dice(12)
    table.do("sneak")
    assert table.view["scene"]["unseen"]
    return table


def test_sneaking_needs_no_setting_up_and_is_then_an_unmodified_roll():
    table = Table(WORLD % "")
    table.load_dice(7, 8)
    assert table.do("sneak")[0].roll["lines"] == []
    assert not table.game.now.unseen
    table.do("sneak")
    assert table.game.now.unseen


@pytest.mark.parametrize("place", ["Hall", "Wall", "Crypt"])
def test_nobody_greets_follows_ambushes_or_fights_an_unseen_party(place):
    table = unseen("Ada", "Bo")
    for to in (place, "Gate"):
        table.do("travel", to=to)
        assert not {"Met", "FightBegan"} & set(table.kinds)
    assert (table.game.now.unseen, [one.name for one in table.narrator.others]) == (True, ["Cook"])


@pytest.mark.parametrize(
    "do",
    [
        {"do": "take", "item": "Stone"},
        {"do": "drop", "item": "Bun"},
        {"do": "give", "item": "Bun", "to": "Bo"},
        {"do": "talk", "to": "Bo"},
        {"do": "look", "target": "Cook"},
        {"do": "wait"},
        {"do": "search"},
        {"do": "attempt"},
        {"do": "act", "action": "location/gate/oil-the-hinge"},
        {"do": "act", "action": "location/gate/wake-the-cook"},
    ],
)
def test_quiet_things_leave_the_party_unseen(do):
    table = unseen("Ada", "Bo")
    table.do(**do)
    assert (table.game.now.unseen, table.game.state.fight) == (True, None)


@pytest.mark.parametrize(
    "do",
    [
        {"do": "attack", "target": "Cook"},
        {"do": "talk", "to": "Cook"},
        {"do": "act", "action": "topic/cook/soup"},
        {"do": "buy", "item": "Bun"},
        {"do": "sell", "item": "Bun"},
        {"do": "pay", "price": [{"amount": 1}]},
        {"do": "give", "item": "Bun", "to": "Cook"},
        {"do": "act", "action": "location/gate/ring-the-bell"},
        {"do": "attempt", "quiet": False},
    ],
)
def test_anything_done_in_the_open_gives_the_party_away(do):
    table = unseen()
    table.do(**do)
    assert (table.game.now.unseen, table.chips[0] if do["do"] != "pay" else table.chips[1]) == (False, "Seen")


def test_what_the_story_hands_over_gives_the_party_away_too():
    table = unseen()
    table.story(command("transfer", item="Bun", giver="player", taker="Cook"))
    assert not table.game.now.unseen


@pytest.mark.parametrize(
    "do", [{"do": "sneak"}, {"do": "check", "skill": "Stealth"}, {"do": "steal", "item": "Keys"}]
)
def test_a_failed_roll_to_stay_hidden_gets_the_party_seen(do):
    table = unseen()
    table.load_dice(2)
    table.do(**do)
    assert (table.game.now.unseen, table.held("cook")) == (False, {"Keys": 1})


def test_a_theft_moves_a_visible_copy_and_keeps_the_party_unseen():
    table = unseen()
    table.load_dice(6)
    table.act("Steal the Keys")
    assert (table.game.now.unseen, table.held()["Keys"]) == (True, 1)


def test_stealing_in_plain_sight_is_a_rung_harder_and_the_story_cannot_undo_a_failure():
    table = Table(WORLD % DICE)
    table.load_dice(6)
    assert table.do("steal", item="Keys")[0].roll["difficulty"] == "Hard"
    assert table.story_refused("transfer", item="Keys", giver="Cook", taker="player") == "refused_this_turn"


def test_a_guard_attacks_the_moment_that_the_party_is_seen():
    table = unseen()
    table.do("travel", to="Wall")
    table.load_dice(2)
    assert table.do("sneak")[0].roll["difficulty"] == "Hard"
    assert table.game.state.fight.foes == ("guard",)
    assert table.refused("sneak") == "in_a_fight"


def test_a_failed_sneak_stops_the_walk_that_was_to_follow():
    table = Table(WORLD % DICE)
    table.load_dice(2)
    table.play(command("sneak"), command("travel", to="Wall"))
    assert table.place == "Gate"


def test_people_greet_once_a_meeting_and_followers_come_along_until_they_lose_sight_of_the_party():
    table = Table(WORLD % DICE)
    table.do("travel", to="Hall")
    assert table.prose.endswith("Welcome! Pup falls in behind.")
    table.do("attempt")
    assert "Met" not in table.kinds
    table.do("travel", to="Gate")
    assert [one.name for one in table.narrator.others] == ["Cook", "Pup"]
    table.load_dice(12)
    table.play(command("sneak"), command("travel", to="Hall"))
    assert [one.name for one in table.narrator.others] == ["Herald"]


def test_invisible_is_one_characters_own_and_is_not_unseen():
    table = Table(WORLD % DICE)
    table.do("use", item="Philtre")
    table.do("travel", to="Wall")
    assert (table.game.now.unseen, table.game.state.fight) == (False, None)
    table.do("wait", minutes=60)
    assert table.game.state.fight


def test_a_guard_attacks_whoever_of_the_party_they_can_see():
    table = Table(WORLD % DICE, party=[{"entity": "Ada"}, {"entity": "Bo"}])
    table.do("use", item="Philtre")
    table.do("travel", to="Wall")
    for _ in range(16):
        table.do("wait")
    assert table.stat("Health", "ada") == 9 > table.stat("Health", "bo")
