import json

import pytest

import command
from lanternfall.authoring.bench.solver import solve
from lanternfall.tasks import run
from support import revision_of

HEIST = """
title: Heist
dice: {system: d20}
stats: [{name: Health, start: 9, min: 0, max: 9}, Wit]
combat: {health: Health}
currencies: {name: Coin, coins: {Penny: 1}}
items:
  - Penny
  - Key
  - {name: Vase, value: 6}
  - {name: Lamp, value: 5, slots: Hand, secret: true}
  - {name: Crown, secret: true}
entities:
  - {name: Pedlar, home: Road, wares: Lamp}
  - {name: Ogre, home: Crypt, role: creature, attitude: attacks, stats: {Health: 3}, items: Crown}
locations:
  - {name: Road, exits: [Hall, Pond]}
  - name: Pond
    features: [reeds, jetty]
    items: [Vase, {item: Key, concealment: undiscovered, placement: among the reeds}]
    actions: [{name: Skim a stone}, {name: Take the vow, once: true, effects: {set: vowed}}]
  - name: Hall
    gate: {item: Key}
    exits: {to: Crypt, when: {has: Lamp, equipped: true}}
    actions:
      - {name: Answer the riddle, when: not guessed, check: {skill: Wit, difficulty: Hard},
         effects: {end: Wise}, failure: {effects: {set: guessed}}}
  - Crypt
endings:
  - {name: Crowned, when: [{has: Crown}, {at: Road}, not vowed]}
  - Wise
  - {name: Moonlit, when: [{at: Hall}, {time: night}, vowed]}
"""
EITHER_OR = """
title: Either
locations:
  - name: Fork
    actions:
      - {name: Take the red one, when: not blue, effects: {set: red}}
      - {name: Take the blue one, when: not red, effects: {set: blue}}
endings: [{name: Both, when: [red, blue]}, {name: Green, when: green}]
"""


def verdicts(world, **options):
    return {one.ending.name: one for one in run(solve(revision_of(world), **options))}


def lanternfall(*words, lines=()):
    done = command.run(*words, "--json", typed="\n".join(lines))
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_every_walkthrough_that_check_prints_replays_through_play(tmp_path):
    (tmp_path / "world.yaml").write_text(HEIST)
    status, (result,) = lanternfall("check", tmp_path, "--solve")
    assert (status, result["problems"], list(result["walkthroughs"])) == (
        0,
        [],
        ["Crowned", "Wise", "Moonlit"],
    )
    for ending, lines in result["walkthroughs"].items():
        assert "Skim a stone" not in lines
        _, turns = lanternfall("play", tmp_path, "--seed", result["seed"], lines=lines)
        assert [turn["ending"] for turn in turns] == [None] * (len(lines) - 1) + [ending]


SCHEMES = """
title: Schemes
dice: {system: SYSTEM}
stats: [{name: Health, start: 50, min: 0, max: 50}, {name: Pence, start: 20}]
currencies: {name: Pence, stat: Pence}
combat: {health: Health}
items: [{name: Rope, value: 8}, Ring]
entities:
  - {name: Abbot, home: The Tower, plans: {aim: sway, effects: {set: blessed}}}
  - {name: Pedlar, home: Road, wares: Rope, plans: {aim: price, effects: {set: haggled}}}
  - {name: Miser, home: Road, items: Ring, plans: {aim: take, effects: {set: wrested}}}
  - name: Boar
    role: creature
    home: Sty
    attitude: attacks
    stats: {Health: 12}
    fighter: {damage: "1"}
    plans:
      - {aim: harm, effects: {set: hurt}}
      - {aim: hinder, effects: {set: hindered}}
      - {aim: calm, effects: {set: calmed}}
locations:
  - {name: Road, exits: [Sty, {to: The Tower, when: roped, plans: {effects: {set: roped}}}]}
  - The Tower
  - Sty
endings:
  - {name: Blessed, when: blessed}
  - {name: Rich, when: [haggled, wrested]}
  - {name: Tamed, when: [hurt, hindered, calmed]}
"""


