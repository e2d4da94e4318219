"""Objectives, hints and endings."""

from dataclasses import replace
from typing import Literal

from lanternfall.journey.commands import Hint
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, ModelVerb
from lanternfall.rules.events import Ended, Hinted, ObjectiveChanged
from lanternfall.rules.game import Game
from lanternfall.rules.places import sight, timers
from lanternfall.rules.plot import conditions
from lanternfall.world.plot import Objective

Status = Literal["open", "complete", "failed"]


def status(game: Game, objective: str) -> str:
    mark = game.state.marked("objective", objective)
    return mark.text if mark else ""


def set_status(game: Game, objective: str, new: Status) -> None:
    """A finished objective stays finished."""
    if status(game, objective) in ("", "open") and status(game, objective) != new:
        game.state.mark("objective", objective, new)
        game.emit(ObjectiveChanged(objective, new))


def open_objectives(game: Game) -> list[Objective]:
    return [objective for objective in game.index.objectives if status(game, objective.id) == "open"]


def end(game: Game, ending: str) -> None:
    if not game.now.ending:
        game.state.progress.put(replace(game.now, ending=ending))
        game.emit(Ended(ending))


def review(game: Game) -> None:
    """Complete the objectives, and reach the ending, whose conditions now hold."""
    for objective in game.world.objectives:
        may_complete = objective.complete_when and status(game, objective.id) == "open"
        if may_complete and conditions.holds(game, objective.complete_when):
            set_status(game, objective.id, "complete")
        elif objective.deadline and timers.time_left(game, objective) == 0:
            set_status(game, objective.id, "failed")
    for ending in game.world.endings:
        if ending.when and conditions.holds(game, ending.when):
            end(game, ending.id)


def hint(game: Game, _command: Hint) -> None:
    """The author's hint for the newest objective that has one; failing that, what the player already has."""
    opened = game.state.all_marked("objective")
    unfinished = sorted(
        open_objectives(game),
        key=lambda one: (one.id not in game.authored.objectives, -opened[one.id].minutes),
    )
    hints = [conditions.first_text(game, objective.hints) for objective in unfinished]
    hints += sight.clues(game) + [objective.description or objective.name for objective in unfinished]
    game.emit(Hinted(next(filter(None, hints), "")))


COMMANDS = [
    Declaration(
        Hint,
        hint,
        PLAYER_ONLY,
        time="none",
        words=(),
        verbs=[ModelVerb("hint", "the player asks the game for help", "typed", checkable=False)],
    )
]
