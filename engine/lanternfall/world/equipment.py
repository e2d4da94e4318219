"""Slots, and the Bodies that have them."""

from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from lanternfall.world import limits
from lanternfall.world.base import Many, Part, Record, keyed_by
from lanternfall.world.values import Chosen, Numeric, Percent, PictureFile, SlotRef

Share = Annotated[float, Field(ge=0, le=100), Numeric]


class Slot(Record):
    """A place to equip things, shared by every Body that has it."""

    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.SLOT_NAME)]
    """Such as Hand or Ring."""


class Box(Part):
    """Where one unit of a slot is drawn, in percent of the figure."""

    x: Share
    """Its left edge."""
    y: Share
    """Its top edge."""
    width: Share = 14
    """Its width."""
    height: Share = 12
    """Its height."""


class BodySlot(Part):
    """A slot on a Body."""

    short_form: ClassVar[str] = "slot"

    slot: SlotRef
    """The slot."""
    capacity: Annotated[int, Field(ge=1, le=limits.SLOT_CAPACITY), Numeric] = 1
    """How many items fit in it."""
    boxes: Many[Box] = Field(default_factory=list)
    """A box for each unit. Those left out are placed for you."""


class Body(Record):
    """The slots that an entity has. The world's first Body is the default."""

    slots: Annotated[Many[BodySlot], BeforeValidator(keyed_by("slot", "capacity"))] = Field(
        default_factory=list
    )
    """Its slots."""
    figure: Annotated[Literal["humanoid", "quadruped", "plain", "custom"], Chosen] = "humanoid"
    """What is drawn behind the boxes."""
    picture: PictureFile = ""
    """The custom figure."""
    opacity: Percent = 100
    """How strongly the custom figure shows, in percent."""
    height: Annotated[int, Field(ge=40, le=250), Numeric] = 110
    """The figure's height, in percent of its width."""
