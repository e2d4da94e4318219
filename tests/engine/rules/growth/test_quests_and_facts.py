from growing import MARKET, Growing
from lanternfall.views.model.known import brought_up
from lanternfall.views.player.codex import codex_index, codex_page
from support import command


def on_a_quest(reward=20):
    table = Growing().tell("arrive", who="Mara Voss")
    return table.tell(
        "undertake", quest="Find the lost goat", description="It went north.", giver="Mara", reward=reward
    )


def test_a_quest_has_a_giver_a_reward_and_an_outcome():
    table = on_a_quest()
    [quest] = table.view["objectives"]
    assert (quest["status"], quest["giver"], quest["reward"]) == ("open", "Mara Voss", "20 Pence")
    assert table.narrator.quests == ["Find the lost goat (for Mara Voss, 20 Pence promised): It went north."]
    table.do("travel", to="Bakery")
    table.tell("conclude", quest="the lost goat").tell("conclude", quest="Find the lost goat")
    assert (table.view["objectives"][0]["status"], table.stat("Experience")) == ("complete", 8)
    assert table.refused("collect") == "nothing_owed"
    table.do("travel", to="Street")
    table.play(*table.view["objectives"][0]["collect"]["commands"])
    assert (table.stat("Pence"), table.refused("collect")) == (50, "nothing_owed")


def test_what_the_story_pays_is_no_longer_owed():
    table = on_a_quest()
    table.story(
        command("pay", actor="Mara", to="player", price=[{"amount": 15}]),
        command("conclude", quest="lost goat"),
    )
    table.do("collect")
    assert table.stat("Pence") == 50


def test_promises_and_experience_count_against_the_caps():
    table = Growing()
    table.story(
        *(command("undertake", quest=name, reward=70) for name in ("Dig", "Delve", "Spin")),
        command("pay", actor="somebody", to="player", price=[{"amount": 1}]),
    )
    assert [quest["reward"] for quest in table.view["objectives"]] == ["70 Pence", "30 Pence", ""]
    assert table.kinds[-1] == "over_the_cap"
    table.story(
        *(command("conclude", quest=name) for name in ("Dig", "Delve")),
        command("adjust", stat="Experience", by=5),
    )
    assert table.stat("Experience") == 10


def test_a_failed_quest_pays_nothing_and_a_player_can_give_one_up():
    table = on_a_quest()
    table.play(*table.view["objectives"][0]["give_up"]["commands"])
    assert table.story_refused("conclude", quest="Find the lost goat") == "no_such_quest"
    assert (table.view["objectives"][0]["status"], table.stat("Experience"), table.refused("collect")) == (
        "failed",
        0,
        "nothing_owed",
    )


def test_the_story_neither_settles_nor_copies_an_authored_objective():
    table = Growing(extra="objectives: [{name: Get below, starts_open: yes}, {name: Secret aim}]\n")
    table.tell("undertake", quest="Get below")
    assert table.story_refused("conclude", quest="Get below") == table.story_refused(
        "conclude", quest="Secret aim"
    )
    assert table.story_refused("undertake", quest="Secret aim") == "name_taken"
    assert [(one["name"], one["status"]) for one in table.view["objectives"]] == [("Get below", "open")]


def test_facts_gather_by_subject_in_the_codex_as_text_and_are_recalled_when_it_comes_up():
    table = Growing()
    for fact in ("It flows *uphill*.", "It flows *uphill*", "It is <b>cold</b>, see [[Rope]]."):
        table.tell("learn", subject="the Sallow River", fact=fact)
    [row] = codex_index(table.game, type_="Learned")["rows"]
    html = codex_page(table.game, row["id"])["html"]
    assert (html.count("*uphill*"), "<b>" in html, "<a" in html) == (1, False, False)
    assert brought_up(table.game, "I buy bread") == []
    assert brought_up(table.game, "Tell me of the Sallow.") == [
        "The Sallow River: It flows *uphill*. It is <b>cold</b>, see [[Rope]]."
    ]


def test_somebody_who_is_elsewhere_is_recalled_by_any_part_of_their_name():
    table = Growing().tell("arrive", who="Corin Ashby", description="Red-haired.")
    table.do("travel", to="Bakery")
    assert brought_up(table.game, "where is corin?") == [
        "Corin Ashby (not here, last at Street): Red-haired."
    ]


def test_healing_in_the_story_is_not_mistaken_for_what_a_new_level_brings():
    world = MARKET.replace("start: 12", "start: 2").replace(
        "{at_least: 100}", "{at_least: 5, effects: {change: Health, by: 3}}"
    )
    table = Growing(world).tell("undertake", quest="Dig")
    table.story(command("conclude", quest="Dig"), command("adjust", stat="Health", by=2))
    assert table.stat("Health") == 7


def test_a_foe_and_a_quest_in_one_turn_pay_one_cap_between_them():
    table = on_a_quest().tell("confront", who="Grask", tier="ordinary")
    table.fight_out()
    assert table.stat("Experience") == 4
    table.story(command("conclude", quest="lost goat"))
    assert (table.view["objectives"][0]["status"], table.stat("Experience")) == ("complete", 10)


def test_a_giver_who_has_gone_leaves_the_reward_behind():
    table = on_a_quest().tell("conclude", quest="lost goat").tell("depart", who="Mara")
    table.do("collect")
    assert table.stat("Pence") == 50


def test_the_narrator_is_told_that_a_promise_was_cut_down():
    table = Growing()
    table.story(command("undertake", quest="Find the net", reward=500))
    assert table.view["objectives"][0]["reward"] == "100 Pence"
    assert "did not really happen (the full reward for Find the net)" in table.facts
