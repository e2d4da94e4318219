"""Where a move would take the party, found on a fork of the game and without the dice."""

from collections.abc import Sequence
from contextlib import suppress

from lanternfall.journey.commands import Act, Check, Command, Explore, Plan, Travel, Use
from lanternfall.rules import before_rules, dispatch
from lanternfall.rules.authority.plans import planning
from lanternfall.rules.game import Game
from lanternfall.rules.growth import places
from lanternfall.rules.places import travel
from lanternfall.rules.refusals import Refused
from lanternfall.rules.resolution import resolve


def after_move(game: Game, commands: Sequence[Command]) -> Game | None:
    """The game once the last command has moved the party, if the way is open or a plan may pass it."""
    *before, move = commands
    ahead = game.fork()
    for command in before:
        with suppress(Refused):
            if dispatch.check_of(ahead, command) is None:
                resolve(ahead, [command], stop=False)  # It may be what opens the way.
    if before_rules.will_replace(ahead, move):
        return None
    try:
        if isinstance(move, Plan) and move.aim == "pass":
            _pass(ahead, move)
        elif isinstance(move, Explore) and travel.destination(ahead, move.to) is None:
            places.explore(ahead, move)
        elif isinstance(move, Travel) and not ahead.state.fight:
            _walk(ahead, move, may_plan=any(isinstance(one, Check | Plan | Act | Use) for one in before))
        else:
            return None
    except Refused:
        return None
    return None if ahead.now.ending else ahead


def _pass(game: Game, plan: Plan) -> None:
    for change in planning.stakes_of(game, plan).wins:
        change()


def _walk(game: Game, move: Travel, *, may_plan: bool) -> None:
    if travel.destination(game, move.to) is game.here:
        return
    for way in travel.route(game, move):
        if (lock := travel.obstacle(game, way)) is None:
            travel.enter(game, way.to)
        elif may_plan:
            _pass(game, Plan(aim="pass", target=way.to))
        else:
            raise lock
