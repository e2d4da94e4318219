"""Kiosks, as visitors and operators meet them. Time is Playwright's, so no countdown is waited for."""

import io
import json
import zipfile
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from endpoint import MODEL, Drop, Hold
from lanternfall.play.kiosk.config import kiosk_config, opens
from marks import wait_for_mark
from playing import SALTMARSH, button, say, settle, story, text_box

PIN = "2580"
IDLE = 600
"""Long enough that only a jump of the clock reaches it."""
WORLD = SALTMARSH.replace("{name: Lamp}]", "{name: Lamp}, {name: Gin, mature: true}]")

ALL_THAT_IS_STORED = """async () => {
  const wait = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const rows = [...Object.entries(localStorage), ...Object.entries(sessionStorage)];
  for (const { name } of await indexedDB.databases()) {
    const database = await wait(indexedDB.open(name));
    for (const table of database.objectStoreNames)
      rows.push(...(await wait(database.transaction(table).objectStore(table).getAll())));
  }
  return rows;
}"""

DROP_A_FILE = """() => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(["title: Dropped\\nlocations: [{name: Here}]"], "world.yaml"));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  return document.body.dispatchEvent(drop);
}"""


def config(pin=None, *, typing=False):
    return kiosk_config(pin=pin, salt="sea", idle_seconds=IDLE, typing=typing)


def start(page, name=None):
    button(page, "Play Saltmarsh").click()
    if name:
        expect(page.get_by_label("Your name")).to_have_value("")
        page.get_by_label("Your name").fill(name)
    expect(button(page, "Begin")).to_be_visible()
    expect(page.get_by_label("Mature content")).to_have_count(0)
    expect(button(page, "Save as a persona")).to_have_count(0)
    button(page, "Begin").click()
    settle(page)
    expect(story(page).get_by_role("article")).to_have_count(1)


def enter_pin(page, pin):
    for digit in pin:
        button(page, digit).click()
    button(page, "Unlock").click()


def test_three_visitors_play_in_turn_and_the_endpoint_dies_under_the_second(serve, page, endpoint):
    page.clock.install()
    url = serve(WORLD, kiosk=config(typing=True), endpoint=endpoint.url, model=MODEL).url
    page.goto(url)
    history = page.evaluate("history.length")

    # The first is told by the model, and walks off with a line half typed.
    endpoint.script("narrate", "The lamp is warm in your hand.")
    start(page, "Ottoline")
    say(page, "take lamp")
    expect(story(page)).to_contain_text("The lamp is warm in your hand.")
    assert "suitable for all ages" in endpoint.requests("narrate")[0].text
    text_box(page).fill("my locker code is")
    warning = page.get_by_role("alertdialog", name="Are you still there?")
    page.clock.fast_forward((IDLE - 20) * 1000)
    button(warning, "I’m still here").click()
    page.clock.fast_forward((IDLE - 20) * 1000)
    expect(warning.get_by_role("timer")).to_be_visible()
    page.clock.fast_forward(20_000)

    # Under the second the endpoint stalls in mid-sentence, and then answers nothing at all.
    start(page, "Barnaby")
    expect(text_box(page)).to_have_value("")
    first_request = len(endpoint.received)
    endpoint.script("narrate", Hold("You reach for"))
    working, endpoint.defaults = endpoint.defaults, dict.fromkeys(endpoint.defaults, Drop())
    text_box(page).fill("take lamp")
    button(page, "Send").click()
    expect(story(page)).to_contain_text("You reach for")
    page.clock.fast_forward(25_000)
    expect(story(page)).to_contain_text("You take the Lamp")
    say(page, "go east", "take key", "go west", "go north")
    assert len(endpoint.requests("narrate")) == 3, "It is tried once more, after a rest."
    say(page, "light the beacon")
    expect(page.get_by_role("region", name="The end")).to_contain_text("Safe Home")
    expect(page.locator(".notice, .toast")).to_have_count(0)
    expect(story(page)).not_to_contain_text("You reach for")
    assert page.evaluate(ALL_THAT_IS_STORED) == []
    button(page, "Finish").click()

    # The third has the model back, and leaves in the middle of a turn.
    endpoint.defaults = working
    endpoint.script("narrate", "Nobody has touched this lamp.", Hold("The boathouse door"))
    start(page, "Clementine")
    say(page, "take lamp")
    expect(story(page)).to_contain_text("Nobody has touched this lamp.")
    for trace in ("Ottoline", "Barnaby", "locker", "warm in your hand", "Safe Home"):
        assert trace not in page.content() + endpoint.requests("narrate")[-1].text
    assert not any("Ottoline" in request.text for request in endpoint.received[first_request:])
    text_box(page).fill("go east")
    button(page, "Send").click()
    expect(story(page)).to_contain_text("The boathouse door")
    assert page.evaluate(ALL_THAT_IS_STORED) == []
    button(page, "Start over").click()
    button(page, "End this story").click()
    expect(button(page, "Play Saltmarsh")).to_be_visible()
    assert (page.url, page.evaluate("history.length")) == (url, history)

    # With no PIN there is no way to the settings or the editor.
    for address in ("#/library?settings", "#/edit/any"):
        page.goto(url + address)
        expect(page).to_have_url(url)
        expect(page.get_by_role("button")).to_have_text(["Play", "Credits"])
    assert page.evaluate(ALL_THAT_IS_STORED) == []


