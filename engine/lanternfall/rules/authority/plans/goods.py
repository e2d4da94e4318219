"""Plans about things: to take one, or to change its price."""

from functools import partial

from lanternfall.journey.commands import Plan, Steal, Take
from lanternfall.journey.records import Actor
from lanternfall.rules.authority import claims
from lanternfall.rules.authority.plans.people import named_in_stakes, risking_regard, with_own_outcome
from lanternfall.rules.authority.plans.stakes import Stakes, check_for, skill_of_talk
from lanternfall.rules.dice import checks
from lanternfall.rules.events import Haggled
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, dealings, money, ordinary, possessions, prices, trade
from lanternfall.rules.items.money import Money
from lanternfall.rules.items.prices import Offer
from lanternfall.rules.people import actors, stealth
from lanternfall.rules.refusals import Refused
from lanternfall.world.items import Item
from lanternfall.world.values import SCALE

_HAGGLING_MINUTES = 10


def _definite(name: str) -> str:
    first, _, rest = name.partition(" ")
    return f"the {rest if rest and first.lower() in ('the', 'a', 'an', 'some') else name}"


def taking(game: Game, plan: Plan) -> Stakes:
    actor = actors.doer(game, plan).id
    marks = [actors.need_actor(game, plan.who, "player")] if plan.who else actors.present(game)
    held = catalogue.find_copies(
        game, plan.target, [one.id for one in marks if not actors.is_player(one)], "player"
    )
    if not held:
        return _picking_up(game, plan, actor)
    prize, holder = held[0], game.state.actors[held[0].holder]
    name, theft = catalogue.shown_name(game, prize), Steal(actor=actor, item=prize.id, holder=holder.id)
    quantity = prize.quantity if prize.item in game.index.coins else 1
    if possessions.is_shared(game, prize, 1):
        asking = partial(possessions.take, game, Take(actor=actor, item=prize.id, holder=holder.id))
        return Stakes(
            f"take/{name}",
            f"to get {_definite(name)}",
            f"You have {_definite(name)}",
            [asking],
            quiet=True,
            rolled=False,
        )
    stealing = stealth.steal_check(game, theft.model_copy(update={"situations": plan.situations}))
    stakes = Stakes(
        f"take/{holder.id}/{prize.item}",
        f"to get {_definite(name)} from {named_in_stakes(game, holder)}",
        f"You have {_definite(name)}",
        [partial(copies.move, game, [prize], quantity, actor, "steal")],
        skill=stealing.skill,
        quiet=True,
        denied=[claims.getting(game, theft, holder.id).model_copy(update={"refused": True})],
    )
    # A better skill raises the target by as much, so that the odds are never above a thief's.
    theirs, ours = (checks.prepare(game, check) for check in (stealing, check_for(game, plan, stakes)))
    edge = sum(line["amount"] for line in ours["lines"]) - sum(line["amount"] for line in theirs["lines"])
    stakes.least = theirs["target"] + max(0, edge)
    return with_own_outcome(game, plan, risking_regard(game, stakes, holder), holder, "take")


def _picking_up(game: Game, plan: Plan, actor: str) -> Stakes:
    """What lies here takes a roll only if the referee asks for one.

    A plan vouches that an ordinary thing is here.
    """
    take = Take(actor=actor, item=plan.target)
    win = partial(possessions.take, game, take)
    if not catalogue.find_copies(game, plan.target, actors.scene_holders(game, "player"), "player"):
        win = partial(ordinary.pick_up, game, take)
    with game.rehearsing():
        win()
    denied = [claims.getting(game, take, "").model_copy(update={"refused": True})]
    copy = game.state.copies.get(plan.target)
    name = catalogue.shown_name(game, copy) if copy else plan.target
    return Stakes(
        f"take/{name}",
        f"to get {_definite(name)}",
        f"You have {_definite(name)}",
        [win],
        quiet=True,
        denied=denied,
        rolled=bool(plan.skill),
    )


