"""Retries, limits, reasoning and JSON, which are the same for every provider."""

import json

import pytest

from driver import Driver, Replay
from endpoint import MODEL, Drop, Fail, Hold, Say
from lanternfall.providers.calls import Call, Message
from lanternfall.providers.client import Client
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.providers.structured import Unreadable, ask_for_json
from lanternfall.tasks import Fetch, Read, Sleep, Stopped, StoppedError, done


def connect(endpoint, **settings):
    return Client(
        StorytellerSettings(**{"preset": "custom", "base_url": endpoint.url, "model": MODEL, **settings})
    )


def narration(_tokens):
    return Call("narrate", "Tell the story.", (Message("user", "Go on."),), 200)


def recording(_tokens):
    return Call("record", 'Reply with "changes".', (Message("user", "Well?"),), 200, {"type": "object"})


def changes(reply):
    if "changes" not in reply:
        raise Unreadable("it had no changes")
    return reply["changes"]


def failure(task, driver=None):
    with pytest.raises(ProviderError) as raised:
        (driver or Driver()).run(task)
    return raised.value


def events(*texts, finish="stop"):
    deltas = [{"delta": {"content": text}} for text in texts] + [{"finish_reason": finish}]
    return [f"data: {json.dumps({'choices': [delta]})}\n\n".encode() for delta in deltas]


def test_a_busy_server_is_tried_again_after_longer_and_longer_waits(endpoint):
    endpoint.script("narrate", Fail(503), Fail(529), "At last.")
    driver = Driver()
    assert driver.run(connect(endpoint).ask(narration)).text == "At last."
    assert driver.sleeps == [1000, 3000]


def test_retries_are_bounded(endpoint):
    endpoint.defaults["narrate"] = Fail(500, b"<html>Oops</html>")
    assert "<html>" not in str(failure(connect(endpoint).ask(narration)))
    assert len(endpoint.requests()) == 3


def test_retry_after_is_honoured_unless_it_is_too_long_to_wait(endpoint):
    endpoint.script("narrate", *(Fail(429, headers={"Retry-After": wait}) for wait in ("7", "3600")))
    driver = Driver()
    assert failure(connect(endpoint).ask(narration), driver).cause == "rate_limited"
    assert driver.sleeps == [7000]


def test_spent_credit_is_not_retried_although_its_status_is_429(endpoint):
    endpoint.script("narrate", Fail(429, {"error": {"message": "Over quota", "code": "insufficient_quota"}}))
    assert failure(connect(endpoint).ask(narration)).cause == "no_credit"
    assert len(endpoint.requests()) == 1


def test_overflow_is_trimmed_only_so_often(endpoint):
    endpoint.defaults["narrate"] = Fail(400, "prompt is too long")
    assert failure(connect(endpoint).ask(narration)).cause == "overflow"
    assert len(endpoint.requests()) == 4


def test_a_dropped_connection_is_unreachable(endpoint):
    endpoint.script("narrate", Drop())
    assert failure(connect(endpoint).ask(narration)).unreachable


def test_a_stream_that_stalls_is_given_up(endpoint):
    endpoint.script("narrate", Hold("Half a"))
    assert failure(connect(endpoint).ask(narration), Driver(patience=0.2)).cause == "stalled"


@pytest.mark.parametrize("during", [Fetch, Read, Sleep])
def test_stop_ends_the_call_whatever_it_was_waiting_for(endpoint, during):
    endpoint.script("narrate", Fail(503))
    driver = Driver(interrupt=lambda need: isinstance(need, during) and Stopped())
    with pytest.raises(StoppedError):
        driver.run(connect(endpoint).ask(narration))
    assert len(endpoint.requests()) <= 1


@pytest.mark.parametrize(
    ("complaint", "field"),
    [
        ("Unsupported value: 'temperature' does not support 0.8", "temperature"),
        ("Unknown field: stream_options", "stream_options"),
        ("'max_tokens' is not supported. Use 'max_completion_tokens' instead.", "max_tokens"),
    ],
)
def test_a_field_that_the_model_rejects_is_not_sent_again(endpoint, complaint, field):
    endpoint.defaults["narrate"] = lambda request: Fail(400, complaint) if field in request.body else "Fine."
    client = connect(endpoint, temperature=0.8)
    assert [Driver().run(client.ask(narration)).text for _ in range(2)] == ["Fine.", "Fine."]
    assert len(endpoint.requests()) == 3


def test_a_template_with_no_system_role_gets_the_instructions_from_the_user(endpoint):
    endpoint.script("narrate", Fail(500, "System role not supported"))
    Driver().run(connect(endpoint).ask(narration))
    assert endpoint.requests()[-1].body["messages"] == [
        {"role": "user", "content": "Tell the story.\n\nGo on."}
    ]


def test_claude_through_openrouter_is_asked_to_cache(endpoint):
    Driver().run(connect(endpoint, preset="openrouter", model="anthropic/claude").ask(narration))
    assert endpoint.requests()[0].body["messages"][0]["content"][0]["cache_control"] == {"type": "ephemeral"}


def test_a_server_without_structured_output_falls_back_to_prompted_json_for_good(endpoint):
    endpoint.defaults["record"] = lambda r: (
        Fail(400, "No.") if "response_format" in r.body else {"changes": [1]}
    )
    client = connect(endpoint)
    assert [Driver().run(ask_for_json(client, recording, changes)) for _ in range(2)] == [[1], [1]]
    assert ["response_format" in request.body for request in endpoint.requests()] == [True, False, False]


