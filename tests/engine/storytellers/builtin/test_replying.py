"""Typing a conversation's replies."""

import pytest

from talk_worlds import FERRY
from typist import Typist

OPENING, DOG, RIVER = ("talk to bram",), ("talk to bram", "2"), ("ask bram about the river",)
COST, ACROSS = "act What does it cost?", "act I need to get across."
YES, NO, WHERE = "act Yes, I'll find your dog.", "act No, I am too busy.", "act Where did you lose him?"


def after(lines):
    typist = Typist(FERRY)
    for line in lines:
        typist.type(line)
    return typist


@pytest.mark.parametrize(
    ("before", "line", "meant"),
    [
        *[(OPENING, line, COST) for line in ("1", "1.", "the first one", "how much?", "ask him the price")],
        *[
            (OPENING, line, ACROSS)
            for line in ("#2", "option two", "last", "take me over", "I want to get across", "say 2", "2nd")
        ],
        *[
            (DOG, line, YES)
            for line in (
                "yes",
                "Sure, why not",
                "I will",
                "nod",
                "tell him I will find the dog",
                '"Of course!"',
            )
        ],
        *[
            (DOG, line, NO)
            for line in ("no", "No way.", "I'm busy", "refuse", "sorry, too busy", "I won't find your dog")
        ],
        *[(DOG, line, WHERE) for line in ("where?", "ask where he lost it", "Bram, where was he lost?")],
        (DOG, "I can do that", YES),
        (DOG, "sorry, I can't", NO),
        (RIVER, "no", "act I can't swim."),
        (RIVER, "yes", "act I can swim."),
        (RIVER, "I cannot swim at all", "act I can't swim."),
        (RIVER, "tell him I swim", "act I can swim."),
        (OPENING, "nice moustache!", "act Nice moustache"),
        ((), "talk to bram then 2 then yes", f"talk Bram; {ACROSS}; {YES}"),
        (DOG, "yes and go north", f"{YES}; travel Hill"),
        (DOG, "goodbye", "break_off"),
        (DOG, "take the lamp", "take Lamp"),
        (("take lamp", *DOG), "look at the lamp", "look Lamp"),
        (("take lamp", *DOG), "would the lantern do?", "act Surely the lamp will do instead."),
        (DOG, "ask about the tide", "act Ask Bram about the tide"),
        (DOG, "north", "travel Hill"),
    ],
)
def test_a_reply_is_typed_by_number_or_in_other_words_and_other_commands_still_work(before, line, meant):
    assert after(before).type(line) == meant


def test_a_number_that_no_reply_has_says_which_there_are():
    typist = after(OPENING)
    assert typist.type("3") == ""
    assert typist.reply == "There is no reply 3. Choose from 1 to 2."


def test_a_line_that_fits_two_replies_asks_which():
    typist = Typist(FERRY.replace("Where did you lose him?", "Is your dog brown?"))
    typist.type("talk to bram then 2")
    assert typist.type("say dog") == ""
    assert "Did you mean" in typist.reply
    assert typist.type("brown") == "act Is your dog brown?"


def test_a_reply_is_nothing_outside_its_conversation():
    assert YES not in after(OPENING).type("Yes, I'll find your dog.")


def test_only_a_sure_reading_spares_a_model_its_call():
    typist = after(DOG)
    assert typist.exact("2")
    assert typist.exact("yes")
    assert not typist.exact("I'm busy today and tomorrow")
