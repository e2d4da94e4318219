"""With no model, typed words make the plans that a referee would."""

import random
import re

import pytest

from lanternfall.storytellers.builtin.parser import interpret
from lanternfall.views.player.vocabulary import vocabulary
from planner import FORD, Planner, played

MEANINGS = {
    "pay 3; pass Isle Charm": "bribe the guard with 3 pence | slip the guard three pennies and walk on"
    " | slip 3 pence to the guard, then go north | bribe the guard > 3 pence"
    " | talk to the guard > slip her 3 pence"
    " | bribe the guard with 3 to let me through | bribe the guard with 3 pence and walk past him"
    " | offer the guard 3 pence to let me through | give the guard 3 pence to look the other way",
    "give Lute; pass Isle Charm": "bribe the guard with the lute",
    "pay 1; sway Chandler Charm": "bribe the chandler with a penny",
    "pass Isle Charm": "flatter the guard | threaten the guard | talk my way past the guard"
    " | talk the guard into it",
    "pass Isle Bluff": "lie to the guard | bluff my way past | trick the guard",
    "pass Isle Climb": "climb over the chain | climb north | climb the chain | climb round the guard",
    "pass Isle Dodge": "jump the chain | squeeze past the guard | crawl under the chain",
    "pass Isle Brawn": "break the chain | force my way through | swim to the isle | swim round the guard"
    " | push past the guard",
    "pass Isle Locks": "pick the lock",
    "pass Isle": "find a way to the Isle | find a way past the guard | tie up the guard",
    "sway Chandler Charm": "flatter the chandler | persuade the chandler",
    "sway Guard": "win over the guard | win the guard over",
    "act Beg a blessing Charm": "copse > flatter the hermit",
    "sway Hermit Charm": "copse > persuade the hermit to dance",
    "sway Clerk Charm": "copse > flatter the clerk",
    "hinder Guard": "distract the guard | throw a stone to distract the guard",
    "hinder Boar": "sty > trip the boar | sty > lasso it | sty > tie the boar up | sty > blind it"
    " | sty > throw dirt in its eyes | sty > hinder Boar",
    "calm Boar": "sty > calm the boar | sty > soothe it | sty > calm it down",
    "calm Boar Charm": "sty > scare off the boar | sty > talk the boar down",
    "harm Boar": "sty > hurt Boar | sty > throw a stone at the boar | sty > throw the lute at it",
    "harm Boar Brawn": "sty > push it over | sty > shove the boar",
    "take Ring": "snatch the ring | grab the ring from the guard | wrest Ring from Guard",
    "take Ring Bluff": "trick the guard into handing me her ring",
    "price Rope": "haggle for the rope | haggle over the price of the rope | haggle > rope"
    " | haggle with the chandler for rope",
    "price Rope 6; buy Rope": "offer 6 for the rope | haggle the rope down to 6"
    " | offer the chandler six pence for the rope | haggle the rope down to 6, and buy it",
    "price Rope 2": "offer 2 for the rope | buy the rope for 2 pence | pay 2 pence for the rope"
    " | buy the rope from the chandler for 2 | give the chandler 2 pence for the rope",
    "price Lute 100": "sell the lute for 100 pence | sell the lute to the chandler for 100",
    "sell Lute": "sell the lute for 10",
    "buy Rope": "offer 8 for the rope | offer 8 for the rope and buy it | buy the rope for 9 pence",
    "price Lute": "haggle over my lute",
    "price Lute 18; sell Lute": "offer the lute for 18 | haggle the lute up to 18 pence",
    "use Writ; pass Isle Charm": "use the writ on the guard | serve the writ on the guard",
    # What is no plan keeps its meaning.
    "act Argue": "convince the guard | persuade the guard to let me by",
    "act Pay the toll": "pay the guard",
    "travel Copse": "find a way to the copse | climb to the copse",
    "": "climb the trough | break the trough | jump | push the chandler | throw the moon at the guard",
}


@pytest.mark.parametrize(
    ("steps", "meaning"),
    [(line, meaning) for meaning, lines in MEANINGS.items() for line in lines.split(" | ")],
)
def test_a_line_comes_to_the_plan_that_was_meant(steps, meaning):
    assert played(steps)[0] == meaning


@pytest.mark.parametrize(
    "line",
    [
        "pick the lock and get into the vault",
        "pick the lock, then enter the vault",
        "bribe the guard with 3 pence to let me into the vault",
    ],
)
def test_a_plan_for_one_lock_never_opens_another(line):
    _, planner = played(line, FORD.replace("      - Porch\n", "      - Porch\n      - Vault\n"))
    assert "It needs its key." in planner.passage
    assert [one.target for one in planner.commands if one.do == "plan"] == ["vault"]


