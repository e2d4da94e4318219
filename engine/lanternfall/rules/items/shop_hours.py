"""When traders trade."""

from dataclasses import replace

from lanternfall.journey.records import Actor
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.places import clock
from lanternfall.rules.plot import conditions
from lanternfall.rules.refusals import Refused
from lanternfall.world.conditions import ClockTest


def is_shut(game: Game, trader: Actor) -> bool:
    entity = actors.entity_of(game, trader)
    return entity is not None and not conditions.holds(game, entity.shop_hours)


def until_open(game: Game, trader: Actor) -> int | None:
    """The minutes until a shut shop opens, if it is only waiting for the hour."""
    entity = actors.entity_of(game, trader)
    if entity is None or not is_shut(game, trader):
        return None
    hours = (test for test in entity.shop_hours.tests() if isinstance(test, ClockTest))
    for minutes in sorted(clock.until(game, time) for test in hours for time in (test.after, test.until)):
        with game.supposing():
            game.state.progress.put(replace(game.now, minutes=game.now.minutes + minutes))
            if not is_shut(game, trader):
                return minutes
    return None


def shut_until(game: Game, trader: Actor) -> str:
    """Such as "until 09:00", or "for now"."""
    minutes = until_open(game, trader)
    return "for now" if minutes is None else f"until {clock.reading(game, game.now.minutes + minutes)}"


def need_open(game: Game, trader: Actor | None) -> None:
    if trader and not actors.is_player(trader) and is_shut(game, trader):
        raise Refused("shop_shut", actors.name_of(game, trader), shut_until(game, trader), holder=trader.id)
