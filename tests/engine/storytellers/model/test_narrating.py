"""Step 3 with a model: streaming, Stop, and rolls in mid-text."""

import pytest

from endpoint import Hold, Say
from lanternfall.journey.commands import Attempt, Check
from lanternfall.tasks import Show, Stopped


def told(endpoint, sitting, *replies, command=None):
    endpoint.script("narrate", *replies)
    return sitting.act("I try", command or Attempt())


def test_stop_keeps_what_had_arrived_as_a_draft(endpoint, sitting):
    sitting.driver.interrupt = lambda need: isinstance(need, Show) and "rises" in need.text and Stopped()
    told(endpoint, sitting, Hold("The tide rises", " and falls."))
    assert (sitting.turn.number, sitting.play.pending.text) == (0, "The tide rises")


@pytest.mark.parametrize("broken", [Say("Half a", finish=None), Say("Half a", error="Out of memory")])
@pytest.mark.fault(kind="broken-stream")
def test_a_broken_stream_leaves_a_pending_turn_that_keeps_its_dice(endpoint, sitting, broken):
    told(endpoint, sitting, broken, command=Check(skill="Climb"))
    pending = sitting.screen["pending"]
    assert (sitting.turn.number, pending["input"]) == (0, "I try")
    assert sitting.retry()["rolls"] == pending["rolls"] != []


@pytest.mark.fault(kind="reasoning")
def test_only_what_follows_a_lone_closing_tag_stays_in_the_story(endpoint, sitting):
    assert (
        told(endpoint, sitting, "She fears the egret, so…</think>\nMara shivers.")["text"] == "Mara shivers."
    )


def test_a_roll_in_mid_text_is_made_by_the_engine_and_the_text_goes_on(endpoint, sitting):
    passage = told(
        endpoint, sitting, "The stones tilt. <roll>Climb, Very hard, 1</roll> You win!", "You land."
    )
    [roll] = passage["rolls"]
    assert passage["text"] == "The stones tilt.\n\nYou land."
    assert roll["difficulty"] == "Very hard"
    assert any("Boots" in line["label"] for line in roll["lines"])
    first, second = endpoint.requests("narrate")
    assert second.contents[:-2] == first.contents
    assert "Climb" in second.contents[-1]
    assert all(passage["text"].startswith(shown) for shown in sitting.driver.shown)


@pytest.mark.fault(kind="unreadable")
def test_an_unreadable_roll_request_gets_one_repair(endpoint, sitting):
    passage = told(endpoint, sitting, "You leap. <roll>???</roll>", "<roll>Climb, Easy</roll>", "You land.")
    assert (passage["text"], len(passage["rolls"]), passage["notices"]) == ("You leap.\n\nYou land.", 1, [])


@pytest.mark.fault(kind="unreadable")
def test_a_roll_request_that_stays_unreadable_gets_a_notice(endpoint, sitting):
    endpoint.defaults["narrate"] = "You leap. <roll>???</roll>"
    passage = told(endpoint, sitting)
    assert (passage["text"], passage["rolls"]) == ("You leap.", [])
    assert "roll" in passage["notices"][0]
    assert len(endpoint.requests("narrate")) == 2


def test_a_narrator_cannot_roll_again_for_what_was_already_rolled(endpoint, sitting):
    replies = ("You slip. <roll>Climb, Easy</roll>", "You fall.")
    assert len(told(endpoint, sitting, *replies, command=Check(skill="Climb"))["rolls"]) == 1


@pytest.mark.fault(kind="unreadable")
def test_json_among_the_story_is_left_out_with_a_notice(endpoint, sitting):
    passage = told(endpoint, sitting, 'Mara nods.\n{"gold": 900}')
    assert passage["text"] == "Mara nods."
    assert "left out" in passage["notices"][0]


def test_a_narrator_that_copies_out_its_briefing_shows_none_of_it(endpoint, sitting):
    echo = "Mara nods.\nPresent: \n- Mara. Notes: She fears the egret.\nInventory: Basilisk Ring\n</scene>"
    passage = told(endpoint, sitting, echo)
    assert passage["text"] == "Mara nods."
    assert all("Mara nods.".startswith(shown) for shown in sitting.driver.shown)


@pytest.mark.fault(kind="unreadable")
def test_a_reply_that_is_all_json_is_repaired_once_and_then_reported(endpoint, sitting):
    told(endpoint, sitting, '{"story": "Hi"}', '{"story": "Hi"}')
    assert "no story" in sitting.screen["pending"]["problem"]
    assert sitting.driver.shown == []
