"""Moving the clock on, with all that follows from it: regen, expiry, weather and respawning."""

from dataclasses import replace

from lanternfall.journey.commands import Wait
from lanternfall.rules.declaring import EITHER, Declaration, ModelVerb, Move
from lanternfall.rules.dice import chance
from lanternfall.rules.events import Met, TimePassed, Waited, WeatherChanged
from lanternfall.rules.game import Game
from lanternfall.rules.items import burning, equipment
from lanternfall.rules.people import actors, schedules, spawning
from lanternfall.rules.places import clock, timers
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.sheet import meters, passive_effects
from lanternfall.world import limits
from lanternfall.world.values import DAY, HOUR

_ROUND_TIME = 30


def pass_time(game: Game, minutes: int, *, heading_for: str = "", resting: bool = False) -> bool:
    """Give whether all of it passed. `heading_for` is where the party is going, if it is on the road."""
    if minutes <= 0:
        return True
    if game.authored.timetable.in_use:
        from lanternfall.rules import timeline  # It runs the rules, which themselves pass time.

        return timeline.pass_time(game, minutes, heading_for, resting=resting)
    game.emit(TimePassed(game.now.minutes, minutes, game.now.active))
    run_clock(game, minutes, on_the_road=bool(heading_for))
    return True


def run_clock(game: Game, minutes: int, *, on_the_road: bool) -> None:
    end = game.now.minutes + minutes
    # Stop at each expiry, since an effect on regen counts only while it lasts.
    expiring = game.state.grants.where(lambda grant: grant.expires is not None and grant.expires <= end)
    for moment in sorted({grant.expires or 0 for grant in expiring}):
        _advance(game, moment)
        for owner in dict.fromkeys(grant.owner for grant in expiring if grant.expires == moment):
            _expire(game, owner)
    _advance(game, end)
    burning.burn(game, minutes)
    if not on_the_road:
        turn_weather(game)
        for newcomer in spawning.respawn(game):
            game.emit(Met(actors.who(game, newcomer.id), "arrives"))


def _advance(game: Game, moment: int) -> None:
    if moment > game.now.minutes:
        meters.regenerate(game, moment - game.now.minutes)
        game.state.progress.put(replace(game.now, minutes=moment))


def _expire(game: Game, owner: str) -> None:
    passive_effects.end_where(
        game, owner, lambda grant: grant.expires is not None and grant.expires <= game.now.minutes
    )
    equipment.settle(game, owner)


def turn_weather(game: Game) -> None:
    """Draw the weather again if its time is up."""
    if game.world.weather and game.now.minutes >= game.now.weather_until:
        drawn = chance.weighted(game, game.world.weather, lambda weather: weather.weight)
        set_weather(game, drawn.id if drawn else "", None)


def set_weather(game: Game, weather: str, duration: int | None) -> None:
    if weather and weather != game.now.weather:
        game.emit(WeatherChanged(weather, game.here.indoors))
    until = game.now.minutes + (duration or game.world.clock.weather)
    game.state.progress.put(replace(game.now, weather=weather, weather_until=until))


def wait(game: Game, command: Wait) -> None:
    """In a fight, waiting only gives up one's go."""
    asked = (command.awaiting and schedules.until_back(game, command.awaiting)) or command.minutes
    minutes = min(asked, 1 if game.state.fight else limits.REST_MINUTES)
    if command.source != "player":
        pass_time(game, minutes)
        return
    began = game.now.minutes
    game.emit(waited := Waited(minutes, command.manner, _end_in_words(game, minutes)))
    if not pass_time(game, minutes, resting=True):
        waited.minutes, waited.until, waited.cut_short = game.now.minutes - began, "", True


def _end_in_words(game: Game, minutes: int) -> str:
    """What a player would name to wait so long: a part of the day as it begins, or else a round hour."""
    end, starts = game.now.minutes + minutes, clock.until_parts(game)
    part = clock.day_part(game, end)
    changed = "" if part == clock.day_part(game) else part
    if minutes <= HOUR:
        return changed
    if named := next((name for name in ("noon", "midnight", part) if starts[name] == minutes), ""):
        return named
    is_round = clock.day_and_time(game, end)[1] % _ROUND_TIME == 0
    return clock.reading(game, end) if is_round and (changed or minutes % _ROUND_TIME) else changed


def _waits(game: Game, interests: Interests) -> list[Move]:
    spans = [game.world.clock.action or 1]
    if interests.timed:
        until = clock.until_parts(game)
        spans += [until[part] for part in interests.day_parts] + [HOUR, 8 * HOUR, DAY]
        spans += timers.until_changes(game, interests.timers)
    if game.authored.timetable.in_use:
        spans += sorted({*timers.until_due(game), *schedules.until_next_moves(game, in_sight=False)})
    return [
        Move(Wait(minutes=span), [f"wait {span} minutes"], 2)
        for span in dict.fromkeys(spans)
        if not game.state.fight and span <= limits.REST_MINUTES
    ]


COMMANDS = [
    Declaration(
        Wait,
        wait,
        EITHER,
        time="own",
        moves=_waits,
        verbs=[
            ModelVerb(
                "wait",
                "rest or wait; count = minutes",
                command=lambda it: Wait(minutes=it.minutes) if it.minutes > 0 else Wait(awaiting=it.who),
            )
        ],
    )
]
