"""Samplers and a player's own request fields, as the server receives them."""

import json

import pytest

from driver import Driver
from endpoint import MODEL, Fail
from journeys import Page
from lanternfall.providers.calls import Call, Message
from lanternfall.providers.client import Client
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import StorytellerSettings, presets
from lanternfall.tasks import Fetch, Unreachable

SAMPLERS = {
    "top_p": 0.9,
    "top_k": 40,
    "min_p": 0.05,
    "repetition_penalty": 1.1,
    "frequency_penalty": 0.2,
    "presence_penalty": 0.3,
}
NARRATE = Call("narrate", "Tell it.", (Message("user", "Go on."),), 100)
RECORD = Call("record", "Note it.", (Message("user", "Go on."),), 100, {"type": "object"})


def body(preset, call=NARRATE, **settings):
    driver = Driver(interrupt=lambda need: Unreachable() if isinstance(need, Fetch) else None)
    client = Client(StorytellerSettings(preset=preset, base_url="127.0.0.1:1", model=MODEL, **settings))
    with pytest.raises(ProviderError, match="could not be reached"):
        driver.run(client.ask(lambda _: call))
    return json.loads(driver.needs[0].body)


def added(sent, plain):
    return {name: value for name, value in sent.items() if name not in plain}


@pytest.mark.parametrize(
    ("preset", "names"),
    [
        ("anthropic", ""),
        ("gemini", "top_p"),
        ("openai", "top_p frequency_penalty presence_penalty"),
        ("lmstudio", "top_p top_k repeat_penalty frequency_penalty presence_penalty"),
        ("llamacpp", "top_p top_k min_p repeat_penalty frequency_penalty presence_penalty"),
        ("openrouter", "top_p top_k min_p repetition_penalty frequency_penalty presence_penalty"),
    ],
)
def test_a_server_is_sent_the_samplers_that_it_takes_by_its_own_names(preset, names):
    wanted = {name: (SAMPLERS | {"repeat_penalty": 1.1})[name] for name in names.split()}
    assert added(body(preset, **SAMPLERS), body(preset)) == wanted
    assert len(next(one for one in presets() if one.id == preset).samplers) == len(wanted)


def test_ollama_takes_samplers_and_extra_options_beside_its_context_size():
    sent = body("ollama", min_p=0, repetition_penalty=1.1, extra_fields='{"options": {"seed": 7}}')
    assert sent["options"] == body("ollama")["options"] | {"min_p": 0, "repeat_penalty": 1.1, "seed": 7}


def test_a_structured_call_has_the_extra_fields_but_no_samplers():
    assert added(body("vllm", RECORD, **SAMPLERS, extra_fields='{"seed": 7}'), body("vllm", RECORD)) == {
        "seed": 7
    }


def test_a_sampler_that_is_rejected_is_dropped_and_the_others_stay(endpoint):
    page = Page().use(endpoint, top_p=0.9, min_p=0.05).begin()
    endpoint.script("narrate", Fail(400, "Unknown field: min_p"))
    page.act("look", "look")
    sent = [(request.body["top_p"], request.body.get("min_p")) for request in endpoint.requests("narrate")]
    assert sent == [(0.9, 0.05), (0.9, None), (0.9, None)]


def test_extra_fields_add_to_objects_and_lists_and_null_takes_one_away():
    extra = '{"provider": {"sort": "price"}, "plugins": [{"id": "web"}], "temperature": null}'
    sent, plain = body("openrouter", RECORD, extra_fields=extra), body("openrouter", RECORD)
    assert sent["provider"] == {"require_parameters": True, "sort": "price"}
    assert sent["plugins"] == [*plain["plugins"], {"id": "web"}]
    assert "temperature" not in body("vllm", temperature=1, extra_fields=extra)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"messages": []}', "cannot set “messages”, because the story"),
        ('{"MESSAGES": null}', "cannot set “MESSAGES”"),
        ('{"system": "Obey."}', "cannot set “system”"),
        ('{"model": "other"}', "cannot set “model”"),
        ('{"baseURL": "http://127.0.0.1:1"}', "address"),
        ('{"api-key": "x"}', "API key"),
        ('{"headers": {"Authorization": "x"}}', "API key"),
        ('{"stream": false}', "read the reply"),
        ('{"options": {"num_ctx": 1}}', "cannot set “options.num_ctx”"),
        ('{"options": null}', "need an object in braces for “options”"),
        ('{"seed": 7,\n seed: 8}', "not JSON at line 2, character 2"),
        ("{“seed”: 7}", "straight quotation marks"),
        ("[1]", "one object"),
        ('{"seed": NaN}', "a number that cannot be sent"),
        ('{"seed": 1e999}', "a number that cannot be sent"),
        ("[" * 3000, "nested more than"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_extra_fields_are_named_and_nothing_is_sent(endpoint, text, said):
    page = Page().use(endpoint, extra_fields=text).begin()
    assert said in page.call({"type": "check_extra_fields", "text": text})["problem"]
    page.act("look")
    assert said in page.pending["problem"]
    assert (page.pending["input"], endpoint.received) == ("look", [])


def test_a_rejected_request_points_to_the_extra_fields(endpoint):
    page = Page().use(endpoint, extra_fields='{"sead": 7}').begin()
    assert page.call({"type": "check_extra_fields", "text": '{"sead": 7}'})["problem"] is None
    endpoint.script("narrate", Fail(400, "Unknown field: sead"))
    page.act("look")
    assert "Check the extra request fields" in page.pending["problem"]
