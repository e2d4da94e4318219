"""Picking up a worthless thing that no author listed, because it would plainly be there."""

import re

from lanternfall.journey.commands import Take
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making
from lanternfall.rules.items import catalogue, copies
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight
from lanternfall.rules.refusals import Refused
from lanternfall.world import plurals

_ANYWHERE_OUTDOORS = frozenset(
    [
        "stone",
        "pebble",
        "rock",
        "stick",
        "twig",
        "leaf",
        "grass",
        "dirt",
        "earth",
        "soil",
        "dust",
        "gravel",
        "weed",
    ]
)
_WHERE_MENTIONED = _ANYWHERE_OUTDOORS | frozenset(
    [
        "mud",
        "sand",
        "clay",
        "snow",
        "ice",
        "ash",
        "cinder",
        "soot",
        "straw",
        "hay",
        "reed",
        "rush",
        "moss",
        "feather",
        "shell",
        "seaweed",
        "flower",
        "petal",
        "acorn",
        "pinecone",
        "branch",
        "bark",
        "cobweb",
        "crumb",
        "splinter",
        "rubble",
        "chalk",
        "salt",
        "flour",
        "sawdust",
    ]
)
_NOT_ORDINARY = re.compile(
    r"magic|enchant|precious|gold|silver|gem|jewel|philosopher|rune|holy|sacred|cursed"
)
_HANDFUL = 5


def is_plainly_here(game: Game, name: str) -> bool:
    """With no referee to ask, only what lies about anywhere, or what the place's own words speak of."""
    words = [plurals.one(word) for word in re.findall(r"[a-z]+", name.lower())]
    if not words or len(words) > 4 or _NOT_ORDINARY.search(name.lower()) or _is_authored(game, name):
        return False
    texts = [
        game.read(sight.place_description(game)),
        *(word for one in sight.features(game) for word in (one.name, *one.aliases)),
    ]
    mentioned = {plurals.one(word) for word in re.findall(r"[a-z]+", " ".join(texts).lower())}
    return words[-1] in _WHERE_MENTIONED & mentioned or (
        words[-1] in _ANYWHERE_OUTDOORS and not game.here.indoors
    )


def pick_up(game: Game, command: Take) -> None:
    """It is a plain item, with no value or effect, and never one that the world knows."""
    if not command.item or _is_authored(game, command.item):
        raise Refused("no_such_thing", command.item)
    if game.now.dark:
        raise Refused("too_dark")
    if (feature := sight.find_feature(game, command.item)) and not is_plainly_here(game, command.item):
        raise Refused("scenery", feature.name)
    if command.quantity > _HANDFUL:
        raise Refused("too_many", command.item)
    item = catalogue.find_or_invent(game, command.item)
    copies.create(game, item, command.quantity, actors.doer(game, command).id, "take")


def _is_authored(game: Game, name: str) -> bool:
    """A catalogue item, a person, a place, something with a price, or a plain item that the world names."""
    item = catalogue.item_id(game, name)
    if made := making.addition(game, "item", item):
        return made.value is not None or item in game.index.plain_items
    return item in game.index.items or bool(game.index.entities.find(name)) or making.is_authored(game, name)
