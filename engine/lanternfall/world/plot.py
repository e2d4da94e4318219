"""What carries a story: actions and topics, rules, objectives and endings."""

from collections.abc import Set
from typing import Annotated, ClassVar, Final, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from lanternfall.world import limits
from lanternfall.world.answers import spelling
from lanternfall.world.base import Many, Part, Record, keyed_by
from lanternfall.world.conditions import ALWAYS, Condition
from lanternfall.world.effects import Effects
from lanternfall.world.values import (
    Chosen,
    ClockTime,
    Difficulty,
    EntityRef,
    ItemName,
    Line,
    LocationRef,
    Minutes,
    Number,
    Percent,
    PictureFile,
    Prose,
    SkillRef,
    StatRef,
)


class Passage(Part):
    """Text for while a condition holds."""

    short_form: ClassVar[str] = "text"

    text: Prose
    """The text."""
    when: Condition = ALWAYS
    """When it is used."""


class Picture(Part):
    """A picture. Of several, the first whose condition holds is shown."""

    short_form: ClassVar[str] = "file"

    file: PictureFile
    """Its path in the world's folder."""
    when: Condition = ALWAYS
    """When it is shown."""
    alt: Line = ""
    """What it shows, for those who cannot see it."""
    tags: Many[Line] = Field(default_factory=list)
    """Words that describe it."""


class Outcome(Part):
    """What happens, and how it reads."""

    short_form: ClassVar[str] = "text"

    text: Prose = ""
    """What the player reads, and a model retells."""
    direction: Prose = ""
    """What a model is told besides. Players never see it."""
    effects: Effects = Field(default_factory=list)
    """What changes, in order."""


class ActionCheck(Part):
    """The roll that decides an action."""

    short_form: ClassVar[str] = "skill"

    skill: SkillRef = ""
    """The skill or stat to add."""
    difficulty: Difficulty = ""
    """A rung or a number. The second rung, if left out."""
    situations: Many[Line] = Field(default_factory=list)
    """Situations of item bonuses that hold for this check."""


def _can_be_typed(answer: str) -> str:
    if not spelling(answer):
        raise ValueError("an answer needs a letter or a digit, since spaces and punctuation are passed over")
    if len(answer) > limits.NAME:
        raise ValueError(f"an answer has {limits.NAME} characters at most")
    return answer


class ActionCost(Part):
    """Points of a stat that an action uses up."""

    stat: StatRef
    """The stat."""
    amount: Annotated[Number, Field(gt=0)] = 1
    """How many."""


class Action(Outcome, Record):
    """Something a player can do. As a topic, its name is the subject: "the old mill"."""

    short_form: ClassVar[str] = "name"

    phrases: Many[Line] = Field(default_factory=list)
    """Other ways to type it."""
    when: Condition = ALWAYS
    """When it can be done."""
    otherwise: Prose = ""
    """What the player reads on trying it too soon. Without this, it is as if it did not exist."""
    target: Annotated[Literal["foe", "friend", "anyone"], Chosen] | None = None
    """Whom the player aims it at. Its conditions, effects and text can then speak of `target`."""
    cost: Annotated[Many[ActionCost], BeforeValidator(keyed_by("stat", "amount"))] = Field(
        default_factory=list
    )
    """What it uses up, even if its roll fails. With too little, it is refused."""
    once: bool = False
    """Whether it goes away after it has succeeded."""
    suggested: bool = True
    """Whether it is offered as a button. If not, the player has to think of it."""
    quiet: bool = False
    """Whether the party stays Unseen."""
    minutes: Minutes | None = None
    """How long it takes. The world's usual time, if left out."""
    check: ActionCheck | None = None
    """A roll. The text and effects are then those of a success."""
    failure: Outcome | None = None
    """What happens when the roll fails."""
    plans: bool = True
    """Whether a player's own plan may stand in for it. That takes a check, and no answer."""
    answer: Many[Annotated[Line, AfterValidator(_can_be_typed)]] = Field(default_factory=list)
    """A code, a password or the answer to a riddle, which the player must give. Any one of these will do."""
    question: Prose = ""
    """What the player reads on trying it without an answer."""
    wrong: Outcome | None = None
    """What happens at a wrong answer."""
    replies: Many["Action"] = Field(default_factory=list)
    """What the player can say or do next. Each is an action, and may have replies of its own."""
    back_to: Line = ""
    """For a reply with none of its own left: the one whose replies come next, or `start`."""
    mature: bool = False
    """Exists only in journeys with mature content on."""

    @property
    def takes_plans(self) -> bool:
        """No roll does the work of knowing an answer or of paying a cost, and a plan has no target."""
        return self.check is not None and self.plans and not (self.answer or self.target or self.cost)


