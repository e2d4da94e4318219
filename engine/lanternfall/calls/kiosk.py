"""Calls that only a kiosk makes."""

from lanternfall.calls.engine import Engine
from lanternfall.play.kiosk.config import opens
from lanternfall.play.kiosk.storyteller import KioskStoryteller
from lanternfall.protocol.kiosk import EndVisitCall, PinResult, TryPinCall
from lanternfall.tasks import Task, done


def on_end_visit(engine: Engine, call: EndVisitCall, _: bytes) -> Task[None]:
    engine.forget(call["journeys"])
    engine.attendant = engine.attendant and KioskStoryteller()
    return done(None)


def on_try_pin(_engine: Engine, call: TryPinCall, _: bytes) -> Task[PinResult]:
    return done({"type": "pin", "right": opens(call["lock"], call["pin"])})
