import json

from playwright.sync_api import expect

from playing import SALTMARSH, button, choose, give_file

CARD = {"name": "Odile <b>", "first_mes": "Hello.", "creator": "A. Maker", "mood": "blue"}
BOOK = {"entries": {"0": {"key": ["mill"], "comment": "The Mill", "content": "It is haunted."}}}


def test_a_card_is_previewed_and_made_a_draft_and_a_book_is_merged_into_it(serve, page):
    page.goto(serve(SALTMARSH).url)
    give_file(page, "Open a world", "notes.txt", b"Dear diary")
    expect(page.get_by_role("dialog")).to_contain_text("This is not a character card")
    button(page, "Close").click()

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
