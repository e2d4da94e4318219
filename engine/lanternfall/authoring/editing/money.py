"""A new currency is counted from the first, on a stat of its own name."""

from lanternfall.authoring.editing.adding import add
from lanternfall.authoring.editing.data import Data, replaced, value_at
from lanternfall.authoring.editing.removing import remove
from lanternfall.authoring.editing.shapes import record, records
from lanternfall.world.names import fold_accents
from lanternfall.world.problems import Steps

_BARE = {"id", "name", "min", "start"}


def counted(world: Data, path: Steps) -> Data:
    """The draft with a stat for the currency just added at a path, unless it came with a stat or coins."""
    currency = value_at(world, path)
    if currency.get("stat") or currency.get("coins"):
        return world
    taken = {other.get("stat") for other in records(world, "currency")}
    name = fold_accents(currency["name"])
    alike = (one for one in records(world, "stat") if fold_accents(one.get("name", "")) == name)
    stat = next((one for one in alike if one["id"] not in taken), None)
    if stat is None:
        world, added = add(world, ("stats",), {"min": 0}, currency["name"])
        stat = value_at(world, added)
    changed: Data = replaced(world, (*path, "stat"), stat["id"])
    return changed


def followed(before: Data, world: Data, path: Steps) -> Data:
    """After an edit of the currency at a path, its namesake stat is renamed with it, or goes if idle."""
    old, new = value_at(before, path) or {}, value_at(world, path) or {}
    stat = record(world, "stat", old.get("stat"))
    if stat is None or stat.get("name") != old.get("name"):
        return world
    place = ("stats", records(world, "stat").index(stat))
    if new.get("stat") == stat["id"]:
        renamed: Data = replaced(world, (*place, "name"), new.get("name"))
        return renamed if new.get("name") != old.get("name") else world
    removal = remove(world, place)
    return removal.world if stat.keys() <= _BARE and not removal.changes else world
