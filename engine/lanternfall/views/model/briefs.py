"""The shapes of the narrator's and the referee's views. An empty field has nothing to tell."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CatalogueLine:
    """What an item is, never where it is."""

    id: str
    name: str
    line: str
    """Its name, slot, bonuses, worth and text."""
    short: str
    """The same with its summary, for when room is short."""
    found: bool
    """Whether it lay undiscovered at the start, and so must stay out of what servers cache."""
    closed: bool
    """Whether the plot keeps the story from handing it over."""


@dataclass(frozen=True)
class StatMeaning:
    line: str
    hidden: bool
    changeable: bool
    """By the story."""
    on_sheet: bool
    """Whether the player can read it on a sheet of the party's."""


@dataclass(frozen=True)
class PersonBrief:
    name: str
    description: str
    notes: str
    """What only the storyteller knows."""
    status: list[str]
    """Such as "acting now", "following the party" or "concealed from the player"."""
    stats: list[str]
    traits: list[str]
    sheet: list[str]
    items: list[str]
    """Name, quantity, State, whether equipped; both faces of what the player cannot make out."""
    money: list[str]
    wares: list[str]
    knows: list[str]
    """What they have learnt of the party."""


@dataclass(frozen=True)
class SceneBrief:
    name: str
    description: str
    lore: str
    notes: str
    time: str
    weather: str
    status: list[str]
    """Such as the party being Unseen, or the round of a fight."""
    features: list[str]
    exits: list[str]
    items: list[str]
    clues: list[str]
    open_ended: bool
    """Whether no author wrote it, so that what is there is the story's to say."""
    undescribed: bool
    unnamed: bool
    closed: bool
    """Whether the story may add no place or foe here, in a world that otherwise grows."""


@dataclass(frozen=True)
class NarratorView:
    """Everything that a narrator may know: nothing undiscovered, no unrevealed lore, no author's notes."""

    title: str
    premise: str
    blurb: str
    """The start of the premise, which the player has read in the library."""
    language: str
    mature: bool
    grows: bool
    inventory: bool
    """When it is off, no prompt may mention it."""
    money: list[str]
    """Each currency, with its coins."""
    catalogue: list[CatalogueLine]
    at_hand: list[str]
    """The ids of the items in the scene, the party's included."""
    plot_items: list[str]
    """The names of those that the plot keeps the story from moving."""
    stat_meanings: list[StatMeaning]
    readings: list[str]
    """The Codex text of carried items whose authors chose that."""
    scene: SceneBrief
    party: list[PersonBrief]
    others: list[PersonBrief]
    global_stats: list[str]
    objectives: list[str]
    quests: list[str]
    """The story's own that are open, or have a reward owing."""
    current: list[str]
    """The sentences that show values, of the texts that servers cache. Those texts go without them."""


@dataclass(frozen=True)
class ActionBrief:
    key: str
    label: str
    phrases: list[str]
    takes_plans: bool
    is_topic: bool
    is_reply: bool = False
    has_answer: bool = False
    target: str = ""
    """Whom it must be aimed at, such as "the foe that it is aimed at"."""


@dataclass(frozen=True)
class RefereeView:
    """What a structured call needs beyond the narrator's view."""

    actions: list[ActionBrief]
    destinations: list[str]
    """Every authored place that is known, and the made ones that are near or new."""
    locked: list[str]
    """The neighbouring places whose ways are locked."""
    boosting: dict[str, str]
    """The held items that are spent on rolls, each with what it helps."""
    skills: list[str]
    """Empty in a world without dice."""
    rollable: list[str]
    """The skills, and the stats that can be rolled by their own names."""
    difficulties: list[str]
    situations: list[str]
    """Those of the acting character's equipped items, to be judged at a check."""
    stats: list[str]
    """Those that the story may change."""
    slots: list[str]
    invent_bonuses: bool
    can_fight: bool
    can_trade: bool


@dataclass(frozen=True)
class HidingPlace:
    """Where something lies, never what. Only the call that judges a search sees these."""

    id: str
    placement: str
    clue: str


@dataclass(frozen=True)
class SoftGate:
    location: str
    name: str
    hint: str
