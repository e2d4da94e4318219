"""Playing with the built-in storyteller."""

import json
import re

import pytest
from playwright.sync_api import expect

from fleeting import NOTE_WEB_STORAGE, wait_for_stored_settings
from marks import wait_for_mark
from playing import (
    SALTMARSH,
    begin,
    button,
    choose,
    export,
    hold_engine,
    press,
    reload,
    say,
    settle,
    story,
    submit,
    text_box,
)

COVER_ALL_BUT = """(height) => {
  if (height) Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
  else delete visualViewport.height;
  visualViewport.dispatchEvent(new Event("resize"));
}"""
WITHIN_THE_TOP = """([part, height]) => {
  const { left, top, bottom } = part.getBoundingClientRect();
  return top >= 0 && bottom <= height && part.contains(document.elementFromPoint(left + 8, bottom - 8));
}"""


@pytest.mark.first_visit
def test_a_first_visit_leads_to_an_ending(serve, page):
    begin(page, serve(SALTMARSH).url)
    assert wait_for_mark(page, "first-screen") < wait_for_mark(page, "engine-ready")
    expect(story(page)).to_contain_text("The ferry leaves you in the fog.")

    say(page, "go north")
    expect(story(page)).to_contain_text("The tower door is locked.")
    page.get_by_role("tabpanel").get_by_role("button", name="Boathouse").click()
    say(page, "take the key", "frobnicate the gulls", "west", "north")
    expect(page.get_by_role("list", name="Changes").filter(has_text="Brass Key").last).to_be_visible()
    page.get_by_role("tab", name="Journal").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("Guide the boats in")
    page.get_by_role("tab", name="Log").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("Brass Key")
    button(page.get_by_role("list", name="Suggested actions"), "Light the beacon").click()
    expect(page.get_by_role("heading", name="Safe Home")).to_be_visible()
    expect(story(page)).to_contain_text("One by one the boats come in.")

    settle(page)
    name, markdown = export(page, "Export story as Markdown")
    assert name.endswith(".md")
    assert b"frobnicate the gulls" in markdown
    assert b"One by one the boats come in." in markdown
    button(page, "Library").click()
    expect(page.get_by_role("region", name="Your journeys")).to_contain_text("Safe Home")


@pytest.mark.fault(kind="branch")
def test_undoing_editing_and_branching_keep_each_turns_whole_state(serve, page):
    begin(page, serve(SALTMARSH).url)
    say(page, "take lamp", "east", "take key")
    key_lying_here = page.get_by_role("tabpanel").get_by_role("button", name="Brass Key")
    expect(key_lying_here).to_have_count(0)

    press(page, "Undo")
    expect(key_lying_here).to_be_visible()
    press(page, "Redo")
    expect(key_lying_here).to_have_count(0)

    press(page, "Regenerate")
    expect(story(page)).to_contain_text("2 of 2")
    button(page, "Edit").click()
    page.get_by_role("textbox", name="Passage").fill("It is *colder* than it looks.")
    press(page, "Save")
    expect(story(page).get_by_role("emphasis")).to_have_text("colder")
    expect(key_lying_here).to_have_count(0)
    press(page, "Previous version")
    expect(story(page)).not_to_contain_text("colder")

    choose(page, "Options for turn 1", "Branch from here")
    expect(story(page)).not_to_contain_text("take key")
    say(page, "go north")
    expect(story(page)).to_contain_text("The tower door is locked.")

    choose(page, "Journey menu", "Branches")
    page.get_by_role("dialog").get_by_role("button", name="colder").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Boathouse")


def test_a_story_is_read_and_typed_into_before_the_engine_starts(serve, page):
    begin(page, serve(SALTMARSH).url)
    say(page, "take lamp")
    release = hold_engine(page)
    page.add_init_script(NOTE_WEB_STORAGE)
    page.reload()
    expect(story(page)).to_contain_text("take lamp")
    submit(page, "go east")
    expect(story(page)).to_have_attribute("aria-busy", "true")
    expect(page.get_by_role("progressbar")).to_be_visible()
    # The outbox is written only once the tab has its lock and has read what was there.
    page.wait_for_function(
        "() => written.some(([key, value]) => /outbox$/.test(key) && /go east/.test(value))"
    )

    page.reload()
    expect(story(page)).to_contain_text("go east")
    submit(page, "take key")
    release()
    settle(page)
    expect(story(page)).to_contain_text(re.compile("go east.*It smells of tar.*take key", re.DOTALL))
    expect(story(page).get_by_text("go east", exact=True)).to_have_count(1)


