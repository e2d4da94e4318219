"""An author asks for a change in words."""

from playwright.sync_api import expect

from editing import box, exported, section, tab
from endpoint import MODEL, Hold
from fleeting import expect_toast
from playing import SALTMARSH, button, reload

SMUGGLER = """{
  "note": "Jago waits in a cove, and pays for the key.",
  "locations": [
    {"name": "Cove", "description": "Black <b>shingle</b>.", "exits": [{"to": "Quay", "direction": "up"}]},
    {"name": "Quay", "description": "Wet stones, and a path down to a cove."},
    {"name": "Net Shed", "description": "The model's shed."}
  ],
  "entities": [{"name": "Jago", "home": "Cove", "plans": [{"aim": "recruit", "allowed": false}], "topics": [{
    "name": "the key", "when": [{"has": "Iron Key"}, {"not": {"time": "day"}}], "text": "“Mine now.”",
    "effects": [{"take": "Iron Key"}, {"give": "Oil Can", "quantity": 2}]
  }]}],
  "endings": [{"name": "Adrift"}]
}"""


def test_proposed_edits_are_read_chosen_and_undone_while_the_author_goes_on_editing(serve, page, endpoint):
    page.goto(serve(SALTMARSH, endpoint=endpoint.url, model=MODEL).url)
    button(page, "New world").click()
    section(page, "Locations")
    button(page, "Lamp Room").click()
    tab(page, "Actions")
    box(page.get_by_role("tabpanel").last, "Name").click()
    dialog = page.get_by_role("dialog")

    button(page, "Ask for a change").click()
    expect(dialog).to_contain_text("mean Lamp Room → Light the lamp")
    box(page, "What should change?").fill("Add a smuggler")
    endpoint.script("edit", "I would rather not.", "Still no.", held := Hold("", SMUGGLER))
    button(page, "Propose edits").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Nothing was changed")
    button(page, "Propose edits").click()
    assert held.reached.wait(60)
    button(dialog, "Close").click()
    button(page, "Net Shed").click()
    tab(page, "Description")
    page.get_by_role("textbox", name="Description", exact=True).fill("My own shed.")
    with expect_toast(page, "The model has answered"):
        held.release()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    reload(page)
    before = exported(page).revision.world

    button(page, "Ask for a change").click()
    expect(box(page, "Net Shed → Description")).to_be_disabled()
    expect(dialog).to_contain_text("Black <b>shingle</b>.")
    expect(dialog).to_contain_text("plans against them: A plan can work: No")
    expect(dialog).to_contain_text("And: It is not day")
    expect(dialog).to_contain_text("there is no way to 'Adrift'")
    box(page, "Add the ending “Adrift”").uncheck()
    expect(dialog).to_contain_text("No new problems")
    box(page, "Add the location “Cove”").uncheck()
    expect(box(page, "Add the character “Jago”")).not_to_be_checked()
    box(page, "Add the character “Jago”").check()
    box(page, "In Jago, add the topic “the key”").check()
    button(page, "Accept 4 edits").click()
    expect(dialog).to_have_count(0)

    world = exported(page).revision.world
    assert (world.entities[-1].home, len(world.endings)) == ("cove", 1)
    assert world.locations[1].description == "My own shed."
    button(page, "Ask for a change").click()
    expect(box(page, "What should change?")).to_be_empty()
    button(dialog, "Close").click()
    button(page, "Undo").click()
    expect(button(page, "Undo")).to_be_disabled()
    assert exported(page).revision.world == before
    button(page, "Ask for a change").click()
    expect(box(page, "Add the character “Jago”")).to_be_enabled()
