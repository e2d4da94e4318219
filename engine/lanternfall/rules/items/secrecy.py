"""Bringing hidden things into view, identifying them, and hiding them again."""

from dataclasses import replace

from lanternfall.journey.commands import Reveal
from lanternfall.journey.records import Actor, Concealment, Copy
from lanternfall.journey.reports import Deed
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import STORY_ONLY, Declaration
from lanternfall.rules.events import Hidden, Identified, Unhidden
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, uses
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused


def unhide_copy(game: Game, copy: Copy, *, searched: bool = False) -> None:
    shown = replace(copy, concealment="visible", placement="", clue="")
    copies.put(game, shown)
    game.emit(Unhidden(catalogue.face(game, shown), actors.who(game, copy.holder), copy.quantity, searched))


def unhide_actor(game: Game, actor: Actor, *, searched: bool = False) -> None:
    if actor.concealment != "visible":
        game.state.actors.put(replace(actor, concealment="visible"))
        game.emit(Unhidden(None, actors.who(game, actor.id), 1, searched))


def identify(game: Game, stack: Copy) -> None:
    """Identification is of one copy."""
    known = replace(copies.split(game, stack), identified=True)
    copies.put(game, known)
    was, description = catalogue.shown_name(game, stack), catalogue.shown_description(game, known)
    game.emit(Identified(catalogue.face(game, known), actors.who(game, known.holder), was, description))


def hide_copy(game: Game, copy: Copy, concealment: Concealment) -> None:
    """It goes back to where its location's contents hid it, or else to the item's own hiding place."""
    if copy.concealment != concealment:
        item, place = catalogue.item_of(game, copy.item), game.index.locations.get(copy.holder)
        rows = [row for row in place.items if catalogue.item_id(game, row.item) == item.id] if place else []
        placement = next((row.placement for row in rows if row.placement), item.placement)
        clue = next((row.clue for row in rows if row.clue), item.clue)
        game.emit(Hidden(catalogue.face(game, copy), actors.who(game, copy.holder)))
        copies.put(game, replace(copy, concealment=concealment, placement=placement, clue=clue))


def hide_actor(game: Game, actor: Actor, concealment: Concealment) -> None:
    if actor.concealment != concealment and not actors.is_player(actor):
        game.emit(Hidden(None, actors.who(game, actor.id)))
        game.state.actors.put(replace(actor, concealment=concealment, following=False))


def reveal(game: Game, command: Reveal) -> None:
    """Whichever is next: a hidden copy comes into view, and a visible one is identified."""
    actor = (
        None
        if catalogue.find_item(game, command.item)
        else actors.find_actor(game, command.item, command.source)
    )
    if actor:
        unhide_actor(game, actor)
        return
    reveal_one(game, uses.in_scene(game, command.item, command.holder, command.source))


def reveal_one(game: Game, found: list[Copy]) -> None:
    if hidden := next((copy for copy in found if copy.concealment != "visible"), None):
        unhide_copy(game, hidden)
    elif unknown := next((copy for copy in found if not copy.identified), None):
        identify(game, unknown)
    else:
        raise Refused("nothing_to_reveal")


COMMANDS = [
    Declaration(
        Reveal,
        reveal,
        STORY_ONLY,
        claim=lambda game, it: Deed(verb="reveal", thing=claims.item(game, it.item), amount=1),
    ),
]
