import json
import subprocess
import sys
from pathlib import Path

import pytest

from lanternfall.rules.dice.checks import RollWaiting
from lanternfall.rules.events import Face, Who
from lanternfall.rules.scripts.api import MEMBERS, NAMES, Api
from lanternfall.rules.scripts.calls import ScriptCall
from lanternfall.rules.scripts.interpreter import ScriptError, verify
from support import Table, command

pytestmark = pytest.mark.items


def world(scripts, *, more="", orb="", row="Orb"):
    return f"""
title: Scripts
dice: {{system: 2d6}}
stats: [{{name: Might, start: 3}}]
traits: [Glowing]
bodies: [{{name: Upright, slots: [Hand]}}, {{name: Wolf, slots: []}}]
slots: [Hand]
currencies: [{{name: Crowns, coins: {{Crown: 1}}}}]
player_items: [{row}, {{item: Crown, quantity: 5}}]
locations: [{{name: Cell}}]
entities: [{{name: Mara, home: Cell, purse: true}}]
items:
  - {{name: Orb, slots: Hand, scripts: {json.dumps(scripts)}, {orb}}}
  - Crown
  - Spark
{more}
"""


def used(script, **how):
    table = Table(world({"used": script}, **how))
    table.do("use", item="Orb")
    return table


def log(table):
    return " ".join(report.log for report in table.reports)


def test_each_of_the_five_events_runs_its_script():
    say = 'say(event.name + " by " + (owner.name if owner else "nobody"))'
    table = Table(world(dict.fromkeys(("gained", "lost", "equipped", "unequipped", "used"), say)))
    heard = []
    for do in ("equip", "use", "unequip", "drop", "take"):
        heard += [report.prose for report in table.do(do, item="Orb") if report.kind == "Told"]
    assert heard == [
        *(f"{name} by Traveller" for name in ("equipped", "used", "unequipped", "lost")),
        "gained by nobody",
        "lost by nobody",
        "gained by Traveller",
    ]


def test_starting_items_run_no_script():
    table = Table(
        world({"gained": 'set_flag("ran")', "equipped": 'set_flag("ran")'}, row="{item: Orb, equipped: true}")
    )
    assert not table.flag("ran")


def test_a_script_gives_takes_and_moves():
    table = used(
        'owner.give("Spark", 3)\nowner.take("spark")\nmove("Spark", owner, here)\nentity("Mara").give("Twig")'
    )
    assert table.held()["Spark"] == 1
    assert table.held("cell") == {"Spark": 1}
    assert table.held("mara") == {"Twig": 1}


def test_a_script_sets_stats_traits_flags_and_a_body_by_name():
    table = used(
        'owner.change("might", 2)\nowner.grant("Glowing", "1 hour")\nset_flag("Lit")\n'
        'owner.set_body("Wolf")\n'
        'say("%s %s %s" % (owner.stat("Might"), owner.has_trait("Glowing"), flag("lit")))'
    )
    assert "5 True True" in table.prose
    assert table.refused("equip", item="Orb") == "slot_missing"


def test_a_script_pays_and_learns_when_it_cannot():
    table = used('say(str([owner.pay(3, entity("Mara")), owner.pay(3), owner.money()]))')
    assert "[True, False, 2]" in table.prose
    assert table.held("mara") == {"Crown": 3}


def test_a_script_equips_and_uses():
    table = used('owner.equip("Orb")\nsay(str(owner.wears("Orb")) + str(self.equipped))')
    assert "TrueTrue" in table.prose


def test_a_script_recharges_an_empty_copy_and_sets_its_state():
    table = Table(
        world({"equipped": 'self.set_uses(2)\nself.set_state("humming")'}, orb="uses: 2, when_empty: stays")
    )
    table.do("use", item="Orb")
    table.do("use", item="Orb")
    assert table.refused("use", item="Orb") == "used_up"
    table.do("equip", item="Orb")
    assert table.narrator.party[0].items[0] == "Orb (humming, equipped, 2 uses left)"


def test_a_script_may_reveal_twice():
    scripts = {"equipped": "reveal()\nsay(str(self.identified))\nself.reveal()\nsay(str(self.identified))"}
    table = Table(world(scripts, orb="unidentified_name: Ball", row="{item: Orb, concealment: concealed}"))
    table.story(command("equip", item="Orb"))
    assert [report.prose for report in table.reports if report.kind == "Told"] == ["False", "True"]


