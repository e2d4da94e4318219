"""What can be seen from where the party stands, and looking at it."""

from lanternfall.journey.commands import Attempt, Look
from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.declaring import PLAYER_ONLY, Choosing, Declaration, ModelVerb, Move
from lanternfall.rules.events import Looked, Survey, Surveyed
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, prices
from lanternfall.rules.people import actors
from lanternfall.rules.plot import conditions
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.items import Item
from lanternfall.world.names import best_named
from lanternfall.world.places import Exit, Feature
from lanternfall.world.values import HERE

_MADE_WAYS = 6


def visible(game: Game, holder: str) -> list[Copy]:
    if not catalogue.tracks_inventory(game):
        return []
    return [copy for copy in game.state.copies.of(holder) if copy.concealment == "visible"]


def named(game: Game, holder: str) -> list[tuple[str, Copy, Item]]:
    """A holder's visible copies, each with the name that the player sees and its item."""
    return [
        (catalogue.shown_name(game, copy), copy, catalogue.item_of(game, copy.item))
        for copy in visible(game, holder)
    ]


def features(game: Game) -> list[Feature]:
    return [feature for feature in game.here.features if conditions.holds(game, feature.when)]


def find_feature(game: Game, name: str) -> Feature | None:
    here = features(game)
    found = best_named(name, here, lambda one: one.name) or [one for one in here if one.id == name]
    return next(iter(found or best_named(name, here, lambda one: one.name, lambda one: one.aliases)), None)


def exits(game: Game, location: str) -> list[Exit]:
    return [way for way in game.index.exits[location] if shows(game, way)]


def ways_on(game: Game) -> list[Exit]:
    """The ways from here that are worth listing: all the author's, the way back, and the newest made."""
    here = game.now.location
    ways, written = (
        game.index.exits[here],
        1 if here in game.index.anchors else len(game.authored.exits[here]),
    )
    return [*(way for way in ways[:written] if shows(game, way)), *ways[written:][-_MADE_WAYS:]]


def shows(game: Game, way: Exit) -> bool:
    """A secret way does not exist for the player until it opens."""
    return not way.secret or conditions.holds(game, way.when)


def clues(game: Game) -> list[str]:
    """All that anybody is told of what is undiscovered here."""
    hidden: list[Copy | Actor] = [*game.state.copies.of(game.now.location), *actors.present(game, "rule")]
    return list(dict.fromkeys(one.clue for one in hidden if one.concealment == "undiscovered" and one.clue))


def place_description(game: Game) -> str:
    return conditions.first_text(game, game.here.variants, game.here.description)


def actor_description(game: Game, actor: Actor) -> str:
    entity = actors.entity_of(game, actor)
    return actor.description or (
        conditions.first_text(game, entity.variants, entity.description) if entity else ""
    )


def survey(game: Game) -> Survey:
    here = game.here
    things: dict[str, int] = {}
    for copy in visible(game, here.id):
        name = catalogue.shown_name(game, copy)
        things[name] = things.get(name, 0) + copy.quantity
    people = [actors.who(game, actor.id) for actor in actors.present(game)]
    ways = [(game.index.locations[way.to].name, way.direction) for way in ways_on(game)]
    return Survey(
        here.id, here.name, place_description(game), list(things.items()), people, clues(game), ways
    )


def look(game: Game, command: Look) -> None:
    target = command.target
    place = game.index.locations.find(target)
    found = catalogue.find_copies(game, target, actors.scene_holders(game, "player"), "player")
    actor = actors.find_actor(game, target, "player") if target else None
    feature = find_feature(game, target)
    # The thing whose own name it is comes before one that merely answers to it.
    names = [
        catalogue.shown_name(game, found[0]) if found else "",
        actors.name_of(game, actor) if actor else "",
        feature.name if feature else "",
        place.name if place and any(way.to == place.id for way in exits(game, game.now.location)) else "",
    ]
    exact = [] if actor and actor.id == target else best_named(target, [*filter(None, names)], str)
    if found and (not exact or names[0] in exact):
        state = f" ({found[0].state})" if found[0].state else ""
        game.emit(
            Looked(
                catalogue.shown_name(game, found[0]) + state, catalogue.shown_description(game, found[0]), []
            )
        )
    elif actor and (not exact or names[1] in exact):
        who = actors.who(game, actor.id)
        person = who.kind != "creature" and not who.unnamed
        worn = [catalogue.shown_name(game, copy) for copy in visible(game, actor.id) if copy.equipped]
        game.emit(Looked(actors.name_of(game, actor), actor_description(game, actor), worn, person=person))
    elif feature and (not exact or names[2] in exact):
        text = conditions.first_text(game, feature.variants, feature.description)
        game.emit(Looked(feature.name, text, [], effects=feature.effects))
    elif target in ("", HERE) or place is game.here:
        game.emit(Surveyed(survey(game)))
    elif place and any(way.to == place.id for way in exits(game, game.now.location)):
        been = game.state.marked("visited", place.id)
        text = conditions.first_text(game, place.variants, place.description) if been else ""
        game.emit(Looked(place.name, text, [], afar=True))
    elif ware := _ware(game, target):
        game.emit(Looked(catalogue.shown_name(game, ware), catalogue.shown_description(game, ware), []))
    else:
        raise Refused("nothing_to_see", target)


def _ware(game: Game, name: str) -> Copy | None:
    offers = [offer for seller in actors.present(game) for offer in prices.offers(game, seller)]
    return next((offer.sample for offer in best_named(name, offers, lambda offer: offer.name)), None)


def _chosen_look(it: Choosing) -> Look:
    return Look(target=it.what or it.who)


def _looks(game: Game, _: Interests) -> list[Move]:
    return [Move(Look(target=one.name), [f"look at {one.name}"]) for one in features(game) if one.effects]


_LOOKING = 'examine a thing or person ("" for all around), or open, move or touch it (what)'
COMMANDS = [
    Declaration(
        Look,
        look,
        PLAYER_ONLY,
        time="none",
        moves=_looks,
        verbs=[
            ModelVerb("look", _LOOKING, command=_chosen_look),
            ModelVerb(
                "handle", _LOOKING, command=lambda it: Attempt(quiet=False) if it.moved else _chosen_look(it)
            ),
        ],
    )
]
