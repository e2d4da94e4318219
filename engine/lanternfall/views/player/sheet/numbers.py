"""Stats and skills on the sheet. A stat is drawn by what the world does with it, so authors set nothing."""

from functools import lru_cache

from lanternfall.journey.commands import Check
from lanternfall.journey.records import WORLD, Meter
from lanternfall.rules.dice import bonuses, checks
from lanternfall.rules.dice.bonuses import Ability
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.sheet import meters
from lanternfall.views.player.sheet.shapes import SheetMeter, SheetNumbers, SheetRoll, SheetScore
from lanternfall.views.wording.grammar import signed_amount
from lanternfall.views.wording.sheet import level_name
from lanternfall.world.effects import ForceRoll
from lanternfall.world.index import WorldIndex, nested
from lanternfall.world.names import fold_accents
from lanternfall.world.sheet import Stat
from lanternfall.world.values import SCALE, fixed, unfixed

_MOST_PIPS = 10


@lru_cache(maxsize=4)
def _rolled(index: WorldIndex) -> frozenset[str]:
    """The stats that something in the world rolls, reads for a skill or gives a bonus to."""
    dice, combat = index.world.dice, index.world.combat
    actions = [placed.action for group in index.actions.values() for placed in group]
    rules = [placed.rule for group in index.rules.values() for placed in group]
    effects = nested(effect for outcome in (*actions, *rules) for effect in outcome.effects)
    names = [dice.search, dice.sneak, dice.steal, combat.attack, combat.defend, combat.flee]
    names += [skill.stat or skill.name for skill in dice.skills]
    names += [bonus.skill for item in index.items for bonus in item.bonuses]
    names += [action.check.skill for action in actions if action.check]
    names += [effect.roll for effect in effects if isinstance(effect, ForceRoll)]
    return frozenset(stat.id for name in names if (stat := index.stats.find(name)))


def shows(game: Game, stat: Stat) -> bool:
    return not stat.hidden and game.allows(mature=stat.mature)


def numbers(game: Game, owner: str) -> SheetNumbers:
    """An owner's stats, in authored order. Money is left to the inventory, where there is one."""
    sheet: SheetNumbers = {"levels": [], "trackers": [], "stats": []}
    purses = [money.stat for money in game.world.currencies] if catalogue.tracks_inventory(game) else []
    for stat in game.world.stats:
        meter = meters.own(game, owner, stat.id)
        if meter is None or not shows(game, stat) or stat.id in purses:
            continue
        rolled = stat.id in _rolled(game.authored)
        if stat.levels:
            sheet["levels"].append(_level(game, stat, meter))
        if meter.max is not None and not rolled and not stat.levels:
            sheet["trackers"].append(_tracker(game, stat, meter, meter.max))
        elif rolled or not stat.levels:
            sheet["stats"].append(_stat(game, stat, meter))
    return sheet


def skills(game: Game, owner: str) -> list[SheetScore]:
    """Those that are more than a stat under its own name. One would be a readout of a hidden stat."""
    listed: list[SheetScore] = []
    for skill in game.world.dice.skills if checks.has_dice(game) else ():
        rolled = bonuses.ability(game, skill.id)
        stat = game.index.stats.get(rolled.stat)
        if stat and (not shows(game, stat) or _is_just(rolled, stat)):
            continue
        listed.append(
            {
                "name": skill.name,
                "description": game.read(skill.description),
                "value": sum(line["amount"] for line in bonuses.own_line(game, owner, rolled)),
                "note": stat.name if stat else "",
                "gear": bonuses.standing_lines(game, owner, rolled),
                "roll": _roll(game, owner, rolled),
            }
        )
    return listed


def _is_just(rolled: Ability, stat: Stat) -> bool:
    return rolled.stat == stat.id and not rolled.base and fold_accents(rolled.name) == fold_accents(stat.name)


def _stat(game: Game, stat: Stat, meter: Meter) -> SheetScore:
    roller = game.now.active if meter.owner == WORLD else meter.owner
    namesake = bonuses.ability(game, stat.name)
    # A skill of the same name with a number of its own has its own row, and is rolled from there.
    merged = _is_just(namesake, stat)
    rolled = namesake if merged else Ability(stat.id, stat.name, stat.id)
    spent = any(boost.stat == stat.id for boost in game.world.boosts)
    plain = not (game.world.dice.skills or spent or stat.regen or meter.owner == WORLD)
    rollable = merged and (plain or stat.id in _rolled(game.authored))
    skill = game.index.skills.get(rolled.id)
    return {
        "name": stat.name,
        "description": game.read(stat.description or (skill.description if skill else "")),
        "value": unfixed(meter.value),
        "note": meters.band(game, meter),
        "gear": bonuses.standing_lines(game, roller, rolled) if checks.has_dice(game) else [],
        "roll": _roll(game, roller, rolled) if rollable else None,
    }


def _roll(game: Game, owner: str, rolled: Ability) -> SheetRoll | None:
    if not checks.has_dice(game) or owner != game.now.active or game.now.ending:
        return None
    if game.state.actors[owner].defeated:
        return None
    unrolled = checks.prepare(game, Check(skill=rolled.id, origin="card"))
    return {
        "skill": rolled.id,
        "percents": [
            checks.odds_of({**unrolled, "target": one.target})["percent"] for one in game.index.rungs
        ],
    }


def _percent(value: int, low: int, high: int) -> int:
    """A bar is empty or full only when the number is."""
    if value >= high or value <= low:
        return 100 if value >= high and (high > low or value > 0) else 0
    return min(99, max(1, 100 * (value - low) // (high - low)))


def _tracker(game: Game, stat: Stat, meter: Meter, top: int) -> SheetMeter:
    low = min(0, meter.value) if meter.min is None else min(0, meter.min)
    whole = low == 0 and not top % SCALE and not meter.value % SCALE
    return {
        "name": stat.name,
        "description": game.read(stat.description),
        "value": unfixed(meter.value),
        "goal": unfixed(top),
        "percent": _percent(meter.value, low, top),
        "word": meters.band(game, meter),
        "note": f"{signed_amount(meter.regen)} an hour" if meter.regen else "",
        "pips": top // SCALE if whole and 0 < top <= _MOST_PIPS * SCALE else 0,
    }


def _level(game: Game, stat: Stat, meter: Meter) -> SheetMeter:
    """A level once reached is kept, even if the stat then falls."""
    steps = sorted(fixed(level.at_least) for level in stat.levels)
    reached = min(meter.level, len(steps))
    goal = steps[reached] if reached < len(steps) else None
    low = steps[reached - 1] if reached else min(fixed(stat.start), meter.value)
    return {
        "name": stat.name,
        "description": game.read(stat.description),
        "value": unfixed(meter.value),
        "goal": None if goal is None else unfixed(goal),
        "percent": 100 if goal is None else _percent(meter.value, low, goal),
        "word": level_name(game, stat.id, reached),
        "note": "The highest level"
        if goal is None
        else f"{unfixed(goal - meter.value)} more to {level_name(game, stat.id, reached + 1)}",
        "pips": 0,
    }
