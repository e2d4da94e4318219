"""A trip of several legs stops only for news, says so, and can be taken up again."""

import pytest

from support import Table, command
from three_ways import interpreted
from typist import Typist

ROAD = """
title: Road
items: [Bell]
entities:
  - name: Carter
    home: Ford
    attitude: greets
    greetings: [{when: rung, text: Who rang?}, Fine day.]
locations:
  - {name: Farm, exits: Ford}
  - name: Ford
    exits: [Town, Copse]
    events:
      - {name: Frogs, trigger: enter, repeat: true, text: Frogs croak.}
      - {name: Silt, trigger: enter, repeat: true, effects: {hide: Bell}}
  - {name: Town, actions: {name: Ring, effects: {set: rung}}}
  - Copse
"""


def in_town():
    table = Table(ROAD)
    table.do("travel", to="Ford")
    table.do("travel", to="Town")
    return table


def test_what_has_been_heard_before_does_not_stop_a_trip():
    table = in_town()
    table.do("travel", to="Farm")
    assert table.place == "Farm"
    assert "Fine day." not in table.prose


def test_news_stops_a_trip_and_going_on_is_offered():
    table = in_town()
    table.act("Ring")
    table.play(command("travel", to="Farm"), command("wait", minutes=60))
    assert table.place == "Ford"
    assert table.prose.endswith("Who rang? You stop at Ford, on your way to Farm.")
    assert "Stopped on the way to Farm" in table.chips
    assert "Waited" not in table.kinds
    table.do("talk", to="Carter")
    onward = table.view["suggestions"][0]
    assert onward["label"] == "Go on to Farm"
    table.play(*onward["commands"])
    assert table.place == "Farm"
    assert "Go on to Farm" not in [one["label"] for one in table.view["suggestions"]]


@pytest.mark.parametrize("line", ["go on", "continue", "carry on", "keep going"])
def test_a_stopped_trip_can_be_taken_up_in_words(line):
    typist = Typist(ROAD)
    for step in ("go to ford", "go to town", "ring", "go to farm"):
        typist.type(step)
    assert typist.type(line) == "travel Farm"


def test_a_models_trip_passes_a_greeting_already_heard(endpoint):
    legs = ({"do": "go", "what": place} for place in ("Ford", "Town", "Farm"))
    assert interpreted(endpoint, ROAD, *legs).game.here.name == "Farm"
