"""What a turn and a resume cost in Chromium: early and late in a journey, and in a world ten times the size.

The same round of typed lines is played throughout, so that any growth is the journey's or the world's.
"""

import statistics
from pathlib import Path

from lanternfall.host import bundled
from lanternfall.host.world_files import read_world
from lanternfall.journey.commands import Setup
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight, travel
from lanternfall.rules.setup import begin
from lanternfall.world.reading.loading import world_files
from lanternfall.world.references import rewrite
from lanternfall.world.revision import Revision
from tests.browser.hosting import Host, site_files
from tests.browser.marks import wait_for_mark
from tests.browser.snapshots import SHORT_OF_ROOM
from tests.endpoint import MODEL, Endpoint

SAMPLE = 60
"""Turns in each measured stretch."""
_PASSAGE = "The wind comes round, and somebody up the hill starts counting chairs again. " * 11
_COPIED = {"location": "locations", "entity": "entities", "item": "items", "lore": "lore", "entry": "codex"}

_WATCH = """
  window.stored = 0;
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    window.stored += (typeof value === "string" ? value : JSON.stringify(value)).length;
    return put.call(this, value, key);
  };
  // A model's reply is handed over whole, so that the wait for it can be told from the work on it.
  window.waited = 0;
  const plainFetch = fetch;
  window.fetch = async (address, options) => {
    if (options?.method !== "POST") return plainFetch(address, options);
    const start = performance.now(), reply = await plainFetch(address, options);
    const body = await reply.arrayBuffer();
    window.waited += performance.now() - start;
    return new Response(body, reply);
  };
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=log] p")) return;
    window.readable = performance.now();
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
"""

# From Enter until the story is no longer busy, with the page laid out.
PLAY = """async (lines) => {
  const box = document.querySelector(".composer textarea"), story = document.querySelector("[role=log]");
  const turns = [];
  for (const line of lines) {
    box.value = line;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const start = performance.now(), { stored, waited } = window;
    await new Promise((done, fail) => {
      const timer = setTimeout(() => fail(new Error(`No turn came of "${line}".`)), 60000);
      new MutationObserver((_, observer) => {
        if (story.getAttribute("aria-busy") !== "false") return;
        observer.disconnect();
        clearTimeout(timer);
        done();
      }).observe(story, { attributeFilter: ["aria-busy"] });
      box.form.requestSubmit();
    });
    story.offsetHeight;
    const at = performance.now();
    turns.push({ ms: at - start - (window.waited - waited), bytes: window.stored - stored, at });
  }
  return turns;
}"""


def largest_world():
    return max(map(read_world, bundled.world_folders()), key=lambda loaded: len(loaded.revision.document))


def tenfold(loaded):
    """The world with nine more of every place, entity, item, lore entry, Codex entry and rule."""
    world = loaded.revision.world
    fields = {field: list(getattr(world, field)) for field in (*_COPIED.values(), "rules")}
    ids = {record.id for field in _COPIED.values() for record in getattr(world, field)}
    for number in range(2, 11):

        def renamed(reference, number=number):
            copied = reference.value in ids and set(reference.ref.kinds) & set(_COPIED)
            return (
                f"{reference.value}-{number}" if copied or "flag" in reference.ref.kinds else reference.value
            )

        twin = rewrite(world, renamed)
        for field, records in fields.items():
            for record in getattr(twin, field):
                changes = {"id": f"{record.id}-{number}", "name": f"{record.name[:55]} {number}"}
                if field == "entities":
                    changes |= {
                        "playable": False,
                        "role": "creature" if record.role == "creature" else "character",
                    }
                records.append(record.model_copy(update=changes))
    return world_files(Revision(world.model_copy(update=fields), loaded.revision.assets), loaded.assets)


def round_of_lines(revision):
    """Out to a neighbouring place and back, looking and talking on the way."""
    game = begin(revision, Setup())
    there = next(way.to for way in sight.exits(game, game.now.location) if not travel.obstacle(game, way))
    lines = ["look", "wait 1 minute", "inventory", "hint"]
    lines += [f"look at {feature.name}" for feature in sight.features(game)[:2]]
    lines += [f"talk to {actors.name_of(game, actor)}" for actor in actors.present(game)[:1]]
    return [*lines, f"go to {game.index.locations[there].name}", "look", "go back"]


