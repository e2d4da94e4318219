"""Reads clauses about buying, selling and paying."""

from dataclasses import replace
from fractions import Fraction

from lanternfall.journey.commands import Buy, Command, Pay, Sell, Sum
from lanternfall.storytellers.builtin import belongings
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.clause import Clause, Meaning, Readers, Unclear
from lanternfall.storytellers.builtin.lexicon import word_set
from lanternfall.storytellers.builtin.scope import PEOPLE, Fit
from lanternfall.storytellers.builtin.words import COMMA, Words, content, cut
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import capital, listing
from lanternfall.world import limits

ANY_MONEY = word_set("coin coins money cash")
_WARES_IN_A_SENTENCE = 3


def _trades(noun: Noun) -> bool:
    return noun.trades


def _on_sale(clause: Clause, seller: Noun | None) -> list[Noun]:
    return [noun for noun in clause.scope.of("ware") if seller is None or noun.holder == seller.handle]


def _need_open(clause: Clause, seller: Noun | None = None) -> None:
    traders = [seller] if seller else list(filter(_trades, clause.scope.of("person")))
    if traders and all(one.shut for one in traders):
        raise Unclear(f"{capital(traders[0].called)} is not trading {traders[0].shut}.", final=True)


def _without_price(clause: Clause, words: Words) -> Words:
    """The player's own offer is `bargaining`'s to weigh."""
    if clause.scope.find(words, ("ware", "held")).fit == Fit.NAME:
        return words
    phrase, price = cut(words, "for", "with")
    clause.guessed |= bool(price)
    return phrase


def _prices(clause: Clause) -> dict[str, dict[str, str]]:
    """By trader and then by the ware's handle, as the trade view has them."""
    inventory = clause.view.view["inventory"]
    return {
        trader["name"]: {deal["item"]: deal["lots"][0]["price"] for deal in trader["sells"] if deal["lots"]}
        for trader in (inventory["traders"] if inventory else ())
    }


def browse(clause: Clause) -> Meaning:
    """Says what is on sale and for how much: all of it, or only the ware that is named."""
    seller, wanted = clause.maybe(clause.rest, PEOPLE), clause.scope.find(clause.rest, ("ware",))
    _need_open(clause, seller)
    prices, lines = _prices(clause), []
    for trader in [seller] if seller else filter(_trades, clause.scope.of("person")):
        stock = [noun for noun in _on_sale(clause, trader) if not wanted or noun in wanted.nouns]
        tags = {noun.name: prices.get(trader.name, {}).get(noun.handle) for noun in stock}
        wares = [
            clause.view.counted(name) + (f" for {price}" if price else "") for name, price in tags.items()
        ]
        if len(wares) > _WARES_IN_A_SENTENCE:
            lines.append("\n- ".join([f"From {trader.called} you can buy:\n", *wares]))
        elif wares or seller:
            lines.append(f"From {trader.called} you can buy {listing(wares) or 'nothing'}.")
    clause.mentioned += wanted.nouns
    return "\n\n".join(lines) or "Nobody here has anything to sell."


def haggle(clause: Clause) -> Meaning:
    if not any(map(_trades, clause.scope.of("person"))):
        raise Unclear("Nobody here has anything to sell.")
    _need_open(clause)
    trader = clause.person((), likely=_trades)
    return f"{capital(trader.called)} hears you out, and the prices stay as they are."


def appraise(clause: Clause) -> Meaning:
    """Says what the traders here would pay for something, without selling it."""
    thing, inventory = clause.noun(clause.rest, ("held",)), clause.view.view["inventory"]
    rows = {row["handle"]: row for row in (inventory["items"] if inventory else ())}

    def lot_of(quantity: int) -> str:
        return thing.called if quantity == 1 else clause.view.counted(thing.name, quantity)

    bids = [
        f"{trader['name']} would pay {lot['price']} for {lot_of(lot['quantity'])}."
        for trader in (inventory["traders"] if inventory else ())
        for deal in trader["buys"]
        if deal["item"] in rows and rows[deal["item"]]["name"] == thing.name
        for lot in deal["lots"][:1]
        if lot["price"] != "Free"
    ]
    worth = next((row["worth"] for row in rows.values() if row["name"] == thing.name), "")
    otherwise = (
        f"You would put {thing.called} at {worth}."
        if worth
        else f"There is no putting a price on {thing.called}."
    )
    return " ".join(dict.fromkeys(bids)) or otherwise


