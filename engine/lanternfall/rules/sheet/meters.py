"""Stats in play: one meter for each owner and stat, always within its bounds."""

from dataclasses import replace

from lanternfall.journey.commands import Adjust
from lanternfall.journey.records import WORLD, Meter
from lanternfall.journey.reports import Deed
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import STORY_ONLY, Declaration
from lanternfall.rules.events import Face, Facet, StatChanged
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.world.sheet import Stat, StatValue
from lanternfall.world.values import HOUR, SCALE, fixed


def own(game: Game, owner: str, stat: str) -> Meter | None:
    return game.state.meters.get(f"{owner}/{stat}")


def find(game: Game, owner: str, stat: str) -> Meter | None:
    """The owner's own, or else the global one."""
    return own(game, owner, stat) or own(game, WORLD, stat)


def reach(game: Game, owner: str, stat: str) -> Meter | None:
    """Like `find`, but a global stat is the player characters' alone."""
    return find(game, owner, stat) if owner in game.now.party else own(game, owner, stat)


def start(game: Game, owner: str, stat: Stat, row: StatValue | None = None) -> None:
    game.state.meters.put(fresh(owner, stat, row))


def fresh(owner: str, stat: Stat, row: StatValue | None) -> Meter:
    def number(field: str, usual: float | None) -> int | None:
        own_number: float | None = getattr(row, field, None)
        chosen = usual if own_number is None else own_number
        return None if chosen is None else fixed(chosen)

    value, regen = number("value", stat.start) or 0, number("regen", stat.regen) or 0
    meter = Meter(
        f"{owner}/{stat.id}", owner, stat.id, value, number("min", stat.min), number("max", stat.max), regen
    )
    value = clamp(meter, value)
    return replace(meter, value=value, level=level_at(stat, value))


def clamp(meter: Meter, value: int) -> int:
    """Where effects have crossed the bounds, the minimum wins."""
    if meter.max is not None:
        value = min(value, meter.max)
    return value if meter.min is None else max(value, meter.min)


def level_at(stat: Stat, value: int) -> int:
    return sum(fixed(level.at_least) <= value for level in stat.levels)


def band(game: Game, meter: Meter) -> str:
    stat = game.index.stats[meter.stat]
    value = _health_to_scale(game, stat, meter) if stat.id == game.world.combat.health else meter.value
    reached = [one for one in stat.bands if fixed(one.at_least) <= value]
    return max(reached, key=lambda one: one.at_least).word if reached else ""


def _health_to_scale(game: Game, stat: Stat, meter: Meter) -> int:
    """Bands are written for the stat's own range, and half a rat's health is as bad as half an ogre's.

    A player character who outgrows that range keeps its words.
    """
    low, high = fixed(stat.min or 0), fixed(stat.start if stat.max is None else stat.max)
    floor, top = meter.min or 0, meter.max
    if top is None or top <= floor or high <= low or (meter.owner in game.now.party and top > high):
        return meter.value
    return low + (meter.value - floor) * (high - low) // (top - floor)


def shifted(meter: Meter, facet: Facet, amount: int) -> Meter:
    """The meter with a bound or its regen moved, and its value not yet clamped."""
    if facet == "min" and meter.min is not None:
        return replace(meter, min=meter.min + amount)
    if facet == "max" and meter.max is not None:
        return replace(meter, max=meter.max + amount)
    return replace(meter, regen=meter.regen + amount) if facet == "regen" else meter


def reading(meter: Meter, facet: Facet) -> int:
    return {"value": meter.value, "min": meter.min, "max": meter.max, "regen": meter.regen}[facet] or 0


def set_value(game: Game, meter: Meter, value: int) -> Meter:
    """Store a value quietly. Being full again clears whatever ended effects were owed."""
    value = clamp(meter, value)
    return game.state.meters.put(replace(meter, value=value, owed=0 if value == meter.max else meter.owed))


def change(
    game: Game, meter: Meter, amount: int, facet: Facet = "value", because: Face | str | None = None
) -> int:
    """Change a stat for good, and say by how much it really moved."""
    moved = shifted(meter, facet, amount)
    after = set_value(game, moved, meter.value + (amount if facet == "value" else 0))
    applied = reading(after, facet) - reading(meter, facet)
    if applied:
        game.emit(StatChanged(actors.who(game, meter.owner), meter.stat, facet, applied, because))
    return applied


def locked(stat: Stat, amount: int, facet: Facet = "value") -> bool:
    lock = ("raise" if amount > 0 else "lower") + ("_max" if facet == "max" else "")
    return bool(amount) and lock in stat.locks


def story_cap(game: Game, stat: Stat, meter: Meter | None) -> int:
    """The most that the story may change a stat by in one turn."""
    caps = game.world.story_limits
    if stat.story_cap is not None:
        return fixed(stat.story_cap)
    if not meter or meter.min is None or meter.max is None:
        return fixed(caps.stat_change)
    share = (meter.max - meter.min) * caps.stat_share // 100 // SCALE * SCALE
    return max(SCALE, share) if caps.stat_share else 0


def adjust(game: Game, command: Adjust) -> None:
    stat = game.index.stats.find(command.stat)
    meter = stat and reach(game, actors.doer(game, command).id, stat.id)
    if not stat or not meter:
        raise Refused("no_such_stat", command.stat)
    by = fixed(command.by)
    drags_value = command.facet == "max" and meter.max is not None and meter.max + by < meter.value
    if command.source == "story" and (locked(stat, by, command.facet) or (drags_value and locked(stat, by))):
        raise Refused("stat_locked", "" if stat.hidden else stat.name)
    change(game, meter, by, command.facet)


def regenerate(game: Game, minutes: int) -> None:
    """Regen is per hour, and what is less than one of the stat's steps is carried over."""
    for meter in game.state.meters.where(lambda one: one.regen):
        owner = game.state.actors.get(meter.owner)
        if owner and owner.defeated:
            continue
        step, earned = (
            game.index.stat_steps[meter.stat],
            meter.value * HOUR + meter.carry + meter.regen * minutes,
        )
        if meter.regen > 0:
            value = max(meter.value, earned // (step * HOUR) * step)
        else:
            value = min(meter.value, -(-earned // (step * HOUR)) * step)
        carry, value = earned - value * HOUR, clamp(meter, value)
        resting = value == (meter.max if meter.regen > 0 else meter.min)
        set_value(game, replace(meter, carry=0 if resting else carry), value)


def _claim(game: Game, command: Adjust) -> Deed | None:
    stat = game.index.stats.find(command.stat)
    if stat is None:
        return None
    owner = WORLD if stat.scope == "global" else claims.doer(game, command)
    return Deed(verb="adjust", thing=f"{stat.id}/{command.facet}", taker=owner, amount=fixed(command.by))


COMMANDS = [Declaration(Adjust, adjust, STORY_ONLY, claim=_claim)]
