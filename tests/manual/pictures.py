"""`python -m tests.manual.pictures [SCENE…]` takes the manual's screenshots, into docs/pictures/.

The dice are fixed and motion is reduced, so the same product gives the same scenes.
"""

import argparse
import base64
import contextlib
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from toolchain.stages import ROOT

# The tests' helpers import each other by the names that they have under pytest.
sys.path += [str(ROOT / "tests"), str(ROOT / "tests" / "browser")]

from editing import section, tab
from endpoint import Endpoint
from hosting import Host, site_files
from lanternfall.host import bundled
from lanternfall.play.kiosk.config import kiosk_config
from manual.pages import page_named
from marks import wait_for_mark
from playing import begin, button, fix_dice, press, say
from right_answers import BUY, GIFT, PAYMENT, TAKE
from toolchain import browser as chromium

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 780}
MYSTERY = "The Bell That Held Its Tongue"
ADVENTURE = "One River, Overdue"
PATIENCE_MS = 300_000
QUALITY = 92

_DRAWN = """async () => {
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.complete || image.decode()));
}"""


class Studio:
    def __init__(self, browser, stack, folder):
        self._browser = browser
        self._stack = stack
        self._folder = folder

    def serve(self, *worlds, **options):
        host = Host()
        self._stack.callback(host.stop)
        return host.publish(site_files(bundled.player_files(), *worlds, **options))

    def page(self, service_workers="block"):
        context = self._browser.new_context(
            viewport=DESKTOP, reduced_motion="reduce", service_workers=service_workers, locale="en-GB"
        )
        self._stack.enter_context(context).set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        fix_dice(page, 1)
        return page

    def take(self, name, subject):
        """Of a whole page, or of one element. Playwright cannot write WebP, which is far smaller."""
        page = getattr(subject, "page", subject)
        page.mouse.move(0, 0)
        page.evaluate("document.activeElement.blur()")
        page.wait_for_timeout(1000)
        page.evaluate(_DRAWN)
        area = {"x": 0, "y": 0, **page.viewport_size} if subject is page else subject.bounding_box()
        left, top = page.evaluate("[scrollX, scrollY]")
        clip = {**area, "x": area["x"] + left, "y": area["y"] + top, "scale": 1}
        options = {"format": "webp", "quality": QUALITY, "clip": clip}
        picture = page.context.new_cdp_session(page).send("Page.captureScreenshot", options)
        (self._folder / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))


def library(studio):
    page = studio.page(service_workers="allow")
    page.goto(studio.serve())
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    studio.take("library", page)


def playing(studio):
    page = studio.page()
    begin(page, studio.serve(), MYSTERY)
    say(page, "talk to the woman", "what happened?", "go up the hill", "go to the church", "go to the beach")
    say(page, "look at the seaweed", "search the seaweed")
    tab(page, "Map")
    studio.take("playing", page)
    press(page, "Roll")
    tab(page, "Scene")
    page.set_viewport_size(PHONE)
    studio.take("phone", page)


def inventory(studio):
    page = studio.page()
    begin(page, studio.serve(), ADVENTURE)
    say(page, "can I have some money", "leave", "buy a rope, a biscuit and some sardines", "wear the rope")
    page.get_by_role("tab").nth(1).click()
    studio.take("inventory", page)


def connecting(studio):
    page = studio.page()
    page.set_viewport_size({**DESKTOP, "height": 1000})
    with Endpoint() as endpoint:
        endpoint.pages["/v1/models"] = {"data": [{"id": "my-model", "max_model_len": 8192}]}
        endpoint.script("interpret", TAKE, BUY)
        endpoint.script("record", GIFT, PAYMENT)
        page.goto(studio.serve())
        button(page, "Settings").click()
        page.get_by_label("Who tells the story").select_option(label="Custom")
        page.get_by_label("Server address").fill(endpoint.url)
        button(page, "Test connection").click()
        expect(page.get_by_role("dialog")).to_contain_text("small cases")
        studio.take("connecting", page.get_by_role("dialog"))


def first_world(studio):
    page = studio.page()
    begin(page, studio.serve(page_named("first-world").worlds[-1]), "The Last Apple")
    say(page, "ask Gran about the door", "go to the shed", "look under the pots")
    studio.take("first-world", page)


def editing(studio):
    page = studio.page()
    page.goto(studio.serve())
    button(page, f"Edit a copy of {MYSTERY}").click()
    section(page, "Locations")
    studio.take("editor", page)
    tab(page, "Map")
    studio.take("editor-map", page)


def publishing(studio):
    page = studio.page()
    page.goto(studio.serve())
    button(page, "Edit a copy of Wide Awake on Little Often").click()
    section(page, "Test Bench")
    tab(page, "Solver")
    button(page, "Solve").click()
    expect(page.get_by_text("3 of 3 endings reached.")).to_be_visible()
    studio.take("test-bench", page)
    button(page, "Publish").click()
    studio.take("publishing", page.get_by_role("dialog"))


def kiosk(studio):
    page = studio.page()
    page.goto(studio.serve(kiosk=kiosk_config(pin="402817", salt="manual", idle_seconds=None, typing=False)))
    wait_for_mark(page, "engine-ready")
    studio.take("kiosk", page)


SCENES = {
    scene.__name__: scene
    for scene in (library, playing, inventory, connecting, first_world, editing, publishing, kiosk)
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.manual.pictures", description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"any of {', '.join(SCENES)}")
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "pictures", metavar="DIR")
    options = parser.parse_args()
    if unknown := set(options.scenes) - set(SCENES):
        parser.error(f"there is no scene called {unknown.pop()}")
    options.out.mkdir(parents=True, exist_ok=True)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.ensure(), args=chromium.FLAGS)
        for name in options.scenes or SCENES:
            with contextlib.ExitStack() as stack:
                SCENES[name](Studio(browser, stack, options.out))


if __name__ == "__main__":
    main()
