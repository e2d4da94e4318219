"""Likely mistakes in rules that choose their commands, and in timers, deadlines and schedules."""

from collections.abc import Iterator

from lanternfall.world.conditions import ClockTest
from lanternfall.world.entities import Entity
from lanternfall.world.index import WorldIndex
from lanternfall.world.plot import Rule
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.references import parts

_Finding = tuple[str, Steps]
"""The cause, and the steps from the part to its field."""


def mistimings(index: WorldIndex) -> Iterator[Problem]:
    for steps, part in parts(index.world):
        if isinstance(part, Rule):
            found = list(_rule(part))
        elif isinstance(part, Entity):
            found = list(_entity(index, part))
        elif isinstance(part, ClockTest) and part.after == part.until:
            found = [("These hours end when they begin, so they are the whole day.", ("until",))]
        else:
            continue
        yield from (Problem(cause, (*steps, *field), severity="warning") for cause, field in found)


def _rule(rule: Rule) -> Iterator[_Finding]:
    name = quoted(rule.name)
    if rule.instead and not rule.replaces:
        yield f"{name} replaces nothing: only a rule with the trigger 'before' can.", ("instead",)
    if rule.trigger not in ("before", "turn"):
        for field in (field for field in ("commands", "except_for") if getattr(rule, field)):
            yield f"The commands of {name} are ignored: only 'before' and 'turn' choose among them.", (field,)
    elif rule.commands and set(rule.commands) <= set(rule.except_for):
        yield f"{name} can never fire: it leaves out every command that it lists.", ("except_for",)
    narrowed = rule.commands or rule.except_for or rule.item or rule.entity or rule.when or rule.cooldown
    if rule.replaces and not (narrowed or rule.effects) and rule.chance == 100:
        yield f"{name} replaces every command, for ever. Choose some, or give it a condition.", ("commands",)
    elif rule.replaces and not (rule.text or rule.effects):
        yield f"{name} stops a command without saying why. Give it some text.", ("text",)


def _entity(index: WorldIndex, entity: Entity) -> Iterator[_Finding]:
    name = quoted(entity.name)
    if entity.shop_hours and not (entity.trades or entity.wares):
        yield f"{name} has shop hours, but does not trade.", ("shop_hours",)
    if not entity.schedule:
        return
    if entity.role in ("persona", "custom"):
        yield f"{name} exists only when played, so never keeps this schedule.", ("schedule",)
    if any(row.entity == entity.id for place in index.locations for row in place.creatures):
        yield f"Only one {name} keeps this schedule, besides those that locations list.", ("schedule",)
    if len({stop.place for stop in entity.schedule}) == 1 and not all(stop.when for stop in entity.schedule):
        yield f"{name} never moves: a stop lasts until the next. Add one for when they leave.", ("schedule",)
    taken: set[int] = set()
    for at, stop in enumerate(entity.schedule):
        time = stop.at % index.world.clock.day_length
        if time in taken:
            yield f"{name} never makes this stop: an earlier one has the same time.", ("schedule", at, "at")
        if not stop.when:
            taken.add(time)
