"""What a player chooses at set-up shows in the world's own words: their name, and an opening."""

import json

import pytest

from lanternfall.authoring.playtest.staging import stage
from lanternfall.rules.people.playable import SetupError
from lanternfall.views.player.setup import setup_view
from support import Table, revision_of

WORLD = """
    title: The Lodger
    party_size: 2
    intro: "{player} is late."
    openings: [{name: Rain, text: "*Wet through*, {player} knocks."}, Dawn.]
    narrator: "Be kind to {player}."
    items: ["{player}'s Trunk"]
    entities: [{name: "{player}'s Aunt", home: "{player}'s Room", description: "She raised {player}."}]
    locations:
      - name: "{player}'s Room"
        items: ["{player}'s Trunk"]
        actions: [{name: Sign, text: "You write {player}."}]
"""


@pytest.mark.parametrize(
    ("party", "name"), [([], "Traveller"), ([{"name": "Mira"}], "Mira"), ([{"name": "Bo"}, {}], "Bo")]
)
def test_the_first_characters_name_is_in_every_text_and_name(party, name):
    table = Table(WORLD, party=party)
    assert f"{name} is late." in table.prose
    assert table.view["scene"]["name"] == f"{name}'s Room"
    assert "{player}" not in json.dumps(table.view) + repr(table.narrator)
    assert f"Be kind to {name}." in table.narrator.premise
    table.do("take", item=f"{name}'s Trunk")
    table.act("Sign")
    assert f"You write {name}." in table.prose


def test_a_character_of_the_worlds_own_lends_their_name():
    world = '{title: T, intro: "Up, {player}!", locations: [Bed], entities: [{name: Wren, role: persona}]}'
    assert "Up, Wren!" in Table(world).prose


def test_an_items_own_label_of_that_name_is_still_its_own():
    table = Table("""
        title: T
        locations: [Hall]
        items: [{id: card, name: "Card of {player}", placeholders: [{label: player, values: [Pele]}]}]
        player_items: [card]
    """)
    assert table.held() == {"Card of Pele": 1}


def test_set_up_offers_the_openings_and_begins_with_the_one_chosen():
    assert setup_view(revision_of(WORLD))["openings"] == [
        {"name": "Opening 1", "excerpt": ["", " is late."]},
        {"name": "Rain", "excerpt": ["Wet through, ", " knocks."]},
        {"name": "Opening 3", "excerpt": ["Dawn."]},
    ]
    prose = Table(WORLD, opening=1, party=[{"name": "Mira"}]).prose
    assert "Mira knocks." in prose
    assert "is late" not in prose
    with pytest.raises(SetupError, match="no such opening"):
        Table(WORLD, opening=3)


def test_a_playtest_can_begin_with_any_opening():
    revision, setup = stage(revision_of(WORLD), "", "", mature=False, seed=1, opening=2)
    assert "Dawn." in Table(revision, **setup.model_dump()).prose
