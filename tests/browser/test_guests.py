"""Friends on their own devices, each in a profile of their own, through a real broker on loopback."""

import json
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from endpoint import MODEL, Fail, Hold
from fleeting import expect_toast
from guests import FORT, admit, bytes_fetched, invitation, knock
from lanternfall.play.kiosk.config import kiosk_config
from playing import SALTMARSH, begin, button, say, settle, story, submit, text_box

PHONE = {"viewport": {"width": 390, "height": 800}}
NOTE_WHAT_IS_READ = """
  window.read = [];
  const parse = JSON.parse;
  JSON.parse = (text) => (String(text).startsWith('{"type"') && read.push(text), parse(text));
"""


def go(page):
    return page.get_by_role("region", name="Party").get_by_role("status")


def attack(page):
    expect(go(page)).to_have_text("Your go")
    page.get_by_role("list", name="Foes").get_by_role("button", name="Attack").click()
    return page.get_by_role("group", name="Melee")


@pytest.mark.parametrize("kind", ["broker", "mosquitto"])
def test_a_host_and_two_guests_win_a_fight(kind, request, serve, build_site, page, new_page):
    relay = request.getfixturevalue(kind)
    site, elsewhere = serve(FORT, relay=relay.url), serve(SALTMARSH)
    ann, bo = new_page(**PHONE), new_page()
    ann.add_init_script(NOTE_WHAT_IS_READ)
    page.goto(site.url)
    button(page, "Play The Fort").click()
    assert relay.carried == []
    link = invitation(page)
    knock(ann, link, "Ann")
    button(page, "Admit Ann").click()
    button(page, "Close").click()
    button(page, "Begin").click()
    expect(story(ann)).to_contain_text("Rooks quarrel")
    settle(ann)
    assert bytes_fetched(ann, build_site(FORT)) <= 300_000
    assert (ann.workers, ann.evaluate("indexedDB.databases()")) == ([], [])

    # This guest's site does not have the world.
    admit(page, knock(bo, link.replace(site.url, elsewhere.url), "Bo"), "Bo")
    expect(bo.locator(".backdrop img")).to_be_visible()
    say(bo, "take lamp")
    expect(story(ann)).to_contain_text("Bo: +Lamp")
    say(page, "go to gate")

    with expect_toast(ann, "It is Wren\u2019s go."):
        submit(ann, "attack guard")
    expect(text_box(ann)).to_have_value("attack guard")
    text_box(ann).clear()
    button(attack(page), "Roll").click()
    card = attack(ann)
    expect(card).to_contain_text("Boarding Axe")
    expect(story(bo)).to_contain_text("Waiting for Osk")
    card.get_by_role("button", name="Grit").click()
    card = attack(bo)
    expect(card).not_to_contain_text("Boarding Axe")
    button(card, "Roll").click()
    for one in (page, ann, bo):
        expect(go(one)).to_have_text("Anyone may act")
    assert (button(page, "Undo").count(), button(ann, "Undo").count()) == (1, 0)

    read = "".join(ann.evaluate("read"))
    assert ("Nettles" in read, "moonstone" in read.lower()) == (True, False)
    carried = b"".join(topic.encode() + payload for topic, payload in relay.carried)
    assert not [word for word in (b"Nettles", b"portcullis", b"take lamp", b'"type"') if word in carried]


