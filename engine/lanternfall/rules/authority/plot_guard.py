"""The story may add to the world freely, and may never advance the author's plot.

A change is judged by its outcome, once all its consequences have followed. So that no later turn can finish
what it began, it is also refused if the plot would then move by itself while the player only waited.
"""

from collections.abc import Sequence

from lanternfall.journey import commands as do
from lanternfall.journey.records import Actor
from lanternfall.rules import events as ev
from lanternfall.rules.authority import claims
from lanternfall.rules.authority.causes import PlotCause
from lanternfall.rules.authority.closure import LockedWay, closure_of
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, prices
from lanternfall.rules.people import actors, combat
from lanternfall.rules.places import search, travel
from lanternfall.rules.plot import conditions, goals, prospects
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.world import conditions as tests
from lanternfall.world.values import fixed

_OF_THE_CLOCK = tests.TimeTest | tests.ElapsedTest | tests.WeatherTest


class PlotGuard:
    """How the plot stands before one change of the story's."""

    def __init__(self, game: Game) -> None:
        self._game, self._closure = game, closure_of(game.index)
        self._walkable = set(prospects.open_places(game))
        self._fighting = game.state.fight is not None
        self._foes = {actor.id for actor in actors.present(game, "rule") if combat.hostile(actor)}
        self._hidden_here = {getattr(thing, "item", "") for thing in search.undiscovered(game)}
        self._lines, self._ready = self._read_lines(), self._read_readiness()

    def judge(self, command: do.Command, own: Sequence[ev.Event], events: Sequence[ev.Event]) -> None:
        """Refuse a command that has been run.

        `own` are its events, and `events` have their consequences too.
        """
        game = self._game
        opened = self._is_opened(command, own)
        for event in own:
            if isinstance(event, ev.Moved):
                self._judge_move(event, own)
            elif isinstance(event, ev.Paid) and event.payer.id in self._foes:
                raise _beyond(f"{event.payer.name}’s money" if event.payer.seen else "")
            elif isinstance(event, ev.Met) and event.how == "arrives":
                self._judge_arrival(event)
        if any(map(self._decides_a_fight, events)):
            raise _beyond("a fight")
        if not opened and (
            any(map(self._advances, events)) or self._has_moved() or self._lets_regen_cross(command)
        ):
            raise _beyond(_subject(game, command, own))

    def _is_opened(self, command: do.Command, own: Sequence[ev.Event]) -> bool:
        """Whether it is about an item or a stat that the author has opened to the story."""
        index = self._game.index
        if isinstance(command, do.Adjust | do.Pay):
            paid = (index.currencies[one.currency].stat for one in own if isinstance(one, ev.Paid))
            stat = index.stats.find(command.stat if isinstance(command, do.Adjust) else next(paid, ""))
            return bool(stat and stat.open_to_story)
        faces = (face for event in own if isinstance(face := getattr(event, "face", None), ev.Face))
        item = index.items.get(face.item) if (face := next(faces, None)) else None
        return isinstance(command, do.OfItem) and bool(item and item.open_to_story)

    def _is_closed(self, item: str) -> bool:
        return self._closure.holds("item", item) and not self._is_on_sale(item)

    def _is_on_sale(self, item: str) -> bool:
        return any(conditions.holds(self._game, when) for when in self._closure.goods.get(item, ()))

    def _judge_move(self, move: ev.Moved, own: Sequence[ev.Event]) -> None:
        game, item = self._game, move.face.item
        new = not move.giver.id and move.cause not in ("pay", "use")
        if new and item in self._hidden_here:
            raise _beyond("")
        overrides = new and item in self._closure.overriding and not self._is_on_sale(item)
        plundered = move.giver.id in self._foes
        if overrides or plundered or (move.history == "sold" and not _is_bought_back(game, move, own)):
            raise _beyond(move.face.shown)

    def _judge_arrival(self, event: ev.Met) -> None:
        game = self._game
        origin = game.state.actors[event.who.id].entity and event.origin
        if origin and origin not in self._walkable:
            raise _beyond(event.who.name)

    def _decides_a_fight(self, event: ev.Event) -> bool:
        match event:
            case ev.Defeated(who):
                return who.kind != "player"
            case ev.FightEnded() | ev.PartyDefeated():
                return self._fighting
            case ev.FightBegan():
                # Whoever only waits will lose it.
                return any(
                    one.kind != "place" or one.id not in self._walkable for one in self._closure.defeat
                )
        return False

    def _advances(self, event: ev.Event) -> bool:
        match event:
            case ev.Ended() | ev.ObjectiveChanged():
                return True
            case ev.LevelReached(_, stat):
                return not self._game.index.stats[stat].open_to_story
            case ev.Arrived(survey):
                return survey.location not in self._walkable
            case ev.Moved(face, _, giver, taker):
                return self._is_closed(face.item) and (giver.kind, taker.kind) != ("player", "player")
            case ev.Used(face):
                item = catalogue.item_of(self._game, face.item)
                return self._is_closed(face.item) and bool(item.uses or item.effects or item.scripts)
        return False

    def _has_moved(self) -> bool:
        now_ready = self._read_readiness()
        return self._read_lines() != self._lines or any(
            now and not was for was, now in zip(self._ready, now_ready, strict=True)
        )

    def _lets_regen_cross(self, command: do.Command) -> bool:
        """A higher maximum would let a closed stat climb over a line by itself."""
        if not isinstance(command, do.Adjust) or command.facet != "max" or fixed(command.by) <= 0:
            return False
        game = self._game
        stat = game.index.stats.find(command.stat)
        meter = stat and meters.reach(game, claims.doer(game, command), stat.id)
        return bool(meter and meter.regen > 0 and self._closure.holds("stat", meter.stat))

    def _read_lines(self) -> list[bool]:
        game = self._game
        return [
            conditions.passes(game, test, owner)
            for test in self._closure.lines
            for owner in (("",) if isinstance(test, tests.ItemTest | tests.FlagTest) else game.now.party)
        ]

    def _read_readiness(self) -> list[bool]:
        """For each lock, and all that happens by itself: whether it waits for nothing but the clock."""
        game, closure = self._game, self._closure
        aims = [(one.when, True) for one in game.world.endings]
        aims += [
            (one.complete_when, goals.status(game, one.id) in ("", "open")) for one in game.world.objectives
        ]
        return [
            *map(self._could_open, closure.locks),
            *(bool(rows) and unfinished and _could_hold(game, [rows]) for rows, unfinished in aims),
            *(self._could_fire(cause) for cause in closure.causes if cause.unprompted),
        ]

    def _could_open(self, lock: LockedWay) -> bool:
        game = self._game
        gate = game.index.locations[lock.way.to].gate
        held = gate is None or travel.has_key(game, gate)
        return held and _could_hold(game, lock.conditions, lock.origin)

    def _could_fire(self, cause: PlotCause) -> bool:
        game, placed = self._game, cause.unprompted
        if placed is None or placed.place not in ("", game.now.location):
            return False
        spent = game.state.marked("fired", placed.key) and not (placed.rule.repeat or placed.rule.cooldown)
        return not spent and _could_hold(game, cause.conditions)


