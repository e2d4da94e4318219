"""What a model's story has made stays playable with no model and no network."""

import pytest
from playwright.sync_api import expect

from editing import box, tab
from endpoint import MODEL
from fleeting import wait_for_stored_settings
from marks import wait_for_mark
from playing import SALTMARSH, begin, button, choose, press, reload, say, settle, story

LOOK = "Grey reeds as far as the sky."


def walk_off_the_map(page, endpoint):
    met = [
        {"op": "arrive", "who": "Corin", "detail": "An eel-catcher in a <b>tarred</b> hat."},
        {"op": "join", "who": "Corin"},
        {"op": "quest", "what": "Lift the traps", "other": "Corin"},
        {"op": "fact", "what": "Eels", "detail": "They run at night."},
    ]
    endpoint.script(
        "record", {"changes": met}, {"changes": [{"op": "place", "what": "Reed Beds", "detail": LOOK}]}
    )
    endpoint.script("interpret", {"actions": [{"do": "go", "what": "Reed Beds"}]})
    say(page, "wait", "We wade out until the quay is lost behind us")
    expect(page.get_by_role("heading", level=1)).to_have_text("Reed Beds")


def correct_and_undo(page):
    button(page, "Correct Corin").click()
    form = page.get_by_role("dialog", name="Correct Corin")
    box(form, "Name").fill("Brass Key")
    box(form, "Description").fill("Bareheaded.")
    button(form, "Save").click()
    expect(form.get_by_role("alert")).to_contain_text("already taken")
    box(form, "Name").fill("Colin")
    button(form, "Save").click()
    expect(story(page)).to_contain_text("Corin is now called Colin.")
    companions = page.get_by_role("list", name="Companions")
    expect(companions).to_contain_text("Bareheaded.")
    settle(page)
    press(page, "Undo")
    expect(companions).to_contain_text("Corin")
    expect(story(page)).not_to_contain_text("Colin")


@pytest.mark.first_visit
def test_a_party_walks_off_the_map_and_back_again_offline(serve, new_page, endpoint):
    host, page = serve(SALTMARSH, endpoint=endpoint.url, model=MODEL), new_page(service_workers="allow")
    begin(page, host.url)
    tab(page, "People")
    expect(page.get_by_text("You have met nobody yet")).to_be_visible()
    walk_off_the_map(page, endpoint)
    button(page, "Settings").click()
    box(page, "Who tells the story").select_option("builtin")
    button(page, "Done").click()
    wait_for_stored_settings(page)
    wait_for_mark(page, "offline-ready")
    asked = len(endpoint.requests())

    host.stop()
    page.context.set_offline(True)
    reload(page)
    panel = page.get_by_role("tabpanel")
    panel.get_by_role("button", name="Quay").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Quay")
    tab(page, "Map")
    button(panel, "Reed Beds").click()
    expect(page.get_by_role("region", name="Reed Beds")).to_contain_text(LOOK)
    tab(page, "Journal")
    expect(panel).to_contain_text("Asked by Corin")
    tab(page, "Codex")
    panel.get_by_role("button", name="Eels").click()
    expect(panel.get_by_role("article")).to_contain_text("They run at night.")
    page.get_by_role("button", name="With you Corin").click()
    expect(panel).to_contain_text("<b>tarred</b>")

    correct_and_undo(page)
    choose(page, "Journey menu", "Corrections")
    button(page, "Reed Beds Place").click()
    page.get_by_role("radio", name="Delete").check()
    button(page, "Delete").click()
    expect(page.get_by_role("dialog", name="Corrections")).to_contain_text("Reed Beds is no longer part")
    assert len(endpoint.requests()) == asked
