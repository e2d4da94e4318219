"""What each trader here sells and buys, at what price, and what stands in the way."""

from bisect import bisect_left
from collections.abc import Callable

from lanternfall.journey import commands as do
from lanternfall.journey.records import Actor, Mark
from lanternfall.rules.authority.plans import goods
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, money, prices, shop_hours
from lanternfall.rules.items.money import Money
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.views.player.choices import choice
from lanternfall.views.player.inventory.cards import Stack, card, count
from lanternfall.views.player.inventory.shapes import TradeDeal, TradeLot, TraderView
from lanternfall.views.player.pictures import portrait
from lanternfall.views.player.scene import called
from lanternfall.views.player.shapes import Choice
from lanternfall.views.wording.grammar import the
from lanternfall.views.wording.refusals import reason

_LOTS = (1, 2, 3, 5, 10, 20)


def trader_views(game: Game, held: list[Stack], pages: frozenset[str]) -> list[TraderView]:
    return [
        _trader(game, one, held, pages)
        for one in actors.present(game)
        if prices.trades(game, one) and not shop_hours.is_shut(game, one)
    ]


def _trader(game: Game, trader: Actor, held: list[Stack], pages: frozenset[str]) -> TraderView:
    offers = prices.offers(game, trader)
    buying, selling = _Till(game, game.now.active, trader.id), _Till(game, trader.id, game.now.active)
    haggler = _Haggler(game, buying, trader)
    return {
        "name": actors.name_of(game, trader),
        "picture": portrait(game, trader),
        "wares": [{**card(game, [offer.sample], pages), "handle": offer.handle} for offer in offers],
        "sells": [_purchase(game, buying, haggler, trader, offer) for offer in offers],
        "buys": [deal for stack in held if (deal := _sale(game, selling, trader, stack))],
    }


class _Till:
    """What one side of a trade can pay the other."""

    def __init__(self, game: Game, payer: str, payee: str) -> None:
        self._game, self._payer, self._payee = game, payer, payee
        self._funds = {one.id: money.balance(game, payer, one) for one in money.currencies(game)}

    def affords(self, price: Money | None) -> bool:
        funds = self._funds[price.currency.id] if price else None
        return not price or funds is None or price.amount <= max(0, funds)

    def obstacle(self, price: Money | None) -> str:
        # Trying a payment in coins is slow, and with a coin worth 1 only a lack of money can stop it.
        if not price or (self.affords(price) and any(coin.worth == 1 for coin in price.currency.coins)):
            return ""
        try:
            with self._game.supposing():
                money.transfer(self._game, price, self._payer, self._payee, "player")
        except Refused as refusal:
            return reason(self._game, refusal)
        return ""


class _Haggler:
    """Working out a plan's stakes is slow, and with one trader only earlier tries set wares' odds apart."""

    def __init__(self, game: Game, till: _Till, trader: Actor) -> None:
        self._game, self._till, self._trader = game, till, trader
        self._called = called(game, trader)
        self._rolls: dict[Mark | None, Choice] = {}

    def button(self, offer: prices.Offer) -> Choice | None:
        game, trader = self._game, self._trader
        lowest = offer.usual and goods.lowest_price(offer.usual)
        if not lowest or not offer.price or lowest.amount >= offer.price.amount:
            return None
        if self._till.obstacle(lowest):
            return None
        tried = game.state.marked("tried", goods.haggling_key(trader, offer.item))
        if tried not in self._rolls:
            self._rolls[tried] = choice(game, "", do.Plan(aim="price", target=offer.handle, who=trader.id))
        roll = self._rolls[tried]
        if roll["odds"] is None:
            return None
        label = f"Haggle over {the(offer.name)} with {self._called}"
        return {**roll, "label": label, "commands": [{**roll["commands"][0], "target": offer.handle}]}


def _purchase(game: Game, till: _Till, haggler: _Haggler, trader: Actor, offer: prices.Offer) -> TradeDeal:
    lots, obstacle = _terms(
        game,
        till,
        offer.total,
        range(1, (offer.stock.quantity if offer.stock else _LOTS[-1]) + 1),
        (f"Buy {the(offer.name)}", f"from {called(game, trader)}"),
        lambda quantity: do.Buy(item=offer.handle, quantity=quantity, seller=trader.id),
    )
    deal: TradeDeal = {"item": offer.handle, "lots": lots, "obstacle": obstacle}
    if offer.price != offer.usual:
        deal["note"] = f"Haggled down from {_spelt(game, offer.usual)}, for the first one."
    if haggle := haggler.button(offer):
        deal["haggle"] = haggle
    return deal


def _sale(game: Game, till: _Till, trader: Actor, stack: Stack) -> TradeDeal | None:
    copy, item = stack[0], catalogue.item_of(game, stack[0].item)

    def bid(quantity: int) -> Money | None:
        return prices.bid(game, trader, item, quantity)

    held = range(1, count(stack) + 1)
    paid_for = held[bisect_left(held, True, key=lambda many: not prices.for_nothing(game, item, bid(many))) :]
    if item.bound or not copy.identified or not paid_for or (bid(1) is None and money.tracked(game)):
        return None
    lots, obstacle = _terms(
        game,
        till,
        bid,
        paid_for,
        (f"Sell {the(catalogue.shown_name(game, copy))}", f"to {called(game, trader)}"),
        lambda quantity: do.Sell(item=copy.id, quantity=quantity, buyer=trader.id),
    )
    deal: TradeDeal = {"item": copy.id, "lots": lots, "obstacle": obstacle}
    first, usual = bid(1), prices.usual_bid(game, trader, item, 1)
    if first and usual and first.amount > usual.amount:
        deal["note"] = f"Haggled up from {_spelt(game, usual)}, for the first one."
    elif first and usual and first.amount < usual.amount:
        deal["note"] = "What you haggled for fetches no more than you paid."
    return deal


def _terms(
    game: Game,
    till: _Till,
    price: Callable[[int], Money | None],
    quantities: range,
    label: tuple[str, str],
    command: Callable[[int], do.Command],
) -> tuple[list[TradeLot], str]:
    """The lots on offer, and why not even the least can change hands. A quantity goes inside the label."""
    least = quantities[0]
    obstacle = till.obstacle(price(least))
    too_dear = bisect_left(quantities, True, key=lambda quantity: not till.affords(price(quantity)))
    most = least if obstacle else max(least, least + too_dear - 1)
    lots: list[TradeLot] = [
        {
            "quantity": quantity,
            "price": _spelt(game, price(quantity)),
            "choice": choice(
                game, (f" ×{quantity} " if quantity > 1 else " ").join(label), command(quantity)
            ),
        }
        for quantity in sorted({least, most, *(size for size in _LOTS if least < size < most)})
    ]
    return lots, obstacle


def _spelt(game: Game, price: Money | None) -> str:
    return money.spell(game, price) if price and price.amount else "Free"
