import pytest

from growing import MARKET, Growing
from lanternfall.rules.editions.integrity import verify
from lanternfall.views.model.lore import lore_for
from lanternfall.world import limits
from support import command, relink, revision_of


def spots(table):
    return {place["name"]: (place["x"], place["y"]) for place in table.view["map"]["places"]}


def test_a_place_is_heard_of_then_reached_and_is_the_same_on_return():
    table = Growing().tell("hear_of", place="Old Mill", description="They say it is haunted.", minutes=45)
    assert table.chips == ["Heard of: Old Mill"]
    table.act("Go to Old Mill")
    assert (table.place, table.game.now.minutes) == ("Old Mill", 45)
    table.tell("hear_of", place="Old Mill", description="A mossy wheel turns in a forest stream.")
    table.do("drop", item="Rope")
    table.do("travel", to="Bakery")
    table.do("travel", to="old mill")
    table.tell("hear_of", place="Old Mill", description="It is made of glass.", here=True)
    scene = table.view["scene"]
    assert scene["description"] == "A mossy wheel turns in a forest stream."
    assert [thing["name"] for thing in scene["things"]] == ["Rope"]
    assert table.game.here.scenery != "none"


def test_places_keep_their_spots_on_the_map_and_share_none():
    table, seen = Growing(), {}
    for number in range(30):
        table.do("explore", to=f"Field {number}") if number % 3 else table.do("travel", to="Bakery")
        assert seen.items() <= spots(table).items()
        seen = spots(table)
    assert len(set(seen.values())) == len(seen) == 23


def test_the_story_may_give_its_own_name_to_the_place_that_the_player_set_out_for():
    table = Growing()
    table.do("explore", to="the glade")
    table.tell("explore", to="Moonlit Glade", description="Silver grass.")
    assert (table.made("place"), table.view["scene"]["description"]) == (["Moonlit Glade"], "Silver grass.")
    table.do("travel", to="Street")
    table.do("explore", to="glade")
    assert table.made("place") == [table.place]


def test_a_bare_direction_leads_that_way_to_a_place_that_waits_for_its_name():
    table = Growing()
    table.do("explore", to="north")
    table.tell("hear_of", place="Heath", description="Heather.", here=True)
    assert spots(table)["Heath"][1] < spots(table)["Street"][1]
    table.do("travel", to="south")
    assert table.place == "Street"


def test_a_stand_in_takes_the_name_and_look_that_the_story_gives_it():
    table = Growing("title: Book\nlocations: [{name: The Beginning, stand_in: yes}]\n")
    table.tell("hear_of", place="Fern Hollow", description="Ferns.", here=True)
    assert (table.place, table.view["scene"]["description"], table.view["map"]) == (
        "Fern Hollow",
        "Ferns.",
        None,
    )


@pytest.mark.parametrize("name", ["Crypt", "the crypt", "Inside the Crypt", "Queen", "Cudgel"])
def test_no_place_is_made_under_an_authored_name(name):
    table = Growing()
    assert table.refused("explore", to=name) == "no_way"
    assert table.story_refused("explore", to=name) in ("name_taken", "refused_this_turn")
    assert table.made("place") == []


def test_a_name_for_the_far_side_of_a_lock_meets_the_lock():
    assert Growing().refused("explore", to="Back of the Vault") == "locked"


def test_a_made_place_never_joins_two_authored_ones():
    table = Growing()
    table.do("explore", to="Tunnel")
    table.story(command("hear_of", place="Vault"), command("hear_of", place="Crypt"))
    assert [way["name"] for way in table.view["scene"]["exits"]] == ["Street"]
    table.play(command("explore", to="Vault"))
    assert (table.place, table.kinds[-1]) == ("Street", "locked")


def test_a_trip_that_was_turned_down_is_not_made_by_the_story_instead():
    table = Growing()
    assert table.refused("travel", to="the Moon") == "no_way"
    assert table.story_refused("explore", to="Sea of Tranquility") == "refused_this_turn"