def test_scripts_set_each_other_off_three_levels_deep_and_no_further():
    chain = "".join(
        f"""  - {{name: Link {n}, scripts: {{gained: 'owner.give("Link {n + 1}")'}}}}\n"""
        for n in range(1, 6)
    )
    table = used('owner.give("Link 1")', more=chain)
    assert [name for name in table.held() if name.startswith("Link")] == ["Link 1", "Link 2", "Link 3"]


def test_a_roll_in_a_script_stops_at_its_card_and_then_goes_on():
    table = Table(world({"used": 'owner.give("Spark")\nsay(str(owner.roll("Might", "Hard")))'}))
    table.load_dice(7)
    with pytest.raises(RollWaiting):
        table.play(command("use", item="Orb"), stop=True)
    assert "Spark" not in table.held()
    table.play(command("use", item="Orb"), answers=[None], stop=True)
    assert "True" in table.prose
    assert table.held()["Spark"] == 1


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ('fail("no")', "at line 2, and changed nothing: no"),
        ('owner.change("Mihgt", 1)', "there is no stat called 'Mihgt'"),
        ('owner.give("Spark", -1)', "quantity"),
        ("x = 1 // 0", "zero"),
        ("oops(", "at line"),
        ("unknown_name", "unknown_name"),
        ('load("other.star", "x")', "load"),
        ("def f():\n  for i in range(10000000):\n    pass\nf()", "steps"),
        ("x = [1]\nfor i in range(60):\n  x = [x, x]\nstr(x)", "nested too deeply"),
        ("all(range(1, 1000000000))", "too many steps"),
        ('x = "a" * 10000000', "heap budget"),
        ("x = " + "[" * 3000 + "]" * 3000, "nested too deeply"),
        ("x = " + "-" * 3000 + "1", "too long"),
        ("#" * 30_000, "at most 20,000 characters"),
        ('x = [owner.give("Spark") for i in range(500)]', "at most 100 changes"),
    ],
    ids=lambda value: value[:24],
)
def test_a_failing_script_changes_nothing_and_the_log_says_why(rest, cause):
    table = used('owner.give("Spark")\n' + rest)
    assert "Spark" not in table.held()
    assert cause in log(table)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ('"a-b-c".replace("-", "+", 1)', "a+b-c"),
        ('"+".join("a b c".split(" "))', "a+b+c"),
        ('"banana".count("an") * 100 + "banana".rfind("an")', "203"),
        ('len(("a" * 10000).replace("a", "bb"))', "20000"),
        ("len({pair: 1 for pair in zip(range(50), range(50))})", "50"),
        ('hash("hello")', "99162322"),
    ],
)
def test_metering_leaves_honest_work_alone_and_a_hash_is_the_same_everywhere(expression, value):
    assert f"[{value}]" in used(f'say("[%s]" % ({expression}))').prose


def test_a_failing_script_of_an_unidentified_item_gives_nothing_away():
    table = Table(world({"used": 'fail("the Orb is cursed")'}, orb="unidentified_name: Ball"))
    table.do("use", item="Ball")
    assert "Ball has a script that failed" in log(table)
    assert "Orb" not in log(table)


def test_a_script_is_verified_without_running_it():
    verify('if owner:\n  owner.give("Spark")', NAMES)
    with pytest.raises(ScriptError, match=r"line 2: .*onwer"):
        verify('say("a")\nonwer.give("Spark")', NAMES)


def test_the_names_that_are_verified_are_the_names_that_a_script_gets():
    game = Table(world({})).game
    call = ScriptCall("used", "", Face("orb", "Orb", "Orb"), Who(), "", 1, "")
    names = Api(game, call).names()
    assert sorted(names) == sorted(NAMES)
    given = {"item": "self", "event": "event", "place": "here", "entity": "player"}
    assert {kind: set(names[name].fields) for kind, name in given.items()} == {
        kind: set(members) for kind, members in MEMBERS.items()
    }


def test_a_world_without_scripts_never_loads_the_interpreter():
    program = (
        f"import sys, support; table = support.Table({world({})!r}); table.do('drop', item='Orb');"
        "table.view; print('starlark' in sys.modules)"
    )
    folder = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True).strip() == "False"
