"""A world as it is played for the story alone: with no inventory, money, stats, dice or fights."""

from typing import Any

from lanternfall.world.base import Part
from lanternfall.world.conditions import FlagTest, ItemTest, MoneyTest, StatTest
from lanternfall.world.dice import Combat, Dice
from lanternfall.world.model import InventorySettings, World
from lanternfall.world.references import Reference, rewrite
from lanternfall.world.values import HERE, HOLDER_KINDS, PARTY, PLAYER

NEEDS_RULES = StatTest | ItemTest | MoneyTest
_EMPTIED = ("items", "player_items", "slots", "bodies", "currencies", "loot", "stats", "boosts")
_GONE = frozenset({"item", "slot", "body", "currency", "loot", "stat", "skill", "rung"})
_NEVER_SET = "(rules)"


def without_rules(world: World) -> World:
    """Whatever would change those things does nothing, and no test of them holds. Nowhere is dark."""
    bare: World = _untested(
        world.model_copy(
            update={
                **{field: [] for field in _EMPTIED},
                "inventory": InventorySettings(track="off"),
                "dice": Dice(plans=False),
                "combat": Combat(),
                "locations": [place.model_copy(update={"dark": None}) for place in world.locations],
            }
        )
    )
    others = {record.id for record in (*world.entities, *world.codex)}
    places = {place.id for place in world.locations} | {PLAYER, HERE, PARTY}

    def kept(reference: Reference) -> str | None:
        if reference.ref.kinds == HOLDER_KINDS and reference.value in places:
            return reference.value
        kinds = set(reference.ref.kinds)
        gone = kinds <= _GONE or (kinds & _GONE and reference.value not in others)
        return None if gone else reference.value

    return rewrite(bare, kept)


def _untested(value: Any) -> Any:
    """A test is replaced and not removed, since a condition that has none always holds."""
    if isinstance(value, list):
        return [_untested(member) for member in value]
    if isinstance(value, NEEDS_RULES):
        return FlagTest(flag=_NEVER_SET, negated=value.negated)
    if isinstance(value, Part):
        return value.model_copy(update={name: _untested(field) for name, field in vars(value).items()})
    return value
