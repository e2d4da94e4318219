import pytest

from growing import MARKET, Growing
from support import command

OGRE = MARKET.replace(
    "entities:\n",
    """entities:
  - {name: Ogre, home: Bakery, attitude: attacks, stats: {Health: 12}, fighter: {damage: "0"}}
""",
)


def with_corin(world=MARKET, **setup):
    return Growing(world, **setup).tell("join", who="Corin")


def test_a_companion_travels_carries_and_hands_things_back():
    table = with_corin()
    table.do("give", item="Rope", to="Corin")
    assert table.chips == ["Rope → Corin"]
    table.do("explore", to="Heath")
    corin = table.person("Corin")
    assert (corin["companion"], corin["where"], corin["health"]["reading"]) == (True, "Heath", "12 / 12")
    table.play(*corin["carrying"][0]["take"]["commands"])
    table.do("give", item="Cudgel", to="Corin")
    table.act("Part with Corin")
    table.do("travel", to="Street")
    assert (table.held(), table.present) == ({"Rope": 1, "Cudgel": 1}, ["Warden"])


def test_a_companion_waits_and_follows_when_told():
    table = with_corin()
    table.act("Tell Corin to wait here")
    assert table.chips == ["Corin: waiting here"]
    table.do("travel", to="Bakery")
    assert (table.person("Corin")["where"], table.person("Corin")["status"]) == ("Street", "waiting")
    table.do("travel", to="Street")
    table.act("Tell Corin to follow")
    table.load_dice(12)
    table.do("sneak")
    table.do("travel", to="Bakery")
    assert "Corin" in table.present
    assert table.refused("instruct", who="Locksmith", order="wait") == "not_a_companion"


@pytest.mark.parametrize(("dice", "joins"), [(12, True), (2, False)])
def test_asking_somebody_along_is_a_plan_and_the_story_cannot_overrule_its_failure(dice, joins):
    table = Growing()
    table.do("travel", to="Bakery")
    table.load_dice(dice)
    table.do("plan", aim="recruit", target="Polly Finch")
    table.story(command("join", who="Polly"))
    table.do("travel", to="Street")
    assert (table.person("Polly Finch")["companion"], "Polly Finch" in table.present) == (joins, joins)


def test_a_friend_comes_without_a_roll():
    table = Growing().tell("arrive", who="Corin").tell("regard", who="Corin", by=2)
    table.do("plan", aim="recruit", target="Corin")
    assert table.kinds[0] == "Joined"


def test_somebody_who_keeps_a_key_or_whom_a_lock_awaits_does_not_come():
    table = Growing(
        MARKET.replace("gate: {item: Vault Key}", "gate: {item: Vault Key, when: {present: Polly Finch}}")
    )
    assert (
        table.story_refused("join", who="Warden")
        == table.refused("plan", aim="recruit", target="Warden")
        == "needed_here"
    )
    table.do("travel", to="Bakery")
    assert table.story_refused("join", who="Polly Finch") == "needed_here"


def test_a_borrowed_companion_does_the_plots_work_only_at_their_post_and_goes_back_to_it():
    table = Growing()
    table.do("travel", to="Bakery")
    table.tell("join", who="Locksmith")
    table.do("travel", to="Street")
    table.act("Ask Locksmith about a spare")
    assert (table.kinds, table.prose) == (
        ["away_from_post"],
        "For that, Locksmith would have to be back at Bakery.",
    )
    assert table.refused("instruct", order="wait") == "away_from_post"
    table.tell("leave", who="Locksmith")
    table.do("travel", to="Bakery")
    table.act("Ask Locksmith about a spare")
    assert "Vault Key" in table.held()


def test_an_author_has_effects_and_a_test_for_companions():
    table = Growing(
        extra="""actions:
  - {name: Whistle, effects: {join: Polly Finch}}
  - {name: Duet, when: {companion: Polly Finch}, effects: [{give: Vault Key}, {leave: Polly Finch}]}
"""
    )
    table.act("Whistle")
    assert table.story_refused("leave", who="Polly Finch") == "beyond_the_story"
    table.act("Duet")
    assert (table.person("Polly Finch")["companion"], "Vault Key" in table.held()) == (False, True)


def test_there_is_room_for_four():
    table = Growing()
    table.story(*(command("join", who=name) for name in ("Ann", "Ben", "Cat", "Dan", "Eve")))
    assert table.chips[-1] == "Not recorded: you can have 4 companions at most"
    assert table.made("person") == ["Ann", "Ben", "Cat", "Dan"]


def test_a_companion_fights_an_authored_foe_only_once_a_player_does_and_uses_the_weapon_given():
    table = with_corin(OGRE)
    table.do("give", item="Cudgel", to="Corin")
    table.do("travel", to="Bakery")
    for _ in range(5):
        table.do("wait")
    assert table.stat("Health", "ogre") == 12
    table.load_dice(12)
    table.do("instruct", order="attack", target="Ogre")
    assert table.stat("Health", "ogre") == 3


def test_a_companion_who_holds_back_neither_strikes_nor_is_struck():
    table = with_corin()
    table.do("instruct", order="hold_back")
    table.tell("confront", who="a bear", tier="tough")
    while table.game.state.fight:
        table.do("attack")
        assert "Corin" not in table.prose


def test_a_companion_has_health_of_their_own_and_gets_up_after_the_fight():
    falls = 0
    for seed in range(6):
        table = with_corin(seed=seed).tell("confront", who="a bear", tier="deadly")
        while table.game.state.fight:
            down = table.view["fight"]["allies"][0]["status"] == "down"
            assert (
                down
                == (table.person("Corin")["status"] == "down")
                == ("down" in table.narrator.others[-1].status)
            )
            falls += down
            table.do("attack")
        table.do("travel", to="Bakery")
        assert table.person("Corin")["here"]
        assert table.person("Corin")["health"]["percent"] > 0
    assert falls


def test_a_parting_gift_is_not_handed_back():
    table = with_corin()
    table.play(command("give", item="Rope", to="Corin"), command("instruct", order="leave"))
    assert (table.held(), table.person("Corin")["companion"]) == ({"Cudgel": 1}, False)


@pytest.mark.parametrize("sending", ["order", "story"])
def test_a_companion_is_sent_to_wait_only_where_the_party_could_walk(sending):
    table = with_corin()
    table.do("travel", to="Bakery")
    assert table.refused("instruct", order="wait", target="Vault") == "no_way"
    if sending == "order":
        table.do("instruct", order="wait", target="street")
    else:
        table.tell("depart", who="Corin", to="Street")
    corin = table.person("Corin")
    assert (corin["companion"], corin["where"], corin["here"]) == (True, "Street", False)


def test_to_get_a_thing_from_a_companion_is_no_theft():
    table = with_corin()
    table.do("give", item="Rope", to="Corin")
    table.do("plan", aim="take", target="Rope", who="Corin", skill="Talk")
    assert ("Rope" in table.held(), "Rolled" in table.kinds) == (True, False)


def test_a_foe_that_a_companion_is_merged_into_in_mid_fight_is_still_a_foe():
    table = with_corin().tell("confront", who="Bandit", tier="weak")
    bandit = table.id_of("Bandit").removeprefix("person/")
    table.play(command("correct", addition=table.id_of("Corin"), change="merge", into=bandit))
    assert (table.made("person"), table.game.state.actors[bandit].companion) == (["Bandit"], False)
