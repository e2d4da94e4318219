"""Containers and surfaces."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from lanternfall.journey.state import StateError
from lanternfall.rules.editions.integrity import verify
from lanternfall.rules.items import nesting
from lanternfall.rules.plot import codex, conditions
from lanternfall.views.player.vocabulary import vocabulary
from lanternfall.world import limits
from lanternfall.world.problems import WorldError
from support import Table, command, relink, revision_of
from vault import IN_THE_CHEST, VAULT

TRIED = (
    "take", "take", "take", "drop", "put", "put", "give", "sell", "open", "open", "close", "lock", "unlock",
    "light", "extinguish", "travel", "transfer", "transfer", "set_state",
)  # fmt: skip


def box(table, item):
    return next(copy for copy in table.game.state.copies if copy.item == item)


def inside(table, item):
    return table.held(box(table, item).id)


def opened(world=VAULT):
    table = Table(world)
    table.do("take", item="Brass Key")
    table.do("open", item="Chest")
    return table


def test_a_shut_container_hides_its_contents_from_everybody():
    table = Table(VAULT)
    table.do("look", target="Chest")
    assert table.prose == "Oak and iron. It is locked."
    told = [table.view, table.narrator, vocabulary(table.game), table.reports, codex.listed(table.game)]
    assert [word for word in IN_THE_CHEST if word in repr(told).lower()] == []
    assert table.refused("take", item="Ruby Ring") == "no_such_thing"
    assert table.refused("take", item="Ruby Ring", holder="Chest") == "locked_shut"
    assert table.refused("take", item="Nonesuch", holder="Chest") == "locked_shut"


def test_opening_unlocks_with_the_key_and_tells_what_is_inside():
    table = opened()
    assert table.prose == (
        "You unlock the Chest with the Brass Key. It opens. In the Chest are a Ruby Ring and 9 Pennies."
    )
    assert "in it: Ruby Ring; Penny ×9" in repr(table.narrator.scene.items)
    table.do("take", item="Ruby Ring")
    assert (table.prose, inside(table, "chest")) == ("You take the Ruby Ring from the Chest.", {"Penny": 9})


def test_a_lock_needs_its_own_key_and_locking_closes_the_lid():
    table = Table(VAULT)
    assert table.refused("open", item="Casket") == "locked_shut"
    assert table.prose == "The hasp holds fast."
    assert table.refused("unlock", item="Chest") == "no_key"
    table.do("take", item="Brass Key")
    assert table.refused("unlock", item="Chest", key="Spoon") == "wrong_key"
    table.do("unlock", item="Chest")
    assert box(table, "chest").state == "closed"
    table.do("open", item="Chest")
    table.do("lock", item="Chest")
    assert box(table, "chest").state == "locked"


def test_a_key_cannot_be_locked_inside_its_own_container():
    table = Table(VAULT.replace("holds: in, state: open,", "holds: in, state: open, key: Spoon,"))
    table.do("put", item="Spoon", to="Satchel")
    assert table.refused("lock", item="Satchel") == "no_key"


@pytest.mark.parametrize(
    ("do", "fields", "reason"),
    [
        ("take", {"item": "Table"}, "fixed"),
        ("open", {"item": "Basket"}, "no_lid"),
        ("open", {"item": "Satchel"}, "already_so"),
        ("lock", {"item": "Satchel"}, "no_lock"),
        ("put", {"item": "Spoon", "to": "Chest"}, "locked_shut"),
        ("put", {"item": "Spoon", "to": "Lamp"}, "holds_nothing"),
        ("put", {"item": "Spoon", "to": "Wardrobe"}, "no_such_thing"),
        ("put", {"item": "Satchel", "to": "Satchel"}, "inside_itself"),
        ("put", {"item": "Zither", "to": "Table"}, "not_held"),
    ],
)
def test_what_cannot_be_done_changes_nothing(do, fields, reason):
    assert Table(VAULT).refused(do, **fields) == reason


def test_nothing_goes_inside_what_it_holds_or_too_deep():
    names = [f"Box {letter}" for letter in "ABCDEFG"][: limits.CONTAINER_DEPTH + 2]
    items = ", ".join(f"{{name: {name}, holds: in}}" for name in names)
    table = Table(f"{{title: T, locations: [Room], items: [{items}], player_items: [{', '.join(names)}]}}")
    for inner, outer in pairwise(names[:-1]):
        table.do("put", item=inner, to=outer)
    assert table.refused("put", item=names[-2], to=names[0]) == "inside_itself"
    assert table.refused("put", item=names[-2], to=names[-1]) == "too_deep"
    assert table.refused("put", item=names[-1], to=names[0]) == "too_deep"


def test_a_saved_state_with_a_container_inside_itself_is_refused():
    table = Table(VAULT)
    satchel = box(table, "satchel")
    table.game.state.copies.put(replace(satchel, holder=satchel.id))
    with pytest.raises(StateError):
        verify(table.game)


def test_contents_go_with_a_container_that_is_dropped_or_given_and_stay_when_it_is_sold():
    table = Table(VAULT)
    table.do("put", item="Spoon", to="Satchel")
    table.do("drop", item="Satchel")
    table.do("take", item="Satchel")
    assert inside(table, "satchel") == {"Spoon": 1}
    table.do("sell", item="Satchel")
    assert table.held() == {"Lamp": 1, "Spoon": 1, "Penny": 2}
    table.do("take", item="Basket")
    table.do("put", item="Spoon", to="Basket")
    table.do("give", item="Basket", to="Mara")
    assert nesting.outermost(table.game, box(table, "spoon").holder) == "mara"
    assert table.refused("take", item="Spoon") == "belongs_to_someone"
    table.do("take", item="Casket")
    assert table.refused("sell", item="Casket") == "sold_locked"
    assert table.refused("amend", item="Casket", quantity=0) == "locked_shut"


ACTIONS = """
actions:
  - {name: Smash, effects: [{take: Chest}]}
  - {name: Spring, effects: [{give: Spoon, to: Chest}, {alter: Chest, state: open}]}
  - {name: Laid, when: {has: Spoon, who: Table}, text: x}
  - {name: Ajar, when: {has: Chest, state: open}, text: x}
  - {name: Stir, when: {has: Spoon}, text: x}
