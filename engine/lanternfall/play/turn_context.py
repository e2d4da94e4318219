"""Gathering from the tree of turns what a storyteller is given."""

from copy import deepcopy
from dataclasses import replace

from lanternfall.journey.outline import ROOT
from lanternfall.journey.position import StoryPosition
from lanternfall.journey.reports import TAKEN_BACK
from lanternfall.journey.turns import Turn
from lanternfall.play.once_a_turn import once_a_turn
from lanternfall.play.playthrough import Playthrough
from lanternfall.play.recall import recall
from lanternfall.play.saves.turn_tree import WINDOW, TurnTree
from lanternfall.play.unheard import unheard
from lanternfall.rules.game import Game
from lanternfall.rules.people.party import give_the_go
from lanternfall.storytellers.memory.subjects import subjects_now
from lanternfall.storytellers.roles import PastTurn, TurnContext
from lanternfall.tasks import Task

_MILESTONES = ("ObjectiveChanged", TAKEN_BACK)


def context_at(
    play: Playthrough, turn: Turn, position: StoryPosition, history: int, *, asides: bool
) -> Task[TurnContext]:
    past = [] if turn.parent == ROOT else (yield from play.tree.lineage(turn.parent, history))
    since = next((past[at:] for at in reversed(range(len(past))) if not past[at].aside), past)
    past = [each for each in past if asides or not each.aside]
    game = Game((yield from play.worlds.revision(turn.revision)), position.state.fork())
    if seating := play.tree.head.seating:
        game.players = seating.players(game.now.party)
    if turn.phase == "submitted":
        give_the_go(game, turn.seat)
    return TurnContext(
        game=game,
        number=turn.number,
        input=turn.retold_input,
        history=[past_turn(each) for each in past if each.kind != "update"],
        memory=deepcopy(position.memory),
        unheard=[report for each in since for report in unheard(each)],
        notes=play.tree.head.notes,
    )


def reminded(tree: TurnTree, context: TurnContext, turn: Turn, position: StoryPosition) -> Task[TurnContext]:
    """Add who and what the turn is about, and what earlier turns said of them."""
    happened = " ".join(f"{report.chip} {report.log}" for report in turn.resolved.reports)
    subjects = subjects_now(context.game, turn.input, happened, position.trail)
    recalled = yield from recall(tree, position.trail, subjects, turn.input)
    return replace(context, subjects=subjects, recalled=recalled)


def read_back(tree: TurnTree, turn: Turn, first: int, last: int) -> Task[list[PastTurn]]:
    """Read the turns before this one that are numbered from `first` to `last`."""
    ids = (yield from tree.path(turn.id, turn.number - first + 1))[: last - first + 1]
    found: list[PastTurn] = []
    for start in range(0, len(ids), WINDOW):
        turns = yield from tree.turns(ids[start : start + WINDOW])
        found += [past_turn(each) for each in turns if each.kind != "update" and not each.aside]
    return found


@once_a_turn
def past_turn(turn: Turn) -> PastTurn:
    reports = (*turn.resolved.reports, *turn.recorded.reports)
    milestones = " ".join(report.log for report in reports if report.kind in _MILESTONES)
    return PastTurn(turn.number, turn.retold_input, turn.text, milestones.strip(), turn.location)
