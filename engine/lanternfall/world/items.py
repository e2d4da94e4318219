"""Items: the catalogue's definitions, and the rows that place copies in the world."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from lanternfall.world import limits
from lanternfall.world.base import Many, Name, Part, Record, Widget, keyed_by
from lanternfall.world.codex import Listed
from lanternfall.world.conditions import ALWAYS, Condition
from lanternfall.world.names import fold_accents
from lanternfall.world.plot import Action, Picture
from lanternfall.world.values import (
    Chosen,
    Concealment,
    Count,
    CurrencyRef,
    Damage,
    Facet,
    ItemName,
    Line,
    LocationRef,
    Markdown,
    Minutes,
    Number,
    Numeric,
    Prose,
    Quantity,
    Script,
    SkillRef,
    SlotRef,
    StatRef,
    TraitRef,
)

ItemTitle = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.ITEM_NAME)]
ItemText = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=limits.ITEM_DESCRIPTION), Widget("prose")
]
ItemState = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.ITEM_STATE)]
Timing = Literal["equipped", "owned", "used", "obtained"]

OPEN, CLOSED, LOCKED = "open", "closed", "locked"
LIT, UNLIT, BURNT_OUT = "lit", "unlit", "burnt out"
"""The States that mean something to a container, and to a light."""

_LID_WORDS = {"shut": CLOSED, "unlocked": CLOSED, "opened": OPEN}
_FLAME_WORDS = {"off": UNLIT, "out": UNLIT, "extinguished": UNLIT, "on": LIT, "burning": LIT, "alight": LIT}


def usual_state(state: str, *, lidded: bool, light: bool) -> str:
    """The State that the rules know, for another word that can only mean it."""
    words = {**(_LID_WORDS if lidded else {}), **(_FLAME_WORDS if light else {})}
    return words.get(state.strip().lower(), state)


INVENTED = "+"
"""The ids of plain items start with this, which no catalogue id can."""


def plain_id(name: str) -> str:
    """The id in play of an item that is not in the catalogue."""
    return INVENTED + fold_accents(name[: limits.ITEM_NAME])


def _not_zero(amount: int) -> int:
    if amount == 0:
        raise ValueError("a bonus cannot be 0")
    return amount


class Bonus(Part):
    """A line on checks while the item is equipped. It counts once, however many copies are worn."""

    skill: SkillRef
    """The skill or stat. A stat's bonus reaches every skill that reads it."""
    amount: Annotated[
        int, Field(ge=-limits.BONUS_SIZE, le=limits.BONUS_SIZE), Numeric, AfterValidator(_not_zero)
    ]
    """Negative for a penalty."""
    place: LocationRef = ""
    """Counts only at this location, and at those inside it."""
    situation: Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.SITUATION)] = ""
    """Counts only when the storyteller judges that this holds, such as "in the dark"."""
    when: Condition = ALWAYS
    """With no model to judge it, the situation holds while this does."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.place and self.situation:
            raise ValueError("a bonus counts at a place or in a situation, not both")
        return self


class ItemEffect(Part):
    """What an item does to its owner's stats or traits. When it ends, it gives back what it gave."""

    stat: StatRef = ""
    """The stat to change."""
    facet: Facet = "value"
    """Which of the stat's numbers."""
    amount: Number = 0
    """How much to add."""
    trait: TraitRef = ""
    """A trait to grant, instead of a stat to change."""
    timing: Annotated[Timing, Chosen] = "equipped"
    """While equipped, while owned, after it is used, or once when first obtained."""
    duration: Minutes | None = None
    """After use, how long it lasts. For good, if left out."""

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if bool(self.stat) == bool(self.trait):
            raise ValueError("an item's effect needs either a stat or a trait")
        return self


class Placeholder(Part):
    """A word rolled once a journey, written `{label}` in the item's names and texts."""

    label: Name
    """What it is called."""
    values: Annotated[Many[Name], Field(min_length=1)]
    """What it may come out as."""


