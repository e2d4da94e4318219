"""`lanternfall serve --watch`, with a page open."""

import contextlib
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from marks import wait_for_mark
from playing import SALTMARSH, button, say, settle, story

BROKEN = SALTMARSH.replace("to: Boathouse", "to: Bathouse")
REVISED = SALTMARSH.replace("of tar.", "of fresh paint.").replace("items: [Lamp]", "items: [Lamp, Oar]")


@contextlib.contextmanager
def watching(folder, url):
    command = [
        sys.executable,
        "-m",
        "lanternfall",
        "serve",
        folder,
        "--watch",
        "--port",
        str(urlsplit(url).port),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert url in server.stdout.readline()
            yield
        finally:
            server.terminate()


@pytest.mark.soak_only
def test_the_page_follows_the_file_and_outlasts_its_mistakes(serve, new_page, tmp_path):
    # The browser has saved a site from this address before, which must not hide the watched one.
    earlier = serve(SALTMARSH)
    page = new_page(service_workers="allow")
    page.goto(earlier.url)
    wait_for_mark(page, "offline-ready")
    earlier.stop()

    file = tmp_path / "world.yaml"
    file.write_text(BROKEN)
    errors = page.get_by_role("dialog", name="The world has errors")
    with watching(tmp_path, earlier.url):
        page.reload()
        expect(errors).to_contain_text(re.compile(r"world\.yaml:\d+.*Did you mean 'Boathouse'"))

        file.write_text(SALTMARSH)
        button(page, "Play Saltmarsh").click()
        button(page, "Begin").click()
        settle(page)

        file.write_text(BROKEN)
        expect(errors).to_contain_text("the last version that worked")
        button(errors, "Close").click()
        say(page, "take the lamp")

        file.write_text(REVISED)
        expect(story(page)).to_contain_text("a new version of this world")
        say(page, "go east")
        expect(story(page)).to_contain_text("It smells of fresh paint.")
        button(page, "Begin again").click()
        button(page, "Begin").click()
        expect(story(page)).to_contain_text("Oar")
        expect(button(page, "Begin again")).to_have_count(0)
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []

        file.write_text(REVISED.replace("Boathouse", "Net Loft"))
        expect(page.get_by_role("dialog")).to_contain_text("Boathouse is now called Net Loft.")
        expect(story(page)).not_to_contain_text("a new version of this world")
