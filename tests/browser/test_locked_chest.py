"""A locked chest in a dark room, made with the editor's own controls and played with the player's buttons."""

from playwright.sync_api import expect

from editing import box, pick, section, tab
from playing import SALTMARSH, button, press, story


def add(page, kind, name):
    box(page, f"Filter {kind}").fill(name)
    box(page, f"Filter {kind}").press("Enter")
    expect(page.get_by_role("region", name=name, exact=True)).to_be_visible()


def place(scope, item):
    pickers = scope.get_by_role("combobox", name="Item", exact=True)
    before = pickers.count()
    button(scope, "Add item").last.click()
    expect(pickers).to_have_count(before + 1)  # Until the engine answers, the last is an earlier row's.
    pick(scope, "Item", item)


def test_a_locked_chest_in_a_dark_room_is_made_by_clicks_and_played(serve, page):
    page.goto(serve(SALTMARSH).url)
    button(page, "Blank world").click()
    section(page, "Items")
    for name in ("Ruby", "Brass Key", "Lamp"):
        add(page, "Items", name)
    tab(page, "Properties")
    box(page, "Gives light").check()
    box(page, "State").select_option(label="Unlit")
    add(page, "Items", "Chest")
    tab(page, "Properties")
    box(page, "Holds things").select_option(label="Inside it, as a chest does")
    pick(page, "Key", "Brass Key")
    expect(box(page, "State")).to_have_value("locked")
    box(page, "Fixed in place").check()
    tab(page, "Starting items and money")
    place(page, "Lamp")

    section(page, "Locations")
    button(page, "Start").click()
    box(page, "Description").last.fill("Casks line the walls.")
    box(page, "Dark").check()
    tab(page, "Contents")
    place(page, "Brass Key")
    place(page, "Chest")
    place(page.get_by_role("group", name="Contents", exact=True), "Ruby")

    button(page, "Playtest").click()
    button(page, "Playtest from here").click()
    expect(story(page)).to_contain_text("It is too dark to see anything here.")
    expect(page.locator(".backdrop[data-dark]")).to_be_attached()
    expect(page.get_by_text("Chest")).to_have_count(0)
    press(page, "Light the Lamp")
    expect(story(page)).to_contain_text("Casks line the walls.")
    button(page, "Chest locked").click()
    press(page, "Open the Chest")
    expect(story(page)).to_contain_text("The Chest is locked.")
    expect(page.get_by_text("Ruby")).to_have_count(0)
    press(page, "Take the Brass Key")
    button(page, "Open the Chest").first.click()
    expect(page.get_by_role("list", name="In Chest")).to_contain_text("Ruby")
    tab(page, "Inventory")
    button(page.get_by_role("list", name="In Chest"), "Take the Ruby").click()
    expect(story(page)).to_contain_text("You take the Ruby from the Chest.")
    button(page, "Lamp lit").click()
    button(page, "Put in the Chest").click()
    press(page, "Close the Chest")
    expect(story(page)).to_contain_text("The dark closes in")
