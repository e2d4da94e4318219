"""Actions with a target and a cost."""

import pytest

from lanternfall.authoring.bench.solver import solve
from tests.engine.support import Table, command, revision_of
from tests.engine.typist import Typist

WORLD = """
title: Spells
party_size: 2
dice: {system: 2d6}
combat: {health: Health, damage: "1"}
stats:
  - {name: Health, start: 30, min: 0, max: 40}
  - {name: Mana, start: 7, min: 0, max: 7}
  - {name: Wits, start: 2}
entities:
  - {name: Ash, role: persona}
  - {name: Briar, role: persona}
  - {name: Odile, home: Yard, stats: {Health: 5}}
  - {name: Giant Rat, role: creature, attitude: attacks, stats: {Health: 3}}
  - {name: Ogre, role: creature, attitude: attacks, stats: {Health: 40}}
  - {name: Moth, role: creature, home: Loft, fighter: {}}
  - {name: Lurker, role: creature, home: Yard, attitude: attacks, concealment: undiscovered}
locations:
  - {name: Yard, exits: [Cellar, Loft], features: [Door]}
  - {name: Cellar, creatures: [{entity: Giant Rat, quantity: 2}, Ogre]}
  - Loft
actions:
  - name: Cast Firebolt
    target: foe
    cost: {Mana: 3}
    text: Fire takes {target}.
    effects: {change: Health, by: -(1d6 + Wits), who: target}
  - name: Heal
    target: friend
    cost: {Mana: 2}
    when: {stat: Health, who: target, below: target.Health.max}
    otherwise: "{Target} needs no healing."
    effects: {change: Health, by: 10, who: target}
  - {name: Charm, target: anyone, effects: {regard: target, by: 2}}
  - {name: Pray, cost: {Mana: 1}, check: {difficulty: 99}}
"""
BOLT, HEAL = "world//cast-firebolt", "world//heal"


def in_the_cellar(*party):
    table = Table(WORLD, party=[{"entity": name} for name in party])
    table.do("travel", to="Cellar")
    return table


def test_a_spell_is_a_button_on_each_foe_and_can_defeat_one():
    table = in_the_cellar()
    second = table.view["fight"]["foes"][1]
    bolt = second["abilities"][0]
    assert (bolt["name"], bolt["use"]["label"], bolt["use"]["cost"]) == (
        "Cast Firebolt", "Cast Firebolt at Giant Rat 2", "3 Mana",
    )  # fmt: skip
    before = table.view["fight"]["round"]
    table.play(*bolt["use"]["commands"])
    assert "Fire takes the Giant Rat." in table.prose
    assert table.stat("Mana") == 4
    assert [bool(foe["attack"]) for foe in table.view["fight"]["foes"]] == [True, False, True]
    assert table.view["fight"]["foes"][1]["abilities"] == []
    assert table.view["fight"]["round"] == before + 1


def test_it_takes_the_characters_go():
    table = in_the_cellar("Ash", "Briar")
    table.do("act", action=BOLT, target="Ogre")
    assert [member["active"] for member in table.view["party"]] == [False, True]
    assert table.stat("Mana") == 7


def test_too_little_mana_is_refused_plainly():
    table = in_the_cellar()
    for _ in range(2):
        table.do("act", action=BOLT, target="Ogre")
    assert table.view["fight"]["foes"][2]["abilities"][0]["use"]["too_costly"]
    assert table.refused("act", action=BOLT, target="Ogre") == "too_costly"
    assert table.prose == "That takes 3 Mana, and you have 1."


@pytest.mark.parametrize(
    ("action", "target", "reason"),
    [
        (BOLT, "", "no_target"),
        (BOLT, "Odile", "peaceful"),
        (BOLT, "me", "wrong_target"),
        (BOLT, "Lurker", "nobody_here"),
        (HEAL, "Odile", "wrong_target"),
    ],
)
def test_the_target_must_be_of_the_right_kind_and_in_sight(action, target, reason):
    assert Table(WORLD).refused("act", action=action, target=target) == reason


def test_the_rules_do_not_choose_between_different_foes():
    table = in_the_cellar()
    assert table.refused("act", action=BOLT) == "which_target"
    assert table.prose == "Say whom you mean: Giant Rat or Ogre."


def test_whoever_has_no_health_falls_to_one_spell_but_only_when_named():
    table = Table(WORLD)
    table.do("travel", to="Loft")
    assert table.refused("act", action=BOLT) == "no_target"
    table.do("act", action=BOLT, target="Moth")
    assert {"FightBegan", "Defeated", "FightEnded"} <= set(table.kinds)


