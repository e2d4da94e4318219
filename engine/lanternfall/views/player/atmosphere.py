"""What drifts over the backdrop and what can be heard, where the party stands."""

from typing import Literal

from typing_extensions import TypedDict

from lanternfall.rules.game import Game
from lanternfall.views.player.scenery import scenery_sound

Effect = Literal["rain", "storm", "snow", "fog", "embers", "dust"]

# Weather that names no sound of its own must still be heard indoors.
_USUAL_SOUNDS = {"rain": ["rain"], "storm": ["rain", "wind"]}


class SoundView(TypedDict):
    source: str
    """An asset's hash if it is `recorded`, or else the name of a preset."""
    recorded: bool
    muffled: bool


class AtmosphereView(TypedDict):
    effects: list[Effect]
    sounds: list[SoundView]
    has_sound: bool
    """Whether anything in this world is ever heard."""


def atmosphere_view(game: Game) -> AtmosphereView:
    here, weather = game.here, game.index.weather.get(game.now.weather)
    looks = [weather.look if weather and not here.indoors else "none", here.particles]
    outside = ([weather.sound] if weather.sound else _USUAL_SOUNDS.get(weather.look, [])) if weather else []
    own = here.sound or scenery_sound(game)
    # What the place itself makes is heard clearly, and only once.
    muffled = dict.fromkeys(outside, here.indoors) | ({own: False} if own else {})
    assets = game.revision.assets
    return {
        "effects": [look for look in dict.fromkeys(looks) if look != "none"],
        "sounds": [
            {"source": assets.get(sound, sound), "recorded": sound in assets, "muffled": through_walls}
            for sound, through_walls in muffled.items()
        ],
        "has_sound": any(place.sound or place.scenery != "none" for place in game.index.locations)
        or any(one.sound or one.look in _USUAL_SOUNDS for one in game.world.weather),
    }
