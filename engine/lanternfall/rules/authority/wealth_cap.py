"""How much richer the story has made the world in one turn.

Goods count as money does, since they can be sold: a new item at its worth, less what the party paid for it. A
sale brings in only what it fetches beyond the goods' worth. A trader's stock counts as new, and so does money
from anybody's purse, or the same goods and coins could go round and round.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from lanternfall.journey.reports import Deed
from lanternfall.rules.events import Moved, Paid
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, money, prices
from lanternfall.rules.items.money import Money
from lanternfall.rules.people import actors
from lanternfall.world.items import Item
from lanternfall.world.values import SCALE, fixed


@dataclass
class NewWealth:
    """Amounts are by currency."""

    brought: Counter[str] = field(default_factory=Counter)
    paid: Counter[str] = field(default_factory=Counter)
    """What the party has paid and had no goods for yet."""

    @classmethod
    def following(cls, game: Game, done: Sequence[Deed]) -> Self:
        """After step 2, in which the player may have paid for what the story then hands over."""
        wealth, party = cls(), game.now.party
        happened = [deed for deed in done if not deed.refused]
        if all(deed.verb != "move" for deed in happened):
            for deed in happened:
                gone = deed.taker not in party and deed.taker not in game.index.locations
                if deed.verb == "pay" and deed.giver in party and gone:
                    wealth.paid[deed.thing] += deed.amount
        return wealth

    @property
    def most(self) -> int:
        """What has been brought in, in the currency that has had most."""
        return max(self.brought.values(), default=0)

    def after(self, game: Game, moves: Sequence[Moved], payments: Sequence[Paid]) -> Self:
        """The account with one more command on it."""
        wealth = type(self)(self.brought.copy(), self.paid.copy())
        made: Counter[str] = Counter()
        traded: Counter[str] = Counter()
        sums = list(payments)
        for move in moves:
            if coin := game.index.coins.get(move.face.item):
                amount = move.quantity * coin[1] * SCALE
                sums.append(Paid(coin[0].id, amount, move.giver, move.taker, new=not move.giver.id))
            elif each := _worth(game, move):
                new = move.quantity * _is_new(game, move)
                made[each.currency.id] += new * each.amount
                traded[each.currency.id] += (move.quantity - new) * each.amount * (move.cause == "trade")
        for payment in sums:
            wealth._count(payment, max(0, payment.amount - traded[payment.currency]))
        for currency, worth in made.items():
            covered = min(worth, wealth.paid[currency])
            wealth.paid[currency] -= covered
            wealth.brought[currency] += worth - covered
        return wealth

    def _count(self, payment: Paid, beyond_goods: int) -> None:
        currency, ours = payment.currency, ("player", "place")
        if payment.payer.kind == "player":
            self.paid[currency] += beyond_goods * (payment.payee.kind not in ours)
        elif payment.payer.kind != "place" and (
            payment.payee.kind in ours or (payment.new and payment.payee.id)
        ):
            refund = 0 if payment.new else min(beyond_goods, self.paid[currency])
            self.paid[currency] -= refund
            self.brought[currency] += beyond_goods - refund


def _is_new(game: Game, move: Moved) -> bool:
    giver = game.state.actors.get(move.giver.id)
    return not move.giver.id or bool(
        giver and move.taker.id and prices.trades(game, giver) and move.history != "lent"
    )


def _worth(game: Game, move: Moved) -> Money | None:
    """Of one copy, in counted money. A new one is worth no more than it costs as a ware here."""
    item = catalogue.item_of(game, move.face.item)
    worth = money.worth(game, item) if move.giver.id else _realisable(game, item)
    if worth is None or worth.currency.kind == "name":
        return None
    asked = [
        offer.usual
        for seller in (() if move.giver.id else actors.present(game))
        for offer in prices.offers(game, seller)
        if offer.item.id == item.id and offer.usual and not offer.stock
    ]
    return min((worth, *asked), key=lambda price: price.amount)


def _realisable(game: Game, item: Item) -> Money | None:
    """The most that selling it could bring, or using it up and selling what is left."""
    best, seen = money.worth(game, item), set()
    paid_out: Counter[str] = Counter()
    stage: Item | None = item
    while stage and stage.id not in seen:
        seen.add(stage.id)
        worth = money.worth(game, stage)
        options = [Money(worth.currency, worth.amount + paid_out[worth.currency.id])] if worth else []
        for currency in money.currencies(game):
            paid_out[currency.id] += sum(
                fixed(row.amount) * (stage.uses or 1)
                for row in stage.effects
                if row.stat and (row.stat, row.facet, row.timing) == (currency.stat, "value", "used")
            )
            if paid_out[currency.id] > 0:
                options.append(Money(currency, paid_out[currency.id]))
        best = max([best, *options] if best else options, key=lambda one: one.amount, default=None)
        stage = game.index.items.get(stage.becomes)
    return best
