"""What a host's page and a guest's say to each other. The engine never reads these.

They are described here so that both pages' types, and the shapes that each checks the other against, are
generated with the screen's. `web/platform/relay/channel.ts` carries them in order, or else starts
afresh, when the guest knocks again and the host sends everything.
"""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import StringConstraints
from typing_extensions import TypedDict

from lanternfall.journey.seating import Wish
from lanternfall.play.screen import OfferView
from lanternfall.protocol.results import CodexPageResult, CodexResult, PassagesResult, PlaceCardResult
from lanternfall.world import limits


class KnockMessage(TypedDict):
    type: Literal["knock"]
    name: Annotated[str, StringConstraints(max_length=limits.NAME)]
    wish: Wish
    asking: bool
    """They want to be let in, or given a character, and are not merely back."""


class PlainMessage(TypedDict):
    type: Literal["ping", "leave"]


class ActMessage(TypedDict):
    """It is sent again after each knock, until its `outcome` has come."""

    type: Literal["act"]
    line: int
    text: str
    commands: list[dict[str, Any]]


class RollMessage(TypedDict):
    type: Literal["answer_roll"]
    line: int
    answer: str | None


class QuestionMessage(TypedDict):
    type: Literal["ask"]
    id: int
    about: Literal["earlier", "codex", "codex_page", "place_card", "asset"]
    subject: Annotated[str, StringConstraints(max_length=500)]
    """The turn, query, page, place or hash."""
    of_type: Annotated[str, StringConstraints(max_length=500)]


ToHost: TypeAlias = KnockMessage | PlainMessage | ActMessage | RollMessage | QuestionMessage


class PongMessage(TypedDict):
    type: Literal["pong"]


class StandingMessage(TypedDict):
    type: Literal["standing"]
    standing: Literal["waiting", "admitted", "refused", "removed", "closed", "replaced"]
    asking: bool
    """The host has yet to answer their knock."""
    offer: OfferView | None


class ScreenMessage(TypedDict):
    """The parts of a screen that are not as in the last. The guest checks the screen that they make."""

    type: Literal["screen"]
    parts: dict[str, Any]
    view: dict[str, Any]
    passages: list[int | dict[str, Any]]
    """A number is the turn of a passage that has not changed."""


class ActivityMessage(TypedDict):
    type: Literal["activity"]
    changing: bool
    step: Literal["interpret", "narrate", "record", "remember"] | None
    connected: list[str]


class DraftMessage(TypedDict):
    """The last draft's first UTF-16 units, and then more."""

    type: Literal["draft"]
    keep: int
    add: str


class OutcomeMessage(TypedDict):
    """A line has been played and saved, or else refused."""

    type: Literal["outcome"]
    line: int
    refusal: str | None


class AssetReply(TypedDict):
    type: Literal["asset"]
    url: str


class ReplyMessage(TypedDict):
    type: Literal["reply"]
    id: int
    result: PassagesResult | CodexResult | CodexPageResult | PlaceCardResult | AssetReply | None
    refusal: str | None


ToGuest: TypeAlias = (
    PongMessage
    | StandingMessage
    | ScreenMessage
    | ActivityMessage
    | DraftMessage
    | OutcomeMessage
    | ReplyMessage
)
