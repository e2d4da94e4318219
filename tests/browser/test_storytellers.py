"""Playing with a model, which is a scripted server on another loopback origin."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from endpoint import MODEL, Endpoint, Fail, Hold, Say
from playing import SALTMARSH, begin, button, choose, export, press, reload, say, settle, story, submit

KEY = "sk-lantern-0123456789"

EVERYTHING_IN_THE_DATABASE = """async () => {
  const wait = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const [{ name }] = await indexedDB.databases();
  const database = await wait(indexedDB.open(name));
  const read = (table) => wait(database.transaction(table).objectStore(table).getAll());
  return JSON.stringify(await Promise.all([...database.objectStoreNames].map(read)));
}"""

RECORD_WHAT_THE_WORKER_IS_SENT = """
  window.sentToWorker = "";
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (sent, ...rest) {
    window.sentToWorker += sent.message + new TextDecoder().decode(sent.data);
    post.call(this, sent, ...rest);
  };
"""

# Stands in for an engine that names the wrong server.
DIVERT_THE_WORKERS_REQUESTS = """
  window.Worker = class extends Worker {
    set onmessage(hear) {
      super.onmessage = ({ data }) => {
        if (window.diversion && data.message) data.message = data.message.replaceAll(...diversion);
        hear({ data });
      };
    }
  };
