import json

from playwright.sync_api import expect

from editing import box, exported
from endpoint import MODEL, Hold
from lanternfall.authoring.importing.recognition import import_file
from lanternfall.world.reading.archive import write_archive
from lanternfall.world.revision import world_data
from playing import SALTMARSH, button, choose, give_file, settle, story

CARD = {"name": "Odile <b>", "first_mes": "Hello.", "creator": "A. Maker", "mood": "blue"}
BOOK = {"entries": {"0": {"key": ["mill"], "comment": "The Mill", "content": "It is haunted."}}}
TWINE = b'<tw-storydata name="Lane"><tw-passagedata name="Start">Mud.</tw-passagedata></tw-storydata>'
BYAF = write_archive(
    {
        "manifest.json": b'{"characters": ["tom.json"], "scenarios": ["inn.json"]}',
        "tom.json": b'{"name": "Tom"}',
        "inn.json": b'{"narrative": "Rain.", "firstMessages": [{"text": "Sit, {user}."}]}',
    }
)


def test_a_card_is_previewed_and_made_a_draft_and_a_book_is_merged_into_it(serve, page):
    page.goto(serve(SALTMARSH).url)
    give_file(page, "Open a world", "notes.txt", b"Dear diary")
    expect(page.get_by_role("dialog")).to_contain_text("This is not a character card")
    button(page, "Close").click()

    give_file(page, "Open a world", "story.html", TWINE)
    expect(page.get_by_role("dialog", name="Import “Lane”")).to_contain_text("a published Twine story")
    button(page, "Cancel").click()

    give_file(page, "Import a card or lore book", "odile.json", json.dumps(CARD).encode())
    preview = page.get_by_role("dialog", name="Import “Odile <b>”")
    for said in ("a V1 character card, by A. Maker", "1 character", "no use here: mood", "starter rules"):
        expect(preview).to_contain_text(said)
    button(preview, "Import").click()
    expect(page.get_by_role("heading", name="Odile <b>", level=1)).to_be_visible()

    with page.expect_file_chooser() as chooser:
        choose(page, "Draft menu", "Import from another tool")
    chooser.value.set_files({"name": "lore", "mimeType": "text/plain", "buffer": json.dumps(BOOK).encode()})
    button(page.get_by_role("dialog", name="Import “lore”"), "Import").click()
    page.get_by_role("navigation", name="Sections").get_by_role("button", name="Lore").click()
    expect(page.get_by_role("main")).to_contain_text("The Mill")
    button(page, "Undo").click()
    expect(page.get_by_role("main")).not_to_contain_text("The Mill")

    with page.expect_file_chooser() as chooser:
        choose(page, "Draft menu", "Import from another tool")
    chooser.value.set_files({"name": "tom.byaf", "mimeType": "application/zip", "buffer": BYAF})
    preview = page.get_by_role("dialog", name="Import “Tom”")
    expect(preview).to_contain_text("'Tom' starts at 'The Beginning', where the draft begins.")
    expect(preview).not_to_contain_text("starter rules")
    box(preview, "Put it in").select_option(label="A new world")
    expect(preview).not_to_contain_text("where the draft begins")
    box(preview, "Put it in").select_option(label="Odile <b>")
    button(preview, "Import").click()
    expect(preview).to_be_hidden()
    assert [one.text for one in exported(page).revision.world.openings] == ["Sit, {player}."]

    page.go_back()
    give_file(page, "Import a card or lore book", "st-mill.json", json.dumps(BOOK).encode())
    box(page.get_by_role("dialog"), "Title").fill("The Old Mill")
    button(page, "Play now").click()
    button(page, "Begin").click()
    expect(story(page)).to_contain_text("nobody has told yet")
    page.go_back()
    expect(button(page, "Play The Old Mill")).to_be_visible()
    button(page, "Play the draft Odile <b>").click()
    button(page, "Begin").click()
    expect(story(page)).to_contain_text("Hello.")


def test_an_opening_is_chosen_at_set_up_and_names_the_player(serve, page):
    page.goto(serve(SALTMARSH + 'openings: [{name: By night, text: "{player} rows in."}]').url)
    button(page, "Play Saltmarsh").click()
    night = page.get_by_role("radio", name="By night")
    expect(night).to_have_accessible_description("Traveller rows in.")
    night.check()
    box(page, "Your name").fill("Mira")
    expect(night).to_have_accessible_description("Mira rows in.")
    button(page, "Begin").click()
    expect(story(page)).to_contain_text("Mira rows in.")
    expect(story(page)).not_to_contain_text("The ferry leaves")


def test_a_lore_book_is_begun_as_story_only_and_a_model_writes_its_opening(serve, page, endpoint):
    world = world_data(import_file("Mill.json", json.dumps(BOOK).encode()).world.revision.world)
    writing = Hold("The wheel ", "turns by itself.")
    endpoint.script("narrate", writing)
    page.goto(serve(world, endpoint=endpoint.url, model=MODEL).url)
    button(page, "Play Mill").click()
    page.get_by_role("checkbox", name="Story only").check()
    button(page, "Begin").click()
    expect(story(page)).to_contain_text("The wheel")
    writing.release()
    settle(page)
    expect(story(page)).to_contain_text("The wheel turns by itself.")
    expect(story(page)).not_to_contain_text("nobody has told yet")
    expect(page.get_by_role("tab", name="Inventory")).to_have_count(0)
    assert "It is haunted." in endpoint.requests("narrate")[0].text
