"""The player's view: what their character knows, and nothing else."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from lanternfall.journey.commands import PassTurn, Suggestion
from lanternfall.journey.records import Actor
from lanternfall.rules import actors, goals, party, sight
from lanternfall.rules.game import Game
from lanternfall.views.choices import choice
from lanternfall.views.inventory import InventoryView, inventory_view
from lanternfall.views.markdown import render
from lanternfall.views.pictures import picture, portrait
from lanternfall.views.scene import on_offer, scene_view
from lanternfall.views.shapes import Choice, EndingView, MemberView, ObjectiveView, SceneView
from lanternfall.views.sheet import SheetView, sheet_view
from lanternfall.views.suggestions import suggestions


class PlayerView(TypedDict):
    title: str
    accent: str
    language: str
    scene: SceneView
    party: list[MemberView]
    objectives: list[ObjectiveView]
    suggestions: list[Choice]
    inventory: InventoryView | None
    sheet: SheetView | None
    ending: EndingView | None


def player_view(game: Game, suggested: Sequence[Suggestion] = ()) -> PlayerView:
    """`suggested` are a model's own next actions, which join the engine's."""
    world, offered = game.world, on_offer(game)
    return {
        "title": world.title,
        "accent": world.accent,
        "language": world.language,
        "scene": scene_view(game, offered),
        "party": [_member(game, actor) for actor in game.party],
        "objectives": _objectives(game),
        "suggestions": suggestions(game, offered, suggested),
        "inventory": inventory_view(game, offered),
        "sheet": sheet_view(game),
        "ending": _ending(game),
    }


def _ending(game: Game) -> EndingView | None:
    ending = game.index.endings.get(game.now.ending)
    if ending is None:
        return None
    return {
        "name": ending.name,
        "text": ending.text,
        "html": render(ending.text),
        "picture": picture(game, ending.picture),
    }


def _member(game: Game, actor: Actor) -> MemberView:
    name, active = actors.name_of(game, actor), actor.id == game.now.active
    waiting = not active and actor in party.ready(game)
    return {
        "name": name,
        "description": sight.actor_description(game, actor),
        "picture": portrait(game, actor),
        "active": active,
        "down": actor.defeated,
        "hand_over": choice(game, f"Pass to {name}", PassTurn(to=actor.id)) if waiting else None,
    }


def _objectives(game: Game) -> list[ObjectiveView]:
    statuses: tuple[goals.Status, ...] = ("open", "complete", "failed")
    return [
        {"name": objective.name, "description": objective.description, "status": status}
        for status in statuses
        for objective in game.world.objectives
        if goals.status(game, objective.id) == status
    ]
