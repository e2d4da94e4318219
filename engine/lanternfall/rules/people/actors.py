"""Who is in the scene, what they are called, and which of them a name means."""

from dataclasses import replace

from lanternfall.journey.commands import Order, Source
from lanternfall.journey.records import WITH_PARTY, WORLD, Actor, Concealment, Copy
from lanternfall.rules.authority.closure import closure_of
from lanternfall.rules.events import Who
from lanternfall.rules.game import Game
from lanternfall.rules.growth import names
from lanternfall.rules.items import nesting
from lanternfall.rules.refusals import Refused
from lanternfall.world.entities import Entity
from lanternfall.world.names import best_named, fold
from lanternfall.world.values import HERE, PLAYER, TARGET

_ONESELF = ("", PLAYER, "the player", "you", "me")


def perceives(source: Source, concealment: Concealment) -> bool:
    """The player sees what is visible, the story also what is concealed, and rules everything."""
    return (
        concealment == "visible"
        or source in ("rule", "setup")
        or (source, concealment) == ("story", "concealed")
    )


def means_oneself(name: str) -> bool:
    return fold(name) in _ONESELF


def entity_of(game: Game, actor: Actor) -> Entity | None:
    return game.index.entities.get(actor.entity)


def name_of(game: Game, actor: Actor) -> str:
    entity = entity_of(game, actor)
    return actor.name or (entity.name if entity else "Somebody")


def lasting_handle(actor: Actor) -> str:
    """For a walkthrough, in which serial numbers shift when it is shortened and an entity's id does not."""
    return actor.entity or actor.id


def is_player(actor: Actor) -> bool:
    return actor.location == WITH_PARTY


def is_authored(game: Game, actor: Actor) -> bool:
    return actor.entity in game.authored.entities


def is_made(game: Game, actor: Actor) -> bool:
    """By the story."""
    return bool(actor.entity) and actor.entity not in game.authored.entities


def is_away_from_post(game: Game, actor: Actor) -> bool:
    """Whether a borrowed companion has a part in the plot, and is not where it is played."""
    return actor.companion and actor.post not in ("", actor.location) and has_a_part(game, actor)


def has_a_part(game: Game, actor: Actor) -> bool:
    """In the author's plot."""
    return closure_of(game.authored).holds("person", actor.entity)


def note_meetings(game: Game) -> None:
    for actor in present(game):
        if actor.seen_at != actor.location:
            game.state.actors.put(replace(actor, seen_at=actor.location))


def forget_doings(game: Game) -> None:
    """What somebody was doing lasts only until the next passage."""
    for actor in game.state.actors.of(game.now.location):
        if actor.doing:
            game.state.actors.put(replace(actor, doing=""))


def is_invisible(game: Game, actor: Actor) -> bool:
    return any(game.index.traits[trait].invisible for trait in actor.traits)


def present(game: Game, source: Source = "player") -> list[Actor]:
    """Those in the scene besides the party, the defeated aside."""
    here = game.state.actors.of(game.now.location)
    if game.heading_for and source != "rule":
        here = [actor for actor in here if actor.following]
    return [actor for actor in here if not actor.defeated and perceives(source, actor.concealment)]


def fallen_companions(game: Game) -> list[Actor]:
    """They lie in the scene until the fight is over."""
    return [one for one in game.state.actors.of(game.now.location) if one.companion and one.defeated]


def who(game: Game, holder: str) -> Who:
    """An actor, a location, a container or the world, which owns what is global, as an event remembers it."""
    if holder == WORLD:
        return Who(WORLD, seen=True, known=True)
    actor = game.state.actors.get(holder)
    if actor is None:
        if box := game.state.copies.get(holder):
            return _container(game, box)
        place = game.index.locations.get(holder)
        here = holder == game.now.location and not game.now.dark
        return Who(holder, place.name, "place", here, here) if place else Who()
    if is_player(actor):
        return Who(holder, name_of(game, actor), "player", seen=True, known=True)
    entity = entity_of(game, actor)
    here = actor.location == game.now.location
    return Who(
        holder,
        name_of(game, actor),
        "creature" if entity and entity.role == "creature" else "character",
        seen=here and perceives("player", actor.concealment),
        known=here and perceives("story", actor.concealment),
        unnamed=is_made(game, actor) and name_of(game, actor).islower(),
    )


def _container_name(game: Game, box: Copy) -> str:
    item = game.index.items[box.item]
    name = (not box.identified and item.unidentified_name) or item.name
    for placeholder in item.placeholders:
        if rolled := game.state.marked("placeholder", f"{item.id}/{placeholder.label}"):
            name = name.replace(f"{{{placeholder.label}}}", rolled.text)
    return name


