"""Messages about moving a journey to another revision of its world."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from lanternfall.views.player.edition import UpdateOffer


class CompareRevisionsCall(TypedDict):
    """Ask whether two revisions differ in anything that a player is given. Gives `comparison`."""

    type: Literal["compare_revisions"]
    revisions: tuple[str, str]


class OfferUpdateCall(TypedDict):
    """Ask what `update_world` would do. Gives `update_offer`."""

    type: Literal["offer_update"]
    journey: str
    revision: str


class UpdateWorldCall(TypedDict):
    """Carry on in another revision of the same world. It is a turn, so `undo` takes it back."""

    type: Literal["update_world"]
    journey: str
    revision: str
    place: NotRequired[bool]
    """Also place the offer's additions."""


class ComparisonResult(TypedDict):
    """Whether one revision is an update of the other."""

    type: Literal["comparison"]
    differ: bool


class UpdateOfferResult(TypedDict):
    """What a move would do."""

    type: Literal["update_offer"]
    offer: UpdateOffer


UpdatingCall: TypeAlias = CompareRevisionsCall | OfferUpdateCall | UpdateWorldCall
UpdatingResult: TypeAlias = ComparisonResult | UpdateOfferResult
