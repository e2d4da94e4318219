"""The character sheet, as the player sees it."""

from lanternfall.journey.records import WORLD, Actor
from lanternfall.rules.dice import checks
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight
from lanternfall.rules.sheet import table_reading
from lanternfall.views.player.pictures import portrait
from lanternfall.views.player.sheet.numbers import numbers, skills
from lanternfall.views.player.sheet.shapes import CharacterSheet, SheetGrid, SheetLine, SheetView
from lanternfall.views.player.sheet.traits import trait_rows
from lanternfall.world.names import fold
from lanternfall.world.sheet import SheetTable

__all__ = ["SheetView", "sheet_view"]

_PARTS = ("levels", "trackers", "stats", "skills", "traits", "texts", "tables")


def sheet_view(game: Game) -> SheetView | None:
    """None if there would be nothing on it, as in a world that has only an inventory."""
    characters, shared = [_character(game, actor) for actor in game.party], numbers(game, WORLD)
    if not any(sheet.get(part) for sheet in (*characters, shared) for part in _PARTS):
        return None
    rungs = game.index.rungs if checks.has_dice(game) else ()
    return {
        "characters": characters,
        "shared": shared,
        "dice": game.world.dice.system if checks.has_dice(game) else "",
        "ladder": [{"id": rung.id, "name": rung.name, "target": rung.target} for rung in rungs],
    }


def _character(game: Game, actor: Actor) -> CharacterSheet:
    return {
        **numbers(game, actor.id),
        "name": actors.name_of(game, actor),
        "description": game.read(sight.actor_description(game, actor), actor.id),
        "picture": portrait(game, actor),
        "active": actor.id == game.now.active,
        "skills": skills(game, actor.id),
        "traits": trait_rows(game, actor),
        "texts": _texts(game, actor.id),
        "tables": [_grid(game, actor.id, table) for table in game.world.tables],
    }


def _texts(game: Game, owner: str) -> list[SheetLine]:
    return [
        {"name": text.name, "text": table_reading.cell(game, owner, text.id, "", "") or ""}
        for text in game.world.texts
    ]


def _grid(game: Game, owner: str, table: SheetTable) -> SheetGrid:
    """A column that an effect wrote is shown even if the table does not declare it."""
    kept = game.state.rows.of(table_reading.keeper(game, owner, table.id))
    rows = sorted((row for row in kept if row.table == table.id), key=lambda row: row.serial)
    columns: dict[str, str] = {}
    for column in (*table.columns, *(name for row in rows for name, _ in row.cells)):
        columns.setdefault(fold(column), column)
    return {
        "name": table.name,
        "columns": list(columns.values()),
        "rows": [[row.name, *(table_reading.own_cell(row, column) for column in columns)] for row in rows],
    }
