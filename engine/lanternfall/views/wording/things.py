"""Words for what happens to items and money."""

import re
from collections import Counter
from typing import NamedTuple

from lanternfall.journey.commands import Reason
from lanternfall.journey.reports import Report, Tone
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, money
from lanternfall.views.wording.containers import contents_in_words
from lanternfall.views.wording.grammar import be, capital, listing, some, the
from lanternfall.views.wording.voice import Voice, Worder, alike, player_voice, retold, tagged, tell
from lanternfall.world.money import Currency

_WORN = re.compile(
    r"\b(head|hat|face|eye|ear|neck|shoulder|back|body|chest|torso|cloak|armou?r|cloth|outfit|wrist|hands|"
    r"glove|finger|ring|waist|belt|leg|foot|feet|boot|shoe|buttonhole|lapel)",
    re.IGNORECASE,
)
_HELD = re.compile(r"hand|arm|paw|weapon|shield", re.IGNORECASE)


class _Deal(NamedTuple):
    """All that one side bought from the other in a turn."""

    goods: list[ev.Moved]
    payments: list[ev.Paid]


def _sight(face: ev.Face, *sides: ev.Who) -> tuple[bool, bool]:
    """Whether the player, and whether the narrator, can know of something that happens to a copy."""
    seen = bool(face.shown) and any(side.seen for side in sides)
    return seen, face.concealment != "undiscovered" and any(side.known for side in sides)


def _moving(voice: Voice, event: ev.Moved) -> str:
    giver, taker, thing = event.giver, event.taker, voice.thing(event.face, event.quantity)
    if event.cause == "use":
        return (
            f"{voice.does(taker, 'are')} left with {thing}"
            if taker.id
            else f"{voice.thing(event.face)} {be(event.face.shown)} used up"
        )
    if giver.holds != "none" or taker.holds != "none":
        return _stowing(voice, event, thing)
    if event.cause == "trade":
        if taker.kind == "player":
            return f"{voice.does(taker, 'buy')} {thing}" + (
                f" from {voice.name(giver)}" if _acts(giver) else ""
            )
        if _acts(giver):
            return f"{voice.does(giver, 'sell')} {thing}" + (
                f" to {voice.name(taker)}" if _acts(taker) else ""
            )
    if _acts(giver) and _acts(taker):
        if event.cause in ("steal", "take"):
            return f"{voice.does(taker, event.cause)} {thing} from {voice.name(giver)}"
        return f"{voice.does(giver, 'give')} {thing} to {voice.name(taker)}"
    if _acts(taker):
        picked_up = giver.id or event.cause == "take"
        return f"{voice.does(taker, 'take' if picked_up else 'get')} {thing}"
    if _acts(giver):
        verb = "put down" if event.cause == "drop" else "drop" if taker.seen else "lose"
        return f"{voice.does(giver, verb)} {thing}"
    verb = be(event.face.shown, event.quantity)
    if taker.seen and event.face.shown and not voice.narrator:
        return f"{voice.some(event.face.shown, event.quantity)} {verb} left lying here"
    return f"{thing} {verb} {'now here' if taker.seen else 'gone'}"


def _stowing(voice: Voice, event: ev.Moved, thing: str) -> str:
    """A container is named only to whoever can see into it."""
    giver, taker = event.giver, event.taker
    box = taker if taker.holds != "none" else giver
    where = the(box.name) if (box.known if voice.narrator else box.seen) else ""
    verb = be(event.face.shown, event.quantity)
    if box is taker and _acts(giver):
        return (
            f"{voice.does(giver, 'put')} {thing} {box.holds} {where}"
            if where
            else f"{voice.does(giver, 'lose')} {thing}"
        )
    if box is taker:
        return f"{thing} {verb} now {box.holds} {where}" if where else f"{thing} {verb} gone"
    if event.cause == "spill" and taker.kind == "player":
        return f"{voice.does(taker, 'keep')} {thing}"
    if _acts(taker):
        return f"{voice.does(taker, 'take' if where else 'get')} {thing}" + (
            f" from {where}" if where else ""
        )
    return f"{thing} {verb} {'left lying here' if taker.seen else 'gone'}"


def _acts(who: ev.Who) -> bool:
    return who.kind not in ("place", "nobody")


