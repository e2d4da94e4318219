"""Buttons for actions that have a target or a cost, as the fight panel shows them."""

from typing_extensions import TypedDict

from lanternfall.rules.game import Game
from lanternfall.rules.plot.actions import Offered
from lanternfall.views.player.scene import action_choice
from lanternfall.views.player.shapes import Choice


class AbilityView(TypedDict):
    name: str
    """Without its target, whose row it stands in."""
    use: Choice


def abilities_on(game: Game, offered: list[Offered], target: str) -> list[AbilityView]:
    """Those that have a cost and no target stand with whoever has the go."""
    return [
        {"name": one.unaimed or one.label, "use": action_choice(game, one)}
        for one in offered
        if target == (one.target or (game.now.active if one.action.cost else ""))
    ]
