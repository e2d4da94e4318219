"""Playing through wllama. Opt-in, since it needs a model and is slow: see docs/contributing/building.md."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lanternfall.host.model_file import ModelFile
from local_models import DAMAGED, open_model_settings, stored_bytes
from marks import wait_for_mark
from playing import SALTMARSH, begin, button, give_file, story, submit

GGUF = Path(os.environ.get("LANTERNFALL_GGUF", ""))
SLOW_MS = 900_000

pytestmark = pytest.mark.skipif(not GGUF.name, reason="Set LANTERNFALL_GGUF to a chat model's file.")

# Notes each of the engine's requests to the model, and what the model wrote.
OVERHEAR_THE_MODEL = """
  window.chats = [];
  window.Worker = class extends Worker {
    postMessage(order, ...rest) {
      if (order.kind === "chat") {
        const chat = { schema: order.body.includes("json_schema"), text: "", pieces: 0 };
        chats.push(chat);
        this.addEventListener("message", ({ data }) => {
          if (data.id !== order.id || data.kind !== "event") return;
          const { choices, usage } = JSON.parse(data.json);
          chat.text += choices[0]?.delta.content ?? "";
          chat.pieces++;
          chat.usage = usage;
        });
      }
      super.postMessage(order, ...rest);
    }
  };
"""

# Stands in for a browser that needs the compat build.
NO_MEMORY64 = "WebAssembly.validate = () => false;"


def finish(page):
    expect(story(page)).to_have_attribute("aria-busy", "false", timeout=SLOW_MS)
    expect(story(page)).not_to_contain_text("This turn has not been told")


def test_a_chosen_model_tells_turns_after_the_browser_and_the_server_have_closed(serve, launch_profile):
    host = serve(SALTMARSH)
    page = launch_profile()
    begin(page, host.url)
    wait_for_mark(page, "offline-ready")
    settings = open_model_settings(page)
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a model file").click()
    chooser.value.set_files(GGUF)
    expect(settings.get_by_role("progressbar")).to_be_visible()
    expect(settings).to_contain_text("kept in this browser for offline play", timeout=SLOW_MS)
    give_file(page, "Choose another file", "damaged.gguf", DAMAGED)
    expect(settings.get_by_role("alert")).to_contain_text("damaged or incomplete")
    expect(settings).to_contain_text(GGUF.name)
    settings.get_by_text("Style and tuning").click()
    settings.get_by_role("radio", name="Short").check()
    button(page, "Done").click()
    page.context.close()
    host.stop()

    page = launch_profile(offline=True)
    page.add_init_script(OVERHEAR_THE_MODEL)
    page.goto(host.url)
    page.get_by_role("button", name="Continue Saltmarsh").click()
    submit(page, "take lamp")
    expect(page.get_by_role("progressbar", name="The model is reading…")).to_be_visible(timeout=SLOW_MS)
    button(page, "Stop").click()
    expect(story(page)).to_contain_text("You stopped this turn.")
    button(page, "Retry").click()
    expect(story(page)).to_have_attribute("aria-busy", "true")
    finish(page)
    submit(page, "I hum an old sea song to the gulls")
    expect(story(page)).to_have_attribute("aria-busy", "true")
    finish(page)

    chats = page.evaluate("chats")[1:]
    told = [chat for chat in chats if not chat["schema"]]
    assert len(told) >= 2
    assert all(chat["pieces"] > 3 for chat in told)
    assert told[-1]["usage"]["prompt_tokens_details"]["cached_tokens"] > 100
    asked = ["".join(chat["text"].split()).partition(":")[0] for chat in chats if chat["schema"]]
    assert set(asked) == {'{"actions"', '{"changes"'}

    settings = open_model_settings(page)
    button(settings, "Remove").click()
    button(page.get_by_role("dialog", name="Remove the model?"), "Remove").click()
    expect(button(page, "Choose a model file")).to_be_visible()
    assert stored_bytes(page) == 0


def test_a_sites_own_model_is_downloaded_and_writes_through_the_compat_build(serve, launch_profile):
    parts = ModelFile(GGUF)
    host = serve(SALTMARSH, gguf=parts.shipped)
    host.publish(parts)
    page = launch_profile(service_workers="block")
    page.add_init_script(NO_MEMORY64 + OVERHEAR_THE_MODEL)
    begin(page, host.url)
    with page.expect_request("**/wllama/compat_wasm-*", timeout=SLOW_MS):
        page.get_by_role("button", name="Download").click()
    expect(page.get_by_text("The model is ready")).to_be_visible(timeout=SLOW_MS)
    submit(page, "take lamp")
    expect(story(page).get_by_role("article").last).to_contain_text(
        re.compile(r"take lamp\s*\w+ \w+ \w+"), timeout=SLOW_MS
    )
    assert page.evaluate("chats[0].text").strip()
