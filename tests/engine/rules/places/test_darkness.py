"""Dark places, and the lights that show them."""

import pytest

from lanternfall.views.model.referee import referee_view
from lanternfall.views.player.map.card import place_card
from lanternfall.views.player.vocabulary import vocabulary
from support import Table, command, relink, revision_of
from vault import IN_THE_CELLAR, VAULT


def below(world=VAULT, *, lit=False):
    table = Table(world)
    if lit:
        table.do("light", item="Lamp")
    table.do("travel", to="Cellar")
    return table


def leaks(table):
    game = table.game
    told = [table.view, table.narrator, referee_view(game), vocabulary(game), place_card(game, "cellar")]
    return [word for word in IN_THE_CELLAR if word in repr([told, table.reports]).lower()]


def test_the_dark_hides_a_place_from_every_view_until_it_has_been_seen():
    table = below()
    assert (table.prose, table.view["scene"]["dark"]) == ("It is too dark to see anything here.", True)
    assert leaks(table) == []
    table.do("travel", to="Hall")
    table.do("look", target="Cellar")
    assert leaks(table) == []


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("take", {"item": "Zither"}),
        ("take", {"item": "Nonesuch"}),
        ("take", {"item": "stone"}),
        ("look", {"target": "Mural"}),
        ("search", {}),
    ],
)
def test_nothing_is_found_in_the_dark(do, fields):
    assert below().refused(do, **fields) == "too_dark"


def test_only_actions_that_test_for_the_dark_are_left_in_it():
    table = below()
    assert table.refused("act", action="location/cellar/tap-the-barrels") == "not_available"
    table.act("Grope along the wall")
    assert table.prose == "Slime."


def test_what_is_carried_can_be_handled_and_what_is_dropped_is_lost_to_sight():
    table = below()
    table.do("put", item="Spoon", to="Satchel")
    table.do("take", item="Spoon")
    table.do("drop", item="Spoon")
    assert (table.prose, table.view["scene"]["things"]) == ("You put down the Spoon.", [])


def test_a_light_shows_the_place_and_putting_it_out_hides_it_again():
    table = below()
    assert table.view["suggestions"][0]["label"] == "Light the Lamp"
    table.do("light", item="Lamp")
    assert table.prose.startswith("You light the Lamp. Barrels of quince line the walls.")
    table.do("drop", item="Lamp")
    table.act("Strum the zither")
    table.do("extinguish", item="Lamp")
    assert (table.game.now.dark, table.chips) == (True, ["Lamp: unlit", "Dark"])
    table.do("travel", to="Hall")
    assert "quince" in place_card(table.game, "cellar")["description"]


def test_a_closed_container_hides_a_light():
    table = below(lit=True)
    table.do("put", item="Lamp", to="Satchel")
    assert not table.game.now.dark
    table.do("close", item="Satchel")
    assert table.game.now.dark
    table.do("open", item="Satchel")
    assert not table.game.now.dark


def test_somebody_elses_light_counts_unless_it_is_hidden():
    world = VAULT.replace("home: Hall, trades: yes", "home: Cellar, items: [{item: Glowstone}]")
    assert not below(world).game.now.dark
    assert below(
        world.replace("{item: Glowstone}", "{item: Glowstone, concealment: concealed}")
    ).game.now.dark


def test_a_light_burns_only_while_lit_warns_once_and_goes_out():
    table = below(VAULT + "actions: [{name: Refill, effects: [{recharge: Lamp}]}]")
    table.do("wait", minutes=600)
    table.do("light", item="Lamp")
    table.do("wait", minutes=48)
    assert "The Lamp is burning low, with about ten minutes left." in table.prose
    table.do("wait", minutes=2)
    assert table.kinds.count("BurnedDown") == 0
    table.do("wait", minutes=20)
    assert table.prose.endswith("The Lamp has burnt out. The dark closes in, and you can see nothing.")
    assert table.story_refused("set_state", item="Lamp", state="lit") == "burnt_out"
    assert table.refused("light", item="Lamp") == "burnt_out"
    table.act("Refill")
    table.do("light", item="Lamp")
    assert table.view["inventory"]["items"][1]["uses"] == "58 minutes left"


def test_one_torch_of_a_stack_is_lit_and_one_left_burning_waits_for_the_party():
    table = Table("""
        title: T
        items: [{name: Torch, light: yes, state: unlit, burns: 30}, {name: Candle, light: yes, burns: 30}]
        player_items: [{item: Torch, quantity: 3}]
        locations: [{name: Yard, exits: [Crypt]}, {name: Crypt, dark: yes, items: [Candle]}]
    """)
    table.do("light", item="Torch")
    table.do("wait", minutes=60)
    assert [(row["quantity"], row["state"]) for row in table.view["inventory"]["items"]] == [
        (2, "unlit"),
        (1, "burnt out"),
    ]
    table.do("travel", to="Crypt")
    assert not table.game.now.dark
    assert table.refused("extinguish", item="Candle") == "always_lit"


def test_darkness_can_hang_on_a_condition_and_have_its_own_words():
    world = VAULT.replace(
        "dark: yes\n",
        "dark: {has: Spoon}\n    variants: [{when: {has: Lamp}, text: Quince.}, "
        "{when: {dark: yes}, text: Drip.}]\n",
    )
    table = below(world)
    assert table.prose == "Drip."
    table.do("drop", item="Spoon")
    assert table.prose.startswith("You put down the Spoon. Quince.")


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("set_state", {"item": "Lamp", "state": "lit"}),
        ("transfer", {"item": "Glowstone", "taker": "player"}),
        ("transfer", {"item": "Lamp", "giver": "player"}),
        ("transfer", {"item": "Zither", "giver": "here", "taker": "player"}),
        ("take", {"item": "Tiny Key"}),
    ],
)
def test_the_story_makes_no_light_and_finds_nothing_in_the_dark(do, fields):
    table = below()
    assert table.story_refused(do, **fields)
    assert [word for word in IN_THE_CELLAR if word in " ".join(table.chips).lower()] == []


def test_the_story_may_retell_the_players_own_light():
    table = below()
    table.do("light", item="Lamp")
    table.story(command("set_state", item="Lamp", state="burning"))
    assert (table.chips, table.game.now.dark) == ([], False)


def test_a_new_edition_that_lifts_the_dark_shows_the_place():
    assert not relink(below().game, revision_of(VAULT.replace("dark: yes\n", "dark: no\n"))).now.dark
