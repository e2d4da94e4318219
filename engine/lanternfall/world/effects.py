"""The one effect language, used by rules, actions, topics and outcomes.

Where an effect leaves out who it is for, it means whoever is acting.
"""

from typing import Annotated, ClassVar

from pydantic import Discriminator, Field, Tag

from lanternfall.world.amounts import Amount, CountAmount, QuantityAmount, WholeAmount
from lanternfall.world.base import Many, Part, Ref, Widget, by_tag, tag_among
from lanternfall.world.conditions import ALWAYS, Condition
from lanternfall.world.values import (
    Attitude,
    BodyRef,
    Concealment,
    Count,
    CurrencyRef,
    Difficulty,
    EntityOrTarget,
    EntityRef,
    Facet,
    FlagName,
    HolderRef,
    Holders,
    ItemName,
    Line,
    LocationRef,
    LootRef,
    LoreRef,
    Minutes,
    ObjectiveRef,
    PageRef,
    Prose,
    SkillRef,
    StatRef,
    Subject,
    Subjects,
    TableRef,
    ThingRef,
    TraitRef,
)


class Guarded(Part):
    brings_about: ClassVar[str] = ""
    """For the solver: the kind of fact that it can make true of whatever its key names."""
    when: Condition = ALWAYS
    """The effect is skipped unless this holds."""


class Aimed(Guarded):
    who: Subjects = ""
    """Whoever is acting, if left out. `party` means each member."""


class Held(Guarded):
    who: Holders = ""
    """Who holds it, or where it lies. Anywhere in the scene, if left out."""


class Say(Guarded):
    """Add text to the story."""

    say: Prose
    """What the player reads, and a model retells."""


class Direct(Guarded):
    """Tell a model what to do next. Players never see it."""

    direct: Prose
    """The direction."""


class SetFlag(Guarded):
    """Set a flag."""

    brings_about = "flag"
    set: FlagName
    """The flag."""


class ClearFlag(Guarded):
    """Clear a flag."""

    brings_about = "cleared"
    clear: FlagName
    """The flag."""


class GiveItem(Guarded):
    """Make new copies of an item."""

    brings_about = "has"
    give: ItemName
    """The item."""
    quantity: QuantityAmount = 1
    """How many."""
    to: Holders = ""
    """Who gets it, or where it lies. Whoever is acting, if left out. `party` means each member."""
    concealment: Concealment = "visible"
    """Who can see it."""


class TakeItem(Held):
    """Take copies of an item out of the world."""

    take: ItemName
    """The item."""
    quantity: QuantityAmount = 1
    """At most how many."""
    state: Line = ""
    """Only copies in this State."""


class MoveItem(Held):
    """Move copies of an item from one holder to another."""

    brings_about = "has"
    move: ItemName
    """The item."""
    quantity: QuantityAmount = 1
    """At most how many."""
    state: Line = ""
    """Only copies in this State."""
    to: HolderRef = ""
    """Who gets it, or where it lies. Whoever is acting, if left out."""


class EquipItem(Aimed):
    """Equip a held item, if its requirements allow."""

    equip: ItemName
    """The item."""


class UnequipItem(Aimed):
    """Take an equipped item off."""

    unequip: ItemName
    """The item."""


class UseItem(Aimed):
    """Use a held item once."""

    use: ItemName
    """The item."""


class AlterItem(Held):
    """Change the State of one copy."""

    brings_about = "state"
    alter: ItemName
    """The item."""
    state: Line = ""
    """Its new State, or nothing for none."""
    was: Line = ""
    """Only a copy in this State."""


class RechargeItem(Held):
    """Set the uses left in one copy, or fill a light that burns down."""

    recharge: ItemName
    """The item."""
    uses: Count | None = None
    """How many. All of them, if left out."""


class RevealThing(Held):
    """Bring a hidden thing into view or, if it is in view, identify it."""

    brings_about = "identified"
    reveal: ThingRef
    """The item or entity."""


class UnhideThing(Held):
    """Bring a concealed or undiscovered thing into view."""

    unhide: ThingRef
    """The item or entity."""


