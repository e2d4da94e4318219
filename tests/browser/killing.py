"""Kills a real browser, its pages or its worker at a chosen event of an operation.

    events = victim.rehearse(operation)           # unbroken, to learn what happens in it
    kill = victim.kill_during(operation, events)  # at one of those events, chosen by the seed
    victim.page                                   # the same address, opened again if it died

tripwire.js reports each event to a server here and waits. The kill comes in place of the answer.
"""

import contextlib
import json
import os
import random
import signal
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import Error

from journeys import Page, Store

WAYS = {
    "page": "the page's process killed",
    "browser": "the whole browser killed",
    "worker": "the worker terminated, with an error",
    "silent worker": "the worker terminated, silently",
}
_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)

_SEEDED_DICE = """
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (to) => (to instanceof Uint32Array ? to.fill(%d) : random(to));
"""

_EVERY_TABLE = """async () => {
  const wait = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const [{ name }] = await indexedDB.databases();
  const database = await wait(indexedDB.open(name));
  const transaction = database.transaction(database.objectStoreNames);
  const tables = {};
  for (const table of database.objectStoreNames) {
    const store = transaction.objectStore(table);
    const [keys, values] = await Promise.all([wait(store.getAllKeys()), wait(store.getAll())]);
    tables[table] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }
  database.close();
  return JSON.stringify(tables);
}"""


def seeds(count, *, in_ci=1):
    """Makes a long run in pieces, each with a browser of its own."""
    pieces = [pytest.param(n, marks=[pytest.mark.soak_only] * (n >= in_ci)) for n in range(count)]
    return pytest.mark.parametrize("seed", pieces)


@dataclass
class Kill:
    way: str
    aim: tuple[str, int]
    """An event, as "phase: what happened" with the table of any save, and which occurrence of it."""
    events: list[str]
    """All that happened, up to and including the event at which the kill came."""
    done: bool = False

    @property
    def of_the_worker(self):
        return self.way.endswith("worker")

    def came_after_saving(self, table):
        """Whether the page had been told that a write to this table was on disk."""
        return any(event.endswith(f"after a save: {table}") for event in self.events)


class Victim:
    """A browser with a profile on disk, which is started again whenever it has been killed."""

    def __init__(self, launch, guard, tally, seed, **options):
        self.chance = random.Random(seed)
        self._launch = lambda: launch(**options)
        self._tally = tally
        self._kill = None
        self._processes = []
        self._hearing = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Listener)
        self._server.hear = self._hear
        address = f"http://127.0.0.1:{self._server.server_port}/"
        guard.allow(address)
        source = Path(__file__).with_name("tripwire.js").read_text("utf-8")
        self.tripwire = f"{{\n{source}\nwireUp({json.dumps(address)});\n}}\n"
        self._seed = seed

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        self._start_browser()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def rehearse(self, operation):
        """Runs an operation to its end, and gives its events."""
        return self._run(operation, Kill("", ("", 0), [])).events

    def kill_during(self, operation, events, way, *, kind, meanwhile=lambda: None):
        """Each different event is as likely as another, however often it occurs."""
        event = self.chance.choice(sorted(set(events)))
        kill = Kill(way, (event, self.chance.randint(1, events.count(event))), [])
        print(f"Killing the {way} in {kind}, at {kill.aim}")  # noqa: T201 - shown if the test fails
        page = self.page
        self._run(operation, kill)
        if not kill.done:
            # It went another way this time, as when a roll that failed in rehearsal succeeds.
            kill.events.append("at the end: at the end")
            self._strike(kill)
            if kill.of_the_worker:
                page.evaluate("tripwire.killWorker(false)")
        self._count(kill, kind)
        meanwhile()
        if not kill.of_the_worker:
            self._reopen(kill.way)
        return kill

    def ways(self, count, among=("page", "worker", "browser", "page", "silent worker")):
        """Each in turn, starting where the seed says."""
        return [among[(self._seed + number) % len(among)] for number in range(count)]

    def wait_for_engine(self, finished=None):
        """Until it has started and has nothing to do, and has finished a call of this type."""
        self.page.wait_for_function(
            "(type) => tripwire.ready && !tripwire.tasks.size && (!type || tripwire.finished.has(type))",
            arg=finished,
        )

    def tables(self):
        """Everything in the database, as of one moment."""
        return json.loads(self.page.evaluate(_EVERY_TABLE))

    def journeys(self):
        """Every stored journey by its id, opened from a copy of the database alone by the engine here."""
        tables, store = self.tables(), Store()
        store.content = tables["revisions"] | tables["assets"]
        store.journeys = {
            id_: {**entry, "screen": tables["screens"][id_]} for id_, entry in tables["journeys"].items()
        }
        for key, record in tables["records"].items():
            id_, _, name = key.partition("/")
            store.records[id_][name] = record
        assert set(store.records) == set(store.journeys) == set(tables["screens"])
        opened = {id_: Page(store=store, journey=id_).reload(resume=False) for id_ in store.journeys}
        for id_, journey in opened.items():
            assert journey.screen == tables["screens"][id_], "The stored screen is not the stored journey's."
        return opened

    def _start_browser(self):
        self.page = self._launch()
        self.page.context.add_init_script(self.tripwire + _SEEDED_DICE % self._seed)

    def _list_processes(self):
        session = self.page.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        return processes

    def _run(self, operation, kill):
        self._processes = self._list_processes()
        self.page.evaluate("tripwire.armed = true")
        self._kill = kill
        try:
            operation()
            self.page.evaluate("tripwire.armed = false")
        except (Error, AssertionError):
            if not kill.done or kill.of_the_worker:
                raise
        finally:
            with self._hearing:
                self._kill = None
        return kill

    def _hear(self, event):
        """Gives the way to kill the worker, if the page is to do that."""
        with self._hearing:
            kill = self._kill
            if kill is None or kill.done:
                return ""
            kill.events.append(event)
            if (event, kill.events.count(event)) != kill.aim:
                return ""
            self._strike(kill)
            return kill.way if kill.of_the_worker else ""

    def _strike(self, kill):
        kill.done = True
        # The browser goes first, so that it has no chance to tidy up after the others.
        for process in sorted(self._processes, key=lambda process: process["type"] != "browser"):
            if kill.way == "browser" or (kill.way == "page" and process["type"] == "renderer"):
                with contextlib.suppress(ProcessLookupError):
                    os.kill(process["id"], _KILL)

    def _reopen(self, way):
        dead, address = self.page, self.page.url
        if way == "browser":
            with contextlib.suppress(Error):
                dead.context.close()
            self._start_browser()
        else:
            # Until the browser has noticed, it would put the new page in a process that is dead.
            killed = {process["id"] for process in self._processes if process["type"] == "renderer"}
            while killed & {process["id"] for process in self._list_processes()}:
                time.sleep(0.02)
            self.page = dead.context.new_page()
            dead.close()
        self.page.goto(address)

    def _count(self, kill, kind):
        phase, event, *_ = kill.events[-1].split(": ")
        self._tally.update(["kills", f"kills by means: {WAYS[kill.way]}", f"kills by operation: {kind}"])
        self._tally[f"kills by phase: {phase}"] += 1
        if "save" in event:
            self._tally[f"kills in saving: {event}"] += 1


class _Listener(BaseHTTPRequestHandler):
    def do_GET(self):
        answer = self.server.hear(unquote(self.path.partition("?")[2])).encode()
        with contextlib.suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Cache-Control", "no-store")
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            self.wfile.write(answer)

    def log_message(self, *_):
        pass
