"""Ways in which additions could strand the party, lose a key or a person, or pass a lock or a cap."""

from dataclasses import replace

import pytest

from growing import MARKET, Growing
from lanternfall.journey.records import Addition
from lanternfall.journey.state import StateError
from lanternfall.rules.editions.integrity import verify
from lanternfall.rules.people import combat
from support import command, relink, revision_of

KEYED = MARKET.replace("[Rope, Cudgel]", "[Rope, Cudgel, Vault Key]")
CHUTE = KEYED.replace("exits: [Bakery, Vault]", "exits: [Bakery, Vault, {to: Cellar, one_way: yes}]").replace(
    "  - {name: Crypt}", "  - {name: Crypt}\n  - {name: Cellar}"
)
RATS = MARKET.replace(
    "exits: [Bakery, Vault]", "exits: [Bakery, Vault]\n    creatures: [{entity: Rat, respawn: 1}]"
).replace("entities:\n", "entities:\n  - {name: Rat, role: creature, fighter: {attack: 1}}\n")


def where(table, actor):
    return table.game.state.actors[actor].location


def test_the_way_back_from_a_made_place_is_not_through_the_gate():
    table = Growing(KEYED)
    table.do("travel", to="Vault")
    table.do("drop", item="Vault Key")
    table.do("explore", to="Alcove")
    table.do("travel", to="Vault")
    table.do("travel", to="Street")
    assert table.refused("travel", to="Vault") == "locked"
    table.play(command("travel", to="Alcove"))
    assert (table.place, table.kinds) == ("Street", ["locked"])


def test_a_rule_that_fetches_the_party_from_a_made_place_fires_the_rules_of_both_ends():
    table = Growing(
        extra="""actions: [{name: Doze, effects: {go: Bakery}}]
rules:
  - {name: Out, trigger: leave, place: Street, effects: {set: out}}
  - {name: In, trigger: enter, place: Bakery, effects: {set: in}}
"""
    )
    table.do("explore", to="Heath")
    table.act("Doze")
    assert (table.flag("out"), table.flag("in")) == (True, True)


def test_somebody_whom_the_story_borrows_from_the_plot_is_not_left_stranded():
    table = Growing()
    table.do("explore", to="Heath")
    table.tell("arrive", who="Locksmith").tell("arrive", who="Polly Finch")
    table.do("travel", to="Street")
    assert (where(table, "locksmith"), where(table, "polly-finch")) == ("bakery", table.id_of("Heath")[6:])


def test_somebody_who_joins_from_afar_keeps_their_own_post():
    table = Growing().tell("join", who="Locksmith")
    table.do("travel", to="Bakery")
    table.act("Ask Locksmith about a spare")
    assert "Vault Key" in table.held()


def test_somebody_stays_where_the_authors_rule_has_put_them():
    table = Growing(extra="actions: [{name: Shout, effects: {bring: Locksmith}}]\n")
    table.tell("arrive", who="Locksmith").act("Shout")
    assert table.story_refused("depart", who="Locksmith") == "beyond_the_story"
    table.do("travel", to="Bakery")
    assert where(table, "locksmith") == "street"


@pytest.mark.parametrize("who", ["Corin", "Polly Finch"])
def test_a_companion_who_departs_takes_nothing_of_the_partys(who):
    table = Growing(KEYED).tell("join", who=who)
    table.do("travel", to="Bakery")
    table.do("give", item="Rope", to=who)
    table.do("give", item="Vault Key", to=who)
    assert table.story_refused("depart", who=who) == "beyond_the_story"
    table.do("take", item="Vault Key")
    table.tell("depart", who=who)
    assert table.held() == {"Rope": 1, "Cudgel": 1, "Vault Key": 1}


def test_a_companion_who_leaves_while_waiting_elsewhere_leaves_the_partys_things_there():
    table = Growing().tell("join", who="Corin")
    table.do("give", item="Rope", to="Corin")
    table.do("instruct", order="wait")
    table.do("travel", to="Bakery")
    assert table.tell("leave", who="Corin").held("street") == {"Rope": 1}


def test_a_companion_who_leaves_while_down_lives():
    table = Growing().tell("join", who="Locksmith").tell("confront", who="a bear")
    combat.wound(table.game, "locksmith", 99)
    table.game = table.game.fork()
    table.tell("leave", who="Locksmith").fight_out()
    table.do("travel", to="Bakery")
    assert "Locksmith" in table.present


def test_a_companion_from_a_herd_is_not_cleared_away_while_down():
    table = Growing(RATS).tell("join", who="Rat")
    table.do("give", item="Rope", to="Rat")
    rat = table.tell("confront", who="a bear", tier="tough").person("Rat")["id"]
    combat.wound(table.game, rat, 99)
    table.game = table.game.fork()
    table.do("wait")
    assert table.held(rat) == {"Rope": 1}


def test_a_quest_outlives_a_giver_who_is_cleared_away():
    table = Growing(RATS).tell("undertake", quest="Cheese", giver="Rat")
    table.do("attack", target="Rat")
    table.fight_out()
    table.do("wait")
    assert (
        table.game.state.additions[table.id_of("Cheese")].giver,
        table.view["objectives"][0]["giver"],
    ) == (
        "",
        "Rat",
    )


