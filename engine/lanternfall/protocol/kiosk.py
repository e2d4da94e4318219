"""A kiosk's own calls. `configure` says whether journeys are a visitor's."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from lanternfall.play.kiosk.config import PinLock


class EndVisitCall(TypedDict):
    """Forget these journeys and all that was said to a model, and give the model another try."""

    type: Literal["end_visit"]
    journeys: list[str]


class TryPinCall(TypedDict):
    """Gives `pin`."""

    type: Literal["try_pin"]
    lock: PinLock
    pin: str


class PinResult(TypedDict):
    """Whether that was the operator's PIN."""

    type: Literal["pin"]
    right: bool


KioskCall: TypeAlias = EndVisitCall | TryPinCall
