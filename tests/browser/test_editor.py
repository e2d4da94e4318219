"""The editor, by clicks and typing."""

import pytest
from playwright.sync_api import expect

from editing import box, exported, pick, section, tab
from playing import button, hold_engine

YARD = {"title": "Yard", "locations": ["Yard"]}
SHOP = {
    "title": "The Shop",
    "locations": [{"name": "Counter", "items": ["Thing 0"], "sound": "rain"}],
    "items": [f"Thing {number}" for number in range(1000)],
    "codex": [{"name": "Stock", "text": "See [[Thing 0]]."}, {"name": "Till", "text": "[[Thing 4]]"}],
}

FRAGILE = """
  window.Worker = class extends Worker {
    constructor(...parts) { super(...parts); window.worker = this; }
  };
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...parts) {
    if (window.diskFull && this.name === "draftDocuments") throw new DOMException("", "QuotaExceededError");
    return put.apply(this, parts);
  };
"""


def test_a_new_world_is_edited_undone_reloaded_and_exported(serve, page):
    page.goto(serve(YARD).url)
    button(page, "New world").click()
    # A pause in typing starts a new undo step, so the date stands still meanwhile.
    now = page.evaluate_handle(
        "() => { const { now } = Date, then = now(); Date.now = () => then; return now; }"
    )
    box(page, "Title").fill("")
    box(page, "Title").press_sequentially("Fog 🌫")
    now.evaluate("(now) => { Date.now = now; }")
    expect(page.get_by_text("5 / 120")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(box(page, "Title")).to_have_value("New World")
    button(page, "Redo").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Fog 🌫")

    section(page, "Rules")
    box(page, "Filter Rules").fill("Bell")
    button(page, "Add rule").click()
    expect(box(page, "Name")).to_be_focused()
    pick(page, "Add a condition", "has an item")
    expect(box(page, "Item")).to_be_focused()
    pick(page, "Item", "oil")
    box(page, "Whether it holds").select_option(label="does not have")
    pick(page, "Add an effect", "give an")
    expect(box(page, "Item").nth(1)).to_be_focused()
    expect(box(page, "Item").last).to_have_accessible_description("Choose one, or remove this row.")

    # The draft is invalid, and the last keystroke has not been stored yet.
    box(page, "Text").fill("A bell rings.")
    page.reload()
    expect(box(page, "Text")).to_have_value("A bell rings.")
    section(page, "Overview")
    button(page, "Draft menu").click()
    page.get_by_role("menuitem", name="Export as .world").click()
    button(page.get_by_role("dialog", name="This world has an error"), "Cancel").click()
    expect(box(page, "Item").last).to_be_focused()
    pick(page, "Item", "Brass Bell")
    expect(box(page, "Item").last).to_have_value("Brass Bell")

    section(page, "Items")
    button(page, "Brass Bell").click()
    tab(page, "Properties")
    box(page, "Uses").press_sequentially("3")
    expect(box(page, "Stackable")).not_to_be_checked()
    box(page, "Uses").press_sequentially("x")
    page.keyboard.press("Tab")
    expect(box(page, "Uses")).to_have_value("")
    button(page, "Set up equipment").click()
    pick(page, "Slots", "Belt")
    expect(page.get_by_role("list", name="Items")).to_contain_text("Belt")

    section(page, "Codex")
    button(page, "Make the first entry").click()
    expect(box(page, "Title")).to_be_focused()
    page.keyboard.type("Fog Horn")
    pick(page, "Type", "Item")
    button(page.get_by_role("dialog", name="Items are now in a dedicated section"), "Make it an item").click()
    expect(box(page, "Name")).to_have_value("Fog Horn")

    world = exported(page).revision.world
    assert (world.items[-2].slots, world.bodies[0].slots[0].slot) == (["belt"], "belt")
    [rule] = world.rules
    assert (world.title, rule.name, rule.text) == ("Fog 🌫", "Bell", "A bell rings.")
    assert [(test.has, test.negated) for test in rule.when.tests()] == [("oil-can", True)]
    assert rule.effects[0].give == world.items[-2].id == "brass-bell"
    button(page, "Library").click()
    expect(page.get_by_role("region", name="Your drafts")).to_contain_text("Exported just now")


def read_without_editing(page):
    section(page, "Items")
    button(page.get_by_role("list", name="Items"), "Ladle").click()
    expect(page.get_by_text("“Thing 4” is still written in Till")).to_be_visible()

    section(page, "Codex")
    expect(page.get_by_role("textbox").filter(visible=True).last).to_be_disabled()
    expect(button(page, "Link")).to_be_disabled()
    button(page, "Preview").click()
    expect(page.get_by_role("region", name="Preview")).to_contain_text("See Kettle.")

    section(page, "Locations")
    tab(page, "Ambient")
    expect(box(page, "Ambient sound")).to_be_disabled()
    expect(button(page, "Choose a file")).to_be_disabled()
    button(page, "Listen").click()
    expect(button(page, "Stop")).to_be_visible()


@pytest.mark.fault(kind="two-tabs")
def test_a_copy_of_a_large_world_is_renamed_reordered_and_pruned_in_one_tab_at_a_time(serve, page):
    page.goto(serve(SHOP).url)
    button(page, "Edit a copy of The Shop").click()
    section(page, "Items")
    rows = page.get_by_role("list", name="Items").get_by_role("listitem")
    expect(rows.first).to_have_text("Thing 0")
    assert rows.count() < 50

    box(page, "Name").fill("thing 999")
    expect(page.get_by_text("There is already an item called 'Thing 999'.")).to_be_visible()
    box(page, "Name").fill("Kettle")
    button(page, "Update them").click()
    expect(button(page, "Update them")).to_be_hidden()

    button(page, "Reorder Kettle, 1 of 1000").press("ArrowDown")
    expect(button(page, "Reorder Kettle, 2 of 1000")).to_be_focused()
    button(page, "Reorder Kettle, 2 of 1000").drag_to(rows.nth(3))
    expect(rows.nth(3)).to_have_text("Kettle")

    rows.nth(3).hover()
    button(page, "Delete Kettle").click()
    dialog = page.get_by_role("dialog", name="Delete “Kettle”?")
    expect(dialog).to_contain_text("It leaves the starting items of Counter.")
    button(dialog, "Delete").click()
    expect(rows.nth(3)).to_have_text("Thing 4")
    button(page, "Undo").click()
    expect(rows.nth(3)).to_have_text("Kettle")
    button(page, "Thing 4").click()
    box(page, "Name").fill("Ladle")
    expect(button(page, "Update them")).to_be_visible()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()

    second = page.context.new_page()
    second.goto(page.url)
    expect(box(second, "Title")).to_be_disabled()
    read_without_editing(second)
    section(second, "Overview")
    button(second, "Take over").click()
    box(second, "Title").fill("The Other Shop")
    expect(page.get_by_text("This draft is open in another tab")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Other Shop")
    world = exported(second).revision.world
    assert (world.codex[0].text, world.items[3].name) == ("See [[Kettle]].", "Kettle")
    assert world.locations[0].items[0].item == world.items[3].id


@pytest.mark.fault(kind="full-storage")
def test_a_draft_outlasts_a_full_disk_and_a_dead_worker(serve, page):
    page.add_init_script(FRAGILE)
    page.goto(serve(YARD).url)
    button(page, "Edit a copy of Yard").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    page.evaluate("window.diskFull = true")
    box(page, "Summary").fill("Mud.")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    expect(page.get_by_text("Not kept", exact=True)).to_be_visible()
    expect(button(page, "Undo")).to_be_enabled()

    page.evaluate("window.diskFull = false; worker.dispatchEvent(new ErrorEvent('error'))")
    box(page, "Author").fill("Ada")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()

    # Left and opened again while the engine starts, it has two sessions at once.
    release = hold_engine(page)
    page.reload()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.evaluate("location.hash = '#/library'")
    button(page, "Edit Yard").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    release()
    world = exported(page).revision.world
    assert (world.summary, world.author) == ("Mud.", "Ada")
