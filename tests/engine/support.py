"""A table to play small inline worlds at, straight against the rules.

    table = Table('''
        title: Test
        locations: [{name: Quay, items: [Lamp]}]
        items: [Lamp]
    ''')
    table.do("take", item="Lamp")
    assert table.held() == {"Lamp": 1}

After every step the state goes through JSON and back, so each test also proves that it survives a reload.
"""

import itertools
import json
from collections import deque
from dataclasses import replace
from functools import cache
from textwrap import dedent

from pydantic import TypeAdapter

from lanternfall.journey.commands import Command, Setup
from lanternfall.journey.state import State
from lanternfall.rules.dice import chance, checks
from lanternfall.rules.editions.integrity import verify
from lanternfall.rules.editions.relinking import Relinking
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.recording import record
from lanternfall.rules.resolution import resolve
from lanternfall.rules.setup import begin
from lanternfall.rules.sheet import meters
from lanternfall.views.model.narrator import narrator_view
from lanternfall.views.player.view import player_view
from lanternfall.views.wording.reports import reports
from lanternfall.world.reading.loading import load_world
from lanternfall.world.values import unfixed

_COMMAND = TypeAdapter(Command)


def command(do, **fields):
    return _COMMAND.validate_python({"do": do, **fields})


@cache
def _revision(text, files):
    return load_world({"world.yaml": dedent(text).encode(), **dict(files)}).revision


def revision_of(text, files=None):
    return _revision(text, tuple((files or {}).items()))


def relink(old, revision, *, place=False):
    """The journey in another revision. With `place`, it also gets what that one newly puts in the world."""
    relinking = Relinking(old, revision)
    return relinking.with_placings() if place else relinking.game


class Table:
    def __init__(self, world, *, files=None, **setup):
        self.game = begin(revision_of(world, files) if isinstance(world, str) else world, Setup(**setup))
        self._close()

    def _close(self):
        self.reports = reports(self.game)
        saved = json.loads(json.dumps(self.game.state.snapshot()))
        self.game = Game(self.game.revision, State.restore(saved))
        verify(self.game)
        return self.reports

    def play(self, *commands, answers=(), stop=False):
        """Step 2, for commands as objects or as a button's JSON. Returns the reports."""
        resolve(self.game, [_COMMAND.validate_python(one) for one in commands], answers, stop=stop)
        self.deeds = [report.deed for report in self._close() if report.deed]
        return self.reports

    deeds = ()

    def do(self, do, *, answers=(), **fields):
        """Play one command that must not be refused."""
        self.play(command(do, **fields), answers=answers)
        assert not [report.kind for report in self.reports if report.tone == "refused"], self.prose
        return self.reports

    def act(self, label, *, answers=()):
        """Press the scene's button with this label."""
        scene = self.view["scene"]
        buttons = scene["choices"] + [way["go"] for way in scene["exits"]]
        buttons += [
            one for sight in scene["people"] + scene["things"] + scene["features"] for one in sight["choices"]
        ]
        by_label = {button["label"]: button for button in buttons}
        return self.play(*by_label[label]["commands"], answers=answers)

    def refused(self, do, **fields):
        """Play one command that must be refused and change nothing. Returns the reason."""
        before = self.game.state.snapshot()
        (report,) = self.play(command(do, **fields))
        assert self.game.state.snapshot() == before
        assert report.tone == "refused"
        return report.kind

    def story(self, *commands, passage=""):
        """Step 4, after the last step 2 if `deeds` still holds it. Returns the reports."""
        record(self.game, commands, self.deeds, passage)
        self.deeds = ()
        return self._close()

    def story_refused(self, do, **fields):
        before = self.game.state.snapshot()
        (report,) = self.story(command(do, **fields))
        assert self.game.state.snapshot() == before
        assert report.tone == "refused"
        return report.kind

    def load_dice(self, *totals):
        """Move the generator on to where the next checks' dice add up to these totals."""
        state, (count, sides) = self.game.state, checks.dice_shape(self.game)
        thrown = deque(maxlen=count * len(totals))
        for draws in itertools.count(state.now.draws + 1):
            thrown.append(chance.drawn(state.now.seed, draws, sides) + 1)
            dice = list(thrown)
            if len(dice) == thrown.maxlen and all(
                sum(dice[at * count : (at + 1) * count]) == total for at, total in enumerate(totals)
            ):
                state.progress.put(replace(state.now, draws=draws - len(dice)))
                return

    def held(self, holder=None):
        """True names and quantities, hidden copies included."""
        counts = {}
        for copy in self.game.state.copies.of(holder or self.game.now.active):
            name = catalogue.true_name(self.game, catalogue.item_of(self.game, copy.item))
            counts[name] = counts.get(name, 0) + copy.quantity
        return counts

    def stat(self, name, owner=None, facet="value"):
        meter = meters.find(self.game, owner or self.game.now.active, self.game.index.stats.find(name).id)
        return unfixed(meters.reading(meter, facet))

    def flag(self, name):
        return self.game.state.marked("flag", name) is not None

    @property
    def place(self):
        return self.game.here.name

    @property
    def view(self):
        return player_view(self.game)

    @property
    def narrator(self):
        return narrator_view(self.game)

    @property
    def kinds(self):
        return [report.kind for report in self.reports]

    @property
    def chips(self):
        return [report.chip for report in self.reports if report.chip]

    @property
    def prose(self):
        return " ".join(report.prose for report in self.reports if report.prose)

    @property
    def facts(self):
        return " ".join(report.fact for report in self.reports if report.fact)
