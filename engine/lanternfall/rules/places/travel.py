"""Connections, gates and routes."""

import heapq
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lanternfall.journey.commands import Travel
from lanternfall.journey.records import Mark
from lanternfall.journey.reports import Deed
from lanternfall.rules.declaring import EITHER, Declaration, ModelVerb, Move
from lanternfall.rules.events import Arrived, Halted, Left, Told
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, nesting
from lanternfall.rules.people import spawning, unseen
from lanternfall.rules.places import darkness, passing_time, sight
from lanternfall.rules.plot import conditions
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.directions import heading
from lanternfall.world.names import best_named, mid_sentence
from lanternfall.world.places import Exit, Gate, Location

OFF_THE_MAP = "+"
"""In a deed, any place that is not known."""
_SHORT_TRIP = 4
"""Legs. For so few, searching again at each costs less than keeping the route."""


def visited(game: Game, location: str) -> bool:
    return game.state.marked("visited", location) is not None


def known_places(game: Game) -> list[Location]:
    """What has been visited, and what its exits lead to. A made place is known from the moment it is made."""
    return [*known_authored_places(game), *game.index.made_places]


def known_authored_places(game: Game) -> list[Location]:
    exits, locations = game.authored.exits, game.index.locations
    seen = exits.keys() & visits(game)
    beyond = {
        way.to for place in seen for way in exits[place] if way.to not in seen and sight.shows(game, way)
    }
    return [locations[place] for place in exits if place in seen or place in beyond]


def visits(game: Game) -> set[str]:
    return {mark.id.removeprefix("visited/") for mark in game.state.marks.group("visited")}


def minutes_of(game: Game, way: Exit) -> int:
    return game.world.clock.travel if way.minutes is None else way.minutes


def obstacle(game: Game, way: Exit) -> Refused | None:
    """Why the party cannot go this way now, if it cannot. The item of a gate is not used up."""
    place = game.index.locations[way.to]
    if not conditions.holds(game, way.when):
        return Refused("locked", place.name, text=way.locked_text)
    gate = _gate_of(game, place)
    if gate and not (has_key(game, gate) and conditions.holds(game, gate.when)):
        return Refused("locked", place.name, text=gate.locked_text)
    return None


def _gate_of(game: Game, place: Location) -> Gate | None:
    """A party in a made place is already inside the gate of the one that it hangs from."""
    return place.gate and (None if game.index.anchors.get(game.now.location) == place.id else place.gate)


def has_key(game: Game, gate: Gate) -> bool:
    key = catalogue.item_id(game, gate.item)
    return not gate.item or any(
        copy.item == key and copy.concealment == "visible" for copy in nesting.at_hand(game, game.now.party)
    )


def destination(game: Game, name: str) -> Location | None:
    """A known place by its name, or else a neighbour by the direction that it lies in."""
    near = sight.exits(game, game.now.location)
    if any(way.to == name for way in near) or (name in game.index.locations and visited(game, name)):
        return game.index.locations[name]
    places = [*(game.index.locations[way.to] for way in near), *known_places(game)]
    towards = heading(name)
    found = (
        [place for place in places if place.id == name]
        or best_named(name, places, lambda place: place.name)
        or [game.index.locations[way.to] for way in near if towards and heading(way.direction) == towards]
        or best_named(name, places, lambda place: place.name, lambda place: place.aliases)
    )
    return found[0] if found else None


def halt(game: Game, goal: Location) -> None:
    """Stop short, and remember where the party was going for as long as it stays here."""
    game.state.mark("trip", goal.id)
    game.emit(Halted(game.here.name, goal.name))


def bound_for(game: Game) -> Location | None:
    return game.index.locations.get(next(iter(game.state.all_marked("trip")), ""))


def routes(game: Game, *, through_locks: bool = False) -> dict[str, list[Exit]]:
    """The quickest way to each known place, passing only through places already visited."""
    return dict(_nearest_first(game, through_locks=through_locks))


class _Trip(NamedTuple):
    """A route, with all that finding it depended on, so that each of its legs need not search again."""

    path: list[Exit]
    legs_to: dict[str, int]
    visits: list[Mark]
    locks: list[Exit]
    """The ways out of those places that might be shut."""
    standing: list[tuple[bool, bool]]


_trips_under_way: WeakKeyDictionary[Game, _Trip] = WeakKeyDictionary()


def _standing(game: Game, locks: list[Exit]) -> list[tuple[bool, bool]]:
    return [(conditions.holds(game, way.when), obstacle(game, way) is None) for way in locks]


def _set_out(game: Game, path: list[Exit]) -> None:
    known = (place for place in game.state.all_marked("visited") if place in game.index.locations)
    ways = (way for place in known for way in game.index.exits[place])
    locks = [way for way in ways if way.when or game.index.locations[way.to].gate]
    legs_to = {way.to: leg for leg, way in enumerate(path, 1)}
    _trips_under_way[game] = _Trip(
        path, legs_to, game.state.marks.of("visited"), locks, _standing(game, locks)
    )


