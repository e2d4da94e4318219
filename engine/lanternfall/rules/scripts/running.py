"""Running one script. One that fails changes nothing."""

from lanternfall.rules.events import ScriptFailed
from lanternfall.rules.game import Game
from lanternfall.rules.scripts.api import Api
from lanternfall.rules.scripts.calls import ScriptCall
from lanternfall.rules.scripts.interpreter import ScriptError, execute
from lanternfall.rules.scripts.metering import ScriptBudget

# A costly script counts as several, so that a turn full of them still ends soon.
_WORK_A_FIRING = 10_000
_WRITES_A_FIRING = 100


def run(game: Game, call: ScriptCall) -> None:
    meter, start = ScriptBudget(), game.state.savepoint()
    try:
        with game.atomic():
            try:
                execute(call.source, Api(game, call).names(), meter)
            finally:
                writes = game.state.savepoint() - start
                game.firings += meter.work // _WORK_A_FIRING + writes // _WRITES_A_FIRING
    except ScriptError as error:
        game.emit(ScriptFailed(call.face, call.timing, error.line, error.cause))
