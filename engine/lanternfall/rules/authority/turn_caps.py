"""How much the story may change in one turn.

What a command really did is audited, not what it said: a player can talk a narrator into anything.
"""

from collections.abc import Sequence

from lanternfall.journey.commands import Adjust
from lanternfall.journey.reports import Deed
from lanternfall.rules import events as ev
from lanternfall.rules.authority.wealth_cap import NewWealth
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.places import search
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.world.values import SCALE, fixed, unfixed


class TurnCaps:
    def __init__(self, game: Game, done: Sequence[Deed]) -> None:
        self._game = game
        self._spent: dict[str, int] = {}
        self._made = 0
        self._wealth = NewWealth.following(game, done)

    def adjust(self, command: Adjust, claim: Deed) -> None:
        """Change a stat as far as its cap allows. Only what really moves counts towards that."""
        game, start = self._game, len(self._game.events)
        key = f"{claim.taker}/{claim.thing}"
        cap, spent = self._stat_cap(claim), self._spent.get(key, 0)
        step = game.index.stat_steps[claim.thing.partition("/")[0]]
        asked = (abs(fixed(command.by)) + step // 2) // step * step * (1 if command.by > 0 else -1)
        allowed = max(-cap, min(cap, spent + asked)) - spent
        meters.adjust(game, command.model_copy(update={"by": unfixed(allowed)}))
        moved = (event.amount for event in game.events[start:] if isinstance(event, ev.StatChanged))
        self._spent[key] = spent + sum(moved)

    def _stat_cap(self, claim: Deed) -> int:
        game, caps = self._game, self._game.world.story_limits
        stat = game.index.stats[claim.thing.partition("/")[0]]
        if catalogue.tracks_inventory(game) and any(one.stat == stat.id for one in game.world.currencies):
            raise Refused("no_such_stat")  # Money moves only as a payment, so that it counts once.
        if stat.story_cap is not None:
            return fixed(stat.story_cap)
        meter = meters.own(game, claim.taker, stat.id)
        if not meter or meter.min is None or meter.max is None:
            return fixed(caps.stat_change)
        share = (meter.max - meter.min) * caps.stat_share // 100 // SCALE * SCALE
        return max(SCALE, share) if caps.stat_share else 0

    def audit(self, events: Sequence[ev.Event]) -> None:
        """Count one command's events, or refuse them."""
        game, caps = self._game, self._game.world.story_limits
        moves = [event for event in events if isinstance(event, ev.Moved) and _is_the_storys(event)]
        for move in moves:
            self._need_not_guarded(move)
        made = sum(
            one.quantity for one in moves if not one.giver.id and one.face.item not in game.index.coins
        )
        wealth = self._wealth.after(game, moves, [event for event in events if isinstance(event, ev.Paid)])
        if self._made + made > caps.new_items or wealth.most > caps.new_money * SCALE:
            raise Refused("over_the_cap")
        self._made, self._wealth = self._made + made, wealth

    def _need_not_guarded(self, event: ev.Moved) -> None:
        game, item = self._game, event.face.item
        new, gone = not event.giver.id, not event.taker.id
        lies_hidden = new and any(getattr(thing, "item", "") == item for thing in search.undiscovered(game))
        if lies_hidden or ((new or gone) and catalogue.plot_needs(game, item)):
            raise Refused("beyond_the_story", "" if lies_hidden else event.face.shown)


def _is_the_storys(event: ev.Moved) -> bool:
    """Using a thing up is the story's doing, but what it then becomes is the author's."""
    return event.cause in ("story", "trade") or (event.cause == "use" and not event.taker.id)
