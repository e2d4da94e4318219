import pytest

from growing import MARKET, Growing


def test_an_addition_is_renamed_and_described_anew_and_still_answers_to_its_old_name():
    table = Growing().tell("arrive", who="Corin", description="Tall.")
    table.do("correct", addition=table.id_of("Corin"), name="Colin", text="Short.")
    table.tell("regard", who="Corin", by=1)
    assert (
        table.person("Colin")["description"],
        table.person("Colin")["regard"],
        table.game.now.minutes,
    ) == ("Short.", 1, 0)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"name": "Vault Key"}, "name_taken"),
        ({"name": "the Queen"}, "name_taken"),
        ({"name": "Twig"}, "name_taken"),
        ({"name": "x" * 61}, "too_long"),
        ({"text": "x" * 401}, "too_long"),
        ({"change": "merge", "into": "vault-key"}, "cannot_merge"),
        ({"addition": "item/vault-key", "name": "Spoon"}, "no_such_addition"),
    ],
)
def test_a_made_item_cannot_be_turned_into_an_authored_one(fields, reason):
    table = (
        Growing().tell("transfer", item="Stone", taker="player").tell("transfer", item="Twig", taker="player")
    )
    assert table.refused("correct", **{"addition": table.id_of("Stone")} | fields) == reason


def test_two_people_become_one_with_all_that_they_had():
    table = Growing().tell("arrive", who="Corin").tell("undertake", quest="Dig", giver="Corin")
    table.tell("join", who="the stranger").tell("regard", who="stranger", by=2)
    table.do("give", item="Rope", to="the stranger")
    table.do(
        "correct", addition=table.id_of("the stranger"), change="merge", into=table.person("Corin")["id"]
    )
    corin = table.person("Corin")
    assert (table.made("person"), corin["companion"], corin["regard"], corin["carrying"][0]["name"]) == (
        ["Corin"],
        True,
        2,
        "Rope",
    )
    table.do("correct", addition=corin["addition"], change="delete")
    assert (table.present, table.held("street"), table.view["objectives"][0]["giver"]) == (
        ["Warden"],
        {"Rope": 1},
        "Corin",
    )


def in_three_fields():
    table = Growing()
    for name in ("Heath", "Moor", "Fen"):
        table.do("explore", to=name)
    table.do("travel", to="Moor")
    table.do("drop", item="Rope")
    return table.tell("arrive", who="Corin")


@pytest.mark.parametrize(
    ("into", "ways"), [("", {"Street", "Fen"}), ("Fen", {"Heath"}), ("Heath", {"Street", "Fen"})]
)
def test_a_place_that_goes_leaves_its_things_people_and_ways_to_another(into, ways):
    table = in_three_fields()
    how = {"change": "merge", "into": table.id_of(into).partition("/")[2]} if into else {"change": "delete"}
    table.do("correct", addition=table.id_of("Moor"), **how)
    assert (table.place, table.present, table.held(table.game.now.location)) == (
        into or "Heath",
        ["Corin"],
        {"Rope": 1},
    )
    assert {way["name"] for way in table.view["scene"]["exits"]} == ways
    assert len(table.view["map"]["places"]) == 5


@pytest.mark.parametrize("into", ["vault", "bakery"])
def test_a_place_is_merged_only_on_its_own_side_of_the_map(into):
    table = in_three_fields()
    assert table.refused("correct", addition=table.id_of("Moor"), change="merge", into=into) == "cannot_merge"


def test_belongings_and_money_are_set_to_what_the_player_says_past_any_cap():
    table = Growing(extra="rules: [{name: Tick, effects: {set: ticked}}]\n")
    for item, quantity in (("Rope", 3), ("Cudgel", 0), ("Apple", 40), ("Pence", 900)):
        table.do("amend", item=item, quantity=quantity)
    assert (table.held(), table.stat("Pence"), table.flag("ticked")) == ({"Rope": 3, "Apple": 40}, 900, False)


def test_what_the_plot_has_closed_cannot_be_corrected():
    table = Growing()
    assert table.refused("amend", item="Vault Key", quantity=1) == "kept_by_the_plot"
    table.do("travel", to="Bakery")
    table.act("Ask Locksmith about a spare")
    assert table.refused("amend", item="Vault Key", quantity=0) == "kept_by_the_plot"


def test_an_author_can_forbid_corrections():
    table = Growing(MARKET + "corrections: no\n").tell("undertake", quest="Dig")
    assert table.refused("correct", addition=table.id_of("Dig"), change="delete") == "no_corrections"
    assert (
        table.refused("amend", item="Rope", quantity=2)
        == table.refused("conclude", quest="Dig")
        == "no_corrections"
    )
    assert (table.view["corrections"], table.view["objectives"][0]["finish"]) == (False, None)
