"""What the connection test tells a player. A browser's refusals are played here, with no network."""

import pytest

from driver import Driver
from endpoint import MODEL, Endpoint, Fail
from lanternfall.providers.addresses import base_url
from lanternfall.providers.calls import Call, Message
from lanternfall.providers.client import Client
from lanternfall.providers.connection import check_connection
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import StorytellerSettings, Surroundings
from lanternfall.tasks import Fetch, Opened, Unreachable, run

SITE = "https://stories.example"
CHROME = "Mozilla/5.0 AppleWebKit/537.36 Chrome/146.0 Safari/537.36"
SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/26.0 Safari/605.1.15"
FIREFOX = "Mozilla/5.0 Gecko/20100101 Firefox/146.0"


def blocked(preset, url, *, listening=False, **around):
    """Run the test in a page whose every readable request is refused."""
    settings = StorytellerSettings(preset=preset, base_url=url, model=MODEL)
    task = check_connection(settings, Surroundings(**{"origin": SITE, "user_agent": CHROME, **around}))

    def answer(need):
        if isinstance(need, Fetch):
            return Opened(0) if listening and need.opaque else Unreachable("Failed to fetch")
        return None

    return run(task, answer)


@pytest.mark.parametrize(
    ("preset", "url", "around", "cause", "advice"),
    [
        ("ollama", "http://localhost:1", {"listening": True}, "cors", f"OLLAMA_ORIGINS to {SITE}"),
        ("lmstudio", "http://localhost:1", {"listening": True}, "cors", "Enable CORS"),
        ("llamacpp", "http://localhost:1", {}, "unreachable", "llama-server"),
        ("vllm", "http://localhost:1", {"framed": True}, "unreachable", "its own tab"),
        ("vllm", "http://localhost:1", {"local_network": "denied"}, "permission", "local network access"),
        ("vllm", "http://localhost:1", {"user_agent": SAFARI}, "mixed_content", "Chrome or Firefox"),
        ("vllm", "http://models.local", {"user_agent": FIREFOX}, "mixed_content", "https address"),
        ("ollama", "http://mypc:1", {"user_agent": "Chrome/141.0"}, "mixed_content", "https address"),
        ("ollama", "http://100.101.7.8:1", {"local_network": "denied"}, "permission", "local network access"),
        ("ollama", "http://mypc.home.arpa:1", {"listening": True}, "cors", "OLLAMA_ORIGINS"),
        ("custom", "http://models.example", {}, "mixed_content", "https address"),
        ("custom", "https://models.example", {"online": False}, "offline", "built-in storyteller"),
        ("openai", "https://models.example", {}, "bad_key", "platform.openai.com"),
    ],
)
def test_the_causes_of_a_blocked_request_are_told_apart(preset, url, around, cause, advice):
    report = blocked(preset, url, **around)
    assert (report.ok, report.cause) == (False, cause)
    assert advice in " ".join(report.advice)


def test_a_terminal_is_told_nothing_about_browsers():
    report = blocked("custom", "http://localhost:1", origin="", user_agent="")
    assert report.advice == (
        "Check that the server is running.",
        "Check that its address is http://localhost:1/v1.",
    )


@pytest.mark.parametrize(
    ("preset", "answer", "cause"),
    [
        (
            "openai",
            Fail(429, {"error": {"type": "insufficient_quota", "message": "Check your plan."}}),
            "no_credit",
        ),
        ("openai", Fail(429, "Rate limit reached. See your billing page."), "rate_limited"),
        ("openrouter", Fail(402, "Payment required"), "no_credit"),
        ("custom", Fail(400, "You have reached your specified API usage limits."), "no_credit"),
        ("custom", Fail(401, "CORS requests are not allowed for this Organization"), "forbidden"),
        ("llamacpp", Fail(503, "Loading model"), "overloaded"),
        ("custom", Fail(404, b"<h1>Not Found</h1>"), "bad_address"),
    ],
)
def test_a_servers_refusals_are_told_apart_at_once(preset, answer, cause):
    with Endpoint() as endpoint:
        endpoint.script("test", answer)
        settings = StorytellerSettings(preset=preset, base_url=endpoint.url, model=MODEL)
        driver = Driver()
        report = driver.run(check_connection(settings, Surroundings()))
    assert (report.cause, driver.sleeps) == (cause, [])
    assert report.advice


