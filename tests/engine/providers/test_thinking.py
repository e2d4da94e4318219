"""Models that think out of their reply's limit: telling them how long, and leaving them room."""

import pytest

from contracts import REPLY_TOKENS, connected, failure_of, interpret, long_story, narrate
from endpoint import Fail, Say
from servers import SERVERS

KNOWN = [preset for preset in SERVERS if preset != "custom"]
PASSAGE = "Odo wipes a mug and nods at the door, where the rain has begun."


@pytest.mark.parametrize("preset", KNOWN)
def test_the_referee_is_told_not_to_think_and_the_narrator_is_left_alone(preset):
    with connected(preset, thinks=30) as (server, client):
        assert interpret(client) == []
        narrate(client)
    assert [server.effort(request) for request in server.received] == ["none", None]


@pytest.mark.parametrize("preset", SERVERS)
@pytest.mark.parametrize(("chosen", "sent"), [("off", "none"), ("low", "low"), ("high", "high")])
def test_a_chosen_level_goes_with_every_call_in_the_servers_own_field(preset, chosen, sent):
    with connected(preset, {"reasoning": chosen}, thinks=2000) as (server, client):
        server.script("narrate", PASSAGE)
        assert (interpret(client), narrate(client).text) == ([], PASSAGE)
    assert [server.effort(request) for request in server.received] == [sent, sent]


@pytest.mark.parametrize(("thinks", "efforts"), [(0, [None, None]), (5000, [None, "none", "none"])])
def test_an_unknown_server_is_told_not_to_think_only_once_it_has_thought(thinks, efforts):
    with connected("custom", thinks=thinks) as (server, client):
        assert [interpret(client), interpret(client)] == [[], []]
    assert [server.effort(request) for request in server.received] == efforts


@pytest.mark.parametrize(
    ("preset", "model", "rejections", "settled"),
    [
        ("openai", {"efforts": ("minimal", "low")}, 1, "minimal"),
        ("gemini", {"efforts": ("low", "high")}, 2, "low"),
        ("openrouter", {"efforts": ("minimal",)}, 1, "minimal"),
        ("anthropic", {"thinking_types": ("adaptive", "between_tools")}, 1, "none"),
        ("anthropic", {"thinking_types": ("adaptive",)}, 2, "low"),
        ("ollama", {"model": "gpt-oss:20b"}, 0, "low"),
        ("openai", {"efforts": ()}, 1, None),
        ("openrouter", {"efforts": ()}, 1, None),
    ],
)
def test_the_least_reasoning_that_a_model_takes_is_found_once_and_costs_no_schema(
    preset, model, rejections, settled
):
    with connected(preset, **model) as (server, client):
        assert [interpret(client), interpret(client)] == [[], []]
    assert len(server.received) == 2 + rejections
    assert server.effort(server.received[-1]) == settled
    assert all(map(server.schema, server.received))


def test_a_model_without_schemas_is_still_told_not_to_think():
    with connected("openrouter") as (server, client):
        unrouted = Fail(404, "No endpoints found that can handle the requested parameters.")
        server.defaults["interpret"] = lambda request: unrouted if server.schema(request) else {"actions": []}
        interpret(client)
        interpret(client)
    assert len(server.received) == 4
    assert server.effort(server.received[-1]) == "none"


@pytest.mark.parametrize(
    ("preset", "model", "field", "sent"),
    [
        ("ollama", {"efforts": ()}, "think", None),
        (
            "anthropic",
            {"thinking_types": ("enabled",)},
            "thinking",
            {"type": "enabled", "budget_tokens": 4096},
        ),
    ],
)
def test_a_level_that_a_model_lacks_does_not_stop_the_story(preset, model, field, sent):
    with connected(preset, {"reasoning": "high"}, **model) as (server, client):
        assert narrate(client).text
    assert [request.body.get(field) for request in server.received[1:]] == [sent]


@pytest.mark.parametrize("preset", ["ollama", "llamacpp", "openrouter", "custom"])
def test_a_story_that_fills_the_context_makes_room_for_thinking_and_goes_on_leaving_it(preset):
    with connected(preset, thinks=1500) as (server, client):
        server.defaults["narrate"] = PASSAGE
        assert [narrate(client, long_story).text for _ in range(2)] == [PASSAGE, PASSAGE]
    starved, *later = map(server.limit, server.received)
    assert [limit > starved + 1500 for limit in later] == [True, True]
    assert client.context_tokens() < client.settings.context_tokens


@pytest.mark.parametrize("preset", SERVERS)
def test_a_model_that_would_think_past_any_limit_is_asked_again_not_to(preset):
    with connected(preset, thinks=100_000) as (server, client):
        server.defaults["narrate"] = PASSAGE
        assert narrate(client).text == PASSAGE
    assert [server.effort(request) for request in server.received] == [None, "none"]


def test_a_model_that_does_not_think_keeps_its_whole_context():
    with connected("ollama") as (server, client):
        narrate(client, long_story)
        assert client.context_tokens() == client.settings.context_tokens
    assert server.limit(server.received[0]) == REPLY_TOKENS


def test_an_answer_that_a_schema_trapped_in_the_reasoning_is_read():
    with connected("lmstudio", schema_binds_reasoning=True) as (server, client):
        server.script("interpret", {"actions": ["wait"]})
        assert interpret(client) == ["wait"]
    assert len(server.received) == 1


def test_a_trapped_answer_that_was_cut_short_is_never_repaired():
    with connected("lmstudio", schema_binds_reasoning=True) as (server, client):
        server.defaults["interpret"] = Say('{"actions": ["pay 15', "length")
        assert "cut short" in str(failure_of(interpret, client))


@pytest.mark.parametrize("thought", ['Perhaps {"actions": ["steal"]}', '{"actions": ["steal"]} No, wait.'])
def test_an_object_among_other_thoughts_is_not_the_answer(thought):
    with connected("lmstudio") as (server, client):
        server.defaults["interpret"] = Say("", reasoning=thought)
        assert failure_of(interpret, client).cause == "empty"


def test_reasoning_is_never_taken_for_a_passage():
    with connected("lmstudio") as (server, client):
        server.script("narrate", Say("", reasoning='{"secret": "The butler did it."}'))
        assert failure_of(narrate, client).cause == "empty"


@pytest.mark.parametrize("preset", ["openrouter", "vllm"])
def test_room_for_thinking_never_takes_a_request_past_the_context(preset):
    with connected(preset, {"context_tokens": 4096, "reasoning": "high"}, context=4096) as (server, client):
        narrate(client)
        narrate(client, long_story)
    assert len(server.received) == 2
    assert client.context_tokens() == 4096


@pytest.mark.parametrize("preset", ["openrouter", "openai"])
@pytest.mark.parametrize("entered", [4096, 16_384])
def test_a_small_model_is_remembered_at_its_true_size(preset, entered):
    with connected(preset, {"context_tokens": entered}, context=4096) as (server, client):
        for _ in range(2):
            narrate(client, lambda tokens: long_story(min(tokens, 2700)))
    assert len(server.received) <= 3
    assert client.context_tokens() == 4096
