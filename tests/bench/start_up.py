"""What a visit downloads, and how long the engine takes to be ready on a first visit and on a return."""

import gzip
import statistics
import tempfile

from tests.bench import stock
from tests.browser.hosting import Host, site_files
from tests.browser.marks import wait_for_mark
from tests.browser.snapshots import wait_for_snapshot, was_restored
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


def return_visit(profile, url):
    """Seconds to `engine-ready` in a new tab, with no other tab of the site open."""
    with profile.new_page() as page:
        page.goto(url, wait_until="commit")
        assert was_restored(page)
        return wait_for_mark(page, "engine-ready") / 1000


def settle_in(profile, url):
    """Makes a profile's first visit, and stays until the site has kept all that it will.

    Gives everything requested before `first-screen`, whether or not it had arrived, and the bytes stored.
    """
    with profile.new_page() as page:
        page.goto(url)
        wait_for_mark(page, "offline-ready")
        wait_for_snapshot(page)
        requested = page.evaluate(_REQUESTED_BEFORE, wait_for_mark(page, "first-screen"))
        return requested, page.evaluate("navigator.storage.estimate()")["usage"]


def run(browser, player, runs):
    """Rows of name, figure, target and unit."""
    site, host = site_files(player), Host()
    ours = host.publish(site, "ours/")
    plain, engine = host.publish(stock.plain_site(), "plain/"), host.publish(stock.engine_site(), "engine/")
    with (
        tempfile.TemporaryDirectory() as folder,
        browser.browser_type.launch_persistent_context(
            folder, executable_path=chromium.ensure(), args=chromium.FLAGS
        ) as profile,
    ):
        requested, stored = settle_in(profile, ours)
        visits = {
            "a first visit": lambda: first_visit(browser, ours),
            "stock Pyodide with 80 small models": lambda: first_visit(browser, plain),
            "a return visit": lambda: return_visit(profile, ours),
            "stock Pyodide with this engine": lambda: first_visit(browser, engine),
        }
        # In turn, so that a busy spell slows all alike.
        rounds = [[visit() for visit in visits.values()] for _ in range(runs)]
    host.stop()

    names = {"index.html", *(address.removeprefix(ours) for address in requested)}
    early = {name: site[name] for name in sorted(names) if not name.startswith(("assets/", "icon-"))}
    print("Before first-screen, gzipped:")
    for name, data in early.items():
        print(f"  {gzipped([data]) / 1000:6.1f} KB  {name}")
    print(f"\nStored after a first visit, with the snapshot: {stored / 1e6:.0f} MB")
    print("\nSeconds to engine-ready:")
    seconds = dict(zip(visits, zip(*rounds, strict=True), strict=True))
    for name, times in seconds.items():
        print(f"  {statistics.median(times):6.2f}  {name} (median of {' '.join(f'{t:.2f}' for t in times)})")
    print()
    first, yardstick, again, same_engine = map(statistics.median, seconds.values())
    offline = [data for path, data in player.items() if path in site["sw.js"].decode()]
    return [
        ("Bytes before first-screen, gzipped, pictures aside", gzipped(early.values()) / 1e3, 150, "KB"),
        ("Whole offline player, gzipped, without worlds", gzipped(offline) / 1e6, 11, "MB"),
        ("Return visit's engine-ready, against stock", again / yardstick, 0.2, ""),
        ("First visit's engine-ready, against stock", first / yardstick, 0.45, ""),
        ("First visit's, against stock with this engine", first / same_engine, 0.45, ""),
    ]
