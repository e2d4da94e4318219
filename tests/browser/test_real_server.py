"""Opt-in: ten whole turns in the browser against a real llama-server. See docs/contributing/building.md."""

import os

import pytest
from playwright.sync_api import expect

from playing import SALTMARSH, begin, story, submit

URL = os.environ.get("LANTERNFALL_LLAMA_URL", "")
pytestmark = pytest.mark.skipif(not URL, reason="LANTERNFALL_LLAMA_URL is not set")

LINES = [
    "look", "take the lamp", "go north", "I hum an old tune to keep my spirits up", "go east", "take the key",
    "drop the lamp", "go west", "go north", "Light the beacon",
]  # fmt: skip


def test_ten_turns_are_narrated_and_recorded_by_a_real_model(serve, page, guard):
    guard.allow(URL)
    answered = []
    page.on("response", lambda reply: reply.request.method == "POST" and answered.append(reply.status))
    begin(page, serve(SALTMARSH, endpoint=URL, model="any").url)
    for line in LINES:
        submit(page, line)
        expect(story(page)).to_have_attribute("aria-busy", "true")
        expect(story(page)).to_have_attribute("aria-busy", "false", timeout=600_000)
        expect(page.get_by_role("button", name="Retry", exact=True)).to_have_count(0)
    assert answered.count(200) >= 2 * len(LINES) - 1
    assert '{"' not in story(page).inner_text()
    expect(page.get_by_text("One by one the boats come in.")).to_be_visible()
