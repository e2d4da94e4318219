"""Lines and typed text outlast a stopped turn, a crash and the loss of storage."""

import pytest
from playwright.sync_api import expect

from editing import box, exported
from endpoint import MODEL, Fail, Hold
from journeys import Page
from playing import (
    SALTMARSH,
    begin,
    button,
    choose,
    export,
    give_file,
    press,
    reload,
    say,
    settle,
    story,
    submit,
    text_box,
)

WITH_A_ROLL = (
    SALTMARSH.replace(
        "    items: [Lamp]\n", "    items: [Lamp]\n    actions: [{name: Haul the net, check: Haul}]\n"
    )
    + "dice: {system: 2d6, skills: [Haul]}\n"
)

NOTE_CONNECTIONS = """
  window.connections = new Set();
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...parts) {
    if (window.broken) throw new DOMException("The connection is closing.", "InvalidStateError");
    connections.add(this);
    return transaction.apply(this, parts);
  };
"""

# As if the browser had crashed before it wrote Web Storage to disk.
FORGETFUL_WEB_STORAGE = "Storage.prototype.setItem = () => {};"


def lines(page):
    return story(page).locator(".player-line > p")


def waiting(page):
    return story(page).locator(".turn-waiting .player-line > p")


def inputs_in(file):
    """Every line of an exported journey's current branch."""
    journey = Page().take_in(file)
    passages = journey.screen["passages"]
    while passages[0]["number"]:
        passages = journey.do("earlier", turn=passages[0]["parent"])["passages"] + passages
    return [passage["input"] for passage in passages[1:]]


def press_as_an_input_method(page, key, code):
    """Safari ends the composition first, and then sends the key with the code 229."""
    event = {"type": "keyDown", "key": key, "windowsVirtualKeyCode": code, "text": "\r"}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", event)


def test_lines_typed_ahead_wait_for_an_unfinished_turn_and_outlast_a_crash(serve, page, endpoint):
    page.add_init_script(FORGETFUL_WEB_STORAGE)
    begin(page, serve(WITH_A_ROLL, endpoint=endpoint.url, model=MODEL).url)
    endpoint.script("narrate", Hold("Your hand closes on "), "The lamp is yours.")
    endpoint.script("record", Fail(401, "Not today."))
    for line in ("take lamp", "go north", "haul the net", "go east"):
        submit(page, line)
    expect(story(page)).to_contain_text("Your hand closes on")
    press(page, "Stop")
    expect(waiting(page)).to_have_text(["go north", "haul the net", "go east"])
    reload(page)
    expect(story(page)).to_contain_text("Waiting until the turn above is told")
    button(page, "Take back: go north").click()
    expect(text_box(page)).to_have_value("go north")

    press(page, "Retry")
    expect(story(page)).to_contain_text("Waiting until the last turn’s changes are recorded")
    press(page, "Record this turn’s changes")
    expect(story(page)).to_contain_text("Waiting for the roll")
    submit(page, "take key")
    expect(waiting(page)).to_have_text(["go east", "take key"])
    settle(page)
    submit(page, "roll")
    expect(waiting(page)).to_have_count(0)
    settle(page)
    expect(lines(page)).to_have_text(["take lamp", "haul the net", "go east", "take key"])
    expect(story(page)).not_to_contain_text("Not told")


def test_a_closed_connection_is_opened_again_and_export_needs_none(serve, page):
    page.add_init_script(NOTE_CONNECTIONS)
    begin(page, serve(SALTMARSH).url)
    close = "connections.forEach((connection) => connection.close())"
    page.evaluate(close)
    say(page, "go east")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible(timeout=10_000)

    page.evaluate("window.broken = true")
    assert inputs_in(export(page)[1]) == ["go east"]
    say(page, "take key")
    assert inputs_in(export(page)[1]) == ["go east", "take key"]
    page.evaluate("window.broken = false")
    press(page, "Save again")
    button(page, "Library").click()
    page.evaluate(close)
    button(page, "New world").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    page.evaluate(close)
    box(page, "Title").fill("Reopened")
    button(page, "Library").click()
    expect(button(page, "Edit Reopened")).to_be_visible()
    page.reload()
    button(page, "Continue Saltmarsh").click()
    expect(lines(page)).to_have_text(["go east", "take key"])


