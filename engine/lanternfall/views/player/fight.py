"""The fight under way. Whoever is hidden is not in it."""

from typing import NotRequired

from typing_extensions import TypedDict

from lanternfall.journey.commands import Attack, Flee
from lanternfall.journey.records import Actor
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors, combat
from lanternfall.rules.plot.actions import Offered
from lanternfall.views.player.abilities import AbilityView, abilities_on, reserves_of
from lanternfall.views.player.choices import choice
from lanternfall.views.player.health import HealthView, health_view
from lanternfall.views.player.pictures import portrait
from lanternfall.views.player.scene import called, foe_numbers, joined_foes
from lanternfall.views.player.shapes import Choice, PictureView


class FoeView(TypedDict):
    name: str
    """Foes who share a name are numbered, and keep their numbers as others fall."""
    picture: PictureView | None
    health: HealthView | None
    attack: Choice | None
    """None once it is defeated."""
    held_up: NotRequired[bool]
    """It will lose its next go."""
    abilities: NotRequired[list[AbilityView]]
    """What can be aimed at it."""


class AllyView(TypedDict):
    """A companion in the scene."""

    name: str
    picture: PictureView | None
    health: HealthView | None
    status: str
    """Such as "down", or whom it has been told to attack."""
    abilities: NotRequired[list[AbilityView]]


class FightView(TypedDict):
    round: int
    foes: list[FoeView]
    allies: NotRequired[list[AllyView]]
    party_abilities: NotRequired[list[list[AbilityView]]]
    """What can be done for each of the party, in its order."""
    party_reserves: NotRequired[list[list[str]]]
    """What each of them has left to spend on abilities."""
    flee: Choice | None
    """None when every way out is locked."""


def fight_view(game: Game, offered: list[Offered]) -> FightView | None:
    fight = game.state.fight
    if fight is None or game.now.ending:
        return None
    numbers = foe_numbers(game)
    return {
        "round": fight.round,
        "foes": [
            {**_foe(game, foe, numbers.get(foe.id, "")), "abilities": abilities_on(game, offered, foe.id)}
            for foe in joined_foes(game)
        ],
        "allies": [
            {**_ally(game, one), "abilities": abilities_on(game, offered, one.id)}
            for one in game.state.actors.of(game.now.location)
            if one.companion and one.concealment == "visible"
        ],
        "party_abilities": [abilities_on(game, offered, member) for member in game.now.party],
        "party_reserves": [reserves_of(game, offered, member) for member in game.now.party],
        "flee": choice(game, "Flee", Flee()) if combat.can_flee(game, Flee()) else None,
    }


def _ally(game: Game, ally: Actor) -> AllyView:
    target = next(
        (f"attacking {called(game, one)}" for one in combat.foes(game) if one.id == ally.target), ""
    )
    return {
        "name": actors.name_of(game, ally),
        "picture": portrait(game, ally),
        "health": health_view(game, ally),
        "status": "down" if ally.defeated else "holding back" if ally.holds_back else target,
    }


def _foe(game: Game, foe: Actor, number: str) -> FoeView:
    name = actors.name_of(game, foe) + number
    label = f"Attack {name if number else called(game, foe)}"
    return {
        "name": name,
        "picture": portrait(game, foe),
        "health": health_view(game, foe),
        "attack": None if foe.defeated or foe.beaten else choice(game, label, Attack(target=foe.id)),
        "held_up": foe.hindered > 0,
    }