"""


def unpacked(data):
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return b"".join(archive.read(name) for name in archive.namelist())


@pytest.mark.fault(kind="broken-stream")
def test_a_turn_streams_and_can_be_stopped_and_retried(serve, page, endpoint):
    begin(page, serve(SALTMARSH, endpoint=endpoint.url, model=MODEL).url)
    flowing = Hold("You lift the lamp ", "and the fog steps back.")
    endpoint.script("narrate", flowing)
    submit(page, "take lamp")
    expect(story(page)).to_contain_text("You lift the lamp")
    expect(story(page)).to_have_attribute("aria-busy", "true")
    flowing.release()
    settle(page)
    expect(story(page)).to_contain_text("You lift the lamp and the fog steps back.")

    endpoint.script("narrate", Hold("You set off along "), Say("The boards", finish=None), "You arrive.")
    submit(page, "go east")
    expect(story(page)).to_contain_text("You set off along")
    press(page, "Stop")
    expect(page.get_by_role("heading", level=1)).to_have_text("Quay")
    press(page, "Retry")
    expect(story(page)).to_contain_text("The boards")
    expect(page.get_by_role("heading", level=1)).to_have_text("Quay")
    press(page, "Retry")
    expect(story(page)).to_contain_text("You arrive.")
    expect(page.get_by_role("heading", level=1)).to_have_text("Boathouse")


def test_a_reload_in_mid_turn_loses_no_line_no_finished_prose_and_nothing_learnt(serve, page, endpoint):
    begin(page, serve(SALTMARSH, endpoint=endpoint.url, model=MODEL).url)
    endpoint.script("narrate", Fail(400, "Unknown field: stream_options"))
    say(page, "look")
    learnt_after = len(endpoint.received)
    recording = Hold()
    endpoint.script("narrate", Hold("Your hand closes on "), "The lamp is yours.")
    endpoint.script("record", recording)
    submit(page, "take lamp")
    expect(story(page)).to_contain_text("Your hand closes on")

    reload(page)
    expect(story(page)).to_contain_text("The lamp is yours.")
    expect(page.get_by_text("Noting what changed")).to_be_visible()
    # The step is shown before its request is sent. Left unclaimed, the hold would stop the next page's.
    assert recording.reached.wait(60)
    narrations = len(endpoint.requests("narrate"))
    reload(page)
    say(page, "go east")
    expect(story(page)).to_contain_text("The lamp is yours.")
    expect(story(page).get_by_text("take lamp", exact=True)).to_have_count(1)
    assert len(endpoint.requests("narrate")) == narrations + 1
    assert not any("stream_options" in request.body for request in endpoint.received[learnt_after:])


@pytest.mark.fault(kind="shared-key")
def test_a_key_goes_to_its_own_server_and_nowhere_else(serve, page, endpoint, guard):
    endpoint.key = KEY
    page.add_init_script(RECORD_WHAT_THE_WORKER_IS_SENT)
    begin(page, serve(SALTMARSH).url)
    button(page, "Settings").click()
    page.get_by_label("Who tells the story").select_option(label="Custom")
    page.get_by_label("Server address").fill(endpoint.url.removeprefix("http://"))
    page.get_by_label("API key").fill("not-the-right-one")
    button(page, "Test connection").click()
    expect(page.get_by_role("alert")).to_contain_text("key")
    page.get_by_label("API key").fill(f" {KEY}\u200b ")
    button(page, "Test connection").click()
    expect(page.get_by_label("Model", exact=True)).to_have_value(MODEL)

    with Endpoint() as other:
        guard.allow(other.url)
        page.get_by_label("Server address").fill(other.url)
        expect(page.get_by_label("API key")).to_have_value("")
        button(page, "List models").click()
        expect(page.get_by_role("dialog").get_by_role("status")).to_be_visible()
        assert other.received
        assert KEY not in json.dumps([request.headers for request in other.received])

    page.get_by_label("Server address").fill(endpoint.url)
    button(page, "Done").click()
    endpoint.script("narrate", Fail(401, f"Incorrect API key provided: {KEY}"), "You take it.")
    say(page, "take lamp")
    expect(button(page, "Retry")).to_be_visible()
    assert KEY not in page.evaluate(EVERYTHING_IN_THE_DATABASE)
    press(page, "Retry")
    expect(story(page)).to_contain_text("You take it.")
    for item in ("Export journey", "Export story as Markdown"):
        contents = unpacked(export(page, item)[1])
        assert b"You take it." in contents
        assert KEY.encode() not in contents
    assert "take lamp" in page.evaluate("sentToWorker")
    assert KEY not in page.evaluate("sentToWorker + location.href + JSON.stringify(localStorage)")

    button(page, "Settings").click()
    page.get_by_label("Remember on this device").check()
    assert KEY in page.evaluate("JSON.stringify(localStorage)")
    page.get_by_label("Remember on this device").uncheck()
    assert KEY not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.fault(kind="eviction")
@pytest.mark.fault(kind="shared-key")
def test_a_missing_key_is_asked_for_at_the_turn_and_a_short_one_is_never_kept(serve, page, endpoint):
    endpoint.key = "quokkas"
    begin(page, serve(SALTMARSH, endpoint=endpoint.url, model=MODEL).url)
    say(page, "take lamp")
    expect(story(page)).to_contain_text("No API key is entered")
    endpoint.script("narrate", Fail(403, "quokkas may not use this model"))
    story(page).get_by_label("API key").fill("quokkas")
    story(page).get_by_label("API key").press("Enter")
    expect(story(page)).to_contain_text("*** may not use this model")
    settle(page)
    assert "quokkas" not in page.evaluate(EVERYTHING_IN_THE_DATABASE)
    assert b"quokkas" not in unpacked(export(page)[1])
    press(page, "Retry")
    expect(story(page)).to_contain_text("The moment passes quietly.")

    button(page, "Settings").click()
    page.get_by_text("Style and tuning").click()
    size = page.get_by_label("Context size")
    for typed, held, kept in (("", 4096, "4096"), ("", 16_384, "16384"), ("6000", 32_000, "6000")):
        endpoint.pages["/v1/models"] = {"data": [{"id": MODEL, "context_length": held}]}
        if typed:
            size.fill(typed)
        button(page, "Test connection").click()
        expect(page.get_by_role("dialog")).to_contain_text(f"It can hold {held:,} tokens.")
        expect(size).to_have_value(kept)


@pytest.mark.fault(kind="shared-key")
def test_a_draft_asks_to_be_kept_and_its_exports_are_dated_and_hold_no_key(serve, page, endpoint):
    page.add_init_script("navigator.storage.persist = async () => !(window.askedToPersist = true)")
    page.goto(serve(SALTMARSH, endpoint=endpoint.url, model=MODEL).url)
    button(page, "Settings").click()
    page.get_by_label("API key").fill(KEY)
    page.get_by_label("Remember on this device").check()
    button(page, "Done").click()
    assert KEY in page.evaluate("JSON.stringify(localStorage)")

    button(page, "New world").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert page.evaluate("window.askedToPersist")
    button(page, "Library").click()
    drafts = page.get_by_role("region", name="Your drafts")
    expect(drafts).to_contain_text("Never exported")
    button(page, "Edit New World").click()
    with page.expect_download() as world:
        choose(page, "Draft menu", "Export as .world")
    button(page, "Publish").click()
    with page.expect_download() as site:
        button(page, "Download site").click()
    for download in (world, site):
        contents = unpacked(download.value.path().read_bytes())
        assert b"New World" in contents
        assert KEY.encode() not in contents
    page.keyboard.press("Escape")
    button(page, "Library").click()
    expect(drafts).to_contain_text("Exported just now")


def test_no_redirect_or_wrong_url_carries_a_framed_pages_key_elsewhere(serve, page, endpoint):
    page.add_init_script(DIVERT_THE_WORKERS_REQUESTS)
    host = serve(SALTMARSH, endpoint=endpoint.url, model=MODEL)
    page.goto(
        host.publish({"index.html": f"<iframe src='{host.url}' width=900 height=700>".encode()}, "portal/")
    )
    frame = page.frames[1]
    button(frame, "Settings").click()
    frame.get_by_label("API key").fill(KEY)
    expect(frame.get_by_label("Remember on this device")).to_have_count(0)
    assert KEY not in frame.evaluate("JSON.stringify([localStorage, sessionStorage])")

    with Endpoint() as other:
        endpoint.defaults["test"] = Fail(307, headers={"Location": other.origin + other.chat_path})
        button(frame, "Test connection").click()
        expect(frame.get_by_role("alert")).to_be_visible()
        assert KEY in json.dumps(endpoint.requests("test")[0].headers)

        frame.evaluate("(origins) => { window.diversion = origins }", [endpoint.origin, other.origin])
        frame.get_by_label("Model", exact=True).fill("another")
        button(frame, "Test connection").click()
        expect(frame.get_by_role("alert")).to_be_visible()
        assert other.received == []

    frame.get_by_label("Who tells the story").select_option(label="OpenRouter")
    expect(frame.get_by_role("dialog")).to_contain_text("cannot work inside another site’s page")
    expect(button(frame, "Sign in with OpenRouter")).to_have_count(0)
    expect(frame.get_by_label("API key")).to_be_editable()


def test_html_in_a_world_a_line_and_a_reply_stays_text(serve, page, endpoint):
    markup = "<img src=x onerror=ran=1><b>bold</b>"
    picture = f"![a map]({endpoint.origin}/map.png) [a link]({endpoint.origin}/page)"
    world = {
        "title": f"Fen {markup}",
        "summary": markup,
        "intro": f"Intro {markup} {picture}",
        "cover": "assets/cover.svg",
        "locations": [{"name": f"Hut {markup}", "description": markup, "backdrops": "assets/cover.svg"}],
    }
    cover = '<svg xmlns="http://www.w3.org/2000/svg"><script>top.ran=1</script></svg>'
    files = {"world.json": json.dumps(world), "assets/cover.svg": cover}
    begin(page, serve(files, endpoint=endpoint.url, model=MODEL).url, world["title"])
    endpoint.script("narrate", f"Reply {markup} <script>ran=1</script> {picture}")
    say(page, f"say {markup}")

    expect(page.get_by_role("heading", level=1)).to_have_text(f"Hut {markup}")
    expect(story(page)).to_contain_text(f"Intro {markup}")
    expect(story(page)).to_contain_text(f"Reply {markup} <script>ran=1</script>")
    expect(page.locator("#app").locator("a, b, script, img:not([src^='data:image/'])")).to_have_count(0)
    expect(page.locator("img").first).to_be_attached()
    assert page.evaluate("window.ran") is None
    assert {request.path for request in endpoint.received} <= {"/v1/chat/completions", "/v1/models"}