class PlanOutcome(Outcome):
    """What comes of a player's own plan, besides its aim."""

    short_form: ClassVar[str] = "allowed"

    allowed: bool = True
    """Whether any plan can work here."""
    when: Condition = ALWAYS
    """This counts only while it holds."""
    difficulty: Difficulty = ""
    """The least that the roll must meet: a rung or a number. The second rung, if left out."""
    minutes: Minutes | None = None
    """How long it takes. The world's usual time, if left out."""
    failure: Outcome | None = None
    """What happens when the roll fails."""


class PersonPlan(PlanOutcome):
    """What comes of a player's own plan against somebody, besides its aim."""

    aim: Annotated[Literal["any", "harm", "hinder", "calm", "sway", "recruit", "take", "price"], Chosen] = (
        "any"
    )
    """The kind of plan."""


Trigger = Literal[
    "turn", "before", "start", "enter", "leave", "time", "success", "failure",
    "gain", "lose", "equip", "unequip", "use", "find", "defeat",
]  # fmt: skip

TIMED: Final = "timed"
CommandWord = Literal[
    "timed", "go", "stray", "look", "search", "wait", "sneak", "talk", "act", "try",
    "take", "drop", "give", "steal", "equip", "unequip", "use", "buy", "sell", "pay",
    "put", "open", "close", "lock", "unlock", "light", "extinguish",
    "attack", "flee", "order", "switch",
]  # fmt: skip
"""What rules call commands. These are the words of the commands' declarations, which a test holds."""


class Rule(Outcome, Record):
    """A beat or a world event: something that happens by itself."""

    short_form: ClassVar[str] = "name"

    trigger: Annotated[Trigger, Chosen] = "turn"
    """What makes the engine look at it."""
    commands: Many[Annotated[CommandWord, Chosen]] = Field(default_factory=list)
    """For `before` and `turn`, only these commands. `timed` is any that takes time. All, if left out."""
    except_for: Many[Annotated[CommandWord, Chosen]] = Field(default_factory=list)
    """For `before` and `turn`, commands that do not count."""
    instead: bool = False
    """For `before`, whether it happens in place of the command. It then happens every time."""
    place: LocationRef = ""
    """Only at, on entering or on leaving this location."""
    item: ItemName = ""
    """For item triggers, `find` and `before`, only this item."""
    entity: EntityRef = ""
    """For `defeat`, `find` and `before`, only this entity."""
    skill: SkillRef = ""
    """For `success` and `failure`, only checks of this skill."""
    at: ClockTime | None = None
    """For `time`, the time of day to pass. Whenever time passes, if left out."""
    when: Condition = ALWAYS
    """What must hold."""
    repeat: bool = False
    """Whether it can happen more than once."""
    cooldown: Minutes = 0
    """The least time between two firings. Setting it makes the rule repeat."""
    chance: Percent = 100
    """How likely it is each time, in percent."""
    mature: bool = False
    """Exists only in journeys with mature content on."""

    @property
    def repeats(self) -> bool:
        """Whether it can happen more than once, for whatever reason."""
        return self.repeat or self.cooldown > 0 or self.replaces

    @property
    def replaces(self) -> bool:
        """Whether it happens in place of a command."""
        return self.instead and self.trigger == "before"

    def counts(self, words: Set[str]) -> bool:
        """Whether it is for a command that goes by these words."""
        chosen = not words.isdisjoint(self.commands) if self.commands else bool(words)
        return chosen and words.isdisjoint(self.except_for)


class Objective(Record):
    """A goal in the player's journal."""

    description: Prose = ""
    """What the player should know about it."""
    starts_open: bool = False
    """Whether it is in the journal from the start."""
    complete_when: Condition = ALWAYS
    """Completes it while it is open. Only an effect does, if left out."""
    deadline: Minutes = 0
    """How long after it opens it fails. The journal shows the time left. Never, if left out."""
    hints: Many[Passage] = Field(default_factory=list)
    """For a stuck player: the first whose condition holds is given."""


class Ending(Record):
    """A way for a journey to end."""

    text: Prose = ""
    """The closing passage."""
    picture: PictureFile = ""
    """Shown with it."""
    when: Condition = ALWAYS
    """Ends the journey as soon as it holds. Only an effect does, if left out."""
