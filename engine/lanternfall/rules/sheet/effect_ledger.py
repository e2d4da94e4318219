"""The ledger of effects in force. Ending one gives back exactly what it gave.

A value cannot always give it back: taking off +10 health at 3 stops at 0. The meter then remembers
what it is `owed`, and the next effect repays that first, so swapping gear is never a way to heal.
"""

from dataclasses import replace

from lanternfall.journey.records import Grant, Meter
from lanternfall.rules.events import Face, StatChanged
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.sheet import meters


def begin(game: Game, grant: Grant, amount: int, because: Face | str | None) -> Grant:
    """Put an effect in force. If its owner lacks the stat, it is kept and does nothing."""
    grant = replace(grant, serial=game.state.next_serial())
    meter = meters.own(game, grant.owner, grant.stat)
    if meter is None:
        return game.state.grants.put(grant)
    after = meters.shifted(meter, grant.facet, amount)
    resting = grant.facet == "max" and meter.value == meter.max
    offered = amount if grant.facet == "value" or resting else 0
    repaid = min(meter.owed, max(0, offered)) if grant.cause != "lasting" else 0
    after = replace(
        after, value=meters.clamp(after, meter.value + offered - repaid), owed=meter.owed - repaid
    )
    shift = (
        0
        if grant.facet == "value"
        else meters.reading(after, grant.facet) - meters.reading(meter, grant.facet)
    )
    _store(game, meter, after, grant, because)
    return game.state.grants.put(
        replace(grant, shift=shift, gain=after.value - meter.value, repaid=repaid, owed_then=after.owed)
    )


def end(game: Game, grant: Grant, because: Face | str | None) -> None:
    game.state.grants.drop(grant.id)
    meter = meters.own(game, grant.owner, grant.stat)
    if meter is None:
        return
    after = meters.shifted(meter, grant.facet, -grant.shift)
    # What came to be owed while this effect held the value down, or the floor up, is collected now.
    freed = grant.gain < 0 or (grant.facet == "min" and grant.shift > 0)
    collected = max(0, meter.owed - grant.owed_then) if freed else 0
    due = meter.value - grant.gain - collected
    value = meters.clamp(after, due)
    owed = meter.owed - collected + grant.repaid + max(0, value - due)
    _store(game, meter, replace(after, value=value, owed=owed), grant, because)


def _store(game: Game, before: Meter, after: Meter, grant: Grant, because: Face | str | None) -> None:
    game.state.meters.put(after)
    moved = meters.reading(after, grant.facet) - meters.reading(before, grant.facet)
    if moved:
        game.emit(StatChanged(actors.who(game, before.owner), grant.stat, grant.facet, moved, because))


def dose(game: Game, grant: Grant, amount: int, because: Face | str | None) -> None:
    """A second timed dose restarts the timer. Lasting ones add up."""
    running = game.state.grants.get(grant.id)
    if running and grant.cause == "timed":
        game.state.grants.put(replace(running, expires=grant.expires))
        return
    given = begin(game, grant, amount, because)
    if running:
        game.state.grants.put(
            replace(running, shift=running.shift + given.shift, gain=running.gain + given.gain)
        )


def in_ending_order(grants: list[Grant]) -> list[Grant]:
    """The reverse of how they began: values before bounds, the newest first."""
    return sorted(grants, key=lambda grant: (grant.facet != "value", -grant.serial))
