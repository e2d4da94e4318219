"""Places that no author wrote. Each hangs from where the party stood on first hearing of it."""

from dataclasses import replace

from lanternfall.journey.commands import Explore, HearOf, Travel
from lanternfall.journey.records import Addition
from lanternfall.rules.declaring import EITHER, STORY_ONLY, Choosing, Declaration, ModelVerb
from lanternfall.rules.events import Added
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, names
from lanternfall.rules.places import sight, travel
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits
from lanternfall.world.directions import heading, opposite
from lanternfall.world.names import best_named
from lanternfall.world.places import Location

_PARTS = frozenset(
    ("interior", "inside", "depths", "chamber", "room", "hall", "floor", "top", "roof", "stairs", "cellar")
)


def is_open_ended(game: Game) -> bool:
    """Whether no author has said what is at the party's place."""
    written = game.authored.locations.get(game.now.location)
    return written is None or (written.stand_in and game.world.grows)


def is_undescribed(game: Game) -> bool:
    """Whether the story has yet to say what the party's place is like."""
    made = making.addition(game, "place", game.now.location)
    return not made.settled if made else game.here.stand_in and game.world.grows


def place_called(game: Game, name: str) -> Location | None:
    """A known place, which close by may be named in part or at more length."""
    if place := travel.destination(game, name) or travel.destination(game, names.bare(name)):
        return place
    near = [game.here, *(game.index.locations[way.to] for way in sight.ways_on(game))]
    alike = [one for one in near if names.is_short_for(name, one.name) or _is_way_into(game, name, one)]
    return alike[0] if len(alike) == 1 else None


def _is_way_into(game: Game, name: str, place: Location) -> bool:
    """To a reader, the Back of the Vault and the Vault Floor are the Vault. Vault Hill is not."""
    unreached = place.id in game.authored.locations and not travel.visited(game, place.id)
    said, own = [word for word in names.words(name) if word not in _PARTS], names.words(place.name)
    return unreached and bool(own) and own in (said[-len(own) :], names.words(name)[-len(own) :])


def _is_the_authors(game: Game, name: str) -> bool:
    places = game.world.locations
    named = best_named(name, places, lambda one: one.name, lambda one: one.aliases)
    return bool(named) or any(_is_way_into(game, name, place) for place in places)


def _need_way_out(game: Game) -> None:
    """Where every way is locked, to walk off elsewhere would make a mockery of the lock."""
    ways = game.authored.exits.get(game.now.location)
    if ways and all(travel.obstacle(game, way) for way in ways) and game.here.indoors:
        raise Refused("shut_in")


def _travel_time(game: Game, minutes: int) -> int:
    return max(1, min(minutes or game.world.clock.travel, game.world.story_limits.minutes))


def _make(game: Game, name: str, text: str, minutes: int, direction: str = "") -> Addition:
    making.need_growth(game, here=True)
    _need_way_out(game)
    if opposite(name):
        name, direction = f"Somewhere {heading(name)}", name
    if _is_the_authors(game, name) or game.index.entities.find(name):
        raise Refused("name_taken", name)
    making.need_free_name(game, name)
    taken = {heading(way.direction) for way in game.index.exits[game.now.location]}
    return making.make(
        game,
        "place",
        name[:1].upper() + name[1:],
        text=text,
        near=game.now.location,
        direction=heading(direction) if opposite(direction) and heading(direction) not in taken else "",
        minutes=_travel_time(game, minutes),
    )


def explore(game: Game, command: Explore) -> None:
    if game.state.fight:
        raise Refused("in_a_fight")
    place = place_called(game, command.to)
    try:
        to = place.id if place else _make(game, command.to, "", command.minutes).subject
    except Refused as refusal:
        # That a name is the author's is no more than the player would learn of any place off the map.
        hidden = refusal.reason in ("closed_to_growth", "name_taken") and command.source == "player"
        raise Refused("no_way", command.to) if hidden else refusal from None
    if to != game.now.location or not command.description:
        travel.travel(game, Travel(to=to, barred=command.barred))
    if to == game.now.location:
        _describe_here(game, "", command.description)


def hear_of(game: Game, command: HearOf) -> None:
    """Of a place that is known already there is only its first description to record, or a short cut."""
    place = place_called(game, command.place)
    if place is game.here or (command.here and place is None):
        is_fuller = place is None or len(names.words(command.place)) > len(names.words(place.name))
        _describe_here(game, command.place if is_fuller else "", command.description)
    elif place is None and not _is_the_authors(game, command.place):
        _make(game, command.place, command.description, command.minutes, command.direction)
    elif place and command.direct:
        _cut_across(game, place, command.minutes)


def _cut_across(game: Game, place: Location, minutes: int) -> None:
    index, here = game.index, game.now.location
    if any(way.to == place.id for way in sight.exits(game, here)):
        return
    making.need_growth(game, here=True)
    if index.anchor(here) != index.anchor(place.id):
        raise Refused("no_way", place.name)
    keeper, other = (here, place.id) if here in index.anchors else (place.id, here)
    made = game.state.additions[f"place/{keeper}"]
    if len(made.short_cuts) >= limits.MADE_SHORT_CUTS:
        raise Refused("journey_full", place.name, other=f"{limits.MADE_SHORT_CUTS} short cuts from one place")
    cut = other, _travel_time(game, minutes)
    game.state.additions.put(replace(made, short_cuts=(*made.short_cuts, cut)))
    game.emit(Added("short cut", place.name, new=False))


def _describe_here(game: Game, name: str, text: str) -> None:
    if not (is_undescribed(game) and (name or text)):
        return
    if name:
        making.need_free_name(game, name)
        name = name[:1].upper() + name[1:]
    made = making.addition(game, "place", game.now.location)
    if made is None:
        making.make(game, "place", name or game.here.name, game.now.location, text=text, settled=bool(text))
        return
    if name:
        made = making.renamed(game, made, name)
        game.emit(Added("name", made.name, new=False))
    game.state.additions.put(replace(made, text=text or made.text, settled=bool(text)))


def _chosen(it: Choosing) -> Travel:
    return (
        Travel(to=it.way) if it.is_known_way else Explore(to=it.words or it.who, minutes=max(0, it.minutes))
    )


_GOING = "travel; what = a listed place, or a name for a new one, with count = the minutes to reach it"
_TURNING_DOWN = "in place of go, if the new place (what) makes no sense or could not be reached from here"
COMMANDS = [
    Declaration(
        Explore,
        explore,
        EITHER,
        time="own",
        claim=travel.claim,
        words=("go",),
        also=lambda game, it: [] if place_called(game, it.to) else ["stray"],
        verbs=[
            ModelVerb("go", _GOING, "growing", command=_chosen),
            ModelVerb(
                "cannot_go",
                _TURNING_DOWN,
                "typed trips",
                command=lambda it: Travel(to=it.way),
                checkable=False,
            ),
        ],
    ),
    Declaration(HearOf, hear_of, STORY_ONLY),
]
