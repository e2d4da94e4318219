"""Running one script. One that fails changes nothing."""

from lanternfall.rules.events import ScriptFailed
from lanternfall.rules.game import Game
from lanternfall.rules.scripts.api import Api
from lanternfall.rules.scripts.calls import ScriptCall
from lanternfall.rules.scripts.interpreter import ScriptError, execute


def run(game: Game, call: ScriptCall) -> None:
    try:
        with game.atomic():
            execute(call.source, Api(game, call).names())
    except ScriptError as error:
        game.emit(ScriptFailed(call.face, call.timing, error.line, error.cause))
