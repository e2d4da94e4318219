"""What the party knows of the map. It is sent every turn, so a place's words wait for its card."""

from typing_extensions import TypedDict

from lanternfall.rules.game import Game
from lanternfall.rules.places import sight, travel
from lanternfall.views import reuse
from lanternfall.views.player.map.compass import Point
from lanternfall.views.player.map.outskirts import positions
from lanternfall.views.player.pictures import first_picture, picture
from lanternfall.views.player.scenery import scenery_view
from lanternfall.views.player.shapes import PictureView, SceneryView
from lanternfall.world.places import Exit, Location


class MapPlace(TypedDict):
    id: str
    name: str
    x: int
    y: int
    visited: bool
    indoors: bool
    picture: str | None
    scenery: SceneryView | None


class MapWay(TypedDict):
    """One direction of a connection, from a place that has been visited."""

    origin: str
    to: str
    direction: str
    minutes: int
    locked: bool
    one_way: bool


class MapRegion(TypedDict):
    """Known places that lie inside another, with that one if it is on the map."""

    name: str
    """Empty when the name is already on the map as a place."""
    places: list[str]


class MapView(TypedDict):
    here: str
    places: list[MapPlace]
    ways: list[MapWay]
    regions: list[MapRegion]


def map_view(game: Game) -> MapView | None:
    """None in a world of one place."""
    if len(game.index.locations) < 2:
        return None
    seen, known = travel.visits(game), travel.known_authored_places(game)
    ways, at = game.authored.exits, positions(game.index)
    exits = {one.id: [way for way in ways[one.id] if sight.shows(game, way)] for one in known}
    leads = {(origin, way.to) for origin, open_ in exits.items() for way in open_}
    exits = {origin: open_ for origin, open_ in exits.items() if origin in seen}
    made = _made_part(game, seen, at)
    return {
        "here": game.now.location,
        "places": [_place(game, one, at[one.id], visited=one.id in seen) for one in known]
        + [place for place, _ in made],
        "ways": [
            _way(game, origin, way, one_way=(way.to, origin) not in leads)
            for origin, open_ in exits.items()
            for way in open_
            if way.to != origin
        ]
        + [way for _, both in made for way in both]
        + [_way(game, origin, way, one_way=False) for origin, way in game.index.short_cuts if origin in seen],
        "regions": _regions(game, known, exits),
    }


def _made_part(game: Game, seen: set[str], at: dict[str, Point]) -> list[tuple[MapPlace, list[MapWay]]]:
    """Each made place with the way to it, and back. Only the party's own changes with the hour."""

    def drawn(source: tuple[Location, Point, bool, int | None]) -> tuple[MapPlace, list[MapWay]]:
        place, point, visited, _ = source
        back = place.exits[0]
        there = next(way for way in reversed(game.index.exits[back.to]) if way.to == place.id)
        ways = [(back.to, there), *[(place.id, back)] * visited]
        open_: list[MapWay] = [{**_way(game, *one, one_way=False), "locked": False} for one in ways]
        return _place(game, place, point, visited=visited), open_

    here, now = game.now.location, game.now.minutes
    sources = {
        one.id: (one, at[one.id], one.id in seen, now if one.id == here else None)
        for one in game.index.made_places
    }
    return reuse.rows("map", game, sources, drawn)


def in_sight(game: Game, place: Location) -> bool:
    """How a place has changed shows only from there or next door."""
    return place is game.here or any(way.to == place.id for way in sight.exits(game, game.now.location))


def view_of(game: Game, place: Location) -> PictureView | None:
    """The picture of a place that has been visited."""
    if not place.backdrops:
        return None
    if in_sight(game, place):
        return first_picture(game, place.backdrops)
    usual = next((one for one in place.backdrops if not one.when), None)
    return picture(game, usual.file, usual.alt) if usual else None


def is_region(game: Game, location: str) -> bool:
    """Whether it only groups other places. Being inside it is then the one way to learn its name."""
    return not game.index.exits[location]


def _place(game: Game, place: Location, at: Point, *, visited: bool) -> MapPlace:
    x, y = at
    seen = visited and (place.dark is None or sight.has_seen(game, place))
    shown = view_of(game, place) if seen else None
    return {
        "id": place.id,
        "name": place.name,
        "x": x,
        "y": y,
        "visited": visited,
        "indoors": visited and place.indoors,
        "picture": shown["asset"] if shown else None,
        "scenery": scenery_view(game, place, shown) if seen else None,
    }


def _way(game: Game, origin: str, way: Exit, *, one_way: bool) -> MapWay:
    return {
        "origin": origin,
        "to": way.to,
        "direction": way.direction,
        "minutes": travel.minutes_of(game, way),
        "locked": travel.obstacle(game, way) is not None,
        "one_way": one_way,
    }


def _regions(game: Game, known: list[Location], visited: dict[str, list[Exit]]) -> list[MapRegion]:
    inside: dict[str, list[str]] = {}
    for place in known:
        if place.parent and place.id in visited:
            inside.setdefault(place.parent, []).append(place.id)
    shown = {place.id for place in known}
    return [
        {"name": "", "places": [parent, *places]}
        if parent in shown
        else {"name": game.index.locations[parent].name, "places": places}
        for parent, places in inside.items()
        if parent in shown or is_region(game, parent)
    ]
