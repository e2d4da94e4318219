"""People who keep daily hours, and the hours of their shops.

Somebody is moved when a new stop of their schedule begins, and not in between. So whoever a rule or the story
has put elsewhere stays there until then. Schedules go by the world's clock, wherever the party is.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lanternfall.journey.records import Actor
from lanternfall.rules.events import CameOrWent
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors, spawning
from lanternfall.rules.places import sight
from lanternfall.rules.plot import conditions
from lanternfall.world.entities import Entity
from lanternfall.world.names import best_named

_DISMISSED = "dismissed"


class Stint(NamedTuple):
    """One stay at one stop."""

    stop: str
    """The stop's number. With `began`, it is what a mark remembers."""
    began: int
    place: str
    """Empty for somebody who is away."""


def _minutes_past(game: Game, time: int) -> int:
    world_clock = game.world.clock
    return (world_clock.start + game.now.minutes - time) % world_clock.day_length


def _due(game: Game, entity: Entity) -> Stint:
    """The stop that began last, of those whose conditions hold. With none, they are at home."""
    held = [
        (_minutes_past(game, stop.at), number, stop.place)
        for number, stop in enumerate(entity.schedule)
        if conditions.holds(game, stop.when)
    ]
    if not held:
        return Stint("", 0, entity.home)
    past, number, place = min(held)
    return Stint(str(number), game.now.minutes - past, place if place in game.authored.locations else "")


def usual_place(game: Game, entity: Entity) -> str:
    """Where somebody would be now, if nothing had moved them."""
    return _due(game, entity).place if entity.schedule else entity.home


def until_next_moves(game: Game, *, in_sight: bool) -> Iterator[int]:
    """The minutes until each stop. With `in_sight`, only of those who may come here or leave."""
    here, length = game.now.location, game.world.clock.day_length
    for entity in game.authored.timetable.scheduled:
        actor = game.state.actors.get(entity.id)
        places = (actor.location if actor else "", entity.home, *(stop.place for stop in entity.schedule))
        if here in places or not in_sight:
            yield from (length - _minutes_past(game, stop.at) for stop in entity.schedule)


def until_back(game: Game, name: str) -> int | None:
    """The minutes until somebody who is elsewhere is next due here, if the party could see them come."""
    everybody = game.authored.timetable.scheduled
    for entity in best_named(name, everybody, lambda one: one.name, lambda one: one.aliases):
        actor, mark = game.state.actors.get(entity.id), game.state.marked("stint", entity.id)
        free = actor and actor.concealment == "visible" and mark and mark.text != _DISMISSED
        if free and actor and actor.location != game.now.location:
            here = (one for one in entity.schedule if one.place == game.now.location)
            past = [_minutes_past(game, one.at) for one in here if conditions.holds(game, one.when)]
            return game.world.clock.day_length - max(past) if past else None
    return None


def keep(game: Game, *, watched: bool = True) -> None:
    """Move whoever is due elsewhere. Unless the party is there to watch, nothing is told."""
    for entity in game.authored.timetable.scheduled:
        if entity.id not in game.state.actors:
            with game.quietly():
                spawning.summon(game, entity, "")
        actor, mark = game.state.actors.get(entity.id), game.state.marked("stint", entity.id)
        if actor is None or actors.is_player(actor) or (mark and mark.text == _DISMISSED):
            continue
        if _is_held_up(game, actor):
            game.state.unmark("stint", entity.id)  # So that they catch up as soon as they are free.
            continue
        due = _due(game, entity)
        if mark is None or (mark.text, mark.minutes) != (due.stop, due.began):
            _note(game, entity, due)
            _move(game, actor, due.place, watched=watched)


def _is_held_up(game: Game, actor: Actor) -> bool:
    fighting = game.state.fight and actor.id in game.state.fight.foes
    lurking = actor.concealment == "undiscovered" and actor.location
    return bool(actor.companion or actor.following or actor.defeated or actor.beaten or fighting or lurking)


def _note(game: Game, entity: Entity, stint: Stint) -> None:
    game.state.unmark("stint", entity.id)
    game.state.mark("stint", entity.id, stint.stop, stint.began)


def _move(game: Game, actor: Actor, place: str, *, watched: bool) -> None:
    here = game.now.location
    if actor.location == place:
        game.state.actors.put(replace(actor, post=""))
        return
    if watched and actor.location == here:
        game.emit(CameOrWent(actors.who(game, actor.id), arrives=False, beyond=_next_door(game, place)))
    game.state.actors.put(replace(actor, location=place, noticed=False, doing="", post=""))
    if watched and place == here:
        game.emit(
            CameOrWent(actors.who(game, actor.id), arrives=True, beyond=_next_door(game, actor.location))
        )


def _next_door(game: Game, place: str) -> str:
    """A place's name, if the party can see the way to it."""
    seen = any(way.to == place for way in sight.exits(game, game.now.location))
    return game.index.locations[place].name if seen else ""


def note_brought(game: Game, entity: Entity) -> None:
    """A rule has put somebody where it wants them, until their next stop."""
    if entity.schedule:
        _note(game, entity, _due(game, entity))


def note_dismissed(game: Game, entity: Entity) -> None:
    """They keep no hours until a rule brings them back."""
    if entity.schedule:
        game.state.mark("stint", entity.id, _DISMISSED)
