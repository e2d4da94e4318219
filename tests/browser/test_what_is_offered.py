"""Buttons promise only what the rules will do."""

from playwright.sync_api import expect

from playing import button, press, say, settle, story

WORLD = """
title: The Causeway
dice: {system: 2d6}
stats: [{name: Health, start: 12, min: 0, max: 12, regen: 2, bands: {spent: 0, fresh: 9}}]
combat: {health: Health}
currencies: [{name: Cash, coins: {Penny: 1, Dime: 10, Quarter: 25}}]
items: [Penny, Dime, Quarter, Key, {name: Bun, value: 1}, {name: Kettle, value: 17}]
player_items: [Quarter, {item: Penny, quantity: 2}, {item: Bun, quantity: 2}]
entities:
  - {name: Hawker, home: Gate, wares: Kettle, buys_at: 50}
  - {name: Carter, home: Ford, attitude: greets, greetings: [{when: {has: Kettle}, text: Nice pot.}, Hi.]}
  - {name: Crab, role: creature, home: Shore, attitude: attacks, stats: {Health: 3}}
start: Ford
locations:
  - {name: Gate, exits: Ford}
  - {name: Ford, exits: Shore}
  - {name: Shore, exits: Tower}
  - {name: Tower, gate: {item: Key}}
"""


def test_a_lot_shows_its_size_a_stopped_trip_goes_on_and_a_locked_way_is_no_escape(serve, page):
    page.goto(serve({"world.yaml": WORLD}).url)
    button(page, "Play The Causeway").click()
    button(page, "Begin").click()
    settle(page)
    say(page, "go to the gate", "buy a kettle")
    page.get_by_role("tab", name="Inventory").click()
    button(page, "Trade with Hawker").click()
    page.get_by_role("radio", name="Sell").check()
    expect(page.get_by_role("combobox", name="How many: Bun")).to_have_value("2")

    say(page, "go to the shore")
    expect(story(page)).to_contain_text("You stop at Ford, on your way to Shore.")
    press(page, "Go on to Shore")
    page.get_by_role("tab", name="Scene").click()
    expect(page.get_by_role("tabpanel").get_by_role("button", name="Tower")).to_be_disabled()