@pytest.mark.parametrize(
    "closing",
    [("title: Market", "title: Market\ngrows: no"), ("- name: Street", "- grows: no\n    name: Street")],
)
def test_a_closed_world_or_place_leads_nowhere_new(closing):
    table = Growing(MARKET.replace(*closing))
    assert table.story_refused("hear_of", place="Mill") == "closed_to_growth"
    assert table.story_refused("confront", who="a wolf") == "closed_to_growth"
    assert table.refused("explore", to="Mill") == "no_way"


def test_nobody_walks_out_of_a_locked_room_to_somewhere_new():
    table = Growing(
        "title: Gaol\nlocations: [{name: Cell, indoors: yes, exits: {to: Yard, when: open}}, Yard]\n"
    )
    assert table.refused("explore", to="Meadow") == "shut_in"


def test_going_to_a_made_place_and_back_fires_no_rule_and_meets_no_condition():
    table = Growing(
        extra="""rules:
  - {name: Out, trigger: leave, effects: {set: left}}
  - {name: In, trigger: enter, when: {hours: 0.1}, effects: {set: entered}}
  - {name: Away, when: {not: {at: Street}}, effects: {set: away}}
  - {name: Unwatched, when: {not: {present: Warden}}, effects: {set: unwatched}}
  - {name: Got, trigger: gain, effects: {set: got}}
"""
    )
    table.do("explore", to="Heath")
    table.tell("transfer", item="Sprig", taker="player")
    table.do("wait")
    table.do("travel", to="Street")
    assert table.game.state.all_marked("flag") == {}
    table.do("travel", to="Bakery")
    assert set(table.game.state.all_marked("flag")) == {"left", "entered", "away", "unwatched"}


def test_the_subject_of_a_lore_entry_can_be_made_and_brings_its_lore():
    table = Growing()
    assert lore_for(table.game, "") == []
    table.do("explore", to="Mirror Lake")
    assert [entry.name for entry in lore_for(table.game, "")] == ["Mirror Lake"]


def test_each_limit_is_named_when_it_is_reached(monkeypatch):
    table = Growing()
    table.story(*(command("hear_of", place=f"Farm {letter}") for letter in "VWXYZ"))
    assert table.chips[-1] == "Not recorded: the story may add 4 places at most in one turn"
    monkeypatch.setitem(limits.ADDITIONS, "place", 4)
    assert table.refused("explore", to="Heath") == "journey_full"
    assert table.prose == "A journey has room for 4 places. Delete or merge some to make room."


def test_an_update_keeps_made_places_though_their_anchor_goes_or_the_author_takes_their_name():
    table = Growing()
    table.do("travel", to="Bakery")
    table.do("explore", to="Cellar")
    table.do("explore", to="Drain")
    edition = MARKET.replace("[Bakery, Vault]", "[Vault]").replace("home: Bakery", "home: Street")
    edition = edition.replace(
        "{name: Bakery, indoors: yes}", "{name: Cellar, exits: Crypt, description: Deep.}"
    )
    game = relink(table.game, revision_of(edition))
    verify(game)
    assert (game.here.name, game.index.anchor(game.here.id)) == ("Drain", "street")
    assert [one.name for one in game.state.additions.of("place")] == ["Cellar (2)", "Drain"]


def test_a_place_that_is_only_named_after_an_authored_one_is_new():
    table = Growing()
    table.do("explore", to="Vault Hill")
    assert (table.place, table.made("place")) == ("Vault Hill", ["Vault Hill"])
    assert Growing().refused("explore", to="Vault Floor") == "locked"


def test_an_opening_that_is_recorded_as_a_trip_leaves_no_stand_in_behind():
    table = Growing("title: Book\nlocations: [{name: The Beginning, stand_in: yes}]\n")
    table.tell("explore", to="Fern Hollow", description="Ferns.")
    assert [place.name for place in table.game.index.locations] == ["Fern Hollow"]
