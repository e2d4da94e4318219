"""The lines of play in a journey."""

from collections.abc import Hashable

from lanternfall.journey.outline import ROOT
from lanternfall.journey.turns import Turn
from lanternfall.play.passages import branch_of
from lanternfall.play.playthrough import Playthrough
from lanternfall.play.saves.turn_tree import WINDOW
from lanternfall.play.screen import Branch
from lanternfall.tasks import Task


def branches(play: Playthrough) -> Task[list[Branch]]:
    """List the far end of each, latest first.

    Turns that only tell the same thing in other words are one line of play, unless play went on from several.
    """
    yield from play.tree.reach(ROOT)
    outline = play.tree.outline
    current = outline.latest(play.undone()[-1])
    forks = {outline.parent(turn) for turn in outline if not outline.children(turn)}
    ids = [turn for fork in sorted(forks) for turn in outline.children(fork)]
    ends: dict[Hashable, Branch] = {}
    played_on: set[Hashable] = set()
    for start in range(0, len(ids), WINDOW):
        for turn in (yield from play.tree.turns(ids[start : start + WINDOW])):
            course = _course(turn)
            if outline.children(turn.id):
                played_on.add(course)
            elif course not in ends or not ends[course]["current"]:
                ending = yield from _ending_name(play, turn)
                ends[course] = branch_of(turn, ending, current=turn.id == current)
    listed = [end for course, end in ends.items() if end["current"] or course not in played_on]
    return sorted(listed, key=lambda end: end["turn"], reverse=True)


def _course(turn: Turn) -> Hashable:
    """What every telling of one turn has in common."""
    return turn.parent, turn.revision, turn.input, repr(turn.commands), tuple(turn.answers), _ending(turn)


def _ending(turn: Turn) -> str:
    now = [stage.patch.get("progress", {}).get("now") or {} for stage in (turn.resolved, turn.recorded)]
    return str(now[1].get("ending") or now[0].get("ending") or "")


def _ending_name(play: Playthrough, turn: Turn) -> Task[str | None]:
    if not (ending := _ending(turn)):
        return None
    return (yield from play.worlds.revision(turn.revision)).index.endings[ending].name
