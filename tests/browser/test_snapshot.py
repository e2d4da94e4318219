"""The engine's snapshot. It leans on private parts of Pyodide, so an upgrade that breaks it fails here."""

import copy
import struct

import pytest
from playwright.sync_api import expect

from endpoint import MODEL, Hold
from marks import wait_for_mark
from playing import SALTMARSH, begin, button, give_file, reload, say, settle, story, submit
from snapshots import STORED, cache_name, wait_for_snapshot, was_restored

makes_snapshot = pytest.mark.first_visit(makes_snapshot=True)

WATCH_THE_WORKERS = """
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      const seen = { worker: this, making: options.name.startsWith("making"), heard: [], sent: [] };
      workers.push(seen);
      this.seen = seen;
      this.addEventListener("message", ({ data }) => seen.heard.push(data));
    }
    postMessage(message) {
      this.seen.sent.push(message ?? null);
      super.postMessage(message);
    }
  };
  const ask = navigator.locks.request.bind(navigator.locks);
  navigator.locks.request = async (name, ...rest) => {
    if (!name.endsWith("snapshot")) return ask(name, ...rest);
    if (window.hold) await new Promise((go) => (window.letItBegin = go));
    return ask(name, ...rest).finally(() => (window.decided = true));
  };
"""

HOLDS = """async ([cacheName, key, words]) => {
  const memory = await (await caches.match(key, { cacheName })).text();
  return words.filter((word) => memory.includes(word));
}"""

SCRIPTED = b"""
title: Ferry
items: [{name: Horn, uses: 1, scripts: {used: 'say("It carries far.")'}}]
player_items: [Horn]
locations: [Jetty]
"""


def tries_to_make_one(page):
    """Waits for the page to decide, and for any try to end."""
    page.wait_for_function("() => window.decided")
    return page.evaluate("workers.some(({ making }) => making)")


def checksum(body):
    """As in packing.ts."""
    words = memoryview(body).cast("I")
    total = len(words)
    for word in words:
        total = ((total << 13 | total >> 19) ^ word) * 0x9E3779B1 % 2**32
    return str(total)


def without_most_blocks(body, left=30):
    """A well-formed snapshot, of a memory that is blank after its first few blocks."""
    head_size, count = struct.unpack_from("<2I", body)
    kept = struct.pack(f"<{count}I", *(at < left for at in range(count)))
    return body[:8] + kept + body[8 + len(kept) :][: head_size + left * 65536]


def limit_storage(page, host, size):
    quota = {"origin": host.origin.rstrip("/"), "quotaSize": size}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)


@makes_snapshot
def test_it_is_made_between_turns_from_nothing_of_the_players_and_replaces_an_older_builds(
    serve, page, endpoint, snapshot
):
    host = serve(SALTMARSH, endpoint=endpoint.url, model=MODEL)
    older = copy.copy(snapshot)
    older.entry = {**snapshot.entry, "key": "/worker-OLDER.js"}
    older.give(page.context, host, "saltmarsh")
    page.add_init_script(WATCH_THE_WORKERS + "window.hold = true;")
    begin(page, host.url)
    assert not was_restored(page)
    page.wait_for_function("() => window.letItBegin")

    flowing = Hold("You lift the lamp ", "and the fog steps back.")
    endpoint.script("narrate", flowing)
    submit(page, "take lamp")
    expect(story(page)).to_contain_text("You lift the lamp")
    page.evaluate("letItBegin()")
    page.wait_for_function("() => workers[1]?.heard.includes('waiting')")
    page.wait_for_timeout(500)
    assert page.evaluate("workers[1].sent") == []
    flowing.release()
    settle(page)

    name, key = wait_for_snapshot(page)
    assert page.evaluate(STORED) == [[cache_name("saltmarsh"), host.origin + snapshot.entry["key"][1:]]]
    assert set(page.evaluate("workers[1].sent")) == {None}
    words = ["lanternfall.calls.playing", "Saltmarsh", "saltmarsh", "fog steps back", endpoint.url]
    assert page.evaluate(HOLDS, [name, key, words]) == words[:1]
    reload(page)
    assert was_restored(page)
    expect(story(page)).to_contain_text("the fog steps back")


