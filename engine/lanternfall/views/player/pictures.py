"""Which picture is shown."""

from collections.abc import Sequence

from lanternfall.journey.records import Actor
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.plot import conditions
from lanternfall.views.player.shapes import PictureView
from lanternfall.world.plot import Picture


def picture(game: Game, file: str, alt: str = "") -> PictureView | None:
    asset = game.revision.assets.get(file)
    return {"asset": asset, "alt": alt} if asset else None


def first_picture(game: Game, pictures: Sequence[Picture], owner: str = "") -> PictureView | None:
    shown = conditions.first(game, pictures, owner)
    return picture(game, shown.file, shown.alt) if shown else None


def portrait(game: Game, actor: Actor) -> PictureView | None:
    entity = actors.entity_of(game, actor)
    return first_picture(game, entity.pictures, actor.id) if entity else None