class Journey:
    def __init__(self, browser, url, title, lines):
        self._browser, self._lines, self.turn = browser, lines, 0
        self.context = browser.new_context(service_workers="block")
        self.context.add_init_script(_WATCH)
        self.context.add_init_script(SHORT_OF_ROOM)  # Every resume is then of one kind, with no snapshot.
        self.page = self.context.new_page()
        self.page.goto(url)
        self.page.get_by_role("button", name=f"Play {title}").click()
        self.page.get_by_role("button", name="Begin", exact=True).click()
        self._settle()

    def _settle(self):
        self.page.locator("[role=log][aria-busy=false] p").first.wait_for(timeout=120_000)

    def play(self, count):
        lines = [self._lines[(self.turn + step) % len(self._lines)] for step in range(count)]
        self.turn += count
        return self.page.evaluate(PLAY, lines)

    def resume(self, times=3):
        """Medians, in milliseconds from a reload: to a readable story, `engine-ready` and a finished turn."""
        runs = []
        for _ in range(times):
            self.page.reload()
            ready = wait_for_mark(self.page, "engine-ready")
            self._settle()
            runs.append((self.page.evaluate("readable"), ready, self.play(1)[0]["at"]))
        return [statistics.median(column) for column in zip(*runs, strict=True)]

    def warm_up(self):
        """Gives the first 20 turns and a resume. The browser optimises WebAssembly meanwhile."""
        first, resumed = self.play(20), self.resume()
        self.play(len(self._lines))
        return first, resumed

    def megabytes(self):
        """The private memory of the page's process, worker included, after a collection. Linux only."""
        self.context.new_cdp_session(self.page).send("HeapProfiler.collectGarbage")
        processes = self._browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        statuses = [Path(f"/proc/{one['id']}/status") for one in processes if one["type"] == "renderer"]
        sizes = [int(path.read_text().split("RssAnon:")[1].split()[0]) for path in statuses if path.exists()]
        return max(sizes, default=0) / 1000


def slow(turns):
    return statistics.quantiles([turn["ms"] for turn in turns], n=20)[-1]


def usual(turns):
    return statistics.median(turn["ms"] for turn in turns)


def bytes_a_turn(turns):
    return statistics.mean(turn["bytes"] for turn in turns)


def told_by_a_model(browser, player, loaded, lines):
    """Turns with a scripted server on loopback, once there is a history to recall and to summarise."""
    host = Host()
    lines = [line for line in lines if line not in ("inventory", "hint")]  # The game answers these itself.
    with Endpoint() as endpoint:
        endpoint.defaults["narrate"] = lambda _: f"{_PASSAGE} It is the {len(endpoint.received)}th time."
        files = world_files(loaded.revision, loaded.assets)
        url = host.publish(site_files(player, files, endpoint=endpoint.url, model=MODEL))
        journey = Journey(browser, url, loaded.revision.world.title, lines)
        journey.play(30)
        turns = journey.play(SAMPLE)
        assert len(endpoint.requests("narrate")) == journey.turn
        journey.context.close()
    host.stop()
    return turns


def run(browser, player, last_turn):
    """Rows of name, figure, target and unit."""
    loaded, host = largest_world(), Host()
    title, lines = loaded.revision.world.title, round_of_lines(loaded.revision)
    plain = host.publish(site_files(player, world_files(loaded.revision, loaded.assets)), "plain/")
    journey = Journey(browser, host.publish(site_files(player, tenfold(loaded)), "large/"), title, lines)
    journey.warm_up()
    large = journey.play(SAMPLE)
    journey.context.close()

    journey = Journey(browser, plain, title, lines)
    first, (readable, ready, resumed) = journey.warm_up()
    early = journey.play(SAMPLE)
    middle = journey.play(200 - journey.turn)
    memory = journey.megabytes()
    middle += journey.play(last_turn - SAMPLE - journey.turn)
    late = journey.play(SAMPLE)
    late_memory = journey.megabytes()
    late_readable, late_ready, late_resumed = journey.resume()
    journey.context.close()
    host.stop()
    told = told_by_a_model(browser, player, loaded, lines)

    print(f"A journey of {last_turn:,} turns in {title}, with the built-in storyteller:")
    print(
        f"  a turn: {usual(early):.0f} ms early, {usual(late):.0f} ms late, {usual(large):.0f} ms at tenfold"
    )
    print(f"  the first 20 turns of a first visit: {usual(first):.0f} ms, {slow(first):.0f} at the 95th")
    print(f"  bytes written a turn: {bytes_a_turn(early):,.0f} early, {bytes_a_turn(late):,.0f} late")
    print(f"  reload to a finished turn: {resumed / 1000:.2f} s early, {late_resumed / 1000:.2f} s late")
    print(f"  memory: {memory:.0f} MB at turn 200, {late_memory:.0f} MB at the end")
    print(f"With a model, less the wait for it: {usual(told):.0f} ms a turn, {slow(told):.0f} at the 95th\n")
    rows = [
        (
            "Resumed story readable, against engine-ready",
            max(readable / ready, late_readable / late_ready),
            0.2,
            "",
        ),
        ("One turn, 95th percentile", slow([*early, *middle, *late]), 50, "ms"),
        ("A turn, late against early", usual(late) / usual(early), 1.5, ""),
        ("Bytes written a turn, late against early", bytes_a_turn(late) / bytes_a_turn(early), 1.5, ""),
        ("Time to resume, late against early", late_resumed / resumed, 1.5, ""),
        ("A turn in a world ten times the size", usual(large) / usual(early), 2, ""),
    ]
    return [*rows, ("Memory at the end, against turn 200", late_memory / memory, 1.5, "")] if memory else rows
