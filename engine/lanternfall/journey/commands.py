"""Commands: everything that a player, the story or a rule can ask for. Turns store them.

A thing is named as its source knows it: by a handle from a view, an id, or a name. A holder may
also be "player" (whoever is acting) or "here".
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from lanternfall.journey.records import Tier
from lanternfall.world import limits

Source = Literal["player", "story", "rule", "setup"]
Word = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
HowMany = Annotated[int, Field(ge=1, le=limits.QUANTITY)]


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Order(Stored):
    actor: Word = ""
    """Who does it. The player character whose go it is, if left out."""
    source: Source = "player"
    """Who asks. Steps 2 and 4 of a turn set this themselves, whatever a command claims."""


class OfItem(Order):
    item: Word


class OfCopies(OfItem):
    quantity: HowMany = 1


class Sum(Stored):
    """Part of a price: "5 silver". With no unit, the item's currency or else the first."""

    amount: Annotated[float, Field(ge=0, le=limits.NUMBER, allow_inf_nan=False)]
    unit: Word = ""


class CheckLine(Stored):
    """A line on a check, or a bonus on an invented item."""

    label: Word
    """The reason for a line; the skill of a bonus."""
    amount: int
    situation: Word = ""


class Gear(OfItem):
    """From the story. It counts only for a new invented item, in a world that allows it."""

    slot: Word = ""
    bonuses: list[CheckLine] = Field(default_factory=list)


class Attempt(Order):
    """Anything that no other command covers. It takes time, and is seen unless it is quiet."""

    do: Literal["attempt"] = "attempt"
    quiet: bool = True


class Look(Order):
    """Look at a thing, a person, a feature or, with no target, the place."""

    do: Literal["look"] = "look"
    target: Word = ""


class Hint(Order):
    do: Literal["hint"] = "hint"


class Wait(Order):
    """Rest or wait. From the story, how long the whole turn took."""

    do: Literal["wait"] = "wait"
    minutes: Annotated[int, Field(ge=0, le=limits.MINUTES)] = 10
    manner: Literal["wait", "rest", "sleep"] = "wait"
    """Only the telling differs."""
    awaiting: Word = ""
    """Somebody. If their schedule will bring them here, the wait lasts until then."""


class Travel(Order):
    """Go to a neighbouring place, or along a known route."""

    do: Literal["travel"] = "travel"
    to: Word
    barred: Word = ""
    """A location on the way whose soft gate the referee keeps shut."""
    direct: bool = False
    """Not by a way round, since a direction was given."""


class Explore(Travel):
    """Go to a place that may be on no map yet."""

    do: Literal["explore"] = "explore"  # type: ignore[assignment]  # It is a trip in every other way.
    minutes: Annotated[int, Field(ge=0, le=limits.MINUTES)] = 0
    """How far off it is, if it is new. The world's usual time, if left out."""
    description: Word = ""


class Talk(Order):
    """Speak to somebody, about something that is not one of their topics."""

    do: Literal["talk"] = "talk"
    to: Word
    about: Word = ""


class Act(Order):
    """Do an authored action, or raise a topic."""

    do: Literal["act"] = "act"
    action: Word
    """Its key."""
    target: Word = ""
    """Whom it is aimed at, if it takes a target. It may be left out where only one is likely."""
    answer: Word = ""
    """The player's guess, in their own words, for an action that has an answer. With none, it asks."""


class BreakOff(Order):
    """End a conversation without a reply, or leave a question unanswered."""

    do: Literal["break_off"] = "break_off"


class Take(OfCopies):
    do: Literal["take"] = "take"
    holder: Word = ""


class Drop(OfCopies):
    do: Literal["drop"] = "drop"


class Give(OfCopies):
    do: Literal["give"] = "give"
    to: Word


class Equip(OfItem):
    do: Literal["equip"] = "equip"
    slot: Word = ""
    """One of an either-of item's slots. The first that is free, if left out."""


class Unequip(OfItem):
    do: Literal["unequip"] = "unequip"


