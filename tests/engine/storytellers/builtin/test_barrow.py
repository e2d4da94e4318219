"""Riddles, bags, lights, spells and shops in one place, where a line about one could be taken for another."""

import pytest

from lanternfall.rules.sheet import meters
from typist import Typist

BARROW = """
title: The Barrow
party_size: 2
clock: {start: 7 am}
dice: {system: 2d6}
combat: {health: Health}
stats: [{name: Health, start: 20, min: 0, max: 20}, {name: Mana, start: 6}, {name: Cash, start: 10, min: 0}]
currencies: [{name: Shillings, stat: Cash}]
player_items: [{item: Sack, contents: [Watch]}, Gem, Torch, {item: Wallet, contents: [Letter]}]
items:
  - {name: Sack, holds: in, state: open, value: 4}
  - {name: Wallet, holds: in, state: open, value: 1}
  - {name: Watch, value: 20}
  - {name: Letter, bound: yes}
  - {name: Altar, holds: on, fixed: yes}
  - {name: Torch, light: yes, state: off, burns: 1 hour}
  - {name: Box, holds: in, state: shut}
  - {name: Gin, value: 3}
  - Gem
  - Idol
  - Pearl
entities:
  - {name: Ash, role: persona}
  - {name: Briar, role: persona}
  - {name: Grimjaw, home: Tomb, attitude: attacks, stats: {Health: 9}, fighter: {damage: 1}}
  - {name: Pike, home: Shop, wares: Gin, shop_hours: 9 am to 5 pm}
  - {name: Tom, schedule: {6 am: Tomb, 4 pm: Shop}}
  - name: Sphinx
    home: Porch
    actions: {name: Answer the riddle, question: What runs?, answer: a river, wrong: Wrong., text: Right.}
locations:
  - {name: Porch, exits: [Tomb, Shop], items: [Altar, Idol, {item: Box, contents: [Pearl]}]}
  - Tomb
  - Shop
actions:
  - name: Cast Firebolt
    target: foe
    cost: {Mana: 2}
    text: Fire leaps.
    effects: {change: Health, by: -1, who: target}
rules: [{name: Stuck, trigger: before, commands: take, item: Idol, instead: yes, text: It growls.}]
"""


def after(lines, world=BARROW, party=("Ash",)):
    typist = Typist(world, party)
    for line in lines.split(" > "):
        typist.done = typist.type(line)
    return typist


@pytest.mark.parametrize("action", ["Answer the riddle", "Enter the combination", "Set the dials"])
@pytest.mark.parametrize(
    "line", ["put gem in sack", "put the gem on the altar", "place the gem into the sack", "put all on altar"]
)
@pytest.mark.parametrize("asked", [False, True])
def test_putting_a_thing_away_is_no_guess(action, line, asked):
    typist = after(f"{action} > {line}" if asked else line, BARROW.replace("Answer the riddle", action))
    assert typist.done.startswith("put ")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("put mountain", "Wrong."),
        ("answer the riddle > can you repeat that?", "What runs?"),
        ("answer the riddle > sorry, I didn't catch that", "What runs?"),
        ("answer the riddle > I don't know > um, a river I think", "Right."),
        ("a mountain, I think", "Wrong."),
        ("drop wallet", "You cannot part with the Letter."),
        ("give wallet to sphinx", "You cannot part with the Letter."),
        ("put wallet on altar", "You cannot part with the Letter."),
        ("close wallet > drop wallet", "You cannot part with the Wallet."),
        ("go to shop > wait for the shop to open", "until 09:00"),
        ("go to shop > wait until the shop opens", "until 09:00"),
        ("go to shop > wait until Pike opens > buy gin", "You buy some Gin"),
        ("go to shop > when do you open?", "Pike is not trading until 09:00."),
        ("go to shop > what do you sell?", "Pike is not trading until 09:00."),
        ("go to shop > wait until 9 am > sell sack", "You keep the Watch."),
        ("go to shop > wait until 9 am > sell wallet", "You keep the Letter."),
        ("go to shop > wait until 9 am > sell sack and everything in it", "for 24 Shillings"),
        ("examine wallet > drop sack and everything in it > i", "carrying a **Gem**"),
        ("close sack > take watch", "unless it is in the Sack, which you would have to open."),
        ("close sack > drop watch", "unless it is in the Sack, which you would have to open."),
        (
            "light torch > put torch in sack > close sack > wait 2 hours > open sack",
            "The Torch is burnt out.",
        ),
        ("i", "**Torch** (unlit, 1 hour left)"),
        ("how much torch is left", "1 hour left"),
        ("examine torch", "1 hour left"),
        ("open box", "In the Box is a Pearl."),
        ("open the sack and look inside", "In the Sack is a Watch."),
        ("take all", "You try to take the Idol."),
        ("wait 7 minutes > wait until 5 pm", "You wait until 17:00."),
        ("wait until noon", "until noon"),
        ("help", "*unlock*"),
    ],
)
def test_a_line_gets_the_answer_that_it_asks_for(lines, told):
    assert told in after(lines).passage


