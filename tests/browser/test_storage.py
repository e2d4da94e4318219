"""Saving when the browser, another tab or the worker gets in the way."""

import pytest
from playwright.sync_api import expect

from fleeting import NOTE_WEB_STORAGE
from journeys import Page
from playing import SALTMARSH, begin, button, export, press, reload, say, settle, story, submit, text_box

# What a page on a plain-http address has to do without.
INSECURE_CONTEXT = """
  for (const name of ["locks", "storage", "serviceWorker"]) delete Navigator.prototype[name];
  for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
"""

FILLABLE_DISK = """
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...parts) {
    if (window.diskFull && this.name === "screens") throw new DOMException("Full.", "QuotaExceededError");
    return put.apply(this, parts);
  };
  navigator.storage.persist = async () => !(window.askedToPersist = true);
"""

STORAGE_DENIED = """
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied.", "SecurityError"); } });
  }
"""

# Each tab believes that it alone has the journey.
DEAF_TABS = """
  if (navigator.locks) navigator.locks.request = (name, options, work) => work({ name });
  BroadcastChannel.prototype.postMessage = () => {};
"""

# A tab that asks who writes takes the journey if the answer is late, as on a busy machine it may be.
WAIT_FOR_THE_WRITER = """
  const post = BroadcastChannel.prototype.postMessage;
  BroadcastChannel.prototype.postMessage = function (news) {
    post.call(this, news);
    if (news.type !== "who-writes") return;
    const set = setTimeout;
    window.setTimeout = (giveUp) => (window.setTimeout = set) && set(giveUp, 60_000);
  };
"""

KEEP_THE_WORKER = """
  window.Worker = class extends Worker {
    constructor(...parts) { super(...parts); window.worker = this; }
  };
"""


def saved_mark(page):
    return page.get_by_text("Saved", exact=True)


@pytest.mark.parametrize("script", ["", INSECURE_CONTEXT], ids=["with locks", "on plain http"])
@pytest.mark.fault(kind="two-tabs")
def test_a_second_tab_reads_along_until_it_takes_over(serve, page, script):
    page.context.add_init_script(script)
    begin(page, serve(SALTMARSH).url)
    second = page.context.new_page()
    second.add_init_script(WAIT_FOR_THE_WRITER)
    second.goto(page.url)
    expect(text_box(second)).to_be_disabled()
    say(page, "go east")
    expect(story(second)).to_contain_text("It smells of tar.")

    button(second, "Take over").click()
    expect(text_box(page)).to_be_disabled()
    say(second, "take key")
    expect(story(page)).to_contain_text("take key")

    second.goto("about:blank")
    say(page, "west", "north")
    expect(story(page)).to_contain_text("The beacon is cold.")


@pytest.mark.fault(kind="full-storage")
@pytest.mark.fault(kind="eviction")
def test_a_turn_that_does_not_fit_stays_on_screen_and_can_be_exported_or_saved_later(serve, page):
    page.add_init_script(FILLABLE_DISK)
    begin(page, serve(SALTMARSH).url)
    expect(saved_mark(page)).to_be_visible()
    assert page.evaluate("window.askedToPersist")

    page.evaluate("window.diskFull = true")
    say(page, "go east", "take key")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    expect(saved_mark(page)).to_have_count(0)
    with page.expect_download():
        button(page, "Export journey").click()
    button(page, "Library").click()
    button(page, "Continue Saltmarsh").click()
    expect(story(page)).to_contain_text("take key")

    page.evaluate("window.diskFull = false")
    press(page, "Save again")
    expect(saved_mark(page)).to_be_visible()
    reload(page)
    say(page, "west", "north")
    expect(story(page)).to_contain_text("The beacon is cold.")


def test_play_goes_on_in_memory_where_storage_is_denied(serve, page):
    page.add_init_script(STORAGE_DENIED)
    begin(page, serve(SALTMARSH).url)
    say(page, "go east")
    expect(story(page)).to_contain_text("It smells of tar.")
    expect(page.get_by_text("not letting the site save")).to_be_visible()
    expect(saved_mark(page)).to_have_count(0)
    assert export(page)[0].endswith(".journey")


def test_a_dead_worker_is_replaced_at_the_last_saved_turn(serve, page):
    page.add_init_script(KEEP_THE_WORKER)
    begin(page, serve(SALTMARSH).url)
    say(page, "east", "take key")
    page.evaluate("worker.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory.' }))")
    expect(page.get_by_text("has been restarted")).to_be_visible()
    say(page, "west", "north")
    expect(story(page)).to_contain_text("The beacon is cold.")


def test_sites_on_one_origin_keep_their_own_journeys_wherever_they_move(serve, build_site, page):
    host = serve(SALTMARSH, path="first/")
    begin(page, host.url)
    page.goto(host.publish(build_site(SALTMARSH, id="neighbour"), "second/"))
    expect(button(page, "Play Saltmarsh")).to_be_visible()
    expect(button(page, "Continue Saltmarsh")).to_have_count(0)
    page.goto(host.publish(build_site(SALTMARSH), "moved/"))
    button(page, "Continue Saltmarsh").click()
    settle(page)
    expect(story(page)).to_contain_text("The ferry leaves you in the fog.")


@pytest.mark.fault(kind="full-storage")
def test_a_quota_that_is_really_spent_is_reported_and_the_export_holds_every_turn(serve, page):
    host = serve(SALTMARSH)
    quota = {"origin": host.origin.rstrip("/"), "quotaSize": 1}
    page.goto(host.url)
    button(page, "Play Saltmarsh").click()
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    button(page, "Begin").click()
    say(page, "go east", "take key")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    expect(saved_mark(page)).to_have_count(0)
    with page.expect_download() as download:
        button(page, "Export journey").click()
    turns = Page().take_in(download.value.path().read_bytes()).screen["passages"]
    assert [turn["input"] for turn in turns[1:]] == ["go east", "take key"]


@pytest.mark.fault(kind="two-tabs")
def test_tabs_that_cannot_hear_each_other_still_overwrite_nothing(serve, page):
    page.context.add_init_script(DEAF_TABS)
    begin(page, serve(SALTMARSH).url)
    second = page.context.new_page()
    second.goto(page.url)
    say(second, "go east")
    submit(page, "take lamp")
    expect(page.get_by_text("This journey is open in another tab", exact=True)).to_be_visible()
    expect(story(page)).to_contain_text("It smells of tar.")
    expect(story(page)).not_to_contain_text("take lamp")
    expect(text_box(page)).to_have_value("take lamp")


def test_a_line_is_not_played_again_when_a_crash_leaves_web_storage_behind_the_database(serve, page):
    page.add_init_script(NOTE_WEB_STORAGE)
    begin(page, serve(SALTMARSH).url)
    say(page, "wait a moment")
    key, value = page.evaluate("written.find(([, value]) => value.includes('wait a moment'))")
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, value])
    reload(page)
    say(page, "go east")
    expect(story(page).get_by_text("wait a moment", exact=True)).to_have_count(1)