class Use(OfItem):
    do: Literal["use"] = "use"
    used_up: bool = False
    """For an item outside the catalogue, whether using it ends it."""


class Put(OfCopies):
    """Put something in a container, or on a surface."""

    do: Literal["put"] = "put"
    to: Word


class Open(OfItem):
    """Open a container, unlocking it first if its key is at hand."""

    do: Literal["open"] = "open"


class Shut(OfItem):
    do: Literal["close"] = "close"


class WithKey(OfItem):
    key: Word = ""
    """What is tried in the lock. Whatever fits, if left out."""


class Lock(WithKey):
    do: Literal["lock"] = "lock"


class Unlock(WithKey):
    do: Literal["unlock"] = "unlock"


class Light(OfItem):
    do: Literal["light"] = "light"


class Extinguish(OfItem):
    do: Literal["extinguish"] = "extinguish"


class Buy(OfCopies, Gear):
    do: Literal["buy"] = "buy"
    seller: Word = ""
    price: list[Sum] = Field(default_factory=list)
    """For all of them. Only the story and rules may name one."""


class Sell(OfCopies):
    do: Literal["sell"] = "sell"
    buyer: Word = ""
    price: list[Sum] = Field(default_factory=list)


class Pay(Order):
    """The actor pays. From the story, a payer that the world does not know brings new money."""

    do: Literal["pay"] = "pay"
    to: Word = ""
    price: list[Sum]


class Transfer(OfCopies, Gear):
    """Move copies. With no giver they are new; with no taker they are gone."""

    do: Literal["transfer"] = "transfer"
    giver: Word = ""
    taker: Word = ""
    label: Word = ""
    """What the story calls the item, if not by its name: in another language, say."""


class SetState(OfItem):
    do: Literal["set_state"] = "set_state"
    state: Word = ""
    holder: Word = ""


class Reveal(OfItem):
    """Bring a concealed item or entity into view or, if it is in view, identify it."""

    do: Literal["reveal"] = "reveal"
    holder: Word = ""


class Adjust(Order):
    """Change the actor's stat, or a global one."""

    do: Literal["adjust"] = "adjust"
    stat: Word
    by: Annotated[float, Field(ge=-limits.NUMBER, le=limits.NUMBER, allow_inf_nan=False)]
    facet: Literal["value", "max"] = "value"


class Arrive(Order):
    """Somebody enters the scene. A name that the world does not know is a new entity."""

    do: Literal["arrive"] = "arrive"
    who: Word
    description: Word = ""
    doing: Word = ""
    formerly: Word = ""
    """What they were called until the story gave their name."""


class Depart(Order):
    do: Literal["depart"] = "depart"
    who: Word
    to: Word = ""
    """A known place, for somebody who is not bound by the plot."""


class HearOf(Order):
    """The party hears of a place nearby or, for the one where it stands, sees what it is like."""

    do: Literal["hear_of"] = "hear_of"
    place: Word
    description: Word = ""
    minutes: Annotated[int, Field(ge=0, le=limits.MINUTES)] = 0
    direction: Word = ""
    here: bool = False
    direct: bool = False
    """Whether a way leads straight there, for a place that is known already."""


class Join(Order):
    do: Literal["join"] = "join"
    who: Word


class Leave(Order):
    do: Literal["leave"] = "leave"
    who: Word


Instruction = Literal["follow", "wait", "attack", "hold_back", "leave"]


class Instruct(Order):
    """Give a companion an order."""

    do: Literal["instruct"] = "instruct"
    who: Word = ""
    order: Instruction
    target: Word = ""
    """Whom to attack, or where to go and wait. Whoever the party fights, or here, if left out."""


class Regard(Order):
    """Somebody thinks better or worse of the party, or learns something of it."""

    do: Literal["regard"] = "regard"
    who: Word
    by: Annotated[int, Field(ge=-limits.REGARD_A_TURN, le=limits.REGARD_A_TURN)] = 0
    learns: Word = ""


