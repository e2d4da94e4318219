"""Reads bribes and haggling, the plans that have a sum in them."""

from dataclasses import replace
from itertools import pairwise
from typing import Final

from lanternfall.journey.commands import Buy, Command, Give, Pay, Sell, Sum
from lanternfall.storytellers.builtin import aims, belongings, talking, trade
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.clause import Clause, Meaning, PlanReaders, Unclear
from lanternfall.storytellers.builtin.lexicon import word_set
from lanternfall.storytellers.builtin.scope import Fit
from lanternfall.storytellers.builtin.words import Words, content, cut
from lanternfall.views.player.nouns import Noun

_BETWEEN_TERMS: Final = word_set("with for over about on to down up at from")
_ABOUT_PRICES: Final = word_set("price prices cost better lower discount deal")
_SELLING: Final = word_set("my our up")
_FAVOURS: Final = word_set("let allow look stand step move open unlock")
_MOST_WARES_NAMED: Final = 6


def _is_sum(clause: Clause, words: Words) -> bool:
    one_coin = words[:1] in (("a",), ("an",)) and clause.scope.find(words, ("currency",))
    return leading_number(words)[0] is not None or bool(one_coin)


def bribe(clause: Clause) -> Meaning | None:
    """The gift comes first, and the rules hand it back if the plan is refused."""
    if clause.scope.vocabulary.fighting:
        raise Unclear("Nobody will stop for a bribe in the middle of a fight. You could try to calm them.")
    addressee, rest = talking.addressee_in(clause, clause.rest)
    if not addressee:
        before, rest = cut(clause.rest, "with")
        addressee, rest = (before, rest) if rest else belongings.handed(clause)[::-1]
        if not addressee and not _is_sum(clause, rest) and not clause.scope.find(rest, ("held",)):
            addressee, rest = rest, ()
    person = clause.person(addressee)
    gift = cut(cut(rest, "with")[1] or rest, "to", "for", "into", "so")[0]
    wish = rest[rest.index("to") :] if "to" in rest else ()
    handing: list[Command]
    if set(content(gift)) <= {*trade.ANY_MONEY, "bribe"} and not _is_sum(clause, gift):
        asking = (
            f"{'How much' if clause.scope.of('currency') else 'What'} do you want to offer {person.called}?"
        )
        raise Unclear(asking, unfinished=("bribe", *addressee, *wish, "with"))
    thing = clause.scope.find(leading_number(gift)[1], ("currency", "held")).nouns
    if _is_sum(clause, gift) and (not thing or clause.scope.is_money(thing[0])):
        handing = [Pay(to=person.handle, price=trade.sums_in(clause, gift))]
    else:
        lots = belongings.held(clause, gift)
        handing = [Give(item=noun.handle, quantity=count, to=person.handle) for noun, count in lots]
    return [*handing, aims.working_on(clause, person, wish, "bribe")]


def slip(clause: Clause) -> Meaning | None:
    """ "Slip him three pennies" is a bribe, and "slip past him" is not."""
    gift, receiver = belongings.handed(clause)
    gift = cut(gift, "to")[0]
    if clause.doing != "slip" or not content(gift) or clause.rest[0] in ("past", "by", "behind", "round"):
        return None
    if clause.scope.find(clause.rest, ("exit",)) or not (receiver or _is_sum(clause, gift)):
        return None
    return bribe(clause) if _is_sum(clause, gift) or clause.scope.find(gift, ("held",)) else None


def for_a_favour(clause: Clause) -> Meaning | None:
    """ "Pay him 5 pence to let me through" is a bribe."""
    asks = any(word == "to" and following in _FAVOURS for word, following in pairwise(clause.rest))
    return bribe(clause) if asks else None


def _terms(clause: Clause) -> tuple[Noun | None, Words, Words]:
    """The trader, the goods and the sum, in whatever order they come."""
    parts: list[Words] = [()]
    for word in clause.rest:
        if word in _BETWEEN_TERMS:
            parts.append(())
        elif word not in _ABOUT_PRICES or word in clause.scope.noun_words:
            parts[-1] += (word,)
    trader: Noun | None = None
    goods: Words = ()
    sum_: Words = ()
    for part in filter(content, parts):
        rest = part
        if clause.scope.find(part, ("ware", "held")).fit < Fit.HEAD:
            addressee, rest = talking.addressee_in(clause, part)
            trader = clause.person(addressee, likely=lambda one: one.trades) if addressee else trader
        if _is_sum(clause, rest) and clause.scope.pick(rest, _tradable(clause)).fit < Fit.HEAD:
            sum_ = rest
        elif content(rest):
            goods = goods or rest
    return trader, goods, sum_


