"""Calls that go back in a journey, or move about its tree."""

from lanternfall.calls.engine import Engine
from lanternfall.play import revising, story_changes
from lanternfall.play.branches import branches
from lanternfall.protocol.calls import EditCall, PlainJourneyCall, RenameCall, TurnCall
from lanternfall.protocol.memory import StrikeCall
from lanternfall.protocol.results import BranchesResult
from lanternfall.tasks import Task


def on_undo(engine: Engine, call: PlainJourneyCall) -> Task[None]:
    return engine.change(call["journey"], revising.undo)


def on_go_to(engine: Engine, call: TurnCall) -> Task[None]:
    return engine.change(call["journey"], lambda play: revising.go_to(play, call["turn"]))


def on_switch(engine: Engine, call: TurnCall) -> Task[None]:
    return engine.change(call["journey"], lambda play: revising.switch(play, call["turn"]))


def on_regenerate(engine: Engine, call: TurnCall) -> Task[None]:
    return engine.change(
        call["journey"],
        lambda play: revising.regenerate(play, engine.options_for(call["journey"]), call["turn"]),
    )


def on_edit_passage(engine: Engine, call: EditCall) -> Task[None]:
    turn, text = call["turn"], call["text"]
    return engine.change(
        call["journey"],
        lambda play: revising.edit_passage(play, engine.options_for(call["journey"]), turn, text),
    )


def on_resend(engine: Engine, call: EditCall) -> Task[None]:
    turn, text = call["turn"], call["text"]
    return engine.change(
        call["journey"], lambda play: revising.resend(play, engine.options_for(call["journey"]), turn, text)
    )


def on_delete_version(engine: Engine, call: TurnCall) -> Task[None]:
    return engine.change(call["journey"], lambda play: revising.delete_version(play, call["turn"]))


def on_strike(engine: Engine, call: StrikeCall) -> Task[None]:
    return engine.change(
        call["journey"], lambda play: story_changes.strike(play, call["turn"], call["claim"])
    )


def on_rename(engine: Engine, call: RenameCall) -> Task[None]:
    return engine.change(call["journey"], lambda play: revising.rename(play, call["name"]), afresh=True)


def on_branches(engine: Engine, call: PlainJourneyCall) -> Task[BranchesResult]:
    play = yield from engine.journey(call["journey"])
    return {"type": "branches", "branches": (yield from branches(play))}
