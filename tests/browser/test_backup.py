"""Backing up and restoring, and files that are opened beside their likes."""

import json
import re

import pytest
from playwright.sync_api import expect

from archives import read_archive
from editing import box, tab
from endpoint import MODEL
from fleeting import expect_toast
from lanternfall.play.kiosk.config import kiosk_config
from playing import SALTMARSH, begin, button, choose, export, give_file, say, story

ELSEWHERE = "title: Elsewhere\nlocations: [{name: Field, description: Grass.}]"
KEY = "sk-kept-at-home"
REFUSE_PERSISTENCE = "navigator.storage.persist = navigator.storage.persisted = async () => false"


def drop(page, name, data):
    files = page.evaluate_handle(
        """([name, bytes]) => {
          const files = new DataTransfer();
          files.items.add(new File([new Uint8Array(bytes)], name));
          return files;
        }""",
        [name, list(data)],
    )
    page.get_by_role("main").dispatch_event("drop", {"dataTransfer": files})


def rows(page, heading):
    return page.get_by_role("region", name=heading, exact=True).get_by_role("heading", level=3)


@pytest.mark.fault(kind="eviction")
def test_a_backup_brings_everything_but_the_key_to_a_fresh_profile_on_another_site(serve, new_page, endpoint):
    page = new_page()
    page.add_init_script(REFUSE_PERSISTENCE)
    begin(page, serve(SALTMARSH).url)
    say(page, "east", "take key")
    button(page, "Library").click()
    expect(button(page, "Back up everything")).to_be_visible()
    expect(button(page, "Back up now")).to_have_count(0)
    button(page, "Continue Saltmarsh").click()
    say(page, *(f"wait {minutes} minutes" for minutes in range(2, 20)))
    button(page, "Library").click()
    expect(page.get_by_text("You have 20 turns that no backup or export holds")).to_be_visible()

    button(page, "Blank world").click()
    box(page, "Title").fill("Sketch")
    box(page, "Author notes").fill("The gulls did it.")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    button(page, "Library").click()
    give_file(page, "Open a world", "weir.yaml", b"title: Weir\nlocations: [Bank]")
    expect(button(page, "Play Weir")).to_be_visible()
    button(page, "Settings").click()
    box(page, "Who tells the story").select_option("custom")
    page.get_by_label("Server address").fill(endpoint.url)
    page.get_by_label("API key").fill(KEY)
    page.get_by_label("Remember on this device").check()
    page.get_by_label("Model", exact=True).fill(MODEL)
    tab(page, "Appearance")
    page.get_by_role("radio", name="Dark").check()
    page.get_by_role("radio", name="Largest").check()
    button(page, "Done").click()

    with page.expect_download() as download:
        button(page, "Back up everything").click()
    name, data = download.value.suggested_filename, download.value.path().read_bytes()
    assert re.fullmatch(r"Lanternfall \d{4}-\d\d-\d\d\.backup", name)
    assert KEY.encode() not in b"".join(read_archive(data).values())
    expect(page.get_by_text("Exported just now")).to_have_count(2)
    expect(button(page, "Back up now")).to_have_count(0)
    page.close()

    page = new_page()
    page.goto(serve(ELSEWHERE).url)
    button(page, "Settings").click()
    tab(page, "Appearance")
    page.get_by_role("radio", name="Small").check()
    button(page, "Done").click()
    report = page.get_by_role("dialog")
    give_file(page, "Restore", name, data[:-30])
    expect(report).to_contain_text("cut short")
    button(page, "Close").click()
    drop(page, name, data)
    expect(report).to_contain_text(
        re.compile("Added.*Saltmarsh.*Sketch.*Weir.*Theme.*Already here.*Text size")
    )
    button(page, "Done").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_css("--text-scale", "0.9")
    expect(page.get_by_text("Told by: Built-in")).to_be_visible()
    button(page, "Continue Saltmarsh").click()
    say(page, "west", "north")
    expect(story(page)).to_contain_text("The beacon is cold.")
    button(page, "Library").click()
    button(page, "Edit Sketch").click()
    expect(box(page, "Author notes")).to_have_value("The gulls did it.")
    box(page, "Summary").fill("Newer.")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    button(page, "Library").click()

    give_file(page, "Restore", name, data)
    button(page, "Done").click()
    give_file(page, "Restore", name, data)
    expect(report).to_contain_text("Nothing was added.")
    assert endpoint.requests() == []
    button(report, f"Use {endpoint.origin}").click()
    button(page, "Done").click()
    expect(page.get_by_text("Told by:")).to_contain_text(MODEL)
    page.reload()
    expect(rows(page, "Your journeys")).to_have_text(["Saltmarsh", "Saltmarsh (2)"])
    expect(rows(page, "Your drafts")).to_have_text(["Sketch", "Sketch (2)"])
    expect(rows(page, "Worlds")).to_have_text(["Elsewhere", "Weir"])

    page.goto(serve(ELSEWHERE, kiosk=kiosk_config(pin="2580", salt="sea", idle_seconds=600, typing=True)).url)
    expect(button(page, "Operator")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("Back up|Restore"))).to_have_count(0)


def test_a_retitled_copy_asks_before_it_replaces_and_no_two_rows_are_alike(serve, page):
    begin(page, serve(SALTMARSH).url)
    journey = export(page)
    button(page, "Library").click()
    button(page, "Edit a copy of Saltmarsh").click()
    box(page, "Title").fill("Winter Marsh")
    with page.expect_download() as download:
        choose(page, "Draft menu", "Export as .world")
    world = download.value.suggested_filename, download.value.path().read_bytes()
    button(page, "Library").click()

    give_file(page, "Open a world", *world)
    expect(page.get_by_role("dialog").or_(button(page, "Play Winter Marsh"))).to_contain_text("keep both")
    button(page, "Cancel").click()
    expect(rows(page, "Worlds")).to_have_text(["Saltmarsh"])
    give_file(page, "Open a world", *world)
    button(page, "Keep both").click()
    expect(rows(page, "Worlds")).to_have_text(["Saltmarsh", "Winter Marsh"])
    with expect_toast(page, "“Winter Marsh” is in your library already."):
        give_file(page, "Open a world", *world)
    expect(page.get_by_text("Its world has been updated")).to_have_count(0)
    button(page, "Remove Winter Marsh").click()
    button(page, "Remove").click()
    expect(rows(page, "Worlds")).to_have_text(["Saltmarsh"])
    give_file(page, "Open a world", *world)
    button(page, "Replace").click()
    expect(rows(page, "Worlds")).to_have_text(["Winter Marsh"])

    give_file(page, "Import a journey", *journey)
    expect(rows(page, "Your journeys")).to_have_text(["Saltmarsh (2)", "Saltmarsh"])
    card = json.dumps({"name": "Mara", "first_mes": "Hello."}).encode()
    for _ in range(2):
        give_file(page, "Import a card or lore book", "card.json", card)
        button(page, "Import").click()
        expect(box(page, "Title")).to_have_value("Mara")
        button(page, "Library").click()
    expect(rows(page, "Your drafts")).to_have_text(["Mara (2)", "Mara", "Winter Marsh"])
