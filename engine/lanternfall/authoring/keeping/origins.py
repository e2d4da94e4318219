"""Where the story made each addition, which the state does not say and the turns do."""

from lanternfall.journey.state import NOW
from lanternfall.journey.turns import Turn
from lanternfall.play.saves.turn_tree import WINDOW, TurnTree
from lanternfall.tasks import Task


def origins(tree: TurnTree, last: Turn) -> Task[dict[str, str]]:
    """By an addition's id, where the party stood when it was first recorded on the way to a turn."""
    ids = yield from tree.path(last.id, last.number + 1)
    found: dict[str, str] = {}
    here = ""
    for start in range(0, len(ids), WINDOW):
        for turn in (yield from tree.turns(ids[start : start + WINDOW])):
            for patch in (turn.resolved.patch, turn.recorded.patch):
                here = (patch.get("progress", {}).get(NOW) or {}).get("location", here)
                for id_ in patch.get("addition", {}):
                    found.setdefault(id_, here)
    return found