def test_a_rejection_that_was_not_about_the_schema_does_not_switch_it_off(endpoint):
    endpoint.script("record", Fail(400, "No."), Fail(400, "No."))
    client = connect(endpoint)
    assert failure(ask_for_json(client, recording, changes)).cause == "rejected"
    Driver().run(ask_for_json(client, recording, changes))
    assert "response_format" in endpoint.requests()[-1].body


def test_structured_calls_go_to_the_referee_model_and_all_tokens_are_counted(endpoint):
    client = connect(endpoint, referee_model="cheap")
    Driver().run(client.ask(narration))
    Driver().run(ask_for_json(client, recording, changes))
    assert [request.body["model"] for request in endpoint.requests()] == [MODEL, "cheap"]
    assert (client.usage.calls, client.usage.input_tokens, client.usage.cached_tokens) == (2, 200, 120)


@pytest.mark.parametrize(
    "reply",
    [
        'Sure {here} it is:\n```json\n{"changes": ["a}"]}\n```\nAnything else?',
        "{'changes': [\"a}\",],}",
        '<think>{"changes": ["wrong"]}</think>[{"Changes": ["a}"]}]',
        Say('{"changes": ["a}"]}', finish="length"),
    ],
)
def test_complete_json_is_read_however_it_is_dressed(endpoint, reply):
    endpoint.script("record", reply)
    assert Driver().run(ask_for_json(connect(endpoint), recording, changes)) == ["a}"]
    assert len(endpoint.requests()) == 1


def test_unreadable_json_is_asked_for_once_more(endpoint):
    endpoint.script("record", "I would rather not.", {"changes": [2]})
    assert Driver().run(ask_for_json(connect(endpoint), recording, changes)) == [2]
    assert "could not be used" in endpoint.requests()[1].text


@pytest.mark.parametrize("finish", ["stop", "length"])
@pytest.mark.parametrize("text", ['{"changes": [{"amount": 15', '{"changes": [{"amount": 15}], "note": "}'])
@pytest.mark.fault(kind="cut-number")
def test_json_that_was_cut_short_is_never_repaired(endpoint, text, finish):
    endpoint.defaults["record"] = Say(text, finish)
    assert "cut short" in str(failure(ask_for_json(connect(endpoint), recording, changes)))
    assert ["15" in request.text for request in endpoint.requests()] == [False, False]


def test_deeply_nested_json_is_refused_before_it_is_parsed(endpoint):
    endpoint.defaults["record"] = '{"changes":' + "[" * 5000 + "]" * 5000 + "}"
    assert failure(ask_for_json(connect(endpoint), recording, changes)).cause == "unreadable"


@pytest.mark.fault(kind="reasoning")
def test_a_model_that_once_sent_a_lone_closing_tag_is_buffered_from_then_on(endpoint):
    client, seen = connect(endpoint), []

    def watch(text):
        seen.append(text)
        return done(False)

    reply = events("The butler did it.", "</th", "ink>", "Rain", " falls.")
    assert Replay(reply).run(client.ask(narration, watch)).text == "Rain falls."
    seen.clear()
    assert Replay(reply).run(client.ask(narration, watch)).text == "Rain falls."
    assert set(seen) == {"", "Rain", "Rain falls."}


def test_a_model_that_reasons_through_its_whole_limit_is_given_more_once(endpoint):
    endpoint.defaults["narrate"] = Say("<think>On and on", finish="length")
    assert "reasoning" in str(failure(connect(endpoint).ask(narration)))
    first, second = (request.body["max_tokens"] for request in endpoint.requests())
    assert first < second < 8192


@pytest.mark.parametrize("chunks", [events(*["x" * 100_000] * 11), [b"data: " + b"x" * 100_000] * 30])
def test_a_reply_over_one_megabyte_is_refused(endpoint, chunks):
    assert "1 MB" in str(failure(connect(endpoint).ask(narration), Replay(chunks)))


@pytest.mark.parametrize(
    "wire",
    [
        json.dumps(
            {"choices": [{"message": {"content": "Hi 🏮"}, "finish_reason": "stop"}]}, indent=1
        ).encode(),
        b"\xef\xbb\xbf" + b"".join(events("Hi 🏮")).replace(b"\n", b"\r").replace(b"data: ", b"data:"),
        b"".join(events("Hi \ud83c", "\udfee", "\ud83c")),
        b'data: {"choices":\ndata: [{"delta": {"content": "Hi "}}]}\n\ndata: 7\n\n' + b"".join(events("🏮")),
    ],
)
def test_other_legal_ways_of_sending_a_reply_are_read(endpoint, wire):
    assert Replay([wire]).run(connect(endpoint).ask(narration)).text == "Hi 🏮"


@pytest.mark.parametrize(
    ("chunks", "cause"),
    [
        ([b"<!doctype html>\n<p>Welcome</p>"], "bad_address"),
        ([b"data: " + b"[" * 100_000 + b"\n\n"], "cut_off"),
        (events("  "), "empty"),
        (events("Well", finish="content_filter"), "refused"),
        ([events("Half")[0], b"data: [DONE]\n\n"], "cut_off"),
    ],
)
def test_a_reply_that_is_no_answer_names_its_cause(endpoint, chunks, cause):
    assert failure(connect(endpoint).ask(narration), Replay(chunks)).cause == cause
