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

_LOTS = (1, 2, 3, 4, 5, 10, 20, 50)


def trader_views(game: Game, held: list[Stack], pages: frozenset[str]) -> list[TraderView]:
    return [
        {
            "name": actors.name_of(game, trader),
            "picture": portrait(game, trader),
            "sells": [_purchase(game, trader, offer, pages) for offer in wares.offers(game, trader)],
            "buys": [deal for stack in held if (deal := _sale(game, trader, stack, pages))],
        }
        for trader in actors.present(game)
        if wares.trades(game, trader)
    ]


def _purchase(game: Game, trader: Actor, offer: wares.Offer, pages: frozenset[str]) -> TradeDeal:
    stock = offer.stock.quantity if offer.stock else None
    lots, obstacle = _terms(
        game,
        (game.now.active, trader.id),
        offer.price,
        stock,
        f"Buy {the(offer.name)}",
        f"from {called(game, trader)}",
        lambda quantity: do.Buy(item=offer.handle, quantity=quantity, seller=trader.id),
    )
    return {"item": card(game, [offer.sample], pages), "stock": stock, "lots": lots, "obstacle": obstacle}


def _sale(game: Game, trader: Actor, stack: Stack, pages: frozenset[str]) -> TradeDeal | None:
    copy, item = stack[0], catalogue.item_of(game, stack[0].item)
    bid = wares.bid(game, trader, item)
    if item.bound or not copy.identified or (bid is None and money.tracked(game)):
        return None
    lots, obstacle = _terms(
        game,
        (trader.id, game.now.active),
        bid,
        count(stack),
        f"Sell {the(catalogue.shown_name(game, copy))}",
        f"to {called(game, trader)}",
        lambda quantity: do.Sell(item=copy.id, quantity=quantity, buyer=trader.id),
    )
    return {"item": card(game, stack, pages), "stock": count(stack), "lots": lots, "obstacle": obstacle}


def _terms(
    game: Game,
    parties: tuple[str, str],
    each: Money | None,
    stock: int | None,
    what: str,
    whom: str,
    command: Callable[[int], do.Command],
) -> tuple[list[TradeLot], str]:
    """The lots on offer between a payer and a payee, and why not even one can change hands."""
    obstacle = _obstacle(game, each, *parties)
    most = 1 if obstacle else stock or _LOTS[-1]
    funds = money.balance(game, parties[0], each.currency) if each else None
    if each and each.amount and funds is not None:
        most = max(1, min(most, funds // each.amount))
    lots: list[TradeLot] = [
        {
            "quantity": quantity,
            "price": money.spell(game, Money(each.currency, each.amount * quantity))
            if each and each.amount
            else "Free",
            "choice": choice(game, f"{what}{f' ×{quantity}' * (quantity > 1)} {whom}", command(quantity)),
        }
        for quantity in [*(size for size in _LOTS if size < most), most]
    ]
    return lots, obstacle


def _obstacle(game: Game, price: Money | None, payer: str, payee: str) -> str:
    try:
        with game.supposing():
            if price:
                money.transfer(game, price, payer, payee, "player")
    except Refused as refusal:
        return reason(game, refusal)
    return ""
