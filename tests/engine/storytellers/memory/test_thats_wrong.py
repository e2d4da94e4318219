import pytest

from journeys import CallFailed
from model_table import record
from remembering import idle, prompt, until_summarised

GIFT = {"op": "gain", "what": "Bun", "who": "player"}
TOLL = {"op": "pay", "what": "Penny", "amount": 3, "other": "Mara"}
WOUND = {"op": "stat", "what": "Health", "amount": -2}


def play(page, endpoint, *changes, minutes=0):
    endpoint.script("record", record(*changes, minutes=minutes))
    page.press({"do": "take", "item": "Lamp"})


def strike(page, word):
    chip = next(chip for chip in page.last["chips"] if word in chip["text"])
    page.do("strike", turn=page.last["turn"], claim=chip["claim"])


def chips(page):
    return [chip["text"] for chip in page.last["chips"]]


@pytest.mark.parametrize(
    ("wrong", "word"),
    [
        (GIFT, "Bun"),
        ({"op": "buy", "what": "Bun", "other": "Mara"}, "Bun"),
        ({"op": "lose", "what": "Boots", "who": "player"}, "Boots"),
        ({"op": "arrive", "who": "Stranger"}, "Stranger"),
        ({"op": "travel", "what": "Loft"}, "Loft"),
    ],
)
def test_a_change_taken_back_leaves_the_turn_as_if_it_was_never_recorded(page, endpoint, wrong, word):
    play(page, endpoint, TOLL, WOUND, minutes=20)
    right, right_chips = page.state, chips(page)
    page.do("undo")
    play(page, endpoint, TOLL, wrong, WOUND, minutes=20)
    assert page.state != right
    page = page.reload()
    strike(page, word)
    assert (page.reload().state, chips(page), page.last["arrival"]) == (right, right_chips, None)


def test_somebody_whom_the_story_sent_away_can_be_brought_back(page, endpoint):
    play(page, endpoint, {"op": "arrive", "who": "Stranger"})
    endpoint.script("record", record({"op": "depart", "who": "Stranger"}))
    idle(page)
    strike(page, "Stranger")
    assert "Stranger" in [person["name"] for person in page.screen["view"]["scene"]["people"]]


def test_time_that_the_story_added_can_be_taken_back(page, endpoint):
    play(page, endpoint)
    right = page.game.now
    page.do("undo")
    play(page, endpoint, minutes=180)
    strike(page, "hours")
    assert page.game.now == right


def test_the_narrator_and_the_summary_are_told_of_each_and_no_model_is_asked(page, endpoint):
    play(page, endpoint, GIFT, TOLL, WOUND)
    asked = len(endpoint.received)
    strike(page, "Bun")
    strike(page, "Health")
    assert len(endpoint.received) == asked
    assert sum("Taken back" in line for line in page.last["log"]) == 2
    idle(page)
    corrections = [line for line in prompt(endpoint).splitlines() if "this did not happen" in line]
    assert ["Bun" in corrections[0], "Health" in corrections[1]] == [True, True]
    until_summarised(page, endpoint)
    assert "Taken back" in endpoint.requests("summarise")[0].text


def test_the_version_with_the_change_is_kept(page, endpoint):
    play(page, endpoint, GIFT)
    before = page.state
    strike(page, "Bun")
    page.do("switch", turn=page.last["versions"][0])
    assert page.state == before


def test_what_was_refused_stays_refused_when_the_cap_is_freed(page, endpoint):
    cap = page.game.world.story_limits.new_items
    play(page, endpoint, GIFT | {"amount": cap}, GIFT | {"what": "Sword"})
    refusal = page.last["chips"][-1]
    assert (refusal["tone"], "claim" in refusal) == ("refused", False)
    strike(page, "Bun")
    assert page.last["chips"][1:] == [refusal]


def test_only_a_change_that_the_story_made_in_the_last_turn_can_be_taken_back(page, endpoint):
    play(page, endpoint, GIFT)
    turn, (taken, _) = page.last["turn"], page.last["chips"]
    assert "claim" not in taken
    with pytest.raises(CallFailed, match="no such change"):
        page.do("strike", turn=turn, claim=1)
    idle(page)
    before = page.store.dump()
    with pytest.raises(CallFailed, match="last turn"):
        page.do("strike", turn=turn, claim=0)
    assert page.store.dump() == before
