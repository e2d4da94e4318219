"""A player's own plans, and what the author sees and sets of them."""

from playwright.sync_api import expect

from editing import box, exported, section, tab
from endpoint import MODEL
from playing import SALTMARSH, begin, button, fix_dice, press, say, story
from toolchain.stages import ROOT

SEED = 20
BRIBE = [
    {"do": "pay", "what": "Pence", "who": "Sergeant Plumb", "count": 3},
    {"do": "try", "what": "a quiet bribe", "aim": "pass", "target": "Bargetown"},
]


def test_a_bribe_gets_the_party_past_the_sergeant(serve, page, endpoint):
    fix_dice(page, SEED)
    begin(page, serve(ROOT / "worlds/tarry", endpoint=endpoint.url, model=MODEL).url, "One River, Overdue")
    say(page, "go to Fishmarket", "go to Ferry Steps", "go to Toll Bridge")
    tab(page, "Satchel")
    expect(page.get_by_role("tabpanel")).to_contain_text("5 Pence")

    endpoint.script("interpret", {"actions": BRIBE})
    say(page, "I slip the Sergeant threepence to look the other way")
    card = page.get_by_role("group", name="Persuade check")
    expect(card.get_by_role("term")).to_have_text(["If you succeed", "If you fail"])
    won, lost = card.get_by_role("definition").all()
    expect(won).to_have_text("You get through to Bargetown.")
    expect(lost).to_contain_text("You lose 20 minutes, what you handed over is gone")

    press(page, "Roll")
    expect(page.get_by_role("heading", level=1)).to_have_text("Bargetown")
    expect(page.get_by_role("tabpanel")).to_contain_text("2 Pence")
    rolled = story(page).get_by_role("figure", name="Persuade check")
    expect(rolled).to_contain_text("You get through to Bargetown.")
    expect(rolled).not_to_contain_text("You lose")


def test_an_author_sees_why_a_key_is_closed_opens_it_and_forbids_plans(serve, page):
    page.goto(serve(SALTMARSH).url)
    button(page, "Edit a copy of Saltmarsh").click()
    section(page, "Test Bench")
    tab(page, "Closed")
    key = page.get_by_role("listitem", name="Brass Key")
    expect(key).to_contain_text("The gate of Tower needs it.")
    box(key, "Open to the story").check()
    expect(key).to_contain_text("Opened by you")
    expect(box(key, "Open to the story")).to_be_focused()

    button(page, "Quay to Tower").click()
    box(page, "Decide what a player’s own plan does at this gate").check()
    box(page, "A plan can work").uncheck()
    section(page, "Test Bench")
    expect(page.get_by_role("listitem", name="Quay to Tower")).to_contain_text("You have forbidden plans")
    world = exported(page).revision.world
    assert (world.items[0].open_to_story, world.locations[2].gate.plans.allowed) == (True, False)
