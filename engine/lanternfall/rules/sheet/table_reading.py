"""Reading the sheet's tables. The inventory is one too: a view of copies, with the author's columns."""

from lanternfall.journey.records import WITH_PARTY, WORLD, Row
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.world.names import fold, fold_accents
from lanternfall.world.values import INVENTORY


def keeper(game: Game, owner: str, table: str) -> str:
    """Whose rows somebody reads and writes: their own or, in a table that the party shares, the world's."""
    sheet_table, actor = game.index.tables.get(table), game.state.actors.get(owner)
    shared = sheet_table and sheet_table.scope == "global" and actor and actor.location == WITH_PARTY
    return WORLD if shared else owner


def row_id(game: Game, owner: str, table: str, row: str) -> str:
    """A text row of the sheet is a table with one row."""
    key = (
        catalogue.item_id(game, row)
        if table == INVENTORY
        else ""
        if table in game.index.texts
        else fold_accents(row)
    )
    return f"{keeper(game, owner, table)}/{table}/{key}"


def own_cell(row: Row | None, column: str) -> str:
    return next((value for name, value in row.cells if fold(name) == fold(column)), "") if row else ""


def cell(game: Game, owner: str, table: str, row: str, column: str) -> str | None:
    """A cell's text, or with no column the row's name. None if there is no such row."""
    stored = game.state.rows.get(row_id(game, owner, table, row))
    if table != INVENTORY:
        return None if stored is None else own_cell(stored, column) if column else stored.name
    item = catalogue.find_item(game, row)
    held = [copy for copy in game.state.copies.of(owner) if item and copy.item == item.id]
    if not item or not held:
        return None
    built_in = {
        "": item.name,
        "quantity": str(sum(copy.quantity for copy in held)),
        "equipped": "yes" if any(copy.equipped for copy in held) else "no",
        "state": held[0].state,
        "rarity": item.rarity,
    }
    return built_in.get(fold(column), own_cell(stored, column))


def store(game: Game, owner: str, table: str, name: str, cells: list[tuple[str, str]]) -> None:
    """Add a row if it is missing, and set some of its cells."""
    id_ = row_id(game, owner, table, name)
    old = game.state.rows.get(id_)
    written = {fold(column) for column, _ in cells}
    kept = [(column, value) for column, value in (old.cells if old else ()) if fold(column) not in written]
    title = old.name if old and table not in game.index.texts else name
    serial = old.serial if old else game.state.next_serial()
    game.state.rows.put(Row(id_, serial, keeper(game, owner, table), table, title, (*kept, *cells)))