@pytest.mark.parametrize("system", ["d20", "none"])
def test_endings_that_need_an_authors_outcomes_for_plans_are_solved_in_lines_that_replay(tmp_path, system):
    (tmp_path / "world.yaml").write_text(SCHEMES.replace("SYSTEM", system))
    _, (result,) = lanternfall("check", tmp_path, "--solve")
    typed = {ending: set(lines) for ending, lines in result["walkthroughs"].items()}
    assert typed["Blessed"] >= {"find a way to the Tower", "win over Abbot"}
    assert typed["Rich"] >= {"haggle for Rope", "wrest Ring from Miser"}
    assert typed["Tamed"] >= {"hurt Boar", "hinder Boar", "calm Boar"}
    for ending, lines in result["walkthroughs"].items():
        _, turns = lanternfall("play", tmp_path, "--seed", result["seed"], lines=lines)
        assert turns[-1]["ending"] == ending


def test_no_way_is_proved_by_reading_the_world_or_by_trying_everything():
    found = verdicts(EITHER_OR)
    assert (found["Green"].status, found["Green"].turns) == ("impossible", 0)
    assert (found["Both"].status, found["Both"].reason) == (
        "impossible",
        "every position that can be reached was tried",
    )


@pytest.mark.parametrize(
    "more", ["entities: [{name: Ada, role: persona}]", "rules: {name: Gust, chance: 50}"]
)
def test_running_out_of_moves_proves_nothing_where_characters_or_dice_differ(more):
    assert verdicts(EITHER_OR + more)["Both"].status == "not_found"


def test_a_spent_budget_is_not_taken_for_proof():
    verdict = verdicts(HEIST, budget=5)["Crowned"]
    assert (verdict.status, verdict.reason) == ("not_found", "none was found in 5 turns")


ERRANDS = """
title: Errands
stats: [Sheep, Stamps]
locations:
  - name: Green
    exits: [East, West]
    actions:
      - {name: Count a sheep, effects: {change: Sheep, by: 1}}
      - {name: Boast, when: {stat: Sheep, at_least: 9999}, effects: {end: Stamped}}
  - {name: East, actions: {name: Queue, when: not east, effects: [{set: east}, {change: Stamps, by: 1}]}}
  - {name: West, actions: {name: Beg, when: not west, effects: [{set: west}, {change: Stamps, by: 1}]}}
endings: {name: Stamped, when: {stat: Stamps, at_least: 2}}
"""


@pytest.mark.parametrize("budget", [100, 300])
def test_a_search_that_is_lost_among_endless_positions_starts_again_at_half_its_budget(budget):
    verdict = verdicts(ERRANDS, budget=budget)["Stamped"]
    assert verdict.status == "solved"
    assert {"Queue", "Beg"} <= set(verdict.lines)
    assert budget // 2 < verdict.turns < budget // 2 + 75


def test_starting_again_neither_passes_the_budget_nor_counts_as_having_tried_everything():
    verdict = verdicts(ERRANDS.replace("at_least: 2}", "at_least: 3}"), budget=60)["Stamped"]
    assert (verdict.status, verdict.reason, verdict.turns) == ("not_found", "none was found in 60 turns", 60)


def test_progress_comes_every_few_turns():
    turns = [progress.turns for progress in solve(revision_of(HEIST)) if progress.ending.name == "Crowned"]
    assert turns == sorted(turns)
    assert len(turns) > 3


def test_an_ending_with_no_way_fails_the_check_at_its_line(tmp_path):
    (tmp_path / "world.yaml").write_text(EITHER_OR)
    status, (result,) = lanternfall("check", tmp_path, "--solve")
    errors = [(one["line"], one["path"]) for one in result["problems"] if one["severity"] == "error"]
    assert (status, errors) == (1, [(8, "endings[0]"), (8, "endings[1]")])
