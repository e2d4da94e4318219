"""`python build.py bench`: measures the built site in Chromium and compares each figure with its target."""

import argparse
import gzip
import os
import platform
import statistics
import sys

from playwright.sync_api import sync_playwright

from lanternfall.host import bundled
from tests.bench import long_journey, turns
from tests.bench.stock import stock_site
from tests.browser.hosting import Host, site_files
from tests.browser.marks import wait_for_mark
from toolchain import browser as chromium

_REQUESTED_BEFORE = """(time) => performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime < time).map((entry) => entry.name)"""


def gzipped(files):
    return sum(len(gzip.compress(data, 6)) for data in files)


def first_visit(browser, url):
    """Seconds to `engine-ready` in a fresh profile."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url, wait_until="commit")
        return wait_for_mark(page, "engine-ready") / 1000


def first_screen_files(browser, url, site):
    """Everything requested before `first-screen`, whether or not it had arrived, but for pictures."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        wait_for_mark(page, "engine-ready")
        requested = page.evaluate(_REQUESTED_BEFORE, wait_for_mark(page, "first-screen"))
    names = {"index.html", *(address.removeprefix(url) for address in requested)}
    return {name: site[name] for name in sorted(names) if not name.startswith(("assets/", "icon-"))}


def report(name, value, target, unit=""):
    met = value <= target
    print(f"{name:<52}{value:>8.2f} {unit:<3} target {target:g} {unit:<3} {'met' if met else 'MISSED'}")
    return met


def main():
    parser = argparse.ArgumentParser(prog="python build.py bench")
    parser.add_argument("--runs", type=int, default=5, help="first visits to each of the two sites")
    parser.add_argument("--turns", type=int, default=2000, help="the length of the long journey, from 300")
    arguments = parser.parse_args()
    player = bundled.player_files()
    site, host = site_files(player), Host()
    urls = {"Lanternfall": host.publish(site, "ours/"), "stock": host.publish(stock_site(), "stock/")}
    seconds = {name: [] for name in urls}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.ensure(), args=chromium.FLAGS)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}, over loopback\n")
        early = first_screen_files(browser, urls["Lanternfall"], site)
        for _ in range(arguments.runs):  # In turn, so that a busy spell slows both alike.
            for name, url in urls.items():
                seconds[name].append(first_visit(browser, url))
        long_rows = long_journey.run(browser, player, max(300, arguments.turns))
    host.stop()

    print("Before first-screen, gzipped:")
    for name, data in early.items():
        print(f"  {gzipped([data]) / 1000:6.1f} KB  {name}")
    print("\nSeconds to engine-ready:")
    for name, times in seconds.items():
        print(f"  {statistics.median(times):6.2f}  {name} (median of {' '.join(f'{t:.2f}' for t in times)})")
    print()
    ratio = statistics.median(seconds["Lanternfall"]) / statistics.median(seconds["stock"])
    offline = [data for path, data in player.items() if path in site["sw.js"].decode()]
    met = [
        report(
            "Bytes before first-screen, gzipped, pictures aside", gzipped(early.values()) / 1e3, 150, "KB"
        ),
        report("Whole offline player, gzipped, without worlds", gzipped(offline) / 1e6, 11, "MB"),
        report("engine-ready, against the stock start-up", ratio, 0.45),
        *(report(*row) for row in long_rows),
    ]
    print()
    met.append(turns.run())
    sys.exit(0 if all(met) else 1)


main()
