"""However an update is cut off, the site starts with no server, as the whole of one version, and plays on."""

import hashlib
import json
import time

import pytest
from playwright.sync_api import expect

from killing import seeds
from lanternfall.authoring.site import listed_paths
from marks import wait_for_mark
from playing import SALTMARSH, begin, button, say, story

HASHES = """(paths) => Promise.all(paths.map(async (path) => {
  const reply = await fetch(path).catch(() => undefined);
  const hash = reply?.ok && new Uint8Array(await crypto.subtle.digest("SHA-256", await reply.arrayBuffer()));
  return hash ? [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("") : "missing";
}))"""

CACHED_FILES = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
LOOK_FOR_UPDATE = "() => { navigator.serviceWorker.getRegistration().then((found) => found.update()) }"


def version(build_site, tripwire, number):
    """Every world but Saltmarsh, and every picture, differs from one version to the next."""
    worlds = [
        {
            "world.json": json.dumps({"title": name, "cover": "cover.svg", "locations": [f"Hut {number}"]}),
            "cover.svg": f'<svg xmlns="http://www.w3.org/2000/svg"><title>{name} {number}</title></svg>',
        }
        for name in ("Fen", "Moor", "Heath")
    ]
    files = build_site(SALTMARSH, *worlds, title=f"Version {number}")
    return files | {"sw.js": tripwire.encode() + files["sw.js"]}, listed_paths(files["sw.js"])


def running_version(page):
    return int(page.evaluate("async () => (await (await fetch('site.json')).json()).title").split()[-1])


def update(page, paths):
    page.evaluate(LOOK_FOR_UPDATE)
    with page.expect_navigation():
        button(page, "Update now").click()
    wait_for_mark(page, "offline-ready")
    deadline = time.monotonic() + 60
    # The old version's files are deleted last of all.
    while page.evaluate(CACHED_FILES) > len(paths):
        assert time.monotonic() < deadline, "The last version's files are still there."
        page.wait_for_timeout(50)


@pytest.mark.first_visit
@seeds(4)
def test_no_kill_in_an_update_leaves_a_mixture_of_versions(serve, build_site, new_victim, size, seed):
    victim = new_victim(700 + seed, service_workers="allow")
    host = serve(SALTMARSH)
    versions = []

    def publish():
        versions.append(version(build_site, victim.tripwire, len(versions)))
        host.publish(versions[-1][0])

    def take_update():
        update(victim.page, versions[-1][1])

    publish()
    begin(victim.page, host.url)
    wait_for_mark(victim.page, "offline-ready")
    publish()
    events = victim.rehearse(take_update)
    lines = []
    for way in victim.ways(size(1, 7), among=("page", "browser")):
        publish()
        newest = len(versions) - 1
        victim.kill_during(take_update, events, way, kind="a site update", meanwhile=host.stop)

        page = victim.page
        lines.append(f"hum verse {newest}")
        say(page, lines[-1])
        for line in lines:
            expect(story(page).get_by_text(line, exact=True)).to_have_count(1)
        number = running_version(page)
        assert number in (newest - 1, newest)
        files, paths = versions[number]
        served = dict(zip(paths, page.evaluate(HASHES, paths), strict=True))
        assert served == {path: hashlib.sha256(files[path]).hexdigest() for path in paths}
        wait_for_mark(page, "offline-ready")

        host.start()
        if number != newest:
            take_update()
        assert running_version(page) == newest
