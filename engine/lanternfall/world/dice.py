"""Checks: the dice system, skills, the difficulty ladder, boosts and combat."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from lanternfall.world import limits
from lanternfall.world.base import Many, Part, Record, keyed_by
from lanternfall.world.plot import Outcome
from lanternfall.world.values import (
    Chosen,
    Damage,
    Difficulty,
    ItemName,
    LootRef,
    Number,
    Numeric,
    Prose,
    SkillRef,
    StatRef,
    Whole,
)

System = Literal["none", "2d6", "d20"]
_RUNG_NAMES = ("Easy", "Moderate", "Hard", "Very hard", "Heroic")
_TARGETS = {"2d6": (6, 8, 10, 12, 14), "d20": (8, 12, 16, 20, 24)}


class Skill(Record):
    """Something to roll. Any stat can be rolled too, by its own name."""

    stat: StatRef = ""
    """The stat that it reads its number from."""
    base: Whole = 0
    """Added to that number."""
    description: Prose = ""
    """When it is rolled."""


class Rung(Record):
    """A step of the difficulty ladder."""

    target: Whole
    """The total that succeeds."""


class Dice(Part):
    """How checks are rolled."""

    system: Annotated[System, Chosen] = "none"
    """With none, searching, sneaking and fighting use an unmodified 2d6, and bonuses are inactive."""
    stop_for_rolls: bool = True
    """Whether the story stops at a roll card."""
    boosts: bool = True
    """Whether the world's boosts are on offer."""
    plans: bool = True
    """Whether players may try plans of their own, beyond the actions that you wrote."""
    skills: Annotated[Many[Skill], BeforeValidator(keyed_by("name", "stat"))] = Field(default_factory=list)
    """The skills."""
    ladder: Annotated[Many[Rung], BeforeValidator(keyed_by("name", "target"))] = Field(default_factory=list)
    """The difficulties, easiest first. Five usual ones, if left out."""
    search: SkillRef = ""
    """Rolled to search."""
    sneak: SkillRef = ""
    """Rolled to sneak."""
    steal: SkillRef = ""
    """Rolled to steal. The sneaking skill, if left out."""

    def rungs(self) -> list[Rung]:
        """The ladder in force."""
        targets = _TARGETS["d20" if self.system == "d20" else "2d6"]
        return self.ladder or [
            Rung.model_construct(id=name.lower().replace(" ", "-"), name=name, target=target)
            for name, target in zip(_RUNG_NAMES, targets, strict=True)
        ]


class Boost(Record):
    """Something spent on one roll, from the roll card."""

    description: Prose = ""
    """What the player reads about it."""
    kind: Annotated[Literal["reroll", "sure", "bonus"], Chosen] = "reroll"
    """A second roll after a failure, keeping the better; a sure success; or a bonus."""
    amount: Annotated[int, Field(ge=1, le=2 * limits.BONUS_SIZE), Numeric] = 2
    """The size of a bonus."""
    skills: Many[SkillRef] = Field(default_factory=list)
    """The skills that it helps. All, if left out."""
    stat: StatRef = ""
    """The tracker that pays for it."""
    points: Annotated[Number, Field(ge=0)] = 1
    """How much of the tracker it costs."""
    item: ItemName = ""
    """An item that it needs, instead of points."""
    used_up: bool = True
    """Whether it spends a use of the item, or one copy of an item without Uses."""
    while_equipped: bool = False
    """Whether the item has to be equipped."""
    mature: bool = False
    """Exists only in journeys with mature content on."""

    @model_validator(mode="after")
    def _one_cost(self) -> Self:
        if bool(self.stat) == bool(self.item):
            raise ValueError("a boost costs either points of a stat or an item")
        return self


class Combat(Part):
    """How fights go."""

    health: StatRef = ""
    """The stat that damage lowers. Whoever lacks it falls to one hit."""
    attack: SkillRef = ""
    """Rolled to hit."""
    defend: SkillRef = ""
    """Added, with its gear, to what a foe must roll to hit a player character."""
    flee: SkillRef = ""
    """Rolled to get away."""
    defence: Difficulty = ""
    """What an attack must meet, unless its target says otherwise. The second rung, if left out."""
    damage: Damage = "1"
    """What a hit does with no weapon."""
    defeat: Outcome | None = None
    """What happens when the whole party is down. They come round where they came from, if left out."""


class Fighter(Part):
    """How an entity fights."""

    attack: Whole = 0
    """Added to its attack rolls."""
    defence: Difficulty = ""
    """What an attack on it must meet. The world's, if left out."""
    damage: Damage = ""
    """What its hits do. Its weapon's or the world's, if left out."""
    loot: LootRef = ""
    """Drawn where it falls."""
    defeat_text: Prose = ""
    """What the player reads when it falls."""
