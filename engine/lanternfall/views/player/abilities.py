"""Buttons for actions that have a target or a cost, as the fight panel shows them."""

from typing_extensions import TypedDict

from lanternfall.rules.game import Game
from lanternfall.rules.plot.actions import Offered
from lanternfall.rules.sheet import meters
from lanternfall.views.player.health import figures_of
from lanternfall.views.player.scene import action_choice
from lanternfall.views.player.shapes import Choice


class AbilityView(TypedDict):
    name: str
    """Without its target, whose row it stands in."""
    use: Choice


def reserves_of(game: Game, offered: list[Offered], member: str) -> list[str]:
    """What is left of each stat that these actions spend, such as "Mana 4 / 6". Health has its own bar."""
    readings = []
    for id_ in dict.fromkeys(row.stat for one in offered for row in one.action.cost):
        stat, meter = game.index.stats[id_], meters.find(game, member, id_)
        if meter and id_ != game.world.combat.health and not stat.hidden and game.allows(mature=stat.mature):
            readings.append(f"{stat.name} {figures_of(meter)}")
    return readings


def abilities_on(game: Game, offered: list[Offered], target: str) -> list[AbilityView]:
    """Those that have a cost and no target stand with whoever has the go."""
    return [
        {"name": one.unaimed or one.label, "use": action_choice(game, one)}
        for one in offered
        if target == (one.target or (game.now.active if one.action.cost else ""))
    ]
