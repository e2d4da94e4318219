"""What of a narrator's reply may show, while it arrives and afterwards."""

import pytest

from lanternfall.providers.reasoning import split_reasoning
from lanternfall.storytellers.model.passage import read_draft, to_last_sentence


def story_of(text, *, finished):
    return read_draft(split_reasoning(text)[0], finished=finished).story


@pytest.mark.parametrize(
    "reply",
    [
        "Rain falls. <roll>Agility, Hard</roll> You make it!",
        'Rain falls. <roll skill="Agility" difficulty="Hard"/>',
        "Rain falls. [ROLL: Agility]",
        "Rain falls. [[roll Agility",
        'Rain falls. {"roll": {"skill": "Agility"}} You make it!',
        'Rain falls.\n```json\n{"gold": 5}\n```',
        'Rain falls. {"changes": [{"amount": 15',
        'Rain falls. [{"op": "gain"}]',
        "Rain falls. {'op': 'gain'}",
        '<tool_call>{"name": "x"}</tool_call>Rain falls.',
        "<think>The butler did it.</think>\n\nRain falls.",
        "[THINK]The butler did it.[/THINK]Rain falls.",
        "<facts>\nThe butler did it.\n</facts>\n<passage>Rain falls.</passage><|im_end|>",
    ],
)
@pytest.mark.fault(kind="unreadable")
def test_nothing_but_story_shows_at_any_point_in_the_stream(reply):
    assert story_of(reply, finished=True) == "Rain falls."
    for at in range(len(reply) + 1):
        assert "Rain falls.".startswith(story_of(reply[:at], finished=False))


@pytest.mark.parametrize(
    "reply",
    [
        "<b>Bold</b> <img src=x onerror=alert(1)> and 1 < 2",
        "She [rolls her eyes] at the {strange} sign: [Closed]",
        "The drums roll.\n\n*Thunder* answers `softly`",
    ],
)
def test_ordinary_brackets_and_html_stay_as_text(reply):
    assert story_of(reply, finished=True) == reply


@pytest.mark.parametrize(
    ("cut", "kept"),
    [
        ("“Go home,” she says. “Now.” You tu", "“Go home,” she says. “Now.”"),
        ("No. The long road win", "No. The long road win…"),
    ],
)
def test_a_passage_that_met_its_limit_ends_tidily(cut, kept):
    assert to_last_sentence(cut) == kept
