"""The map, by mouse, keyboard and touch."""

import pytest
from playwright.sync_api import expect

from keep import KEEP, enter
from playing import button, centre, press, say

pytestmark = pytest.mark.places


def changed(page, locator, action):
    """How far an action moves a place on the screen, and how many times larger it makes it."""
    before, width = centre(locator), locator.bounding_box()["width"]
    action()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    after = centre(locator)
    return round(after[0] - before[0]), round(after[1] - before[1]), locator.bounding_box()["width"] / width


def test_the_map_shows_what_is_known_and_travels_by_a_places_card(serve, page):
    enter(page, serve(KEEP).url)
    say(page, "go west")
    page.get_by_role("tab", name="Map").click()
    chart = page.get_by_role("group", name="Chart")
    yard, smithy = button(chart, "Yard"), button(chart, "Smithy, where you are")
    expect(chart.get_by_role("button")).to_have_count(6)
    assert "Smugglers" not in page.content()
    assert centre(smithy)[0] < centre(yard)[0]
    assert centre(button(chart, "Tower, unexplored"))[1] < centre(yard)[1]

    def drag():
        x, y = centre(yard)
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 30, y + 40, steps=3)
        page.mouse.up()

    assert changed(page, yard, drag)[:2] == (30, 40)
    expect(yard).to_have_attribute("aria-pressed", "false")
    assert changed(page, yard, lambda: page.mouse.wheel(0, -100))[2] > 1.1
    assert changed(page, yard, lambda: chart.press("ArrowRight"))[:2] == (-80, 0)
    assert changed(page, yard, lambda: chart.press("-"))[2] < 0.9
    button(page, "Show the whole map").click()

    button(chart, "Tower, unexplored").press("Enter")
    expect(page.get_by_role("region", name="Tower")).to_contain_text("The way into Tower is locked.")
    assert "The stair is worn." not in page.content()
    page.keyboard.press("Escape")
    expect(button(chart, "Tower, unexplored")).to_be_focused()

    yard.click()
    card = page.get_by_role("region", name="Yard")
    for words in ("15 min away", "Nettles grow between the flags.", "A market was held here once."):
        expect(card).to_contain_text(words)
    expect(card.get_by_role("img", name="The yard by day")).to_be_visible()
    press(page, "Travel to Yard")
    expect(button(chart, "Yard, where you are")).to_be_visible()

    page.get_by_role("radio", name="List").check()
    expect(page.get_by_role("list", name="Ways from Yard")).to_contain_text("To Tower: north, 10 min, locked")
    expect(page.get_by_role("list", name="Ways from Smithy")).to_contain_text("south, 1 h 30 min, one way")
    button(page.get_by_role("list", name="Known places"), "Millrace").click()
    expect(page.get_by_role("region", name="Millrace")).to_contain_text("1 h 45 min away")
    press(page, "Travel to Millrace")
    expect(page.get_by_role("heading", level=1)).to_have_text("Millrace")


def test_on_a_phone_the_map_is_dragged_pinched_and_tapped(serve, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    enter(page, serve(KEEP).url)
    button(page, "Map").tap()
    yard = button(page, "Yard, where you are")
    x, y = centre(yard)
    screen = page.context.new_cdp_session(page)

    def touch(*moments):
        for kind, points in zip(("touchStart", "touchMove", "touchEnd"), (*moments, []), strict=True):
            fingers = [{"x": x + across, "y": y + down} for across, down in points]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    assert changed(page, yard, lambda: touch([(0, 0)], [(0, 50)]))[:2] == (0, 50)
    pinched = changed(page, yard, lambda: touch([(-60, 0), (60, 0)], [(-30, 0), (30, 0)]))
    assert pinched[2] < 0.75
    button(page, "Centre on the party").tap()
    button(page, "Smithy, unexplored").tap()
    button(page, "Travel to Smithy").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("heading", level=1)).to_have_text("Smithy")
