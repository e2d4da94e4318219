"""Typing at containers, lights and the dark."""

import pytest

from typist import Typist
from vault import VAULT

OPENED = ("take the brass key", "open the chest")


def after(*lines):
    typist = Typist(VAULT)
    for line in lines:
        typist.type(line)
    return typist


@pytest.mark.parametrize(
    ("before", "line", "commands"),
    [
        ((), "open the chest", "open Chest"),
        ((), "look in the chest", "look Chest"),
        ((), "what's in the basket?", "look Basket"),
        ((), "put the spoon on the table", "put Spoon Table"),
        ((), "put spoon in my bag", "put Spoon Satchel"),
        ((), "drop the spoon into the basket", "put Spoon Basket"),
        ((), "leave the spoon on the table", "put Spoon Table"),
        ((), "hang up the satchel on the table", "put Satchel Table"),
        ((), "put the spoon down on the table", "put Spoon Table"),
        ((), "put the spoon away in the satchel", "put Spoon Satchel"),
        ((), "hide the spoon in the basket", "put Spoon Basket"),
        ((), "put the key in the satchel", "take Brass Key; put Brass Key Satchel"),
        ((), "put everything in the satchel", "put Lamp Satchel; put Spoon Satchel"),
        ((), "take the key off the table", "take Brass Key"),
        ((), "take all", "take Casket; take Brass Key; take Basket"),
        ((), "take the ring from the chest", "open Chest"),
        ((), "unlock the chest with the key", "take Brass Key; unlock Chest Brass Key"),
        ((), "open chest with spoon", "unlock Chest Spoon; open Chest"),
        ((), "shut the bag", "close Satchel"),
        ((), "light the lamp", "light Lamp"),
        ((), "turn the lamp on", "light Lamp"),
        ((), "use lamp", "light Lamp"),
        (("light lamp",), "blow it out", "extinguish Lamp"),
        (("light lamp",), "put out the light", "extinguish Lamp"),
        (("take key",), "use the key on the chest", "unlock Chest Brass Key"),
        (
            ("take key",),
            "unlock the chest, open it and take the ring",
            "unlock Chest; open Chest; take Ruby Ring",
        ),
        (("take key",), "take the ring out of the chest", "open Chest; take Ruby Ring"),
        (OPENED, "take the ring out of the chest", "take Ruby Ring"),
        (OPENED, "remove the ring from the chest", "take Ruby Ring"),
        (
            ("take key", "take casket", "put casket in bag", "close bag"),
            "put the key in the lock",
            "unlock Chest Brass Key",
        ),
        (
            ("take key", "take casket", "put casket in bag", "close bag"),
            "turn the key",
            "unlock Chest Brass Key",
        ),
        (("down",), "feel around", "look"),
        (OPENED, "empty the chest", "take Ruby Ring; take Penny 9"),
        (OPENED, "lock the spoon in the chest", "put Spoon Chest; lock Chest"),
        ((*OPENED, "close chest"), "look inside the chest", "open Chest"),
        ((*OPENED, "close chest"), "lift the lid of the chest", "open Chest"),
        ((*OPENED, "close chest"), "put the spoon in the chest", "open Chest; put Spoon Chest"),
        (("put spoon in bag",), "give the spoon to Mara", "give Spoon Mara"),
        (("down",), "light the lamp and take the zither", "light Lamp; take Zither"),
    ],
)
def test_a_sentence_is_understood(before, line, commands):
    assert after(*before).type(line) == commands


@pytest.mark.parametrize(
    ("before", "line", "reply"),
    [
        ((), "force the chest open", "do nothing with the lock"),
        (("take casket", "put spoon in bag"), "inventory", "In the Satchel you have a **Spoon**."),
        ((), "put the key on the table", "is on the Table already"),
        ((), "take everything from the basket", "There is nothing in the Basket to take."),
    ],
)
def test_a_sentence_is_answered(before, line, reply):
    typist = after(*before)
    assert (typist.type(line), reply in typist.reply) == ("", True)


def test_the_dark_answers_alike_for_what_is_there_and_what_is_not():
    replies = {after("down", f"take the {thing}").reply for thing in ("zither", "mural", "unicorn")}
    assert len(replies) == 1
    assert "too dark" in replies.pop()
