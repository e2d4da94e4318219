"""A double tap or a double click is worth one press, whatever comes to be under the finger."""

from playwright.sync_api import expect

from editing import box, section, tab
from playing import begin, button, centre, settle, story

STALL = """
title: Stall
currencies: [{name: Coin, coins: {Penny: 1}}]
items:
  - Penny
  - {name: Apple, value: 10}
  - {name: Bell, value: 10}
  - {name: Comb, value: 10}
  - {name: Drum, value: 10}
  - {name: Easel, value: 10}
  - {name: Fan, value: 10}
  - {name: Nail, value: 2}
  - Pebble
  - Shell
  - Twig
player_items: [{item: Penny, quantity: 9}, Apple, Bell, Comb, Drum, Easel, Fan, {item: Twig, quantity: 9}]
entities: [{name: Mara, home: Square, wares: [Nail]}]
locations:
  - {name: Square, items: [Pebble, Shell], exits: [Lane, Yard, Well]}
  - Lane
  - Yard
  - Well
"""

# The second half does most harm once the first has been played and drawn. A busy machine may take longer
# over that than any finger would, so these taps bear the times at which a finger would have made them.
GAP_SECONDS = 0.2


def press_twice(control, pointer, between):
    page = control.page
    control.hover()
    x, y = centre(control)
    screen = page.context.new_cdp_session(page)
    page.keyboard.press("Shift")  # Ends whatever run of presses came before.
    began = page.evaluate("Date.now() / 1000")
    for half in (0, 1):
        context = {"timestamp": began + half * GAP_SECONDS}
        if pointer == "finger":
            for kind, points in (("touchStart", [{"x": x + 3 * half, "y": y}]), ("touchEnd", [])):
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **context})
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                screen.send("Input.dispatchMouseEvent", click | context)
        between()


def test_a_double_press_does_one_thing_but_steppers_keys_and_programs_are_not_held_back(serve, new_page):
    page = new_page(has_touch=True)
    begin(page, serve(STALL).url, "Stall")
    turns = story(page).get_by_role("article")
    panel = page.get_by_role("tabpanel")

    def plays_one_turn(control, pointer):
        before = turns.count()

        def played():
            expect(turns.nth(before)).to_be_visible()
            settle(page)

        press_twice(control, pointer, played)
        expect(turns).to_have_count(before + 1)

    page.get_by_role("tab", name="Inventory").click()
    plays_one_turn(button(panel, "Take the Pebble"), "finger")
    panel.get_by_role("button", name="Trade with").click()
    plays_one_turn(panel.get_by_role("button", name="Buy"), "mouse")
    page.get_by_role("radio", name="Sell").check()
    sell = page.get_by_role("list", name="Yours to sell").get_by_role("button", name="Sell")
    wares = sell.count()
    plays_one_turn(sell.first, "finger")
    plays_one_turn(sell.first, "mouse")
    expect(sell).to_have_count(wares - 2)

    # A program means every press, even where the next row has slid to the same spot.
    for sold, way in enumerate(("click", "click", "tap", "tap"), 3):
        getattr(sell.first, way)()
        expect(sell).to_have_count(wares - sold)
    button(page, "Stop trading").click()

    # The card that the first half opens is not closed by the second, and its stepper counts both.
    card = page.get_by_role("dialog")
    press_twice(
        panel.get_by_role("button", name="Twig").first, "finger", lambda: expect(card).to_be_visible()
    )
    amount = box(card, "How many")
    amount.fill("1")
    for pointer in ("finger", "mouse"):
        press_twice(button(card, "One more"), pointer, lambda: None)
    expect(amount).to_have_value("5")
    button(card, "Close").click()

    button(page, "Library").click()
    button(page, "Edit a copy of Stall").click()
    section(page, "Locations")
    tab(page, "Map")
    button(page.get_by_role("group", name="Map"), "Square").press("Enter")
    remove = page.get_by_role("button", name="Remove the connection to")
    expect(remove).to_have_count(3)
    press_twice(remove.first, "mouse", lambda: expect(remove).to_have_count(2))
    remove.first.press("Enter")
    expect(remove).to_have_count(1)
    button(page, "Undo").dblclick()
    expect(remove).to_have_count(3)
