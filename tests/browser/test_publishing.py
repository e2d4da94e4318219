"""From New world to a site that somebody else finishes, by clicks and typing alone."""

import contextlib
import re
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from editing import box, pick, section, tab
from hosting import Host
from marks import wait_for_mark
from playing import SALTMARSH, button, say, settle, story, submit

STORAGE_DENIED_IN_FRAMES = """
  for (const name of top === self ? [] : ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied.", "SecurityError"); } });
  }
"""


def add_record(page, kind, name):
    box(page, f"Filter {kind}").fill(name)
    box(page, f"Filter {kind}").press("Enter")
    # Its name takes the focus a frame after it is drawn, and with it whatever is being typed by then.
    expect(page.get_by_role("region", name=name, exact=True).locator(":focus")).to_have_value(name)


def add_row(page, noun, label, typed, number=1):
    """Adds a row that starts with a picker. Gives the row."""
    button(page.get_by_role("tabpanel").last, f"Add {noun}").click()
    row = page.get_by_role("listitem", name=f"{noun} {number}", exact=True)
    expect(box(row, label)).to_be_focused()
    pick(row, label, typed)
    expect(box(row, label)).to_have_value(typed)
    return row


def delete(page, *names):
    for name in names:
        button(page, name).hover()
        button(page, f"Delete {name}").click()
        # It asks only if something else would change.
        asking = button(page.get_by_role("dialog"), "Delete")
        expect(asking.or_(page.get_by_role("main").filter(has_not=button(page, name)))).to_be_visible()
        if asking.count():
            asking.click()
        expect(button(page, name)).to_have_count(0)


def make_things(page):
    section(page, "Dice and boosts")
    box(page, "System").select_option(label="2d6 + skill")
    box(page, "Stop for rolls").uncheck()
    button(page, "Add skill").click()
    expect(box(page, "Name")).to_be_focused()
    box(page, "Name").fill("Climb")

    section(page, "Items")
    delete(page, "Oil Can", "Iron Key")
    add_record(page, "Items", "Brass Key")
    add_record(page, "Items", "Penny")
    add_record(page, "Items", "Gloves")
    tab(page, "Properties")
    button(page, "Set up equipment").click()
    pick(page, "Slots", "Hands")
    button(page, "Add a bonus").click()
    button(page, "Always").click()
    expect(box(page, "Skill or stat")).to_be_focused()
    pick(page, "Skill or stat", "Climb")
    box(page, "Bonus").fill("2")

    section(page, "Currencies")
    add_record(page, "Currencies", "Money")
    page.get_by_role("radio", name="Coin Items").click()
    pick(page, "Item", "Penny")


def make_places(page):
    section(page, "Locations")
    add_record(page, "Locations", "Loft")
    tab(page, "Entry")
    pick(page, "Item needed", "Brass Key")
    box(page, "Text while locked").fill("The loft door is locked.")
    tab(page, "Actions")
    button(page, "Add action").click()
    expect(box(page, "Name")).to_be_focused()
    box(page, "Name").fill("Scale the rafters")
    box(page, "Roll for it").first.check()
    pick(page, "Skill", "Climb")
    pick(page, "Add an effect", "end the")
    expect(box(page, "End")).to_be_focused()
    pick(page, "End", "Daylight")

    add_record(page, "Locations", "Yard")
    tab(page, "Connections")
    add_row(page, "connection", "Leads to", "Loft")
    tab(page, "Contents")
    key = add_row(page, "item", "Item", "Brass Key")
    box(key, "Hidden").select_option(label="Hidden until found")
    box(key, "Placement").fill("under the trough")
    add_row(page, "item", "Item", "Gloves", 2)
    box(add_row(page, "item", "Item", "Penny", 3), "Quantity").fill("5")
    delete(page, "Lamp Room", "Net Shed", "Quay")


def make_world(page):
    button(page, "New world").click()
    box(page, "Title").fill("Out of the Yard")
    section(page, "Characters")
    delete(page, "Maren")
    section(page, "Objectives and endings")
    delete(page, "Light the harbour lamp")
    tab(page, "Endings")
    add_record(page, "Endings", "Daylight")
    box(page, "Text").fill("You are out on the slates.")
    delete(page, "Safe Harbour")
    make_things(page)
    make_places(page)
    section(page, "Overview")
    tab(page, "Story")
    pick(page, "Starting location", "Yard")


def download_site(page, *, editor):
    button(page, "Publish").click()
    box(page, "Include the editor").set_checked(editor)
    with page.expect_download() as download:
        button(page, "Download site").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"\.zip, \d+ MB"))
    return zipfile.ZipFile(download.value.path())


