"""The story may add to the world freely, and may never advance the author's plot.

A change is judged by its outcome, once all its consequences have followed. So that no later turn can finish
what it began, it is also refused if the plot would then move by itself while the player only waited.
"""

from collections.abc import Sequence
from functools import cached_property

from lanternfall.journey import commands as do
from lanternfall.rules import consequences
from lanternfall.rules import events as ev
from lanternfall.rules.authority.causes import PlotThing
from lanternfall.rules.authority.closure import closure_of
from lanternfall.rules.authority.readiness import Readiness
from lanternfall.rules.authority.watches import watches_of
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, nesting, prices
from lanternfall.rules.people import actors, combat
from lanternfall.rules.places import search
from lanternfall.rules.plot import conditions, prospects
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.world import conditions as tests
from lanternfall.world import limits, plurals


class PlotGuard:
    """How the plot stands before one change of the story's. It reads only what the change calls for."""

    def __init__(self, game: Game) -> None:
        self._game, self._closure, self._watches = game, closure_of(game.authored), watches_of(game.authored)
        self._before, self._savepoint = game.fork(), game.state.savepoint()
        self._readiness = Readiness(self._before)
        self._foes = {actor.id for actor in actors.present(game, "rule") if combat.hostile(actor)}

    @cached_property
    def _walkable(self) -> set[str]:
        return set(prospects.open_places(self._before))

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
        changes = [] if isinstance(command, do.Travel) else events  # The road only takes time.
        if not opened and any(isinstance(one, ev.DarknessChanged) for one in changes):
            raise _beyond("the dark")
        if not opened and (any(map(self._advances, events)) or self._has_moved(changes)):
            raise _beyond(_subject(game, command, own))

    def _is_opened(self, command: do.Command, own: Sequence[ev.Event]) -> bool:
        """Whether it is about an item or a stat that the author has opened to the story."""
        index = self._game.index
        if isinstance(command, do.Conclude):
            return True  # A made quest pays nothing but such a stat.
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
        if new and (item in self._out_of_sight() and move.cause != "trade" and item not in game.index.coins):
            raise _beyond("")
        if new and any(getattr(thing, "item", "") == item for thing in search.undiscovered(self._before)):
            raise _beyond("")
        overrides = new and item in self._closure.overriding and not self._is_on_sale(item)
        plundered = nesting.outermost(self._before, move.giver.id) in self._foes
        given_back = move.history == "sold" and not _is_bought_back(game, move, own)
        copied = new and (_replaces_a_sale(game, move) or self._passes_for_closed(item))
        if overrides or plundered or given_back or copied:
            raise _beyond(move.face.shown)

    def _out_of_sight(self) -> set[str]:
        """The items that are shut away here, or lie in the dark. A new one would pass for that one."""
        before = self._before
        if not (before.authored.containers or before.now.dark):
            return set()
        covered = set(actors.scene_holders(before, "rule")) - set(actors.scene_holders(before, "story"))
        shut = (one for one in covered if one not in before.state.actors)
        return {copy.item for holder in shut for copy in before.state.copies.group(holder)}

    def _passes_for_closed(self, item: str) -> bool:
        """Improvised "iron keys" would open nothing, but the player would take them for the Iron Key."""
        items = self._game.authored.items
        name = catalogue.item_of(self._game, item).name
        like = None if item in items else items.find(plurals.one(name))
        return bool(like and self._is_closed(like.id))

    def _judge_arrival(self, event: ev.Met) -> None:
        """Neither the author's people nor the plot's things come from behind a lock."""
        game, actor = self._game, self._game.state.actors[event.who.id]
        matters = actors.is_authored(game, actor) or any(
            catalogue.keeps_the_plot(game, copy) for copy in game.state.copies.of(actor.id)
        )
        if matters and event.origin and game.index.anchor(event.origin) not in self._walkable:
            raise _beyond(event.who.name)

    def _decides_a_fight(self, event: ev.Event) -> bool:
        match event:
            case ev.Defeated(who):
                return who.kind != "player"
            case ev.Beaten():
                return True
            case ev.FightEnded() | ev.PartyDefeated():
                return self._before.state.fight is not None
            case ev.FightBegan():
                return self._would_be_lost_to_the_plot()
        return False

    def _would_be_lost_to_the_plot(self) -> bool:
        """Whoever only waits will lose a fight, so what comes of losing counts as the story's doing."""
        game, start = self._game, len(self._game.events)
        outcome = () if combat.faces_only_made_foes(game) else self._closure.defeat
        if any(one.kind != "place" or one.id not in self._walkable for one in outcome):
            return True
        with game.rehearsing():
            for member in game.party:
                combat.wound(game, member.id, limits.NUMBER)
            consequences.follow(game, start)
            return any(map(self._advances, game.events[start:])) or self._has_moved([])

    def _advances(self, event: ev.Event) -> bool:
        match event:
            case ev.Ended():
                return True
            case ev.ObjectiveChanged(objective):
                return objective in self._game.authored.objectives
            case ev.LevelReached(_, stat):
                return not self._game.index.stats[stat].open_to_story
            case ev.Arrived(survey):
                return self._game.index.anchor(survey.location) not in self._walkable
            case ev.Moved(face, _, giver, taker):
                inside = nesting.everything(self._game, event.copy) if event.copy else []
                closed = any(map(self._is_closed, (face.item, *(one.item for one in inside))))
                return closed and not all(one.kind == "player" or one.carried for one in (giver, taker))
            case ev.StateChanged(face) if face.item in self._game.authored.lights:
                return self._closure.holds("item", face.item)
            case ev.Used(face):
                item = catalogue.item_of(self._game, face.item)
                return self._is_closed(face.item) and bool(item.uses or item.effects or item.scripts)
        return False

    def _has_moved(self, changes: Sequence[ev.Event]) -> bool:
        game, now = self._game, Readiness(self._game)
        lines, watches = self._watches.affected_by(game.state.changed_since(self._savepoint))
        return (
            any(map(self._is_crossed, lines))
            or any(now.is_nearer(watch, self._readiness) for watch in watches)
            or any(
                one.stat in self._closure.weighed or self._hastens(one, now)
                for one in changes
                if isinstance(one, ev.StatChanged)
            )
        )

    def _is_crossed(self, line: tests.Test) -> bool:
        owners = ("",) if isinstance(line, tests.ItemTest | tests.FlagTest) else self._game.now.party
        return any(
            conditions.passes(self._game, line, owner) != conditions.passes(self._before, line, owner)
            for owner in owners
        )

    def _hastens(self, change: ev.StatChanged, now: Readiness) -> bool:
        """Whether a stat that moves by itself would now cross a line sooner, or at all."""
        meter, up = meters.find(self._game, change.who.id, change.stat), change.amount > 0
        steps, compared = self._watches.steps.get(change.stat, set()), change.stat in self._watches.compared
        if meter is None or not (steps or compared):
            return False
        coming = now.coming.get(PlotThing("stat", change.stat), set())
        if compared and (coming or meter.regen) and self._closure.holds("stat", change.stat):
            return True
        revives = change.facet == "max" and change.stat == self._game.world.combat.health
        if not (coming & {up, None} or meter.regen * change.amount > 0 or revives):
            return False
        if change.facet == "max" and meter.max is not None:
            return up and any(meter.max - change.amount < step <= meter.max for step in steps)
        if change.facet != "value" or not self._closure.holds("stat", change.stat):
            return False
        if up:
            return any(meter.value < step == meters.clamp(meter, step) for step in steps)
        return any(meter.value > step - 1 == meters.clamp(meter, step - 1) for step in steps)


def judge_time(events: Sequence[ev.Event]) -> None:
    """Time brings what waiting would, but the story's estimate of it settles nothing."""
    if any(isinstance(event, ev.Ended | ev.ObjectiveChanged | ev.PartyDefeated) for event in events):
        raise _beyond("the hours that follow")


def _replaces_a_sale(game: Game, move: ev.Moved) -> bool:
    """A free new copy, made in front of whoever bought the party's, is that one given back."""
    return (
        move.cause != "trade"
        and move.taker.kind in ("player", "place")
        and any(game.state.marked("sold", f"{one.id}/{move.face.item}") for one in actors.present(game))
    )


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
        if isinstance(event, ev.RegardChanged):
            return f"what {event.who.name} thinks of you" if event.who.seen else ""
        if isinstance(event, ev.Met):
            return event.who.name if event.who.seen else ""
        if isinstance(event, ev.Moved | ev.Used | ev.Equipped | ev.Unequipped | ev.StateChanged):
            return event.face.shown
    return ""


def _beyond(subject: str) -> Refused:
    return Refused("beyond_the_story", subject, subject)
