"""What the editor assumes about spells and fights, so that they work as they are first made."""

from lanternfall.authoring.bench.health import is_called_health
from lanternfall.authoring.editing.data import Data, replaced, value_at
from lanternfall.authoring.editing.shapes import records
from lanternfall.world.problems import Steps
from lanternfall.world.values import TARGET

_FOR_WHOM = {
    **dict.fromkeys(("change", "grant", "revoke", "body"), "who"),
    **{tag: tag for tag in ("regard", "sway", "dismiss")},
}
"""Effects that are done to somebody, each with the field that says to whom."""


def aimed(world: Data, path: Steps, tag: str) -> Data:
    """The fields that aim a new effect at its action's target. A failure is left to fall on the actor."""
    action = value_at(world, path[:-1]) if path[-1] == "effects" else None
    if not (isinstance(action, dict) and action.get("target") and tag in _FOR_WHOM):
        return {}
    return {_FOR_WHOM[tag]: TARGET}


def with_health(before: Data, world: Data) -> Data:
    """Fights take up a stat called Health when a draft first has both. Clearing it afterwards holds."""
    if not value_at(world, ("combat", "health")) and (stat := _health(world)) and not _health(before):
        world = replaced(world, ("combat", "health"), stat)
    return world


def _health(world: Data) -> str:
    named = (stat["id"] for stat in records(world, "stat") if is_called_health(stat.get("name", "")))
    stat: str = next(named, "")
    return stat if stat and any(one.get("fighter") is not None for one in records(world, "entity")) else ""
