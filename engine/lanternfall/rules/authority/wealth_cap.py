"""How much richer the story has made the world in one turn.

Goods count as money does, since they can be sold: a new item at its worth, less what the party paid for it.
A sale brings in only what it fetches beyond the goods' worth. What the party trades away counts as new if
the story hands it back, or one sword could be sold again and again.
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
from lanternfall.world.values import SCALE


@dataclass
class NewWealth:
    """Amounts are by currency."""

    brought: Counter[str] = field(default_factory=Counter)
    paid: Counter[str] = field(default_factory=Counter)
    """What the party has paid and had no goods for yet."""
    spent: Counter[str] = field(default_factory=Counter)
    """What it has paid for new goods."""
    sold: Counter[str] = field(default_factory=Counter)
    """The copies that it has sold, by item."""

    @classmethod
    def following(cls, game: Game, done: Sequence[Deed]) -> Self:
        """After step 2, in which the player may have paid for what the story then hands over."""
        wealth, party = cls(), game.now.party
        happened = [deed for deed in done if not deed.refused]
        if all(deed.verb != "move" for deed in happened):
            for deed in happened:
                if deed.verb == "pay" and deed.giver in party and deed.taker not in party:
                    wealth.paid[deed.thing] += deed.amount
        elif any(deed.verb == "pay" and deed.taker in party for deed in happened):
            for deed in happened:
                if deed.verb == "move" and deed.giver in party:
                    wealth.sold[deed.thing] += deed.amount
        return wealth

    @property
    def most(self) -> int:
        """What has been brought in, in the currency that has had most."""
        return max(self.brought.values(), default=0)

    def after(self, game: Game, moves: Sequence[Moved], payments: Sequence[Paid]) -> Self:
        """The account with one more command on it."""
        wealth = type(self)(self.brought.copy(), self.paid.copy(), self.spent.copy(), self.sold.copy())
        made: Counter[str] = Counter()
        traded: Counter[str] = Counter()
        sums = list(payments)
        for move in moves:
            if coin := game.index.coins.get(move.face.item):
                amount = move.quantity * coin[1] * SCALE
                sums.append(Paid(coin[0].id, amount, move.giver, move.taker, new=not move.giver.id))
            elif each := _worth(game, move):
                new = wealth._new_copies(move)
                made[each.currency.id] += new * each.amount
                traded[each.currency.id] += (move.quantity - new) * each.amount * (move.cause == "trade")
        for payment in sums:
            wealth._count(payment, max(0, payment.amount - traded[payment.currency]))
        for currency, worth in made.items():
            covered = min(worth, wealth.paid[currency])
            wealth.paid[currency] -= covered
            wealth.spent[currency] += covered
            wealth.brought[currency] += worth - covered
        return wealth

    def _new_copies(self, move: Moved) -> int:
        item = move.face.item
        if move.giver.kind == "player":
            self.sold[item] += move.quantity * (move.cause == "trade" and move.taker.kind != "player")
            return 0
        back = min(move.quantity, self.sold[item]) if move.taker.kind == "player" else 0
        self.sold[item] -= back
        return back if move.giver.id else move.quantity

    def _count(self, payment: Paid, beyond_goods: int) -> None:
        currency, sides = payment.currency, (payment.payer.kind == "player", payment.payee.kind == "player")
        if payment.new:
            self.brought[currency] += beyond_goods if payment.payee.id else 0
        elif sides == (True, False):
            self.paid[currency] += beyond_goods
        elif sides == (False, True):
            refund = min(beyond_goods, self.paid[currency])
            again = min(beyond_goods - refund, self.spent[currency])
            self.paid[currency] -= refund
            self.spent[currency] -= again
            self.brought[currency] += again


def _worth(game: Game, move: Moved) -> Money | None:
    """Of one copy, in counted money. A new one is worth no more than somebody here asks for it."""
    item = catalogue.item_of(game, move.face.item)
    worth = money.worth(game, item)
    if worth is None or worth.currency.kind == "name":
        return None
    asked = [
        offer.price
        for seller in (() if move.giver.id else actors.present(game))
        for offer in prices.offers(game, seller)
        if offer.item.id == item.id and offer.price
    ]
    return min((worth, *asked), key=lambda price: price.amount)
