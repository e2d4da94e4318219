"""Wearing, using, identifying and trading in the browser, and choosing who to be."""

import pytest
from playwright.sync_api import expect

from playing import begin, button, press, reload, say, settle, story

pytestmark = pytest.mark.items

MARKET = """
title: Market
dice: {system: 2d6}
party_size: 2
stats: [{name: Might, start: 2}]
trait_groups: [{name: Upbringing, min_picks: 1}, {name: Knacks, min_picks: 1, max_picks: 2}]
traits:
  - {name: Farm, group: Upbringing}
  - {name: Town, group: Upbringing}
  - {name: Juggling, group: Knacks}
  - {name: Sums, group: Knacks}
  - {name: Lifting, group: Knacks, modifiers: {Might: 3}}
slots: [Hand, Head, Ring]
bodies: [{name: Person, slots: {Hand: 1, Head: 1, Ring: 2}}]
currencies: [{name: Coin, coins: {Copper: 1, Silver: 10}}]
items:
  - Copper
  - Silver
  - {name: Dagger, slots: [Hand], value: 8, bonuses: {Might: 1}}
  - {name: Helm, slots: [Head], requires: {stat: Might, at_least: 5}}
  - {name: Tonic, value: 4, uses: 1, effects: [{stat: Might, amount: 1, timing: used, duration: 600}]}
  - {name: Cloak, value: 300}
  - name: Serpent Signet
    unidentified_name: Dull Band
    rarity: Epic
    value: 90
    slots: [Ring]
    actions: [{name: Polish the band, once: true, text: A crest., effects: [{identify: Serpent Signet}]}]
  - name: Tide Almanac
    unidentified_name: Damp Book
    actions: [{name: Dry the pages, once: true, text: The title shows., effects: [{identify: Tide Almanac}]}]
player_items: [{item: Silver, quantity: 3}, {item: Dagger, quantity: 4}, Helm, Serpent Signet, Tide Almanac]
entities: [{name: Mara, home: Square, wares: [Tonic, Cloak]}]
locations: [{name: Square, description: Awnings flap.}]
"""


FILL_THE_DISK_ONCE = """() => {
  let refusals = 0;
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...parts) {
    if (this.name !== "settings") return put.apply(this, parts);
    // The snapshot gives way to the first refusal, and the write is tried again.
    if (++refusals === 2) IDBObjectStore.prototype.put = put;
    throw new DOMException("Full.", "QuotaExceededError");
  };
}"""


def panel(page):
    return page.get_by_role("complementary", name="Game table")


def open_inventory(page):
    page.get_by_role("tab", name="Inventory").click()


def open_card(page, row, title=None):
    button(panel(page), row).click()
    return page.get_by_role("dialog", name=title or row)


def test_things_are_equipped_identified_traded_and_used_by_button_and_by_typing(serve, page):
    begin(page, serve(MARKET).url, "Market")
    open_inventory(page)
    figure, money = page.get_by_role("group", name="Equipment"), page.get_by_role("list", name="Money")

    press(page, "Equip the Dagger")
    expect(button(figure, "Hand: Dagger").locator("path")).to_be_visible()
    expect(button(panel(page), "Dagger ×4")).to_have_accessible_description("1 equipped +1 Might")
    say(page, "take off the dagger")
    button(figure, "Ring 1: empty").click()
    button(page.get_by_role("dialog", name="Ring 1"), "Dull Band").click()
    expect(button(figure, "Ring 1: Dull Band")).to_be_visible()
    say(page, "wield the dagger")
    expect(button(figure, "Hand: Dagger")).to_be_visible()

    card = open_card(page, "Helm")
    expect(button(card, "Equip")).to_be_disabled()
    expect(card).to_contain_text("needs Might 5 or more")
    page.keyboard.press("Escape")

    card = open_card(page, "Dull Band")
    assert not [
        secret for secret in ("serpent", "signet", "epic", "worth 9") if secret in page.content().lower()
    ]
    button(card, "Polish the band").click()
    card = open_card(page, "Serpent Signet")
    expect(card).to_contain_text("Worth 9 Silver")
    button(card, "Read in the Codex").click()
    expect(panel(page).get_by_role("heading", name="Serpent Signet")).to_be_visible()
    open_inventory(page)
    say(page, "dry the pages")
    expect(button(panel(page), "Tide Almanac")).to_be_visible()

    button(panel(page), "Trade with Mara").click()
    expect(button(page, "Buy the Cloak from Mara")).to_be_disabled()
    page.get_by_role("combobox", name="How many: Tonic").select_option("2")
    press(page, "Buy the Tonic ×2 from Mara")
    expect(money).to_have_text("2 Silver, 2 Copper")
    page.get_by_role("radio", name="Sell").check()
    press(page, "Sell the Dagger to Mara")
    expect(money).to_have_text("2 Silver, 10 Copper")
    say(page, "buy a tonic")
    expect(money).to_have_text("2 Silver, 6 Copper")
    button(page, "Stop trading").click()
    expect(button(panel(page), "Trade with Mara")).to_be_focused()

    press(page, "Use the Tonic")
    expect(page.get_by_role("list", name="In effect")).to_contain_text("+1 Might")
    say(page, "drink the tonic")
    expect(button(panel(page), "Tonic")).to_be_visible()

    card = open_card(page, "Dagger ×3", "Dagger")
    button(card, "One more").click()
    button(card, "Drop").click()
    expect(button(page, "Take the Dagger ×2")).to_be_visible()
    expect(button(figure, "Hand: Dagger")).to_be_visible()


def test_a_stored_persona_is_edited_played_with_picked_traits_and_deleted(serve, page):
    url = serve(MARKET).url
    page.goto(url)
    button(page, "Play Market").click()
    name = page.get_by_role("textbox", name="Your name")
    name.fill("Wren")
    page.evaluate(FILL_THE_DISK_ONCE)
    button(page, "Save as a persona").click()
    expect(page.get_by_text("Your personas could not be saved")).to_be_visible()
    button(page, "Save as a persona").click()
    name.fill("Wren Ash")
    button(page, "Save changes").click()
    expect(button(page, "Saved")).to_be_visible()
    reload(page)
    page.get_by_role("radio", name="Wren Ash").check()

    page.get_by_role("checkbox", name="Juggling").uncheck()
    button(page, "Begin").click()
    expect(page.get_by_role("alert")).to_contain_text("Pick at least 1 from Knacks")
    for knack in ("Sums", "Lifting"):
        page.get_by_role("checkbox", name=knack).check()
    expect(page.get_by_role("checkbox", name="Juggling")).to_be_disabled()
    button(page, "Add another player").click()
    page.get_by_role("textbox", name="Their name").fill("Bo")
    button(page, "Begin").click()
    settle(page)

    open_inventory(page)
    expect(panel(page).get_by_role("heading", name="Inventory: Wren Ash")).to_be_visible()
    press(page, "Equip the Helm")
    expect(button(page, "Head: Helm")).to_be_visible()
    button(open_card(page, "Damp Book"), "Give to Bo").click()
    expect(story(page)).to_contain_text("Give Bo the Damp Book")
    settle(page)

    page.goto(f"{url}#/begin/market")
    page.get_by_role("radio", name="Wren Ash").check()
    button(page, "Delete persona").click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_role("radio", name="Wren Ash")).to_have_count(0)
