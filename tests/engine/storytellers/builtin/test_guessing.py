"""Typing the answer to a code, a riddle or a password."""

import pytest

from talk_worlds import VAULT
from typist import Typist

DIALS, RIDDLE, PASSWORD = (), ("north",), ("south",)
ASKED_DIALS = ("set the dials",)
ASKED_RIDDLE = ("north", "ask the sphinx about the riddle")
ASKED_PASSWORD = ("south", "give the password")


def outcome(before, line, world=VAULT):
    typist = Typist(world)
    for earlier in before:
        typist.type(earlier)
    typist.type(line)
    kinds = [type(event).__name__ for event in typist.game.events]
    return " ".join(kind for kind in kinds if kind in ("Asked", "Answered", "Misanswered"))


FRAMES = [
    *[
        (DIALS, "417", "416", frame)
        for frame in (
            "set the dials to {}", "Set the dials: {}", "{}", "turn the dials to {}", "dial {}", "try {}",
            "enter {} on the dials", "open the box with {}", "the code is {}", "Set the dials. {}",
            "I carefully set the dials to {}, please", "look then set dials {}", "type in {}",
            "is it {}?",
            "set the dials to {} and go north",
        )
    ],
    *[
        (before, right, wrong, "{}")
        for before in (DIALS, ASKED_DIALS)
        for right, wrong in (
            ("4-1-7", "4-1-6"), ("4 1 7", "7 1 4"), ("4, 1, 7", "4, 1, 6"), ("４１７", "0417"), ("٤١٧", "41"),
            ("dial 4, 1 and 7", "dial 4, 1 or 7"),
            ("set the first dial to 4, then 1, then 7", "dial 4 then 1"),
            ("four one seven", "four one six"), ("four hundred and seventeen", "four hundred"),
        )
    ],
    *[
        (PASSWORD, "swordfish", "tuna", frame)
        for frame in ("say {}", 'say "{}"', '"{}"', "the password is {}", "I whisper {}!", "try {}")
    ],
    (PASSWORD, "open sesame", "open barley", "say {}"),
    (ASKED_PASSWORD, "SWORD-FISH", "light", "{}"),
    *[
        (before, "shadow", "candle", frame)
        for before in (RIDDLE, ASKED_RIDDLE)
        for frame in (
            "is it a {}?", "it's a {}", "answer {}", "the answer is my {}", "tell the sphinx it is a {}",
            "say {} to the sphinx", "I think it's a {}", "could it be a {}?", "Sphinx, is it a {}?",
            "ask her if it is a {}",
        )
    ],
    *[(ASKED_RIDDLE, "shadow", "candle", frame) for frame in ("{}", "A {}.", "maybe a {}?", "I know! A {}")],
]  # fmt: skip


@pytest.mark.parametrize(("before", "right", "wrong", "frame"), FRAMES)
def test_whatever_wins_with_the_answer_in_it_is_a_wrong_guess_with_anything_else(before, right, wrong, frame):
    assert outcome(before, frame.format(right)) == "Answered"
    assert outcome(before, frame.format(wrong)) == "Misanswered"


@pytest.mark.parametrize(
    ("before", "line"),
    [
        (DIALS, "set the dials to 415 416 417"),
        (DIALS, "set the dials to 417 or 418"),
        (DIALS, "set the dials to 417, 418, 419"),
        (DIALS, "set the dials to 416 then set the dials to 417"),
        (DIALS, "set the dials to 417 then set the dials to 416"),
        (ASKED_DIALS, "417. 418. 419"),
        (ASKED_RIDDLE, "fire, water, shadow"),
        (ASKED_RIDDLE, "shadow, water, fire"),
        (ASKED_RIDDLE, "is it a shadow? is it a dog?"),
        (RIDDLE, "is it a dog or a shadow?"),
        (PASSWORD, "say tuna swordfish"),
        (PASSWORD, 'say "cod" "swordfish"'),
    ],
)
def test_a_line_of_many_guesses_does_not_win(before, line):
    assert outcome(before, line) in ("Misanswered", "")


@pytest.mark.parametrize(
    ("before", "line"),
    [
        *[
            (ASKED_DIALS, line)
            for line in ("look", "wait 10", "open the box with the crowbar", "drop crowbar")
        ],
        *[
            (ASKED_RIDDLE, line)
            for line in ("south", "take candle", "i", "help", "where am I?", "ask about the weather", "wait")
        ],
        *[(RIDDLE, line) for line in ("say hello", "say the weather", "candle", "enter the loft", "417")],
        (RIDDLE, "shadow"),  # A wrong guess costs something here, so only what is plainly a guess is one.
    ],
)
def test_other_lines_are_not_taken_for_guesses(before, line):
    assert outcome(before, line) == ""


@pytest.mark.parametrize(
    "line", ["set the dials", "Set the dials, please", "turn the dials", "set the dials to"]
)
def test_the_action_alone_asks(line):
    assert outcome(DIALS, line) == "Asked"


def test_the_question_can_be_asked_for_again():
    assert outcome(ASKED_RIDDLE, "repeat the riddle") == "Asked"


def riddle(answer, name="Answer the door"):
    return f"title: T\nlocations: [Hall]\nactions:\n  - name: {name}\n    answer: {answer}\n"


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("007", "007", "7"), ("no", "no", "yes"), ("Null", "null", "eins"), ("1.10", "1.10", "1.1"),
        ("nothing", "it is nothing", "it is everything"), ("north", "north", "dog"), ("a map", "map", "cap"),
        ("time", "say time", "say tide"), ("hide and seek", "say hide and seek", "say tag"),
        ("l'été", "c'est l'ete", "c'est l'hiver"), ("Тень", "это тень", "это день"), ("σκιά", "ΣΚΙΑ", "φως"),
        ("影子", "答案是影子", "答案是太阳"), ("かげ", "カゲです", "かけ"),
        ("ظل", "ظِل", "نور"), ("छाया", "छाया", "छया"),
        ("Straße", "strasse", "gasse"), ("R2 D2", "r2-d2", "r2"),
    ],
)  # fmt: skip
def test_an_answer_keeps_its_text_in_any_language(answer, right, wrong):
    assert outcome(["answer the door"], right, riddle(answer)) == "Answered"
    assert outcome(["answer the door"], wrong, riddle(answer)) == "Misanswered"


def test_a_phrase_in_a_script_without_spaces_is_a_frame():
    assert outcome((), "回答影子", riddle("影子", "回答")) == "Answered"
    assert outcome((), "回答太阳", riddle("影子", "回答")) == "Misanswered"


def test_a_wrong_word_does_not_give_away_a_password_that_has_no_button():
    world = riddle("xyzzy") + "    suggested: no\n"
    assert outcome((), "say plugh", world) == ""
    assert outcome((), "say xyzzy", world) == outcome((), "xyzzy", world) == "Answered"


def test_a_slip_is_wrong_and_is_never_corrected():
    typist = Typist(VAULT)
    typist.type("south")
    for line in ("say swordfis", "swordfsh", "sword"):
        typist.type(line)
        assert "swordfish" not in typist.passage
        assert not typist.game.state.marked("flag", "admitted")


def test_giving_up_drops_the_question():
    typist = Typist(VAULT)
    typist.type("set the dials")
    assert typist.type("I give up") == "break_off"
    assert not typist.game.now.question