def keep_trying(page, line, outcome):
    """The dice are a real player's, and a roll that fails can be made again."""
    for _ in range(40):
        say(page, line)
        if outcome.count():
            return
    raise AssertionError(f"{line!r} never worked.")


def contents(archive):
    return {name: archive.read(name) for name in archive.namelist()}


@contextlib.contextmanager
def served_by_its_own_script(folder):
    """With no site-packages, so that the script has only the standard library."""
    command = [sys.executable, "-I", "-S", folder / "serve.py", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.mark.first_visit
def test_a_world_is_made_solved_and_published_offline_then_finished_offline(serve, new_page, guard, tmp_path):
    host = serve(SALTMARSH)
    author = new_page(service_workers="allow")
    author.goto(host.url)
    wait_for_mark(author, "offline-ready")
    host.stop()
    make_world(author)

    section(author, "Test Bench")
    expect(author.get_by_text("No problems found")).to_be_visible()
    tab(author, "Solver")
    button(author, "Solve").click()
    expect(author.get_by_text("1 of 1 ending reached.")).to_be_visible()
    expect(author.get_by_role("list", name="Walkthrough")).to_contain_text(re.compile("Key.*Loft.*rafters"))
    with download_site(author, editor=False) as archive:
        assert {"index.html", ".nojekyll", "serve.py"} <= set(archive.namelist())
        archive.extractall(tmp_path)
    author.context.close()

    page = new_page(service_workers="allow")
    guard.allow(tmp_path.as_uri())
    page.goto((tmp_path / "index.html").as_uri())
    expect(page.get_by_text("python3 serve.py")).to_be_visible()
    with served_by_its_own_script(tmp_path) as url:
        guard.allow(url)
        page.goto(url)
        wait_for_mark(page, "offline-ready")
    page.reload()
    expect(page).to_have_title("Out of the Yard")
    button(page, "Play Out of the Yard").click()
    button(page, "Begin").click()
    settle(page)
    expect(story(page)).not_to_contain_text("Brass Key")
    say(page, "go to the loft")
    expect(story(page)).to_contain_text("The loft door is locked.")
    say(page, "take all", "wear the gloves")
    tab(page, "Inventory")
    expect(page.get_by_role("tabpanel")).to_contain_text(re.compile(r"5\s*Pennies"))
    keep_trying(page, "search under the trough", story(page).get_by_text("Brass Key"))
    say(page, "take the key", "go to the loft")
    ending = page.get_by_role("region", name="The end")
    keep_trying(page, "scale the rafters", ending)
    expect(ending).to_contain_text("You are out on the slates.")
    expect(page.get_by_role("figure", name="Climb check").last).to_contain_text(re.compile(r"Gloves\s*\+2"))


@pytest.mark.first_visit
@pytest.mark.soak_only
def test_a_published_site_publishes_one_that_plays_in_a_frame_without_storage(serve, page, guard):
    host = serve(SALTMARSH)
    page.goto(host.url)
    button(page, "Edit a copy of Saltmarsh").click()
    box(page, "Title").fill("Highmoor")
    with download_site(page, editor=True) as archive:
        first = contents(archive)

    page.goto(host.publish(first, "my games/first/"))
    button(page, "Edit a copy of Highmoor").click()
    with download_site(page, editor=False) as archive:
        second = contents(archive)
    assert any(b"Download site" in data for data in first.values())
    assert [path for path, data in second.items() if b"Download site" in data or "authoring" in path] == []

    # Another host name makes the frame cross-site, as a game portal's is.
    game = host.publish(second, "html/1234/").replace("127.0.0.1", "localhost")
    frame = f'<iframe title="Game" src="{game}#/edit/x" width="1200" height="760"></iframe>'
    with contextlib.ExitStack() as stack:
        portal = Host()
        stack.callback(portal.stop)
        guard.allow(game)
        guard.allow(portal.origin)
        page.add_init_script(STORAGE_DENIED_IN_FRAMES)
        page.goto(portal.publish({"index.html": frame.encode()}))
    framed = page.frame_locator("iframe")
    expect(button(framed, "Play Highmoor")).to_be_visible()
    expect(framed.get_by_role("button", name=re.compile("New world|Edit"))).to_have_count(0)
    button(framed, "Play Highmoor").click()
    button(framed, "Begin").click()
    settle(framed)
    expect(framed.get_by_text("not letting the site save")).to_be_visible()
    say(framed, "go east", "take the key", "go west", "go north")
    submit(framed, "light the beacon")
    expect(framed.get_by_role("region", name="The end")).to_contain_text("One by one")
