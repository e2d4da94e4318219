"""What somebody meets in their first minutes with the editor."""

import re

from playwright.sync_api import expect

from editing import box, exported, section, tab
from playing import SALTMARSH, button, story


def add_record(page, kind, name):
    box(page, f"Filter {kind}").fill(name)
    box(page, f"Filter {kind}").press("Enter")
    # Its name takes the focus a frame after it is drawn, and with it whatever is being typed by then.
    expect(page.get_by_role("region", name=name, exact=True).locator(":focus")).to_have_value(name)


def test_a_blank_world_gains_places_money_and_a_hidden_thing_and_is_played_from_its_start(serve, page):
    page.goto(serve(SALTMARSH).url)
    expect(page.get_by_role("button", name="New world")).to_have_count(1)
    button(page, "Blank world").click()
    blank = exported(page).revision.world
    assert (len(blank.locations), blank.entities, blank.items, blank.endings) == (1, [], [], [])

    section(page, "Currencies")
    add_record(page, "Currencies", "Crowns")
    expect(page.get_by_role("radio", name="Stat")).to_be_checked()
    box(page, "Starting money").fill("12")
    add_record(page, "Currencies", "Small change")
    page.get_by_role("radio", name="Coin Items").click()
    picker = page.get_by_role("combobox", name="Item", exact=True)
    picker.fill("Penny")
    picker.press("Tab")
    box(page.get_by_role("group", name="Starting money"), "Penny").press_sequentially("15")
    section(page, "Items")
    tab(page, "Starting items and money")
    expect(box(page, "Quantity")).to_have_value("15")

    section(page, "Locations")
    button(page, "Start").click()
    box(page, "Description").last.fill("A bare hill.")
    add_record(page, "Locations", "Cave")
    tab(page, "Contents")
    button(page, "Add item").click()
    expect(picker).to_be_focused()
    picker.fill("Ruby")
    picker.blur()
    for kind in ("Hidden from the player", "Hidden until found"):
        box(page, "Hidden").select_option(label=kind)
        expect(box(page, "Hidden")).to_have_accessible_description(re.compile(f"{kind}: "))

    world = exported(page).revision.world
    assert [(stat.name, stat.start) for stat in world.stats] == [("Crowns", 12)]
    assert [(row.item, row.quantity) for row in world.player_items] == [("penny", 15)]
    assert [row.item for row in world.locations[1].items] == ["ruby"]
    button(page, "Playtest").click()
    button(page, "Playtest from here").click()
    expect(story(page)).to_contain_text("A bare hill.")
