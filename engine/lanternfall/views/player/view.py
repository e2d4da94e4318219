"""The player's view: what their character knows, and nothing else."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from lanternfall.journey.commands import Suggestion
from lanternfall.rules.game import Game
from lanternfall.rules.people.party import give_the_go
from lanternfall.views.player.atmosphere import AtmosphereView, atmosphere_view
from lanternfall.views.player.codex import has_codex
from lanternfall.views.player.fight import FightView, fight_view
from lanternfall.views.player.inventory import InventoryView, inventory_view
from lanternfall.views.player.journal import ObjectiveView, journal
from lanternfall.views.player.map.chart import MapView, map_view
from lanternfall.views.player.party import PartyMember, party_view
from lanternfall.views.player.people import PersonView, people_view
from lanternfall.views.player.pictures import picture
from lanternfall.views.player.scene import on_offer, scene_view
from lanternfall.views.player.shapes import Choice, EndingView, SceneView
from lanternfall.views.player.sheet import SheetView, sheet_view
from lanternfall.views.player.suggestions import suggestions
from lanternfall.views.player.talk import TalkView, talk_view
from lanternfall.views.reuse import once_a_state
from lanternfall.views.text.markdown import render


class PlayerView(TypedDict):
    title: str
    accent: str
    language: str
    scene: SceneView
    party: list[PartyMember]
    objectives: list[ObjectiveView]
    people: NotRequired[list[PersonView]]
    corrections: NotRequired[bool]
    """Whether the world lets the player make any."""
    suggestions: list[Choice]
    talk: NotRequired[TalkView | None]
    inventory: InventoryView | None
    sheet: SheetView | None
    codex: bool
    """Whether the world has one. Its pages come from the `codex` calls."""
    map: MapView | None
    fight: FightView | None
    atmosphere: AtmosphereView
    ending: EndingView | None


def player_view(
    game: Game, suggested: Sequence[Suggestion] = (), *, viewer: str = "", go: str = ""
) -> PlayerView:
    """`suggested` are a model's own next actions, which join the engine's.

    The sheet, gear, buttons and odds are the `viewer`'s, and the party shows `go` as the one to act. Either
    is the active character if left out.
    """
    seen = _played_by(game, viewer)
    view = _view(seen)
    if (go or game.now.active) != seen.now.active:
        view = {**view, "party": party_view(_played_by(game, go))}
    return {**view, "suggestions": suggestions(seen, on_offer(seen), suggested)} if suggested else view


def _played_by(game: Game, member: str) -> Game:
    if member in ("", game.now.active):
        return game
    theirs = game.fork()
    give_the_go(theirs, member)
    return theirs


@once_a_state
def _view(game: Game) -> PlayerView:
    world, offered = game.world, on_offer(game)
    return {
        "title": world.title,
        "accent": world.accent,
        "language": world.language,
        "scene": scene_view(game, offered),
        "party": party_view(game),
        "objectives": journal(game),
        "people": people_view(game),
        "corrections": world.corrections and not game.now.ending,
        "suggestions": suggestions(game, offered, ()),
        "talk": talk_view(game),
        "inventory": inventory_view(game, offered),
        "sheet": sheet_view(game),
        "codex": has_codex(game),
        "map": map_view(game),
        "fight": fight_view(game, offered),
        "atmosphere": atmosphere_view(game),
        "ending": _ending(game),
    }


def _ending(game: Game) -> EndingView | None:
    ending = game.index.endings.get(game.now.ending)
    if ending is None:
        return None
    return {
        "name": ending.name,
        "text": game.read(ending.text),
        "html": render(game.read(ending.text)),
        "picture": picture(game, ending.picture),
    }
