"""The ways in which a reply ends, and which of them give a passage."""

import pytest

from contracts import connected, failure_of, interpret, narrate
from endpoint import Say
from servers import SERVERS

LONG = "The rain comes on, and Odo puts the shutters up one after another. " * 5


@pytest.mark.parametrize("preset", ["openai", "anthropic", "gemini", "openrouter"])
def test_a_passage_that_a_filter_stopped_is_refused(preset):
    with connected(preset) as (server, client):
        server.script("narrate", Say("You raise the knife and", "content_filter"))
        assert failure_of(narrate, client).cause == "refused"
    assert len(server.received) == 1


@pytest.mark.parametrize(
    ("preset", "reason"),
    [
        ("vllm", "abort"),
        ("custom", "insufficient_system_resource"),
        ("anthropic", "pause_turn"),
        ("ollama", "unload"),
    ],
)
def test_an_unknown_ending_is_a_failure_that_gives_the_servers_word(preset, reason):
    with connected(preset) as (server, client):
        server.script("narrate", Say(LONG, reason))
        error = failure_of(narrate, client)
    assert (error.cause, error.detail) == ("cut_off", reason)


@pytest.mark.parametrize("reason", ["STOP", "eos", "eos_token", "end_turn", "stop_sequence"])
def test_other_words_for_a_good_ending_are_known(reason):
    with connected("custom") as (server, client):
        server.script("narrate", Say("Odo nods", reason))
        assert narrate(client).text == "Odo nods"


def test_a_reply_that_broke_its_schema_is_discarded_and_asked_for_once_more():
    broken = Say('{"actions": ["steal"]}', "schema_enforcement_failed")
    with connected("anthropic") as (server, client):
        server.script("interpret", broken, {"actions": ["wait"]}, broken, broken)
        assert interpret(client) == ["wait"]
        assert failure_of(interpret, client).cause == "unreadable"


@pytest.mark.parametrize("preset", SERVERS)
def test_a_passage_that_reached_its_limit_after_four_words_is_asked_for_again_with_more_room(preset):
    with connected(preset) as (server, client):
        server.script("narrate", Say("Odo wipes a mug", "length"), LONG)
        assert narrate(client).text == LONG
    first, second = map(server.limit, server.received)
    assert first < second


def test_a_passage_that_is_cut_after_four_words_twice_is_not_kept():
    with connected("gemini") as (server, client):
        server.defaults["narrate"] = Say("Odo wipes a mug.", "length")
        assert "only a few words" in str(failure_of(narrate, client))
    assert len(server.received) == 2


def test_a_passage_that_used_its_limit_on_the_story_is_kept():
    with connected("openai") as (server, client):
        server.script("narrate", Say(f"{LONG}Then", "length"))
        assert narrate(client).cut_short
    assert len(server.received) == 1


def test_a_stream_that_a_proxy_closes_with_no_reason_is_whole():
    with connected("custom", gives_reason=False) as (server, client):
        server.script("narrate", "Odo wipes a mug and nods.")
        reply = narrate(client)
        assert (reply.text, reply.cut_short, interpret(client)) == ("Odo wipes a mug and nods.", False, [])


def test_a_stream_that_a_proxy_closes_in_mid_sentence_is_not_taken_for_whole():
    with connected("custom", gives_reason=False) as (server, client):
        server.script("narrate", f"{LONG}Then he", "Odo wipes a")
        assert narrate(client).cut_short
        assert failure_of(narrate, client).cause == "cut_off"


def test_a_stream_that_just_stops_fails_even_after_a_whole_sentence():
    with connected("custom", gives_reason=False) as (server, client):
        server.script("narrate", Say(LONG, finish=None))
        assert failure_of(narrate, client).cause == "cut_off"
