"""Authored actions, topics, rules, objectives and endings."""

import pytest

from lanternfall.rules.people.playable import SetupError
from lanternfall.world import limits
from support import Table, command

WORLD = """
title: Plot
intro: You wake.
stats: [{name: Bells, scope: global}]
currencies: [{name: Crowns, coins: {Crown: 1}}]
items: [Key, Crown, Pie]
entities:
  - name: Mara
    home: Quay
    greetings: [{text: Back again?, when: asked}, Hello.]
    shrug: Search me.
    topics:
      - {name: the mill, text: It is locked., effects: [{set: asked}, {open: Open the mill}]}
      - {name: the key, when: asked, once: true, text: Take it., effects: {give: Key}}
locations:
  - name: Quay
    description: Gulls.
    variants: {text: No gulls., when: asked}
    features: [{name: bollard, aliases: post, description: Rusty., effects: {set: noticed}}]
    exits: [{to: Mill, direction: north, minutes: 45}]
    actions:
      - {name: Buy a pie, text: Hot., effects: [{give: Pie}, {pay: 2}]}
      - {name: Whistle, suggested: false, text: Nobody comes.}
  - name: Mill
    actions:
      - {name: Unlock it, when: {has: Key}, otherwise: It needs a key., effects: {set: open}}
objectives:
  - name: Open the mill
    complete_when: open
    hints: [{text: Go north., when: {has: Key}}, Ask about the key.]
endings: [{name: Flour, text: The sails turn., when: {objective: Open the mill}}]
"""


def labels(table):
    return [choice["label"] for choice in table.view["suggestions"]]


def test_the_opening_is_the_intro_and_the_first_scene():
    assert Table(WORLD).prose == "You wake. Gulls.\n\nMara is here."


def test_a_world_is_played_to_its_ending_by_its_buttons():
    table = Table(WORLD)
    for label in ("Ask Mara about the mill", "Ask Mara about the key", "Go to Mill", "Unlock it"):
        assert label in labels(table)
        table.act(label)
    assert table.chips == ["Done: Open the mill"]
    assert table.view["ending"]["html"] == "<p>The sails turn.</p>"
    assert labels(table) == []
    assert table.refused("look") == "journey_over"


def test_heard_topics_and_unsuggested_actions_are_not_suggested():
    table = Table(WORLD)
    table.act("Ask Mara about the mill")
    assert labels(table) == ["Buy a pie", "Ask Mara about the key", "Go to Mill"]


def test_an_action_that_happens_once_is_then_gone():
    table = Table(WORLD)
    table.act("Ask Mara about the mill")
    table.act("Ask Mara about the key")
    assert table.refused("act", action="topic/mara/the-key") == "not_available"


def test_an_action_tried_too_soon_gives_the_authors_reason():
    table = Table(WORLD)
    table.do("travel", to="north")
    assert table.refused("act", action="location/mill/unlock-it") == "not_yet"
    assert table.prose == "It needs a key."


def test_an_action_elsewhere_is_out_of_reach():
    assert Table(WORLD).refused("act", action="location/mill/unlock-it") == "not_available"


def test_an_action_that_cannot_be_paid_for_does_not_happen_at_all():
    assert Table(WORLD).refused("act", action="location/quay/buy-a-pie") == "cannot_afford"


def test_descriptions_and_greetings_follow_the_story():
    table = Table(WORLD)
    table.do("talk", to="mara")
    assert table.prose == "Hello.\n\nYou could ask about the mill."
    table.act("Ask Mara about the mill")
    table.do("talk", to="mara")
    assert table.prose.startswith("Back again?")
    assert table.view["scene"]["description"] == "No gulls."
    table.do("talk", to="mara", about="cheese")
    assert table.prose.startswith("Search me.")


def test_looking_takes_no_time_and_scenery_cannot_be_taken():
    table = Table(WORLD)
    table.do("look", target="post")
    assert (table.prose, table.game.now.minutes) == ("Rusty.", 0)
    assert table.flag("noticed")
    assert table.refused("take", item="bollard") == "scenery"


