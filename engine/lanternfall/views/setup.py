"""What a player chooses from before a journey begins. A site holds it ready, so it needs no engine."""

from typing_extensions import TypedDict

from lanternfall.rules.casting import default_picks, offered_traits, playable
from lanternfall.views.shapes import PictureView
from lanternfall.world.entities import Entity
from lanternfall.world.model import World
from lanternfall.world.revision import Revision


class TraitOption(TypedDict):
    id: str
    name: str
    description: str
    picked: bool


class TraitGroupView(TypedDict):
    name: str
    description: str
    min_picks: int
    max_picks: int
    """0 for any number."""
    traits: list[TraitOption]


class CharacterOption(TypedDict):
    entity: str
    """Empty for a persona of the player's own."""
    name: str
    description: str
    picture: PictureView | None
    mature: bool
    trait_groups: list[TraitGroupView]


class SetupView(TypedDict):
    characters: list[CharacterOption]
    """The first is the default."""
    party_size: int
    has_mature: bool
    """Whether the mature content switch would change anything."""


def setup_view(revision: Revision) -> SetupView:
    world = revision.world
    characters = [_option(revision, entity) for entity in playable(world)]
    if world.own_personas or not characters:
        characters.append(_option(revision, None))
    return {"characters": characters, "party_size": world.party_size, "has_mature": _has_mature(revision)}


def _option(revision: Revision, entity: Entity | None) -> CharacterOption:
    shown = next((picture for picture in entity.pictures if not picture.when), None) if entity else None
    asset = revision.assets.get(shown.file) if shown else None
    return {
        "entity": entity.id if entity else "",
        "name": entity.name if entity else "",
        "description": entity.description if entity else "",
        "picture": {"asset": asset, "alt": shown.alt} if shown and asset else None,
        "mature": bool(entity and entity.mature),
        "trait_groups": _trait_groups(revision.world, entity),
    }


def _trait_groups(world: World, entity: Entity | None) -> list[TraitGroupView]:
    picked = default_picks(world, entity)
    return [
        {
            "name": group.name,
            "description": group.description,
            "min_picks": min(group.min_picks, len(traits)),
            "max_picks": group.max_picks,
            "traits": [
                {
                    "id": trait.id,
                    "name": trait.name,
                    "description": trait.description,
                    "picked": trait.id in picked,
                }
                for trait in traits
            ],
        }
        for group, traits in offered_traits(world, entity)
    ]


def _has_mature(revision: Revision) -> bool:
    world, index = revision.world, revision.index
    marks = [item.mature for item in world.items] + [entity.mature for entity in world.entities]
    marks += [stat.mature for stat in world.stats] + [boost.mature for boost in world.boosts]
    marks += [entry.mature for entry in world.codex] + [entry.mature for entry in world.lore]
    marks += [placed.rule.mature for rules in index.rules.values() for placed in rules]
    marks += [placed.action.mature for actions in index.actions.values() for placed in actions]
    return any(marks)
