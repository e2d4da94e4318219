"""Which weapon strikes, and which ways out of a fight are offered."""

import pytest

from lanternfall.journey.commands import Flee, Suggestion
from lanternfall.views.player.map.card import place_card
from lanternfall.views.player.view import player_view
from support import Table
from three_ways import interpreted, log_of
from typist import Typist

PIT = """
title: Pit
dice: {system: 2d6}
stats: [{name: Health, start: 90, min: 0, max: 90}]
combat: {health: Health}
bodies: [{name: Person, slots: {Hand: 2}}]
items:
  - {name: Twig, slots: Hand, damage: 1}
  - {name: Mace, slots: Hand, damage: 1d1+6}
  - {name: Dirk, slots: Hand, damage: 3}
  - Key
player_items: [{item: Twig, equipped: true}, {item: Mace, equipped: true}, Dirk]
entities:
  - {name: Ogre, home: Pit, attitude: attacks, stats: {Health: 90}, fighter: {defence: 2, damage: 1}}
locations:
  - {name: Pit, exits: [Vault]}
  - {name: Vault, gate: {item: Key}}
"""


def test_the_button_strikes_with_the_best_weapon_and_the_log_says_which():
    table = Table(PIT)
    table.act("Attack Ogre")
    assert table.stat("Health", "ogre") == 83
    assert "You hit Ogre with the Mace." in [report.log for report in table.reports]


@pytest.mark.parametrize(("weapon", "left"), [("Twig", 89), ("Mace", 83), ("Dirk", 87)])
def test_a_named_weapon_strikes_even_if_it_has_to_be_drawn(endpoint, weapon, left):
    typist = Typist(PIT)
    typist.type(f"hit the ogre with my {weapon}")
    assert f"with the {weapon}" in typist.passage
    sitting = interpreted(endpoint, PIT, {"do": "attack", "who": "Ogre", "what": weapon})
    assert f"You hit Ogre with the {weapon}." in log_of(sitting)
    for game in (typist.game, sitting.game):
        assert player_view(game)["fight"]["foes"][0]["health"]["reading"] == f"{left} / 90"


def test_no_button_flees_down_a_locked_way():
    game = Table(PIT).game
    view = player_view(game, [Suggestion(label="Run for it", commands=[Flee(to="Vault")])])
    (way,) = view["scene"]["exits"]
    assert (way["go"]["label"], way["go"]["odds"]) == ("Go to Vault", None)
    assert [one["label"] for one in view["suggestions"]] == ["Attack Ogre"]
    assert place_card(game, "vault")["go"] is None


def test_the_parser_does_not_advise_flight_where_there_is_no_way_out():
    typist = Typist(PIT)
    typist.type("xyzzy")
    assert "Attack Ogre" in typist.reply
    assert "Flee" not in typist.reply