def judge_time(events: Sequence[ev.Event]) -> None:
    """Time brings what waiting would, but the story's estimate of it settles nothing."""
    if any(isinstance(event, ev.Ended | ev.ObjectiveChanged | ev.PartyDefeated) for event in events):
        raise _beyond("the hours that follow")


def _could_hold(game: Game, every: Sequence[tests.Rows], place: str = "") -> bool:
    """For some member of the party, at some hour, and standing at a place if one is given."""

    def passes(test: tests.Test, member: str) -> bool:
        if isinstance(test, _OF_THE_CLOCK):
            return True
        if place and isinstance(test, tests.PlaceTest):
            return (test.at == place) != test.negated
        if place and isinstance(test, tests.PresentTest):
            there = (*game.party, *game.state.actors.of(place), *filter(_follows, actors.present(game)))
            met = any(
                one.entity == test.present and one.concealment == "visible" and not one.defeated
                for one in there
            )
            return met != test.negated
        return conditions.passes(game, test, "" if isinstance(test, tests.ItemTest) else member)

    return any(
        all(
            not rows.any or any(all(passes(test, member) for test in row) for row in rows.any)
            for rows in every
        )
        for member in game.now.party
    )


def _follows(actor: Actor) -> bool:
    return actor.following


def _is_bought_back(game: Game, move: ev.Moved, own: Sequence[ev.Event]) -> bool:
    """For at least what its holder would pay for it."""
    price = prices.usual_bid(
        game, game.state.actors[move.giver.id], catalogue.item_of(game, move.face.item), move.quantity
    )
    paid = sum(one.amount for one in own if isinstance(one, ev.Paid) and one.payer.kind == "player")
    return move.cause == "trade" and paid >= (price.amount if price else 0)


def _subject(game: Game, command: do.Command, own: Sequence[ev.Event]) -> str:
    """What a command is about, as far as the player may be told."""
    if isinstance(command, do.Adjust):
        stat = game.index.stats.find(command.stat)
        return stat.name if stat and not stat.hidden else ""
    for event in own:
        if isinstance(event, ev.Arrived):
            return f"the way to {event.survey.name}"
        if isinstance(event, ev.Met):
            return event.who.name if event.who.seen else ""
        if isinstance(event, ev.Moved | ev.Used | ev.Equipped | ev.Unequipped | ev.StateChanged):
            return event.face.shown
    return ""


def _beyond(subject: str) -> Refused:
    return Refused("beyond_the_story", subject, subject)
