"""Marks for the models that reuse only what is marked."""

import json

import pytest

from contracts import connected, interpret, narrate
from endpoint import Fail
from lanternfall.providers.calls import Call, Message


def turn(number, *, every_turn_lasts=False):
    history = []
    for past in range(number):
        lasting = every_turn_lasts or past == number - 1
        history += [Message("user", f"Line {past}."), Message("assistant", f"Passage {past}.", lasting)]
    now = Message("user", f"Line {number}, and how things stand now.")
    return lambda _tokens: Call("narrate", "Tell the story.", (*history, now), 200)


@pytest.mark.parametrize(
    ("preset", "model"),
    [("openai", "gpt-5.6-luna"), ("openai", "gpt-6"), ("openrouter", "openai/gpt-6.1-sol")],
)
def test_a_model_that_caches_at_breakpoints_reads_the_last_turns_prompt_and_stores_only_what_lasts(
    preset, model
):
    with connected(preset, model=model) as (server, client):
        for number in range(7):
            narrate(client, turn(number))
    assert server.cache_use == [(0, 1), (1, 1), (2, 2), (4, 2), (6, 2), (8, 2), (10, 2)]


def test_the_referees_instructions_are_read_from_the_cache_too():
    with connected("openai", model="gpt-5.6") as (server, client):
        interpret(client)
        interpret(client)
    assert server.cache_use == [(0, 1), (1, 0)]


@pytest.mark.parametrize("model", ["gpt-4o", "gpt-5", "gpt-5.5-pro", "gpt-5-chat-latest", "o3"])
def test_an_earlier_model_is_sent_no_breakpoint(model):
    with connected("openai", model=model) as (server, client):
        narrate(client, turn(2))
    assert len(server.received) == 1


def test_breakpoints_that_are_rejected_are_not_sent_again():
    with connected("openai", model="gpt-6") as (server, client):
        server.script("narrate", Fail(400, "Unknown parameter: 'prompt_cache_options'."))
        narrate(client, turn(1))
        narrate(client, turn(2))
    assert ["prompt_cache" in json.dumps(one.body) for one in server.received] == [True, False, False]


@pytest.mark.parametrize(
    ("preset", "model", "mark"),
    [
        ("anthropic", "claude", "cache_control"),
        ("openrouter", "~anthropic/claude-sonnet-latest", "cache_control"),
        ("openai", "gpt-6", "prompt_cache_breakpoint"),
    ],
)
def test_no_request_has_more_marks_than_a_server_stores(preset, model, mark):
    with connected(preset, model=model) as (server, client):
        narrate(client, turn(9, every_turn_lasts=True))
    assert json.dumps(server.received[0].body).count(mark) == 4
