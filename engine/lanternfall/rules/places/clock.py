"""Reading the story clock. There is one count of minutes; a place's own clock only renames them."""

from itertools import pairwise

from lanternfall.rules.game import Game
from lanternfall.world.places import LocalClock
from lanternfall.world.values import DAY, HOUR

# Where each part ends, in minutes after sunrise on a day stretched to 24 hours.
_PARTS = (
    (60, "dawn"), (360, "morning"), (690, "afternoon"), (780, "dusk"), (960, "evening"),
    (1410, "night"), (DAY, "dawn"),
)  # fmt: skip
_DAYLIGHT = ("dawn", "morning", "afternoon")


def local_clock(game: Game) -> LocalClock:
    return game.index.locations[game.index.anchor(game.now.location)].clock or game.world.clock


def day_and_time(game: Game, minutes: int | None = None) -> tuple[int, int]:
    """The day's number, from 1, and the minutes since its midnight."""
    elapsed = game.now.minutes if minutes is None else minutes
    day, time = divmod(game.world.clock.start + elapsed, local_clock(game).day_length)
    return day + 1, time


def day_part(game: Game, minutes: int | None = None) -> str:
    return part_at(local_clock(game), day_and_time(game, minutes)[1])


def part_at(clock: LocalClock, time_of_day: int) -> str:
    since_sunrise = (time_of_day - clock.sunrise) % clock.day_length * DAY // clock.day_length
    return next(part for end, part in _PARTS if since_sunrise < end)


def is_part(game: Game, part: str, minutes: int | None = None) -> bool:
    current = day_part(game, minutes)
    return part in (current, "day" if current in _DAYLIGHT else "dark")


def passes(game: Game, time_of_day: int, start: int, minutes: int) -> bool:
    """Whether the clock strikes a time of day after `start`, within so many minutes."""
    length = local_clock(game).day_length
    return ((time_of_day - day_and_time(game, start)[1]) % length or length) <= minutes


def until(game: Game, time_of_day: int) -> int:
    """Minutes until the clock next strikes a time."""
    length = local_clock(game).day_length
    return (time_of_day - day_and_time(game)[1]) % length or length


def reading(game: Game, minutes: int | None = None) -> str:
    """The time of day, as "09:30"."""
    hour, minute = divmod(day_and_time(game, minutes)[1], HOUR)
    return f"{hour:02}:{minute:02}"


def until_parts(game: Game) -> dict[str, int]:
    """Minutes until each part of the day, noon and midnight next come."""
    clock, time = local_clock(game), day_and_time(game)[1]
    length = clock.day_length
    starts = {"dawn": 0, "day": 0, **{part: end for (end, _), (_, part) in pairwise(_PARTS[:-1])}}
    starts["dark"] = starts["dusk"]
    times = {part: clock.sunrise - (-start * length // DAY) for part, start in starts.items()}
    times |= {"noon": length // 2, "midnight": 0}
    return {part: (context - time) % length or length for part, context in times.items()}
