"""Calls by which the player puts right what the story has added. A kiosk refuses them all."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from lanternfall.journey.commands import Amend, Correct
from lanternfall.views.player.corrections import CorrectionsView, MergeTarget


class CorrectionsCall(TypedDict):
    """List what can be corrected. Gives `corrections`."""

    type: Literal["corrections"]
    journey: str


class MergeTargetsCall(TypedDict):
    """List what an addition can be merged into. Gives `merge_targets`."""

    type: Literal["merge_targets"]
    journey: str
    addition: str


class CorrectCall(TypedDict):
    """Play a correction. Unlike `act`, it fails with the reason if the rules refuse it, and plays no turn."""

    type: Literal["correct"]
    journey: str
    text: str
    """The turn's line in the story."""
    command: Annotated[Correct | Amend, Field(discriminator="do")]


class CorrectionsResult(TypedDict):
    """What the story has added, and what whoever is acting carries."""

    type: Literal["corrections"]
    view: CorrectionsView


class MergeTargetsResult(TypedDict):
    """In order of name."""

    type: Literal["merge_targets"]
    targets: list[MergeTarget]


CorrectingCall: TypeAlias = CorrectionsCall | MergeTargetsCall | CorrectCall
CorrectingResult: TypeAlias = CorrectionsResult | MergeTargetsResult
