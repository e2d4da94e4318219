"""Step 4 of a turn: what the story says that it did, within the story's limits.

Each command is first reduced by what step 2 already did, then run like any other, and then its events
are audited: a player can talk a narrator into anything, so what matters is what would really change.
"""

from collections.abc import Sequence

from lanternfall.journey import commands as do
from lanternfall.journey.reports import Deed
from lanternfall.rules import (
    catalogue,
    codex,
    deeds,
    dispatch,
    mentions,
    meters,
    money,
    resolution,
    search,
    timekeeping,
    trade,
)
from lanternfall.rules import events as ev
from lanternfall.rules.attempts import decline
from lanternfall.rules.game import Game
from lanternfall.rules.refusals import Reason, Refused
from lanternfall.world import limits
from lanternfall.world.values import SCALE, fixed, unfixed

_NOT_NEWS: tuple[Reason, ...] = (
    "already_equipped", "not_equipped", "already_held", "already_here", "nothing_to_reveal", "not_usable",
    "journey_over", "inventory_off", "no_money_here", "no_such_stat", "not_equippable",
)  # fmt: skip
"""The story only said what was already so, or what the engine does not track."""


def record(
    game: Game, commands: Sequence[do.Command], done: Sequence[Deed], passage: str = ""
) -> list[tuple[int, int]]:
    """Apply the story's commands, and give each one's slice of the events. `done` is step 2's deeds."""
    ledger = _Ledger(game, done)
    claimed = [
        command.model_copy(update={"source": "story"}) for command in commands[: limits.COMMANDS_A_TURN]
    ]
    caused = []
    for command in claimed:
        start = len(game.events)
        if isinstance(command, do.Travel):
            resolution.follow_route(game, command, ledger.enter)
        elif not isinstance(command, do.Wait):
            ledger.enter(command)
        caused.append((start, len(game.events)))
    minutes = max((command.minutes for command in claimed if isinstance(command, do.Wait)), default=0)
    start = len(game.events)
    if not game.now.ending:
        timekeeping.pass_time(game, min(minutes, game.world.story_limits.minutes) - ledger.elapsed())
    waited = (start, len(game.events))
    codex.note_narration(game, passage)
    if len(game.events) > start:
        resolution.react(game, start)
    mentions.note(game, passage)
    return [waited if isinstance(one, do.Wait) else span for one, span in zip(claimed, caused, strict=True)]


def _same(claim: Deed, deed: Deed) -> bool:
    """Models are vague about the other party, so one side in common is enough."""
    if (claim.verb, claim.thing) != (deed.verb, deed.thing):
        return False
    if claim.verb not in ("move", "pay"):
        return claim.taker == deed.taker and (claim.amount > 0) == (deed.amount > 0 or deed.refused)
    if deed.refused and not deed.giver and not deed.taker:
        return True
    one_way = claim.giver == deed.giver != "" and (deed.refused or not claim.taker or not deed.taker)
    return claim.taker == deed.taker != "" or one_way