def pricing(game: Game, plan: Plan) -> Stakes:
    if not money.tracked(game):
        raise Refused("no_money_here")
    traders, actor = trade.traders_for(game, plan.who), actors.doer(game, plan).id
    held = [one for one in catalogue.find_copies(game, plan.target, [actor], "player") if one.identified]
    offer = trade.find_offer(game, traders, plan.target, "player")
    named = money.read_price(game, plan.offer, offer.usual.currency if offer and offer.usual else None)
    # Of a thing that is both held and on sale, only the handle of the held copy means selling.
    if offer and not (held and plan.target == held[0].id):
        return _buying(game, plan, offer, named)
    if not held:
        raise Refused("not_for_sale", plan.target, actors.name_of(game, traders[0]))
    item, name = catalogue.item_of(game, held[0].item), catalogue.shown_name(game, held[0])
    if item.bound:
        raise Refused("bound", name)
    return _selling(game, plan, trade.best_bidder(game, traders, item, 1) or traders[0], item, name)


def lowest_price(usual: Money) -> Money:
    return Money(usual.currency, -(-usual.amount * 3 // (4 * SCALE)) * SCALE)


def haggling_key(trader: Actor, item: Item) -> str:
    return f"price/{trader.id}/{item.id}"


def _buying(game: Game, plan: Plan, offer: Offer, named: Money | None) -> Stakes:
    """An offer of at least three quarters of the price is met.

    For a lower one, that much is the best to be had.
    """
    trader, actor = game.state.actors[offer.sample.holder], actors.doer(game, plan).id
    if offer.usual is None or offer.price is None or (named and named.currency.id != offer.usual.currency.id):
        raise Refused("no_price", offer.name)
    price = Money(offer.usual.currency, max(lowest_price(offer.usual).amount, named.amount if named else 0))
    if price.amount >= offer.price.amount:
        raise Refused("no_better_price", offer.name, actors.name_of(game, trader))
    with game.rehearsing():
        money.transfer(game, price, actor, trader.id, "player")
    return _haggling(game, plan, trader, offer.item, offer.name, price, "asking")


def _selling(game: Game, plan: Plan, trader: Actor, item: Item, name: str) -> Stakes:
    """A third more at most, and never more than the thing is worth or than anybody asks for one."""
    bid, usual = prices.bid(game, trader, item, 1), prices.usual_bid(game, trader, item, 1)
    worth = money.worth(game, item)
    if bid is None or usual is None or worth is None:
        raise Refused("no_price", name)
    named = money.read_price(game, plan.offer, worth.currency)
    wares = (ware.price for one in game.world.entities for ware in one.wares if ware.item == item.id)
    most = min(
        worth.amount,
        usual.amount * 4 // (3 * SCALE) * SCALE,
        *(one * SCALE for one in wares if one is not None),
    )
    price = Money(worth.currency, min(most, named.amount) if named else most)
    price = prices.at_most_what_was_paid(game, item, 1, price)
    if price.amount <= bid.amount:
        raise Refused("no_better_price", name, actors.name_of(game, trader))
    with game.rehearsing():
        money.transfer(game, price, trader.id, actors.doer(game, plan).id, "player")
    return _haggling(game, plan, trader, item, name, price, "bidding")


def _haggling(
    game: Game, plan: Plan, trader: Actor, item: Item, name: str, price: Money, side: dealings.Side
) -> Stakes:
    spelt, who = money.spell(game, price), actors.name_of(game, trader)
    stakes = Stakes(
        haggling_key(trader, item),
        f"to haggle over {_definite(name)}",
        f"{who} will {'sell' if side == 'asking' else 'buy'} {_definite(name)} for {spelt}",
        [
            partial(dealings.agree, game, side, trader.id, item.id, price.amount),
            partial(game.emit, Haggled(actors.who(game, trader.id), name, spelt, buying=side == "asking")),
        ],
        skill=skill_of_talk(game),
        minutes=_HAGGLING_MINUTES,
        regard=trader.regard,
    )
    return with_own_outcome(game, plan, risking_regard(game, stakes, trader), trader, "price")