def test_a_server_that_cannot_list_its_models_still_connects():
    with Endpoint() as endpoint:
        endpoint.pages.clear()
        settings = StorytellerSettings(preset="custom", base_url=endpoint.url, model=MODEL)
        assert Driver().run(check_connection(settings, Surroundings())).ok


def test_a_vast_context_is_reported_but_a_thrifty_one_is_proposed():
    with Endpoint() as endpoint:
        endpoint.pages["/v1/models"] = {"data": [{"id": MODEL, "context_length": 1_000_000}]}
        report = Driver().run(
            check_connection(StorytellerSettings(preset="vllm", base_url=endpoint.url), Surroundings())
        )
    assert "1,000,000" in report.message
    assert report.context_tokens == 32_768


@pytest.mark.parametrize(
    ("entered", "size", "proposed"),
    [
        ({"context_tokens": 6000}, 16_384, 6000),
        ({"context_tokens": 8192}, 1_000_000, 8192),
        ({"context_tokens": 100_000}, 1_000_000, 100_000),
        ({"context_tokens": 6000}, 4096, 4096),
        ({"context_tokens": 4096, "context_detected": True}, 16_384, 16_384),
    ],
)
def test_a_context_size_that_the_player_typed_stays_unless_it_is_too_large(entered, size, proposed):
    with Endpoint() as endpoint:
        endpoint.pages["/v1/models"] = {"data": [{"id": MODEL, "context_length": size}]}
        settings = StorytellerSettings(preset="vllm", base_url=endpoint.url, **entered)
        report = Driver().run(check_connection(settings, Surroundings()))
    assert report.context_tokens == proposed
    assert ("lowered" in " ".join(report.advice)) == (size < entered["context_tokens"])


@pytest.mark.parametrize(
    ("key", "refusal", "said"),
    [
        (None, Fail(401, "Incorrect API key"), "No API key is entered"),
        (None, Fail(403, "Not authenticated"), "No API key is entered"),
        ("wrong", Fail(401, "Incorrect API key"), "did not accept the API key"),
    ],
)
def test_a_missing_key_is_told_from_a_wrong_one(key, refusal, said):
    with Endpoint() as endpoint:
        endpoint.script("test", refusal)
        settings = StorytellerSettings(preset="custom", base_url=endpoint.url, model=MODEL)
        report = Driver(key).run(check_connection(settings, Surroundings(origin=SITE, has_key=bool(key))))
    assert said in report.message


def test_a_turn_that_needs_a_key_sends_nothing_without_one():
    settings = StorytellerSettings(preset="openai", base_url="http://127.0.0.1:1/v1", model=MODEL)
    call = Call("narrate", "Tell it.", (Message("user", "Go on."),), 100)
    driver = Driver(interrupt=lambda need: Unreachable("Failed to fetch"))
    with pytest.raises(ProviderError, match="No API key is entered"):
        driver.run(Client(settings, Surroundings(origin=SITE)).ask(lambda _: call))
    assert driver.needs == []


@pytest.mark.parametrize(
    ("preset", "typed", "meant"),
    [
        ("custom", " localhost:1 ", "http://localhost:1/v1"),
        ("custom", "models.example/api/v2/", "https://models.example/api/v2"),
        ("custom", "HTTP://[::1]:1/v1/chat/completions", "http://[::1]:1/v1"),
        ("custom", "http://localhost:1/chat/completions", "http://localhost:1"),
        ("ollama", "100.101.7.8:1", "http://100.101.7.8:1"),
        ("ollama", "mypc.home.arpa:1", "http://mypc.home.arpa:1"),
        ("ollama", "mypc.tail0.ts.net:1", "http://mypc.tail0.ts.net:1"),
        ("ollama", "mypc.tail0.ts.net", "https://mypc.tail0.ts.net"),
        ("ollama", "http://localhost:1/v1/", "http://localhost:1"),
        ("openrouter", "https://models.example", "https://models.example/api/v1"),
    ],
)
def test_an_address_is_understood_as_people_paste_it(preset, typed, meant):
    assert base_url(StorytellerSettings(preset=preset, base_url=typed)) == meant


@pytest.mark.parametrize(
    "typed", ["", "ftp://a.example", "http://a.example:port", "a b", "a.example/v1?key=sk-1"]
)
def test_an_unusable_address_is_refused_before_any_request(typed):
    report = blocked("custom", typed)
    assert report.cause == "bad_address"
    assert "sk-1" not in report.model_dump_json()
