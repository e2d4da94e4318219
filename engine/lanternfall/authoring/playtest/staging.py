"""A version of a world that begins wherever its author likes, and as whoever."""

from typing import NamedTuple

from lanternfall.journey.commands import CharacterChoice, Setup
from lanternfall.world.errors import LanternfallError
from lanternfall.world.revision import Revision


class Staged(NamedTuple):
    revision: Revision
    setup: Setup


def stage(
    revision: Revision, location: str, entity: str, *, mature: bool, seed: int, opening: int = 0
) -> Staged:
    """An empty `location` or `entity` leaves that as a player would find it."""
    index, world = revision.index, revision.world
    character = index.entities.get(entity)
    if (location and location not in index.locations) or (entity and character is None):
        raise LanternfallError("That place or character is no longer in the world. Choose another.")
    if location not in ("", index.start):
        # The introduction tells of arriving somewhere else.
        world = world.model_copy(update={"start": location, "intro": "", "openings": []})
    if character and not character.can_be_played:
        played = character.model_copy(update={"role": "character", "playable": True})
        entities = [played if one is character else one for one in world.entities]
        world = world.model_copy(update={"entities": entities})
    setup = Setup(
        seed=seed,
        opening=opening if opening < len(world.every_opening) else 0,
        party=[CharacterChoice(entity=entity)] if character else [],
        mature=mature or bool(character and character.mature),
    )
    return Staged(revision if world is revision.world else Revision(world, revision.assets), setup)
