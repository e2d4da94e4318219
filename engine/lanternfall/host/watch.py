"""`lanternfall serve --watch`: rebuilds the site when a world's files change.

The page asks for `watch.json`, reloads when its version changes, and shows its problems.
"""

import json
import time
from collections import ChainMap
from collections.abc import Mapping

from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.site import INDEX, SERVICE
from lanternfall.host.output import say
from lanternfall.host.server import SiteServer
from lanternfall.host.sites import Recipe
from lanternfall.host.world_files import read_world, source_files
from lanternfall.world.errors import LanternfallError
from lanternfall.world.problems import WorldError, has_errors
from lanternfall.world.reading.loading import LoadedWorld

_STATUS = "watch.json"
_PAUSE_SECONDS = 0.25
# A browser that saved an earlier site from this address would go on showing it. This ends that.
_RETIRING_SERVICE = b"""\
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
async function retire() {
  await clients.claim();
  const tabs = await clients.matchAll({ type: "window" });
  await registration.unregister();
  await caches.delete(`lanternfall:${registration.scope}`);
  // Without its fragment, or the tab would only scroll.
  for (const tab of tabs) tab.navigate(tab.url.split("#")[0]);
}
"""


class Watcher:
    """`files` is the last site that could be built, with what is wrong since."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._seen = self._stamps()
        self._site: Mapping[str, bytes] = {}
        self._errors = self._rebuild()

    @property
    def files(self) -> Mapping[str, bytes]:
        status = {"version": json.loads(self._site[INDEX])["version"], "errors": self._errors}
        own = {_STATUS: json.dumps(status).encode(), SERVICE: _RETIRING_SERVICE}
        return ChainMap(own, self._site)  # type: ignore[arg-type]  # Nothing writes to it.

    def follow(self, server: SiteServer) -> None:
        """Never returns. It waits for files to stop changing, since a save may come in several steps."""
        last = self._seen
        while True:
            time.sleep(_PAUSE_SECONDS)
            before, last = last, self._stamps()
            if before == last != self._seen:
                self._seen = last
                self._errors = self._rebuild()
                server.files = self.files
                say("Still serving the last version that worked." if self._errors else "Rebuilt.")

    def _rebuild(self) -> list[str]:
        try:
            self._site = self._recipe.assemble(self._checked_worlds())
        except LanternfallError as error:
            say(str(error), colour="red", err=True)
            self._site = self._site or self._recipe.assemble([])
            return str(error).splitlines()
        return []

    def _checked_worlds(self) -> list[LoadedWorld]:
        worlds = [read_world(path) for path in self._recipe.paths]
        problems = [
            problem
            for world in worlds
            for problem in (*world.problems, *map(world.place, examine(world.revision.index)))
        ]
        if has_errors(problems):
            raise WorldError(problems)
        for problem in problems:
            say(str(problem), colour="yellow", err=True)
        return worlds

    def _stamps(self) -> dict[str, tuple[int, int] | None]:
        stamps: dict[str, tuple[int, int] | None] = {}
        for file in (file for path in self._recipe.paths for file in source_files(path)):
            try:
                status = file.stat()
            except OSError:
                stamps[str(file)] = None
            else:
                stamps[str(file)] = (status.st_mtime_ns, status.st_size)
        return stamps
