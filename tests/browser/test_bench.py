"""The Test Bench's screens, and playtests."""

from playwright.sync_api import expect

from editing import box, section, tab
from fleeting import expect_toast
from playing import button, choose, say, settle, story

TOWER = """
title: The Tower
intro: The ferry leaves you in the fog.
items: [Brass Key]
entities: [{name: Maren, home: Quay, narrator: She put the beacon out herself.}]
locations:
  - name: Quay
    exits: [Lamp Room]
    items: [{item: Brass Key, concealment: undiscovered, placement: under a coil of rope}]
  - name: Lamp Room
    description: The beacon is cold.
    actions:
      - {name: Trim the wick, effects: [{set: Wick trimmed}]}
      - {name: Light the beacon, when: Wick trimmed, effects: [{end: Safe Home}]}
  - name: Sea Cave
endings: [{name: Safe Home, text: The boats come in.}, {name: Smuggler}]
"""


def test_an_author_finds_problems_solves_previews_and_playtests(serve, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(serve(TOWER).url)
    button(page, "Edit a copy of The Tower").click()

    section(page, "Test Bench")
    page.get_by_role("list", name="Warnings").get_by_role("button", name="Locations › Sea Cave").click()
    expect(page.get_by_role("region", name="Sea Cave")).to_be_visible()

    section(page, "Test Bench")
    tab(page, "Solver")
    box(page, "Budget").fill("1")
    button(page, "Solve").click()
    safe_home = page.get_by_role("region", name="Safe Home")
    expect(safe_home).to_contain_text("It may still be possible")
    expect(page.get_by_role("region", name="Smuggler")).to_contain_text("No way exists")
    box(page, "Budget").fill("2,000")
    button(page, "Solve").click()
    with expect_toast(page, "Copied."):
        button(safe_home, "Copy walkthrough").click()
    walkthrough = page.evaluate("navigator.clipboard.readText()").splitlines()

    tab(page, "Narrator")
    expect(page.get_by_text("Location: Sea Cave.")).to_be_visible()
    box(page, "Location").select_option(label="Quay")
    expect(page.get_by_text("She put the beacon out herself.")).to_be_visible()
    expect(page.get_by_role("term").filter(has_text="Characters here")).to_be_visible()
    expect(page.get_by_role("main")).not_to_contain_text("coil of rope")

    button(page, "Playtest from here").click()
    settle(page)
    tab(page, "State")
    expect(page.get_by_role("list", name="Hidden things")).to_contain_text("under a coil of rope")
    say(page, *walkthrough[:-1])
    expect(page.get_by_role("list", name="Changed this turn")).to_contain_text("Wick trimmed Set")
    say(page, walkthrough[-1])
    expect(page.get_by_role("region", name="The end")).to_contain_text("The boats come in.")
    choose(page, "Journey menu", "Restart the playtest")
    expect(story(page)).not_to_contain_text(walkthrough[0])
    page.go_back()

    button(page, "Playtest").click()
    dialog = page.get_by_role("dialog", name="Playtest")
    box(dialog, "Location").select_option(label="Lamp Room")
    box(dialog, "Played as").select_option(label="Maren")
    button(dialog, "Playtest from here").click()
    expect(story(page)).to_contain_text("The beacon is cold.")
    tab(page, "State")
    expect(page.get_by_role("list", name="Now")).to_contain_text("Party Maren")
    button(page, "Back to the editor").click()

    section(page, "Overview")
    box(page, "Title").fill("")
    button(page, "Publish").click()
    dialog = page.get_by_role("dialog", name="Publish")
    expect(button(dialog, "Download site")).to_be_disabled()
    dialog.get_by_role("list", name="Errors").get_by_role("button").click()
    expect(box(page, "Title")).to_be_focused()

    button(page, "Library").click()
    page.reload()
    expect(button(page, "Play The Tower")).to_be_visible()
    expect(page.get_by_role("button", name="Continue")).to_have_count(0)


def test_the_editor_answers_during_a_search_which_can_be_cancelled(serve, page):
    # No number of turns is enough, and every turn leads somewhere new.
    endless = {
        "title": "Sisyphus",
        "stats": [{"name": "Height", "start": 0}],
        "locations": [
            {"name": "Hill", "actions": [{"name": "Push", "effects": [{"change": "Height", "by": 1}]}]}
        ],
        "endings": [{"name": "Summit", "when": {"stat": "Height", "at_least": 900_000}}],
    }
    page.goto(serve(endless).url)
    button(page, "Edit a copy of Sisyphus").click()
    section(page, "Test Bench")
    tab(page, "Solver")
    box(page, "Budget").fill("800000")
    button(page, "Solve").click()
    expect(page.get_by_role("progressbar", name="of 800,000 turns tried")).to_be_visible()

    section(page, "Overview")
    box(page, "Title").fill("Uphill")
    expect(button(page, "Undo")).to_be_enabled()

    section(page, "Test Bench")
    expect(page.get_by_text("The world has changed since this search began.")).to_be_visible()
    button(page, "Cancel").click()
    expect(page.get_by_role("region", name="Summit")).to_contain_text("Not searched in full")
    expect(button(page, "Solve")).to_be_enabled()
