"""Formamorph's daily schedules, which are spans that may overlap, as a list of stops."""

from itertools import cycle

from lanternfall.authoring.importing.assembly import Json
from lanternfall.authoring.importing.formamorph.reading import FormamorphReader
from lanternfall.authoring.importing.loose import Loose
from lanternfall.world import limits
from lanternfall.world.values import DAY, HOUR

_Round = list[tuple[str, int]]
"""Places, each with the minutes spent there."""


def place_id(reading: FormamorphReader, id_: object) -> str:
    return str(reading.world.data["start"]) if id_ == "@playerStart" else reading.id("locations", id_)


def keep_schedule(reading: FormamorphReader, start: Loose, record: Json) -> None:
    """Wherever no row says otherwise, they are at home."""
    rows = [(_span(row), places) for row in start.parts("schedule") if (places := _round(reading, row))]
    # Laid down last, a row wins: timed ones over those for all day, and earlier ones over later.
    rows = sorted(rows, key=lambda row: row[0][1] == DAY)[::-1]
    shortest = 1
    while len(stops := _stops(reading, rows, record["home"], shortest)) > limits.SCHEDULE_STOPS:
        if shortest >= DAY:
            reading.world.drop(f"A daily schedule of over {limits.SCHEDULE_STOPS} stops.")
            return
        shortest = max(shortest * 2, DAY // limits.SCHEDULE_STOPS)
    if shortest > 1:
        reading.world.change(
            f"A quick round is slowed, since a day has {limits.SCHEDULE_STOPS} stops at most."
        )
    if stops[1:]:
        record["schedule"] = stops
    else:
        record["home"] = stops[0]["place"]


def _span(row: Loose) -> tuple[int, int]:
    """When it starts, and how long it lasts."""
    time = row.part("time")
    start, end = time.number("start"), time.number("end")
    if time.flag("allDay") or start is None or end is None:
        return 0, DAY
    return round(start) % DAY, round(end - start) % DAY or DAY


def _round(reading: FormamorphReader, row: Loose) -> _Round:
    action = row.part("action")
    if action.text("kind") == "wander":
        reading.world.change("Somebody who wandered at random goes round the same places in turn.")
        visits = [(one, action) for one in action.parts("places") if one.number("weight") != 0]
    else:
        visits = [(one, one) for one in action.parts("stops")] or [(action, action)]
    places = [(place_id(reading, one.raw("place")), pace.whole("idle") or HOUR) for one, pace in visits]
    if not (places and all(place for place, _ in places)):
        reading.world.drop("A stop of a daily schedule whose place is missing.")
    return [(place, minutes) for place, minutes in places if place]


def _stops(
    reading: FormamorphReader, rows: list[tuple[tuple[int, int], _Round]], home: str, shortest: int
) -> list[Json]:
    day = [home] * DAY
    for (start, length), places in rows:
        reading.world.spend(DAY // 100)
        visits, passed = cycle(places), 0
        while passed < length:
            place, minutes = next(visits)
            until = min(length, passed + max(minutes, shortest))
            for minute in range(start + passed, start + until):
                day[minute % DAY] = place
            passed = until
    changes = [minute for minute in range(DAY) if day[minute] != day[minute - 1]]
    return [{"at": minute, "place": day[minute]} for minute in changes or [0]]
