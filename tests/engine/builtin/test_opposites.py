"""An action is never done by asking for its opposite, or offered where it makes no sense."""

import pytest

from journeys import Page
from lanternfall.world.reading.yaml_source import parse_yaml
from typist import Typist

SHED = """
title: Shed
stats: [{name: Health, start: 9}]
combat: {health: Health}
locations:
  - name: Shed
    exits: [Quay]
    features: [{name: safe, aliases: [dials]}]
    actions:
      - name: Open the safe
        phrases: [unlock the safe, enter the code, turn the dials]
        when: {not: {flag: opened}}
        otherwise: It is open already.
        answer: 374
        effects: {set: opened}
  - Quay
entities:
  - {name: Rat, home: Shed, fighter: {damage: 1}, actions: [{name: Wake the rat, effects: {fight: Rat}}]}
  - name: Corvin
    home: Shed
    topics: [{name: the favour, text: Fetch it., replies: [{name: Agree, once: yes}, {name: Scoff}]}]
"""


@pytest.mark.parametrize("line", ["close the safe", "shut safe", "lock the safe"])
def test_an_opposite_verb_does_not_match_by_way_of_another_phrase(line):
    typist = Typist(SHED)
    assert "Open the safe" not in typist.type(line)
    assert typist.type("twist the dials") == "act Open the safe"


@pytest.mark.parametrize("code", ["374", "111"])
def test_a_code_for_a_lock_that_is_done_with_gets_the_authors_reply(code):
    typist = Typist(SHED)
    typist.type("enter 374")
    typist.type(f"enter {code}")
    assert "It is open already." in typist.reply + typist.passage


def buttons(page):
    return [one["label"] for one in page.screen["view"]["suggestions"]]


def test_a_code_is_not_suggested_in_a_fight():
    page = Page().begin(parse_yaml(SHED).data)
    assert "Open the safe" in buttons(page)
    page.act("wake the rat")
    assert "Flee" in buttons(page)
    assert "Open the safe" not in buttons(page)


def test_a_topic_keeps_its_button_while_it_has_a_reply_that_is_untried():
    page = Page().begin(parse_yaml(SHED).data)
    page.act("ask Corvin about the favour", "scoff")
    assert "Ask Corvin about the favour" in buttons(page)
    page.act("ask Corvin about the favour", "agree")
    assert "Ask Corvin about the favour" not in buttons(page)
