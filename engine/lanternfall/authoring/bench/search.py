"""A best-first search of the real rules for one ending.

Positions go first that are new, in that something is so in them which never yet was at that place; then
those that seem nearest to the ending; then those that have achieved most. Purses, wounds and weather
make endless new positions, so at half its budget the search starts again, with new flags and visits first.
A roll that fails is tried again; where a failure sticks, the move is also tried after an idle search,
which changes nothing but the dice.

Given a large budget, it breaks off early to climb: whenever a position gains something and the ending still
seems within reach, all others are forgotten. That solves long errands quickly, and fails on a wrong choice.

Most moves are never tried, and a position has a trip to every known place, so moves are listed only as
their turn might have come.
"""

import hashlib
import heapq
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from lanternfall.authoring.bench.estimates import SEEMS_LOST, Estimator
from lanternfall.authoring.bench.positions import achievement, details, gains, milestones, slack
from lanternfall.authoring.bench.provocations import provocations
from lanternfall.authoring.bench.trials import Mishaps
from lanternfall.journey import commands as do
from lanternfall.rules import dispatch
from lanternfall.rules import events as ev
from lanternfall.rules.declaring import Move
from lanternfall.rules.game import Game
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.plot.ways import Way
from lanternfall.rules.resolution import resolve
from lanternfall.world import limits

IDLE = Move(do.Search(where="the air", spot=""), ["search the air"])
_LEFT_TILL_LAST: dict[type, int] = {do.Search: 1, do.Travel: 2, do.Wait: 3}
_RETRIES = 12
_SHUFFLES = 5
_BLOWS = 40
_WAITS = 8
_WORTH_A_CLIMB = 1_000
_GLANCE = 8
"""Turns for each place. A world that takes no more is solved without the detours of a climb."""

Steps = Generator[int, None, "list[Move] | None"]
"""Yields how many turns it has just played."""


def moves(game: Game, interests: Interests) -> Iterator[Move]:
    """Among equals, whatever can be done on the spot is tried before searching, leaving or waiting."""
    for command in sorted(dispatch.COMMANDS, key=lambda command: _LEFT_TILL_LAST.get(command, 0)):
        if listed := dispatch.COMMANDS[command].moves:
            yield from listed(game, interests)
    yield from provocations(game, interests)


def play(game: Game, move: Move) -> Game | None:
    """The game after a move, or None if the move is refused."""
    after = game.fork()
    resolve(after, [move.command], stop=False)
    refused = any(isinstance(event, ev.Declined) and event.source == "player" for event in after.events)
    return None if refused else after


def failed_roll(game: Game) -> bool:
    return any(isinstance(event, ev.Rolled) and not event.roll["success"] for event in game.events)


class _Rank(NamedTuple):
    """The least goes first."""

    stale: int
    distance: float
    reluctance: int
    """The move's own, less what its position has achieved."""
    depth: int
    order: int
    listed: int = 0
    """The move's place among those of its position."""


@dataclass(frozen=True)
class _Node:
    game: Game
    parent: "_Node | None" = None
    made: tuple[Move, ...] = ()
    depth: int = 0

    def path(self) -> list[Move]:
        node: _Node | None = self
        reversed_path: list[Move] = []
        while node:
            reversed_path += reversed(node.made)
            node = node.parent
        return reversed_path[::-1]


