"""Mistakes that show only in play: scripts that fail, and rules that run into a limit."""

from collections.abc import Iterator

from lanternfall.journey.reports import Report
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.views.wording.mishaps import limit_reached, script_failed
from lanternfall.world.model import World
from lanternfall.world.plot import Rule
from lanternfall.world.problems import Problem, Steps
from lanternfall.world.references import parts


class Mishaps:
    """Gathers what goes wrong in the turns that it is shown, once for each script, rule and limit."""

    def __init__(self) -> None:
        self._found: dict[object, Problem] = {}
        self.firings = 0
        """Rules and scripts that ran in all those turns."""

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found.values())

    def note(self, game: Game) -> None:
        self.firings += game.firings
        for event in game.events:
            if isinstance(event, ev.ScriptFailed):
                script = (event.face.item, event.timing)
                self._add(game, (script, event.line), script_failed(game, event), script, None)
            elif isinstance(event, ev.LimitReached):
                key = (event.limit, id(event.rule), event.script)
                self._add(game, key, limit_reached(game, event), event.script, event.rule)

    def _add(
        self, game: Game, key: object, report: Report, script: tuple[str, str] | None, rule: Rule | None
    ) -> None:
        if key not in self._found:
            self._found[key] = Problem(report.mishap, _steps(game.world, script, rule), severity="warning")


def _steps(world: World, script: tuple[str, str] | None, rule: Rule | None) -> Steps:
    if script:
        return ("items", [item.id for item in world.items].index(script[0]), "scripts", script[1])
    return next((steps for steps, part in parts(world) if part is rule), ())
