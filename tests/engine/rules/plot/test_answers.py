"""Codes, riddles and passwords, against the rules."""

import json

import pytest

from lanternfall.views.model.referee import referee_view
from lanternfall.views.player.keypad import DIGITS, keys_for
from lanternfall.views.player.vocabulary import vocabulary
from lanternfall.world.answers import is_right, spelling
from lanternfall.world.problems import WorldError
from support import Table, revision_of
from talk_worlds import VAULT

DIALS, PASSWORD = "location/loft/set-the-dials", "location/gate/give-the-password"


def test_the_button_asks_for_the_answer_which_takes_no_time():
    table = Table(VAULT)
    table.act("Set the dials")
    assert table.prose == "Three brass dials wait."
    assert (table.game.now.minutes, table.stat("Health"), table.flag("opened")) == (0, 9, False)
    assert table.view["talk"]["question"] == {
        "label": "Set the dials",
        "text": "Three brass dials wait.",
        "html": "<p>Three brass dials wait.</p>",
        "action": DIALS,
        "keys": DIGITS,
        "digits": True,
    }


def test_a_wrong_answer_has_its_outcome_and_the_question_stands_until_the_right_one():
    table = Table(VAULT)
    table.do("act", action=DIALS, answer="416")
    assert (table.stat("Health"), table.flag("opened")) == (8, False)
    assert "A needle pricks you." in table.prose
    assert table.view["talk"]["question"]
    table.do("act", action=DIALS, answer="4-1-7")
    assert table.held() == {"Crowbar": 1, "Deed": 1}
    assert table.view["talk"] is None
    assert table.refused("act", action=DIALS, answer="417") == "not_available"


def test_a_turn_has_one_guess():
    table = Table(VAULT)
    table.play(*({"do": "act", "action": DIALS, "answer": guess} for guess in ("416", "417")))
    assert not table.flag("opened")


def test_walking_away_drops_the_question():
    table = Table(VAULT)
    table.act("Set the dials")
    table.do("travel", to="Bridge")
    table.do("travel", to="Loft")
    assert table.view["talk"] is None


def test_no_plan_stands_in_for_an_answer_even_where_there_is_a_roll():
    table = Table(VAULT)
    table.do("travel", to="Gate")
    assert table.refused("plan", aim="act", target=PASSWORD) == "as_written"
    assert table.refused("plan", aim="pass", target="Garden") == "no_plan"


def test_the_story_can_neither_answer_nor_go_round():
    table = Table(VAULT)
    table.do("travel", to="Gate")
    assert table.story_refused("act", action=PASSWORD, answer="swordfish") == "not_permitted"
    table.story_refused("travel", to="Garden")


def test_no_view_has_the_answer_even_if_a_phrase_does():
    table = Table(
        VAULT.replace("check: {skill: Wits", "phrases: [say swordfish]\n        check: {skill: Wits")
    )
    table.do("travel", to="Gate")
    table.act("Give the password")
    seen = [json.dumps(table.view), table.narrator, referee_view(table.game), vocabulary(table.game)]
    assert "swordfish" not in repr([*seen, table.reports, table.game.state.snapshot()])


def test_an_items_placeholder_makes_a_code_that_differs_between_journeys():
    world = """
        title: T
        locations: [Hall]
        player_items: [Case]
        items:
          - name: Case
            placeholders: [{label: code, values: [111, 222, 333]}]
            actions: [{name: Unlock the case, answer: "{code}", effects: {set: open}}]
    """
    table = Table(world)
    code = table.game.state.marked("placeholder", "case/code").text
    for guess in ("code", "444", code):
        assert not table.flag("open")
        table.do("act", action="item/case/unlock-the-case", answer=guess)
    assert table.flag("open")


@pytest.mark.parametrize(
    "answer",
    [
        "a shadow", "Smørrebrød", "R2-D2", "ёж", "їжак", "σκιά", "צל", "ظل", "カゲ", "छाया", "เงา",
        "影子", "그림자", "☀☾",
    ],
)  # fmt: skip
def test_the_keypad_can_spell_the_answer_among_many_other_keys(answer):
    keys = [key for row in keys_for([answer], "") for key in row]
    assert len(keys) >= 24
    assert is_right([answer], "".join(char for char in spelling(answer) if char in keys))


def test_the_keypad_is_the_same_for_any_word_or_any_number():
    assert keys_for(["ox"], "") == keys_for(["swordfish"], "")
    assert keys_for(["7"], "") == keys_for(["4-1-7"], "") == DIGITS


def test_an_answer_of_punctuation_alone_is_refused():
    with pytest.raises(WorldError, match="needs a letter or a digit"):
        revision_of("{title: T, locations: [Hall], actions: [{name: Knock, answer: '?!'}]}")
