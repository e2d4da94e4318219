"""Calls about friends on their own devices."""

from lanternfall.calls.engine import Engine
from lanternfall.play.guests import acting, admitting, screens
from lanternfall.play.guests.table import Gathering
from lanternfall.play.turn import storable
from lanternfall.protocol.guests import (
    AdmitCall,
    ArrangeCall,
    CloseTableCall,
    GuestActCall,
    GuestAnswerCall,
    GuestEarlierCall,
    PassOverCall,
    UnseatCall,
)
from lanternfall.protocol.results import PassagesResult
from lanternfall.tasks import Task
from lanternfall.world import limits


def on_arrange(engine: Engine, call: ArrangeCall) -> Task[None]:
    return engine.change(call["journey"], lambda play: admitting.arrange(play, call.get("order")))


def on_close_table(engine: Engine, call: CloseTableCall) -> Task[None]:
    return engine.change(call["journey"], admitting.close)


def on_admit(engine: Engine, call: AdmitCall) -> Task[None]:
    name = " ".join(storable(call["name"]).split())[: limits.NAME] or "Guest"
    return engine.change(
        call["journey"], lambda play: admitting.admit(play, call["guest"], name, call["wish"])
    )


def on_take_over(engine: Engine, call: UnseatCall) -> Task[None]:
    return engine.change(call["journey"], lambda play: admitting.unseat(play, call["guest"], stays=True))


def on_remove_guest(engine: Engine, call: UnseatCall) -> Task[None]:
    return engine.change(call["journey"], lambda play: admitting.unseat(play, call["guest"], stays=False))


def on_pass_over(engine: Engine, call: PassOverCall) -> Task[None]:
    options = engine.options_for(call["journey"])
    return engine.change(call["journey"], lambda play: acting.pass_over(play, options, call["member"]))


def on_guest_act(engine: Engine, call: GuestActCall) -> Task[None]:
    options, guest, line = engine.options_for(call["journey"]), call["guest"], call["line"]
    return engine.change(
        call["journey"],
        lambda play: acting.guest_acts(play, options, guest, line, call["text"], call["commands"]),
    )


def on_guest_answer(engine: Engine, call: GuestAnswerCall) -> Task[None]:
    options, guest, line = engine.options_for(call["journey"]), call["guest"], call["line"]
    return engine.change(
        call["journey"], lambda play: acting.guest_answers(play, options, guest, line, call["answer"])
    )


def on_guest_earlier(engine: Engine, call: GuestEarlierCall) -> Task[PassagesResult]:
    play = yield from engine.journey(call["journey"])
    (yield from Gathering.of(play)).seat(call["guest"])
    return {"type": "passages", "passages": (yield from screens.earlier(play, call["turn"]))}