def with_the_key_left_above():
    table = Growing(CHUTE).tell("join", who="Corin").tell("join", who="Dana")
    table.do("give", item="Vault Key", to="Corin")
    table.do("instruct", who="Corin", order="wait")
    table.do("travel", to="Cellar")
    return table


def test_the_story_does_not_bring_a_key_from_where_the_party_cannot_go():
    assert with_the_key_left_above().story_refused("arrive", who="Corin") == "beyond_the_story"


def test_merging_two_people_carries_no_key_across_the_map():
    table = with_the_key_left_above()
    table.do("correct", addition=table.id_of("Corin"), change="merge", into=table.person("Dana")["id"])
    assert (table.held("street"), table.person("Dana")["carrying"]) == ({"Vault Key": 1}, [])


def test_somebody_who_is_merged_still_hands_back_what_was_lent():
    table = Growing(KEYED).tell("join", who="Corin").tell("arrive", who="Dana")
    table.do("give", item="Vault Key", to="Corin")
    table.do("correct", addition=table.id_of("Corin"), change="merge", into=table.person("Dana")["id"])
    table.do("instruct", order="leave")
    assert "Vault Key" in table.held()


def test_what_is_sold_to_a_companion_is_not_taken_back_to_be_sold_again():
    table = Growing().tell("join", who="Corin").tell("stock", who="Corin", item="Bun", price=[{"amount": 1}])
    table.do("sell", item="Rope", buyer="Corin")
    assert table.refused("take", item="Rope", holder="Corin") == "belongs_to_someone"


def test_a_stall_puts_no_value_on_a_plain_thing_that_the_world_hands_out():
    table = Growing(extra="actions: [{name: Dig, effects: {give: turnip}}]\n")
    table.tell("stock", who="Corin", item="turnip", price=[{"amount": 9000}]).act("Dig")
    assert table.refused("sell", item="turnip", buyer="Corin") == "no_price"


def test_a_rule_never_takes_somebody_made_for_the_authors_person_of_that_name():
    table = Growing(extra="actions: [{name: Post, effects: {give: Rope, to: Locksmith}}]\n")
    table.tell("arrive", who="a rival locksmith").act("Post")
    assert table.held("locksmith") == {"Rope": 1}


def test_nobody_whom_the_story_brings_into_a_closed_world_can_be_fought():
    table = Growing(extra="grows: no\n").tell("arrive", who="Corin")
    assert table.refused("attack", target="Corin") == "peaceful"


def test_a_refusal_does_not_name_somebody_concealed():
    table = Growing(
        MARKET.replace(
            "entities:\n", "entities:\n  - {name: Sly Ned, home: Street, concealment: concealed}\n"
        )
    )
    table.story_refused("stock", who="Ned", item="Bun", price=[{"amount": 1}])
    assert "Ned" not in str(table.chips)
    assert table.refused("confront", who="Ned") == "nobody_here"
    assert "Sly" not in table.prose


def test_after_an_update_a_stall_sells_no_key_and_nothing_below_its_worth():
    table = Growing()
    for item in ("Rope", "Gem"):
        table.tell("stock", who="Corin", item=item, price=[{"amount": 6}])
    world = MARKET.replace("gate: {item: Vault Key}", "gate: {item: Rope}")
    game = relink(
        table.game, revision_of(world.replace("\nitems:\n", "\nitems:\n  - {name: Gem, value: 500}\n"))
    )
    assert game.state.additions[table.id_of("Corin")].wares == (("gem", 500),)


def test_an_update_that_describes_a_stand_in_wins_over_the_storys_name_for_it():
    table = Growing("title: Bare\nlocations: [{id: here1, name: Somewhere, stand_in: yes}]\n")
    table.tell("hear_of", place="Glade", description="Green.", here=True)
    assert table.place == "Glade"
    game = relink(table.game, revision_of("title: Bare\nlocations: [{id: here1, name: Tower}]\n"))
    assert game.here.name == "Tower"


@pytest.mark.parametrize(
    "made",
    [
        Addition("place/vault", "Shed", near="street"),
        Addition("place/+9", "Shed", near="+9"),
        Addition("place/+9", "Shed", near="street", minutes=-1),
        Addition("person/warden", "Impostor"),
        Addition("person/+9", "Pedlar", wares=(("rope", -1),)),
        Addition("item/rope", "String"),
        Addition("quest/+9", ""),
        Addition("spell/+9", "Fire"),
    ],
    ids=lambda made: f"{made.id} {made.name}",
)
def test_a_damaged_addition_is_refused_by_the_turn_that_makes_it(made):
    game = Growing().game
    game.state.additions.put(made)
    with pytest.raises(StateError):
        verify(game, game.state.changes())


def test_a_player_character_who_is_also_a_companion_is_refused():
    game = Growing().game
    game.state.actors.put(replace(game.party[0], companion=True))
    with pytest.raises(StateError, match="companion"):
        verify(game)
