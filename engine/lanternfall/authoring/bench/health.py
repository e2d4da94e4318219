"""A stat that is plainly meant as health, in a world whose fights have not been told of it."""

from collections.abc import Iterator

from lanternfall.world.effects import ChangeStat
from lanternfall.world.index import WorldIndex
from lanternfall.world.names import fold
from lanternfall.world.problems import Problem, quoted
from lanternfall.world.values import TARGET


def is_called_health(name: str) -> bool:
    return fold(name) in ("health", "hp", "hit points", "hitpoints")


def unused_health(index: WorldIndex) -> Iterator[Problem]:
    world = index.world
    fighters = [one for one in world.entities if one.fighter]
    if world.combat.health or not fighters:
        return
    harmed = {
        effect.change
        for listed in index.actions.values()
        for one in listed
        for effect in one.action.effects
        if isinstance(effect, ChangeStat) and effect.who == TARGET and str(effect.by).startswith("-")
    }
    theirs = {row.stat for one in fighters for row in one.stats}
    if stat := next(
        (one for one in world.stats if is_called_health(one.name) or one.id in harmed & theirs), None
    ):
        cause = (
            f"Fights ignore {quoted(stat.name)}: anybody falls to one hit, and nobody when it runs out. "
            "Make it the health stat of combat."
        )
        yield Problem(cause, ("combat", "health"), severity="warning")
