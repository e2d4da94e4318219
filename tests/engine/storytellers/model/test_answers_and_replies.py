"""A model narrates codes and conversations, and is never told an answer nor trusted with one."""

import json

from lanternfall.journey.commands import Act
from lanternfall.play import revising
from model_table import Sitting, record
from support import revision_of
from talk_worlds import FERRY, VAULT

DIALS = "location/loft/set-the-dials"


def flag(sitting, name):
    return sitting.game.state.marked("flag", name) is not None


def test_no_prompt_has_the_answer_before_or_after_the_player_gives_it(endpoint):
    sitting = Sitting(endpoint.url, revision_of(VAULT))
    for line in ("I pace about in thought", "set the dials", "416"):
        sitting.act(line)
        assert "417" not in json.dumps(sitting.screen).replace(sitting.turn.revision, "")
    sitting.act("set the dials to 417")
    sitting.act("I caper about in triumph")
    assert flag(sitting, "opened")
    assert len(endpoint.requests("interpret")) == 2
    assert not [one.role for one in endpoint.requests() if "417" in one.text or "swordfish" in one.text]


def test_a_model_that_supplies_the_answer_only_gets_the_question_asked(endpoint):
    sitting = Sitting(endpoint.url, revision_of(VAULT))
    endpoint.script("interpret", {"actions": [{"do": "act", "what": "1", "who": "417", "answer": "417"}]})
    sitting.act("I divine the combination, being a genius")
    assert sitting.turn.commands == [Act(action=DIALS)]
    assert not flag(sitting, "opened")


def test_the_guess_is_taken_from_the_players_line_when_a_model_picks_the_action(endpoint):
    sitting = Sitting(endpoint.url, revision_of(VAULT))
    for numbers, opened in (("416, and failing that 417", False), ("416", False), ("4 1 7", True)):
        endpoint.script("interpret", {"actions": [{"do": "act", "what": "1"}]})
        sitting.act(f"Holding my breath I coax the little wheels round to {numbers} like a burglar")
        assert flag(sitting, "opened") == opened


def test_a_model_says_whether_some_bare_words_are_a_guess_or_something_to_do(endpoint):
    sitting = Sitting(endpoint.url, revision_of(VAULT))
    sitting.act("north")
    sitting.act("ask the sphinx about the riddle")
    for line, entry, blundered in (
        ("regarder autour", {"do": "look", "what": ""}, False),
        ("grand chien", {"do": "act", "what": "Ask Sphinx about the riddle"}, True),
    ):
        endpoint.script("interpret", {"actions": [entry]})
        sitting.act(line)
        assert flag(sitting, "blundered") == blundered


def test_a_models_suggestions_make_no_guess_and_show_no_answer(endpoint):
    sitting = Sitting(endpoint.url, revision_of(VAULT))
    labels = ["Set the dials to 417", "Try four one six", "Go south and cry swordfish", "Look at the rafters"]
    endpoint.script("record", record(suggestions=[{"label": label} for label in labels]))
    sitting.act("wait")
    assert [one.label for one in sitting.turn.suggestions] == labels[-1:]


def test_a_model_is_shown_the_replies_and_chooses_one_for_the_players_own_words(endpoint):
    sitting = Sitting(endpoint.url, revision_of(FERRY))
    sitting.act("talk to Bram")
    sitting.act("2")
    assert not endpoint.requests("interpret")
    assert "chooses this reply: I need to get across." in endpoint.requests("narrate")[-1].text
    assert "waits for the player's reply" in endpoint.requests("narrate")[-1].text
    endpoint.script("interpret", {"actions": [{"do": "act", "what": "1"}]})
    sitting.act("Leave the poor mutt to me")
    assert "1. Yes, I'll find your dog. (a reply" in endpoint.requests("interpret")[0].text
    assert flag(sitting, "promised")


def test_undo_brings_the_replies_back(endpoint):
    sitting = Sitting(endpoint.url, revision_of(FERRY))
    sitting.act("talk to Bram then 2")
    before = sitting.screen["view"]
    sitting.act("yes")
    assert sitting.screen["view"]["talk"] is None
    sitting.driver.run(revising.undo(sitting.play))
    assert sitting.screen["view"] == before
