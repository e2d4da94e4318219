"""Names that were typed and not picked, which a rename leaves behind.

They are in fields that take any name, in the inventory's rows, in `[[links]]`, formulas
and scripts' strings.
"""

import re
from collections.abc import Callable

from lanternfall.authoring.editing.data import Data
from lanternfall.authoring.editing.formula_names import Finder, respelt
from lanternfall.authoring.editing.shapes import Spot, owner_name, records, rewritten, shapes
from lanternfall.world.names import fold_accents
from lanternfall.world.values import INVENTORY

_LINK = re.compile(r"(?<=\[\[)[^\[\]|\n]+(?=\]\]|\|)")
_STRING = re.compile(r"""#.*|(?<!\\)(["'])((?>\\.|(?!\1)[^\\\n])*+)\1""")
_LINKED = ("item", "entry")
_IN_SCRIPTS = ("item", "entity", "location", "stat", "trait", "body", "skill", "currency", "slot")


def retyped(world: Data, kind: str, old: str, renamed: Data) -> tuple[Data, list[str]]:
    """The draft with a record's old name brought up to date, and the records in which it stood."""
    key = fold_accents(old)
    if any(fold_accents(other.get("name", "")) == key for other in records(world, kind)):
        return world, []
    ids = {other.get("id") for other in records(world, kind)}
    places: list[str] = []

    def is_old(text: object) -> bool:
        return isinstance(text, str) and text not in ids and fold_accents(text) == key

    def change(spot: Spot) -> Data:
        fields = {name: _field(spot, name, kind, is_old, renamed) for name in spot.fields}
        if fields == spot.fields:
            return spot.fields
        places.append(owner_name(world, spot.path))
        return fields

    uses = Finder(world, kind, old).everywhere()
    changed: Data = rewritten(respelt(world, uses, renamed["name"]), change)
    places += [owner_name(world, use.path) for use in uses]
    return changed, list(dict.fromkeys(places))


def _field(spot: Spot, name: str, kind: str, is_old: Callable[[object], bool], renamed: Data) -> object:
    value, shape = spot.fields[name], shapes(spot.model).get(name)
    if shape is None:
        return value
    if shape.ref and kind in shape.ref.kinds:
        if isinstance(value, list):
            return [renamed["id"] if is_old(one) else one for one in value]
        return renamed["id"] if is_old(value) else value
    if name == "row" and kind == "item" and INVENTORY in (spot.fields.get("write"), spot.fields.get("table")):
        return renamed["name"] if is_old(value) else value
    if shape.widget == "markdown" and kind in _LINKED:
        return _LINK.sub(lambda link: renamed["name"] if is_old(link[0]) else link[0], value)
    if shape.widget == "script" and kind in _IN_SCRIPTS:

        def string(found: re.Match[str]) -> str:
            if not found[1] or not is_old(re.sub(r"\\(.)", r"\1", found[2])):
                return found[0]
            escaped = str(renamed["name"]).replace("\\", "\\\\").replace(found[1], "\\" + found[1])
            return f"{found[1]}{escaped}{found[1]}"

        return _STRING.sub(string, value)
    return value
