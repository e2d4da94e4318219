"""Importing another tool's file, which is sent beside each call."""

from typing import Any, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from lanternfall.play.saves.shelf import ShelvedWorld


class PreviewImportCall(TypedDict):
    """Say what a file would become, storing nothing. Gives `import_preview`."""

    type: Literal["preview_import"]
    name: str
    into: NotRequired[dict[str, Any]]
    """A draft's world, for a report of adding the file to that."""


class ImportCall(TypedDict):
    """Store the file's pictures and sounds, and give `imported`: a new draft, or additions to an open one."""

    type: Literal["import_file"]
    name: str
    into: str | None
    title: NotRequired[str]
    """For a new draft, in place of the file's own."""


class ShelveImportCall(TypedDict):
    """Store the file as a world that can be played, beside all that the shelf has. Gives `world`."""

    type: Literal["shelve_import"]
    name: str
    title: str
    """Blank for the file's own."""
    shelf: list[ShelvedWorld]


class ImportPreview(TypedDict):
    format: str
    title: str
    author: str
    counts: dict[str, int]
    changed: list[str]
    dropped: list[str]


class ImportPreviewResult(TypedDict):
    type: Literal["import_preview"]
    preview: ImportPreview | None
    """Null for a file that seems to be one of our own."""


class ImportedResult(TypedDict):
    type: Literal["imported"]
    fields: dict[str, Any]
    """The fields of the draft to set."""
    assets: dict[str, str]
    """The hash of each new file, by its path."""


ImportingCall: TypeAlias = PreviewImportCall | ImportCall | ShelveImportCall
ImportingResult: TypeAlias = ImportPreviewResult | ImportedResult
