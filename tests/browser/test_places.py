"""Doors, hiding places, sneaking, fights and a party, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from keep import KEEP, enter
from playing import button, press, reload, say, settle, story

pytestmark = pytest.mark.places


def place(page):
    return page.get_by_role("heading", level=1)


def test_a_locked_door_opens_to_a_key_found_by_searching_the_right_place(serve, page):
    enter(page, serve(KEEP).url)
    scene = page.get_by_role("tabpanel")
    door = scene.get_by_role("button", name="Tower")
    expect(door).to_contain_text("locked")
    door.click()
    expect(story(page)).to_contain_text("It will not give.")
    expect(place(page)).to_have_text("Yard")

    expect(scene).to_contain_text("Something glints.")
    say(page, "search the well")
    expect(story(page).get_by_role("figure", name="Notice check")).to_contain_text("Success")
    assert "Iron Key" not in page.content()

    say(page, "look under the cart")
    expect(scene).not_to_contain_text("Something glints.")
    say(page, "take the key")
    expect(door).not_to_contain_text("locked")
    door.click()
    expect(place(page)).to_have_text("Tower")


def test_an_unseen_party_passes_a_guard_who_attacks_once_it_speaks(serve, page):
    enter(page, serve(KEEP).url)
    veils, fight = page.get_by_role("list", name="Out of sight"), page.get_by_role("region", name="Fight")
    say(page, "sneak", "go east")
    expect(page.get_by_role("tabpanel")).to_contain_text("Guard")
    say(page, "go east")
    expect(place(page)).to_have_text("Road")
    expect(veils).to_contain_text("Unseen")
    expect(fight).to_have_count(0)

    say(page, "go west", "talk to the guard")
    expect(fight).to_contain_text("Guard")
    expect(veils).to_have_count(0)
    fight.get_by_role("button", name=re.compile("^Flee.*100%")).click()
    expect(place(page)).to_have_text("Road")
    expect(fight).to_have_count(0)


def test_an_ambush_strikes_first_and_is_fought_from_the_panel_in_turns(serve, page):
    enter(page, serve(KEEP).url, other_players=1)
    assert "Ghoul" not in page.content()
    say(page, "go down")
    fight = page.get_by_role("region", name="Fight")
    expect(fight).to_contain_text("Round 1")
    expect(fight).to_contain_text("Wren’s go")
    health = re.findall(r"(\d+) / 10", fight.get_by_role("list", name="Your side").inner_text())
    assert sum(map(int, health)) == 18

    def attack(foe):
        page.get_by_role("button", name=re.compile(f"^Attack {foe}.*100%")).click()
        settle(page)

    attack("Ghoul 1")
    expect(fight.get_by_role("img", name="Health of Ghoul 1: 3 / 6")).to_be_visible()
    expect(fight).to_contain_text("Osk’s go")
    expect(button(page, "Wren: has acted")).to_be_disabled()
    attack("Ghoul 1")
    reload(page)
    expect(fight).to_contain_text("Round 2")
    expect(fight).to_contain_text("Ghoul 1 defeated")
    attack("Ghoul 2")
    expect(fight.get_by_role("img", name="Health of Ghoul 2: 3 / 6")).to_be_visible()
    attack("Ghoul 2")
    expect(fight).to_have_count(0)
    expect(story(page)).to_contain_text("The fight is won.")


def test_a_second_players_gear_counts_on_their_own_check_only(serve, page):
    enter(page, serve(KEEP).url, other_players=1)
    climb = page.get_by_role("list", name="Suggested actions").get_by_role("button", name="Scale the wall")
    rolls = story(page).get_by_role("figure", name="Climb check")
    expect(climb).to_contain_text("17%")
    climb.click()
    expect(rolls).to_contain_text("Wren")
    expect(rolls).not_to_contain_text("Grapnel")
    settle(page)

    press(page, "Pass to Osk")
    expect(page.get_by_role("region", name="Party").get_by_role("status")).to_contain_text("Osk’s go")
    say(page, "scale the wall")
    expect(rolls).to_have_count(2)
    for words in ("Osk", "Grapnel +3", "58%"):
        expect(rolls.last).to_contain_text(words)

    say(page, "drink from the well")
    expect(page.get_by_role("list", name="Out of sight")).to_have_text("Osk: Invisible")
