"""A command names things by handles and ids as well as by names. None of those may reach a reader."""

from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors
from lanternfall.rules.places import travel
from lanternfall.world.items import INVENTED


def spoken_name(game: Game, name: str) -> str:
    """What the player calls whatever a handle or an id stands for. Anything else is as it was typed."""
    if copy := game.state.copies.get(name):
        in_sight = copy.holder in actors.scene_holders(game, "player")
        return (in_sight and catalogue.face(game, copy).shown) or "it"
    if (actor := game.state.actors.get(name)) and actors.who(game, name).seen:
        return actors.name_of(game, actor)
    if place := next((one for one in travel.known_places(game) if one.id == name), None):
        return place.name
    if name.startswith(INVENTED) and name in game.index.items:
        return catalogue.true_name(game, catalogue.item_of(game, name))
    if name.startswith(("#", INVENTED)):
        return "it"
    return _in_words(game, name)


def _in_words(game: Game, name: str) -> str:
    """A secret thing's id is only spaced out, since its name would tell that it exists."""
    index = game.authored
    if "-" not in name:
        return name
    item, stat, trait = index.items.get(name), index.stats.get(name), index.traits.get(name)
    if item and not item.disguised and name not in catalogue.unknown_items(game, "player"):
        return catalogue.true_name(game, item)
    if stat and not stat.hidden:
        return stat.name
    is_id = item or stat or trait or name in index.entities or name in index.locations
    return name.replace("-", " ") if is_id else name