def test_idle_time_is_counted_from_a_turn_and_not_from_when_it_is_noticed(serve, page):
    page.clock.install()
    page.goto(serve(WORLD, kiosk=config(typing=True)).url)
    start(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    say(page, "take lamp")
    page.clock.fast_forward((IDLE - 20) * 1000)
    expect(page.get_by_role("timer")).to_have_accessible_name("20 seconds left")


def test_on_plain_http_a_visitor_only_taps_and_the_operator_needs_the_pin(serve, open_on_plain_http):
    page = open_on_plain_http(serve(WORLD, kiosk=config(PIN)).url)
    url = page.url
    start(page)
    assert page.evaluate(DROP_A_FILE) is False
    for name in ("Settings", "Journey menu", "Library", "Edit"):
        expect(button(page, name)).to_have_count(0)
    expect(page.get_by_role("textbox").or_(page.locator("a[href]"))).to_have_count(0)
    for target in page.get_by_role("button").all():
        assert target.bounding_box()["height"] >= 48, target.inner_text()
    for step in ("Go to Boathouse", "Take the Brass Key", "Go to Quay", "Go to Tower"):
        button(page.get_by_role("list", name="Suggested actions"), step).tap()
        settle(page)
    button(page, "More things to do").tap()
    button(page.get_by_role("tabpanel"), "Light the beacon").tap()
    button(page, "Finish").tap()

    button(page, "Operator").tap()
    keypad = page.get_by_role("dialog", name="Operator’s PIN")
    # The wait is only 15 seconds, which loading the page again could use up.
    now = page.evaluate("Date.now()") / 1000
    page.clock.set_fixed_time(now)
    for answer in ("That is not the PIN.", "That is not the PIN.", "Too many tries."):
        enter_pin(page, "1111")
        expect(keypad).to_contain_text(answer)
    page.goto("about:blank")
    page.goto(url + "#/library?settings")
    expect(keypad).to_contain_text("Too many tries.")
    expect(button(page, "Unlock")).to_be_disabled()
    page.clock.set_system_time(now + 15)
    enter_pin(page, PIN)
    button(page.get_by_role("dialog", name="Settings"), "Done").tap()

    # What the operator plays is saved, but is not for visitors.
    expect(button(page, "Play Dropped")).to_have_count(0)
    expect(button(page, "New world")).to_be_visible()
    button(page, "Play Saltmarsh").tap()
    button(page, "Begin").tap()
    settle(page)
    journey = page.url
    assert urlsplit(journey).fragment.startswith("/journey/")
    page.clock.fast_forward(IDLE * 1000)
    expect(button(page, "Operator")).to_be_visible()
    page.goto(journey)
    expect(page).to_have_url(url)
    expect(page.get_by_role("button")).to_have_text(["Play", "Credits", ""])


def test_the_next_visitor_gets_the_page_at_its_own_size(serve, page):
    page.clock.install()
    page.goto(serve(WORLD, kiosk=config()).url)
    expect(button(page, "Play Saltmarsh")).to_be_visible()  # Drawing it would undo an earlier pinch.
    history = page.evaluate("history.length")
    screen = page.context.new_cdp_session(page)

    def pinch_and_walk_off():
        screen.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2.5})
        page.wait_for_function("() => visualViewport.scale === 2.5")
        page.clock.fast_forward(IDLE * 1000)
        page.wait_for_function("() => visualViewport.scale === 1")
        expect(button(page, "Play Saltmarsh")).to_be_visible()

    pinch_and_walk_off()
    button(page, "Play Saltmarsh").click()
    expect(button(page, "Begin")).to_be_visible()
    pinch_and_walk_off()
    assert page.evaluate("history.length") == history

    # The browser's own zoom could not be undone, so its keys size the text.
    button(page, "Play Saltmarsh").click()
    page.keyboard.press("Control+=")
    expect(page.locator("html")).to_have_css("--text-scale", "1.1")
    button(page, "Start over").click()
    expect(page.locator("html")).to_have_css("--text-scale", "1")


@pytest.mark.soak_only
def test_publish_makes_a_kiosk_and_keeps_the_pin_and_any_key_out_of_it(serve, page):
    page.goto(serve(SALTMARSH).url)
    wait_for_mark(page, "engine-ready")
    button(page, "New world").click()
    button(page, "Publish").click()
    page.get_by_label("Kiosk", exact=True).check()
    page.get_by_label("Operator’s PIN").fill("907214365")
    page.get_by_label("Idle time, in seconds").fill("45")
    page.get_by_label("Endpoint").fill("http://localhost:8080/v1?key=sk-secret")
    button(page, "Download site").click()
    expect(page.get_by_role("dialog").get_by_text("it may be a key")).to_be_in_viewport(ratio=0.9)
    page.get_by_label("Endpoint").fill("http://localhost:8080/v1")
    page.get_by_label("Model", exact=True).fill("small")
    with page.expect_download() as download:
        button(page, "Download site").click()

    with zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())) as archive:
        text = archive.read("site.json").decode()
    index = json.loads(text)
    assert index["options"] == {"endpoint": "http://localhost:8080/v1", "model": "small"}
    assert (index["kiosk"]["idle_seconds"], index["kiosk"]["typing"]) == (45, False)
    assert opens(index["kiosk"]["lock"], "907214365")
    assert "907214365" not in text + json.dumps(page.evaluate(ALL_THAT_IS_STORED))