@pytest.mark.fault(kind="input-method")
def test_enter_that_confirms_a_composition_sends_nothing_and_a_refused_line_comes_back(serve, page):
    begin(page, serve(SALTMARSH).url)
    # No other field or shortcut can act on these keys either, since no handler hears them.
    page.evaluate("document.addEventListener('keydown', () => { window.heard = true }, { capture: true })")
    text_box(page).focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "zhonglou", "selectionStart": 8, "selectionEnd": 8})
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13}
    )
    keyboard.send("Input.insertText", {"text": "钟楼"})
    # Safari ends the composition first, and then sends the key.
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    expect(text_box(page)).to_have_value("钟楼")
    assert page.evaluate("window.heard") is None
    text_box(page).press("Enter")
    settle(page)
    expect(story(page).locator(".player-line > p")).to_have_text(["钟楼"])

    say(page, "افتح الباب")
    expect(story(page).locator(".player-line > p").last).to_have_css("direction", "rtl")

    submit(page, "a" * 8001)
    expect(page.get_by_role("alert")).to_contain_text("8,000")
    expect(text_box(page)).to_have_value("a" * 8001)


def most_elements_restyled(browser, page, line):
    """At once, during a turn. One selector that watches the whole page can make it all of them."""
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    say(page, line)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return max(
        event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree"
    )


@pytest.mark.soak_only
def test_a_long_story_draws_only_part_of_itself_and_pages_back_to_its_opening(serve, browser, page):
    begin(page, serve(SALTMARSH).url)
    page.get_by_role("button", name="Side panel").click()
    for number in range(64):
        submit(page, f"hum verse {number}")
    settle(page)
    expect(story(page).get_by_role("article")).to_have_count(34)
    expect(story(page).get_by_text("hum verse 63", exact=True)).to_be_in_viewport()

    button(page, "Earlier passages").click()
    expect(story(page).get_by_role("article")).to_have_count(54)
    button(page, "Earlier passages").click()
    expect(story(page)).to_contain_text("The ferry leaves you in the fog.")
    expect(story(page).get_by_role("article")).to_have_count(60)
    button(page, "Back to the latest").click()
    expect(story(page).get_by_text("hum verse 63", exact=True)).to_be_in_viewport()

    assert story(page).locator("*").count() > 150
    assert most_elements_restyled(browser, page, "hum the chorus") < 100


@pytest.mark.fault(kind="phone")
def test_a_phone_keeps_the_box_and_the_latest_passage_in_view(serve, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    begin(page, serve(SALTMARSH).url)
    say(page, "look", "take lamp", "look again")
    button(page, "Scene").tap()
    page.get_by_role("dialog").get_by_role("button", name="Boathouse").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)

    text_box(page).focus()
    # On iOS the keyboard covers the page, which keeps its size.
    page.evaluate(COVER_ALL_BUT, 380)
    for part in (text_box(page), story(page).get_by_text("It smells of tar.")):
        page.wait_for_function(WITHIN_THE_TOP, arg=[part.element_handle(), 380])
    page.evaluate(COVER_ALL_BUT, None)
    keyboard_up, on_its_side = {"width": 360, "height": 380}, {"width": 740, "height": 360}
    for size in (keyboard_up, on_its_side):
        page.set_viewport_size(size)
        expect(text_box(page)).to_be_in_viewport(ratio=1)
        expect(story(page).get_by_text("It smells of tar.")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]

    button(page, "Settings").tap()
    page.get_by_role("tab", name="Appearance").tap()
    page.get_by_role("radio", name="Dark").check()
    wait_for_stored_settings(page)
    reload(page)
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