def _gain_or_loss(game: Game, what: str, giver: ev.Who, taker: ev.Who) -> tuple[str, Tone]:
    if giver.kind == "player" and taker.kind == "player":
        return f"{what}: {giver.name} → {taker.name}", "neutral"
    if taker.kind == "player":
        return tagged(game, taker, f"+{what}"), "good"
    return (tagged(game, giver, f"\u2212{what}"), "bad") if giver.kind == "player" else ("", "neutral")


def _moved(game: Game, event: ev.Moved) -> Report | None:
    if event.cause == "pay":
        return None
    seen, known = _sight(event.face, event.giver, event.taker)
    what = event.face.shown if event.quantity == 1 else f"{event.quantity} {event.face.shown}"
    if event.face.item in game.index.coins:
        what = money.spell_coins(game, event.face.shown, event.quantity)
    chip, tone = _gain_or_loss(game, what, event.giver, event.taker)
    if event.giver.kind == "player" and event.taker.holds != "none" and event.taker.seen:
        chip, tone = f"{what} → {event.taker.name}", "neutral"
    elif event.giver.carried and event.taker.kind == "player":
        chip, tone = f"{what} ← {event.giver.name}", "neutral"
    elif event.giver.carried and not event.taker.carried:
        chip, tone = f"\u2212{what}", "bad"
    if event.giver.kind == "player" and (taker := game.state.actors.get(event.taker.id)) and taker.companion:
        chip, tone = f"{what} → {event.taker.name}", "neutral"
    # The author's own text tells what a rule moves, and "You use" has said enough of what is used up.
    aloud = event.cause != "rule" and (event.cause != "use" or bool(event.taker.id))
    report = tell(
        game, lambda voice: _moving(voice, event), seen=seen, known=known, aloud=aloud, chip=chip, tone=tone
    )
    if event.cause == "trade" and (deal := _deal(game, event)):
        return retold(report, _dealing(game, deal) if event is deal.goods[0] else "")
    return report


def _deal(game: Game, event: ev.Moved | ev.Paid) -> _Deal | None:
    """The trade that an event is part of, if the player is a party to it and pays or is paid."""
    deals: dict[tuple[str, str, str], _Deal] = {}
    goods: list[ev.Moved] = []
    for one in game.events:
        if isinstance(one, ev.Moved) and one.cause == "trade":
            goods.append(one)
        elif isinstance(one, ev.Paid) and goods and one.source == "player" and _shows(game, one):
            deal = deals.setdefault((one.payer.id, one.payee.id, one.currency), _Deal([], []))
            deal.goods.extend(goods)
            deal.payments.append(one)
            goods = []
        elif isinstance(one, ev.Paid | ev.TimePassed):
            goods = []
    return next((deal for deal in deals.values() if event in (*deal.goods, *deal.payments)), None)


def _dealing(game: Game, deal: _Deal) -> str:
    voice, (paid, *_) = player_voice(game), deal.payments
    buying = paid.payer.kind == "player"
    counts: dict[ev.Face, int] = {}
    for one in deal.goods:
        counts[one.face] = counts.get(one.face, 0) + one.quantity
    goods = [
        voice.some(face.shown, count) if buying else voice.thing(face, count)
        for face, count in counts.items()
    ]
    price = _sum(game, paid.currency, sum(one.amount for one in deal.payments))
    if buying:
        bought = f"{voice.does(paid.payer, 'buy')} {listing(goods)} from {voice.name(paid.payee)} for {price}"
        handed, change = _coins(game, deal.payments)
        paying = f"{capital(voice.does(paid.payer, 'hand'))} over {handed}{_in_change(voice, paid, change)}"
        # "For 6 Pence" is only a sum, but a price in several coins reads as the coins that paid it.
        return f"{bought}. {paying}" if handed != price and ", " in price else bought
    return f"{voice.does(paid.payee, 'sell')} {listing(goods)} to {voice.name(paid.payer)} for {price}"


def _currency(game: Game, currency: str) -> Currency:
    return next(one for one in money.currencies(game) if one.id == currency)


def _sum(game: Game, currency: str, amount: int) -> str:
    return money.spell(game, money.Money(_currency(game, currency), amount))


def _coins(game: Game, payments: list[ev.Paid]) -> tuple[str, str]:
    """What the payer handed over, and their change. Only a player's own purse is any of their business."""
    spent: Counter[int] = Counter()
    for one in payments:
        spent.update(one.coins)
    first = payments[0]
    if first.payer.kind != "player" or not spent:
        return _sum(game, first.currency, sum(one.amount for one in payments)), ""
    currency = _currency(game, first.currency)
    return money.spell_purse(game, currency, +spent), money.spell_purse(game, currency, -spent)


