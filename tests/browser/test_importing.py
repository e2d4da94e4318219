import json

from playwright.sync_api import expect

from editing import box, exported
from lanternfall.world.reading.archive import write_archive
from playing import SALTMARSH, button, choose, give_file, story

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
    for said in ("a V1 character card, by A. Maker", "1 character", "no use here: mood"):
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
    box(preview, "Put it in").select_option(label="A new world")
    expect(preview).not_to_contain_text("where the draft begins")
    box(preview, "Put it in").select_option(label="Odile <b>")
    button(preview, "Import").click()
    expect(preview).to_be_hidden()
    assert [one.text for one in exported(page).revision.world.openings] == ["Sit, {player}."]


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
