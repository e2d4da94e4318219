"""The host's calls about friends on their own devices. A guest never reaches the bridge.

The host's page knows which guest sent a message, by its key, and says so in `guest`.
"""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from lanternfall.journey.commands import Command, RollAnswer
from lanternfall.journey.seating import GuestId, LineId, TurnOrder, Wish


class ArrangeCall(TypedDict):
    """Open the table, or change its order of play. It also seats those whom the screen says are `due`."""

    type: Literal["arrange"]
    journey: str
    order: NotRequired[TurnOrder]


class CloseTableCall(TypedDict):
    type: Literal["close_table"]
    journey: str


class PassOverCall(TypedDict):
    type: Literal["pass_over"]
    journey: str
    member: str
    """Whose go the host saw it to be."""


class GuestCall(TypedDict):
    journey: str
    guest: GuestId


class AdmitCall(GuestCall):
    type: Literal["admit"]
    name: str
    wish: Wish


class UnseatCall(GuestCall):
    """`take_over` leaves the guest watching."""

    type: Literal["take_over", "remove_guest"]


class GuestActCall(GuestCall):
    """As `act`, unless this `line` of theirs has counted already."""

    type: Literal["guest_act"]
    line: LineId
    text: str
    commands: list[Command]


class GuestAnswerCall(GuestCall):
    """As `answer_roll`, likewise."""

    type: Literal["guest_answer"]
    line: LineId
    answer: RollAnswer


class GuestEarlierCall(GuestCall):
    """As `earlier`, for a guest's eyes."""

    type: Literal["guest_earlier"]
    turn: int


TableCall: TypeAlias = (
    ArrangeCall | CloseTableCall | PassOverCall | AdmitCall | UnseatCall
    | GuestActCall | GuestAnswerCall | GuestEarlierCall
)  # fmt: skip
