"""Entities: player characters, people and creatures are one type."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from lanternfall.world import limits
from lanternfall.world.base import Many, Part, Record, Ref, keyed_by
from lanternfall.world.conditions import ALWAYS, Condition
from lanternfall.world.dice import Fighter
from lanternfall.world.items import Hiding, Placement
from lanternfall.world.money import Ware
from lanternfall.world.plot import Action, Passage, PersonPlan, Picture
from lanternfall.world.sheet import SheetRow, StatValue
from lanternfall.world.values import (
    AWAY,
    Attitude,
    BodyRef,
    Chosen,
    ClockTime,
    Difficulty,
    Line,
    LocationRef,
    Notes,
    Percent,
    Prose,
    TraitRef,
)

_TIME = r"(\d{1,2}(?:[:.]\d\d)? ?(?:[ap]\.?m\.?)?|noon|midday|midnight)"
_HOURS = re.compile(rf"(?:from )?{_TIME} ?(?:to|until|till|[-\u2013]) ?{_TIME}")


def _between(hours: object) -> object:
    """ "9 am to 5 pm" or "9-17" as a test. In "9-5" the hours are in doubt, and are left to be refused."""
    found = _HOURS.fullmatch(hours.strip().lower()) if isinstance(hours, str) else None
    if not found:
        return hours
    times = list(found.groups())
    if all(map(str.isdecimal, times)) and max(map(int, times)) > 12:
        times = [f"{hour}:00" for hour in times]
    return {"after": times[0], "until": times[1]}


class Stop(Part):
    """Where somebody is from one time of day, until their next stop."""

    at: ClockTime
    """When they get there, by the world's clock."""
    place: Annotated[Line, Ref(("location",), words=(AWAY,))]
    """Where they go. With `away`, they are nowhere to be found."""
    when: Condition = ALWAYS
    """They skip this stop unless it holds. Of two at one time, the first that holds counts."""


class Entity(Hiding, Record):
    """Somebody or something that acts."""

    role: Annotated[Literal["character", "creature", "persona", "custom"], Chosen] = "character"
    """A persona exists only when played. `custom` gives its Body and sheet to a player's own persona."""
    playable: bool = False
    """Whether a character or creature can be played. A persona always can."""
    plural: Line = ""
    """What several such creatures are called. In an English world, it is made from the name if left out."""
    aliases: Many[Line] = Field(default_factory=list)
    """Other words that a player may type for it."""
    description: Prose = ""
    """Players and the storyteller read it."""
    variants: Many[Passage] = Field(default_factory=list)
    """The first whose condition holds replaces the description."""
    narrator: Prose = ""
    """For the storyteller alone."""
    pictures: Many[Picture] = Field(default_factory=list)
    """Its portraits."""
    home: LocationRef = ""
    """Where it starts. Nowhere, if left out."""
    schedule: Annotated[
        Many[Stop], Field(max_length=limits.SCHEDULE_STOPS), BeforeValidator(keyed_by("at", "place"))
    ] = Field(default_factory=list)
    """Where it is from each time of day until the next. This takes the place of its home."""
    attitude: Attitude = "neutral"
    """What it does on seeing the party."""
    greetings: Many[Passage] = Field(default_factory=list)
    """What it says on greeting or being spoken to: the first whose condition holds."""
    replies: Many[Action] = Field(default_factory=list)
    """What a player can say on talking to it, which starts a conversation."""
    shrug: Prose = ""
    """What it says when asked about something that is not a topic."""
    topics: Many[Action] = Field(default_factory=list)
    """What it can be asked about."""
    actions: Many[Action] = Field(default_factory=list)
    """What a player can do while it is in sight."""
    stats: Annotated[Many[StatValue], BeforeValidator(keyed_by("stat", "value"))] = Field(
        default_factory=list
    )
    """Its own stats."""
    traits: Many[TraitRef] = Field(default_factory=list)
    """Traits that it starts with."""
    possible_traits: Many[TraitRef] = Field(default_factory=list)
    """Traits on its list that start off."""
    rows: Many[SheetRow] = Field(default_factory=list)
    """What its sheet starts with."""
    body: BodyRef = ""
    """The world's first Body, if left out. With `none` it equips nothing."""
    items: Many[Placement] = Field(default_factory=list)
    """What it starts with, equipped in this order."""
    purse: bool = False
    """Its money can run out even though it starts with none. Coins or a money stat do the same."""
    trades: bool = False
    """Whether it sells what it carries and buys from the player. Having wares does the same."""
    wares: Many[Ware] = Field(default_factory=list)
    """What it sells without running out."""
    shop_hours: Condition = ALWAYS
    """When it trades, such as between two times of day. Always, if left out."""
    buys_at: Percent = 100
    """What it pays, in percent of an item's value."""
    alertness: Difficulty = ""
    """What sneaking past it or stealing from it must meet. The second rung, if left out."""
    fighter: Fighter | None = None
    """How it fights. A character without this, who never attacks, cannot be attacked."""
    plans: Many[PersonPlan] = Field(default_factory=list)
    """What comes of a player's own plans against it: the first that fits. With `no`, none works."""
    mature: bool = False
    """Exists only in journeys with mature content on."""
    author_notes: Notes = ""
    """For you alone."""

    @classmethod
    def expand(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if "shop_hours" in fields:
            fields = {**fields, "shop_hours": _between(fields["shop_hours"])}
        return super().expand(fields)

    @property
    def can_be_played(self) -> bool:
        """Whether set-up offers it."""
        return self.role == "persona" or (self.playable and self.role != "custom")
