"""Scripts that failed and work that stopped at a limit. The player is told that, and the author where."""

from lanternfall.journey.reports import Report
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.views.wording.voice import Worder
from lanternfall.world import limits
from lanternfall.world.problems import quoted

_LIMITS: dict[ev.Limit, str] = {
    "chain": f"rules set each other off past the limit of {limits.RULE_CHAIN} in a chain",
    "scripts": f"scripts set each other off past the limit of {limits.SCRIPT_DEPTH} in a chain",
    "firings": f"the turn reached its limit of {limits.FIRINGS_A_TURN} rules and scripts",
    "settling": f"gear and traits still changed each other at the limit of {limits.SETTLE_ROUNDS} rounds",
}


def _script(game: Game, item: str, timing: str) -> str:
    return f"The {quoted(timing)} script of {quoted(game.index.items[item].name)}"


def script_failed(game: Game, event: ev.ScriptFailed) -> Report:
    """The cause may quote the script, so the player is told it only of an item that has no secrets left."""
    where = f" at line {event.line}" if event.line else ""
    cause = f": {event.cause}" if event.face.shown and event.face.identified else ""
    failed = f"{event.face.shown or 'An item'} has a script that failed when {event.timing},"
    return Report(
        kind="",
        log=f"{failed}{where and f'{where},'} and changed nothing{cause}.",
        mishap=f"{_script(game, event.face.item, event.timing)} failed{where}: {event.cause}.",
    )


def limit_reached(game: Game, event: ev.LimitReached) -> Report:
    """A rule's name may give the plot away, so only the author is told it."""
    why = _LIMITS[event.limit]
    if event.rule:
        undone = f"The rule {quoted(event.rule.name)} did not fire"
    else:
        undone = (
            f"{_script(game, *event.script)} did not run" if event.script else "Some effects did not happen"
        )
    return Report(
        kind="", log=f"Not all that follows from this turn happened: {why}.", mishap=f"{undone}: {why}."
    )


def _cut_short(_game: Game, event: ev.CutShort) -> Report:
    why = (
        "a fight leaves time for one action a go"
        if event.by_fight
        else f"a turn has a limit of {limits.COMMANDS_A_TURN} actions"
    )
    line = f"The rest of what you meant to do was not done: {why}."
    fact = "There was no time for the rest of what the player meant to do. It did not happen."
    return Report(kind="", log=line, fact=fact, mishap=line)


WORDERS: dict[type, Worder] = {
    ev.ScriptFailed: script_failed,
    ev.LimitReached: limit_reached,
    ev.CutShort: _cut_short,
}
