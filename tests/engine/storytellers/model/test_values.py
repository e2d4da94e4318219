"""Targets, and text that shows values, under a model."""

from tests.engine.model_table import Sitting
from tests.engine.rules.test_abilities import WORLD
from tests.engine.support import command, revision_of

COUNTING = """
title: Counting
narrator: Tell it plainly. The bell has rung {Rings} times. Never hurry.
stats: [{name: Rings, description: "How often. Now {Rings}."}]
items: [{name: Tally, description: "A stick. It has {Rings} notches."}]
player_items: [Tally]
entities: [{name: Ash, role: persona, description: "Tall. Deaf {Rings} times over."}]
lore: [{name: Law, always: yes, text: "{Rings} rings are owed."}]
locations: [{name: Tower, actions: [{name: Ring, effects: {change: Rings, by: 1}}]}]
"""


def test_values_reach_the_narrator_without_changing_what_servers_cache(endpoint):
    sitting = Sitting(endpoint.url, revision_of(COUNTING))
    for _ in range(2):
        sitting.act("Ring", command("act", action="location/tower/ring"))
    first, second = endpoint.requests("narrate")[-2:]
    assert first.contents[0] == second.contents[0]
    assert "Tell it plainly. Never hurry." in second.contents[0]
    for sentence in ("has rung 2 times", "Now 2", "has 2 notches", "Deaf 2 times", "2 rings are owed"):
        assert sentence in second.contents[-1]
    assert not [request for request in endpoint.requests() if "{Rings}" in request.text]


def test_a_model_gives_the_target(endpoint):
    sitting = Sitting(endpoint.url, revision_of(WORLD))
    sitting.act("Go down", command("travel", to="Cellar"))
    endpoint.script("interpret", {"actions": [{"do": "act", "what": "1", "who": "the ogre"}]})
    sitting.act("Let the big one feel my flames")
    assert "1. Cast Firebolt (who = the foe it is aimed at)" in endpoint.requests("interpret")[-1].text
    facts = endpoint.requests("narrate")[-1].contents[-1]
    assert "Cast Firebolt at Ogre" in facts
    assert "Ogre: Health −" in facts
