"""A turn that waits for the player: at a roll card, in mid-passage, and behind a record that failed."""

from playwright.sync_api import expect

from endpoint import MODEL, Fail, Say
from playing import begin, button, choose, fix_dice, press, say, settle, story, submit

WEIR = """
title: Weir
dice: {system: 2d6, skills: [Row]}
stats: [{name: Breath, start: 3, min: 0}]
boosts: [{name: Heave, kind: reroll, stat: Breath}]
items: [Oar, Lamp, {name: Jar, scripts: {used: "x = 1\\nx // 0"}}]
player_items: [Jar]
locations:
  - name: Bank
    items: [Oar]
    actions:
      - {name: Shoot the weir, check: {skill: Row, difficulty: 12}, text: You land., failure: You do not.}
      - {name: Go home, effects: [{end: Dry}]}
endings: [{name: Dry, text: Supper.}]
"""
DOWN = Fail(402, "No credit")
GIFT = {"changes": [{"op": "gain", "who": "player", "what": "Lamp"}], "minutes": 0, "suggestions": []}


def test_no_roll_text_or_record_is_lost_to_the_next_line(serve, page, endpoint):
    fix_dice(page, 20)
    begin(page, serve(WEIR, endpoint=endpoint.url, model=MODEL).url, "Weir")
    say(page, "shoot the weir")
    submit(page, "roll")
    expect(button(page, "Accept the failure")).to_be_visible()
    settle(page)

    endpoint.script("narrate", Say("The water takes you", finish=None), DOWN, "The oar is wet.")
    endpoint.script("record", DOWN, GIFT, DOWN)
    say(page, "take oar")
    press(page, "Retry")
    expect(story(page)).to_contain_text("credit")
    expect(story(page)).to_contain_text("The water takes you")
    press(page, "Keep what was written")
    expect(story(page).get_by_role("figure", name="Row check")).to_contain_text("Failure")
    expect(button(page, "Go on without")).to_be_visible()
    press(page, "Retry")
    expect(story(page)).to_contain_text("Lamp")
    expect(story(page)).to_contain_text("The oar is wet.")
    press(page, "Go on without")
    expect(story(page)).to_contain_text("You went on without")

    say(page, "go home")
    press(page, "Undo")
    say(page, "use jar")
    expect(story(page)).to_contain_text("Jar has a script that failed when used, at line 2")
    choose(page, "Journey menu", "Branches")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["use jar", "The end: Dry"])
