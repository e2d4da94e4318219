import pytest

from growing import MARKET, Growing
from lanternfall.rules.editions.integrity import verify
from lanternfall.world import limits
from support import command, relink, revision_of


def at_the_back_door():
    """The Office is 30 minutes from the Yard by way of the Street."""
    table = Growing().tell("hear_of", place="Office", minutes=10)
    table.do("explore", to="Lane", minutes=10)
    table.do("explore", to="Yard", minutes=10)
    return table


def ways(table):
    return [way["name"] for way in table.view["scene"]["exits"]]


def test_a_short_cut_is_taken_both_ways_and_is_on_the_map():
    table = at_the_back_door().tell("hear_of", place="office", minutes=1, direct=True)
    assert (table.chips, ways(table)) == (["Short cut: Office"], ["Lane", "Office"])
    table.do("travel", to="Office")
    table.do("travel", to="Yard")
    assert (table.place, table.game.now.minutes) == ("Yard", 22)
    assert [way["minutes"] for way in table.view["map"]["ways"]].count(1) == 2


@pytest.mark.parametrize("told", [{"place": "Office"}, {"place": "Lane", "direct": True}])
def test_a_mere_mention_or_a_way_that_exists_adds_nothing(told):
    table = at_the_back_door().tell("hear_of", minutes=1, **told)
    assert (table.chips, ways(table)) == ([], ["Lane"])


def test_it_may_lead_to_the_authored_place_that_both_hang_from_and_to_no_other():
    table = at_the_back_door().tell("hear_of", place="Street", direct=True)
    for place in ("Bakery", "Vault"):
        assert table.story_refused("hear_of", place=place, direct=True) == "no_way"
    table.tell("hear_of", place="Crypt", direct=True)
    assert ways(table) == ["Lane", "Street"]
    table.do("travel", to="Bakery")
    assert table.story_refused("hear_of", place="Yard", direct=True) == "no_way"


def test_it_goes_with_either_of_its_ends():
    table = at_the_back_door().tell("hear_of", place="Office", direct=True)
    table.play(command("correct", addition=table.id_of("Office"), change="delete"))
    assert ways(table) == ["Lane"]
    verify(table.game)


def test_it_is_shut_if_an_update_parts_its_ends():
    table = Growing()
    table.do("travel", to="Bakery")
    table.do("explore", to="Cellar")
    table.do("explore", to="Drain")
    table.tell("hear_of", place="Bakery", direct=True)
    edition = MARKET.replace("[Bakery, Vault]", "[Vault]").replace("home: Bakery", "home: Street")
    game = relink(table.game, revision_of(edition.replace("  - {name: Bakery, indoors: yes}\n", "")))
    assert (len(table.game.index.short_cuts), game.index.short_cuts) == (2, [])


def test_its_limit_is_named(monkeypatch):
    monkeypatch.setattr(limits, "MADE_SHORT_CUTS", 2)
    table = at_the_back_door()
    table.do("explore", to="Shed")
    table.story(*(command("hear_of", place=one, direct=True) for one in ("Office", "Lane", "Street")))
    assert "2 short cuts from one place" in table.chips[-1]
    assert ways(table) == ["Yard", "Office", "Lane"]