def test_a_line_counts_once_whoever_is_killed_while_it_is_told(
    broker, serve, page, new_page, endpoint, size, tally
):
    begin(page, serve(FORT, relay=broker.url, endpoint=endpoint.url, model=MODEL).url, "The Fort")
    link = invitation(page)
    ann = knock(new_page(), link, "Ann")
    admit(page, ann, "Ann")
    button(page, "Close").click()
    lines = []
    for number in range(size(3, 45)):
        victim, line = ("broker", "guest", "host")[number % 3], f"I hum tune number {number} to myself."
        role = ("narrate", "interpret", "record")[number // 3 % 3]
        told = f"Tune {number} begins, and ends."
        held = (
            Hold(f"Tune {number} begins, ", "and ends.")
            if role == "narrate"
            else Hold("", json.dumps(endpoint.defaults[role]))
        )
        endpoint.defaults["narrate"] = told
        endpoint.script(role, held)
        submit(ann, line)
        lines.append(line)
        assert held.reached.wait(60)
        if role == "narrate":
            expect(story(ann)).to_contain_text(held.first.strip())
        if victim == "broker":
            broker.kill()
            expect(ann.get_by_text("Reconnecting")).to_be_visible()
            held.release()
            settle(page)
            broker.start()
        elif victim == "guest":
            crash(ann)
            held.release()
            ann = ann.context.new_page()
            ann.goto(link)
        else:
            address = page.url
            crash(page)
            held.release()
            page = page.context.new_page()
            page.goto(address)
        tally[f"kills of the {victim}, with guests"] += 1
        for one in (ann, page):
            expect(story(one)).to_contain_text(told)
            settle(one)
            assert re.findall(r"I hum .*?myself\.", story(one).inner_text())[-9:] == lines[-9:]
        assert text_box(ann).input_value() == ""


def test_a_guest_on_plain_http_plays_on_the_hosts_key_and_is_never_sent_it(
    broker, serve, page, open_on_plain_http, endpoint
):
    endpoint.key = "sk-lantern-0123456789"
    begin(page, serve(FORT, relay=broker.url, endpoint=endpoint.url, model=MODEL).url, "The Fort")
    ann = open_on_plain_http(invitation(page), NOTE_WHAT_IS_READ)
    button(ann, "Join").click()
    page.get_by_role("button", name="Admit ").click()
    button(page, "Close").click()
    submit(ann, "take lamp")
    expect(story(page)).to_contain_text("No API key is entered")
    endpoint.script("narrate", Fail(403, f"{endpoint.key} is over its quota"))
    story(page).get_by_label("API key").fill(endpoint.key)
    story(page).get_by_label("API key").press("Enter")
    expect(story(page)).to_contain_text("is over its quota")
    expect(story(ann)).to_contain_text("The host has to settle this turn.")
    button(page, "Retry").click()
    expect(story(ann)).to_contain_text("The moment passes quietly.")
    read = "".join(ann.evaluate("read"))
    assert "quietly" in read
    assert [secret for secret in (endpoint.key, "quota", endpoint.origin) if secret in read] == []


def crash(page):
    """Ends a page's process, so that none of its code has a last word."""
    with page.expect_event("crash"), suppress(PlaywrightError):
        page.goto("chrome://crash")
    page.close()


def test_a_kiosks_big_screen_lets_guests_in_and_leads_nowhere(broker, serve, page, new_page):
    kiosk = kiosk_config(pin=None, salt="", idle_seconds=600, typing=True)
    begin(page, serve(FORT, relay=broker.url, kiosk=kiosk).url, "The Fort")
    link = invitation(page)
    dialog = page.get_by_role("dialog")
    expect(dialog.locator("a, input[type=text]:not([readonly])")).to_have_count(0)
    button(dialog, "Big screen").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()

    ann = knock(new_page(**PHONE), link, "Ann")
    say(ann, "take lamp")
    expect(story(page)).to_contain_text("take lamp")
    expect(page.get_by_role("region", name="Party")).to_contain_text("Wren (Ann)")
    expect(page.get_by_role("button").or_(page.get_by_role("textbox"))).to_have_count(0)

    page.keyboard.press("Escape")
    button(page, "Invite").click()
    button(page, "Take over from Ann").click()
    expect(ann.get_by_text("You are watching")).to_be_visible()
    page.evaluate("(link) => { location.href = link; }", link)
    expect(button(page, "Play The Fort")).to_be_visible()
    expect(ann.get_by_text("The host has ended this invitation")).to_be_visible()
