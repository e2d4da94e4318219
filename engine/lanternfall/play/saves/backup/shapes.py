"""The library as the shell describes it, and what restoring a backup comes to."""

from typing import Any, Literal

from typing_extensions import TypedDict

from lanternfall.play.saves.shelf import ShelvedWorld
from lanternfall.play.screen import WorldCard
from lanternfall.providers.settings import PresetId


class LibraryJourney(TypedDict):
    id: str
    name: str
    world_id: str
    played: int
    """Milliseconds since the epoch, as are all dates here."""


class LibraryDraft(TypedDict):
    title: str
    accent: str
    cover: str | None
    edited: int
    document: str


class Library(TypedDict):
    journeys: list[LibraryJourney]
    drafts: list[LibraryDraft]
    worlds: list[ShelvedWorld]
    settings: dict[str, Any]
    """As stored, by name. Personas and prompts are among them."""


class RestoredItem(TypedDict):
    """A line of the report."""

    kind: Literal["journey", "draft", "world", "persona", "prompt", "setting"]
    name: str
    note: str


class RestoredDraft(LibraryDraft):
    assets: list[str]
    note: str


class SavedConnection(TypedDict):
    """A storyteller that the backup's owner had set up. It is only ever offered."""

    preset: PresetId
    name: str
    base_url: str
    model: str
    referee_model: str
    context_tokens: int | None
    context_detected: bool
    tuning: dict[str, float | str]
    """Whichever of its samplers and its reasoning were set."""


class Restored(TypedDict):
    """The journeys are in storage. So are the files of the drafts and worlds, which the shell must list."""

    made: int
    journeys: list[LibraryJourney]
    drafts: list[RestoredDraft]
    worlds: list[WorldCard]
    settings: dict[str, Any]
    """Only what is to be added: fields and prompts that are not set here, and further rows of lists."""
    connections: list[SavedConnection]
    added: list[RestoredItem]
    """Without the drafts and worlds, which are not added until they are listed."""
    present: list[RestoredItem]
    left_out: list[RestoredItem]
