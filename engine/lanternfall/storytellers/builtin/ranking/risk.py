"""Says whether some commands would do what cannot be taken back."""

from collections.abc import Sequence
from enum import IntEnum

from lanternfall.journey import commands as do
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.plot import actions
from lanternfall.rules.resolution import resolve
from lanternfall.world import effects

_COSTLY = (
    effects.PayMoney | effects.TakeItem | effects.MoveItem | effects.UseItem | effects.StartFight
    | effects.FailObjective | effects.LeaveParty
)  # fmt: skip


class Risk(IntEnum):
    NONE = 0
    COST = 1
    """It spends, destroys or gives away something, or starts a fight."""
    ENDING = 2


def risk_of(game: Game, commands: Sequence[do.Command]) -> Risk:
    return max((_rehearsed(game, commands), *(_declared(game, command) for command in commands)))


def _declared(game: Game, command: do.Command) -> Risk:
    if isinstance(command, do.Act) and (offered := actions.find(game, command.action)) and offered.available:
        action = offered.action
        written = [*action.effects, *(action.failure.effects if action.failure else ())]
        if any(isinstance(effect, effects.EndJourney) for effect in written):
            return Risk.ENDING
        return Risk(any(isinstance(effect, _COSTLY) for effect in written))
    if isinstance(command, do.Attack) or (isinstance(command, do.Plan) and command.aim in ("harm", "take")):
        return Risk(not game.state.fight)
    return Risk(isinstance(command, do.Buy | do.Sell | do.Pay | do.Give | do.Steal | do.Conclude))


def _rehearsed(game: Game, commands: Sequence[do.Command]) -> Risk:
    """Only up to a roll, and never for what waits down the road, or asking would tell the player of it."""
    game = game.fork()
    resolve(game, commands, stop=False)
    risk = Risk.NONE
    for event in game.events:
        if isinstance(event, ev.Rolled):
            break
        if isinstance(event, ev.Ended):
            return Risk.ENDING
        starts_fight = isinstance(event, ev.FightBegan) and not any(
            isinstance(one, ev.Arrived) for one in game.events
        )
        if starts_fight or (isinstance(event, ev.Used) and event.uses_left is not None):
            risk = Risk.COST
    return risk