def test_paying_somebody_for_a_favour_is_a_bribe():
    world = FORD.replace("phrases: pay the guard, ", "")
    assert played("pay the guard 3 pence to let me pass", world)[0] == "pay 3; pass Isle Charm"


def test_a_plan_keeps_the_typed_means():
    assert played("I try to climb over the chain")[1].commands[0].means == "climb over the chain"


@pytest.mark.parametrize(
    ("steps", "reply"),
    [
        ("porch > pick the lock", "It needs its key."),
        ("porch > find a way to the vault", "It needs its key."),
        ("buy two ropes for 9 pence", "The price is 16 Pence, so there is no deal."),
        ("copse > offer 10 pence for the rope", "Nobody here has that to sell."),
        ("hurt the chandler", "You have no quarrel with Chandler."),
        ("haggle for the nail", "Chandler will not change the price of the Nail in your favour."),
        ("offer 0.4 for the nail", "Chandler will not change the price of the Nail in your favour."),
        ("bribe the guard with 500 pence", "You cannot afford"),
        ("bribe the guard", "How much do you want to offer Guard?"),
        ("sty > bribe the boar with 2 pence", "in the middle of a fight"),
        ("trick", "Who do you want to trick?"),
        ("hurt myself", "That needs somebody other than yourself."),
        ("use the writ", "is spent on a roll of Charm"),
        ("porch > take a stone", "You see no “stone” here."),
        ("take a gold stone", "You see no “gold stone” here."),
    ],
)
def test_what_cannot_be_granted_is_explained_and_costs_nothing(steps, reply):
    *before, line = steps.split(" > ")
    planner = Planner(FORD)
    for step in before:
        planner.type(step)
    state = planner.game.state.snapshot()
    planner.type(line)
    assert reply in planner.passage
    assert planner.game.state.snapshot() == state


@pytest.mark.parametrize(
    ("line", "secret"),
    [
        ("find a way to the {}", "grotto"),
        ("climb to the {}", "grotto"),
        ("snatch the {} from guard", "zircon"),
    ],
)
def test_a_plan_answers_for_a_secret_as_for_what_does_not_exist(line, secret):
    (meant, one), (nothing, other) = played(line.format(secret)), played(line.format("wombat"))
    assert (meant, one.passage.replace(secret, "wombat")) == (nothing, other.passage)


@pytest.mark.parametrize(
    "line",
    [
        "bribe the guard with 3 pence",
        "haggle for Rope",
        "hinder Guard",
        "climb north",
        "offer 6 for the rope",
    ],
)
def test_with_a_model_a_plan_is_left_to_the_referee(line):
    assert Planner(FORD).exact(line) is None


def test_a_world_that_forbids_plans_reads_these_lines_without_them():
    world = FORD.replace("system: 2d6,", "system: 2d6, plans: no,")
    assert played("bribe the chandler with 3 pence", world)[0] == "pay 3"
    assert played("haggle for the rope", world)[1].passage.endswith("the prices stay as they are.")


def test_a_thing_that_is_spent_on_a_roll_wins_the_plan():
    assert played("use the writ on the guard")[1].game.here.name == "Isle"


@pytest.mark.parametrize(
    ("steps", "held"),
    [
        ("take a stone", {"stone": 1}),
        ("pick up three pebbles", {"pebble": 3}),
        ("grab a handful of mud", {"mud": 1}),
        ("take a stone > take another stone", {"stone": 2}),
    ],
)
def test_an_ordinary_thing_can_be_picked_up(steps, held):
    planner = played(steps)[1]
    nouns = vocabulary(planner.game).nouns
    assert planner.passage.startswith("You take ")
    assert held.items() <= {one.name.lower(): one.quantity for one in nouns if one.kind == "held"}.items()


@pytest.mark.parametrize("steps", ["look", "sty", "copse"])
def test_jumbled_plans_get_commands_or_a_reply_with_no_secret_in_it(steps):
    lines = [line.split(" > ")[-1].split() for lines in MEANINGS.values() for line in lines.split(" | ")]
    words = [word for line in lines for word in line]
    dice, planner = random.Random(steps), played(steps)[1]
    for _ in range(300):
        line = dice.choice(lines)
        kept = [
            word if dice.random() < 0.7 else dice.choice(words) for word in line[1:] if dice.random() < 0.8
        ]
        intent = interpret(planner.context(" ".join([line[0], *kept])))
        assert intent.commands or intent.reply, kept
        assert not re.search("zircon|grotto|watchword", f"{intent}", re.IGNORECASE), kept
