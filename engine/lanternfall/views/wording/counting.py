"""So many of a thing, as a book would put it."""

from collections import Counter
from collections.abc import Sequence

from lanternfall.rules.events import Who
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, money
from lanternfall.views.wording.grammar import number, some, the
from lanternfall.world.plurals import is_stuff


def counted(game: Game, name: str, count: int = 1) -> str:
    """Such as "a Lamp", "three Lamps" or "5 Pence". With no plural to be had, "Lampe ×3"."""
    if is_coin(game, name):
        return money.spell_coins(game, name, count)
    if count == 1:
        return some(name)
    plural = catalogue.plural(game, name)
    if not plural:
        return f"{name} ×{count}"
    article, _, rest = plural.partition(" ")
    plural = rest if rest and article in ("The", "A", "An") else plural
    return f"{number(count)} {'lots of ' * (plural == name and is_stuff(name))}{plural}"


def is_coin(game: Game, name: str) -> bool:
    item = game.index.items.find(name)
    return item is not None and item.id in game.index.coins


def referred_to(who: Who) -> str:
    """Such as "Mara", "the wolf" or "the barkeep"."""
    return the(who.name) if who.kind == "creature" or who.unnamed else who.name


def crowd(game: Game, people: Sequence[Who], *, known: bool = False) -> list[str]:
    """Creatures of a kind are counted, and anybody else is named. Those already `known` take "the"."""
    counts = Counter((who.name if who.kind == "creature" else referred_to(who), who.kind) for who in people)
    told = [(name, kind, counted(game, name, count), count) for (name, kind), count in counts.items()]
    return [
        name if kind != "creature" else many if not known else the(name if count == 1 else many)
        for name, kind, many, count in told
    ]
