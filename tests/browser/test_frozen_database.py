"""A browser database that a release left opens, whole, in every later one."""

import gzip

import pytest
from playwright.sync_api import expect

from editing import box
from frozen.keepsakes import FOLDERS, RESTORE, SITE
from playing import button, hold_engine, press, say, story

IMPORTED = "Wide Awake on Little Often"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_journeys_worlds_drafts_personas_and_settings_are_all_there(folder, serve, page):
    # The site has been republished since, so the journey's own edition is only in the database.
    url = serve(SITE.replace("packed in straw", "packed in sawdust")).url
    page.goto(url + "notices.txt")
    page.evaluate(RESTORE, gzip.decompress((folder / "browser.json.gz").read_bytes()).decode())
    release_engine = hold_engine(page)
    page.goto(url)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    button(page, f"Continue {IMPORTED}").click()
    expect(story(page)).to_contain_text("旧钟楼")
    expect(page.locator(".backdrop img")).to_be_attached()
    for tab in page.get_by_role("tab").all():  # Each is drawn from the screen that the release stored.
        tab.click()
    release_engine()
    press(page, "Retry")
    say(page, "wait an hour")

    button(page, "Library").click()
    button(page, "Continue The Ice House").click()
    press(page, "Roll")
    expect(story(page).get_by_role("figure")).to_contain_text("Heave")
    say(page, "look")
    expect(story(page).get_by_role("article").last).to_contain_text("packed in straw")

    button(page, "Library").click()
    expect(button(page, f"Play {IMPORTED}")).to_be_visible()
    button(page, "Play The Ice House").click()
    expect(page.get_by_role("radio", name="Wren")).to_be_visible()
    button(page, "Library").click()
    button(page, "Edit Half Written").click()
    expect(box(page, "Title")).to_have_value("Half Written")
