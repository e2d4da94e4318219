"""Builds sites from worlds written in a test, and serves them on loopback."""

import gzip
import json
import threading

from lanternfall.authoring.site import SiteOptions, assemble_site
from lanternfall.host import bundled
from lanternfall.host.server import SiteServer
from lanternfall.host.world_files import read_world
from lanternfall.world.reading.loading import load_world


def site_files(player, *worlds, **options):
    """A site of these worlds or, with none, of the bundled ones. Options are `SiteOptions`.

    A world is YAML text, a dict as in world.json, a dict of paths to their text or bytes, or a path.
    """
    loaded = [_load(world) for world in worlds or bundled.world_folders()]
    return assemble_site(player, loaded, SiteOptions(**options))


def _load(world):
    if isinstance(world, str):
        world = {"world.yaml": world}
    if not isinstance(world, dict):
        return read_world(world)
    if "world.yaml" not in world and "world.json" not in world:
        world = {"world.json": json.dumps(world)}
    return load_world(
        {name: data.encode() if isinstance(data, str) else data for name, data in world.items()}
    )


def _as_received(name, data):
    """A file as a page gets it from the least obliging of the hosts that the manual names."""
    assert len(data) <= 25 * 2**20, f"Cloudflare Pages would refuse {name}"
    # itch.io serves whatever starts like gzip with a Content-Encoding, so the browser unpacks it.
    return gzip.decompress(data) if data.startswith(b"\x1f\x8b\x08") else data


class Host:
    """One origin. `url` is the address of the site that was published on it first."""

    def __init__(self, on_publish=lambda host, files: None):
        self._on_publish = on_publish
        self._files = {}
        self._port = 0
        self._server = None
        self.url = None
        self.start()

    def publish(self, files, path=""):
        """Upload a site to a path such as "games/one/", over whatever is there. Returns its address."""
        self._files.update({path + name: _as_received(name, data) for name, data in files.items()})
        self.url = self.url or self.origin + path
        self._on_publish(self, files)
        return self.origin + path

    def publish_unlisted(self, files):
        """Upload files that belong to no site. Returns the address of their folder."""
        self._files.update({f"unlisted/{name}": data for name, data in files.items()})
        return f"{self.origin}unlisted/"

    def remove(self, name):
        del self._files[name]

    def start(self):
        """Serve, or serve again at the same address."""
        self._server = SiteServer(self._files, self._port)
        self._port = self._server.server_address[1]
        self.origin = self._server.url
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        self.running = True

    def stop(self):
        self.running = False
        self._server.shutdown()
        self._server.server_close()
