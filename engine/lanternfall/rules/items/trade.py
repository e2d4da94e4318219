"""Buying and selling: the item and the money move together, or neither does."""

from collections.abc import Iterator

from lanternfall.journey.commands import Buy, Sell, Source
from lanternfall.journey.records import Actor
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import EITHER, Declaration, ModelVerb, Move
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, dealings, money, nesting, possessions, shop_hours
from lanternfall.rules.items.money import Money
from lanternfall.rules.items.prices import Offer, at_most_what_was_paid, bid, for_nothing, offers, trades
from lanternfall.rules.people import actors, unseen
from lanternfall.rules.places import sight
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.items import LOCKED, Item
from lanternfall.world.names import best_named


def _price(game: Game, command: Buy | Sell, item: Item, total: Money | None, name: str) -> Money | None:
    """A price that the story states beats the item's own. A player cannot name theirs."""
    if not money.tracked(game):
        return None
    usual = money.currency_named(game, item.currency)
    stated = None if command.source == "player" else money.read_price(game, command.price, usual)
    if stated is None and total is None:
        raise Refused("no_price", name)
    return stated or total


def traders_for(game: Game, name: str) -> list[Actor]:
    """Whom a player means to trade with."""
    named = [actors.need_actor(game, name, "player")] if name else actors.present(game)
    willing = [actor for actor in named if trades(game, actor)]
    if not willing:
        raise Refused("not_trading", other=actors.name_of(game, named[0]) if len(named) == 1 else "")
    open_ = [actor for actor in willing if not shop_hours.is_shut(game, actor)]
    if not open_:
        shop_hours.need_open(game, willing[0])
    return open_


def find_offer(game: Game, sellers: list[Actor], name: str, source: Source) -> Offer | None:
    on_sale = [offer for seller in sellers for offer in offers(game, seller)]
    known = [offer for offer in on_sale if source != "player" or offer.sample.identified]
    item = catalogue.find_item(game, name)
    found = (
        [offer for offer in on_sale if name == offer.handle]
        or [offer for offer in known if offer.item == item]
        or best_named(
            name, on_sale, lambda one: one.name, lambda one: one.item.aliases if one in known else ()
        )
    )
    return found[0] if found else None


def _shop(game: Game, command: Buy) -> tuple[Actor | None, Offer | None]:
    """A player buys only what is on offer. The story may have anybody sell anything."""
    if command.source != "player":
        seller = actors.find_actor(game, command.seller, command.source) if command.seller else None
        return seller, find_offer(game, [seller], command.item, command.source) if seller else None
    traders = traders_for(game, command.seller)
    if offer := find_offer(game, traders, command.item, "player"):
        return game.state.actors[offer.sample.holder], offer
    raise Refused("not_for_sale", command.item, actors.name_of(game, traders[0]))


def buy(game: Game, command: Buy, already_paid: int = 0) -> None:
    """Stock comes from the seller, then from what lies here, and then is made. Hidden copies never sell."""
    buyer = actors.doer(game, command)
    seller, offer = _shop(game, command)
    shop_hours.need_open(game, seller)
    if seller and actors.is_player(seller):
        terms = command.model_dump(include={"source", "item", "quantity", "price"})
        sell(game, Sell(actor=seller.id, buyer=buyer.id, **terms))
        return
    shelves = [seller.id, game.now.location] if seller else [game.now.location]
    shelves = shelves[:-1] if game.now.dark else shelves
    named = catalogue.find_copies(game, command.item, shelves, command.source)
    item = offer.item if offer else catalogue.item_of(game, named[0].item) if named else None
    item = item or possessions.new_item(game, command, buyer.id)
    stock = [
        copy
        for holder in shelves
        for copy in sorted(
            game.state.copies.of(holder), key=lambda one: (one.id != command.item, one.equipped)
        )
        if copy.item == item.id and copy.concealment == "visible"
    ]
    if command.source == "player" and offer:
        # A player gets what they were shown: not a spent one, nor the one in the seller's hand.
        stock = [copy for copy in stock if catalogue.same_condition(copy, offer.sample) and not copy.equipped]
        if offer.stock:
            stock = [copy for copy in stock if copy.holder == offer.stock.holder]
            possessions.need_enough(game, stock, command)
    worth = money.worth(game, item)
    total = offer.total(command.quantity) if offer else worth and worth.times(command.quantity)
    price = _price(game, command, item, total, command.item)
    payee = seller.id if seller else None
    unseen.note_trade(game, buyer.id, payee, command.source)
    dealings.note_purchase(game, payee or "", item.id)
    missing = command.quantity - copies.move(game, stock, command.quantity, buyer.id, "trade")
    if missing:
        copies.create(game, item, missing, buyer.id, "trade")
    if price:
        money.transfer(
            game, Money(price.currency, max(0, price.amount - already_paid)), buyer.id, payee, command.source
        )


