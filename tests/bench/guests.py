"""A guest's turn against the host's own, at one table in Chromium, through the embedded broker."""

import statistics
from urllib.parse import urlsplit

from lanternfall.host import bundled
from lanternfall.host.world_files import read_world
from tests.bench.long_journey import PLAY, Journey, round_of_lines
from tests.bench.start_up import gzipped
from tests.brokers import Embedded
from tests.browser.hosting import Host, site_files

_ROUNDS = 8
_WARMING_UP = 2


def run(browser, player):
    """Rows of name, figure, target and unit."""
    worlds = map(read_world, bundled.world_folders())
    loaded = max(worlds, key=lambda one: one.revision.world.party_size)
    lines, server = round_of_lines(loaded.revision), Host()
    with Embedded() as broker, browser.new_context(service_workers="block") as context:
        files = site_files(player, relay=broker.direct_url)
        host = Journey(browser, server.publish(files), loaded.revision.world.title, lines)
        host.page.get_by_role("button", name="Invite").click()
        guest = context.new_page()
        guest.goto(host.page.get_by_role("textbox", name="Invitation link").input_value())
        for page, name in ((guest, "Join"), (host.page, "Admit Guest"), (host.page, "Close")):
            page.get_by_role("button", name=name, exact=True).click()
        guest.locator("[role=log][aria-busy=false] p").first.wait_for(timeout=120_000)
        fetched = guest.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        guest.evaluate("window.stored = window.waited = 0")
        times = {host.page: [], guest: []}
        for round_ in range(_ROUNDS):
            for page, taken in times.items():
                page.locator("[role=log][aria-busy=false]").wait_for()
                turns = page.evaluate(PLAY, lines)
                taken.extend(turn["ms"] for turn in turns if round_ >= _WARMING_UP)
        host.context.close()
    server.stop()
    own, guests = map(statistics.median, times.values())
    print(f"The median turn with one guest: {own:.0f} ms for the host, {guests:.0f} ms for the guest")
    paths = {"index.html", *(urlsplit(name).path[1:] for name in fetched)}
    size = gzipped(files[path] for path in paths if not path.startswith("assets/"))
    return [
        ("A guest's turn, against the host's own", guests / own, 1.5, ""),
        ("A guest's bytes up to the story, pictures aside", size / 1000, 300, "KB"),
    ]
