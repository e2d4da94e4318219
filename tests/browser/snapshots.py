"""Return visits: profiles are given the snapshot that the product made for itself, once for each build."""

import json
from urllib.parse import urlsplit

from tests.browser.hosting import Host, site_files
from tests.browser.marks import wait_for_mark
from toolchain.stages import stage

SHORT_OF_ROOM = """
  if (self.StorageManager) StorageManager.prototype.estimate = async () => ({ quota: 1e6, usage: 0 });
"""
"""A browser that says this is never asked to keep a new snapshot, so no test pays for making one."""

STORED = """async () => {
  const found = [];
  for (const name of (await caches.keys()).filter((name) => name.endsWith(":engine-snapshot")))
    for (const { url } of await (await caches.open(name)).keys()) found.push([name, url]);
  return found;
}"""

_DOWNLOAD = """async ([cacheName, key]) => {
  const stored = await caches.match(key, { cacheName });
  const href = URL.createObjectURL(await stored.blob());
  Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
  return Object.fromEntries(stored.headers);
}"""

_STORE = """async ([cacheName, address, { key, headers }]) => {
  const body = await (await fetch(address, { cache: "no-store" })).blob();
  await (await caches.open(cacheName)).put(key, new Response(body, { headers }));
}"""


def was_restored(page):
    """Whether this page's first engine came from the snapshot."""
    wait_for_mark(page, "engine-ready")
    return page.evaluate("performance.getEntriesByName('engine-ready')[0].detail.restored")


def wait_for_snapshot(page):
    """Gives the name of its cache, and its key."""
    warnings = []
    page.on("console", lambda message: warnings.append(message.text))
    for _ in range(900):
        assert [text for text in warnings if "snapshot was not made" in text] == []
        if stored := page.evaluate(STORED):
            return stored[0]
        page.wait_for_timeout(200)
    raise AssertionError("No snapshot was made.")


class Snapshot:
    """This build's snapshot, taken from a real first visit and kept in the build's cache."""

    def __init__(self, browser, player):
        def visit(folder):
            host = Host()
            host.publish(site_files(player, "title: Hut\nlocations: [Hut]"))
            with browser.new_context(service_workers="block") as context:
                page = context.new_page()
                page.goto(host.url)
                stored = wait_for_snapshot(page)
                with page.expect_download() as download:
                    headers = page.evaluate(_DOWNLOAD, stored)
                download.value.save_as(folder / "memory")
            host.stop()
            entry = {"key": urlsplit(stored[1]).path, "headers": headers}
            (folder / "entry.json").write_text(json.dumps(entry))

        folder = stage("snapshot", [name for name in player if name.startswith("app/worker-")], visit)
        self.entry = json.loads((folder / "entry.json").read_text())
        self.memory = (folder / "memory").read_bytes()

    def give(self, context, host, site_id, memory=None):
        """Puts it, or other bytes in its place, where a visit to this site would have left it."""
        address = host.publish_unlisted({"blank.html": b"", "memory": memory or self.memory})
        with context.new_page() as page:
            page.goto(f"{address}blank.html")
            page.evaluate(_STORE, [cache_name(site_id), f"{address}memory", self.entry])


def cache_name(site_id):
    return f"lanternfall:{site_id}:engine-snapshot"


class ReturnVisits:
    """Gives each profile of a test the snapshot of each of its sites, whichever of the two comes first."""

    def __init__(self, snapshot):
        self._snapshot = snapshot
        self._sites = set()
        self._contexts = {}
        self._given = set()

    def add_site(self, host, files):
        if "site.json" in files:
            self._sites.add((host, json.loads(files["site.json"])["id"]))
            self._give()

    def add_profile(self, context, profile):
        """A profile on disk is the same one when it is launched again, and keeps whatever it has by then."""
        self._contexts[profile] = context
        context.on("close", lambda _: self._contexts.get(profile) is context and self._contexts.pop(profile))
        self._give()

    def _give(self):
        for profile, context in list(self._contexts.items()):
            for site in self._sites:
                if (profile, site) not in self._given and site[0].running:
                    self._given.add((profile, site))
                    self._snapshot.give(context, *site)