def best_bidder(game: Game, traders: list[Actor], item: Item, quantity: int) -> Actor | None:
    def amount(trader: Actor) -> int:
        price = bid(game, trader, item, quantity)
        return price.amount if price else 0

    return max(traders, key=amount, default=None)


def sell(game: Game, command: Sell) -> None:
    seller = actors.doer(game, command)
    traders = traders_for(game, command.buyer) if command.source == "player" else []
    buyer = actors.find_actor(game, command.buyer, command.source) if command.buyer else None
    if buyer and not actors.is_player(seller):
        terms = command.model_dump(include={"source", "item", "quantity", "price"})
        buy(game, Buy(actor=buyer.id, seller=seller.id, **terms))
        return
    held = [copy for copy in possessions.to_part_with(game, command) if copy.concealment == "visible"]
    possessions.need_enough(game, held, command)
    item, name = catalogue.item_of(game, held[0].item), catalogue.shown_name(game, held[0])
    if command.source == "player" and not held[0].identified:
        raise Refused("no_price", name)  # Its worth would give it away.
    buyer = buyer or best_bidder(game, traders, item, command.quantity)
    shop_hours.need_open(game, buyer)
    offered = bid(game, buyer, item, command.quantity)
    price = _price(game, command, item, offered, name)
    if buyer and price is offered and for_nothing(game, item, price):
        raise Refused("no_bid", name, actors.name_of(game, buyer), holder=buyer.id)
    payer = buyer.id if buyer else None
    unseen.note_trade(game, seller.id, payer, command.source)
    if price and price is not offered:
        price = at_most_what_was_paid(game, item, command.quantity, price)
    dealings.note_sale(game, payer or "", item.id, command.quantity)
    for box in held[: command.quantity] if item.is_container else ():
        if nesting.lid(game, box) == LOCKED:
            raise Refused("sold_locked", name)
        copies.spill(game, box)  # The price is for the container alone.
    copies.move(game, held, command.quantity, payer, "trade")
    if price:
        money.transfer(game, price, payer, seller.id, command.source)


def _purchases(game: Game, _: Interests) -> Iterator[Move]:
    for actor in actors.present(game):
        for offer in offers(game, actor):
            held = any(copy.item == offer.item.id for copy in game.state.copies.of(game.now.active))
            line = f"buy {offer.name} from {actors.name_of(game, actor)}"
            yield Move(Buy(item=offer.name, seller=actors.lasting_handle(actor)), [line], 3 if held else 1)


def _sales(game: Game, _: Interests) -> Iterator[Move]:
    for actor in actors.present(game):
        for name, _copy, _item in sight.named(game, game.now.active) if trades(game, actor) else ():
            line = f"sell {name} to {actors.name_of(game, actor)}"
            yield Move(Sell(item=name, buyer=actors.lasting_handle(actor)), [line], 2)


_TRADING = "what = the item; who = the trader; count = how many"
COMMANDS = [
    Declaration(
        Buy,
        buy,
        EITHER,
        needs_inventory=True,
        claim=lambda game, it: claims.getting(game, it, it.seller),
        moves=_purchases,
        verbs=[ModelVerb("buy", _TRADING, "trade")],
    ),
    Declaration(
        Sell,
        sell,
        EITHER,
        needs_inventory=True,
        claim=lambda game, it: claims.parting(game, it, it.buyer),
        moves=_sales,
        verbs=[ModelVerb("sell", _TRADING, "trade")],
    ),
]
