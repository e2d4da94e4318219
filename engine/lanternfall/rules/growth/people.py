"""People whom the story brings on and off: each is one record, whatever it calls them later."""

from dataclasses import replace

from lanternfall.journey.commands import Arrive, Depart
from lanternfall.journey.records import Actor, Addition
from lanternfall.rules.declaring import STORY_ONLY, Declaration
from lanternfall.rules.events import Added, Met
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, names, places
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors, schedules, spawning
from lanternfall.rules.places import travel
from lanternfall.rules.plot import prospects
from lanternfall.rules.refusals import Refused
from lanternfall.world.entities import Entity
from lanternfall.world.names import best_named


def in_scene(game: Game, name: str) -> Actor | None:
    """As the story may name somebody here: in full, in part, or with a surname."""
    if not name:
        return None
    if actor := actors.find_actor(game, name, "story"):
        return actor
    scene = (*game.party, *actors.present(game, "story")) if names.is_proper(name) else ()
    alike = [one for one in scene if _answers_to(game, one, name)]
    return alike[0] if len(alike) == 1 else None


def _answers_to(game: Game, actor: Actor, name: str) -> bool:
    known = actors.name_of(game, actor)
    return names.is_short_for(name, known) or (
        names.is_titled(name, known) if actors.is_authored(game, actor) else names.is_long_for(name, known)
    )


def _is_alike(game: Game, name: str, entity: Entity) -> bool:
    """Ida Brown and Old Tom are not the author's Ida and Tom, who are elsewhere and have had their names."""
    return names.are_alike(name, entity.name) and (
        entity.id not in game.authored.entities or names.is_short_for(name, entity.name)
    )


def entity_called(game: Game, name: str) -> Entity | None:
    """Wherever they are. Only a proper name finds somebody by a part of theirs."""
    everybody = list(game.index.entities)
    found = [one for one in everybody if one.id == name]
    found = found or best_named(
        names.bare(name), everybody, lambda one: names.bare(one.name), lambda one: one.aliases
    )
    if not found and names.is_proper(name):
        found = [one for one in everybody if one.role == "character" and _is_alike(game, name, one)]
        if found[1:]:
            raise Refused("ambiguous", name)
    return found[0] if found else None


def met(game: Game, name: str) -> Actor | None:
    """Somebody here, or whom the party has seen before."""
    entity = None if (actor := in_scene(game, name)) or not name else entity_called(game, name)
    actor = actor or (game.state.actors.get(entity.id) if entity else None)
    return actor if actor and (actor.seen_at or actor.location == game.now.location) else None


def make_person(game: Game, name: str, look: str, *, creature: bool = False) -> Actor:
    """Somebody new, who is as yet nowhere."""
    making.need_free_name(game, name)
    actor = spawning.add_actor(game, None, "")
    making.make(game, "person", name, actor.id, serial=actor.serial, text=look, creature=creature)
    return game.state.actors.put(replace(actor, entity=actor.id))


def bring_on(game: Game, name: str, look: str = "") -> Actor:
    """The story may bring in anybody who is free to come and is no secret, or make somebody up."""
    if actor := in_scene(game, name):
        return actor
    entity = entity_called(game, name)
    known = game.state.actors.get(entity.id) if entity else None
    if entity and not (known and _may_wander(game, known)):
        raise Refused("beyond_the_story", name)
    actor = known or make_person(game, name, look)
    spawning.relocate(game, actor, game.now.location)
    brought = game.state.actors[actor.id]
    if actors.has_a_part(game, actor) and not actor.companion:
        return game.state.actors.put(replace(brought, post=actor.post or actor.location))
    return brought


def arrive(game: Game, command: Arrive) -> None:
    if not command.who:
        return
    unnamed = in_scene(game, command.formerly) if not entity_called(game, command.who) else None
    if unnamed and (made := making.addition(game, "person", unnamed.entity)):
        _name(game, made, command.who)
    actor = bring_on(game, command.who, command.description)
    if made := making.addition(game, "person", actor.entity):
        if set(names.words(command.who)) > set(names.words(made.name)) and names.is_proper(made.name):
            made = _name(game, made, command.who)
        elif names.is_titled(command.who, made.name):
            made = making.also_called(made, command.who)
        game.state.additions.put(replace(made, text=made.text or command.description))
    if not actors.is_player(actor):
        game.state.actors.put(replace(actor, doing=command.doing or actor.doing))


