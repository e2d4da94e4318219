"""Every preset against a loopback server that enforces that provider's quirks."""

import pytest

from contracts import KEY, SCHEMA
from driver import Driver, Replay
from endpoint import MODEL, Say
from lanternfall.providers.calls import Call, Message
from lanternfall.providers.client import Client
from lanternfall.providers.connection import check_connection, list_models
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import StorytellerSettings, Surroundings, presets
from lanternfall.providers.structured import ask_for_json
from servers import CONTEXT, SERVERS

STORY = "Café 钟楼\u2028🏮\n\nEnd."
HISTORY = (Message("user", "Go."), Message("assistant", "You go.", lasting=True), Message("user", "On."))


def narration(_tokens):
    return Call("narrate", "Tell the story.", HISTORY, 200)


@pytest.fixture(params=SERVERS)
def server(request):
    with SERVERS[request.param]() as server:
        server.settings = StorytellerSettings(
            preset=request.param, base_url=server.url, model=MODEL, context_tokens=16_384, temperature=0.8
        )
        yield server


def failure(server, answer):
    server.script("narrate", answer)
    with pytest.raises(ProviderError) as raised:
        Driver(KEY).run(Client(server.settings).ask(narration))
    return raised.value


def test_every_preset_has_a_contract():
    assert {preset.id for preset in presets()} == {"builtin", "browser", *SERVERS}


def test_a_reply_is_the_same_wherever_its_bytes_are_split(server):
    server.script("narrate", Say(STORY, reasoning="Hm."))
    driver, client = Driver(KEY), Client(server.settings)
    assert driver.run(client.ask(narration)).text == STORY
    assert len(server.received) == 1
    wire = driver.wire
    splits = [[wire[:at], wire[at:]] for at in range(len(wire))] + [[bytes([byte]) for byte in wire]]
    for chunks in splits:
        again = Client(server.settings)
        assert Replay(chunks).run(again.ask(narration)).text == STORY
        assert again.usage == client.usage


def test_a_reply_cut_at_any_byte_is_never_taken_for_a_shorter_one(server):
    server.script("narrate", STORY)
    driver = Driver(KEY)
    driver.run(Client(server.settings).ask(narration))
    outcomes = set()
    for at in range(len(driver.wire)):
        try:
            outcomes.add(Replay([driver.wire[:at]]).run(Client(server.settings).ask(narration)).text)
        except ProviderError as error:
            outcomes.add(error.cause)
    assert outcomes == {"cut_off", STORY}


def test_an_exchange_records_the_request_the_reasoning_and_the_tokens(server):
    server.script("narrate", Say(STORY, reasoning="Hm."))
    client = Client(server.settings)
    Driver(KEY).run(client.ask(narration))
    [exchange] = client.take_exchanges()
    assert (exchange.reply, exchange.reasoning, exchange.error) == (STORY, "Hm.", None)
    assert "Tell the story." in exchange.request
    usage = exchange.usage
    if server.settings.preset in ("gemini", "koboldcpp"):
        assert usage.estimated
        assert usage.input_tokens > 0
    else:
        cached = 0 if server.settings.preset == "ollama" else 60
        assert (usage.input_tokens, usage.cached_tokens, usage.output_tokens) == (100, cached, 20)


def test_structured_output_is_asked_for_in_the_servers_own_way(server):
    server.script("interpret", {"actions": ["wait"]})
    call = Call("interpret", 'Reply with "actions".', (Message("user", "Wait."),), 100, SCHEMA)
    task = ask_for_json(Client(server.settings), lambda _: call, lambda reply: reply["actions"])
    assert Driver(KEY).run(task) == ["wait"]
    [request] = server.received
    assert server.schema(request)["required"] == ["actions"]


@pytest.mark.fault(kind="broken-stream")
def test_an_error_after_http_200_fails_the_call_in_the_servers_words(server):
    assert "The GPU fell over" in str(failure(server, Say("Half a", error="The GPU fell over")))
    assert len(server.received) == 1


@pytest.mark.fault(kind="broken-stream")
def test_a_stream_with_no_finish_reason_fails_the_call(server):
    assert failure(server, Say("Half a", finish=None)).cause == "cut_off"


def test_overflow_is_answered_with_a_smaller_prompt_which_is_remembered(server):
    server.script("narrate", server.overflow)
    offered = []

    def compose(tokens):
        offered.append(tokens)
        return Call("narrate", "Tell the story.", (Message("user", "word " * (tokens // 2)),), 200)

    client = Client(server.settings)
    for _ in range(2):
        Driver(KEY).run(client.ask(compose))
    assert offered[0] > offered[1] == offered[2]


def test_the_connection_test_finds_the_only_model_and_its_context(server):
    settings = server.settings.model_copy(update={"model": ""})
    report = Driver(KEY).run(check_connection(settings, Surroundings()))
    assert (report.ok, report.model) == (True, MODEL)
    assert report.context_tokens == (None if settings.preset == "openai" else CONTEXT)


def test_models_are_listed_without_a_paid_call(server):
    report = Driver(KEY).run(list_models(server.settings, Surroundings()))
    assert [model.id for model in report.models] == [MODEL]
    assert server.requests() == []


def test_the_connection_test_names_a_bad_key_without_repeating_it(server):
    report = Driver("sk-wrong-key").run(check_connection(server.settings, Surroundings()))
    assert report.cause == "bad_key"
    assert report.advice
    assert "sk-wrong" not in report.model_dump_json()


@pytest.mark.parametrize("field", ["model", "referee_model"])
def test_the_connection_test_names_an_unknown_model_and_offers_the_list(server, field):
    settings = server.settings.model_copy(update={field: "other"})
    report = Driver(KEY).run(check_connection(settings, Surroundings()))
    assert report.cause == "unknown_model"
    assert ("referee" in report.message) == (field == "referee_model")
    assert [model.id for model in report.models] == [MODEL]
