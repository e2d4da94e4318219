"""`lanternfall serve --watch`, with a page open."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from playing import SALTMARSH, button, say, settle, story

BROKEN = SALTMARSH.replace("to: Boathouse", "to: Bathouse")


@pytest.fixture
def watched(player, tmp_path, guard):
    """A world's file, which starts broken, and the address that it is served at."""
    file = tmp_path / "world.yaml"
    file.write_text(BROKEN)
    command = [sys.executable, "-m", "lanternfall", "serve", tmp_path, "--watch", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            guard.allow(url)
            yield file, url
        finally:
            server.terminate()


def test_the_page_follows_the_file_and_outlasts_its_mistakes(watched, new_page):
    file, url = watched
    page = new_page(service_workers="allow")
    errors = page.get_by_role("dialog", name="The world has errors")
    page.goto(url)
    expect(errors).to_contain_text(re.compile(r"world\.yaml:\d+.*Did you mean 'Boathouse'"))

    file.write_text(SALTMARSH)
    button(page, "Play Saltmarsh").click()
    button(page, "Begin").click()
    settle(page)

    file.write_text(BROKEN)
    expect(errors).to_contain_text("the last version that worked")
    button(errors, "Close").click()
    say(page, "take the lamp")

    file.write_text(SALTMARSH.replace("It smells of tar.", "It smells of fresh paint."))
    expect(story(page)).to_contain_text("a new version of this world")
    say(page, "go east")
    expect(story(page)).to_contain_text("It smells of fresh paint.")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
