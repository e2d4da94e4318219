"""The card of a place on the map: what the party knows of it, and how to get there."""

from typing_extensions import TypedDict

from lanternfall.journey.commands import Flee, Travel
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making
from lanternfall.rules.people import combat
from lanternfall.rules.places import sight, travel
from lanternfall.rules.plot import conditions
from lanternfall.rules.refusals import Refused
from lanternfall.views.player.choices import choice
from lanternfall.views.player.map.chart import in_sight, is_region, view_of
from lanternfall.views.player.scenery import scenery_view
from lanternfall.views.player.shapes import Choice, PictureView, SceneryView
from lanternfall.views.text.markdown import render
from lanternfall.world.names import mid_sentence
from lanternfall.world.places import Exit, Location

_NOT_SEEN = "It was too dark there to see anything."


class PlaceCard(TypedDict):
    id: str
    name: str
    within: str
    """The name of the place that it lies inside."""
    picture: PictureView | None
    scenery: SceneryView | None
    description: str
    """HTML, like the lore. Both are empty until it has been visited."""
    lore: str
    route: list[str]
    """The places on the way there, from where the party stands. Empty if it is there, or knows no way."""
    minutes: int
    hindrance: str
    """Why going there will not be plain sailing."""
    go: Choice | None
    addition: str
    """Its id, if the story made or named it."""


def place_card(game: Game, location: str) -> PlaceCard | None:
    """None for a place that the party has not heard of, as for one that does not exist."""
    known = {place.id: place for place in travel.known_places(game)}
    place = known.get(location)
    if place is None:
        return None
    visited, path = travel.visited(game, place.id), _path(game, place)
    variants = [
        one for one in place.variants if place is game.here or not conditions.heeds_the_dark(one.when)
    ]
    variants = variants if in_sight(game, place) else []
    parent = game.index.locations.get(place.parent) if visited else None
    seen = visited and sight.has_seen(game, place)
    picture = view_of(game, place) if seen else None
    unseen = sight.place_description(game) if place is game.here else _NOT_SEEN if visited else ""
    made = making.addition(game, "place", place.id)
    return {
        "id": place.id,
        "name": place.name,
        "within": parent.name if parent and (parent.id in known or is_region(game, parent.id)) else "",
        "picture": picture,
        "scenery": scenery_view(game, place, picture) if seen else None,
        "description": render(
            game.read(conditions.first_text(game, variants, place.description)) if seen else unseen
        ),
        "lore": render(game.read(place.lore)) if seen else "",
        "route": [game.now.location, *(way.to for way in path)] if path else [],
        "minutes": sum(travel.minutes_of(game, way) for way in path),
        "hindrance": _hindrance(game, place, path),
        "go": _go(game, place, path),
        "addition": made.id if made else "",
    }


def _path(game: Game, place: Location) -> list[Exit]:
    try:
        return travel.route(game, Travel(to=place.id))
    except Refused:
        return []


def _hindrance(game: Game, place: Location, path: list[Exit]) -> str:
    if not path:
        return "" if place is game.here else "You know of no way there from here."
    if locked := next((way for way in path if travel.obstacle(game, way)), None):
        return f"The way into {mid_sentence(game.index.locations[locked.to].name)} is locked."
    return "You must get out of this fight first." if game.state.fight else ""


def _go(game: Game, place: Location, path: list[Exit]) -> Choice | None:
    if not path or game.now.ending:
        return None
    if game.state.fight:
        flee = Flee(to=place.id)
        is_open = len(path) == 1 and combat.can_flee(game, flee)
        return choice(game, f"Flee to {mid_sentence(place.name)}", flee) if is_open else None
    return choice(game, f"Travel to {mid_sentence(place.name)}", Travel(to=place.id))
