"""Writing the sheet's tables. Writing the inventory runs the real commands, requirements and all."""

import re

from lanternfall.journey.commands import Equip, SetState, Transfer, Unequip
from lanternfall.rules.attempts import try_as_rule
from lanternfall.rules.events import RowWritten
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, equipment, possessions, uses
from lanternfall.rules.people import actors
from lanternfall.rules.sheet import table_reading
from lanternfall.world import limits
from lanternfall.world.effects import WriteRow
from lanternfall.world.names import fold
from lanternfall.world.values import INVENTORY

_YES = ("yes", "true", "on", "1", "x")
_QUANTITY = re.compile(r"([+-]?) *([0-9]{1,18})")


def write(game: Game, owner: str, effect: WriteRow) -> None:
    if effect.write == INVENTORY:
        if game.world.inventory.track != "off":
            _write_inventory(game, owner, effect)
        return
    name = effect.value or effect.row if effect.write in game.index.texts else effect.row
    before = game.state.savepoint()
    if effect.remove:
        game.state.rows.drop(table_reading.row_id(game, owner, effect.write, name))
    else:
        table_reading.store(
            game, owner, effect.write, name, [(effect.column, effect.value)] if effect.column else []
        )
    if game.state.savepoint() != before:
        whose = actors.who(game, table_reading.keeper(game, owner, effect.write))
        game.emit(RowWritten(whose, effect.write, name, effect.column, effect.value, effect.remove))


def _quantity_wanted(effect: WriteRow, held: int) -> int:
    """Writing a row hands one over, unless it only takes the item off. A quantity with a sign is added."""
    column = fold(effect.column)
    if effect.remove:
        return 0
    if column == "quantity" and (number := _QUANTITY.fullmatch(effect.value.replace("\u2212", "-"))):
        return max(0, min(limits.QUANTITY, int(number[1] + number[2]) + (held if number[1] else 0)))
    return held if column == "equipped" and fold(effect.value) not in _YES else max(held, 1)


def _write_inventory(game: Game, owner: str, effect: WriteRow) -> None:
    column, item = fold(effect.column), catalogue.item_id(game, effect.row)
    held = copies.count(game, owner, item)
    taking_off = fold(effect.value) not in _YES
    wanted = _quantity_wanted(effect, held)
    if wanted != held:
        giver, taker = ("", owner) if wanted > held else (owner, "")
        change = min(abs(wanted - held), limits.QUANTITY)
        possessions.transfer(
            game, Transfer(source="rule", item=effect.row, quantity=change, giver=giver, taker=taker)
        )
    if not wanted:
        game.state.rows.drop(table_reading.row_id(game, owner, INVENTORY, item))
        return
    on = table_reading.cell(game, owner, INVENTORY, item, "equipped") == "yes"
    if column == "equipped":
        if on and taking_off:
            equipment.unequip(game, Unequip(source="rule", actor=owner, item=item))
        elif not on and not taking_off:
            # The row is written even if the item then cannot be put on.
            try_as_rule(
                game, lambda: equipment.equip(game, Equip(source="rule", actor=owner, item=item)), owner
            )
    elif column == "state":
        uses.set_state(game, SetState(source="rule", item=item, state=effect.value, holder=owner))
    elif column not in ("", "quantity"):
        table_reading.store(game, owner, INVENTORY, item, [(effect.column, effect.value)])
