"""Deeds: what a command claims and what an event did, in terms that can be compared.

Moving coins counts as paying, so that the story cannot pay twice by saying it another way.
"""

from lanternfall.journey import commands as do
from lanternfall.journey.records import WORLD
from lanternfall.journey.reports import Deed
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, money
from lanternfall.rules.people import actors
from lanternfall.rules.places import travel
from lanternfall.rules.refusals import Reason, Refused
from lanternfall.world.values import SCALE, fixed

_LEFT_TO_THE_STORY: tuple[Reason, ...] = (
    "not_trading", "not_for_sale", "no_price", "not_usable", "already_held", "already_here", "ambiguous",
    "belongs_to_someone", "inventory_off",
)  # fmt: skip
"""Refusals that only say the engine cannot do it alone: a narrator may still strike the bargain."""


def _move(game: Game, item: str, giver: str, taker: str, quantity: int) -> Deed:
    if item in game.index.coins:
        currency, worth = game.index.coins[item]
        return Deed(verb="pay", thing=currency.id, giver=giver, taker=taker, amount=quantity * worth * SCALE)
    return Deed(verb="move", thing=item, giver=giver, taker=taker, amount=quantity)


def of_event(game: Game, event: ev.Event) -> Deed | None:
    match event:
        case ev.Moved(face, quantity, giver, taker, cause) if cause != "pay":
            return _move(game, face.item, giver.id, taker.id, quantity)
        case ev.Paid(currency, amount, payer, payee):
            return Deed(verb="pay", thing=currency, giver=payer.id, taker=payee.id, amount=amount)
        case ev.Equipped(face, who):
            return Deed(verb="equip", thing=face.item, taker=who.id, amount=1)
        case ev.Unequipped(face, who):
            return Deed(verb="unequip", thing=face.item, taker=who.id, amount=1)
        case ev.Used(face, who):
            return Deed(verb="use", thing=face.item, taker=who.id, amount=1)
        case ev.StateChanged(face):
            return Deed(verb="state", thing=face.item, amount=1)
        case ev.Unhidden(ev.Face(item)) | ev.Identified(ev.Face(item)):
            return Deed(verb="reveal", thing=item, amount=1)
        case ev.StatChanged(who, stat, facet, amount):
            return Deed(verb="adjust", thing=f"{stat}/{facet}", taker=who.id, amount=amount)
        case ev.Arrived(survey):
            return Deed(verb="travel", thing=survey.location, amount=1)
        case ev.TimePassed(_, minutes, active):
            return Deed(verb="wait", giver=active, amount=minutes)
        case ev.Declined(deeds=[deed, *_]) | ev.Thwarted(deeds=[deed, *_]) | ev.Skipped([deed, *_]):
            return deed
    return None


def _holder(game: Game, name: str) -> str:
    return actors.find_holder(game, name, "story") or ""


def _item(game: Game, name: str) -> str:
    found = catalogue.find_copies(game, name, actors.scene_holders(game, "story"), "story")
    return found[0].item if found else catalogue.item_id(game, name)


def _sides(game: Game, command: do.Command, actor: str) -> tuple[str, str] | None:
    """Who would give and who would take, for a command that moves copies."""
    match command:
        case do.Take() | do.Steal():
            return _holder(game, command.holder), actor
        case do.Drop():
            return actor, game.now.location
        case do.Give():
            return actor, _holder(game, command.to)
        case do.Buy():
            return _holder(game, command.seller), actor
        case do.Sell():
            return actor, _holder(game, command.buyer)
        case do.Transfer():
            return _holder(game, command.giver), _holder(game, command.taker)
    return None


def claim(game: Game, command: do.Command) -> Deed | None:
    """What a command would do, whether or not it can."""
    actor = _holder(game, command.actor or game.now.active)
    if isinstance(command, do.OfItem) and (sides := _sides(game, command, actor)):
        quantity = command.quantity if isinstance(command, do.OfCopies) else 1
        return _move(game, _item(game, command.item), *sides, quantity)
    match command:
        case do.Pay() if price := money.read_price(game, command.price):
            return Deed(
                verb="pay",
                thing=price.currency.id,
                giver=actor,
                taker=_holder(game, command.to),
                amount=price.amount,
            )
        case do.Equip() | do.Unequip() | do.Use():
            return Deed(verb=command.do, thing=_item(game, command.item), taker=actor, amount=1)
        case do.SetState() | do.Reveal():
            return Deed(
                verb="reveal" if command.do == "reveal" else "state",
                thing=_item(game, command.item),
                amount=1,
            )
        case do.Adjust() if stat := game.index.stats.find(command.stat):
            owner = WORLD if stat.scope == "global" else actor
            return Deed(
                verb="adjust", thing=f"{stat.id}/{command.facet}", taker=owner, amount=fixed(command.by)
            )
        case do.Travel() if place := travel.destination(game, command.to):
            return Deed(verb="travel", thing=place.id, amount=1)
    return None


def denied(game: Game, command: do.Command, refusal: Refused) -> list[Deed]:
    """What the story may not achieve this turn, now that the player has been refused it."""
    if refusal.reason in _LEFT_TO_THE_STORY:
        return []
    if refusal.reason == "barred" and isinstance(command, do.Travel):
        return [Deed(verb="travel", thing=command.barred, amount=1, refused=True)]
    try:
        if refusal.reason in ("nothing_to_see", "not_held") and isinstance(command, do.Look | do.OfItem):
            # It is not there, so it must not appear.
            name = command.target if isinstance(command, do.Look) else command.item
            return [Deed(verb="move", thing=_item(game, name), refused=True)]
        claimed = claim(game, command)
    except Refused:
        return []
    return [claimed.model_copy(update={"refused": True})] if claimed else []