def _tradable(clause: Clause) -> list[Noun]:
    return [noun for noun in clause.scope.of("ware", "held") if not clause.scope.is_money(noun)]


def haggle(clause: Clause) -> Meaning | None:
    if not any(noun.trades for noun in clause.scope.of("person")):
        return None
    trader, goods, sum_ = _terms(clause)
    wares = [noun for noun in clause.scope.of("ware") if trader is None or noun.holder == trader.handle]
    held = [noun for noun in _tradable(clause) if noun.kind == "held"]
    if goods:
        pool = [*held, *wares] if _SELLING.intersection(clause.rest) else [*wares, *held]
        thing = clause.settle(goods, clause.scope.pick(goods, pool))
        if thing is None:
            unsold = clause.noun(goods, ("lying", "carried", "ware", "feature"))
            raise Unclear(f"There is no haggling over {unsold.called} here.")
    elif len(wares) == 1:
        thing = wares[0]
    elif 1 < len(wares) <= _MOST_WARES_NAMED:
        raise clause.which((), wares, joiner=("for",))
    else:
        raise Unclear("What do you want to haggle over?", unfinished=(*clause.words, "for"))
    return _deal(clause, trader, thing, trade.sums_in(clause, sum_))


def offer(clause: Clause) -> Meaning | None:
    """ "Offer 5 for the rope" and "offer the lute for 20". Any other offer is a gift."""
    if (bribing := for_a_favour(clause)) is not None:
        return bribing
    if clause.doing != "offer" or "for" not in clause.rest:
        return None
    trader, goods, sum_ = _terms(clause)
    selling = _is_sum(clause, cut(clause.rest, "for")[1])
    pool = [
        noun
        for noun in _tradable(clause)
        if (noun.kind == "held") == selling and (selling or trader is None or noun.holder == trader.handle)
    ]
    if not sum_:
        return None
    thing = clause.settle(goods, clause.scope.pick(goods, pool))
    if not thing:
        raise Unclear("Nobody here will buy that." if selling else "Nobody here has that to sell.")
    return _deal(clause, trader, thing, trade.sums_in(clause, sum_))


def held_to_its_price(clause: Clause, meaning: Meaning) -> Meaning:
    """ "Buy the lamp for 2 pence" is an offer, and never a purchase for 20."""
    deals = [one for one in meaning if isinstance(one, Buy | Sell)]
    if not deals or len(deals) < len(meaning):
        return meaning
    before, after = cut(clause.rest, "for", "with")
    sum_ = cut(after, "from", "to")[0]
    if clause.verb.sense not in ("buy", "sell"):
        sum_ = belongings.handed(replace(clause, verb=replace(clause.verb, rest=before)))[0]
    try:
        named = trade.sums_in(clause, sum_)
    except Unclear:  # "For two nights".
        return meaning
    price = clause.view.prospects.worse_price(deals, named) if named else ""
    if not price:
        return meaning
    first, prospects = deals[0], clause.view.prospects
    thing = next((noun for noun in _tradable(clause) if _is_subject(noun, first)), None)
    if thing and len(deals) == 1 and first.quantity == 1 and prospects.allows_plans:
        buyer = clause.scope.by_handle(first.buyer) if isinstance(first, Sell) else None
        return _deal(clause, buyer, thing, named)
    raise Unclear(f"The price is {price}, so there is no deal.")


def _is_subject(noun: Noun, deal: Buy | Sell) -> bool:
    theirs = noun.kind == "held" if isinstance(deal, Sell) else noun.holder == deal.seller
    return theirs and noun.handle == deal.item


def _deal(clause: Clause, trader: Noun | None, thing: Noun, named: list[Sum]) -> list[Command]:
    """Whoever names a sum means to deal at it, and at no worse."""
    buying, prospects = thing.kind == "ware", clause.view.prospects
    who = thing.holder if buying else trader.handle if trader else ""
    plan = aims.plan(clause, "price", thing.handle, who=who).model_copy(update={"offer": named})
    closing = Buy(item=thing.handle, seller=who) if buying else Sell(item=thing.handle, buyer=who)
    if buying and prospects.covers_price(plan):
        return [closing]
    return [plan, closing] if prospects.is_met(plan) else [plan]


READERS: PlanReaders = {bribe: "bribe", slip: "sneak", haggle: "haggle", offer: "give", for_a_favour: "pay"}