def test_a_restored_engine_loads_yaml_scripts_and_the_editor_and_is_restored_after_a_crash(serve, page):
    page.add_init_script(WATCH_THE_WORKERS)
    page.goto(serve(SALTMARSH).url)
    assert was_restored(page)
    give_file(page, "Open a world", "world.yaml", SCRIPTED)
    button(page, "Play Ferry").click()
    button(page, "Begin").click()
    settle(page)

    page.evaluate("workers[0].worker.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory.' }))")
    expect(page.get_by_text("has been restarted")).to_be_visible()
    say(page, "use the horn")
    expect(story(page)).to_contain_text("It carries far.")
    assert page.evaluate("workers[1].heard.find(({ kind }) => kind === 'ready').restored")
    button(page, "Library").click()
    button(page, "New world").click()
    button(page, "Publish").click()
    expect(button(page, "Download site")).to_be_enabled()


@pytest.mark.first_visit
@pytest.mark.parametrize("fault", ["one bit", "whole but unusable"])
def test_a_bad_one_is_deleted_and_the_start_is_an_ordinary_one(serve, page, snapshot, fault):
    host, bad = serve(SALTMARSH), copy.copy(snapshot)
    if fault == "one bit":
        bad.memory = snapshot.memory[:-1] + bytes([snapshot.memory[-1] ^ 1])
    else:
        bad.memory = without_most_blocks(snapshot.memory)
        headers = snapshot.entry["headers"] | {"snapshot-checksum": checksum(bad.memory)}
        bad.entry = {**snapshot.entry, "headers": headers}
    bad.give(page.context, host, "saltmarsh")
    begin(page, host.url)
    expect(story(page)).to_contain_text("The ferry leaves you in the fog.")
    assert not was_restored(page)
    assert page.evaluate(STORED) == []
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_worker_that_never_wakes_is_replaced_by_one_that_starts_without_it(serve, page):
    page.add_init_script("""
      window.Worker = class extends Worker {
        constructor(address, options) {
          super(address, options);
          if (options.name) this.terminate();
          window.asked = true;
        }
      };
    """)
    page.clock.install()
    page.goto(serve(SALTMARSH).url)
    page.wait_for_function("() => window.asked")
    page.clock.run_for(21_000)
    button(page, "Play Saltmarsh").click()
    button(page, "Begin").click()
    say(page, "take lamp")
    expect(story(page)).to_contain_text("You take")


@makes_snapshot
@pytest.mark.fault(kind="full-storage")
def test_it_gives_way_to_a_save_and_is_not_made_again(serve, page, snapshot):
    host = serve(SALTMARSH)
    snapshot.give(page.context, host, "saltmarsh")
    page.add_init_script(WATCH_THE_WORKERS)
    limit_storage(page, host, len(snapshot.memory) // 2)
    begin(page, host.url)
    assert was_restored(page)
    say(page, "go east")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert page.evaluate(STORED) == []

    limit_storage(page, host, 10**10)
    reload(page)
    expect(story(page)).to_contain_text("It smells of tar.")
    settle(page)
    assert not tries_to_make_one(page)


@pytest.mark.fault(kind="full-storage")
def test_it_gives_way_to_the_offline_copy(serve, new_page, snapshot):
    host, page = serve(SALTMARSH), new_page(service_workers="allow")
    # There is room for the journeys, and for either the snapshot or the site.
    limit_storage(page, host, len(snapshot.memory) + 8_000_000)
    page.goto(host.url)
    assert was_restored(page)
    wait_for_mark(page, "offline-ready")
    assert page.evaluate(STORED) == []
    expect(page.get_by_role("alert")).to_have_count(0)


@makes_snapshot
@pytest.mark.soak_only
def test_one_that_is_refused_for_space_is_no_error_and_is_not_tried_at_every_visit(serve, page):
    host = serve(SALTMARSH)
    # Browsers overstate the room, so as to tell sites little about the device.
    page.add_init_script(WATCH_THE_WORKERS + "navigator.storage.estimate = async () => ({ quota: 1e10 });")
    limit_storage(page, host, 5_000_000)
    page.goto(host.url)
    assert tries_to_make_one(page)
    assert page.evaluate("workers[1].heard.at(-1)") == "failed"
    expect(page.get_by_role("alert")).to_have_count(0)

    reload(page)
    assert not was_restored(page)
    assert not tries_to_make_one(page)
    page.add_init_script("const { now } = Date; Date.now = () => now() + 8 * 24 * 3600 * 1000;")
    reload(page)
    page.wait_for_function("() => workers[1]?.making")
