"""axe finds nothing, and nothing overflows or is covered, on any screen. The soak takes every variant."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tour
from harbour import harbour
from inspection import PHONE, ZOOMED, Inspector
from playing import button, press, say, settle
from toolchain.stages import ROOT

# CI has no time for these, which the soak's matrix below covers.
LEFT_TO_THE_SOAK = (tour.editor_pages, tour.ideas, tour.with_guests, tour.library_and_models, tour.kiosk)


@pytest.mark.parametrize("leg", [leg for leg in tour.LEGS if leg not in LEFT_TO_THE_SOAK])
def test_every_screen_passes_axe_and_fits_with_long_names(leg, serve, page, endpoint):
    inspector = Inspector(page)
    leg(inspector, serve, harbour(unbroken=True), endpoint)
    assert not inspector.report(), inspector.report()


@pytest.mark.soak_only
@pytest.mark.parametrize("leg", tour.LEGS)
@pytest.mark.parametrize(
    ("language", "accent", "unbroken"),
    [("en", "#fffff0", True), ("ar", "#000010", False)],
    ids=["pale", "dark"],
)
def test_every_screen_passes_in_every_size_and_theme_whatever_the_accent(
    leg, language, accent, unbroken, serve, page, endpoint
):
    inspector = Inspector(page, thorough=True)
    leg(inspector, serve, harbour(language, accent=accent, unbroken=unbroken), endpoint)
    assert not inspector.report(), inspector.report()


CROWDED = """
title: Crowded
party_size: 4
clock: {start: 8 am}
weather: [Thin drizzle and a cold wind]
dice: {system: 2d6}
stats: {Nerve: 1}
actions: [{name: Wade in, check: {skill: Nerve, difficulty: 7}, text: It is cold.}]
currencies: [{name: Coin, coins: {Penny: 1}}]
player_items: [{item: Penny, quantity: 9}]
items: [Penny, {name: Bait, value: 1}, {name: Cork, value: 1}, {name: Hook, value: 1}, {name: Line, value: 1},
  {name: Net, value: 1}, {name: Oar, value: 1}, {name: Pail, value: 1}, {name: Rod, value: 1}]
entities:
  - {name: Pike, home: The Old Ferryman's Landing, wares: [Bait, Cork, Hook, Line, Net, Oar, Pail, Rod]}
  - {name: Bartholomew, role: persona}
  - {name: Wilhelmina, role: persona}
  - {name: Evangeline, role: persona}
  - {name: Maximilian, role: persona}
locations:
  - name: The Old Ferryman's Landing
    parent: The Lower Marshes
    position: {x: 0, y: 0}
    exits: [{to: Reed Beds, minutes: 90}, {to: Eel Traps, minutes: 45}, {to: Hut, minutes: 5}]
  - {name: Reed Beds, parent: The Windy Uplands, position: {x: 0, y: -100}}
  - {name: Eel Traps, parent: The Long Water, position: {x: 0, y: 100}}
  - {name: Hut, position: {x: 30, y: 40}}
  - The Lower Marshes
  - The Windy Uplands
  - The Long Water
"""
IS_CUT_OFF = """(element) => {
  const range = new Range();
  range.selectNodeContents(element);
  const [text, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
  return text.right > Math.min(box.right, innerWidth) + 1 || text.bottom > box.bottom + 5;
}"""


def test_nothing_is_hidden_on_a_crowded_map_on_a_phone_or_at_200_percent(serve, page):
    page.goto(serve(CROWDED).url)
    button(page, "Play Crowded").click()
    for _ in range(3):
        button(page, "Add another player").click()
    press(page, "Begin")
    say(page, "go to Reed Beds", "go to Landing", "go to Eel Traps", "go to Landing")
    inspector = Inspector(page)
    page.get_by_role("tab", name="Map").click()
    expect(page.locator(".terrain-region")).to_have_count(3)
    inspector.look("Atlas", lambda: expect(tour.panel(page, "Map").locator(".road-sign")).to_have_count(3))

    inspector.resize(PHONE)
    header = page.get_by_role("banner")
    others = page.get_by_role("region", name="Party").get_by_role("button")
    expect(others).to_have_count(3)
    cut_off = [
        part.text_content()
        for part in (header.get_by_role("heading"), header.get_by_text("cold wind"), *others.all())
        if part.evaluate(IS_CUT_OFF)
    ]

    inspector.resize(ZOOMED)
    page.get_by_role("button", name="Wade in").press("Enter")
    expect(button(page, "Roll")).to_be_focused()
    settle(page)
    inspector.look_as_it_is("RollPrompt")
    tour.named(tour.panel(page, "Inventory"), "Trade with").click()
    expect(page.get_by_role("list", name="For sale")).to_be_visible()
    inspector.look_as_it_is("TradeCounter")
    assert (cut_off, inspector.report()) == ([], "")


def test_the_tour_stops_at_every_component_that_is_a_page_or_a_dialog():
    stops = set(re.findall(r'look\(f?"(\w+)', Path(tour.__file__).read_text("utf-8")))
    sources = {path.stem: path.read_text("utf-8") for path in (ROOT / "web").rglob("*.tsx")}
    screens = {name for name, source in sources.items() if re.search(r"<(main|dialog|Dialog)\b", source)}
    assert screens - stops == {"Dialog"}
    assert stops <= set(sources)
