"""The worker's failures. A worker that dies is in test_storage.py."""

import pytest
from playwright.sync_api import expect

from marks import wait_for_mark
from playing import SALTMARSH, begin, button, say, story, submit

FIRST_WORKER_CAN_HANG = """
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    window.first ??= this;
    if (window.hang && this === first) window.ignored = true;
    else post.call(this, message);
  };
"""


@pytest.mark.first_visit
def test_a_file_that_is_missing_or_damaged_is_named_and_starting_can_be_tried_again(
    serve, build_site, player, page
):
    host = serve(SALTMARSH)
    wasm = next(name for name in player if name.endswith("pyodide.asm.wasm"))
    host.remove(wasm)
    page.goto(host.url)
    expect(page.get_by_text("pyodide.asm.wasm could not be downloaded (HTTP 404)")).to_be_visible()
    host.publish({wasm: b"<!doctype html><title>Some hosts send their front page</title>"})
    button(page, "Try again").click()
    expect(page.get_by_text("pyodide.asm.wasm is damaged")).to_be_visible()
    host.publish(build_site(SALTMARSH))
    button(page, "Try again").click()
    wait_for_mark(page, "engine-ready")


def test_a_hung_worker_is_replaced(serve, page):
    page.clock.install()
    page.add_init_script(FIRST_WORKER_CAN_HANG)
    begin(page, serve(SALTMARSH).url)
    page.evaluate("window.hang = true")
    submit(page, "wait")
    while not page.evaluate("window.ignored"):
        page.wait_for_timeout(20)
    page.clock.run_for(32_000)
    expect(page.get_by_text("has been restarted")).to_be_visible()
    say(page, "east")
    expect(story(page)).to_contain_text("It smells of tar.")


STORAGE_IS_SILENT_TWICE = """
  const NEVER = { addEventListener: { value() {} } };
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  if (sessionStorage.loads <= 2)
    indexedDB.open = () => (window.asked = true) && Object.create(IDBOpenDBRequest.prototype, NEVER);
"""


def test_a_page_that_is_stuck_on_its_splash_loads_itself_again_but_only_once(serve, page):
    page.clock.install()
    page.add_init_script(STORAGE_IS_SILENT_TWICE)
    page.goto(serve(SALTMARSH).url)
    page.wait_for_function("() => window.asked")
    with page.expect_event("load"):
        page.clock.run_for(21_000)
    page.wait_for_function("() => window.asked")
    page.clock.run_for(21_000)
    expect(page.get_by_text("If nothing happens")).to_be_attached()
    assert page.evaluate("fetch('site.json').then(() => sessionStorage.loads)") == "2"
    page.reload()
    expect(button(page, "Play Saltmarsh")).to_be_visible()