def _in_change(voice: Voice, paid: ev.Paid, change: str) -> str:
    verb = "get" if voice.name(paid.payer) == "you" else "gets"
    return f", and {verb} {change} in change" if change else ""


def _shows(game: Game, event: ev.Paid) -> bool:
    stat = game.index.currencies[event.currency].stat
    return (event.payer.seen or event.payee.seen) and not (stat and game.index.stats[stat].hidden)


def _paid(game: Game, event: ev.Paid) -> Report | None:
    payer, payee = event.payer, event.payee
    amount = _sum(game, event.currency, event.amount)
    handed, change = _coins(game, [event])
    chip, tone = _gain_or_loss(game, f"{handed} (change: {change})" if change else handed, payer, payee)

    def words(voice: Voice) -> str:
        if not payer.id:
            return f"{voice.does(payee, 'get')} {amount}"
        # The narrator is given the sum alone, or its record would count the change as a second payment.
        paid = amount if voice.narrator else handed + _in_change(voice, event, change)
        return f"{voice.does(payer, 'pay')} {voice.name(payee) + ' ' if payee.id else ''}{paid}"

    # The author's own text tells what a rule pays, and a trade is told with its goods.
    authored = event.source == "rule" and any(isinstance(one, ev.Told) and one.text for one in game.events)
    aloud = not authored and not _deal(game, event)
    known = payer.known or payee.known
    return tell(game, words, seen=_shows(game, event), known=known, aloud=aloud, chip=chip, tone=tone)


def _about(
    game: Game, face: ev.Face, who: ev.Who, template: str, chip: str, *, aloud: bool = True, count: int = 1
) -> Report | None:
    """A template reads "verb|what follows the thing"; with no verb, the thing is the subject."""
    verb, _, rest = template.partition("|")
    seen, known = _sight(face, who)

    def words(voice: Voice) -> str:
        return f"{voice.does(who, verb) + ' ' if verb else ''}{voice.thing(face, count)}{rest}"

    label = f"{face.shown}{f' ×{count}' * (count > 1)}: {chip}"
    label = tagged(game, who, label) if who.kind != "place" else label
    return tell(game, words, seen=seen, known=known, aloud=aloud, chip=label if chip else "")


def _equipped(game: Game, event: ev.Equipped) -> Report | None:
    # The author's own text tells of something that a rule hands over and puts on.
    handed = any(
        isinstance(one, ev.Moved) and one.cause == "rule" and one.face.item == event.face.item
        for one in game.events
    )
    report = _about(game, event.face, event.who, "equip|", "" if handed else "equipped", aloud=not handed)
    voice = player_voice(game)
    return retold(
        report, f"{voice.does(event.who, _handling(game, event.face)[0])} {voice.thing(event.face)}"
    )


def _handling(game: Game, face: ev.Face) -> tuple[str, str]:
    """The verbs for equipping a thing and for the reverse, as far as its slots' names tell."""
    slots = " ".join(catalogue.slot_name(game, slot) for slot in catalogue.item_of(game, face.item).slots)
    if _WORN.search(slots):
        return "put on", "take off"
    return "take up" if _HELD.search(slots) else "ready", "put away"


def _unequipped(game: Game, event: ev.Unequipped) -> Report | None:
    together = alike(game, event, lambda one: (one.face, one.who, one.why))
    if event.why == "lost" or event is not together[0]:
        return None
    template = {
        "requirement": "can no longer keep| equipped",
        "no_slot": "have nowhere to wear| now",
    }.get(event.why, f"{_handling(game, event.face)[1]}|")
    return _about(game, event.face, event.who, template, "unequipped", count=len(together))


def _used(game: Game, event: ev.Used) -> Report | None:
    left = f"{event.uses_left} use{'s' * (event.uses_left != 1)} left" if event.uses_left else ""
    report = _about(game, event.face, event.who, "use|", left)
    if report and event.text:
        return report.model_copy(
            update={"prose": report.prose and event.text, "fact": f"{report.fact} {event.text}"}
        )
    return report


