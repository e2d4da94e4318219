import pytest

from growing import MARKET, Growing
from lanternfall.journey.commands import Attack
from lanternfall.rules import events
from lanternfall.rules.resolution import resolve
from support import command

UNARMED = MARKET.replace("player_items: [Rope, Cudgel]", "")


def wins(world, tier, tries=25):
    won = 0
    for seed in range(tries):
        game = Growing(world, seed=seed).tell("confront", who="a bear", tier=tier).game
        while game.state.fight:
            resolve(game, [Attack()], stop=False)
        won += not any(isinstance(event, events.PartyDefeated) for event in game.events)
    return won / tries


@pytest.mark.parametrize(
    "world",
    [
        UNARMED,
        UNARMED.replace("start: 12, min: 0, max: 12", "start: 90, min: 0, max: 90").replace("1d4+1", "3d6"),
    ],
    ids=["small numbers", "large numbers"],
)
def test_tiers_are_as_hard_as_they_sound_whatever_the_worlds_numbers(world):
    weak, ordinary, tough, deadly = (wins(world, tier) for tier in ("weak", "ordinary", "tough", "deadly"))
    assert weak == 1 >= ordinary >= 0.8 > tough > deadly
    assert deadly < 0.3


def test_a_foe_has_more_health_against_more_fighters():
    alone, helped = Growing(), Growing().tell("join", who="Corin")
    health = [
        one.tell("confront", who="Grask").view["fight"]["foes"][0]["health"]["reading"]
        for one in (alone, helped)
    ]
    assert health == ["7 / 7", "10 / 10"]


def test_a_beaten_foe_stays_in_the_scene_pays_experience_once_and_fires_no_rule():
    ends = set()
    for seed in range(6):
        table = Growing(extra="rules: [{name: Won, trigger: defeat, effects: {set: won}}]\n", seed=seed)
        table.tell("confront", who="Grask", tier="weak").fight_out()
        ends.add(table.person("Grask")["status"])
        table.story(command("confront", who="Grask", tier="weak"))
        assert (table.present, table.game.state.fight, table.stat("Experience")) == (
            ["Warden", "Grask"],
            None,
            2,
        )
        table.do("attack", target="Grask")
        table.fight_out()
        assert (table.present, table.stat("Experience"), table.flag("won")) == (["Warden"], 2, False)
    assert ends == {"yielded", "senseless"}


def test_several_of_a_kind_share_a_record_and_are_not_made_again_by_each_retelling():
    table = Growing().tell("confront", who="wolves", count=2, tier="weak")
    table.tell("confront", who="wolves", count=2, tier="weak")
    assert (table.made("person"), [foe["name"] for foe in table.view["fight"]["foes"]]) == (
        ["wolf"],
        ["wolf 1", "wolf 2"],
    )
    assert table.story_refused("confront", who="rats", count=5) == "too_many_foes"


def test_several_of_a_kind_keep_the_fights_numbers_in_the_scene_and_among_people():
    table = Growing().tell("confront", who="wolves", count=2, tier="weak")
    assert table.present == ["Warden", "wolf 1", "wolf 2"]
    assert [one["name"] for one in table.view["people"] if one["here"]] == table.present
    while "wolf 1" in table.present:
        table.do("attack", target=table.game.state.fight.foes[0])
    assert table.present == ["Warden", "wolf 2"]


def test_losing_to_a_made_foe_passes_no_lock():
    table = Growing().tell("confront", who="a bear", tier="deadly")
    while table.game.state.fight:
        table.do("wait")
    assert (table.place, table.present, table.stat("Health")) == ("Street", ["Warden"], 6)


def test_the_story_starts_no_fight_with_somebody_whom_the_plot_needs():
    table = Growing(MARKET.replace("items: Vault Key}", "items: Vault Key, fighter: {attack: 1}}"))
    assert table.story_refused("confront", who="Warden") == "beyond_the_story"


def test_the_story_cannot_beat_its_own_foe():
    table = Growing().tell("confront", who="Grask")
    for _ in range(6):
        table.story(command("adjust", actor="Grask", stat="Health", by=-9))
    assert table.view["fight"]["foes"][0]["health"]["reading"] == "5 / 7"


def test_a_foe_that_comes_again_after_its_defeat_is_another_of_its_kind():
    table = Growing().tell("confront", who="Shade", tier="weak")
    table.fight_out()
    table.do("attack", target="Shade")
    table.fight_out()
    table.tell("confront", who="Shade", tier="weak")
    assert (table.made("person"), table.present) == (["Shade"], ["Warden", "Shade"])


def test_a_player_cannot_call_back_a_foe_who_is_gone():
    table = Growing().tell("confront", who="Bandit Rex", tier="weak")
    table.fight_out()
    table.do("attack", target="Rex")
    table.fight_out()
    assert table.refused("confront", who="Rex") == "nobody_here"


def test_somebody_made_is_no_foe_in_a_closed_place():
    table = Growing(MARKET.replace("- name: Street", "- grows: no\n    name: Street")).tell(
        "arrive", who="Jo"
    )
    assert table.refused("attack", target="Jo") == "peaceful"
