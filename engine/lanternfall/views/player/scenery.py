"""How a place's scenery is drawn and what it sounds like, where the place has no picture or sound."""

from lanternfall.rules.game import Game
from lanternfall.rules.places import clock
from lanternfall.views.player.shapes import PictureView, SceneryView
from lanternfall.world.model import World
from lanternfall.world.places import Location
from lanternfall.world.scenery import Light, Scenery

_LIGHTS: dict[str, Light] = {"dawn": "dawn", "dusk": "dusk", "evening": "night", "night": "night"}
_SOUNDS: dict[Scenery, str] = {
    "forest": "birds", "meadow": "birds", "road": "birds", "village": "birds",
    "mountain": "wind", "desert": "wind", "snow": "wind", "ruin": "wind",
    "lake": "water", "marsh": "water", "shore": "sea", "cave": "drips",
    "town": "crowd", "tavern": "crowd", "city": "traffic", "corridor": "hum", "space": "hum",
    "room": "hush", "hall": "hush", "mist": "hush",
}  # fmt: skip
_NIGHT_SOUNDS: dict[Scenery, str] = {
    "forest": "crickets", "meadow": "crickets", "road": "crickets", "village": "crickets",
    "marsh": "crickets", "town": "hush",
}  # fmt: skip


def _light(game: Game) -> Light:
    return _LIGHTS.get(clock.day_part(game), "day")


def scenery_view(game: Game, place: Location, own: PictureView | None) -> SceneryView | None:
    """None if the place is showing a picture of its `own`. Places elsewhere are remembered by daylight."""
    if own or place.scenery == "none":
        return None
    light = _light(game) if place.id == game.now.location else "day"
    return {"kind": place.scenery, "light": light, "seed": place.id}


def opening_scenery(world: World) -> SceneryView | None:
    """The place where journeys begin, at the hour when they do."""
    place = next((one for one in world.locations if one.id == world.start), world.locations[0])
    if place.scenery == "none":
        return None
    light = _LIGHTS.get(clock.part_at(world.clock, world.clock.start), "day")
    return {"kind": place.scenery, "light": light, "seed": place.id}


def scenery_sound(game: Game) -> str:
    """The preset for where the party stands, or "" if it has no scenery."""
    kind = game.here.scenery
    if kind == "none":
        return ""
    return _NIGHT_SOUNDS.get(kind, _SOUNDS[kind]) if _light(game) == "night" else _SOUNDS[kind]