class EndingSearch:
    """After `run` gives up, `exhausted` says whether it had tried every position that it could reach."""

    def __init__(
        self, start: Game, ways: Sequence[Way], interests: Interests, ending: str, mishaps: Mishaps
    ) -> None:
        self._mishaps = mishaps
        mishaps.note(start)
        self._estimator, self._interests, self._ending = Estimator(ways, ending), interests, ending
        self._once = frozenset(way.spent_by for way in ways)
        self._queue: list[tuple[_Rank, _Node, Move | Iterator[Move], int]] = []
        self._order = count()
        self._seen: dict[bytes, int] = {}
        """Each position, with the most time to spare that it has been reached with."""
        self._known: dict[str, set[str]] = {}
        self._by_plot = False
        self._foothold: _Node | None = None
        """During the climb, the position that has gained most."""
        self._start = start
        self._turns = 0
        self.exhausted = False
        self.rolled = False
        """Whether anything that it tried depended on the dice."""

    def run(self, budget: int) -> Steps:
        if self._start.now.ending:
            self.exhausted = True
            return [] if self._start.now.ending == self._ending else None
        if budget >= _WORTH_A_CLIMB:
            if (path := (yield from self._sit_out())) is not None:
                return path
            glance = min(budget // 8, _GLANCE * len(self._start.world.locations))
            if (path := (yield from self._explore(glance))) is not None or self.exhausted:
                return path
            self._foothold = _Node(self._start)
            if (path := (yield from self._explore(budget // 4))) is not None:
                return path
            self._foothold, budget = None, budget - glance - budget // 4
        path = yield from self._explore(budget // 2)
        if path is not None or self.exhausted:
            return path
        self._by_plot = True
        return (yield from self._explore(budget - budget // 2))

    def _sit_out(self) -> Steps:
        """Lets timers and deadlines run out. That achieves nothing, so the search would try it last."""
        game: Game | None = self._start
        made: list[Move] = []
        while game and not game.now.ending and len(made) < _WAITS and slack(game):
            span = min(slack(game), limits.REST_MINUTES)
            made.append(Move(do.Wait(minutes=span), [f"wait {span} minutes"]))
            game = self._play(game, made[-1])
            yield 1
        return made if game and game.now.ending == self._ending else None

    def _explore(self, budget: int) -> Steps:
        self._queue, self._seen, self._known = [], {}, {}
        self._open(_Node(self._start))
        while self._queue and budget > 0:
            rank, node, move, shuffles = heapq.heappop(self._queue)
            if not isinstance(move, Move):
                self._list_next(rank, node, move)
                continue
            self._turns = 0
            for child in self._outcomes(node, move, shuffles, rank):
                if child.game.now.ending == self._ending:
                    return child.path()
                if not child.game.now.ending:
                    self._open(child)
            budget -= self._turns
            yield self._turns
        self.exhausted = not self._queue
        return None

    def _list_next(self, rank: _Rank, node: _Node, rest: Iterator[Move]) -> None:
        """The moves not yet listed wait together, at the best rank that any of them could have."""
        if move := next(rest, None):
            own = rank._replace(reluctance=rank.reluctance + move.reluctance)
            if self._foothold and self._dawdles(node, move):
                own = own._replace(stale=own.stale + 1)
            heapq.heappush(self._queue, (own, node, move, 0))
            heapq.heappush(self._queue, (rank._replace(listed=rank.listed + 1), node, rest, 0))

    def _dawdles(self, node: _Node, move: Move) -> bool:
        """Whether a move is unlikely, or is a second trip to where one would have gone."""
        last = node.made[-1:] if node is not self._foothold else ()
        again = isinstance(move.command, do.Travel) and any(
            isinstance(one.command, do.Travel) for one in last
        )
        return move.reluctance > (0 if again else 1)

    def _play(self, game: Game, move: Move) -> Game | None:
        self._turns += 1
        after = play(game, move)
        if after:
            self._mishaps.note(after)
        self.rolled |= after is not None and after.now.draws != game.now.draws
        return after

    def _outcomes(self, node: _Node, move: Move, shuffles: int, rank: _Rank) -> list[_Node]:
        """Where a move leads: at once, and after being repeated while it fails or the fight goes on."""
        game, made = node.game, [IDLE] * shuffles
        for idle in made:
            game = self._play(game, idle) or game
        outcomes: list[_Node] = []
        fighting = isinstance(move.command, do.Attack)
        for _ in range(_BLOWS if fighting else _RETRIES):
            after = self._play(game, move)
            if after is None:
                break
            game = after
            made.append(move)
            outcomes[1:] = [_Node(game, node, tuple(made), node.depth + len(made))]
            if game.now.ending or not (game.state.fight if fighting else failed_roll(game)):
                break
        rolled = game.now.draws - node.game.now.draws > 2 * shuffles
        if outcomes and rolled and shuffles < _SHUFFLES and not node.game.state.fight:
            again = rank._replace(reluctance=rank.reluctance + 2, order=next(self._order))
            heapq.heappush(self._queue, (again, node, move, shuffles + 1))
        return outcomes[::-1]

    def _open(self, node: _Node) -> None:
        facts = details(node.game, self._interests, self._once)
        key = hashlib.sha256("".join(facts).encode()).digest()
        spare = slack(node.game)
        if self._seen.get(key, -1) >= spare:
            return
        distance = self._estimator.distance(node.game)
        safe = distance < SEEMS_LOST and not node.game.state.fight
        if self._foothold and safe and gains(node.game) > gains(self._foothold.game):
            self._foothold, self._queue, self._seen, self._known = node, [], {}, {}
        self._seen[key] = spare
        # A point in a conversation is like a place: to come back to it with something new is news.
        known_here = self._known.setdefault(node.game.now.conversation or node.game.now.location, set())
        plot = milestones(node.game) if self._by_plot else set()
        stale = known_here.issuperset(plot) + known_here.issuperset(facts)
        known_here.update(facts, plot)
        rank = _Rank(stale, distance, -achievement(node.game), node.depth, next(self._order))
        heapq.heappush(self._queue, (rank, node, moves(node.game, self._interests), 0))
