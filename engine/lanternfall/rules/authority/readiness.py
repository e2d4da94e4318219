"""What would come about in a game if the player only waited."""

from collections.abc import Sequence
from itertools import product

from lanternfall.rules.authority.causes import PlotThing
from lanternfall.rules.authority.watches import Watch, watches_of
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.places import timers, travel
from lanternfall.rules.plot import conditions, goals
from lanternfall.world import conditions as tests

_OF_THE_CLOCK = tests.TimeTest | tests.ClockTest | tests.ElapsedTest | tests.WeatherTest
_MOST_WAYS = 256
"""Of one condition's combinations of rows. Past that, they are no longer told apart."""

Way = frozenset[int]
"""The tests, by identity, that one way of meeting a condition still waits for."""


class Readiness:
    """It remembers what it has read, so the game must stand still while it is in use."""

    def __init__(self, game: Game) -> None:
        self._game, self._watches = game, watches_of(game.authored)
        self._coming: dict[PlotThing, set[bool | None]] | None = None

    @property
    def coming(self) -> dict[PlotThing, set[bool | None]]:
        """What is going to change by itself, and for a stat, whether upwards."""
        if self._coming is None:
            self._coming = {}
            left = [one for one in self._watches.causes if self._is_live(one)]
            while ready := {one: None for one in left if self.ways(one)}:
                left = [one for one in left if one not in ready]
                for cause in (one.cause for one in ready if one.cause):
                    for thing in cause.changes:
                        self._coming.setdefault(thing, set()).add(cause.raises)
        return self._coming

    def is_nearer(self, watch: Watch, before: "Readiness") -> bool:
        """Whether it now has a way that waits for less than any did before."""
        if watch.cause and watch.cause.automatic:
            return False  # Such a trait counts only through what reads it.
        ways = self.ways(watch)
        earlier = before.ways(watch) if ways else set()
        return any(not any(old <= way for old in earlier) for way in ways)

    def ways(self, watch: Watch) -> set[Way]:
        """Each way in which waiting could meet it, for some member of the party."""
        found: set[Way] = set()
        for member in self._game.now.party if self._is_live(watch) else ():
            ways: set[Way] = {frozenset()}
            for rows in filter(None, watch.conditions):
                own = {way for row in rows.any if (way := self._way(row, member, watch.origin)) is not None}
                ways = {one | other for one, other in product(ways, own)}
                if len(ways) > _MOST_WAYS:
                    ways = {frozenset.intersection(*ways)}
            found |= ways
        return found

    def _is_live(self, watch: Watch) -> bool:
        game = self._game
        if watch.cause and (placed := watch.cause.unprompted):
            once = not placed.rule.repeats
            return placed.place in ("", game.now.location) and not (
                once and game.state.marked("fired", placed.key)
            )
        if watch.objective:
            return goals.status(game, watch.objective) in ("", "open")
        return watch.gate is None or travel.has_key(game, watch.gate)

    def _way(self, row: Sequence[tests.Test], member: str, place: str) -> Way | None:
        awaited = []
        for test in row:
            running = isinstance(test, tests.SinceTest) and timers.since(self._game, test.since) is not None
            if running or isinstance(test, _OF_THE_CLOCK):
                awaited.append(id(test))
            elif not self._passes(test, member, place):
                if not any(thing in self.coming for thing in self._watches.read_by(test)):
                    return None
                awaited.append(id(test))
        return frozenset(awaited)

    def _passes(self, test: tests.Test, member: str, place: str) -> bool:
        """Standing at a place, if one is given."""
        game = self._game
        if place and isinstance(test, tests.PlaceTest):
            return (test.at == place) != test.negated
        if place and isinstance(test, tests.PresentTest):
            followers = (one for one in actors.present(game) if one.following)
            met = any(
                one.entity == test.present and one.concealment == "visible" and not one.defeated
                for one in (*game.party, *game.state.actors.of(place), *followers)
            )
            return met != test.negated
        return conditions.passes(game, test, "" if isinstance(test, tests.ItemTest) else member)