def test_the_clock_moves_by_actions_connections_and_rests():
    table = Table(WORLD)
    table.do("attempt")
    table.do("travel", to="Mill")
    table.do("wait", minutes=17 * 60)
    assert table.view["scene"]["time"] == "Day 2, 01:47, night"


def test_a_hint_is_the_first_that_applies():
    table = Table(WORLD)
    table.act("Ask Mara about the mill")
    assert table.do("hint")[0].prose == "Ask about the key."
    table.act("Ask Mara about the key")
    assert table.do("hint")[0].prose == "Go north."


def with_rules(rules):
    return Table(f"{WORLD}rules: {rules}")


RING = "effects: {change: Bells, by: 1}"


@pytest.mark.parametrize(
    ("rule", "rings"),
    [
        ("trigger: start", 1),
        ("trigger: turn", 1),
        ("trigger: turn, repeat: true", 4),
        ("trigger: turn, cooldown: 90 minutes", 2),
        ("trigger: turn, repeat: true, chance: 0", 0),
        ("trigger: turn, repeat: true, place: Mill", 2),
        ("trigger: enter, repeat: true, place: Quay", 3),
        ("trigger: leave, repeat: true, place: Mill", 2),
        ("trigger: time, repeat: true, at: '9:00'", 1),
        ("trigger: time, repeat: true, at: '20:00'", 0),
        ("trigger: turn, mature: true", 0),
    ],
)
def test_a_rule_fires_as_often_as_it_should(rule, rings):
    table = with_rules(f"[{{name: Ring, {rule}, {RING}}}]")
    for place in ("Mill", "Quay", "Mill", "Quay"):
        table.do("travel", to=place)
    assert table.stat("Bells") == rings


def test_rules_run_in_authored_order_and_a_direction_is_for_the_narrator_alone():
    table = with_rules(
        "[{name: A, text: First., effects: {set: a}}, {name: B, when: a, text: Second., direction: Hush.}]"
    )
    table.do("attempt")
    assert table.prose == "First. Second."
    assert "Hush." in table.facts


def test_rules_that_set_each_other_off_come_to_a_stop():
    table = with_rules(
        "[{name: A, trigger: gain, item: Pie, repeat: true,"
        " effects: [{give: Pie}, {give: Pie}, {give: Pie}]},"
        " {name: B, effects: {give: Pie}}]"
    )
    table.do("attempt")
    assert 3 < table.held()["Pie"] <= 3 * limits.FIRINGS_A_TURN


def test_a_refused_turn_fires_no_rule():
    table = with_rules(f"[{{name: Ring, {RING}}}]")
    assert table.refused("take", item="Moon") == "no_such_thing"


def test_what_follows_a_refused_journey_is_not_attempted():
    table = Table(WORLD)
    table.play(command("travel", to="Atlantis"), command("attempt"))
    assert (table.kinds, table.game.now.minutes) == (["no_way"], 0)


@pytest.mark.parametrize(
    ("party", "cause"), [([{"entity": "Mara"}], "not a character who can be played"), ([{}, {}], "at most 1")]
)
def test_a_bad_set_up_says_why(party, cause):
    with pytest.raises(SetupError, match=cause):
        Table(WORLD, party=party)


def test_effects_alter_a_copy_revoke_a_trait_and_hide_the_party():
    table = Table("""
        title: Dusk
        traits: [Loud]
        items: [{name: Lamp, state: lit}]
        player_items: {item: Lamp, quantity: 2}
        locations:
          name: Lane
          actions:
            - {name: Shout, effects: [{grant: Loud}, {unseen: no}]}
            - {name: Hush, effects: [{alter: Lamp, state: dark}, {revoke: Loud}, {unseen: yes}]}
    """)
    table.act("Shout")
    assert table.game.party[0].traits == ("loud",)
    table.act("Hush")
    assert (table.game.party[0].traits, table.game.now.unseen) == ((), True)
    assert sorted((copy.state, copy.quantity) for copy in table.game.state.copies) == [
        ("dark", 1),
        ("lit", 1),
    ]
