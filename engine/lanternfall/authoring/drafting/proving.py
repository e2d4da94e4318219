"""Proving a drafted world by playing it: a player who does whatever the hints say reaches every ending.

The moves are the solver's own, and so is the check that each can be typed. Only the search is left out.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from lanternfall.authoring.bench.search import failed_roll, play
from lanternfall.authoring.bench.trials import Mishaps
from lanternfall.authoring.bench.walkthroughs import spell
from lanternfall.authoring.drafting.skeleton import Errand, PlotStep, Skeleton, Verb
from lanternfall.authoring.drafting.texts import Texts
from lanternfall.journey import commands as do
from lanternfall.rules import dispatch
from lanternfall.rules.declaring import Move
from lanternfall.rules.game import Game
from lanternfall.rules.people import combat
from lanternfall.rules.places import travel
from lanternfall.rules.plot import conditions, goals
from lanternfall.rules.plot.interests import Interests
from lanternfall.tasks import run

_COMMANDS: Final[dict[Verb, type[do.Order]]] = {
    "go": do.Travel, "act": do.Act, "look": do.Look, "search": do.Search, "take": do.Take, "buy": do.Buy,
    "attack": do.Attack, "equip": do.Equip, "light": do.Light, "open": do.Open,
}  # fmt: skip
_MOST_TURNS = 600
_AN_HOUR = Move(do.Wait(minutes=60), ["wait 60 minutes"])


class Follower:
    """Plays a drafted world from any position."""

    def __init__(self, skeleton: Skeleton, texts: Texts, game: Game, mishaps: Mishaps) -> None:
        self.game = game
        self.path: list[Move] = []
        self._skeleton, self._texts, self._mishaps = skeleton, texts, mishaps
        self._interests = Interests(game.world)
        self._ids = {place: one.id for place, one in zip(skeleton.places, game.world.locations, strict=True)}

    def hinted(self) -> PlotStep | None:
        """The step whose hint the player would be given now."""
        for steps, objective in zip(self._skeleton.chapters, self.game.world.objectives, strict=True):
            if goals.status(self.game, objective.id) == "open":
                hints = zip(steps, objective.hints, strict=True)
                return next(step for step, hint in hints if conditions.holds(self.game, hint.when))
        return None

    def follow(self, until: PlotStep) -> bool:
        """Do as the hints say, until they come to this step. False if they lead nowhere."""
        while (step := self.hinted()) is not until:
            turns = len(self.path)
            if step:
                self.carry_out(step.deeds)
            if len(self.path) == turns or self.game.now.ending:
                return False
        return True

    def carry_out(self, deeds: Sequence[Errand]) -> None:
        """A deed that cannot be done is skipped: the thing may be found, or the foe beaten, already."""
        for deed in deeds:
            if not self._walk(self._ids[deed.place]):
                return
            if deed.verb == "wait":
                self._play(_AN_HOUR)
            elif deed.verb != "go":
                # A place has one hiding place, and the solver may have other words for it.
                names = [] if deed.verb == "search" else self._texts.filled(list(deed.names))
                if not self._try(deed.verb, names) and deed.verb == "buy":
                    self._earn()
                while self.game.state.fight and self._fight():
                    pass

    def _walk(self, place: str) -> bool:
        while self.game.state.fight or self.game.now.location != place:
            if self.game.state.fight:
                moved = self._fight()
            else:
                onward = self._first_leg(place)
                moved = any(self._play(move) for move in self._moves("go") if move.command == onward)
            if not moved:
                return False
        return True

    def _first_leg(self, goal: str) -> do.Travel | None:
        """Of the shortest open route, which goes round any foe that it can."""
        game = self.game
        lairs = {one.location for one in game.state.actors if combat.hostile(one) and not one.defeated}
        for shunned in (lairs - {goal}, set()):
            reached, first = [game.now.location], {game.now.location: ""}
            for place in reached:
                for way in game.index.exits[place]:
                    if way.to not in first and way.to not in shunned and not travel.obstacle(game, way):
                        first[way.to] = first[place] or way.to
                        reached.append(way.to)
            if goal in first:
                return do.Travel(to=first[goal])
        return None

    def _fight(self) -> bool:
        return any(self._play(move) for move in self._moves("attack") if not move.reluctance)

    def _earn(self) -> None:
        assert self._skeleton.shopkeeper
        self._try("act", [self._texts.filled(self._skeleton.shopkeeper.data["actions"][0]["name"])])

    def _moves(self, verb: Verb) -> Iterator[Move]:
        listed = dispatch.COMMANDS[_COMMANDS[verb]].moves
        yield from listed(self.game, self._interests) if listed else ()

    def _try(self, verb: Verb, names: Sequence[str]) -> bool:
        """The move with the shortest line that has all the names, again for as long as its roll fails."""
        fitting = [move for move in self._moves(verb) if all(name in move.lines[0] for name in names)]
        if not (fitting and self._play(move := min(fitting, key=_plainest))):
            return False
        while failed_roll(self.game) and not self.game.state.fight and self._play(move):
            pass
        return True

    def _play(self, move: Move) -> bool:
        after = play(self.game, move) if len(self.path) < _MOST_TURNS and not self.game.now.ending else None
        if after:
            self.game = after
            self.path.append(move)
            self._mishaps.note(after)
        return after is not None


def _plainest(move: Move) -> tuple[bool, int]:
    """The solver also lists a wrong guess, of which it expects less."""
    return isinstance(move.command, do.Act) and bool(move.command.answer) and move.reluctance > 2, len(
        move.lines[0]
    )


def walkthroughs(skeleton: Skeleton, texts: Texts, start: Game, mishaps: Mishaps) -> dict[str, list[str]]:
    """Lines to type, by the name of each ending that they were seen to reach."""
    order = [step for steps in skeleton.chapters for step in steps]
    trunk = Follower(skeleton, texts, start, mishaps)
    lines: list[str] = []
    found: dict[str, list[str]] = {}
    for finale in sorted(skeleton.finales, key=lambda finale: order.index(finale.step)):
        before = trunk.game
        if not trunk.follow(finale.step) or (more := run(spell(before, trunk.path[len(lines) :]))) is None:
            break
        lines += more
        branch = Follower(skeleton, texts, trunk.game, mishaps)
        branch.carry_out(finale.deeds)
        ending = start.index.endings.get(branch.game.now.ending)
        last = run(spell(trunk.game, branch.path))
        if ending and ending.name == texts.filled(finale.ending) and last is not None:
            found[ending.name] = lines + last
    return {ending.name: found[ending.name] for ending in start.world.endings if ending.name in found}
