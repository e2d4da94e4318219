"""`python build.py bench`: measures the built site in Chromium and compares each figure with its target."""

import argparse
import os
import platform
import sys

from playwright.sync_api import sync_playwright

from lanternfall.host import bundled
from tests.bench import additions, growth, guests, long_journey, start_up, traffic, turns
from toolchain import browser as chromium

PARTS = ["start-up", "journey", "guests", "traffic", "growth", "additions", "costs"]


def report(name, value, target, unit=""):
    met = value <= target
    print(f"{name:<52}{value:>8.2f} {unit:<3} target {target:g} {unit:<3} {'met' if met else 'MISSED'}")
    return met


def main():
    parser = argparse.ArgumentParser(prog="python build.py bench")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to measure")
    parser.add_argument("--runs", type=int, default=5, help="visits of each kind")
    parser.add_argument("--turns", type=int, default=2000, help="the length of the long journey, from 300")
    arguments = parser.parse_args()
    player, rows = bundled.player_files(), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.ensure(), args=chromium.FLAGS)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}, over loopback\n")
        if "start-up" in arguments.only:
            rows += start_up.run(browser, player, arguments.runs)
        if "journey" in arguments.only:
            rows += long_journey.run(browser, player, max(300, arguments.turns))
        if "guests" in arguments.only:
            rows += guests.run(browser, player)
    if "traffic" in arguments.only:
        rows += traffic.run()
    if "growth" in arguments.only:
        rows += growth.run()
    if "additions" in arguments.only:
        rows += additions.run()
    met = [report(*row) for row in rows]
    if "costs" in arguments.only:
        print()
        met.append(turns.run())
    sys.exit(0 if all(met) else 1)


main()