def _rest_of_trip(game: Game, goal: str) -> list[Exit]:
    trip = _trips_under_way.get(game)
    if trip is None or trip.path[-1].to != goal or game.now.location not in trip.legs_to:
        return []
    same = trip.visits == game.state.marks.of("visited") and trip.standing == _standing(game, trip.locks)
    return trip.path[trip.legs_to[game.now.location] :] if same else []


def _search(game: Game, goal: str, *, through_locks: bool = False) -> list[Exit]:
    return next((path for to, path in _nearest_first(game, through_locks=through_locks) if to == goal), [])


def _nearest_first(game: Game, *, through_locks: bool = False) -> Iterator[tuple[str, list[Exit]]]:
    found: set[str] = set()
    queue: list[tuple[int, int, str, list[Exit]]] = [(0, 0, game.now.location, [])]
    pushed = 0
    while queue:
        minutes, _, place, path = heapq.heappop(queue)
        if place in found:
            continue
        found.add(place)
        yield place, path
        for way in sight.exits(game, place) if visited(game, place) else ():
            if way.to not in found and (through_locks or obstacle(game, way) is None):
                pushed += 1
                heapq.heappush(queue, (minutes + minutes_of(game, way), pushed, way.to, [*path, way]))


def route(game: Game, command: Travel) -> list[Exit]:
    """An open way next door, else the quickest open route, else the way to what blocks it."""
    ahead = _rest_of_trip(game, command.to)
    place = game.index.locations[command.to] if ahead else destination(game, command.to)
    if place is game.here:
        raise Refused("already_here", game.here.name)
    if place is None:
        raise Refused("no_way", command.to)
    direct = [way for way in sight.exits(game, game.now.location) if way.to == place.id]
    if ahead and not direct:
        return ahead
    path = [way for way in direct if obstacle(game, way) is None][:1]
    if command.direct:
        path = path or direct[:1]
    path = path or _search(game, place.id) or direct[:1] or _search(game, place.id, through_locks=True)
    if not path:
        raise Refused("no_way", place.name)
    if len(path) > _SHORT_TRIP:
        _set_out(game, path)
    return path


def cross(game: Game, way: Exit, barred: str = "", *, despite_locks: bool = False) -> None:
    """Take one connection."""
    place = game.index.locations[way.to]
    if not despite_locks and (refusal := obstacle(game, way)):
        raise refusal
    hint = gate.hint if (gate := _gate_of(game, place)) else ""
    if hint and barred == place.id:
        raise Refused("barred", place.name, text=hint)
    for text in (way.text, "" if visited(game, place.id) else hint):
        if text:
            game.emit(Told(text))
    if passing_time.pass_time(game, minutes_of(game, way), heading_for=place.id):
        enter(game, place.id)


def travel(game: Game, command: Travel) -> None:
    """One leg of a journey. Whoever runs the command sends it again for the next."""
    if game.state.fight:
        raise Refused("in_a_fight")
    cross(game, route(game, command)[0], command.barred)


def enter(game: Game, location: str) -> None:
    """Put the party somewhere. Companions come too, as do followers who can see it go.

    Whoever the story has borrowed from the plot goes back to their post.
    """
    origin = game.now.location
    if location == origin:
        return
    game.emit(Left(origin, location))
    for goal in game.state.all_marked("trip"):
        game.state.unmark("trip", goal)
    for actor in game.state.actors.of(origin):
        if actor.companion or not actor.defeated:
            follows = actor.following and (actor.companion or bool(unseen.in_view(game)))
            moved = replace(actor, following=follows, noticed=follows, doing="")
            if follows:
                moved = replace(moved, location=location)
            elif actor.post and not actor.companion:
                moved = replace(moved, location=actor.post, post="")
            game.state.actors.put(moved)
    first = not visited(game, location)
    # To walk away ends a conversation, even with somebody who comes along.
    game.state.progress.put(
        replace(game.now, location=location, came_from=origin, conversation="", speaker="", question="")
    )
    if first:
        game.state.mark("visited", location)
    spawning.respawn(game)
    darkness.note(game)
    game.emit(Arrived(sight.survey(game), first, origin))
    passing_time.turn_weather(game)


def claim(game: Game, command: Travel) -> Deed:
    place = destination(game, command.to)
    return Deed(verb="travel", thing=place.id if place else OFF_THE_MAP, amount=1)


def straying(game: Game, command: Travel) -> list[str]:
    return [] if destination(game, command.to) else ["stray"]


def _trips(game: Game, _: Interests) -> Iterator[Move]:
    for place, path in () if game.state.fight else _nearest_first(game):
        if path:
            name = game.index.locations[place].name
            yield Move(Travel(to=place), [f"go to {mid_sentence(name)}", name], visited(game, place))


_GOING = "travel to another place; what = the place"
COMMANDS = [
    Declaration(
        Travel,
        travel,
        EITHER,
        time="own",
        claim=claim,
        moves=_trips,
        words=("go",),
        also=straying,
        verbs=[ModelVerb("go", _GOING, "closed", command=lambda it: Travel(to=it.way))],
    )
]