def _container(game: Game, box: Copy) -> Who:
    return Who(
        box.id,
        _container_name(game, box),
        "place",
        seen=box.id in scene_holders(game, "player"),
        known=box.id in scene_holders(game, "story"),
        holds=game.index.items[box.item].holds,
        carried=any(box.id in nesting.in_view(game, member) for member in game.now.party),
    )


def unless_acting(game: Game, holder: str) -> str:
    """A holder's name for a refusal, or nothing where it would say "you"."""
    return "" if holder == game.now.active else who(game, holder).name


def find_actor(game: Game, name: str, source: Source) -> Actor | None:
    """Somebody in the scene. Rules also reach those elsewhere."""
    if name == TARGET and game.target and source == "rule":
        return game.state.actors.get(game.target)
    scene = [*game.party, *present(game, source)]
    for actor in scene:
        if name == actor.id:
            return actor
    if means_oneself(name):
        return game.state.actors[game.now.active]
    if source in ("player", "story"):
        return _named(game, scene, name)
    # An author's "Miller" is never "the miller's boy", whom the story made.
    return (
        _named(game, [one for one in scene if not is_made(game, one)], name)
        or game.state.actors.get(name)
        or next(iter(game.state.actors.where(lambda one: one.entity == name)), None)
    )


def _named(game: Game, scene: list[Actor], name: str) -> Actor | None:
    def aliases(actor: Actor) -> list[str]:
        entity = entity_of(game, actor)
        return entity.aliases if entity else []

    found = [actor for actor in scene if name == actor.entity]
    found = found or best_named(name, scene, lambda actor: name_of(game, actor), aliases)
    if not found and not name.lower().startswith(("a ", "an ")) and not game.index.locations.find(name):
        found = [one for one in scene if is_made(game, one) and names.is_short_for(name, name_of(game, one))]
    if any(name_of(game, actor) != name_of(game, found[0]) for actor in found):
        raise Refused("ambiguous", name)
    return min(found, key=lambda actor: bool(actor.beaten), default=None)


def need_actor(game: Game, name: str, source: Source) -> Actor:
    actor = find_actor(game, name, source)
    if actor is None:
        raise Refused("nobody_here", name)
    return actor


def doer(game: Game, command: Order) -> Actor:
    """The command's actor. A player acts only as a member of the party."""
    actor = need_actor(game, command.actor, command.source)
    if command.source == "player" and not is_player(actor):
        raise Refused("not_permitted")
    return actor


def find_holder(game: Game, name: str, source: Source) -> str | None:
    """An actor, a location or a container, open or not. Only rules reach beyond the scene."""
    if not name:
        return None
    place = game.index.locations.find(name)
    if fold(name) == HERE or (place and place.id == name == game.now.location):
        return (fold(name) == HERE and game.heading_for) or game.now.location
    if actor := find_actor(game, name, source):
        return actor.id
    if place and (place.id == game.now.location or source in ("rule", "setup")):
        return place.id
    return box.id if (box := find_container(game, name, source)) else None


def find_container(game: Game, name: str, source: Source) -> Copy | None:
    kinds, state = game.authored.containers, game.state
    if not kinds or not name:
        return None
    boxes = [
        copy
        for holder in scene_holders(game, source)
        for copy in state.copies.group(holder)
        if copy.item in kinds and perceives(source, copy.concealment)
    ]
    item = game.authored.items.find(name)
    if source in ("rule", "setup"):
        boxes += state.copies.where(lambda one: one.item in kinds)
        return next((one for one in boxes if one.id == name or (item and one.item == item.id)), None)
    found = [one for one in boxes if one.id == name] or best_named(
        name.removeprefix("the "),
        boxes,
        lambda one: _container_name(game, one),
        lambda one: game.index.items[one.item].aliases if one.identified else (),
    )
    by_truth = [one for one in boxes if source == "story" and item and one.item == item.id]
    return next(iter(found or by_truth), None)


def finds_in_the_dark(game: Game, source: Source, holder: str) -> bool:
    """The player finds what the party carries, the story what anybody does, and rules everything."""
    owner = nesting.outermost(game, holder)
    return owner in game.now.party if source == "player" else source != "story" or owner in game.state.actors


def scene_holders(game: Game, source: Source) -> list[str]:
    """Whoever is acting, the rest of the party, the location, everybody else here, then their containers.

    Only rules reach into a shut container.
    """
    party = sorted(game.now.party, key=lambda member: member != game.now.active)
    sees_all = source in ("rule", "setup")
    holders = [*party, game.now.location, *(actor.id for actor in present(game, source))]
    if game.now.dark:
        holders = [one for one in holders if finds_in_the_dark(game, source, one)]
    if not game.authored.containers:
        return holders

    def enters(box: Copy) -> bool:
        return sees_all or (perceives(source, box.concealment) and not nesting.is_shut(game, box))

    return holders + [box.id for holder in holders for box in nesting.containers(game, holder, enters)]
