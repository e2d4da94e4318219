"""Rolling from the sheet and the story, and reading the Codex, as a player does."""

import pytest
from playwright.sync_api import expect

from playing import begin, button, fix_dice, press, reload, say, settle, story, text_box

pytestmark = pytest.mark.dice

ORRERY = """
title: Orrery
intro: The Clockmaker is out, and the great orrery has stopped.
dice: {system: 2d6, skills: {Climb: Finesse}, ladder: {Fiddly: 6, Stiff: 11}}
stats:
  - {name: Finesse, start: 1, description: Steady hands.}
  - {name: Patience, start: 3, min: 0, max: 3}
  - {name: Doom, start: 7, hidden: true}
traits: [{name: Spectacles, switchable: true, modifiers: {Finesse: 1}}]
boosts: [{name: Deep breath, kind: reroll, stat: Patience}]
slots: [Hands]
bodies: [{name: Person, slots: [Hands]}]
items:
  - {name: Kid Gloves, rarity: Rare, slots: [Hands], bonuses: {Finesse: 2}}
player_items: [{item: Kid Gloves, equipped: true}]
codex:
  - {name: The Clockmaker, type: Person, aliases: [Clockmaker], text: "She hid [[The Ninth Planet]]."}
  - {name: The Ninth Planet, secret: true, announce: true, text: "Cut from **jet** by [[Clockmaker|her]]."}
  - {name: Her Reason, spoiler: true, summary: It kept bad time.}
locations:
  - name: Workshop
    actions:
      - name: Free the gear
        check: {skill: Finesse, difficulty: Stiff}
        text: It turns.
        failure: It sticks.
      - {name: Open the case, text: Inside is the Ninth Planet., effects: [{unlock_codex: The Ninth Planet}]}
"""
# With this seed the first throw is 5 and the second 9.
SEED = 20


def begin_with_known_dice(page, url):
    fix_dice(page, SEED)
    begin(page, url, "Orrery")


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel")


def test_a_failed_roll_is_saved_by_a_reroll_and_no_reload_changes_the_dice(serve, page):
    begin_with_known_dice(page, serve(ORRERY).url)
    card = story(page).get_by_role("group", name="Finesse check")
    result = story(page).get_by_role("figure", name="Finesse check")

    page.get_by_role("button", name="Free the gear Finesse · Stiff · 42%").first.click()
    expect(button(card, "Roll")).to_be_focused()
    settle(page)
    reload(page)
    expect(card.get_by_role("listitem")).to_have_text(
        ["Dice 2d6", "Finesse +1", "Kid Gloves +2", "Total 2d6 +3"]
    )
    expect(card).to_contain_text("42% to succeed (15 in 36), or 66% with a reroll")
    expect(button(card, "Roll")).to_be_focused()
    page.keyboard.press("Enter")
    expect(card).to_contain_text("Failure 8 against 11")
    settle(page)
    # A key or a click too many neither accepts the failure nor spends anything.
    page.keyboard.press("Enter")
    button(card, "Accept the failure").dispatch_event("click", {"detail": 2})
    settle(page)
    reload(page)
    expect(card).to_contain_text("Failure 8 against 11")
    expect(button(card, "Deep breath")).to_have_accessible_description(
        "Reroll, keeping the better · 1 Patience 42% to succeed"
    )

    press(page, "Deep breath")
    expect(result).to_contain_text("Success 12 against 11")
    reload(page)
    expect(result).to_contain_text("Success 12 against 11")
    expect(result).to_contain_text("The other roll was 5")
    expect(story(page)).to_contain_text("It turns.")
    expect(card).to_have_count(0)

    sheet = open_tab(page, "Sheet")
    expect(sheet.get_by_role("meter", name="Patience")).to_have_attribute("aria-valuetext", "2 of 3")
    expect(sheet).not_to_contain_text("Doom")
    sheet.get_by_role("switch", name="Spectacles").click()
    expect(sheet.get_by_role("switch", name="Spectacles")).to_be_checked()
    expect(button(sheet, "Finesse 2 +2 from equipped items")).to_be_visible()
    expect(sheet.get_by_title("From equipped items").first).to_contain_text("+2")

    sheet.get_by_role("button", name="Climb").click()
    page.get_by_role("textbox", name="What for?").fill("to reach Saturn")
    press(page, "Fiddly needs 6 100%")
    expect(story(page).get_by_role("group", name="Climb check")).to_contain_text("to reach Saturn")
    expect(button(story(page), "Roll")).to_be_focused()
    page.keyboard.press("Enter")
    expect(story(page).get_by_role("figure", name="Climb check")).to_contain_text("Success")
    expect(text_box(page)).to_be_focused()


def test_a_secret_is_found_and_read_in_the_codex(serve, page):
    begin(page, serve(ORRERY).url, "Orrery")
    codex = page.get_by_role("tabpanel")
    rows = codex.get_by_role("list", name="Pages").get_by_role("listitem")

    story(page).get_by_role("link", name="The Clockmaker").press("Enter")
    expect(codex.get_by_role("article", name="The Clockmaker")).to_contain_text("She hid The Ninth Planet.")
    expect(codex.get_by_role("link")).to_have_count(0)
    button(codex, "All pages").click()
    expect(rows).to_have_count(3)
    expect(codex.get_by_role("button", name="Her Reason")).to_have_count(0)
    button(codex, "Show spoiler").click()
    expect(codex.get_by_role("button", name="Her Reason")).to_contain_text("It kept bad time.")

    say(page, "open the case")
    expect(rows).to_have_count(4)
    reload(page)
    expect(open_tab(page, "Codex").get_by_role("button", name="Her Reason")).to_be_visible()
    button(story(page), "New Codex entry The Ninth Planet").click()
    expect(codex.get_by_role("heading", name="The Ninth Planet")).to_be_focused()
    expect(codex.get_by_role("strong").filter(has_text="jet")).to_be_visible()
    codex.get_by_role("link", name="her").click()
    expect(codex.get_by_role("link", name="The Ninth Planet")).to_be_visible()
    button(codex, "Back").click()
    expect(codex.get_by_role("article", name="The Ninth Planet")).to_be_visible()

    button(codex, "All pages").click()
    codex.get_by_role("searchbox", name="Search the Codex").fill("JET")
    expect(rows).to_contain_text(["The Ninth Planet"])
    expect(rows).to_have_count(1)
    codex.get_by_role("searchbox").fill("")
    button(codex, "Items 1").click()
    expect(rows).to_contain_text(["Kid Gloves"])
    expect(rows).to_have_count(1)

    open_tab(page, "Inventory").get_by_role("button", name="Kid Gloves").first.click()
    button(page, "Read in the Codex").click()
    gloves = codex.get_by_role("article", name="Kid Gloves")
    expect(gloves.get_by_role("term")).to_have_text(["Rarity", "Slot", "While equipped"])
    expect(gloves.get_by_role("definition")).to_have_text(["Rare", "Hands", "+2 Finesse"])
