"""The player characters, and whose go it is."""

from typing_extensions import TypedDict

from lanternfall.journey.commands import PassTurn
from lanternfall.journey.records import Actor
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors, party
from lanternfall.rules.places import sight
from lanternfall.views.player.choices import choice
from lanternfall.views.player.health import HealthView, health_view
from lanternfall.views.player.pictures import portrait
from lanternfall.views.player.shapes import Choice, PictureView


class PartyMember(TypedDict):
    name: str
    description: str
    picture: PictureView | None
    active: bool
    down: bool
    acted: bool
    """Whether they have had their go in this round of a fight."""
    invisible: bool
    health: HealthView | None
    hand_over: Choice | None


def party_view(game: Game) -> list[PartyMember]:
    ready = [] if game.now.ending else [one.id for one in party.ready(game)]
    return [_member(game, actor, ready=actor.id in ready) for actor in game.party]


def _member(game: Game, actor: Actor, *, ready: bool) -> PartyMember:
    name, active, fight = actors.name_of(game, actor), actor.id == game.now.active, game.state.fight
    return {
        "name": name,
        "description": game.read(sight.actor_description(game, actor), actor.id),
        "picture": portrait(game, actor),
        "active": active,
        "down": actor.defeated,
        "acted": bool(fight and actor.id in fight.acted),
        "invisible": actors.is_invisible(game, actor),
        "health": health_view(game, actor),
        "hand_over": choice(game, f"Pass to {name}", PassTurn(to=actor.id)) if ready and not active else None,
    }
