"""Calls that begin, open and play a journey."""

from lanternfall.calls.engine import Engine
from lanternfall.play import opening, playing
from lanternfall.play.playthrough import Playthrough
from lanternfall.protocol.calls import (
    ActCall,
    AnswerRollCall,
    BeginCall,
    OpenCall,
    PlainJourneyCall,
    RetryCall,
    TurnCall,
)
from lanternfall.protocol.results import PassagesResult
from lanternfall.rules.growth.corrections import overrules_the_story
from lanternfall.tasks import Task


def on_begin(engine: Engine, call: BeginCall) -> Task[None]:
    setup = call["setup"].model_copy(update={"mature": False}) if engine.kiosk else call["setup"]
    work = playing.begin(call["journey"], engine.worlds, call["revision"], setup, call.get("seating"))
    yield from engine.create(call["journey"], work)
    if call.get("builtin"):
        engine.without_model.add(call["journey"])
    yield from engine.change(
        call["journey"], lambda play: opening.write_if_lacking(play, engine.options_for(call["journey"]))
    )


def on_open(engine: Engine, call: OpenCall) -> Task[None]:
    id_ = call["journey"]
    if call["resume"] and not engine.is_busy(id_):
        yield from engine.change(
            id_, lambda play: playing.resume(play, engine.options_for(call["journey"])), afresh=True
        )
    else:
        play = yield from engine.journey(id_, afresh=not engine.is_busy(id_))
        yield from play.draw()


def on_act(engine: Engine, call: ActCall) -> Task[None]:
    text, commands, only_answer = call["text"], call.get("commands", []), call.get("only_answer", False)
    if any(map(overrules_the_story, commands)):
        engine.need_corrections()

    def act(play: Playthrough) -> Task[None]:
        if play.tree.head.seating is None:
            return playing.act(
                play, engine.options_for(call["journey"]), text, commands, only_answer=only_answer
            )
        from lanternfall.play.guests.acting import host_acts

        return host_acts(play, engine.options_for(call["journey"]), text, commands, only_answer=only_answer)

    return engine.change(call["journey"], act)


def on_answer_roll(engine: Engine, call: AnswerRollCall) -> Task[None]:
    return engine.change(
        call["journey"],
        lambda play: playing.answer_roll(play, engine.options_for(call["journey"]), call["answer"]),
    )


def on_retry(engine: Engine, call: RetryCall) -> Task[None]:
    options = engine.options_for(call["journey"], builtin=call.get("builtin", False))
    return engine.change(call["journey"], lambda play: playing.retry(play, options))


def on_retry_record(engine: Engine, call: PlainJourneyCall) -> Task[None]:
    return engine.change(
        call["journey"], lambda play: playing.retry_record(play, engine.options_for(call["journey"]))
    )


def on_skip_record(engine: Engine, call: PlainJourneyCall) -> Task[None]:
    return engine.change(
        call["journey"], lambda play: playing.skip_record(play, engine.options_for(call["journey"]))
    )


def on_discard(engine: Engine, call: PlainJourneyCall) -> Task[None]:
    return engine.change(call["journey"], playing.discard)


def on_keep_draft(engine: Engine, call: PlainJourneyCall) -> Task[None]:
    return engine.change(
        call["journey"], lambda play: playing.keep_draft(play, engine.options_for(call["journey"]))
    )


def on_save(engine: Engine, call: PlainJourneyCall) -> Task[None]:
    return engine.change(call["journey"], Playthrough.publish)


def on_earlier(engine: Engine, call: TurnCall) -> Task[PassagesResult]:
    play = yield from engine.journey(call["journey"])
    return {"type": "passages", "passages": (yield from play.passages(call["turn"]))}
