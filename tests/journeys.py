"""Plays journeys through the bridge as the page does, with storage in memory and a scripted storyteller.

    teller = Scripted()
    page = Page(teller)                       # Page() has the built-in storyteller
    page.begin(MILL, seed=3)                  # a dict, as in world.json, or a LoadedWorld
    teller.script("narrate", "She nods.")     # see Scripted
    teller.script("record", [{"do": "transfer", "item": "Lamp", "taker": "player"}])
    page.act("ask for the lamp")              # or page.press({"do": "take", "item": "Lamp"})
    page.last["text"], page.screen["view"], page.state
    page.do("regenerate", turn=page.last["turn"])
    page = page.reload()                      # a new worker over the same Store

`page.use(endpoint)` plays against `tests/endpoint.py` instead. A failed call raises `CallFailed`.
"""

import json
from collections import defaultdict, deque
from weakref import WeakKeyDictionary

from pydantic import TypeAdapter

from lanternfall import tasks
from lanternfall.bridge import Bridge
from lanternfall.journey.commands import Command
from lanternfall.play.playthrough import Require
from lanternfall.play.turn import PlayOptions
from lanternfall.providers.calls import Usage
from lanternfall.providers.failures import ProviderError
from lanternfall.storytellers.roles import Intent, StoryChanges
from lanternfall.world.reading.loading import LoadedWorld, build_world
from tests.driver import Driver

MILL = {
    "title": "The Mill",
    "intro": "The wheel has stopped.",
    "dice": {"system": "2d6", "stop_for_rolls": False, "skills": ["Climb"]},
    "stats": [{"name": "Silver", "start": 20, "min": 0}, {"name": "Luck", "start": 3, "min": 0}],
    "currencies": [{"name": "Money", "stat": "Silver"}],
    "boosts": [{"name": "Second wind", "kind": "reroll", "stat": "Luck"}],
    "items": [{"name": "Key"}, {"name": "Lamp"}],
    "entities": [{"name": "Miller", "home": "Yard", "narrator": "He stopped the wheel himself."}],
    "locations": [
        {"name": "Yard", "description": "Mud and chaff.", "exits": ["Loft"], "items": ["Key", "Lamp"]},
        {
            "name": "Loft",
            "description": "Sacks to the rafters.",
            "actions": [{"name": "Free the wheel", "text": "It turns.", "effects": [{"end": "Flour"}]}],
        },
    ],
    "endings": [{"name": "Flour", "text": "There will be bread."}],
}

_COMMANDS = TypeAdapter(list[Command])
_SLOTS = WeakKeyDictionary()
"""What each engine last sent. Pages may share an engine, as the journeys of one tab do."""


class CallFailed(Exception):
    def __init__(self, failure):
        super().__init__("\n".join([failure["message"], *failure["details"]]))
        self.kind = failure["kind"]


class Killed(Exception):
    """Raise it from `Page.interrupt` to end the page in the middle of a call."""


class Scripted:
    """Each role answers from its queue, or plainly once that is empty, after one wait.

    An answer is a list of commands (interpret, record), text (narrate), an exception to raise, or
    a function that is given the role's arguments and returns any of those, or a task that does.
    """

    usage = Usage()

    def __init__(self):
        self.queues = defaultdict(deque)
        self.asked = []
        """The role and `Moment` of each call."""

    def script(self, role, *answers):
        self.queues[role].extend(answers)

    @property
    def roles(self):
        return [role for role, _ in self.asked]

    def interpret(self, context):
        return Intent(_COMMANDS.validate_python((yield from self._answer("interpret", [], context))))

    def judge(self, context, commands):
        return tasks.done(commands)

    def narrate(self, context, intent, reports, roll):
        return self._answer("narrate", f"Passage {context.number}.", context, reports, roll)

    def record(self, context, reports, passage):
        answer = yield from self._answer("record", [], context, reports, passage)
        return answer if isinstance(answer, StoryChanges) else StoryChanges(_COMMANDS.validate_python(answer))

    def remember(self, context, read):
        return tasks.done(None)

    def _answer(self, role, default, context, *more):
        if isinstance((yield tasks.Sleep(0, role)), tasks.Stopped):
            raise tasks.StoppedError
        self.asked.append((role, context))
        answer = self.queues[role].popleft() if self.queues[role] else default
        if callable(answer):
            answer = answer(context, *more)
        if hasattr(answer, "send"):
            answer = yield from answer
        if isinstance(answer, Exception):
            raise answer
        return answer


def unreachable():
    return ProviderError("unreachable")


def changed(old, change):
    """Apply a change, as `protocol/abridging.py` describes it."""
    if "to" in change:
        return change["to"]
    if "keep" in change:
        return old.encode("utf-16-le")[: 2 * change["keep"]].decode("utf-16-le") + change["add"]
    if "fields" in change:
        fields = {name: changed(old[name], part) for name, part in change["fields"].items()}
        return old | fields if fields else old
    entries = []
    for piece in change["entries"]:
        entries += (
            old[slice(*piece)] if isinstance(piece, list) else [changed(old[piece.get("from", 0)], piece)]
        )
    return entries


