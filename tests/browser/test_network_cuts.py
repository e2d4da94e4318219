"""A kiosk with no offline copy, on a network that comes and goes, with nobody there to press Reload."""

import re

import pytest
from playwright.sync_api import expect

from lanternfall.play.kiosk.config import kiosk_config
from playing import button, press, story

IDLE = 600
WORLD = {
    "world.yaml": """
title: Ferry
cover: sea.svg
items: [{name: Horn, uses: 1, scripts: {used: 'say("It carries far.")'}}]
player_items: [Horn]
locations: [{name: Jetty, exits: [Deck]}, Deck]
""",
    "assets/sea.svg": '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h9v9H0z"/></svg>',
}
NEEDED_TO_DRAW = re.compile(r"/$|\.css$|/(main|chunk|splash)-")

BREAK_THE_NEXT_DRAWING = """() => {
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = () => {
    HTMLDialogElement.prototype.showModal = showModal;
    throw new Error("Broken on purpose.");
  };
}"""


def stop_the_clock(page):
    """A breakdown shows for only five seconds."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def see_it_break_down_and_recover(page):
    expect(page.get_by_text("The lantern went out")).to_be_visible()
    page.clock.resume()
    expect(button(page, "Play Ferry")).to_be_visible()


@pytest.mark.first_visit
def test_a_kiosk_fetches_again_what_was_cut_off_and_always_returns_to_the_attract_screen(serve, page):
    host = serve(WORLD, kiosk=kiosk_config(pin=None, salt="sea", idle_seconds=IDLE, typing=False))
    cut = set()

    def cut_the_first_request(route):
        url = route.request.url
        if url in cut or NEEDED_TO_DRAW.search(url):
            return route.continue_()
        cut.add(url)
        return route.abort()

    page.context.route("**/*", cut_the_first_request)
    page.clock.install()
    page.goto(host.url)
    expect(page.locator(".attract img")).to_be_visible()
    button(page, "Play Ferry").click()
    press(page, "Begin")
    page.get_by_role("tab", name="Inventory").click()
    button(page.get_by_role("tabpanel"), "Use the Horn").click()
    expect(story(page)).to_contain_text("It carries far.")
    for kind in ("site.json", "worker-", ".wasm", "starlark", "worlds/", "PlayScreen-"):
        assert any(kind in url for url in cut), kind
    page.context.unroute_all()

    # A cut of any length is waited out.
    host.stop()
    page.get_by_role("tab", name="Map").click()
    expect(page.get_by_text("Waiting for the network…")).to_be_visible()
    for _ in range(20):
        page.clock.run_for(2000)
    host.start()
    expect(button(page, "Deck, unexplored")).to_be_visible()

    # The page breaks down while it cannot be loaded again.
    host.stop()
    stop_the_clock(page)
    page.evaluate(BREAK_THE_NEXT_DRAWING)
    button(page, "Start over").click()
    see_it_break_down_and_recover(page)

    # It is loaded while its index is being replaced.
    host.start()
    stop_the_clock(page)
    page.route("**/site.json", lambda route: route.fulfill(status=404), times=1)
    page.reload()
    see_it_break_down_and_recover(page)
