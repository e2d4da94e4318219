"""What a player chooses from before a journey begins. A site holds it ready, so it needs no engine."""

from typing import NotRequired

from typing_extensions import TypedDict

from lanternfall.rules.game import character_name
from lanternfall.rules.people.playable import default_picks, offered_traits, playable
from lanternfall.views.player.shapes import PictureView
from lanternfall.world.entities import Entity
from lanternfall.world.model import World
from lanternfall.world.placeholders import DEFAULT_NAME, PLAYER_NAME, named
from lanternfall.world.revision import Revision
from lanternfall.world.text import steady

_EXCERPT = 240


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


class OpeningOption(TypedDict):
    name: str
    excerpt: list[str]
    """How it starts, cut wherever the name of the party's first character belongs."""


class SetupView(TypedDict):
    characters: list[CharacterOption]
    """The first is the default."""
    party_size: int
    has_mature: bool
    """Whether the mature content switch would change anything."""
    openings: NotRequired[list[OpeningOption]]
    """Only where there is a choice. The first is the default."""
    default_name: NotRequired[str]
    """What an opening calls a persona who has no name."""
    story_only: NotRequired[bool]
    """Whether a journey may do without the world's rules."""


def usual_world(revision: Revision) -> World:
    """The world as it reads before anybody has been chosen: with the default character's name."""
    usual = next((one.id for one in playable(revision.world) if not one.mature), "")
    return revision.played_by(character_name(revision, "", usual)).world


def setup_view(revision: Revision) -> SetupView:
    world = usual_world(revision)
    characters = [_option(revision, world, entity) for entity in playable(world)]
    if world.own_personas or not characters:
        characters.append(_option(revision, world, None))
    view: SetupView = {
        "characters": characters,
        "party_size": world.party_size,
        "has_mature": _has_mature(revision),
    }
    if world.story_only:
        view["story_only"] = True
    if len(openings := revision.live.world.every_opening) > 1:
        view["default_name"] = DEFAULT_NAME
        view["openings"] = [
            {"name": named(opening.name) or f"Opening {number}", "excerpt": _excerpt(steady(opening.text))}
            for number, opening in enumerate(openings, 1)
        ]
    return view


def _excerpt(text: str) -> list[str]:
    words = " ".join(text[: _EXCERPT * 2].replace("*", "").split())
    start = words if len(words) <= _EXCERPT else words[:_EXCERPT].rsplit(" ", 1)[0].rstrip(".,") + "…"
    return start.split(PLAYER_NAME)


def _option(revision: Revision, world: World, entity: Entity | None) -> CharacterOption:
    shown = next((picture for picture in entity.pictures if not picture.when), None) if entity else None
    asset = revision.assets.get(shown.file) if shown else None
    return {
        "entity": entity.id if entity else "",
        "name": entity.name if entity else "",
        "description": steady(entity.description) if entity else "",
        "picture": {"asset": asset, "alt": shown.alt} if shown and asset else None,
        "mature": bool(entity and entity.mature),
        "trait_groups": _trait_groups(world, entity),
    }


def _trait_groups(world: World, entity: Entity | None) -> list[TraitGroupView]:
    picked = default_picks(world, entity)
    return [
        {
            "name": group.name,
            "description": steady(group.description),
            "min_picks": min(group.min_picks, len(traits)),
            "max_picks": group.max_picks,
            "traits": [
                {
                    "id": trait.id,
                    "name": trait.name,
                    "description": steady(trait.description),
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