class _Ledger:
    """One turn's account of what has been done, refused and spent."""

    def __init__(self, game: Game, done: Sequence[Deed]) -> None:
        self._game = game
        self._first_event = len(game.events)
        self._refused = [deed for deed in done if deed.refused]
        self._done = [deed for deed in done if not deed.refused]
        self._untold = [abs(deed.amount) for deed in self._done]
        """How much of each deed the story has not yet reported."""
        self._spent: dict[str, int] = {}

    def elapsed(self) -> int:
        since = [
            event.minutes
            for event in self._game.events[self._first_event :]
            if isinstance(event, ev.TimePassed)
        ]
        return sum(since) + sum(deed.amount for deed in self._done if deed.verb == "wait")

    def enter(self, command: do.Command) -> bool:
        game, start = self._game, len(self._game.events)
        claim = None
        try:
            with game.atomic():
                entry = dispatch.permit(game, command)
                claim = deeds.claim(game, command)
                rest = self._remainder(command, claim) if claim else command
                if isinstance(rest, do.Buy) and claim:
                    trade.buy(game, rest, self._paid_by(claim.taker))
                elif rest:
                    entry.run(
                        game, self._within_cap(rest, claim) if isinstance(rest, do.Adjust) and claim else rest
                    )
                self._audit(game.events[start:])
        except Refused as refusal:
            if refusal.reason not in _NOT_NEWS:
                decline(game, refusal, "story", "")
                if isinstance(command, do.Buy | do.Sell) and claim:
                    self._refused.append(claim.model_copy(update={"refused": True}))
            return False
        if isinstance(command, do.Reveal) and claim:
            # Hidden and unidentified takes two reveals, and saying it twice in one breath is one.
            self._done.append(claim)
            self._untold.append(limits.COMMANDS_A_TURN)
        resolution.react(game, start)
        return True

    def _remainder(self, command: do.Command, claim: Deed) -> do.Command | None:
        """What is left of a command once step 2's part in it is taken away."""
        if any(_same(claim, deed) for deed in self._refused):
            raise Refused("refused_this_turn", getattr(command, "item", "") or getattr(command, "to", ""))
        left = abs(claim.amount)
        for at, deed in enumerate(self._done):
            if _same(claim, deed):
                told = min(left, self._untold[at])
                self._untold[at] -= told
                left -= told
        if left == abs(claim.amount):
            return command
        if isinstance(command, do.OfCopies) and (quantity := command.quantity * left // claim.amount):
            stated: dict[str, object] = {"price": []} if isinstance(command, do.Buy | do.Sell) else {}
            return command.model_copy(update={"quantity": quantity, **stated})
        if isinstance(command, do.Pay) and left:
            return command.model_copy(
                update={"price": [do.Sum(amount=unfixed(left), unit=money.SMALLEST + claim.thing)]}
            )
        if isinstance(command, do.Adjust) and left:
            return command.model_copy(update={"by": unfixed(left if claim.amount > 0 else -left)})
        return None

    def _paid_by(self, buyer: str) -> int:
        """Money that the player handed over themselves, for what the story now calls a purchase."""
        paid = 0
        for at, deed in enumerate(self._done):
            if deed.verb == "pay" and deed.giver == buyer and all(one.verb != "move" for one in self._done):
                paid, self._untold[at] = paid + self._untold[at], 0
        return paid

    def _within_cap(self, command: do.Adjust, claim: Deed) -> do.Adjust:
        game = self._game
        stat = game.index.stats[claim.thing.partition("/")[0]]
        if any(currency.stat == stat.id for currency in game.world.currencies) and catalogue.tracks_inventory(
            game
        ):
            raise Refused("no_such_stat")  # Money moves only as a payment, so that it counts once.
        meter, caps = meters.own(game, claim.taker, stat.id), game.world.story_limits
        if stat.story_cap is not None:
            cap = fixed(stat.story_cap)
        elif meter and meter.min is not None and meter.max is not None:
            cap = (
                max(SCALE, (meter.max - meter.min) * caps.stat_share // 100 // SCALE * SCALE)
                if caps.stat_share
                else 0
            )
        else:
            cap = fixed(caps.stat_change)
        key = f"{claim.taker}/{claim.thing}"
        spent = self._spent.get(key, 0)
        allowed = max(-cap, min(cap, spent + fixed(command.by))) - spent
        self._spent[key] = spent + allowed
        return command.model_copy(update={"by": unfixed(allowed)})

    def _audit(self, events: list[ev.Event]) -> None:
        game, caps = self._game, self._game.world.story_limits
        spent = dict(self._spent)
        # What a sale fetches is not new money, up to the worth of what was sold.
        earned = sum(
            worth.amount * one.quantity
            for one in events
            if isinstance(one, ev.Moved) and one.cause == "trade" and one.giver.id
            if (worth := money.worth(game, catalogue.item_of(game, one.face.item)))
        )
        for event in events:
            key, amount, cap = "", 0, 0
            if isinstance(event, ev.Moved) and event.cause in ("story", "trade"):
                key, amount, cap = self._audit_move(event)
            elif isinstance(event, ev.Paid) and event.new and event.payee.id:
                key, amount, cap = event.currency, max(0, event.amount - earned), caps.new_money * SCALE
            spent[key] = spent.get(key, 0) + amount
            if amount and spent[key] > cap:
                raise Refused("over_the_cap")
        self._spent = spent

    def _audit_move(self, event: ev.Moved) -> tuple[str, int, int]:
        """What a move uses up of which cap."""
        game, item = self._game, event.face.item
        new, gone = not event.giver.id, not event.taker.id
        lies_hidden = new and any(getattr(thing, "item", "") == item for thing in search.undiscovered(game))
        if lies_hidden or ((new or gone) and item in game.index.plot_items and item not in game.index.coins):
            raise Refused("beyond_the_story", "" if lies_hidden else event.face.shown)
        if new and item in game.index.coins:
            currency, worth = game.index.coins[item]
            return currency.id, event.quantity * worth * SCALE, game.world.story_limits.new_money * SCALE
        return "/items", event.quantity if new else 0, game.world.story_limits.new_items
