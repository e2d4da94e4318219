"""Purses and payments. Amounts are thousandths of a currency's smallest unit."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lanternfall.journey.commands import OfCopies, Pay, Reason, Source, Sum
from lanternfall.journey.records import Copy
from lanternfall.journey.reports import Deed
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import EITHER, Declaration, ModelVerb
from lanternfall.rules.events import Paid
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, coins, copies
from lanternfall.rules.people import actors, unseen
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.world import plurals
from lanternfall.world.items import Item
from lanternfall.world.money import Currency
from lanternfall.world.names import fold_accents
from lanternfall.world.values import NONE, SCALE, fixed, unfixed

SMALLEST = "@"
"""Before a currency's id, names its smallest unit, which no coin's name can be mistaken for."""


class Money(NamedTuple):
    currency: Currency
    amount: int

    def times(self, quantity: int) -> "Money":
        return Money(self.currency, self.amount * quantity)


def currencies(game: Game) -> list[Currency]:
    return [_in_this_journey(game, currency) for currency in game.world.currencies]


def _in_this_journey(game: Game, currency: Currency) -> Currency:
    """Without a mature coin or stat that the journey excludes, which may leave only a name."""
    if currency.stat and not game.allows(mature=game.index.stats[currency.stat].mature):
        return currency.model_copy(update={"stat": ""})
    minted = [coin for coin in currency.coins if game.allows(mature=game.index.items[coin.item].mature)]
    return currency if len(minted) == len(currency.coins) else currency.model_copy(update={"coins": minted})


def tracked(game: Game) -> list[Currency]:
    return [currency for currency in currencies(game) if currency.kind != "name"]


def counted(game: Game, currency: Currency) -> bool:
    """With the inventory switched off nobody holds coins, so they are only a name."""
    return currency.kind == "stat" or (currency.kind == "coins" and game.world.inventory.track != "off")


def currency_named(game: Game, name: str) -> Currency | None:
    """The first currency, unless one is named."""
    if name == NONE:
        return None
    currency = game.index.currencies.get(name) if name else next(iter(game.world.currencies), None)
    return currency and _in_this_journey(game, currency)


def worth(game: Game, item: Item) -> Money | None:
    currency = currency_named(game, item.currency)
    return Money(currency, item.value * SCALE) if currency and item.value is not None else None


def spell(game: Game, money: Money) -> str:
    """As a player reads it: "1 Gold, 5 Copper", largest first, or "40 Credits"."""
    currency, amount = money
    worths = [coin.worth for coin in currency.coins]
    counts = coins.fewest(amount // SCALE, worths) if worths else None
    if counts is None:
        return f"{unfixed(amount)} {_single(game, currency.name) if amount == SCALE else currency.name}"
    return spell_purse(game, currency, counts or {min(worths): 0})


def spell_purse(game: Game, currency: Currency, counts: Mapping[int, int]) -> str:
    """So many coins of each worth, largest first."""
    names = {coin.worth: catalogue.true_name(game, game.index.items[coin.item]) for coin in currency.coins}
    return ", ".join(spell_coins(game, names[size], counts[size]) for size in sorted(counts, reverse=True))


def spell_coins(game: Game, name: str, count: int) -> str:
    return f"{count} {_single(game, name) if count == 1 else catalogue.plural(game, name) or name}"


def _single(game: Game, unit: str) -> str:
    return plurals.one(unit) if catalogue.in_english(game) else unit


def _coins_held(game: Game, holder: str, item: str) -> list[Copy]:
    """Hidden coins neither pay nor show."""
    return [
        copy for copy in game.state.copies.of(holder) if copy.item == item and copy.concealment == "visible"
    ]


def purse(game: Game, holder: str, currency: Currency) -> dict[int, int]:
    """How many coins of each worth."""
    return {
        coin.worth: sum(copy.quantity for copy in _coins_held(game, holder, coin.item))
        for coin in currency.coins
    }


def balance(game: Game, holder: str | None, currency: Currency) -> int | None:
    """None for somebody with no money to run out of, who also keeps nothing that they are paid."""
    if holder is None or not counted(game, currency):
        return None
    if currency.stat:
        meter = meters.reach(game, holder, currency.stat)
        return meter.value if meter else 0 if holder in game.now.party else None
    actor = game.state.actors.get(holder)
    if actor and not actor.purse and not game.state.marked("purse", f"{holder}/{currency.id}"):
        return None
    return sum(size * count for size, count in purse(game, holder, currency).items()) * SCALE


def read_price(game: Game, price: Sequence[Sum], usual: Currency | None = None) -> Money | None:
    """A stated price. A number with no known unit is in the usual currency, or else the first."""
    units = [_unit(game, part.unit) for part in price]
    currency = next((unit[0] for unit in units if unit), None) or usual or currency_named(game, "")
    if not price or currency is None:
        return None
    if any(unit and unit[0].id != currency.id for unit in units):
        raise Refused("no_price")
    amount = sum(
        fixed(part.amount) * (unit[1] if unit else 1) for part, unit in zip(price, units, strict=True)
    )
    return Money(currency, (amount + SCALE // 2) // SCALE * SCALE if currency.coins else amount)


def _unit(game: Game, name: str, *, in_part: bool = True) -> tuple[Currency, int] | None:
    """A coin or a currency, as prices name them: "silver", "silver coins", "crowns"."""
    if name.startswith(SMALLEST) and name[1:] in game.index.currencies:
        return _in_this_journey(game, game.index.currencies[name[1:]]), 1
    in_use = currencies(game)
    minted = {coin.item: (currency, coin.worth) for currency in in_use for coin in currency.coins}
    item = catalogue.find_item(game, name) if name else None
    if item and item.id in minted:
        return minted[item.id]
    units: list[tuple[tuple[str, ...], tuple[Currency, int]]] = [
        ((one.id, one.name), (one, 1)) for one in in_use
    ]
    units += [(_coin_names(game, game.index.items[coin]), unit) for coin, unit in minted.items()]
    words = _singulars(name)
    for matches in (words.__eq__, lambda other: in_part and (words <= other or other <= words)):
        # Coins come last in the list and win a tie, since "gold" may name both a coin and its currency.
        found = [unit for names, unit in units if words and any(matches(_singulars(one)) for one in names)]
        if found:
            return found[-1] if len(found) <= 2 else (found[-1][0], 1)
    return None


def _coin_names(game: Game, coin: Item) -> tuple[str, ...]:
    """Its name, and whatever else a price may call it."""
    names = (coin.name, catalogue.plural(game, coin.name), *coin.aliases)
    return tuple(dict.fromkeys(filter(None, names)))


def _singulars(name: str) -> set[str]:
    return {plurals.one(word) for word in fold_accents(name).split()} - {"coin", "piece"}


def transfer(game: Game, money: Money, payer: str | None, payee: str | None, source: Source) -> None:
    """The payer loses and the payee gains the exact amount, or nothing moves."""
    currency, amount = money
    if not amount or not counted(game, currency) or payer == payee:
        return
    funds = balance(game, payer, currency)
    before = purse(game, payer, currency) if payer and funds is not None else {}
    if payer and funds is not None:
        if funds < amount:
            raise Refused(
                "cannot_afford", spell(game, money), actors.unless_acting(game, payer), holder=payer
            )
        _adjust(game, payer, Money(currency, -amount), source)
    if payee and balance(game, payee, currency) is not None:
        _adjust(game, payee, money, source)
    sides = actors.who(game, payer or ""), actors.who(game, payee or "")
    spent = {size: count - purse(game, payer or "", currency)[size] for size, count in before.items()}
    game.emit(Paid(currency.id, amount, *sides, funds is None, source, spent))


def _adjust(game: Game, holder: str, money: Money, source: Source) -> None:
    currency, amount = money
    price = spell(game, Money(currency, abs(amount)))
    if currency.stat:
        meter = meters.reach(game, holder, currency.stat)
        if meter and source != "rule" and meters.locked(game.index.stats[currency.stat], amount):
            raise Refused("stat_locked", currency.name)
        if not meter or meters.clamp(meter, meter.value + amount) != meter.value + amount:
            reason: Reason = "purse_full" if amount > 0 else "cannot_afford"
            raise Refused(reason, price, actors.unless_acting(game, holder), holder=holder)
        meters.set_value(game, meter, meter.value + amount)
        return
    before = purse(game, holder, currency)
    if amount < 0:
        after = coins.after_paying(before, -amount // SCALE)
    else:
        gained = coins.fewest(amount // SCALE, list(before))
        after = gained and {size: count + gained.get(size, 0) for size, count in before.items()}
    if not after:
        raise Refused("no_change", price, holder=holder)
    _restock(game, holder, currency, {size: after[size] - count for size, count in before.items()})


def _restock(game: Game, holder: str, currency: Currency, differences: Mapping[int, int]) -> None:
    for coin in currency.coins:
        difference = differences[coin.worth]
        if difference > 0:
            copies.create(game, game.index.items[coin.item], difference, holder, "pay")
        elif difference < 0:
            copies.move(game, _coins_held(game, holder, coin.item), -difference, None, "pay")


def pay_instead(game: Game, command: OfCopies, held: list[Copy], payer: str, payee: str | None) -> bool:
    """Giving money that one lacks the very coins for is paying it, with change. False if it is not that."""
    if sum(copy.quantity for copy in held) >= command.quantity:
        return False
    item = catalogue.item_of(game, held[0].item) if held else catalogue.find_item(game, command.item)
    if item and (item.id not in game.index.coins or item.bound):
        return False
    unit = _unit(game, item.id if item else command.item, in_part=False)
    if unit is None or not counted(game, unit[0]):
        return False
    transfer(game, Money(unit[0], unit[1] * SCALE).times(command.quantity), payer, payee, command.source)
    unseen.note_dealing(game, payer, payee, command.source)
    return True


def pay(game: Game, command: Pay) -> None:
    money = read_price(game, command.price)
    if money is None or money.currency.kind == "name":
        raise Refused("no_money_here")
    payer = actors.doer(game, command) if command.source == "player" else None
    payer = payer or actors.find_actor(game, command.actor, command.source)
    payee = actors.find_actor(game, command.to, command.source) if command.to else None
    if command.source == "player" and payee is None:
        others = [one for one in actors.present(game) if not one.companion]
        if command.to or len(others) != 1:
            raise Refused("nobody_here", command.to)
        payee = others[0]
    giver, taker = payer.id if payer else None, payee.id if payee else None
    transfer(game, money, giver, taker, command.source)
    unseen.note_dealing(game, giver, taker, command.source)


def _claim(game: Game, command: Pay) -> Deed | None:
    price = read_price(game, command.price)
    if price is None:
        return None
    payer, payee = claims.doer(game, command), claims.holder(game, command.to)
    return Deed(verb="pay", thing=price.currency.id, giver=payer, taker=payee, amount=price.amount)


COMMANDS = [
    Declaration(
        Pay,
        pay,
        EITHER,
        needs_inventory=True,
        claim=_claim,
        verbs=[
            ModelVerb(
                "pay",
                "count = the amount; what = the coin; who = to whom",
                "trade",
                command=lambda it: Pay(to=it.who, price=[it.price]),
            )
        ],
    )
]
