"""A command names things by handles and ids as well as by names. None of those may reach a reader."""

from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors
from lanternfall.rules.places import travel
from lanternfall.world.items import INVENTED


def spoken_name(game: Game, name: str) -> str:
    """What the player calls whatever a handle or an id stands for. Anything else is as it was typed."""
    if copy := game.state.copies.get(name):
        return catalogue.face(game, copy).shown or "it"
    if (actor := game.state.actors.get(name)) and actors.who(game, name).seen:
        return actors.name_of(game, actor)
    if place := next((one for one in travel.known_places(game) if one.id == name), None):
        return place.name
    return "it" if name.startswith(("#", INVENTED)) else name