@pytest.mark.fault(kind="eviction")
def test_cleared_storage_is_named_and_a_long_journey_or_a_draft_is_saved_anew(serve, page):
    # Neither its world, its picture nor its early turns are anywhere but in the database.
    places = [{"name": "Spit", "exits": [{"to": "Bar", "direction": "east"}]}, {"name": "Bar"}]
    world = {"title": "Sandbar", "cover": "assets/cover.svg", "locations": places}
    long = Page().begin(world, {"assets/cover.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>'})
    played = ["east", "west"] * 35
    for line in played:
        long.act(line)
    host = serve(SALTMARSH)
    page.goto(host.url)
    give_file(page, "Import a journey", "long.journey", long.export())
    button(page, "Continue Sandbar").click()
    reload(page)
    say(page, "take lamp")

    def clear():
        everything = {"origin": host.origin.rstrip("/"), "storageTypes": "all"}
        page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", everything)

    clear()
    say(page, "look")
    expect(page.get_by_role("alert")).to_contain_text("storage was cleared")
    expect(page.get_by_text("another tab")).to_have_count(0)
    assert inputs_in(export(page)[1]) == [*played, "take lamp", "look"]
    button(page, "Save anew").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    reload(page)
    assert inputs_in(export(page)[1]) == [*played, "take lamp", "look"]

    button(page, "Library").click()
    button(page, "New world").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    clear()
    box(page, "Title").fill("Survivor")
    assert exported(page).revision.world.title == "Survivor"
    button(page, "Library").click()
    expect(button(page, "Edit Survivor")).to_be_visible()
    expect(page.get_by_text("storage was cleared")).to_be_visible()
    expect(button(page, "Continue Sandbar")).to_have_count(0)


@pytest.mark.fault(kind="input-method")
def test_typed_text_outlasts_the_page_and_no_input_method_sends_it(serve, page):
    page.goto(serve(SALTMARSH).url)
    button(page, "Play Saltmarsh").click()
    box(page, "Your name").fill("Wren")
    press_as_an_input_method(page, "Enter", 229)
    page.reload()
    expect(box(page, "Your name")).to_have_value("Wren")
    button(page, "Begin").click()
    say(page, "go east")

    text_box(page).fill("take the")
    press_as_an_input_method(page, "Enter", 229)
    text_box(page).dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    choose(page, "Journey menu", "Memories")
    button(page, "Add a memory").click()
    box(page, "New memory").fill("The ferryman owes me")
    page.keyboard.press("Escape")
    choose(page, "Journey menu", "Rename")
    box(page, "Name").fill("钟楼")
    press_as_an_input_method(page, "Enter", 229)
    expect(box(page, "Name")).to_have_value("钟楼")
    button(page, "Cancel").click()
    button(page, "Edit").click()
    box(page, "Passage").fill("Tar, and old rope")

    address, page, lost = page.url, page.context.new_page(), page
    lost.close()
    page.goto(address)
    expect(box(page, "Passage")).to_have_value("Tar, and old rope")
    page.keyboard.press("Escape")
    expect(text_box(page)).to_have_value("take the")
    choose(page, "Journey menu", "Memories")
    expect(box(page, "New memory")).to_have_value("The ferryman owes me")
    page.keyboard.press("Escape")
    button(page, "Edit").click()
    press(page, "Save")
    expect(story(page)).to_contain_text("Tar, and old rope")
    say(page, "take key")

    page.reload()
    expect(lines(page)).to_have_text(["go east", "take key"])
    expect(text_box(page)).to_have_value("")
    expect(page.get_by_role("dialog")).to_have_count(0)