def test_asking_for_a_hint_is_no_guess():
    assert "Wrong." not in after("answer the riddle > can you give me a hint?").passage


def test_a_rule_in_place_of_one_command_needs_no_preface():
    assert after("take idol").passage == "It growls."


@pytest.mark.parametrize("line", ["cast firebolt on the box", "cast firebolt at sphinx"])
def test_a_spell_at_what_is_elsewhere_hits_nobody_else(line):
    typist = after(f"go to tomb > {line}")
    assert typist.done == ""
    assert "nobody here" in typist.passage


def test_a_light_that_another_player_holds_can_be_put_out():
    world = BARROW.replace("Gem, Torch,", "Gem,").replace("[Altar,", "[Torch, Altar,")
    typist = after("take torch > light torch > pass > put out torch", world, ("Ash", "Briar"))
    assert "put out the Torch" in typist.passage.replace("puts", "put")
    assert typist.done.startswith("extinguish")


def test_only_what_can_be_done_is_suggested():
    passage = after("blah").passage
    assert "Look at the Altar" in passage
    assert "Firebolt" not in passage
    assert "Watch" not in after("go to shop > blah").passage


def test_a_wait_for_somebody_that_would_miss_a_deadline_is_offered_first():
    world = BARROW + "objectives: [{name: Hurry, starts_open: yes, deadline: 3 hours}]"
    typist = after("go to shop > wait for tom", world)
    assert (typist.done, "and you have only 2 hours" in typist.passage) == ("", True)
    assert typist.type("yes").startswith("wait 5")
    assert ", and no longer" in typist.passage
    assert "Tom" in after("go to shop > wait for tom").passage


TOM = "{name: Tom, home: Tomb, stats: {Health: 9}, fighter: {damage: 1}}"
AIMED = BARROW.replace(
    "    target: foe\n",
    "    target: foe\n    answer: ignis\n    question: Which word?\n    wrong: It fizzles.\n",
)


@pytest.mark.parametrize(
    ("word", "told", "health"), [("ignis", "Fire leaps.", 8), ("aqua", "It fizzles.", 9)]
)
def test_an_action_with_a_target_and_an_answer_keeps_its_aim_while_it_asks(word, told, health):
    world = AIMED.replace("{name: Tom, schedule: {6 am: Tomb, 4 pm: Shop}}", TOM)
    typist = after("go to tomb > cast firebolt at tom > what?", world)
    assert "Which word?" in typist.passage
    typist.type(f"say {word}")
    assert told in typist.passage
    left = {one: meters.find(typist.game, one, "health").value // 1000 for one in ("tom", "grimjaw")}
    assert left == {"tom": health, "grimjaw": 9}
