"""Calls that only a kiosk makes."""

from lanternfall.calls.engine import Engine
from lanternfall.protocol.kiosk import EndVisitCall, PinResult, TryPinCall
from lanternfall.story.kiosk.attendant import Attendant
from lanternfall.story.kiosk.config import opens
from lanternfall.story.tasks import Task, done


def on_end_visit(engine: Engine, call: EndVisitCall, _: bytes) -> Task[None]:
    engine.forget(call["journeys"])
    engine.attendant = engine.attendant and Attendant()
    return done(None)


def on_try_pin(_engine: Engine, call: TryPinCall, _: bytes) -> Task[PinResult]:
    return done({"type": "pin", "right": opens(call["lock"], call["pin"])})