def buy(clause: Clause) -> Meaning:
    phrase, source = cut(_without_price(clause, clause.rest), "from", "off")
    seller = clause.person(source) if source else None
    _need_open(clause, seller)
    stock = _on_sale(clause, seller)
    if not stock and not clause.scope.find(phrase, ("carried", "lying")):
        raise Unclear(
            "Nobody here has that to sell." if content(phrase) else "Nobody here has anything to sell."
        )
    if set(content(phrase)) <= {"something", "anything", "things", "stuff"}:
        raise Unclear(f"{browse(clause)} What would you like?", unfinished=("buy",))
    commands: list[Command] = []
    for noun, count in belongings.lots(clause, phrase, stock, ("carried", "lying")):
        if noun.kind == "lying":
            raise Unclear(f"Nobody is selling {noun.called}: you could simply take it.")
        commands.append(Buy(item=noun.handle, quantity=count, seller=noun.holder))
    return commands


def sell(clause: Clause) -> Meaning:
    phrase, receiver = belongings.handed(clause)
    chosen = belongings.held(
        clause,
        _without_price(clause, phrase),
        lambda noun: not (noun.equipped or clause.scope.is_money(noun)),
    )
    buyer = clause.person(_without_price(clause, receiver), likely=_trades)
    # Copies that do not stack are still one lot, since a lot is priced as a whole.
    lots: dict[str, Sell] = {}
    for noun, count in sorted(chosen, key=lambda one: not one[0].packed):
        lot = lots.get(noun.name)
        total = min(count + (lot.quantity if lot else 0), limits.QUANTITY)
        lots[noun.name] = Sell(item=lot.item if lot else noun.handle, quantity=total, buyer=buyer.handle)
    return list(lots.values())


def pay(clause: Clause) -> Meaning:
    phrase, receiver = belongings.handed(clause)
    (phrase, reason), (receiver, later_reason) = cut(phrase, "for"), cut(receiver, "for")
    wanted = reason or later_reason
    clause.guessed |= bool(wanted and phrase)
    if wanted and (ware := clause.settle(wanted, clause.scope.pick(wanted, _on_sale(clause, None)))):
        return [Buy(item=ware.handle, seller=ware.holder)]
    clause.guessed |= bool(wanted)
    price = sums_in(clause, phrase[1:] if phrase[:1] == ("with",) else phrase)
    to = clause.person(receiver)
    if not price:
        raise Unclear(f"How much do you want to pay {to.called}?", unfinished=("pay", *receiver))
    return [Pay(to=to.handle, price=price)]


def give(clause: Clause) -> Meaning:
    """ "Give Mara 5 gold" is a payment when the player holds nothing called gold."""
    if clause.scope.find(cut(clause.rest, "for")[1], ("ware",)):
        return pay(clause)
    goods, wanted = cut(clause.rest, "for")
    if clause.doing == "offer" and content(wanted) and set(content(wanted)) <= ANY_MONEY | {"sale"}:
        return sell(replace(clause, verb=replace(clause.verb, rest=goods)))
    phrase = belongings.handed(clause)[0]
    count, unit = leading_number(phrase)
    is_sum = count is not None or (phrase[:1] in (("a",), ("an",)) and clause.scope.find(unit, ("currency",)))
    named = clause.scope.find(unit, ("held", "currency")).nouns
    if is_sum and not (named and named[0].kind == "held") and _unit(clause, unit) is not None:
        return pay(clause)
    return belongings.give(clause)


def sums_in(clause: Clause, words: Words) -> list[Sum]:
    """The sums in "2 gold and 5 silver"."""
    sums = []
    while content(words):
        count, words = leading_number(words)
        if count is None and words[0] not in ("a", "an"):
            return []
        end = next((at for at in range(1, len(words)) if _starts_sum(words[at:])), len(words))
        unit = _unit(clause, words[:end])
        if unit is None:
            raise Unclear("That is no money that anyone here would know.")
        amount = Fraction(1) if count is None else count
        if not 0 < amount <= limits.NUMBER:
            raise Unclear("That is not a sum that you can pay.")
        sums.append(Sum(amount=float(amount), unit=unit))
        words = words[end + 1 :] if words[end : end + 1] in (("and",), (COMMA,)) else words[end:]
    return sums


def _starts_sum(words: Words) -> bool:
    return words[0] in ("and", COMMA) or leading_number(words)[0] is not None


def _unit(clause: Clause, words: Words) -> str | None:
    """The name of a coin or currency, "" for the world's usual money, or None for no money at all."""
    if set(content(words)) <= ANY_MONEY:
        return ""
    specific = tuple(word for word in words if word not in ANY_MONEY)
    noun = clause.maybe(words, ("currency", "held")) or clause.maybe(specific, ("currency", "held"))
    return noun.name if noun else None


READERS: Readers = {
    give: "give",
    buy: "buy",
    sell: "sell",
    pay: "pay bribe",
    browse: "trade",
    haggle: "haggle",
    appraise: "appraise",
}
