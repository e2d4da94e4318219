"""Typed lines that cost no call to interpret, and questions that cost no call at all."""

import pytest

from lanternfall.journey.commands import Attempt, Travel
from lanternfall.play import revising
from model_table import BARE, FERRY, Sitting, record

TYPED = "With a flourish, I do as I have long planned"


def roles(endpoint):
    return [request.role for request in endpoint.requests()]


def test_the_game_answers_questions_about_itself_with_no_call_and_no_time(endpoint):
    grit = {"name": "Grit", "start": 7}
    sitting = Sitting(endpoint.url, FERRY | {"stats": [*FERRY["stats"], grit]})
    minutes = sitting.game.now.minutes
    for question, answer in {
        "inventory": "Dull Band",
        "help": "Say what you do",
        "What is my health?": "**Health** 10",
        "how much grit do I have left?": "**Grit** 7",
        "How many boots do I have?": "Boots",
        "where can I go?": "Loft",
    }.items():
        passage = sitting.act(question)
        assert answer in passage["text"], question
        assert passage["teller"] == "builtin"
    sitting.driver.run(revising.regenerate(sitting.play, sitting.table, sitting.turn.id))
    assert "Loft" in sitting.turn.text
    assert (roles(endpoint), sitting.game.now.minutes) == ([], minutes)


def test_a_question_is_no_part_of_the_story_and_keeps_its_suggestions_and_corrections(endpoint, sitting):
    theft = {"op": "gain", "who": "player", "what": "Sword", "other": "Mara"}
    endpoint.script("record", record(theft, suggestions=[{"label": "Skim a stone", "do": "try"}]))
    sitting.act("I wait", Attempt())
    sitting.act("help")
    assert "Skim a stone" in [each["label"] for each in sitting.screen["view"]["suggestions"]]
    sitting.act("I wait", Attempt())
    told = endpoint.requests("narrate")[-1].text
    assert "A correction" in told
    assert "Say what you do" not in told


@pytest.mark.parametrize(
    ("world", "line"),
    [
        (FERRY, '"Help!"'),
        (FERRY, "I check my pockets and then wander off in a huff"),
        (FERRY, "What is my destiny?"),
        (BARE | {"inventory": {"track": "off"}}, "inventory"),
    ],
)
def test_what_the_game_cannot_answer_goes_to_the_model(endpoint, world, line):
    assert Sitting(endpoint.url, world).act(line)["teller"] == "model"


def test_speech_with_nobody_present_is_narrated_at_once(endpoint, sitting):
    sitting.act("Go up", Travel(to="Loft"))
    lines = ['"Is anybody up here?"', "I whisper, “Not again.”", "«¿Hola?»", "shout for help"]
    for line in lines:
        sitting.act(line)
    assert roles(endpoint) == ["narrate", "record"] * (len(lines) + 1)


@pytest.mark.parametrize(
    "line",
    ['"Mine," I say, pocketing the flagon', 'I clamber out, yelling "Farewell"', "I shout and leap about"],
)
def test_speech_beside_a_deed_is_interpreted(endpoint, sitting, line):
    sitting.act("Go up", Travel(to="Loft"))
    sitting.act(line)
    assert "interpret" in roles(endpoint)


def test_speech_is_interpreted_where_it_may_be_an_authors_action(endpoint):
    bank = {"name": "Bank", "actions": [{"name": "Shout for the ferryman", "text": "He comes."}]}
    Sitting(endpoint.url, BARE | {"locations": [bank]}).act('"Ahoy! Over here!"')
    assert roles(endpoint)[0] == "interpret"


@pytest.mark.parametrize(("preset", "fields"), [("llamacpp", 2), ("custom", 8)])
def test_a_server_that_allows_it_is_asked_for_only_the_fields_in_use(endpoint, preset, fields):
    sitting = Sitting(endpoint.url, preset=preset)
    endpoint.script("interpret", {"actions": [{"do": "take", "what": "Lamp"}]})
    sitting.act(TYPED)
    schema = endpoint.requests("interpret")[0].body["response_format"]["json_schema"]["schema"]
    assert len(schema["properties"]["actions"]["items"]["required"]) == fields
    assert sitting.held("lamp") == 1
