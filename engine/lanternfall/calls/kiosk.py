"""Calls that only a kiosk makes."""

from lanternfall.calls.engine import Engine
from lanternfall.play.kiosk.config import opens
from lanternfall.play.kiosk.storyteller import KioskStoryteller
from lanternfall.protocol.kiosk import EndVisitCall, PinResult, TryPinCall


def on_end_visit(engine: Engine, call: EndVisitCall) -> None:
    engine.forget(call["journeys"])
    engine.kiosk = engine.kiosk and KioskStoryteller()


def on_try_pin(call: TryPinCall) -> PinResult:
    return {"type": "pin", "right": opens(call["lock"], call["pin"])}
