"""What each trader here sells and buys, at what price, and what stands in the way."""

from collections.abc import Callable

from lanternfall.journey import commands as do
from lanternfall.journey.records import Actor
from lanternfall.rules import actors, catalogue, money, wares
from lanternfall.rules.game import Game
from lanternfall.rules.money import Money
from lanternfall.rules.refusals import Refused
from lanternfall.views.choices import choice
from lanternfall.views.inventory.cards import Stack, card, count
from lanternfall.views.inventory.shapes import TradeDeal, TradeLot, TraderView
from lanternfall.views.pictures import portrait
from lanternfall.views.scene import called
from lanternfall.views.wording.grammar import the
from lanternfall.views.wording.refusals import reason

_LOTS = (1, 2, 3, 5, 10, 20)


def trader_views(game: Game, held: list[Stack], pages: frozenset[str]) -> list[TraderView]:
    return [_trader(game, one, held, pages) for one in actors.present(game) if wares.trades(game, one)]


def _trader(game: Game, trader: Actor, held: list[Stack], pages: frozenset[str]) -> TraderView:
    offers = wares.offers(game, trader)
    buying, selling = _Till(game, game.now.active, trader.id), _Till(game, trader.id, game.now.active)
    return {
        "name": actors.name_of(game, trader),
        "picture": portrait(game, trader),
        "wares": [{**card(game, [offer.sample], pages), "handle": offer.handle} for offer in offers],
        "sells": [_purchase(game, buying, trader, offer) for offer in offers],
        "buys": [deal for stack in held if (deal := _sale(game, selling, trader, stack))],
    }


class _Till:
    """What one side of a trade can pay the other."""

    def __init__(self, game: Game, payer: str, payee: str) -> None:
        self._game, self._payer, self._payee = game, payer, payee
        self._funds = {one.id: money.balance(game, payer, one) for one in money.currencies(game)}

    def affords(self, price: Money | None) -> int | None:
        """How many times over. None for any number."""
        funds = self._funds[price.currency.id] if price else None
        return funds // price.amount if price and price.amount and funds is not None else None

    def obstacle(self, price: Money | None) -> str:
        affords = self.affords(price)
        # Trying a payment in coins is slow, and with a coin worth 1 only a lack of money can stop it.
        if not price or (affords != 0 and any(coin.worth == 1 for coin in price.currency.coins)):
            return ""
        try:
            with self._game.supposing():
                money.transfer(self._game, price, self._payer, self._payee, "player")
        except Refused as refusal:
            return reason(self._game, refusal)
        return ""


def _purchase(game: Game, till: _Till, trader: Actor, offer: wares.Offer) -> TradeDeal:
    lots, obstacle = _terms(
        game,
        till,
        offer.price,
        offer.stock.quantity if offer.stock else _LOTS[-1],
        (f"Buy {the(offer.name)}", f"from {called(game, trader)}"),
        lambda quantity: do.Buy(item=offer.handle, quantity=quantity, seller=trader.id),
    )
    return {"item": offer.handle, "lots": lots, "obstacle": obstacle}


def _sale(game: Game, till: _Till, trader: Actor, stack: Stack) -> TradeDeal | None:
    copy, item = stack[0], catalogue.item_of(game, stack[0].item)
    bid = wares.bid(game, trader, item)
    if item.bound or not copy.identified or (bid is None and money.tracked(game)):
        return None
    lots, obstacle = _terms(
        game,
        till,
        bid,
        count(stack),
        (f"Sell {the(catalogue.shown_name(game, copy))}", f"to {called(game, trader)}"),
        lambda quantity: do.Sell(item=copy.id, quantity=quantity, buyer=trader.id),
    )
    return {"item": copy.id, "lots": lots, "obstacle": obstacle}


def _terms(
    game: Game,
    till: _Till,
    each: Money | None,
    stock: int,
    label: tuple[str, str],
    command: Callable[[int], do.Command],
) -> tuple[list[TradeLot], str]:
    """The lots on offer, and why not even one can change hands. A quantity goes in the label's middle."""
    obstacle = till.obstacle(each)
    most = 1 if obstacle else max(1, min(stock, till.affords(each) or stock))
    lots: list[TradeLot] = [
        {
            "quantity": quantity,
            "price": _price(game, each, quantity),
            "choice": choice(
                game, (f" ×{quantity} " if quantity > 1 else " ").join(label), command(quantity)
            ),
        }
        for quantity in [*(size for size in _LOTS if size < most), most]
    ]
    return lots, obstacle


def _price(game: Game, each: Money | None, quantity: int) -> str:
    return money.spell(game, Money(each.currency, each.amount * quantity)) if each and each.amount else "Free"
