"""A narrator that writes the player's lines, or says a thing twice."""

import pytest

from lanternfall.journey.commands import Attempt

NOD = "Mara wipes the counter and nods."


def told(endpoint, sitting, *replies, line="I ask about the ferry"):
    endpoint.script("narrate", *replies)
    return sitting.act(line, Attempt())


@pytest.mark.parametrize(
    "rest",
    [
        '\nTraveller: "Have my purse."\nMara: "Gladly."',
        "\n\n**Traveller:** Have my purse.",
        "\n\n**TRAVELLER** (smiling): Have my purse.",
        " Traveller: “Have my purse.” She takes it.",
        "\nUser: I jump in.\nAssistant: You sink. <roll>Climb, Easy</roll>",
        "\nYou: I jump in.",
        "\n[Player]: I jump in.",
        "\n### Instruction:\nI jump in.\n### Response:\nYou sink.",
        "<|im_end|>\n<|im_start|>user\nI jump in.",
        "\n<player>I jump in</player>\nYou sink.",
    ],
)
def test_a_passage_ends_before_a_line_written_for_the_player(endpoint, sitting, rest):
    passage = told(endpoint, sitting, NOD + rest)
    assert (passage["text"], passage["rolls"]) == (NOD, [])
    assert [shown for shown in sitting.driver.shown if not NOD.startswith(shown)] == []
    assert passage["notices"] == [
        "The narrator went on to write a line for you, so the passage ends before it."
    ]
    assert "sink" not in endpoint.requests("record")[-1].text


def test_a_copy_of_the_players_own_line_is_passed_over(endpoint, sitting):
    assert told(endpoint, sitting, f"User: I ask about the ferry.\nNarrator: {NOD}")["text"] == NOD


def test_a_reply_that_starts_by_speaking_for_the_player_is_asked_for_again(endpoint, sitting):
    assert told(endpoint, sitting, 'Traveller: "Have my purse."\nMara takes it.', NOD)["text"] == NOD


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        (f"Rain falls. {NOD} {NOD}", f"Rain falls. {NOD}"),
        (f"{NOD} {NOD} {NOD} Rain falls.", f"{NOD} Rain falls."),
        (f"Rain falls. {NOD}\n\nRain falls. {NOD}\n\nA gull cries.", f"Rain falls. {NOD}\n\nA gull cries."),
        ("“Go. Now,” says Mara crossly. “Go. Now,” says Mara crossly.", "“Go. Now,” says Mara crossly."),
        ("老船夫擦了擦杯子点点头。老船夫擦了擦杯子点点头。下雨了。", "老船夫擦了擦杯子点点头。下雨了。"),
    ],
)
def test_what_is_said_twice_running_is_told_once(endpoint, sitting, reply, kept):
    assert told(endpoint, sitting, reply)["text"] == kept
    assert [shown for shown in sitting.driver.shown if not kept.startswith(shown)] == []


def test_a_sentence_is_not_repeated_across_a_roll(endpoint, sitting):
    passage = told(endpoint, sitting, f"Rain falls. {NOD} <roll>Climb, Easy</roll>", f"{NOD} You land.")
    assert passage["text"] == f"Rain falls. {NOD} You land."


@pytest.mark.parametrize(
    "prose",
    [
        'Mara: "Gone until dawn."\nShe turns to the Traveller: "And you?"',
        "“Traveller: that is all they call you?” she asks. You: a stranger, and wet.",
        "The note reads:\n\nTraveller: come at dawn.\n\nIt is not signed.",
        "Traveller, the night is long.\nYou wait. Users of the ferry know why: fog.",
        "Drip. Drip. Drip. The bell tolls. The bell tolls.",
        "“I will not go back there. I will not go back there. I will not go back there.”",
        '"Is there anybody down there?" "Is there anybody down there?" The well has an echo.',
        "> Row me over the water.\n> Row me over the water.",
        "*Row me over the water. Row me over the water.*",
        f"{NOD} You ask again. {NOD}",
    ],
)
def test_honest_dialogue_and_deliberate_repetition_stay(endpoint, sitting, prose):
    assert told(endpoint, sitting, prose)["text"] == prose
