"""Creates the slots that a world uses without declaring, so that simple gear needs no set-up."""

from lanternfall.world import limits
from lanternfall.world.base import LONGEST_ID
from lanternfall.world.equipment import Body, BodySlot, Slot
from lanternfall.world.model import World
from lanternfall.world.names import Numbering, fold_accents, slug
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.reading.did_you_mean import Hints
from lanternfall.world.reading.identity import RESERVED, Written


def declare_slots(world: World, written: Written, hints: Hints, problems: list[Problem]) -> World:
    """A slot that only items name joins the default Body, unless the author wrote `bodies: []`."""
    slots = list(world.slots)
    ids = Numbering("-{}", LONGEST_ID, (*RESERVED, *(slot.id for slot in slots)), key=str)
    known = {fold_accents(label) for slot in slots for label in (slot.id, slot.name)}

    def declare(label: str, steps: Steps, declared: list[str]) -> None:
        if not label or fold_accents(label) in known:
            return
        known.add(fold_accents(label))
        if len(label) > limits.SLOT_NAME:
            problems.append(Problem(f"A slot's name can have at most {limits.SLOT_NAME} characters.", steps))
        elif meant := hints.slip(label, declared):
            problems.append(Problem(f"{quoted(label)} is a new slot.", steps, meant, "warning"))
        slots.append(Slot.model_construct(id=ids.take(slug(label)), name=label))

    names = [slot.name for slot in slots]
    for at, body in enumerate(world.bodies):
        for position, row in enumerate(body.slots):
            declare(row.slot, ("bodies", at, "slots", position, "slot"), names)
    names = [slot.name for slot in slots]
    for at, item in enumerate(world.items):
        for position, label in enumerate(item.slots):
            declare(label, ("items", at, "slots", position), names)
    if len(slots) > limits.RECORDS_OF_A_KIND:
        problems.append(Problem(f"A world can have at most {limits.RECORDS_OF_A_KIND:,} slots.", ("items",)))

    bodies = world.bodies
    homeless = [BodySlot.model_construct(slot=slot.id) for slot in (slots[len(names) :] if bodies else slots)]
    if homeless and bodies:
        bodies = [bodies[0].model_copy(update={"slots": [*bodies[0].slots, *homeless]}), *bodies[1:]]
    elif homeless and not written(("bodies",)):
        bodies = [Body.model_construct(id="default", name="Default", slots=homeless)]
    return world.model_copy(update={"slots": slots, "bodies": bodies})
