"""Drawing from weighted tables."""

from lanternfall.rules.dice import chance
from lanternfall.rules.events import Told
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies
from lanternfall.rules.plot import conditions
from lanternfall.world.items import LootRow


def _can_come(game: Game, row: LootRow) -> bool:
    item = catalogue.find_item(game, row.item)
    return (item is None or game.allows(mature=item.mature)) and conditions.holds(game, row.when)


def draw(game: Game, table: str, holder: str) -> None:
    rows = [row for row in game.index.loot[table].rows if _can_come(game, row)]
    row = chance.weighted(game, rows, lambda one: one.weight)
    if row and row.text:
        game.emit(Told(row.text))
    if row and row.item and game.world.inventory.track != "off":
        copies.create(game, catalogue.find_or_invent(game, row.item), row.quantity, holder, "loot")
