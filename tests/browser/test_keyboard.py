"""Playing with a keyboard alone. The test reads the page, and touches it only by pressing keys."""

import pytest
from playwright.sync_api import expect

from harbour import KNOWN_DICE, harbour
from inspection import PHONE, WIDE
from playing import button, settle, story, text_box

MOST_TABS = 60

# Gives what is wrong with the focus, once the page has had a moment to place it.
FOCUS_FAULT = """async () => {
  const faultOf = (focused) => {
    if (!focused || focused === document.body) return "The focus is lost.";
    const name = focused.outerHTML.slice(0, 120);
    const ring = (element, pseudo) => element && getComputedStyle(element, pseudo).outlineStyle !== "none";
    const frame = focused.closest(".composer");
    const framed = frame && getComputedStyle(frame).boxShadow.includes("0px 0px 0px 1px");
    if (!ring(focused) && !ring(focused, "::before") && !framed) return `Nothing marks ${name}`;
    if (!focused.checkVisibility({ opacityProperty: true })) return `Invisible: ${name}`;
    const { left, right, top, bottom } = focused.getClientRects()[0];
    const [from, to] = [Math.max(top, 0), Math.min(bottom, innerHeight)];
    const hit = document.elementFromPoint((left + right) / 2, (from + to) / 2);
    return focused.contains(hit) ? null : `Out of sight: ${name}`;
  };
  // A screen whose script is still on its way has nowhere to put the focus, so its moment has not begun.
  const deadline = performance.now() + 60000;
  const loading = () => document.querySelector(".lazy-wait") && performance.now() < deadline;
  for (let frame = 0; frame < 120; frame = loading() ? 0 : frame + 1) {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    if (!faultOf(document.activeElement)) break;
  }
  return faultOf(document.activeElement);
}"""
WHERE = """(target) => {
  const order = document.activeElement.compareDocumentPosition(target);
  return order === 0 ? "here" : order & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


class Keyboard:
    """After every key it checks that something has the focus, shows it, and is in sight."""

    def __init__(self, page):
        self.page = page

    def check(self):
        assert self.page.evaluate(FOCUS_FAULT) is None

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.check()

    def reach(self, target):
        for _ in range(MOST_TABS):
            key = target.evaluate(WHERE)
            if key == "here":
                return
            self.press(key)
        pytest.fail(f"Tab does not lead to {target}.")

    def use(self, target):
        self.reach(target)
        self.press("Enter")

    def play(self, target):
        self.use(target)
        settle(self.page)
        self.check()

    def open_tab(self, name):
        if self.page.viewport_size["width"] == PHONE[0] and not self.page.get_by_role("dialog").count():
            self.use(button(self.page.get_by_role("navigation"), "Scene"))
        tabs = self.page.get_by_role("tablist")
        self.reach(tabs.get_by_role("tab", selected=True))
        self.press("Home", *["ArrowRight"] * tabs.get_by_role("tab").all_text_contents().index(name))
        return self.page.get_by_role("tabpanel", name=name)


@pytest.mark.parametrize(
    "window", [WIDE, pytest.param(PHONE, marks=pytest.mark.soak_only)], ids=["wide", "phone"]
)
def test_a_journey_is_played_from_the_library_to_its_end_by_keyboard(window, serve, new_page):
    page = new_page(viewport={"width": window[0], "height": window[1]})
    keys = Keyboard(page)
    page.add_init_script(KNOWN_DICE)
    page.goto(serve(harbour().files).url)
    keys.use(button(page, "Play Harbour Lights"))
    keys.reach(page.get_by_role("radio", name="Wren"))
    keys.press("ArrowDown")
    keys.play(button(page, "Begin"))
    expect(text_box(page)).to_be_focused()

    suggestions = page.get_by_role("list", name="Suggested actions")
    keys.play(suggestions.get_by_role("button", name="Scale the wall"))
    expect(button(page, "Roll")).to_be_focused()
    keys.play(button(page, "Roll"))
    keys.play(button(page, "Deep breath"))
    expect(story(page).get_by_role("figure", name="Climb check")).to_contain_text("The other roll was")
    expect(text_box(page)).to_be_focused()

    inventory = keys.open_tab("Inventory")
    keys.play(inventory.get_by_role("button", name="Take the Brass Key"))
    expect(inventory).to_be_focused()
    keys.use(button(inventory, "Boathook"))
    keys.play(button(page.get_by_role("dialog", name="Boathook"), "Unequip"))
    expect(button(inventory, "Hand: empty")).to_be_visible()
    keys.use(button(inventory, "Trade with Mara"))
    keys.play(inventory.get_by_role("button", name="Buy").first)
    expect(story(page)).to_contain_text("−3 Silver")
    keys.use(button(inventory, "Stop trading"))

    codex = keys.open_tab("Codex")
    keys.use(codex.get_by_role("button", name="Keeper"))
    expect(codex.get_by_role("heading", name="Keeper")).to_be_focused()
    keys.use(button(codex, "All pages"))

    atlas = keys.open_tab("Map")
    keys.use(button(atlas, "Tower, unexplored"))
    keys.play(button(atlas, "Travel to Tower"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Tower")

    keys.use(button(page, "Journey menu"))
    keys.press("ArrowDown", "Enter")
    expect(page.get_by_role("dialog", name="Memories")).to_be_visible()
    keys.press("Escape")
    expect(button(page, "Journey menu")).to_be_focused()

    keys.play(suggestions.get_by_role("button", name="Light the beacon"))
    expect(page.get_by_role("heading", name="Safe Home")).to_be_focused()
    keys.use(button(page, "Library"))
    keys.reach(button(page, "Continue Harbour Lights"))
