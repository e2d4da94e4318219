"""Deeds: what a command claims and what an event did, in terms that can be compared.

Moving coins counts as paying, so that the story cannot pay twice by saying it another way.
"""

from lanternfall.journey import commands as do
from lanternfall.journey.reports import Deed
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors
from lanternfall.world.values import SCALE


def _move(game: Game, thing: str, giver: str, taker: str, quantity: int) -> Deed:
    if thing in game.index.coins:
        currency, worth = game.index.coins[thing]
        return Deed(verb="pay", thing=currency.id, giver=giver, taker=taker, amount=quantity * worth * SCALE)
    return Deed(verb="move", thing=thing, giver=giver, taker=taker, amount=quantity)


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
        case ev.StateChanged(face) | ev.Handled(face):
            return Deed(verb="state", thing=face.item, amount=1)
        case ev.Unhidden(ev.Face(thing)) | ev.Identified(ev.Face(thing)):
            return Deed(verb="reveal", thing=thing, amount=1)
        case ev.StatChanged(who, stat, facet, amount):
            return Deed(verb="adjust", thing=f"{stat}/{facet}", taker=who.id, amount=amount)
        case ev.Arrived(survey):
            return Deed(verb="travel", thing=survey.location, amount=1)
        case ev.TimePassed(_, minutes, active):
            return Deed(verb="wait", giver=active, amount=minutes)
        case ev.Declined(deeds=[deed, *_]) | ev.Thwarted(deeds=[deed, *_]) | ev.Skipped([deed, *_]):
            return deed
        case ev.Planned(deeds=[deed, *_]) | ev.Replaced(deeds=[deed, *_]):
            return deed
    return _of_a_person(event)


def _of_a_person(event: ev.Event) -> Deed | None:
    match event:
        case ev.Joined(who):
            return Deed(verb="join", taker=who.id, amount=1)
        case ev.RegardChanged(who, amount):
            return Deed(verb="regard", taker=who.id, amount=amount)
    return None


def holder(game: Game, name: str) -> str:
    return actors.find_holder(game, name, "story") or ""


def doer(game: Game, command: do.Order) -> str:
    return holder(game, command.actor or game.now.active)


def item(game: Game, name: str) -> str:
    found = catalogue.find_copies(game, name, actors.scene_holders(game, "story"), "story")
    return found[0].item if found else catalogue.item_id(game, name)


def moving(game: Game, command: do.OfItem, giver: str, taker: str) -> Deed:
    """The claim of a command that moves copies between two holders."""
    quantity = command.quantity if isinstance(command, do.OfCopies) else 1
    return _move(game, item(game, command.item), giver, taker, quantity)


def getting(game: Game, command: do.OfItem, source: str) -> Deed:
    return moving(game, command, holder(game, source), doer(game, command))


def parting(game: Game, command: do.OfItem, to: str) -> Deed:
    return moving(game, command, doer(game, command), holder(game, to))


def restating(game: Game, command: do.OfItem) -> Deed:
    return Deed(verb="state", thing=item(game, command.item), amount=1)


def handling(game: Game, command: do.Equip | do.Unequip | do.Use) -> Deed:
    return Deed(verb=command.do, thing=item(game, command.item), taker=doer(game, command), amount=1)
