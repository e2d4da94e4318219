"""Traits on the sheet: those that somebody has, and those that they could switch on."""

from lanternfall.journey.commands import SwitchTrait
from lanternfall.journey.records import Actor
from lanternfall.rules.game import Game
from lanternfall.rules.plot import conditions
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import passive_effects, traits
from lanternfall.views.player.choices import choice
from lanternfall.views.player.inventory.cards import change_words
from lanternfall.views.player.sheet.numbers import shows
from lanternfall.views.player.sheet.shapes import SheetTrait
from lanternfall.views.wording.requirements import requirement
from lanternfall.world.sheet import Trait
from lanternfall.world.values import fixed

_OBSTACLES = {
    "trait_held": "Something is keeping it on.",
    "too_many_picks": "Switch off another of its kind first.",
    "too_few_picks": "Switch on another of its kind instead.",
}


def trait_rows(game: Game, actor: Actor) -> list[SheetTrait]:
    rows: list[SheetTrait] = []
    for trait in passive_effects.trait_list(game, actor):
        on, switchable = trait.id in actor.traits, trait.switchable and not trait.automatic
        wanted = on or trait.id in actor.picked
        if not wanted and not switchable:
            continue
        command = SwitchTrait(actor=actor.id, trait=trait.id, on=not wanted)
        obstacle = _obstacle(game, command) if switchable else None
        usable = switchable and obstacle is None and actor.id == game.now.active and not game.now.ending
        unmet = not on and not conditions.holds(game, trait.requires, actor.id)
        label = f"Switch {'off' if wanted else 'on'} {trait.name}"
        rows.append(
            {
                "name": trait.name,
                "description": game.read(trait.description),
                "state": "on" if on else "waiting" if wanted else "off",
                "changes": _changes(game, trait),
                "note": f"Needs {requirement(game, trait.requires)}." if unmet else obstacle or "",
                "switchable": switchable,
                "switch": choice(game, label, command) if usable else None,
            }
        )
    return rows


def _obstacle(game: Game, command: SwitchTrait) -> str | None:
    """The rule itself is asked, so that a switch is offered exactly when it would work."""
    try:
        with game.supposing():
            traits.switch(game, command)
    except Refused as refusal:
        return _OBSTACLES.get(refusal.reason, "")
    return None


def _changes(game: Game, trait: Trait) -> list[str]:
    return [
        change_words(game, one.stat, one.facet, fixed(one.amount))
        for one in trait.modifiers
        if one.amount and shows(game, game.index.stats[one.stat])
    ]
