"""What the check finds in a script, and what the log says of one that fails."""

import pytest

from journeys import Page
from lanternfall.authoring.bench.checks import examine
from lanternfall.world.reading.loading import build_world

pytestmark = pytest.mark.items


def world(last_lines):
    return {
        "title": "The Jar",
        "dice": {"system": "2d6", "skills": ["Climb"]},
        "stats": {"Luck": 1},
        "traits": ["Glowing"],
        "player_items": ["Jar", "Twig"],
        "items": [{"name": "Jar", "scripts": {"used": f'say("Hm.")\n\n{last_lines}'}}, "Penny"],
        "entities": [{"name": "Mara", "home": "Old Mill"}],
        "locations": ["Old Mill"],
    }


def found(script):
    problems = examine(build_world(world(script)).revision.index)
    return [one for one in problems if one.steps == ("items", 0, "scripts", "used")]


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ('owner.giv("Penny", 1)', 3),
        ('x = "a" + 1', 3),
        ("1 // 0", 3),
        ("x = [1][4]", 3),
        ('x = {"a": 1}["b"]', 3),
        ("a, b = 1, 2, 3", 3),
        ("for x in 4:\n  pass", 3),
        ("say(later)\nlater = 1", 3),
        ("def half(n):\n  return n // 0\nhalf(1)", 4),
        ('x = [\n  1,\n  -"a",\n]', 5),
        ("for i in range(100000): pass", 3),
    ],
)
def test_every_error_of_a_running_script_gives_the_script_and_the_line(script, line):
    page = Page().begin(world(script))
    page.act("use the jar")
    [notice] = page.last["notices"]
    assert f"Jar has a script that failed when used, at line {line}," in notice
    assert notice in page.last["log"]
    [shown] = page.do("inspect")["sections"][0]["lines"]
    assert f"'used' script of 'Jar' failed at line {line}:" in shown["value"]


@pytest.mark.parametrize(
    ("script", "wrong", "meant"),
    [
        ('owner.giv("Penny", 1)', "giv", "give"),
        ('entity("Mara").chnage("Luck", 1)', "chnage", "change"),
        ('who = player; who.eqip("Jar")', "eqip", "equip"),
        ('here.grant("Glowing")', "grant", None),
        ("say(self.use)", "use", "uses"),
        ("say(event.qantity)", "qantity", "quantity"),
        ('[one.giv("Penny") for one in (owner, here)]', "giv", "give"),
        ('say("a".uper())', "uper", "upper"),
    ],
)
def test_an_unknown_method_is_an_error(script, wrong, meant):
    [problem] = found(script)
    assert (problem.severity, "line 3" in problem.cause, f"'{wrong}'" in problem.cause) == (
        "error",
        True,
        True,
    )
    assert meant is None or f"'{meant}'" in str(problem)


@pytest.mark.parametrize(
    ("script", "meant"),
    [
        ('owner.give("Peny", 1)', "Penny"),
        ('here.take(item="Peny")', "Penny"),
        ('coin = "Peny"; move(coin, owner, here)', "Penny"),
        ('[owner.count(name) for name in ["Jar", "Peny"]]', "Penny"),
        ('owner.change("Lcuk", 1)', "Luck"),
        ('owner.has_trait("Glowng")', "Glowing"),
        ('entity("Marra")', "Mara"),
        ('say(owner.name == "Marra")', "Mara"),
        ('owner.roll("Clim")', "Climb"),
        ('owner.roll("Climb", "Hrad")', "Hard"),
        ('owner.earn(1, "Groats")', None),
        ('owner.set_body("Wolf")', None),
        ('say(here.name == "Red Mill")', "Old Mill"),
        ('say("old mill" != here.name)', "Old Mill"),
        ('say(here.id in ("old-mill", "weir"))', None),
        ('set_flag("opened"); flag("opend")', "opened"),
        ('move("Penny", owner, "Old Mill")', None),
    ],
)
def test_a_name_that_the_world_lacks_is_a_warning(script, meant):
    [problem] = found(script)
    assert (problem.severity, "line 3" in problem.cause) == ("warning", True)
    assert meant is None or problem.nearest == meant


@pytest.mark.parametrize(
    "script",
    [
        'owner.give("penny"); owner.take("Twig"); owner.roll("Luck", 9); owner.roll("Climb", "9")',
        'owner.set_body("none"); owner.money(""); reveal("Mara"); owner.give("Pen" + "ny")',
        'say(here.name == "Old Mill" and here.id == "old-mill" and owner.name != "Mara")',
        'say("a b".count("z") + "a".split(" ").index("a"))',
        'def shout(here):\n  return here.upper()\nsay(shout("x"))',
        'set_flag("step %d" % 1); flag("step 1")',
        'x = x\nx.give("Penny")',
    ],
)
def test_a_sound_script_is_left_alone(script):
    assert found(script) == []
