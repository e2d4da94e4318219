"""Buttons: a label, the commands behind it, and the odds if it rolls."""

from lanternfall.journey.commands import Check, Command
from lanternfall.journey.reports import Roll
from lanternfall.rules import dispatch
from lanternfall.rules.dice import checks
from lanternfall.rules.game import Game
from lanternfall.rules.refusals import Refused
from lanternfall.views.player.shapes import Choice


def _first_roll(game: Game, commands: tuple[Command, ...]) -> Roll | None:
    for command in commands:
        try:
            rolled = dispatch.check_of(game, command)
            if rolled and (checks.has_dice(game) or not isinstance(command, Check)):
                return checks.prepare(game, *rolled)
        except Refused:
            return None
    return None


def choice(game: Game, label: str, *commands: Command) -> Choice:
    roll = _first_roll(game, commands)
    return {
        "label": label,
        "commands": [
            {**one.model_dump(mode="json", exclude_defaults=True), "do": one.do} for one in commands
        ],
        "check": " · ".join(filter(None, [roll["skill"], roll["difficulty"] or str(roll["target"])]))
        if roll
        else "",
        "odds": roll["odds"] if roll else None,
    }
