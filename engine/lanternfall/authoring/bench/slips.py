"""Words that load, but do not mean what their author took them to: States, costs, targets and shop hours."""

from collections.abc import Iterator

from lanternfall.world.base import Part
from lanternfall.world.conditions import FlagTest, Negatable
from lanternfall.world.effects import ChangeStat
from lanternfall.world.index import WorldIndex
from lanternfall.world.items import usual_state
from lanternfall.world.names import fold
from lanternfall.world.plot import Action, ActionCost
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.references import parts
from lanternfall.world.values import TARGET

_Parts = list[tuple[Steps, Part]]
_Finding = tuple[str, Steps]


def slips(index: WorldIndex) -> Iterator[Problem]:
    found = list(parts(index.world))
    causes = [*_states(index, found), *_unaimed(found)]
    if not index.has_scripts:  # A script may raise any stat, and set any flag.
        causes += [*_costs(index, found), *_shops(index, found)]
    return (Problem(cause, steps, severity="warning") for cause, steps in causes)


def _states(index: WorldIndex, found: _Parts) -> Iterator[_Finding]:
    for steps, part in found:
        fields = part.__dict__
        name = fields.get("state") or fields.get("was")
        item = (
            index.items.get(fields.get("alter") or fields.get("has") or fields.get("take") or "")
            if name
            else None
        )
        for field in ("state", "was"):
            if item and (state := fields.get(field)):
                usual = usual_state(state, lidded=item.holds == "in", light=item.light)
                if usual != state:
                    cause = f"{quoted(item.name)} has no State {quoted(state)}. Write {quoted(usual)}."
                    yield cause, (*steps, field)


def _unaimed(found: _Parts) -> Iterator[_Finding]:
    """An action at a foe that does nothing to it may have meant to."""
    for steps, action in found:
        if not (isinstance(action, Action) and action.target == "foe"):
            continue
        effects = [part for at, part in found if at[: len(steps)] == steps and "effects" in at[len(steps) :]]
        if any(TARGET in part.__dict__.values() for part in effects):
            continue
        for at, effect in enumerate(action.effects):
            if isinstance(effect, ChangeStat) and not effect.who and str(effect.by).startswith("-"):
                cause = (
                    f"{quoted(action.name)} harms whoever does it, and not the foe. "
                    "Add 'who: target', or 'who: player' if that is meant."
                )
                yield cause, (*steps, "effects", at)


def _costs(index: WorldIndex, found: _Parts) -> Iterator[_Finding]:
    others = (part.__dict__ for _, part in found if not isinstance(part, ActionCost | Negatable))
    changed = {name for fields in others for name in (fields.get("stat"), fields.get("change")) if name}
    for steps, cost in found:
        if isinstance(cost, ActionCost) and cost.stat not in changed:
            stat = index.stats[cost.stat]
            most = stat.max if stat.regen > 0 else stat.start
            if most is not None and cost.amount > most - (stat.min or 0):
                yield f"This can never be paid: nothing raises {quoted(stat.name)} above {most:g}.", steps


def _shops(index: WorldIndex, found: _Parts) -> Iterator[_Finding]:
    set_ = {fold(flag) for _, part in found if isinstance(flag := part.__dict__.get("set"), str)}
    for at, entity in enumerate(index.world.entities):
        unset = [
            [
                one.flag
                for one in row
                if isinstance(one, FlagTest) and not one.negated and fold(one.flag) not in set_
            ]
            for row in entity.shop_hours.any
        ]
        if unset and all(unset):
            cause = (
                f"{quoted(entity.name)} never trades: nothing sets the flag {quoted(unset[0][0])}. "
                "Write hours as '9 am to 5 pm'."
            )
            yield cause, ("entities", at, "shop_hours")
