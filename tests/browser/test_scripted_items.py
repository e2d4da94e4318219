"""The script interpreter is left out of start-up, and installed in the middle of a call."""

from playwright.sync_api import expect

from playing import SALTMARSH, begin, reload, say, story

SCRIPTED = SALTMARSH.replace(
    "{name: Lamp}", """{name: Lamp, scripts: {used: 'say("It flickers " + str(2 + 1) + " times.")'}}"""
)


def test_an_items_script_runs_in_a_journey_that_is_resumed(serve, page):
    begin(page, serve(SCRIPTED).url)
    say(page, "take the lamp")
    reload(page)
    say(page, "use the lamp")
    expect(story(page)).to_contain_text("It flickers 3 times.")
