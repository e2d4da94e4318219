"""What traders offer, and what they pay."""

from typing import NamedTuple

from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, dealings, money, shop_hours
from lanternfall.rules.items.money import Money
from lanternfall.rules.people import actors
from lanternfall.rules.plot import conditions
from lanternfall.world.items import Item
from lanternfall.world.values import SCALE


class Offer(NamedTuple):
    """One thing that a trader sells, as the player may know it."""

    name: str
    item: Item
    price: Money | None
    """For one. None only in a world where nothing is paid."""
    sample: Copy
    """The copy on sale or, for a ware, one like those that a buyer would get."""
    usual: Money | None
    """The price before any haggling, which further copies still cost."""

    def total(self, quantity: int) -> Money | None:
        if not self.price or not self.usual:
            return None
        return Money(self.price.currency, self.price.amount + self.usual.amount * (quantity - 1))

    @property
    def stock(self) -> Copy | None:
        """None for a ware, which never runs out."""
        return self.sample if self.sample.id else None

    @property
    def handle(self) -> str:
        return self.sample.id or self.name


def trades(game: Game, actor: Actor) -> bool:
    entity = actors.entity_of(game, actor)
    return bool(entity and (entity.trades or entity.wares) and not (actors.is_player(actor) or actor.beaten))


def offers(game: Game, seller: Actor) -> list[Offer]:
    """Its wares, then what it carries that is in sight, not worn, not money, and has a price.

    An unidentified thing's value would give it away, so it has only a price that the author gave its ware.
    """
    entity = actors.entity_of(game, seller)
    if not entity or not trades(game, seller) or actors.is_away_from_post(game, seller):
        return []
    if shop_hours.is_shut(game, seller):
        return []
    listed: list[Offer] = []
    for ware in entity.wares:
        item = game.index.items[ware.item]
        if game.allows(mature=item.mature) and conditions.holds(game, ware.when):
            sample = Copy("", 0, item.id, seller.id, 1, item.first_state, item.uses, not item.disguised)
            listed.append(_offer(game, item, sample, ware.price))
    skipped = {offer.item.id for offer in listed} | set(game.index.coins)
    for copy in game.state.copies.of(seller.id):
        item = catalogue.item_of(game, copy.item)
        if copy.concealment == "visible" and not copy.equipped and item.id not in skipped:
            listed.append(_offer(game, item, copy))
    return [offer for offer in listed if offer.price or not money.tracked(game)]


def _offer(game: Game, item: Item, sample: Copy, price: int | None = None) -> Offer:
    if price is not None:
        asked = money.worth(game, item.model_copy(update={"value": price}))
    else:
        asked = money.worth(game, item) if sample.identified else None
    agreed = dealings.agreed(game, "asking", sample.holder, item.id)
    first = Money(asked.currency, agreed) if asked and agreed is not None else asked
    return Offer(catalogue.shown_name(game, sample), item, first, sample, asked)


def bid(game: Game, buyer: Actor | None, item: Item, quantity: int) -> Money | None:
    """What a buyer pays for so many, after any haggling."""
    total = usual_bid(game, buyer, item, quantity)
    agreed = dealings.agreed(game, "bidding", buyer.id, item.id) if buyer else None
    if total and agreed is not None:
        rest = usual_bid(game, buyer, item, quantity - 1)
        total = Money(total.currency, agreed + (rest.amount if rest else 0))
    return total and at_most_what_was_paid(game, item, quantity, total)


def at_most_what_was_paid(game: Game, item: Item, quantity: int, total: Money) -> Money:
    """A sale's price, in which no copy that was had by haggling fetches more than it cost."""
    count, paid = dealings.bargains(game, item.id)
    if not count or not quantity:
        return total
    count = min(count, quantity)
    most = count * paid + total.amount * (quantity - count) // quantity // SCALE * SCALE
    return Money(total.currency, min(total.amount, most))


def usual_bid(game: Game, buyer: Actor | None, item: Item, quantity: int) -> Money | None:
    """They are priced together, and then rounded down."""
    worth = None if item.id in game.index.coins else money.worth(game, item)
    entity = buyer and actors.entity_of(game, buyer)
    share = entity.buys_at if entity else 100
    total = worth.amount // SCALE * quantity * share // 100 if worth else 0
    if buyer and actors.is_made(game, buyer):  # An author's bargain must not become a mint.
        asked = (ware.price for one in game.world.entities for ware in one.wares if ware.item == item.id)
        total = min([total, *(price * quantity for price in asked if price is not None)])
    return worth and Money(worth.currency, total * SCALE)


def for_nothing(game: Game, item: Item, price: Money | None) -> bool:
    """Whether a bid would take a thing of value without paying for it."""
    return bool(item.value and price and not price.amount and money.counted(game, price.currency))
