"""Hosted services put several causes under one status, and each needs its own advice."""

import json

import pytest

from contracts import KEY, connected, failure_of, narrate
from driver import Driver
from endpoint import Fail
from servers import Gemini, OpenRouter


def test_a_wait_that_is_given_in_the_body_is_kept_to():
    with connected("gemini") as (server, client):
        server.script("narrate", Gemini.over_quota("PerMinute", 10, "7.2s"))
        driver = Driver(KEY)
        assert narrate(client, driver=driver).text
    assert driver.sleeps == [8000]


@pytest.mark.parametrize(
    ("preset", "refusal", "cause", "advice"),
    [
        ("gemini", Gemini.over_quota("PerMinute", 10, "57s"), "rate_limited", "in 57 seconds"),
        ("gemini", Gemini.over_quota("PerDay", 20, "7s"), "daily_limit", "tomorrow"),
        ("gemini", Gemini.over_quota("PerDay", 0, "7s"), "not_on_plan", "set up billing"),
        ("gemini", Gemini.no_credit, "no_credit", "Add credit"),
        ("openai", Fail(429, "Rate limit reached. Please try again in 6m30s."), "rate_limited", "7 minutes"),
        ("openrouter", Fail(429, "Rate limit exceeded: free-models-per-day."), "daily_limit", "tomorrow"),
        ("openrouter", Fail(403, "Key limit exceeded."), "no_credit", "raise the limit"),
        ("openrouter", OpenRouter.flagged("my credit balance is low"), "refused", "reword"),
        ("openrouter", Fail(403, "Not available in your region."), "forbidden", "where you are"),
    ],
)
def test_a_refusal_that_a_short_wait_cannot_mend_is_not_retried_and_says_what_can(
    preset, refusal, cause, advice
):
    with connected(preset) as (server, client):
        server.script("narrate", refusal)
        error = failure_of(narrate, client)
    assert (error.cause, len(server.received)) == (cause, 1)
    assert advice in " ".join(error.advice)


def test_the_text_that_moderation_flagged_is_not_repeated_since_it_may_be_a_secret():
    with connected("openrouter") as (server, client):
        server.script("narrate", OpenRouter.flagged("the butler poisoned him"))
        assert "butler" not in str(failure_of(narrate, client))


@pytest.mark.parametrize(
    "raw",
    ["Upstream is on fire", {"error": "Upstream is on fire"}, json.dumps({"message": "Upstream is on fire"})],
)
def test_a_router_passes_on_the_words_of_the_provider_behind_it(raw):
    with connected("openrouter") as (server, client):
        server.defaults["narrate"] = OpenRouter.passed_on(502, raw)
        assert failure_of(narrate, client).detail == "Provider returned error: Upstream is on fire"


def test_a_field_that_the_provider_behind_a_router_rejects_is_left_out():
    refusal = OpenRouter.passed_on(400, json.dumps({"error": {"message": "`temperature` is deprecated."}}))
    with connected("openrouter", {"temperature": 0.8}) as (server, client):
        server.defaults["narrate"] = lambda request: refusal if "temperature" in request.body else "Fine."
        assert narrate(client).text == "Fine."
