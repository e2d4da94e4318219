"""Calls that read a journey's Codex, as it is where the journey stands."""

from lanternfall.calls.engine import Engine
from lanternfall.protocol.calls import CodexCall, CodexPageCall
from lanternfall.protocol.results import CodexPageResult, CodexResult
from lanternfall.rules.game import Game
from lanternfall.tasks import Task
from lanternfall.views.player.codex import codex_index, codex_page
from lanternfall.world import limits


def _game(engine: Engine, journey: str) -> Task[Game]:
    play = yield from engine.journey(journey)
    return (yield from play.game((yield from play.last())))


def on_codex(engine: Engine, call: CodexCall) -> Task[CodexResult]:
    game = yield from _game(engine, call["journey"])
    return {"type": "codex", "index": codex_index(game, call["query"][: limits.NAME], call["of_type"])}


def on_codex_page(engine: Engine, call: CodexPageCall) -> Task[CodexPageResult]:
    game = yield from _game(engine, call["journey"])
    return {"type": "codex_page", "page": codex_page(game, call["page"])}
