"""Somebody's health, as a bar can show it."""

from typing_extensions import TypedDict

from lanternfall.journey.records import Actor, Meter
from lanternfall.rules.game import Game
from lanternfall.rules.people import combat
from lanternfall.rules.sheet import meters
from lanternfall.world.values import unfixed


class HealthView(TypedDict):
    name: str
    """What the world calls the stat."""
    reading: str
    """Such as "4 / 6"."""
    word: str
    """The band that it is in."""
    percent: int | None
    """How full it is, if it has a most. Only an empty one is 0."""


def figures_of(meter: Meter) -> str:
    """As in "4 / 6", or only the value if there is no maximum."""
    return " / ".join(str(unfixed(one)) for one in (meter.value, meter.max) if one is not None)


def health_view(game: Game, actor: Actor) -> HealthView | None:
    """None for somebody without the stat, and in a world that hides it."""
    meter = combat.health(game, actor)
    stat = game.index.stats.get(meter.stat) if meter else None
    if meter is None or stat is None or stat.hidden:
        return None
    floor = meter.min or 0
    span = 0 if meter.max is None else meter.max - floor
    return {
        "name": stat.name,
        "reading": figures_of(meter),
        "word": meters.band(game, meter),
        "percent": max(0, -((floor - meter.value) * 100 // span)) if span > 0 else None,
    }
