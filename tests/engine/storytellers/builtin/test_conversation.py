"""What the parser remembers from one turn to the next, and what it will vouch for."""

import json

import pytest

from typist import Typist

EXCHANGES = [
    ("x lamp | take it", "take Storm Lantern"),
    ("take the lamp and the rope | drop them", "drop Storm Lantern; drop Rope"),
    ("talk to Mara | ask her about the wheel", "act Ask Mara Venn about the old wheel"),
    ("talk to Mara | the flood", "act Ask Mara Venn about the flood"),
    ("talk to the guard | x cloak | give it to him", "give Wool Cloak Guard"),
    ("x guard | steal his whistle", "steal Whistle"),
    ("show her the letter | Mara", "act Ask Mara Venn about the sealed letter"),
    ("n | out | talk to the guard | why did you do it?", "talk Guard"),
    ("x old mill | enter it", "travel Old Mill"),
    ("x bell | take my sword | x it", "look Short Sword"),
    ("x bell | ring it", "act Ring the yard bell"),
    ("take key | brass", "take Brass Key"),
    ("take key | the iron one", "take Iron Key"),
    ("take key | the second", "take Iron Key"),
    ("take key | both", "take Brass Key; take Iron Key"),
    ("take key and go north | iron", "take Iron Key; travel Old Mill"),
    ("take key | go north", "travel Old Mill"),
    ("take key | never mind", ""),
    ("take key | wait | brass", "look Brass Key"),
    ("give the letter | the guard", "give Sealed Letter Guard"),
    ("drop | the cloak", "drop Wool Cloak"),
    ("go | north", "travel Old Mill"),
    ("pay the guard | 3 silver", "pay Guard 3 Silver Coin"),
    ("eat the bell | yes", "act Ring the yard bell"),
    ("kick the bell | no", ""),
    ("take an apple | again", "take Apple"),
    ("take an apple | g | do it again", "take Apple"),
    ("x key | iron | again", "look Iron Key"),
]


@pytest.mark.parametrize(("lines", "meaning"), EXCHANGES)
def test_a_line_is_read_in_the_light_of_those_before_it(lines, meaning):
    typist = Typist()
    for line in lines.split("|"):
        typist.memory = json.loads(json.dumps(typist.memory))
        done = typist.type(line)
    assert done == meaning


def test_it_follows_what_a_search_turns_up():
    typist = Typist()
    assert any(typist.type("look under the trough") and "Amulet" in typist.passage for _ in range(8))
    assert typist.type("x it") == "look Zircon Amulet"


def test_again_repeats_a_button():
    typist = Typist()
    typist.history.append(typist.past("Ring the yard bell"))
    assert typist.type("again") == "act Ring the yard bell"


def test_an_ambiguous_name_gets_a_question_that_lists_the_choices():
    typist = Typist()
    assert typist.type("take the key") == ""
    assert typist.reply.casefold() == "which do you mean: the brass key or the iron key?"


@pytest.mark.parametrize(
    "memory", [7, [], {"things": 3}, {"turn": 0, "options": [["a"]]}, {"turn": 0, "line": 1}]
)
def test_memory_that_does_not_fit_is_forgotten(memory):
    typist = Typist()
    typist.memory = {"parser": memory}
    assert typist.type("take lamp") == "take Storm Lantern"


@pytest.mark.parametrize(
    "line",
    [
        "take the lamp",
        "please go north",
        "I take two apples and the rope, then wear my cloak",
        "take the lamp and drop it",
        "ask Mara about the old wheel",
        "ring the bell",
        "敲响钟声",
    ],
)
def test_exact_vouches_for_a_line_whose_every_word_is_understood(line):
    assert Typist().exact(line).commands


@pytest.mark.parametrize(
    "line",
    [
        "take the lantren",
        "take the key",
        "carefully take the lamp",
        "take the lamp and juggle",
        "go north to look for my brother",
        "go north and take the scoop",
        "ring the bell until the neighbours wake",
        "don't take the lamp",
        "ask the guard about his childhood",
        'say "You will regret this"',
        "sell the cloak for 10 silver",
        "sneak past the guard",
        "take it",
        "inventory",
        "",
    ],
)
def test_exact_leaves_any_guess_to_the_referee_and_remembers_nothing_of_it(line):
    typist = Typist()
    assert typist.exact(line) is None
    assert typist.memory == {}


WHARF = """
title: The Wharf
currencies: {name: Money, coins: {Pence: 1}}
items: [Pence, {name: Twig, use_text: It dips.}, {name: Tar, value: 3}]
player_items: Twig
locations: {name: Wharf, actions: {name: Scrub the deck, phrases: [work]}}
entities:
  - {name: Gull, role: creature, home: Wharf, attitude: follows}
  - {name: Bisi, home: Wharf, wares: Tar, topics: {name: the loan, phrases: [why didn't you pay]}}
"""


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("use the twig", "use Twig"),
        ("talk to her", "talk Bisi"),
        ("why didn't you pay?", "act Ask Bisi about the loan"),
    ],
)
def test_a_bare_phrase_a_follower_or_a_negative_question_does_not_mislead(line, meaning):
    assert Typist(WHARF).type(line) == meaning


def test_asking_what_is_for_sale_gives_the_prices():
    typist = Typist(WHARF)
    typist.type("what do you sell?")
    assert "**Tar** for 3 Pence" in typist.passage
