import pytest

from growing import Growing
from support import command


@pytest.mark.parametrize(
    ("first", "later", "name"),
    [
        ("Corin Ashby", "Corin", "Corin Ashby"),
        ("Corin Ashby", "Ashby", "Corin Ashby"),
        ("Corin", "Corin Ashby", "Corin Ashby"),
        ("Corin", "Captain Corin", "Captain Corin"),
        ("the ferryman", "Ferryman", "the ferryman"),
        ("林小梅", "小梅", "林小梅"),
    ],
)
def test_somebody_is_one_record_however_they_are_named_later(first, later, name):
    table = Growing().tell("arrive", who=first, description="Tall.")
    table.do("travel", to="Bakery")
    table.tell("arrive", who=later, description="Short.")
    assert (table.made("person"), table.person(name)["description"]) == ([name], "Tall.")


@pytest.mark.parametrize("other", ["Mara Ashby", "Mrs Ashby", "Corin's mother", "Sister of Corin"])
def test_relatives_are_other_people(other):
    table = Growing().tell("arrive", who="Corin Ashby").tell("arrive", who=other)
    assert table.made("person") == ["Corin Ashby", other]


def test_a_stranger_who_gives_a_name_keeps_their_record():
    table = Growing().tell("arrive", who="a hooded woman").tell("regard", who="woman", by=1)
    table.tell("arrive", who="Bess", formerly="a hooded woman")
    assert (table.made("person"), table.person("Bess")["regard"]) == (["Bess"], 1)


def test_what_somebody_is_doing_does_not_outlast_the_visit_and_their_look_does():
    table = Growing().tell("arrive", who="Corin", description="Red-haired.", doing="sitting under a bush")
    assert table.person("Corin")["status"] == "sitting under a bush"
    table.do("travel", to="Bakery")
    assert (table.person("Corin")["where"], table.person("Corin")["here"]) == ("Street", False)
    table.do("travel", to="Street")
    assert (table.person("Corin")["status"], table.person("Corin")["description"]) == ("", "Red-haired.")


def test_the_people_tab_lists_only_those_who_have_been_met():
    table = Growing()
    assert [one["name"] for one in table.view["people"]] == ["Warden"]
    table.do("travel", to="Bakery")
    assert [one["name"] for one in table.view["people"]] == ["Polly Finch", "Locksmith", "Warden"]


@pytest.mark.parametrize(
    ("name", "reason"), [("Crypt", "name_taken"), ("Vault Key", "name_taken"), ("Queen", "beyond_the_story")]
)
def test_nobody_is_made_under_an_authored_name(name, reason):
    assert Growing().story_refused("arrive", who=name) == reason


def test_no_item_is_made_under_the_name_of_an_authored_person():
    assert Growing().story_refused("transfer", item="Queen", taker="player") == "name_taken"


def test_regard_is_capped_for_a_turn_and_the_narrator_is_told_what_somebody_knows():
    table = Growing()
    table.story(
        command("regard", who="Warden", by=2, learns="They paid his fine."),
        command("regard", who="Warden", by=1),
    )
    assert (table.person("Warden")["regard"], table.kinds[-1]) == (2, "over_the_cap")
    [warden] = table.narrator.others
    assert (warden.knows, warden.status) == (["They paid his fine."], ["friendly towards the party"])


def test_regard_that_a_plan_won_is_not_won_again_by_the_retelling():
    table = Growing()
    table.load_dice(12)
    table.do("plan", aim="sway", target="Warden")
    table.tell("regard", who="Warden", by=1, learns="They are polite.")
    assert (table.person("Warden")["regard"], table.person("Warden")["knows"]) == (1, ["They are polite."])


def test_a_condition_tests_regard_and_the_story_cannot_cross_it_for_the_plot():
    table = Growing(
        extra="actions: [{name: Beg, when: {regard: Warden, at_least: 2}, effects: {give: Vault Key}}]\n"
    )
    table.tell("regard", who="Warden", by=1)
    assert table.story_refused("regard", who="Warden", by=1) == "beyond_the_story"
    table.load_dice(12)
    table.do("plan", aim="sway", target="Warden")
    table.act("Beg")
    assert "Vault Key" in table.held()


def test_an_effect_changes_regard():
    table = Growing(extra="actions: [{name: Spit, effects: {regard: Warden, by: -9}}]\n")
    table.act("Spit")
    assert table.person("Warden")["regard"] == -3


def test_a_made_trader_sells_and_buys_by_the_rules():
    table = Growing().tell("stock", who="Tam", item="Lantern", price=[{"amount": 8}])
    assert table.chips == ["For sale: Lantern, 8 Pence"]
    table.do("buy", item="Lantern", quantity=2)
    table.do("sell", item="Lantern")
    assert (table.held()["Lantern"], table.stat("Pence")) == (1, 30 - 16 + 4)


def test_a_stall_makes_no_money_and_sells_no_key():
    table = Growing().tell("transfer", item="Pebble", quantity=20, taker="player")
    table.tell("stock", who="Tam", item="Pebble", price=[{"amount": 500}])
    assert table.refused("sell", item="Pebble") == "no_price"
    table.tell("stock", who="Tam", item="Rope", price=[{"amount": 1}])
    assert table.chips == ["For sale: Rope, 6 Pence"]
    assert (
        table.story_refused("stock", who="Tam", item="Vault Key", price=[{"amount": 9}]) == "beyond_the_story"
    )
    table.tell("stock", who="Tam", item="Crown", price=[{"amount": 5000}])
    assert table.story_refused("transfer", item="Crown", taker="player") == "over_the_cap"


@pytest.mark.parametrize(("to", "row"), [("Heath", ("Heath", "")), ("Vault", ("Street", "has left there"))])
def test_somebody_who_leaves_is_where_they_went_or_is_known_to_have_gone(to, row):
    table = (
        Growing()
        .tell("hear_of", place="Heath")
        .tell("arrive", who="Corin")
        .tell("depart", who="Corin", to=to)
    )
    assert (table.person("Corin")["where"], table.person("Corin")["status"]) == row


@pytest.mark.parametrize("name", ["Locksmith Brown", "Old Locksmith"])
def test_a_longer_name_does_not_fetch_one_of_the_authors_people(name):
    table = Growing().tell("arrive", who=name)
    assert (table.made("person"), table.present) == ([name], ["Warden", name])


def test_a_title_does_not_replace_a_fuller_name():
    table = Growing().tell("arrive", who="Corin Ashby").tell("arrive", who="Captain Corin")
    assert (table.made("person"), table.game.index.entities.find("Corin Ashby").aliases) == (
        ["Corin Ashby"],
        ["Captain Corin"],
    )


def test_regard_stops_just_short_of_what_the_plot_tests():
    table = Growing(
        extra="actions: [{name: Beg, when: {regard: Warden, at_least: 2}, effects: {give: Vault Key}}]\n"
    )
    assert table.tell("regard", who="Warden", by=2).person("Warden")["regard"] == 1
    table.story(command("regard", who="Warden", by=1))
    assert "what Warden thinks of you" in table.facts