class Confront(Order):
    """A fight begins with somebody here, or with new foes."""

    do: Literal["confront"] = "confront"
    who: Word
    tier: Tier = ""
    count: Annotated[int, Field(ge=1, le=limits.MADE_FOES)] = 1
    description: Word = ""


class Stock(Gear):
    """Somebody whom the story made has an item for sale."""

    do: Literal["stock"] = "stock"
    who: Word
    price: list[Sum]


class Undertake(Order):
    """The party takes on a quest."""

    do: Literal["undertake"] = "undertake"
    quest: Word
    description: Word = ""
    giver: Word = ""
    reward: Annotated[int, Field(ge=0, le=limits.NUMBER)] = 0
    """In the smallest coin."""


class Conclude(Order):
    do: Literal["conclude"] = "conclude"
    quest: Word
    outcome: Literal["complete", "failed"] = "complete"


class Collect(Order):
    """Ask the giver of a finished quest for what is still owed."""

    do: Literal["collect"] = "collect"
    quest: Word = ""


class Learn(Order):
    do: Literal["learn"] = "learn"
    subject: Word
    fact: Word


class Correct(Order):
    """The player has the last word on something that the story added."""

    do: Literal["correct"] = "correct"
    addition: Word
    """Its id."""
    change: Literal["edit", "merge", "delete"] = "edit"
    name: Word = ""
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.PLAYER_INPUT)] | None = (
        None
    )
    """None leaves it as it is, as a blank name does."""
    into: Word = ""
    """The id of the place, person, item, quest or page that it is merged into."""


class Amend(OfItem):
    """The player says how many of an item, or how much of a currency, the actor really has."""

    do: Literal["amend"] = "amend"
    quantity: Annotated[int, Field(ge=0, le=limits.QUANTITY)]


Origin = Literal["card", "story", "action", "narrator", "rule"]
"""The way to a roll: the player's own choice, the referee, a tagged action, mid-text, or a beat."""


class Check(Order):
    """Roll. If it fails, the commands after it are not attempted."""

    do: Literal["check"] = "check"
    skill: Word = ""
    difficulty: Word = ""
    origin: Origin = "story"
    purpose: Word = ""
    """What it is for: "to leap the gap"."""
    situations: list[Word] | None = None
    """The situations of item bonuses that a model judged to hold. None leaves it to their conditions."""
    lines: list[CheckLine] = Field(default_factory=list)
    """The narrator's own. Any that is about gear is dropped."""


class Search(Order):
    do: Literal["search"] = "search"
    where: Word = ""
    """Where the player looks, in their words."""
    spot: Word | None = None
    """The opaque id of the hiding place that the referee matched, or "" for none. None matches words."""
    situations: list[Word] | None = None


class Sneak(Order):
    do: Literal["sneak"] = "sneak"
    situations: list[Word] | None = None


class Steal(OfItem):
    do: Literal["steal"] = "steal"
    holder: Word = ""
    situations: list[Word] | None = None


class Attack(Order):
    do: Literal["attack"] = "attack"
    target: Word = ""
    weapon: Word = ""
    """Drawn first if need be. The best that is equipped, if left out."""
    situations: list[Word] | None = None


class Flee(Order):
    do: Literal["flee"] = "flee"
    to: Word = ""
    situations: list[Word] | None = None


Aim = Literal["pass", "act", "price", "harm", "hinder", "calm", "sway", "recruit", "take"]


class Plan(Order):
    """An attempt that no author wrote. The rules fix what success and failure bring, and then roll."""

    do: Literal["plan"] = "plan"
    aim: Aim
    target: Word = ""
    """A place, an authored action's key, an item or a person, as the aim has it."""
    who: Word = ""
    """Who has the item, or trades in it."""
    offer: list[Sum] = Field(default_factory=list)
    """The price that the player names, for one."""
    means: Word = ""
    """How, in a few words: "rope down the pier"."""
    skill: Word = ""
    difficulty: Word = ""
    situations: list[Word] | None = None


class SwitchTrait(Order):
    do: Literal["switch_trait"] = "switch_trait"
    trait: Word
    on: bool


