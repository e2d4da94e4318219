"""Answers and conversations: written by clicks in the editor, and played by buttons alone in a kiosk."""

from playwright.sync_api import expect

from editing import box, exported, section, tab
from lanternfall.play.kiosk.config import kiosk_config
from playing import begin, button, press, story, text_box

LODGE = """
title: The Lodge
locations:
  - name: Porch
    description: A porch, a porter and a strongbox.
    actions:
      - name: Set the dials
        question: Three brass dials wait, each numbered from 0 to 9.
        answer: 007
        wrong: The lid stays shut.
        once: yes
        text: The lid lifts on a card that says OWL.
entities:
  - name: Porter
    home: Porch
    greetings: “State your business.”
    replies:
      - {name: Who lives here?, text: “Nobody you know.”, once: yes, back_to: start}
      - name: I am expected.
        text: “Then you will know the word.”
        replies:
          - {name: Give the word, answer: owl, effects: {end: Inside}}
          - {name: "It has slipped my mind, I am afraid.", text: “Has it.”, back_to: start}
endings: [{name: Inside, text: The door swings wide.}]
"""


def enter(page, keys):
    keypad = page.get_by_role("group", name="Keypad")
    for key in keys:
        button(keypad, key).click()
    press(page, "Answer")


def test_a_visitor_with_buttons_only_enters_a_code_and_talks_their_way_in(serve, new_page):
    page = new_page(viewport={"width": 390, "height": 844})
    kiosk = kiosk_config(pin=None, salt="sea", idle_seconds=600, typing=False)
    begin(page, serve(LODGE, kiosk=kiosk).url, "The Lodge")
    expect(text_box(page)).to_have_count(0)
    press(page, "Set the dials")
    enter(page, "7")
    expect(story(page)).to_contain_text("The lid stays shut.")
    enter(page, "007")
    expect(story(page)).to_contain_text("The lid lifts")

    replies = page.get_by_role("list", name="Suggested actions").get_by_role("button")
    press(page, "Talk to Porter")
    expect(replies).to_have_text(["1Who lives here?", "2I am expected."])
    press(page, "I am expected.")
    press(page, "Give the word")
    enter(page, "owl")
    expect(page.get_by_role("region", name="The end")).to_contain_text("The door swings wide.")


def test_an_author_grows_a_tree_of_replies(serve, page):
    page.goto(serve(LODGE).url)
    button(page, "Edit a copy of The Lodge").click()
    section(page, "Characters")
    tab(page, "Talk")
    button(page, "Follow up Give the word").click()
    says = box(page.get_by_role("listitem", name="New reply").last, "The player says")
    expect(says).to_be_focused()
    says.fill("Thank you.")
    thanks = page.get_by_role("listitem", name="Thank you.").last
    box(thanks, "What they hear back").fill("“Wipe your feet.”")
    box(thanks, "Where it leads").select_option(label="Then back to “I am expected.”")
    (written,) = exported(page).revision.world.entities[0].replies[1].replies[0].replies
    assert (written.name, written.text, written.back_to) == (
        "Thank you.",
        "“Wipe your feet.”",
        "i-am-expected",
    )