class IdentifyItem(Held):
    """Show a copy's true face."""

    brings_about = "identified"
    identify: ItemName
    """The item."""


class HideThing(Held):
    """Hide a thing again."""

    hide: ThingRef
    """The item or entity."""
    concealment: Concealment = "undiscovered"
    """The narrator knows of a concealed thing, and not of an undiscovered one."""


class UnlockPage(Guarded):
    """List a secret entry or item in the Codex."""

    brings_about = "page"
    unlock_codex: PageRef
    """The entry or item."""


class RevealLore(Guarded):
    """Let the narrator know a secret lore entry."""

    brings_about = "lore"
    reveal_lore: LoreRef
    """The lore entry."""


class ChangeStat(Aimed):
    """Change a stat, or its bounds or regen."""

    brings_about = "stat"
    change: StatRef
    """The stat."""
    by: Amount = 0
    """How much to add: a number, or a formula such as -(1d6 + Wits). Negative takes away."""
    to: Amount | None = None
    """A number to set it to instead."""
    facet: Facet = "value"
    """Which of the stat's numbers."""


class GrantTrait(Aimed):
    """Turn a trait on."""

    brings_about = "trait"
    grant: TraitRef
    """The trait."""
    duration: Minutes | None = None
    """How long for. For good, if left out."""


class RevokeTrait(Aimed):
    """Turn off a trait that was picked or granted by a rule."""

    revoke: TraitRef
    """The trait."""


class SetBody(Aimed):
    """Give somebody another Body."""

    body: BodyRef
    """The Body."""


class PayMoney(Aimed):
    """Pay money, if the payer has it."""

    pay: CountAmount
    """The amount, in the smallest coin."""
    currency: CurrencyRef = ""
    """The first currency, if left out."""
    to: Subject = ""
    """Who is paid. Nobody keeps it, if left out."""


class EarnMoney(Aimed):
    """Give somebody new money."""

    earn: CountAmount
    """The amount, in the smallest coin."""
    currency: CurrencyRef = ""
    """The first currency, if left out."""


class WriteRow(Aimed):
    """Write a row of a sheet table. In the inventory, the row is an item."""

    write: TableRef
    """The table, or a text row of the sheet."""
    row: Line = ""
    """The row's name. It is added if it is missing."""
    column: Line = ""
    """The column to set. The inventory also has Quantity, State and Equipped."""
    value: Line = ""
    """What to put in it."""
    remove: bool = False
    """Remove the row instead."""


class DrawLoot(Guarded):
    """Draw from a weighted table. What is drawn arrives unequipped."""

    draw: LootRef
    """The table."""
    to: Holders = ""
    """Who gets it, or where it lies. Whoever is acting, if left out. `party` means each member."""


class ForceRoll(Aimed):
    """Make somebody roll a check."""

    roll: SkillRef
    """The skill or stat."""
    difficulty: Difficulty = ""
    """A rung or a number. The second rung, if left out."""
    success: "Effects" = Field(default_factory=list)
    """What happens on a success."""
    failure: "Effects" = Field(default_factory=list)
    """What happens on a failure."""


class GoTo(Guarded):
    """Move the party, whatever the gates and connections."""

    brings_about = "at"
    go: LocationRef
    """Where to."""


class BringEntity(Guarded):
    """Move an entity."""

    brings_about = "meet"
    bring: EntityRef
    """The entity."""
    to: LocationRef = ""
    """Where to. To the party, if left out."""


class DismissEntity(Guarded):
    """Take an entity out of the world, until something brings it back."""

    dismiss: EntityOrTarget
    """The entity."""


class JoinParty(Guarded):
    """Make an entity a companion, who travels and fights beside the party."""

    brings_about = "meet"
    join: EntityRef
    """The entity. It is brought to the party, if it is elsewhere."""


class LeaveParty(Guarded):
    """Have a companion leave the party, and stay where it is."""

    leave: EntityRef
    """The entity."""


class ChangeRegard(Guarded):
    """Change what an entity thinks of the party, which goes from -3 to 3."""

    brings_about = "regard"
    regard: EntityOrTarget
    """The entity."""
    by: WholeAmount = 1
    """How much to add."""


