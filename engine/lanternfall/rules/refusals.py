"""Why a command can be refused. The wording of each reason is the views' business."""

from typing import Literal

from lanternfall.world.conditions import Rows

Reason = Literal[
    # Anything
    "journey_over", "not_permitted", "ambiguous", "actor_down", "inventory_off",
    # Things and people
    "nothing_to_see", "no_such_thing", "nobody_here", "not_held", "not_enough", "already_held", "scenery",
    "belongs_to_someone", "bound", "too_many", "not_usable", "used_up", "nothing_to_reveal",
    # Equipment
    "not_equippable", "slot_missing", "requirement_unmet", "already_equipped", "not_equipped",
    # Money
    "no_money_here", "cannot_afford", "no_change", "stat_locked", "purse_full", "no_price", "not_trading",
    "not_for_sale", "no_bid",
    # Places
    "no_way", "already_here", "locked", "barred",
    # Stats and traits
    "no_such_stat", "no_such_trait", "trait_held", "too_many_picks", "too_few_picks",
    # Actions, checks and fights
    "not_available", "not_yet", "no_dice", "in_a_fight", "no_fight", "peaceful", "already_acted",
    # The story's limits
    "refused_this_turn", "beyond_the_story", "over_the_cap",
]  # fmt: skip


class Refused(Exception):
    """Raised before or during a change; whoever runs the command undoes what was done.

    `thing` and `other` are names as the command's source knows them, so they are safe to show it.
    """

    def __init__(
        self,
        reason: Reason,
        thing: str = "",
        other: str = "",
        *,
        text: str = "",
        condition: Rows | None = None,
        holder: str = "",
    ) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
        self.thing = thing
        self.other = other
        self.text = text
        """The author's own words for it."""
        self.condition = condition
        self.holder = holder
        """Whom it is about, if that may be somebody out of the player's sight."""
