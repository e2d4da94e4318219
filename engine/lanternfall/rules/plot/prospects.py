"""What a journey can still come to, from where it stands."""

from collections.abc import Iterator

from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, nesting
from lanternfall.rules.people import actors
from lanternfall.rules.places import travel
from lanternfall.rules.plot.reach import distances
from lanternfall.rules.plot.ways import Fact, Need, Way, item_fact, ways_of
from lanternfall.world.conditions import PlaceTest, PresentTest


def within_reach(game: Game) -> set[Fact]:
    """As `Reach`, but with people and things where play has left them. What it lacks is out of reach."""
    ways = [way for way in ways_of(game.authored) if not way.sets_up and not way.spent_by.startswith("!")]
    return set(distances([*ways, *_as_things_stand(game)], game))


def open_places(game: Game) -> list[str]:
    """The authored places that the party could walk to now, nearest first."""
    found = {game.index.anchor(game.now.location): None}
    for place in (queue := list(found)):
        for way in game.authored.exits[place]:
            if way.to not in found and travel.obstacle(game, way) is None:
                found[way.to] = None
                queue.append(way.to)
    return list(found)


def _as_things_stand(game: Game) -> Iterator[Way]:
    def getting_to(holder: str) -> tuple[Need, ...]:
        actor = game.state.actors.get(holder)
        if actor and actors.is_player(actor):
            return ()
        return ([[PlaceTest.model_construct(at=game.index.anchor(actor.location if actor else holder))]],)

    yield Way((), (("at", game.index.anchor(game.now.location)),))
    for actor in game.state.actors.where(lambda one: one.entity and one.location):
        yield Way(getting_to(actor.id), (("meet", actor.entity),))
    for copy in game.state.copies:
        item = catalogue.item_of(game, copy.item)
        fact = item_fact("has", item.id if item.id in game.authored.items else item.name)
        outermost = nesting.outermost(game, copy.holder)
        holder = game.state.actors.get(outermost)
        if holder and holder.entity and not holder.location:
            yield Way(([[PresentTest.model_construct(present=holder.entity)]],), (fact,))
        else:
            yield Way(getting_to(outermost), (fact,))
