"""Journeys and worlds as files, and looking after them."""

import pytest
from playwright.sync_api import expect

from fleeting import expect_toast
from lanternfall.world.reading.archive import write_archive
from playing import (
    SALTMARSH,
    begin,
    button,
    choose,
    export,
    give_file,
    hold_engine,
    press,
    reload,
    say,
    settle,
    story,
)

ELSEWHERE = "title: Elsewhere\nlocations: [{name: Field, description: Grass.}]"

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def world_file(text):
    return write_archive({"world.yaml": text.encode()})


@pytest.mark.fault(kind="eviction")
def test_an_exported_journey_plays_on_in_a_fresh_profile_on_another_site(serve, new_page):
    page = new_page()
    begin(page, serve(SALTMARSH).url)
    say(page, "east", "take key")
    button(page, "Library").click()
    expect(page.get_by_text("Never exported")).to_be_visible()
    button(page, "Continue Saltmarsh").click()
    name, data = export(page)
    button(page, "Library").click()
    expect(page.get_by_text("Exported just now")).to_be_visible()
    page.close()

    page = new_page()
    page.goto(serve(ELSEWHERE).url)
    give_file(page, "Import a journey", name, data[: len(data) // 2])
    expect(page.get_by_role("dialog")).to_contain_text("could not be opened")
    button(page, "Close").click()
    expect(page.get_by_role("heading", name="Your journeys")).to_have_count(0)

    give_file(page, "Import a journey", name, data)
    button(page, "Continue Saltmarsh").click()
    expect(story(page)).to_contain_text("take key")
    say(page, "west", "north")
    expect(story(page)).to_contain_text("The beacon is cold.")

    choose(page, "Journey menu", "Keep as a world")
    expect(page.get_by_role("dialog")).to_contain_text("shows all of the world’s secrets")
    button(page, "Open in the editor").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Saltmarsh (kept)")
    page.go_back()

    choose(page, "Journey menu", "Rename")
    page.get_by_role("textbox", name="Name").fill("My fog")
    button(page, "Rename").click()
    button(page, "Library").click()
    choose(page, "More for My fog", "Delete")
    button(page, "Delete").click()
    expect(page.get_by_role("heading", name="Your journeys")).to_have_count(0)
    page.go_back()
    expect(page.get_by_text("That journey is not here")).to_be_visible()


def test_a_world_file_is_checked_and_then_kept_in_the_library(serve, page):
    page.goto(serve(ELSEWHERE).url)
    give_file(page, "Open a world", "bad.world", world_file(SALTMARSH.replace("to: Tower", "to: Towr")))
    expect(page.get_by_role("dialog")).to_contain_text("Towr")
    button(page, "Close").click()
    expect(button(page, "Play Saltmarsh")).to_have_count(0)

    page.evaluate(DROP, ["saltmarsh.world", list(world_file(SALTMARSH))])
    expect(button(page, "Play Saltmarsh")).to_be_visible()
    page.reload()
    button(page, "Play Saltmarsh").click()
    button(page, "Begin").click()
    settle(page)

    button(page, "Library").click()
    button(page, "Remove Saltmarsh").click()
    button(page, "Remove").click()
    expect(button(page, "Play Saltmarsh")).to_have_count(0)
    reload(page)
    button(page, "Continue Saltmarsh").click()
    say(page, "go east")
    expect(story(page)).to_contain_text("It smells of tar.")


@pytest.mark.fault(kind="republished")
def test_a_journey_keeps_its_edition_of_a_republished_world_until_it_is_moved(serve, build_site, page):
    host = serve(SALTMARSH)
    begin(page, host.url)
    revised = SALTMARSH.replace("It smells of tar.", "It smells of paint.").replace("Lamp", "Storm Lamp")
    revised = revised.replace("{item: Brass Key,", "{item: Brass Key, when: {has: Oil},")
    host.publish(build_site(revised.replace("items: [Brass Key]", "items: [Brass Key, Oil]")))
    reload(page)
    say(page, "go east")
    expect(story(page)).to_contain_text("It smells of tar.")

    button(page, "See what changes").click()
    offer = page.get_by_role("dialog", name="Move to the updated world?")
    expect(offer).to_contain_text("Lamp is now called Storm Lamp.")
    expect(offer).to_contain_text("Oil, at Boathouse.")
    expect(offer).not_to_contain_text("out of reach")
    offer.get_by_label("Place these in my journey").uncheck()
    expect(offer).to_contain_text("The ending is out of reach.")
    button(offer, "Cancel").click()
    button(page, "Stay in this one").click()
    reload(page)
    say(page, "wait")
    expect(button(page, "See what changes")).to_have_count(0)

    choose(page, "Journey menu", "Move to the updated world")
    button(page, "Move").click()
    say(page, "look around")
    expect(story(page)).to_contain_text("It smells of paint.")
    say(page, "take the oil")
    expect(story(page)).to_contain_text("You take the Oil")


def test_a_file_that_is_slow_to_open_leaves_the_player_where_they_have_gone_meanwhile(serve, page):
    release = hold_engine(page)
    page.goto(serve(SALTMARSH).url)
    give_file(page, "Open a world", "world.yaml", ELSEWHERE.encode())
    page.evaluate("location.hash = '#/begin/saltmarsh'")
    with expect_toast(page, "“Elsewhere” is in your library."):
        release()
    press(page, "Begin")
    expect(story(page)).to_contain_text("The ferry leaves you in the fog.")
