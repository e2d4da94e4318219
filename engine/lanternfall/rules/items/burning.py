"""Lights burning down as time passes."""

from dataclasses import replace

from lanternfall.rules.events import BurnedDown
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, flames, nesting
from lanternfall.rules.people import actors
from lanternfall.world.items import BURNT_OUT, Item

_LAST_PART = 5
_ACTIONS_OF_WARNING = 3


def low_at(game: Game, item: Item) -> int:
    """The minutes left at which a light is low: its last fifth, or a few actions' worth if that is more."""
    return max(item.burns // _LAST_PART, min(item.burns // 2, _ACTIONS_OF_WARNING * game.world.clock.action))


def burn(game: Game, minutes: int) -> None:
    """A light that its author left lit somewhere begins to burn when the party gets there."""
    kinds = game.authored.burning_lights
    if not kinds:
        return
    near = {*game.now.party, game.now.location, *(one.id for one in actors.present(game, "rule"))}
    for lit in game.state.copies.where(lambda one: one.item in kinds and flames.shines(game, one)):
        if not lit.burnt and nesting.outermost(game, lit.holder) not in near:
            continue
        item = game.authored.items[lit.item]
        before = item.burns - lit.burnt
        left = max(0, before - minutes)
        # Joining no stack now, it cannot be burned twice as part of one whose turn is still to come.
        copy = game.state.copies.put(replace(lit, burnt=item.burns - left))
        if not left or left <= low_at(game, item) < before:
            game.emit(BurnedDown(catalogue.face(game, copy), actors.who(game, copy.holder), left))
        if not left:
            copies.put(game, replace(copy, state=BURNT_OUT))