rules:
  - {name: Lost, trigger: lose, item: Spoon, effects: [{set: lost}]}
"""


def offered(table):
    return {one["label"] for one in table.view["scene"]["choices"]} & {"Laid", "Ajar", "Stir"}


def test_a_container_is_a_holder_to_conditions_and_effects():
    table = Table(VAULT + ACTIONS)
    table.do("put", item="Spoon", to="Satchel")
    assert (offered(table), table.flag("lost")) == ({"Stir"}, False)
    table.do("close", item="Satchel")
    assert offered(table) == set()
    table.do("open", item="Satchel")
    table.do("put", item="Spoon", to="Table")
    assert (offered(table), table.flag("lost")) == ({"Laid"}, True)
    table.act("Spring")
    assert table.prose == "In the Chest are a Ruby Ring, 9 Pennies and a Spoon."
    assert "Ajar" in offered(table)


def test_a_container_that_a_rule_destroys_leaves_its_contents():
    table = Table(VAULT + ACTIONS)
    table.act("Smash")
    assert table.held("hall") == {"Ruby Ring": 1, "Penny": 9, "Table": 1, "Casket": 1}


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("set_state", {"item": "Chest", "state": "open"}),
        ("set_state", {"item": "Chest", "state": "smashed"}),
        ("set_state", {"item": "Satchel", "state": "locked"}),
        ("transfer", {"item": "Ruby Ring", "giver": "Chest", "taker": "player"}),
        ("transfer", {"item": "Pearl", "giver": "the chest", "taker": "player"}),
        ("transfer", {"item": "Spoon", "giver": "player", "taker": "Chest"}),
        ("transfer", {"item": "Ruby Ring", "taker": "player"}),
        ("transfer", {"item": "Brass Key", "taker": "player"}),
        ("transfer", {"item": "Casket", "giver": "here"}),
        ("transfer", {"item": "Table", "giver": "here", "taker": "player"}),
        ("pay", {"actor": "Chest", "to": "player", "price": [{"amount": 5}]}),
    ],
)
def test_the_story_does_not_get_round_a_lock(do, fields):
    assert Table(VAULT).story_refused(do, **fields)


def test_the_story_may_use_what_is_open_and_tells_nothing_twice():
    table = Table(VAULT)
    table.do("put", item="Spoon", to="Table")
    table.story(command("transfer", item="Spoon", giver="player", taker="Table"))
    assert (inside(table, "table")["Spoon"], table.chips) == (1, [])
    table.story(
        command("transfer", item="Spoon", giver="here", taker="Satchel"),
        command("set_state", item="Satchel", state="closed"),
    )
    assert (inside(table, "satchel"), box(table, "satchel").state) == ({"Spoon": 1}, "closed")
    assert "Spoon" not in inside(table, "table")


def test_the_story_cannot_carry_off_what_the_plot_needs_by_its_container():
    table = opened()
    table.do("take", item="Ruby Ring")
    table.do("put", item="Ruby Ring", to="Satchel")
    assert table.story_refused("transfer", item="Satchel", giver="player", taker="Mara") == "beyond_the_story"


def test_the_panels_list_contents_with_their_buttons():
    table = opened()
    chest = table.view["scene"]["things"][0]
    assert [one["label"] for one in chest["choices"]] == [
        "Close the Chest",
        "Lock the Chest",
        "Look at the Chest",
    ]
    assert [one["name"] for one in chest["contents"]] == ["Ruby Ring", "Penny"]
    spoon = next(row for row in table.view["inventory"]["items"] if row["name"] == "Spoon")
    table.play(
        *next(one for one in spoon["moves"] if one["text"] == "Put in the Satchel")["choice"]["commands"]
    )
    satchel = table.view["inventory"]["items"][0]
    assert [one["name"] for one in satchel["contents"]] == ["Spoon"]
    assert "Put in the Satchel" not in [one["text"] for one in satchel["moves"]]
    table.play(*satchel["contents"][0]["moves"][0]["choice"]["commands"])
    assert table.view["inventory"]["items"][0]["contents"] == []


def test_a_search_finds_what_is_hidden_in_a_container_only_once_it_is_open():
    world = VAULT.replace("[Ruby Ring,", "[{item: Ruby Ring, concealment: undiscovered, clue: A glint.},")
    table = Table(world)
    table.load_dice(12)
    table.do("search")
    assert (box(table, "ruby-ring").concealment, table.view["scene"]["clues"]) == ("undiscovered", [])
    table = opened(world)
    assert table.view["scene"]["clues"] == ["A glint."]
    table.load_dice(12)
    table.do("search")
    assert box(table, "ruby-ring").concealment == "visible"


def test_a_new_edition_follows_a_rename_adds_to_contents_and_loses_nothing_with_a_container():
    table = Table(VAULT)
    table.do("put", item="Spoon", to="Satchel")
    new = VAULT.replace("Chest", "Coffer").replace("[Ruby Ring,", "[Ruby Ring, Pearl,")
    new = new.replace("holds: in, state: open, ", "")
    table.game = relink(table.game, revision_of(new), place=True)
    verify(table.game)
    assert inside(table, "coffer") == {"Ruby Ring": 1, "Penny": 9, "Pearl": 1}
    assert table.held() == {"Satchel": 1, "Lamp": 1, "Spoon": 1}


def test_scripts_reach_containers_and_the_dark():
    script = """{name: Spoon, scripts: {used: 'move("Ruby Ring", container("Chest"), owner); say(dark())'}}"""
    table = Table(VAULT.replace("{name: Spoon, value: 1}", script))
    table.do("use", item="Spoon")
    assert ("Ruby Ring" in table.held(), "False" in table.prose) == (True, True)


def test_an_item_that_holds_nothing_takes_no_name_from_a_holder():
    table = Table("""
        title: T
        items: [Raven, Seed]
        entities: [{name: Raven, home: Nest, items: [Seed]}]
        locations: [{name: Nest, actions: [{name: Peck, when: {has: Seed, who: Raven}, text: Tap.}]}]
    """)
    table.act("Peck")
    assert table.prose == "Tap."


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{name: Table, holds: on,", "{name: Table,", "cannot have contents"),
        ("when: {dark: yes}", "when: {has: Spoon, who: Zither}", "holds nothing"),
        ("dark: yes\n", "dark: {dark: no}\n", "cannot depend on whether it is dark"),
        ("[Glowstone]", "[{item: Basket, contents: " * 5 + "[Spoon]" + "}]" * 5, "at most 5 containers deep"),
    ],
)
def test_a_mistake_is_named(old, new, cause):
    with pytest.raises(WorldError, match=cause):
        revision_of(VAULT.replace(old, new))


def test_a_rule_against_dropping_something_is_not_got_round_by_a_container():
    rule = "rules: [{name: Keep, trigger: before, commands: [drop], item: Spoon, instead: yes, text: Never.}]"
    table = Table(VAULT + rule)
    table.play(command("put", item="Spoon", to="Table"))
    assert table.prose == "Never."
    table.do("put", item="Spoon", to="Satchel")
    table.play(command("drop", item="Satchel"))
    assert table.prose == "Never."


def test_what_is_in_a_carried_container_is_taken_out_to_be_dropped():
    table = Table(VAULT)
    table.do("put", item="Spoon", to="Satchel")
    table.do("drop", item="Spoon")
    assert table.prose == "You take the Spoon from the Satchel. You put down the Spoon."


def test_a_thief_reaches_into_an_open_container_and_not_a_closed_one():
    world = VAULT.replace(
        "trades: yes", "items: [{item: Basket, contents: [Tiny Key]}, {item: Casket, contents: [Zither]}]"
    )
    table = Table(world)
    assert table.refused("steal", item="Zither") == "no_such_thing"
    table.load_dice(12)
    table.do("steal", item="Tiny Key")
    assert "Tiny Key" in table.held()


def test_contents_come_back_in_their_container():
    table = opened(VAULT.replace("{item: Penny, quantity: 9}", "{item: Penny, respawn: 1 hour}"))
    table.do("take", item="Penny")
    table.do("wait", minutes=120)
    assert inside(table, "chest")["Penny"] == 1


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_tried_nothing_is_lost_and_only_a_key_opens_the_casket(seed):
    """Its key is left out of this world. `Table` checks each state, and words each event."""
    table, dice = Table(VAULT.replace("[Zither, Tiny Key]", "[Zither]")), random.Random(seed)
    names = [item.name for item in table.game.world.items if item.name not in ("Penny", "Tiny Key")]
    holders = ["player", "here", "Mara", "Chest", "Casket", "Satchel", "Basket", "Table"]
    first = {copy.item for copy in table.game.state.copies}
    for _ in range(250):
        item, verb = dice.choice(names), dice.choice(TRIED)
        if verb == "transfer":
            table.story(command(verb, item=item, giver=dice.choice(holders), taker=dice.choice(holders)))
        elif verb == "set_state":
            table.story(command(verb, item=item, state=dice.choice(["open", "closed", "locked", "lit", ""])))
        elif verb == "travel":
            table.play(command(verb, to=dice.choice(["Hall", "Hall", "Cellar"])))
        else:
            table.play(
                command(
                    verb, item=item, **({"to": dice.choice(holders[2:])} if verb in ("put", "give") else {})
                )
            )
        assert first <= {copy.item for copy in table.game.state.copies}
        assert table.game.now.dark == conditions.is_dark(table.game)
        assert (box(table, "casket").state, inside(table, "casket")) == ("locked", {"Glowstone": 1})
        assert "Glowstone" not in repr([table.view, table.narrator])