def test_a_heal_is_for_a_friend_whom_its_condition_fits():
    table = Table(WORLD, party=[{"entity": "Ash"}, {"entity": "Briar"}])
    table.act("Heal on Briar")
    assert [table.stat("Health", member) for member in table.game.now.party] == [30, 40]
    assert "Heal on Briar" not in [one["label"] for one in table.view["scene"]["choices"]]
    assert table.refused("act", action=HEAL, target="Briar") == "wrong_target"
    assert table.prose == "Briar needs no healing."


def test_regard_can_be_aimed():
    table = Table(WORLD)
    table.act("Charm on Odile")
    assert table.view["people"][0]["regard"] == 2


def test_a_cost_is_paid_though_the_roll_fails_and_no_plan_gets_round_it():
    table = Table(WORLD)
    table.act("Pray")
    assert table.stat("Mana") == 6
    table.play(command("plan", aim="act", target="world//pray"))
    assert "Rolled" not in table.kinds


def test_a_record_called_target_is_still_that_record():
    table = Table("""
        title: Butts
        stats: [{name: Holes, scope: listed}]
        entities: [{name: Target, home: Range, stats: {Holes: 0}}]
        locations: [{name: Range, actions: [{name: Shoot, effects: {change: Holes, by: 1, who: Target}}]}]
    """)
    table.act("Shoot")
    assert [meter.value for meter in table.game.state.meters] == [1000]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("cast firebolt at the ogre", "act Cast Firebolt Ogre"),
        ("Cast Firebolt on Ogre", "act Cast Firebolt Ogre"),
        ("firebolt the rat", "act Cast Firebolt Giant Rat"),
        ("cast a firebolt at the giant rat", "act Cast Firebolt Giant Rat"),
        ("hit the ogre with a firebolt", "act Cast Firebolt Ogre"),
        ("use firebolt on the ogre", "act Cast Firebolt Ogre"),
        ("throw a firebolt at the ogre", "act Cast Firebolt Ogre"),
        ("I carefully cast firebolt at the ogre.", "act Cast Firebolt Ogre"),
        ("cast firebolt at the ogre with all my might", "act Cast Firebolt Ogre"),
        ("cast firebolt at myself", "act Cast Firebolt me"),
        ("heal me", "act Heal me"),
        ("heal myself", "act Heal me"),
        ("heal", "act Heal"),
        ("attack the ogre", "attack Ogre"),
        ("look at the ogre", "look Ogre"),
        ("cast firebolt at the dragon", ""),
        ("cast firebolt at rat 7", ""),
        ("don't cast firebolt at the ogre", ""),
    ],
)
def test_a_target_is_typed_by_name(line, meant):
    typist = Typist(WORLD)
    typist.type("go to the cellar")
    assert typist.type(line) == meant


def test_namesakes_are_told_apart_by_their_numbers():
    typist = Typist(WORLD)
    typist.type("go to the cellar")
    typist.type("Cast Firebolt at Giant Rat 2")
    assert [one.defeated for one in typist.game.state.actors if one.entity == "giant-rat"] == [False, True]


@pytest.mark.parametrize("line", ["Cast Firebolt", "firebolt", "cast firebolt at the enemy"])
def test_an_unclear_target_is_asked_for(line):
    typist = Typist(WORLD)
    typist.type("go to the cellar")
    assert typist.type(line) == ""
    assert typist.reply == "Who do you mean: the Giant Rat or the Ogre?"
    assert typist.type("the ogre") == "act Cast Firebolt Ogre"


def test_a_spell_at_a_thing_is_not_cast_at_somebody_instead():
    typist = Typist(WORLD)
    assert typist.type("cast firebolt at the door") == ""
    assert "Door" in typist.reply


def test_a_companion_who_is_down_can_be_healed_by_name():
    floor = "  - {name: Duck, effects: [{join: Odile}, {change: Health, to: 0, who: Odile}]}\n"
    typist = Typist(WORLD + floor)
    for line in ("go to the cellar", "duck"):
        typist.type(line)
    assert [one.entity for one in typist.game.state.actors if one.defeated] == ["odile"]
    typist.type("heal odile")
    assert "Recovered" in [type(event).__name__ for event in typist.game.events]


def test_the_solver_wins_with_a_spell_and_writes_what_can_be_typed():
    solving = solve(
        revision_of("""
            title: Moths
            combat: {health: Health}
            stats: [{name: Health, start: 5}, {name: Mana, start: 3}]
            entities: [{name: Moth, role: creature, home: Loft, fighter: {defence: 99}}]
            locations: [{name: Yard, exits: Loft}, Loft]
            actions:
              - {name: Burn, target: foe, cost: {Mana: 3}, effects: {change: Health, by: -d4, who: target}}
            endings: [{name: Peace, when: {defeated: Moth}}]
        """)
    )
    with pytest.raises(StopIteration) as finished:  # noqa: PT012
        while True:
            next(solving)
    assert finished.value.value[0].lines[-1] == "Burn at Moth"