class Store:
    """What IndexedDB holds, and the site's own files."""

    def __init__(self):
        self.records = defaultdict(dict)
        self.journeys = {}
        """The serial, card and screen of each."""
        self.content = {}
        self.site = {}
        self.full = False

    def dump(self):
        return json.dumps([{id_: self.records[id_] for id_ in self.journeys}, self.journeys, self.content])

    def meet(self, need):
        if need["type"] == "load":
            return {"type": "loaded", "values": [self.records[need["journey"]].get(k) for k in need["keys"]]}
        if need["type"] == "load_content":
            return {"type": "loaded", "values": [(self.site | self.content).get(k) for k in need["ids"]]}
        if self.full:
            return {"type": "failed", "cause": "full", "detail": ""}
        if need["type"] == "pin":
            self.content |= {k: self.site[k] for k in (need["revision"], *need["assets"]) if k in self.site}
        elif need["type"] == "save_content":
            self.content |= need["revisions"] | need["assets"]
        elif self.journeys.get(need["journey"], {"serial": 0})["serial"] != need["follows"]:
            return {"type": "failed", "cause": "conflict", "detail": ""}
        else:
            records = self.records[need["journey"]]
            records.update(need["put"])
            for key in need["remove"]:
                records.pop(key, None)
            self.journeys[need["journey"]] = {
                "serial": need["serial"],
                "card": need["screen"]["card"],
                "screen": need["screen"],
            }
        return {"type": "ok"}


class Page:
    def __init__(self, teller=None, store=None, journey="one"):
        self.bridge = Bridge()
        self.bridge.engine.options = PlayOptions(teller)
        self.teller = teller
        self.store = store or Store()
        self.journey = journey
        self.screen = None
        self.saved = False
        self.needs = []
        """Of the latest call, as are `updates`."""
        self.updates = []
        self.file = b""
        """The bytes of the latest file result."""
        self.interrupt = lambda need: None
        """May answer any need in the page's place."""
        self.steps = []
        """Of the latest call, made whole."""
        self.received = 0
        """The bytes of JSON that the engine has sent."""
        self._tasks = 0
        self.network = Driver()

    @property
    def last(self):
        return self.screen["passages"][-1]

    @property
    def pending(self):
        return self.screen["pending"]

    @property
    def game(self):
        """The game where the journey stands."""

        def find():
            play = yield from self.bridge.engine.journey(self.journey)
            return (yield from play.game((yield from play.last())))

        def answer(need):
            if isinstance(need, Require):
                return None
            kind = "load" if hasattr(need, "keys") else "load_content"
            return self.store.meet({"type": kind, **vars(need)})["values"]

        return tasks.run(find(), answer)

    @property
    def state(self):
        return self.game.state.snapshot()

    def publish(self, world, files=None):
        """Put a world on the site, and give its revision's id."""
        loaded = world if isinstance(world, LoadedWorld) else build_world(world, files)
        self.store.site[loaded.revision.id] = loaded.revision.document
        self.store.site |= {hash_: asset.data_url for hash_, asset in loaded.assets.items()}
        return loaded.revision.id

    def begin(self, world=MILL, files=None, **setup):
        self.do("begin", revision=self.publish(world, files), setup=setup)
        return self

    def use(self, endpoint, **settings):
        settings = {"preset": "custom", "base_url": endpoint.url, "model": "scripted", **settings}
        self.call({"type": "configure", "settings": settings, "surroundings": {}})
        return self

    def reload(self, *, resume=True):
        page = Page(self.teller, self.store, self.journey)
        page.do("open", resume=resume)
        return page

    def act(self, *lines):
        for line in lines:
            self.do("act", text=line)

    def press(self, *commands, label="Button"):
        self.do("act", text=label, commands=list(commands))

    def export(self):
        self.do("export_journey")
        return self.file

    def take_in(self, data):
        self.call({"type": "import_journey", "journey": self.journey}, data)
        self.do("open", resume=False)
        return self

    def do(self, name, /, **fields):
        return self.call({"type": name, "journey": self.journey, **fields})

    def call(self, call, data=b""):
        self._tasks += 1
        task = self._tasks
        self.needs, self.updates, self.steps = [], [], []
        request = {"type": "start", "task": task, "call": call}
        while True:
            message, self.file = self.bridge.handle(json.dumps(request), data)
            self.received += len(message.encode())
            step = self._restored(json.loads(message))
            self.steps.append(step)
            assert [step[key] is not None for key in ("need", "result", "error")].count(True) == 1
            self.updates += step["updates"]
            for update in step["updates"]:
                self.screen = update.get("screen", self.screen)
            if step["error"]:
                raise CallFailed(step["error"])
            if step["result"]:
                return step["result"]
            self.needs.append(step["need"])
            answer = self.interrupt(step["need"]) or self._meet(step["need"])
            data = answer.pop("data", b"")
            request = {"type": "resume", "task": task, "answer": answer}

    def _restored(self, step):
        slots = _SLOTS.setdefault(self.bridge, {})
        step = {"updates": [], "need": None, "result": None, "error": None} | step
        for part in filter(None, [*step["updates"], step["need"]]):
            for name in ("screen", "shared", "html", "body"):
                if change := part.get(name):
                    slot = change.get("slot", name)
                    part[name] = slots[slot] = changed(slots.get(slot), change)
        return step

    def _meet(self, need):
        kind = need["type"]
        if kind == "sleep":
            return {"type": "ok"}
        if kind not in ("fetch", "read", "close"):
            answer = self.store.meet(need)
            self.saved = answer["type"] == "ok" if kind == "save" else self.saved
            return answer
        fields = {name: value for name, value in need.items() if name not in ("type", "key")}
        answer = self.network._meet(getattr(tasks, kind.title())(**fields))
        return (
            {"type": type(answer).__name__.lower().removeprefix("reply"), **vars(answer)}
            if answer
            else {"type": "ok"}
        )
