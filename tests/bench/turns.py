"""What a turn costs with a model: 100 typed turns in the largest bundled world, against a scripted server.

`python -m tests.bench.turns [WORLD]` runs this part of the benchmark alone.
"""

import random
import re
import sys
from collections import Counter
from dataclasses import dataclass, replace
from os.path import commonprefix
from pathlib import Path

from lanternfall.host.world_files import read_world
from lanternfall.providers.presets import PROVIDERS
from lanternfall.views.player.vocabulary import vocabulary
from tests.bench.long_journey import largest_world
from tests.endpoint import Endpoint
from tests.journeys import Page

TURNS = 100
BUTTONS = 10
CONTEXT = 10_750
PASSAGE = 885
TARGETS = {"typed": 3, "button": 2, "fresh": 7000, "previous": 12_000}
PRESETS = {"custom": "Each call with its own beginning", "llamacpp": "One shared beginning"}

_ORDINARY = ("interpret", "narrate", "record")

# None of these is plain enough for the built-in parser, so each costs a call to interpret.
_LINES = {
    "go": "Having seen enough for now, I make my unhurried way over to {}",
    "talk": "I catch the eye of {} and wonder aloud what has been going on lately",
    "look": "Something about {} nags at me, so I lean in for a closer look",
    "take": "Thinking it may come in useful later, I help myself to {}",
    "think": "I stand still a moment and turn over all that I know of {}",
}
_SENTENCES = (
    "{} holds your attention for {} slow breaths, and gives little away.",
    "The light shifts over {}, and somewhere a door closes {} times.",
    "You think again of {}, and of the {} things that nobody here will say.",
    "A draught stirs the dust near {}, and you count {} footsteps going by.",
    "It is hard to be sure of {}, though {} small signs all point one way.",
)


@dataclass(frozen=True)
class Figures:
    world: str
    places: int
    moves: int
    typed_calls: int
    """The most in one turn, as is `button_calls`."""
    button_calls: int
    others: Counter
    """Calls besides those of an ordinary turn, over all typed turns."""
    sent: Counter
    """Characters over all typed turns, by role, as are the next two."""
    fresh: Counter
    fresh_to_previous: Counter

    def mean(self, characters):
        return round(characters.total() / TURNS)


class Wanderer:
    """A player who moves on every fourth turn or so, and a model that goes along with them."""

    def __init__(self, endpoint, loaded, preset="custom", context=CONTEXT):
        self.endpoint, self.chance = endpoint, random.Random(1)
        self.page = Page().use(endpoint, preset=preset, context_tokens=context)
        engine = self.page.bridge.engine
        engine.options = replace(engine.options, stop_for_rolls=False)
        self.page.begin(loaded, seed=1)
        self.visits, self.places, self.moves = Counter(), {self.game.here.id}, 0
        endpoint.defaults |= {"narrate": self._passage, "record": self._record, "summarise": self._summary}

    @property
    def game(self):
        return self.page.game

    def type_a_line(self):
        game = self.game
        known = vocabulary(game)
        names = {
            kind: [n.name for n in known.nouns if n.kind == kind]
            for kind in ("exit", "person", "feature", "lying")
        }
        options = {
            "go": sorted(names["exit"], key=lambda name: (self.visits[name], self.chance.random()))[:1],
            "talk": names["person"],
            "look": names["feature"] + names["person"],
            "take": names["lying"],
            "think": [game.here.name],
        }
        verbs = [verb for verb in ("talk", "talk", "look", "look", "take", "think") if options[verb]]
        leaving = options["go"] and (known.fighting or self.chance.random() < 0.3)
        verb = "go" if leaving else self.chance.choice(verbs)
        name = self.chance.choice(options[verb])
        action = {
            "do": "flee" if leaving and known.fighting else verb,
            "who" if verb == "talk" else "what": name,
        }
        self.endpoint.defaults["interpret"] = {"actions": [action]}
        self.page.act(_LINES[verb].format(name))
        moved = self.game.here.id != game.here.id
        self.moves += moved
        self.places.add(self.game.here.id)
        if verb == "go":
            self.visits[name] += 1 if moved else 5  # A locked door is left alone for a good while.

    def press_a_button(self):
        choice = self.page.screen["view"]["suggestions"][0]
        self.page.press(*choice["commands"], label=choice["label"])

    def _prose(self, length):
        """Text that is never the same twice, and names what is in the scene, so that recall has work."""
        names = [
            n.name for n in vocabulary(self.game).nouns if n.kind in ("here", "person", "feature", "lying")
        ]
        text = ""
        while len(text) < length:
            text += (
                self.chance.choice(_SENTENCES).format(self.chance.choice(names), self.chance.randint(2, 99))
                + " "
            )
        return text[: length - 1].rstrip().ljust(length - 1, "s") + "."

    def _passage(self, _request):
        return self._prose(PASSAGE)

    def _record(self, _request):
        gift = {"op": "gain", "who": "player", "what": f"Keepsake {self.chance.randint(1, 999)}"}
        return {"changes": [gift] if self.chance.random() < 0.08 else [], "minutes": 5, "suggestions": []}

    def _summary(self, request):
        words = int(re.search(r"at most (\d+)\s+words", request.text)[1])
        return {"summary": self._prose(6 * words), "memories": [self._prose(110) for _ in range(5)]}


