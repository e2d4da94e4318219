"""Calls that list and make the player's corrections."""

from lanternfall.calls.engine import Engine
from lanternfall.play import playing
from lanternfall.protocol.corrections import (
    CorrectCall,
    CorrectionsCall,
    CorrectionsResult,
    MergeTargetsCall,
    MergeTargetsResult,
)
from lanternfall.rules.game import Game
from lanternfall.tasks import Task
from lanternfall.views.player.corrections import corrections_view, merge_targets


def _game(engine: Engine, journey: str) -> Task[Game]:
    engine.need_corrections()
    play = yield from engine.journey(journey)
    return (yield from play.game((yield from play.last())))


def on_corrections(engine: Engine, call: CorrectionsCall) -> Task[CorrectionsResult]:
    game = yield from _game(engine, call["journey"])
    return {"type": "corrections", "view": corrections_view(game)}


def on_merge_targets(engine: Engine, call: MergeTargetsCall) -> Task[MergeTargetsResult]:
    game = yield from _game(engine, call["journey"])
    return {"type": "merge_targets", "targets": merge_targets(game, call["addition"])}


def on_correct(engine: Engine, call: CorrectCall) -> Task[None]:
    engine.need_corrections()
    text, command = call["text"], call["command"]
    return engine.change(
        call["journey"],
        lambda play: playing.correct(play, engine.options_for(call["journey"]), text, command),
    )
