"""Who can be played, and which traits they may pick."""

from lanternfall.world.entities import Entity
from lanternfall.world.errors import LanternfallError
from lanternfall.world.model import World
from lanternfall.world.sheet import Trait, TraitGroup


class SetupError(LanternfallError):
    """A journey cannot begin with these choices."""


def playable(world: World) -> list[Entity]:
    """Those that suit every journey come first, so that the default always does."""
    return sorted((entity for entity in world.entities if entity.can_be_played), key=lambda one: one.mature)


def stand_in(world: World) -> Entity | None:
    """The entity that gives its Body and sheet to a persona of the player's own."""
    return next((entity for entity in world.entities if entity.role == "custom"), None)


def offered_traits(world: World, entity: Entity | None) -> list[tuple[TraitGroup, list[Trait]]]:
    """Each group with the traits of it that are on this character's list."""
    sheet = entity or stand_in(world)
    own = [*sheet.traits, *sheet.possible_traits] if sheet else []
    listed = [
        trait for trait in world.traits if not trait.automatic and (trait.for_players or trait.id in own)
    ]
    groups = [(group, [trait for trait in listed if trait.group == group.id]) for group in world.trait_groups]
    return [(group, traits) for group, traits in groups if traits]


def default_picks(world: World, entity: Entity | None) -> list[str]:
    """The character's own traits, then those that start on, topped up to each group's minimum."""
    sheet = entity or stand_in(world)
    own = sheet.traits if sheet else []
    picks: list[str] = []
    for group, traits in offered_traits(world, entity):
        ranked = sorted(traits, key=lambda trait: (trait.id not in own, not trait.starts_on))
        wanted = max(group.min_picks, sum(trait.id in own or trait.starts_on for trait in traits))
        picks += [trait.id for trait in ranked[: min(wanted, group.max_picks or wanted)]]
    return picks


def starting_traits(world: World, entity: Entity | None, picks: list[str] | None) -> tuple[str, ...]:
    """A player character's picks, checked, with the traits that are nobody's choice."""
    groups = offered_traits(world, entity)
    offered = {trait.id for _, traits in groups for trait in traits}
    picks = default_picks(world, entity) if picks is None else picks
    for pick in picks:
        if pick not in offered:
            raise SetupError(f"'{pick}' is not a trait that this character can pick.")
    for group, traits in groups:
        count = sum(trait.id in picks for trait in traits)
        if count < min(group.min_picks, len(traits)):
            raise SetupError(f"Pick at least {group.min_picks} from {group.name}.")
        if group.max_picks and count > group.max_picks:
            raise SetupError(f"Pick at most {group.max_picks} from {group.name}.")
    sheet = entity or stand_in(world)
    own = sheet.traits if sheet else []
    return tuple(
        trait.id
        for trait in world.traits
        if (
            trait.id in picks
            if trait.id in offered
            else trait.id in own or (trait.starts_on and trait.for_players)
        )
    )