def measure(loaded, preset, context=CONTEXT):
    with Endpoint() as endpoint:
        player = Wanderer(endpoint, loaded, preset, context)
        typed = [_requests_of(endpoint, player.type_a_line) for _ in range(TURNS)]
        assert player.page.last["number"] == TURNS, "a turn did not stand"
        places, moves = len(player.places), player.moves
        buttons = [_requests_of(endpoint, player.press_a_button) for _ in range(BUTTONS)]
    sent, fresh, to_previous, earlier = Counter(), Counter(), Counter(), []
    for request in (request for turn in typed for request in turn):
        text = "".join(f"{message['role']}\n{message['content']}\n" for message in request.body["messages"])
        shared = [len(commonprefix([text, other])) for other in earlier] or [0]  # noqa: RUF071
        sent[request.role] += len(text)
        fresh[request.role] += len(text) - max(shared)
        to_previous[request.role] += len(text) - shared[-1]
        earlier.append(text)
    others = Counter(request.role for turn in typed for request in turn if request.role not in _ORDINARY)
    most = [
        max(sum(request.role in _ORDINARY for request in turn) for turn in turns)
        for turns in (typed, buttons)
    ]
    return Figures(loaded.revision.world.title, places, moves, *most, others, sent, fresh, to_previous)


def _requests_of(endpoint, turn):
    before = len(endpoint.received)
    turn()
    return endpoint.received[before:]


def run(loaded=None):
    """Print the figures, and say whether they meet the targets."""
    loaded = loaded or largest_world()
    met = [_report(preset, measure(loaded, preset)) for preset in PRESETS]
    return all(met)


def _report(preset, figures):
    print(f"\n{PRESETS[preset]} ({preset})")
    print(f"{TURNS} typed turns in {figures.world}: {figures.moves} moves, among {figures.places} places")
    print(f"{'Characters a turn':<20}{'sent':>8}{'fresh':>8}{'fresh against the previous request':>37}")
    columns = (figures.sent, figures.fresh, figures.fresh_to_previous)
    for role in (*figures.sent, "all"):
        sent, fresh, previous = (
            figures.mean(c if role == "all" else Counter({role: c[role]})) for c in columns
        )
        print(f"  {role:<18}{sent:>8,}{fresh:>8,}{previous:>37,}")
    print("Other calls in all:", ", ".join(f"{n} {role}" for role, n in figures.others.items()) or "none")
    results = {
        "Most calls for typed text": (figures.typed_calls, TARGETS["typed"]),
        "Most calls for a button": (figures.button_calls, TARGETS["button"]),
        "Mean fresh characters a turn": (figures.mean(figures.fresh), TARGETS["fresh"]),
    }
    if PROVIDERS[preset].keeps_one_prompt:
        results["The same, against the previous request alone"] = (
            figures.mean(figures.fresh_to_previous),
            TARGETS["previous"],
        )
    for name, (value, target) in results.items():
        print(f"{name:<52}{value:>8,}     target {target:,} {'met' if value <= target else 'MISSED'}")
    return all(value <= target for value, target in results.values())


if __name__ == "__main__":
    sys.exit(0 if run(*(read_world(Path(path)) for path in sys.argv[1:2])) else 1)
