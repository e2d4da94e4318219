"""Keeping a journey's world, with all that its story has added, as a draft."""

from typing import Literal

from typing_extensions import TypedDict


class KeepWorldCall(TypedDict):
    """Make a draft's document from where a journey stands, and store nothing. Gives `kept_world`."""

    type: Literal["keep_world"]
    journey: str
    draft: str
    """The id that the shell has made up for it."""


class KeptWorldResult(TypedDict):
    """What to store as a new draft."""

    type: Literal["kept_world"]
    title: str
    document: str
    assets: list[str]
    """The hashes of its files, which are in storage already."""