class PassTurn(Order):
    """Hand over to another player character, or to the next."""

    do: Literal["pass_turn"] = "pass_turn"
    to: Word = ""


# A model is offered their verbs in this order.
Command = Annotated[
    Act | Travel | Explore | Look | Talk | Search | Wait | Sneak
    | Take | Drop | Equip | Unequip | Use | Give | Steal | Buy | Sell | Pay
    | Put | Open | Shut | Lock | Unlock | Light | Extinguish | BreakOff
    | Attack | Flee | Instruct | Collect | PassTurn | SwitchTrait | Hint | Attempt | Check | Plan
    | Transfer | SetState | Reveal | Adjust | Arrive | Depart
    | HearOf | Join | Leave | Regard | Confront | Stock | Undertake | Conclude | Learn | Correct | Amend,
    Field(discriminator="do"),
]  # fmt: skip

Reason = Literal[
    # Anything
    "journey_over", "not_permitted", "ambiguous", "actor_down", "inventory_off",
    # Things and people
    "nothing_to_see", "no_such_thing", "nobody_here", "not_held", "not_enough", "already_held", "scenery",
    "belongs_to_someone", "bound", "too_many", "not_usable", "used_up", "nothing_to_reveal",
    # Containers and lights
    "fixed", "holds_nothing", "shut", "locked_shut", "no_lid", "no_lock", "no_key", "wrong_key", "already_so",
    "inside_itself", "too_deep", "sold_locked", "too_dark", "not_a_light", "always_lit", "burnt_out",
    # Equipment
    "not_equippable", "slot_missing", "requirement_unmet", "already_equipped", "not_equipped",
    # Money
    "no_money_here", "cannot_afford", "no_change", "stat_locked", "purse_full", "no_price", "not_trading",
    "not_for_sale", "no_bid", "shop_shut",
    # Places
    "no_way", "already_here", "locked", "barred",
    # Stats and traits
    "no_such_stat", "no_such_trait", "trait_held", "too_many_picks", "too_few_picks",
    # Actions, checks and fights
    "not_available", "not_yet", "no_dice", "in_a_fight", "no_fight", "peaceful", "already_acted",
    "not_talking",
    "no_target", "which_target", "wrong_target", "too_costly",
    # Plans
    "no_plan", "as_written", "no_better_price", "for_a_roll",
    # Companions and quests
    "not_a_companion", "already_joined", "will_not_come", "needed_here", "party_full", "away_from_post",
    "senseless", "no_such_quest", "too_many_quests", "nothing_owed",
    # What the story adds, and corrections
    "closed_to_growth", "shut_in", "name_taken", "turn_full", "journey_full", "too_many_foes",
    "no_corrections", "no_such_addition", "cannot_merge", "kept_by_the_plot", "no_name", "too_long",
    # The story's limits
    "refused_this_turn", "beyond_the_story", "over_the_cap",
]  # fmt: skip
"""Why a command can be refused."""


class Suggestion(Stored):
    """A next action that a model proposes. With no commands, its label is sent as if typed."""

    label: Word
    commands: list[Command] = Field(default_factory=list)


class CharacterChoice(Stored):
    """One player character: an entity of the world, a persona of the player's own, or nobody special."""

    entity: Word = ""
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.NAME)] = ""
    description: Annotated[str, StringConstraints(max_length=limits.PLAYER_INPUT)] = ""
    traits: list[Word] | None = None
    """Picks from the trait groups. None takes the defaults."""


class Setup(Stored):
    """How a journey begins. With no party, the world's first playable character."""

    seed: Annotated[int, Field(ge=-(2**53), le=2**53)] = 0
    party: list[CharacterChoice] = Field(default_factory=list)
    mature: bool = False
    opening: Annotated[int, Field(ge=0)] = 0
    """Which of the world's openings to begin with, counting from 0."""
    story_only: bool = False
    """Whether to do without the world's rules, where it allows that."""


RollAnswer = str | None
"""At a roll card: the id of a boost to spend, or None to roll, or to accept what was rolled."""
