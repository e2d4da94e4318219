"""A whole world."""

from typing import Annotated, Any, ClassVar, Final, Literal

from pydantic import Field

from lanternfall.world import limits
from lanternfall.world.base import Id, Many, Name, Part
from lanternfall.world.codex import CodexEntry, LoreEntry
from lanternfall.world.dice import Boost, Combat, Dice
from lanternfall.world.entities import Entity
from lanternfall.world.equipment import Body, Slot
from lanternfall.world.items import Item, LootTable, Placement
from lanternfall.world.money import Currency
from lanternfall.world.names import slug
from lanternfall.world.places import Clock, Location, Weather
from lanternfall.world.plot import Action, Ending, Objective, Rule
from lanternfall.world.sheet import SheetTable, SheetText, Stat, Trait, TraitGroup
from lanternfall.world.values import (
    HOUR,
    Chosen,
    Colour,
    Count,
    Line,
    LocationRef,
    Minutes,
    Number,
    Numeric,
    Percent,
    PictureFile,
    Prose,
)

WORLD_FORMAT: Final = 1


class InventorySettings(Part):
    """How possessions work."""

    track: Annotated[Literal["auto", "on", "off"], Chosen] = "auto"
    """With `auto`, there is an inventory if the world has items or tracked money."""
    title: Name = "Inventory"
    """What players see it called."""
    columns: Many[Name] = Field(default_factory=list)
    """Columns of your own."""
    equip_buttons: bool = True
    """Whether there are buttons to equip. The story and rules always can."""
    invent_bonuses: bool = False
    """Whether items that the story invents may have a slot and two small bonuses."""


class StoryLimits(Part):
    """What a model may do in one turn, since a player can talk a narrator into anything."""

    new_money: Count = 100
    """The most new money, in the smallest coin of each currency. New items count at their value."""
    new_items: Count = 20
    """The most new copies of items."""
    stat_share: Percent = 30
    """The most change to a stat with a min and a max, in percent of its range."""
    stat_change: Annotated[Number, Field(ge=0)] = 5
    """The most change to any other stat."""
    minutes: Minutes = 12 * HOUR
    """The most time that may pass."""
    tell_refusals: bool = True
    """Whether the narrator hears of what it recorded in vain."""


class Opening(Part):
    """Another way for a journey to begin."""

    short_form: ClassVar[str] = "text"

    name: Line = ""
    """What set-up calls it. It is numbered, if left out."""
    text: Prose
    """The passage."""


class World(Part):
    """A world: one `world.yaml` or `world.json`, with its assets beside it."""

    format: Annotated[Literal[1], Numeric] = WORLD_FORMAT
    """The version of this format."""
    id: Id = ""
    """Ties journeys to later revisions of the world. Made from the title if left out."""
    title: Name
    """What the library shows."""
    summary: Prose = ""
    """A line or two for the library."""
    tell_summary: bool = True
    """Whether the storyteller reads the summary too."""
    author: Line = ""
    """Who made it."""
    credits: Prose = ""
    """Thanks and licences."""
    language: Line = "en"
    """The language that it is written in, as a tag such as en or pt-BR."""
    accent: Colour = "#c9772b"
    """Its colour."""
    cover: PictureFile = ""
    """Its picture in the library. If left out, the first backdrop, or else the first scene's drawn one."""
    icon: PictureFile = ""
    """The icon of a site made from it."""
    intro: Prose = ""
    """The opening passage."""
    openings: Many[Opening] = Field(default_factory=list)
    """Other opening passages, which a player may choose at set-up."""
    narrator: Prose = ""
    """The premise, tone and voice, for the storyteller alone."""
    author_notes: Prose = ""
    """For you alone."""
    start: LocationRef = ""
    """Where a journey begins. The first location, if left out."""
    party_size: Annotated[int, Field(ge=1, le=limits.PARTY), Numeric] = 1
    """The most player characters in a journey."""
    own_personas: bool = True
    """Whether players may bring a persona of their own."""
    story_only: bool = False
    """Whether players may choose a journey with no inventory, money, stats, dice or fights."""
    announce_codex: bool = True
    """Whether "New Codex entry" cards may be shown."""
    grows: bool = True
    """Whether a model's story may add places, foes, traders, quests and facts."""
    corrections: bool = True
    """Whether players may correct what the story has added, and their belongings."""

    clock: Clock = Clock.model_construct()
    """The story clock."""
    inventory: InventorySettings = InventorySettings.model_construct()
    """How possessions work."""
    dice: Dice = Dice.model_construct()
    """How checks are rolled."""
    combat: Combat = Combat.model_construct()
    """How fights go."""
    story_limits: StoryLimits = StoryLimits.model_construct()
    """What a model may do in one turn."""

    locations: Annotated[Many[Location], Field(min_length=1)]
    """Where the party can be."""
    entities: Many[Entity] = Field(default_factory=list)
    """Player characters, people and creatures."""
    items: Many[Item] = Field(default_factory=list)
    """The catalogue."""
    player_items: Many[Placement] = Field(default_factory=list)
    """What every player character starts with, before their own."""
    slots: Many[Slot] = Field(default_factory=list)
    """Where things can be equipped."""
    bodies: Many[Body] = Field(default_factory=list)
    """Who has which slots. The first is the default."""
    currencies: Many[Currency] = Field(default_factory=list)
    """Money. The first is the default."""
    loot: Many[LootTable] = Field(default_factory=list)
    """Weighted tables."""
    stats: Many[Stat] = Field(default_factory=list)
    """Abilities and trackers."""
    trait_groups: Many[TraitGroup] = Field(default_factory=list)
    """Choices at set-up."""
    traits: Many[Trait] = Field(default_factory=list)
    """Qualities."""
    texts: Many[SheetText] = Field(default_factory=list)
    """Text rows of the sheet."""
    tables: Many[SheetTable] = Field(default_factory=list)
    """Tables of the sheet."""
    boosts: Many[Boost] = Field(default_factory=list)
    """What can be spent on a roll."""
    weather: Many[Weather] = Field(default_factory=list)
    """The weather table."""
    lore: Many[LoreEntry] = Field(default_factory=list)
    """The lore book, for the narrator."""
    codex: Many[CodexEntry] = Field(default_factory=list)
    """The Codex, for players."""
    actions: Many[Action] = Field(default_factory=list)
    """What a player can do anywhere."""
    rules: Many[Rule] = Field(default_factory=list)
    """What happens by itself, looked at in this order."""
    objectives: Many[Objective] = Field(default_factory=list)
    """Goals."""
    endings: Many[Ending] = Field(default_factory=list)
    """Ways to end."""

    @property
    def every_opening(self) -> list[Opening]:
        """The intro, then the other openings."""
        return [one for one in (Opening.model_construct(text=self.intro), *self.openings) if one.text]

    @classmethod
    def expand(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if not fields.get("id") and "title" in fields:
            return {**fields, "id": slug(str(fields["title"]))}
        return fields