class Scripts(Part):
    """Starlark code for the item's events."""

    gained: Script = ""
    """Runs when an owner or a location gains a copy."""
    lost: Script = ""
    """Runs when an owner or a location loses a copy."""
    equipped: Script = ""
    """Runs when a copy is equipped."""
    unequipped: Script = ""
    """Runs when a copy is unequipped."""
    used: Script = ""
    """Runs when a copy is used."""


class Item(Listed, Record):
    """A thing that can be owned. Play makes copies of it."""

    name: Annotated[ItemTitle, Field(min_length=1)]
    """Unique in the world, whatever the case and accents."""
    plural: ItemTitle = ""
    """What several are called. In an English world, it is made from the name if left out."""
    aliases: Many[Line] = Field(default_factory=list)
    """Other words that a player may type for it."""
    description: ItemText = ""
    """How it looks and feels. Players and the storyteller read it."""
    rarity: Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.RARITY)] = ""
    """Any word. Common, Uncommon, Rare, Epic and Legendary have colours."""
    icon: Annotated[Line, Widget("icon")] = "auto"
    """An icon's name, `auto` to pick one from the name, or `none` to show the picture."""
    pictures: Many[Picture] = Field(default_factory=list)
    """Their conditions read the item's owner."""
    text: Markdown = ""
    """Its Codex page, in Markdown."""
    found_by_holding: bool = True
    """Whether holding a secret item lists it in the Codex."""

    unidentified_name: ItemTitle = ""
    """The name that players see until a copy is identified."""
    unidentified_description: ItemText = ""
    """The description that players see until a copy is identified."""
    clue: Prose = ""
    """What the scene shows while a copy lies undiscovered."""
    placement: Prose = ""
    """Where a search must look for an undiscovered copy."""

    tell: bool = True
    """Whether the storyteller is given a line about it every turn."""
    tell_undiscovered: bool = False
    """Give that line even while every copy is undiscovered."""
    reads: Annotated[Literal["description", "codex", "own"], Chosen] = "description"
    """The storyteller reads the description, that and the Codex text while carried, or its own text."""
    narrator: Prose = ""
    """For the storyteller alone: read after the description, or instead of it."""
    summary: Prose = ""
    """What the storyteller reads instead when room is short."""

    value: Count | None = None
    """What it is worth, in the smallest coin."""
    currency: CurrencyRef = ""
    """What it is priced in. The first currency if left out; `none` for no price."""
    stackable: bool = True
    """Whether like copies share a row. Never so with 2 uses or more, or if it holds things."""
    uses: Quantity | None = None
    """How often each copy can be used. Without limit, if left out."""
    when_empty: Annotated[Literal["gone", "stays", "becomes", "changes_state"], Chosen] = "gone"
    """What a copy's last use leaves."""
    becomes: ItemName = ""
    """The item that an empty copy turns into."""
    empty_state: ItemState = ""
    """The State that an empty copy takes."""
    state: ItemState = ""
    """The word that each copy starts with, such as "unlit"."""
    holds: Annotated[Literal["none", "in", "on"], Chosen] = "none"
    """`in` makes it a container, and `on` a surface. With the State open, closed or locked it has a lid."""
    key: ItemName = ""
    """The item that locks and unlocks it. With a key and no State, it starts locked."""
    locked_text: Prose = ""
    """What the player reads on trying to open it while it is locked."""
    fixed: bool = False
    """It cannot be taken. A rule can still move it."""
    light: bool = False
    """It lights a dark place. With the State lit or unlit, it can be lit and put out."""
    burns: Minutes = 0
    """How long each copy can give light. Without end, if left out."""
    bound: bool = False
    """The player cannot drop, give or sell it. The story can still move it."""
    open_to_story: bool = False
    """Whether a model's story may give, take and use it even though the plot depends on it."""
    use_text: Prose = ""
    """What the player reads on using it."""

    slots: Many[SlotRef] = Field(default_factory=list)
    """Where it is equipped, in the order tried."""
    fills: Annotated[Literal["either", "all"], Chosen] = "either"
    """Whether it takes one of its slots or all of them."""
    bonuses: Annotated[
        Many[Bonus], Field(max_length=limits.BONUSES), BeforeValidator(keyed_by("skill", "amount"))
    ] = Field(default_factory=list)
    """Lines on checks while it is equipped."""
    damage: Damage = ""
    """What a hit does while it is equipped, such as 1d6+1."""
    requires: Condition = ALWAYS
    """What an owner needs to have it equipped, its own effects aside."""
    effects: Many[ItemEffect] = Field(default_factory=list)
    """What it does to its owner."""
    actions: Many[Action] = Field(default_factory=list)
    """What a player can do while it is held or in sight."""
    scripts: Scripts | None = None
    """Code for its events."""
    placeholders: Many[Placeholder] = Field(default_factory=list)
    """Words rolled once a journey."""

    @classmethod
    def expand(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if "when_empty" not in fields:
            if fields.get("becomes"):
                fields = {**fields, "when_empty": "becomes"}
            elif fields.get("empty_state"):
                fields = {**fields, "when_empty": "changes_state"}
        if fields.get("holds") in ("yes", "true"):  # As a choice, it would be read as "on".
            raise ValueError("holds needs 'in' for a container, or 'on' for a surface")
        if isinstance(state := fields.get("state"), str):
            lidded = str(fields.get("holds")).lower() == "in"
            light = str(fields.get("light")).lower() in ("true", "yes", "on")
            fields = {**fields, "state": usual_state(state, lidded=lidded, light=light)}
        return super().expand(fields)

    @property
    def stacks(self) -> bool:
        """Whether like copies share a row."""
        return self.stackable and (self.uses or 0) <= 1 and self.holds == "none"

    @property
    def is_container(self) -> bool:
        """Whether things can be put in it, or on it."""
        return self.holds != "none"

    @property
    def first_state(self) -> str:
        """The State of a new copy."""
        return self.state or (LOCKED if self.key and self.holds == "in" else "")

    @property
    def disguised(self) -> bool:
        """Whether copies start unidentified."""
        return bool(self.unidentified_name or self.unidentified_description)

    @property
    def equippable(self) -> bool:
        """Stat effects alone do not make gear."""
        return bool(self.slots or self.bonuses)


class Cell(Part):
    """A value in a column of a sheet table."""

    column: Name
    """The column."""
    value: Line = ""
    """What it holds."""


Cells = Annotated[Many[Cell], BeforeValidator(keyed_by("column", "value"))]


class Hiding(Part):
    """How a thing starts out of sight."""

    concealment: Concealment = "visible"
    """The narrator knows of a concealed thing. Only a search or a rule finds an undiscovered one."""
    placement: Prose = ""
    """Where a search must look. Any good search finds it, if left out."""
    clue: Prose = ""
    """What the scene shows while it is undiscovered."""


class Placement(Hiding):
    """Copies of an item that a new journey begins with."""

    short_form: ClassVar[str] = "item"

    item: ItemName
    """The item."""
    quantity: Quantity = 1
    """How many."""
    equipped: bool = False
    """Whether its owner starts with it on."""
    starts_here: bool = True
    """If not, it only arrives by respawning."""
    cap: Quantity | None = None
    """The most that respawning allows at once. The quantity, if left out."""
    respawn: Minutes = 0
    """How often one comes back. Never, if left out."""
    cells: Cells = Field(default_factory=list)
    """Its values in the inventory's own columns."""
    contents: "Many[Placement]" = Field(default_factory=list)
    """What each copy starts with, in it or on it."""


def with_contents(rows: Iterable[Placement]) -> Iterator[Placement]:
    """The rows, each followed by all those inside it."""
    for row in rows:
        yield row
        yield from with_contents(row.contents)


class LootRow(Part):
    """One result of a draw."""

    short_form: ClassVar[str] = "item"

    item: ItemName = ""
    """What is drawn. Nothing, if left out."""
    quantity: Quantity = 1
    """How many."""
    weight: Quantity = 1
    """How likely it is beside the other rows."""
    text: Prose = ""
    """What the player reads."""
    when: Condition = ALWAYS
    """It can be drawn only while this holds."""


class LootTable(Record):
    """A weighted table to draw from."""

    rows: Many[LootRow] = Field(default_factory=list)
    """What can be drawn."""