def _state_changed(game: Game, event: ev.StateChanged) -> Report | None:
    state = event.state or "as it was"
    report = _about(game, event.face, event.who, f"| is now {state}", state, aloud=False)
    if report and (inside := contents_in_words(player_voice(game), event.contents)):
        return report.model_copy(update={"prose": inside, "fact": f"{report.fact} {inside}"})
    return report


def _recharged(game: Game, event: ev.Recharged) -> Report | None:
    if event.uses is None:
        return _about(
            game, event.face, event.who, "| has its whole time to burn again", "filled", aloud=False
        )
    return _about(
        game, event.face, event.who, f"| has uses left: {event.uses}", f"{event.uses} left", aloud=False
    )


def _unhidden(game: Game, event: ev.Unhidden) -> Report | None:
    face, who = event.face, event.who
    herd = [
        one for one in game.events if isinstance(one, ev.Unhidden) and not one.face and one.who[1:] == who[1:]
    ]
    if not face and herd[0] is not event:
        return None  # Creatures of a kind that are found together are told of once.

    alone = be(face.shown, event.quantity) == "is" if face else len(herd) == 1 or who.kind != "creature"

    def words(voice: Voice) -> str:
        found = (
            voice.some(voice.item(face), event.quantity)
            if face
            else voice.some(who.name, len(herd))
            if who.kind == "creature"
            else who.name
        )
        if event.searched:
            return f"the search turns up {found}"
        return (
            f"{voice.does(who, 'turn')} out to have {found}"
            if face and _acts(who)
            else f"{found} {'comes' if alone else 'come'} into view"
        )

    chip = f"Found: {face.shown if face else who.name}"
    return tell(game, words, seen=who.seen, known=who.known, chip=chip, tone="good" if face else "neutral")


def _identified(game: Game, event: ev.Identified) -> Report | None:
    seen, known = _sight(event.face, event.who)
    was, name = event.was, event.face.true
    line = (
        f"{was} {be(was)} really {some(name)}"
        if was != name
        else f"{name} {be(name)} more than meets the eye"
    )
    chip = f"Identified: {name}"
    return tell(
        game, lambda _: f"the {line}. {event.description}", seen=seen, known=known, chip=chip, tone="good"
    )


def _hidden(game: Game, event: ev.Hidden) -> Report | None:
    if event.face:
        return _about(game, event.face, event.who, f"| {be(event.face.shown)} nowhere to be seen", "")
    return tell(
        game,
        lambda voice: voice.does(event.who, "are nowhere to be seen"),
        seen=event.who.seen,
        known=event.who.known,
    )


WORDERS: dict[type, Worder] = {
    ev.Moved: _moved,
    ev.Paid: _paid,
    ev.Equipped: _equipped,
    ev.Unequipped: _unequipped,
    ev.Used: _used,
    ev.StateChanged: _state_changed,
    ev.Recharged: _recharged,
    ev.Unhidden: _unhidden,
    ev.Identified: _identified,
    ev.Hidden: _hidden,
}


REASONS: dict[Reason, str] = {
    "inventory_off": "Nothing is carried in this story",
    "no_such_thing": "There is no {thing} here",
    "not_held": "You have no {thing}",
    "not_enough": "There are not that many of {the}",
    "already_held": "You already have {the}",
    "scenery": "You had better leave {the} alone",
    "belongs_to_someone": "{other} has {the}, and is not just handing it over",
    "bound": "You cannot part with {the}",
    "too_many": "That is too many of {the} at once",
    "not_usable": "It is not clear how to use {the} just now",
    "used_up": "There is no use left in {the}",
    "nothing_to_reveal": "There is nothing more to learn about {the}",
    "not_equippable": "You cannot wear or wield {the}",
    "slot_missing": "{wearer} nowhere to equip {the}",
    "requirement_unmet": "{the} needs {needs}",
    "already_equipped": "You already have {the} equipped",
    "not_equipped": "You do not have {the} equipped",
    "no_money_here": "Money is not counted here",
    "cannot_afford": "{payer} cannot afford {thing}",
    "no_change": "There are no coins to make exact change for {thing}",
    "stat_locked": "{thing} cannot change that way",
    "purse_full": "{payer} cannot hold another {thing}",
    "no_price": "Nobody can put a price on {the}",
    "not_trading": "{trader} trading",
    "shop_shut": "{somebody} is not trading {other}",
    "not_for_sale": "{other} has no {thing} for sale",
    "no_bid": "{other} would pay nothing for {the}, so there is no sale",
}
