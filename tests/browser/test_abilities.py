"""A spell, from the editor's controls to the fight panel."""

from playwright.sync_api import expect

from editing import box, exported, pick, section
from playing import begin, button, settle, story

CELLAR = """
title: Cellar
combat: {health: Health}
stats:
  - {name: Health, start: 30, min: 0, max: 40}
  - {name: Mana, start: 3, min: 0, max: 3}
entities: [{name: Rat, role: creature, attitude: attacks, stats: {Health: 2}}]
locations: [{name: Cellar, creatures: {entity: Rat, quantity: 2}}]
actions:
  - name: Cast Spark
    target: foe
    cost: {Mana: 2}
    text: It leaps to {target}.
    effects: {change: Health, by: -(1d6 + 1), who: target}
  - {name: Mend, target: friend, cost: {Mana: 1}, effects: {change: Health, by: 1d4, who: target}}
"""


def test_a_spell_is_cast_from_the_fight_panel_and_changed_in_the_editor(serve, page):
    begin(page, serve(CELLAR).url, "Cellar")
    fight = page.get_by_role("region", name="Fight")
    expect(button(fight, "Mend on yourself 1 Mana")).to_be_visible()
    button(fight, "Cast Spark at Rat 2 2 Mana").click()
    settle(page)
    expect(story(page)).to_contain_text("It leaps to the Rat.")
    expect(story(page)).to_contain_text("Rolled 1d6")
    expect(fight).to_contain_text("Mana 1 / 3")
    button(fight, "Cast Spark at Rat 1 needs 2 Mana").click()
    expect(story(page)).to_contain_text("That takes 2 Mana, and you have 1.")

    button(page, "Library").click()
    button(page, "Edit a copy of Cellar").click()
    section(page, "Actions")
    page.locator(".record-open").first.click()
    box(page, "By").fill("-2d6 - Mana")
    text = page.locator("[data-path='actions/0/text'] textarea")
    text.fill("Left: ")
    pick(page, "Insert a value", "Mana")
    expect(text).to_have_value("Left: {Mana}")
    expect(text).to_be_focused()
    spell = exported(page).revision.world.actions[0]
    assert (spell.text, spell.effects[0].by, spell.target) == ("Left: {Mana}", "-2d6 - Mana", "foe")
