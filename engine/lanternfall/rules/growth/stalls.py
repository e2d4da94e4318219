"""What made people have for sale."""

from dataclasses import replace

from lanternfall.journey.commands import Stock
from lanternfall.rules.authority.closure import closure_of
from lanternfall.rules.declaring import STORY_ONLY, Declaration
from lanternfall.rules.events import Stocked
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, people
from lanternfall.rules.items import catalogue, money, possessions, prices
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits
from lanternfall.world.items import Item
from lanternfall.world.values import SCALE


def stock(game: Game, command: Stock) -> None:
    """A thing is worth its price only if it is new, or copies got for nothing could be sold."""
    making.need_growth(game, here=True)
    seller = people.bring_on(game, command.who)
    made, price = making.addition(game, "person", seller.entity), money.read_price(game, command.price)
    if made is None:
        if any(
            offer.item == catalogue.find_item(game, command.item) for offer in prices.offers(game, seller)
        ):
            return
        matter = f"{actors.name_of(game, seller)}’s wares" if seller.concealment == "visible" else ""
        raise Refused("beyond_the_story", command.who, matter)
    known = game.index.items
    item = possessions.new_item(game, command, None)
    is_new = item.id not in known and item.id not in game.authored.plain_items
    currency = money.currency_named(game, "" if item.value is None else item.currency)
    if not (price and currency and price.currency.id == currency.id and price.amount >= SCALE):
        raise Refused("no_price", command.item)
    if not may_be_stocked(game, item):
        raise Refused("beyond_the_story", command.item)
    amount = min(max(price.amount // SCALE, item.value or 0), limits.NUMBER)
    if is_new:
        game.state.additions.put(replace(game.state.additions[f"item/{item.id}"], value=amount))
    if (item.id, amount) not in made.wares:
        wares = (*(row for row in made.wares if row[0] != item.id), (item.id, amount))
        game.state.additions.put(replace(made, wares=wares[-limits.MADE_WARES :]))
        asked = money.spell(game, money.Money(currency, amount * SCALE))
        game.emit(Stocked(actors.who(game, seller.id), catalogue.true_name(game, item), asked))


def may_be_stocked(game: Game, item: Item) -> bool:
    """Of the author's things, only plain goods: a stall sells without end, and past every cap."""
    closure = closure_of(game.authored)
    if closure.holds("item", item.id) or item.id in closure.overriding or item.id in game.index.coins:
        return False
    if item.id not in game.authored.items:
        return True
    money_stats = {currency.stat for currency in game.world.currencies if currency.stat}
    pays = item.becomes or item.scripts or any(row.stat in money_stats for row in item.effects)
    hidden = item.disguised or item.secret or item.id in catalogue.unknown_items(game, "player")
    return bool(item.value) and not (pays or hidden)


COMMANDS = [Declaration(Stock, stock, STORY_ONLY, needs_inventory=True)]
