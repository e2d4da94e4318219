"""What can be seen from where the party stands, and looking at it."""

from lanternfall.journey.commands import Attempt, Look, Reason
from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.declaring import PLAYER_ONLY, Choosing, Declaration, ModelVerb, Move
from lanternfall.rules.events import Contents, Looked, Survey, Surveyed
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, flames, nesting, prices
from lanternfall.rules.people import actors
from lanternfall.rules.plot import conditions
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.items import Item
from lanternfall.world.names import best_named
from lanternfall.world.places import Exit, Feature, Location
from lanternfall.world.values import HERE

_MADE_WAYS = 6
IN_THE_DARK = "It is too dark to see anything here."


def visible(game: Game, holder: str) -> list[Copy]:
    """What the player can see of a holder's copies. In the dark, the party knows only its own."""
    if not catalogue.tracks_inventory(game):
        return []
    if game.now.dark and not actors.finds_in_the_dark(game, "player", holder):
        return []
    if (box := game.state.copies.get(holder)) and nesting.is_shut(game, box):
        return []
    return [copy for copy in game.state.copies.of(holder) if copy.concealment == "visible"]


def named(game: Game, holder: str) -> list[tuple[str, Copy, Item]]:
    """A holder's visible copies, each with the name that the player sees and its item."""
    return [
        (catalogue.shown_name(game, copy), copy, catalogue.item_of(game, copy.item))
        for copy in visible(game, holder)
    ]


def within_reach(game: Game) -> list[tuple[str, Copy]]:
    """What whoever is acting carries or sees lying here, in open containers too, each with its name."""
    holders = (inner for one in (game.now.active, game.now.location) for inner in nesting.in_view(game, one))
    return [(name, copy) for holder in holders for name, copy, _ in named(game, holder)]


def _counts(game: Game, holder: str) -> list[tuple[str, int]]:
    things: dict[str, int] = {}
    for name, copy, _ in named(game, holder):
        things[name] = things.get(name, 0) + copy.quantity
    return list(things.items())


def contents(game: Game, box: Copy) -> list[Contents]:
    """What can be seen in a container, even if that is nothing, and then in those inside it."""
    if box.item not in game.authored.containers or nesting.is_shut(game, box):
        return []
    boxes = [game.state.copies[holder] for holder in nesting.in_view(game, box.id)]
    listed = [
        Contents(
            catalogue.shown_name(game, one),
            catalogue.item_of(game, one.item).holds,
            _counts(game, one.id),
            tuple(
                dict.fromkeys(
                    name for name, copy, _ in named(game, one.id) if flames.minutes_left(game, copy) == 0
                )
            ),
        )
        for one in boxes
    ]
    return [listed[0], *(one for one in listed[1:] if one.things)]


def missing(game: Game, reason: Reason, name: str) -> Refused:
    """The refusal for a thing that is not found. In the dark nobody can say that it is not there."""
    return Refused("too_dark" if game.now.dark else reason, name)


def features(game: Game) -> list[Feature]:
    return [
        feature
        for feature in game.here.features
        if (not game.now.dark or conditions.heeds_the_dark(feature.when))
        and conditions.holds(game, feature.when)
    ]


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
    if game.now.dark:
        return []
    hidden: list[Copy | Actor] = [*nesting.at_hand(game, [game.now.location]), *actors.present(game, "rule")]
    found = (clue_of(game, one) for one in hidden if one.concealment == "undiscovered")
    return list(dict.fromkeys(filter(None, found)))


def clue_of(game: Game, hidden: Copy | Actor) -> str:
    """The state keeps a clue as its author typed it."""
    return game.read(game.authored.live_texts.get(hidden.clue, hidden.clue))


def place_description(game: Game) -> str:
    here = game.here
    if game.now.dark:
        variants = [one for one in here.variants if conditions.heeds_the_dark(one.when)]
        return conditions.first_text(game, variants, IN_THE_DARK)
    return conditions.first_text(game, here.variants, here.description)


def has_seen(game: Game, place: Location) -> bool:
    """Whether the party knows what a place looks like, as it does not after only groping through it."""
    if place is game.here:
        return not game.now.dark
    return game.state.marked("visited" if place.dark is None else "seen", place.id) is not None


def actor_description(game: Game, actor: Actor) -> str:
    entity = actors.entity_of(game, actor)
    return actor.description or (
        conditions.first_text(game, entity.variants, entity.description) if entity else ""
    )


def survey(game: Game) -> Survey:
    here = game.here
    inside = [one for box in visible(game, here.id) for one in contents(game, box) if one.things]
    people = [actors.who(game, actor.id) for actor in actors.present(game)]
    ways = [(game.index.locations[way.to].name, way.direction) for way in ways_on(game)]
    return Survey(
        here.id,
        here.name,
        place_description(game),
        _counts(game, here.id),
        people,
        clues(game),
        ways,
        inside,
        game.now.dark,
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
        copy = found[0]
        state = flames.in_words(game, copy) or copy.state
        game.emit(
            Looked(
                catalogue.shown_name(game, copy) + (f" ({state})" if state else ""),
                catalogue.shown_description(game, copy),
                [],
                contents=contents(game, copy),
                shut=nesting.lid(game, copy) if nesting.is_shut(game, copy) else "",
            )
        )
    elif actor and game.now.dark and not actors.is_player(actor):
        raise Refused("too_dark", target)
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
        been = has_seen(game, place)
        variants = [one for one in place.variants if not conditions.heeds_the_dark(one.when)]
        text = conditions.first_text(game, variants, place.description) if been else ""
        game.emit(Looked(place.name, text, [], afar=True))
    elif not game.now.dark and (ware := _ware(game, target)):
        game.emit(Looked(catalogue.shown_name(game, ware), catalogue.shown_description(game, ware), []))
    else:
        raise missing(game, "nothing_to_see", target)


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