def _name(game: Game, made: Addition, name: str) -> Addition:
    making.need_free_name(game, name)
    named = replace(making.renamed(game, made, name), creature=made.creature and not names.is_proper(name))
    game.emit(Added("name", named.name, new=False))
    return game.state.additions.put(named)


def _may_wander(game: Game, actor: Actor) -> bool:
    """One who is hidden or beaten stays so, and one who is away waits for a rule or their schedule."""
    entity = actors.entity_of(game, actor)
    in_the_wings = not actor.location and (actor.entity in game.index.staged or (entity and entity.schedule))
    excluded = entity is not None and not game.allows(mature=entity.mature)
    return not (actor.defeated or actor.concealment != "visible" or in_the_wings or excluded)


def depart(game: Game, command: Depart) -> None:
    """Authored entities go home, since the plot may need them; the story's own simply leave."""
    actor = in_scene(game, command.who)
    if actor is None or actors.is_player(actor):
        return
    entity = actors.entity_of(game, actor)
    home = schedules.usual_place(game, entity) if entity else ""
    home = home if entity and entity.schedule else actor.post or home
    is_due_back = entity and entity.schedule and not home
    for_good = home in ("", game.now.location)
    fighting = game.state.fight and actor.id in game.state.fight.foes and not actor.beaten
    sent_here = actor.entity in game.index.staged and not actor.post and actors.has_a_part(game, actor)
    if (
        fighting
        or sent_here
        or (for_good and not is_due_back and _is_needed(game, actor))
        or is_the_plots_companion(game, actor)
    ):
        name = actors.name_of(game, actor)
        raise Refused("beyond_the_story", name, name if actor.concealment == "visible" else "")
    is_free = (actor.companion or actors.is_made(game, actor)) and not actors.has_a_part(game, actor)
    if is_free and command.to and (place := open_place(game, command.to)):
        send(game, actor, place)
    else:
        spawning.relocate(game, actor, "" if for_good else home)


def open_place(game: Game, name: str) -> str:
    """Another place that the party has been to or made, and could walk to now."""
    place = places.place_called(game, name)
    known = place and (place.id in game.index.anchors or travel.visited(game, place.id))
    walkable = place and known and game.index.anchor(place.id) in prospects.open_places(game)
    return place.id if place and walkable and place is not game.here else ""


def send(game: Game, actor: Actor, place: str) -> None:
    """The party knows where they have gone. A companion waits there."""
    game.emit(Met(actors.who(game, actor.id), "departs"))
    game.state.actors.put(
        replace(actor, location=place, seen_at=place, following=False, noticed=False, doing="")
    )


def is_the_plots_companion(game: Game, actor: Actor) -> bool:
    """One whom the author has sent along for a reason, and whom only the author's rules may send away."""
    return actor.companion and not actor.post and actors.has_a_part(game, actor)


def has_business(game: Game, actor: Actor) -> bool:
    """Whether the author gave somebody anything to say, do or sell, or a part in the plot."""
    entity = game.authored.entities.get(actor.entity)
    offers = entity and (entity.topics or entity.replies or entity.actions or entity.wares)
    return bool(offers) or actors.has_a_part(game, actor)


def _is_needed(game: Game, actor: Actor) -> bool:
    """Whether the game would lose something to do, a foe to get past, or a key, with somebody."""
    return (
        has_business(game, actor)
        or actor.attitude in ("attacks", "ambushes")
        or any(catalogue.keeps_the_plot(game, copy) for copy in game.state.copies.of(actor.id))
    )


COMMANDS = [Declaration(Arrive, arrive, STORY_ONLY), Declaration(Depart, depart, STORY_ONLY)]
