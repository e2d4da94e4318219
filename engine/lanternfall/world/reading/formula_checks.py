"""What formulas and targets need of the rest of the world."""

from collections.abc import Iterator

from lanternfall.world.amounts import formulas_in
from lanternfall.world.base import Part
from lanternfall.world.conditions import Negatable
from lanternfall.world.effects import Guarded
from lanternfall.world.index import WorldIndex
from lanternfall.world.model import World
from lanternfall.world.names import nearest
from lanternfall.world.plot import Action, Rule
from lanternfall.world.problems import Problem, Steps
from lanternfall.world.reading.right_forms import for_formula
from lanternfall.world.references import KINDS, records_of, words_taken_by
from lanternfall.world.values import TARGET

_NO_TARGET = "Only an action with a target can speak of one. Give the action a target, such as foe."
_NO_DICE = (
    "Dice cannot be rolled here, since this condition is read without anything happening. "
    "Roll them in the condition of an effect or a rule, or give the action a check."
)
_TO_ITS_CONDITION = len(("when", "any", "row", "test"))


def formula_faults(world: World, found: dict[Steps, Part]) -> Iterator[Problem]:
    """`found` is every part of the world."""
    index: WorldIndex | None = None
    is_a_record = any(one.id == TARGET for one in (*world.entities, *world.locations, *world.items))
    for steps, part in found.items():
        for field in () if is_a_record else words_taken_by(type(part), TARGET):
            if part.__dict__[field] == TARGET and not _is_aimed(found, steps):
                yield Problem(_NO_TARGET, (*steps, field))
        for field, text in formulas_in(part).items():
            index = index or WorldIndex(world)
            yield from _faults(index, found, (*steps, field), text)


def _is_aimed(found: dict[Steps, Part], steps: Steps) -> bool:
    around = (found.get(steps[:length]) for length in range(len(steps), 0, -1))
    return next((bool(part.target) for part in around if isinstance(part, Action)), False)


def _faults(index: WorldIndex, found: dict[Steps, Part], steps: Steps, text: str) -> Iterator[Problem]:
    from lanternfall.world.formulas import FormulaError, parse  # Most worlds have none.

    try:
        formula = parse(text, index.id_of, aimed=_is_aimed(found, steps))
    except FormulaError as fault:
        cause, form = str(fault), for_formula(fault.name)
        likely = meant(index.world, fault.name, fault.kinds)
        if likely and "-" in likely:
            form = ""  # The hyphen is the name's own.
        yield Problem(f"{cause[0].upper()}{cause[1:]}. {form}".strip(), steps, None if form else likely)
        return
    part = steps[:-1]
    is_rolled = isinstance(found.get(part[:-_TO_ITS_CONDITION]), Guarded | Rule)
    if formula.dice and isinstance(found[part], Negatable) and not is_rolled:
        yield Problem(_NO_DICE, steps)


def meant(world: World, name: str, kinds: tuple[str, ...]) -> str | None:
    """The record that an unknown name is likeliest to be a slip for."""
    return nearest(
        name, [record.name for kind in kinds if kind in KINDS for record in records_of(world, kind)]
    )