class SetAttitude(Guarded):
    """Change how an entity meets the party."""

    sway: EntityOrTarget
    """The entity."""
    attitude: Attitude = "neutral"
    """Its new attitude."""


class StartFight(Guarded):
    """Have an entity in the scene start a fight, if it can see the party."""

    fight: EntityRef
    """The entity."""


class SetUnseen(Guarded):
    """Hide the party, or give it away."""

    unseen: bool
    """Whether the party is Unseen."""


class PassTime(Guarded):
    """Move the clock on."""

    wait: Minutes
    """How long."""


class SetWeather(Guarded):
    """Change the weather."""

    weather: Annotated[Line, Ref(("weather",))]
    """The weather."""
    duration: Minutes | None = None
    """How long until it is drawn again. The world's usual time, if left out."""


class OpenObjective(Guarded):
    """Put an objective in the journal."""

    brings_about = "open"
    open: ObjectiveRef
    """The objective."""


class CompleteObjective(Guarded):
    """Complete an objective."""

    brings_about = "complete"
    complete: ObjectiveRef
    """The objective."""


class FailObjective(Guarded):
    """Fail an objective."""

    brings_about = "failed"
    fail: ObjectiveRef
    """The objective."""


class EndJourney(Guarded):
    """End the journey."""

    brings_about = "ending"
    end: Annotated[Line, Ref(("ending",))]
    """The ending."""


_Kinds = (
    Annotated[Say, Tag("say")]
    | Annotated[Direct, Tag("direct")]
    | Annotated[SetFlag, Tag("set")]
    | Annotated[ClearFlag, Tag("clear")]
    | Annotated[GiveItem, Tag("give")]
    | Annotated[TakeItem, Tag("take")]
    | Annotated[MoveItem, Tag("move")]
    | Annotated[EquipItem, Tag("equip")]
    | Annotated[UnequipItem, Tag("unequip")]
    | Annotated[UseItem, Tag("use")]
    | Annotated[AlterItem, Tag("alter")]
    | Annotated[RechargeItem, Tag("recharge")]
    | Annotated[RevealThing, Tag("reveal")]
    | Annotated[UnhideThing, Tag("unhide")]
    | Annotated[IdentifyItem, Tag("identify")]
    | Annotated[HideThing, Tag("hide")]
    | Annotated[UnlockPage, Tag("unlock_codex")]
    | Annotated[RevealLore, Tag("reveal_lore")]
    | Annotated[ChangeStat, Tag("change")]
    | Annotated[GrantTrait, Tag("grant")]
    | Annotated[RevokeTrait, Tag("revoke")]
    | Annotated[SetBody, Tag("body")]
    | Annotated[PayMoney, Tag("pay")]
    | Annotated[EarnMoney, Tag("earn")]
    | Annotated[WriteRow, Tag("write")]
    | Annotated[DrawLoot, Tag("draw")]
    | Annotated[ForceRoll, Tag("roll")]
    | Annotated[GoTo, Tag("go")]
    | Annotated[BringEntity, Tag("bring")]
    | Annotated[DismissEntity, Tag("dismiss")]
    | Annotated[JoinParty, Tag("join")]
    | Annotated[LeaveParty, Tag("leave")]
    | Annotated[ChangeRegard, Tag("regard")]
    | Annotated[SetAttitude, Tag("sway")]
    | Annotated[StartFight, Tag("fight")]
    | Annotated[SetUnseen, Tag("unseen")]
    | Annotated[PassTime, Tag("wait")]
    | Annotated[SetWeather, Tag("weather")]
    | Annotated[OpenObjective, Tag("open")]
    | Annotated[CompleteObjective, Tag("complete")]
    | Annotated[FailObjective, Tag("fail")]
    | Annotated[EndJourney, Tag("end")]
)
EFFECTS = by_tag(_Kinds)

Effect = Annotated[
    _Kinds,
    Discriminator(
        tag_among(EFFECTS),
        custom_error_type="unknown_effect",
        custom_error_message="an effect starts with one of: " + ", ".join(EFFECTS),
    ),
]
Effects = Annotated[Many[Effect], Widget("effects")]
