"""The `.backup` file: a zip in which journeys, drafts and worlds share their revisions and assets.

backup.json                  the format, a list of what follows, and the settings
journeys/<n>/journey.json    as in a .journey file, numbered from 1 in the list's order
journeys/<n>/turns.jsonl
drafts/<n>.json
revisions/<hash>.json
assets/<hash>
"""

from typing import Annotated, Any, Final

from pydantic import Field, StringConstraints, ValidationError
from pydantic_core import from_json

from lanternfall.journey.commands import Stored
from lanternfall.journey.files import JourneyFile
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError
from lanternfall.world.json_text import has_more_values, nesting
from lanternfall.world.reading.archive import Archive
from lanternfall.world.reading.assets import Asset, check_asset_size
from lanternfall.world.revision import DOCUMENT_BYTES, DOCUMENT_NESTING, Revision

BACKUP_FORMAT: Final = 1
MEDIA_TYPE: Final = "application/vnd.lanternfall.backup+zip"
MANIFEST: Final = "backup.json"

_Date = Annotated[int, Field(ge=0, le=10**14)]
_Hash = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]
_Name = Annotated[str, StringConstraints(max_length=limits.NAME)]


class BackupError(LanternfallError):
    """A backup, or a part of one, cannot be read."""


class PackedJourney(Stored):
    name: _Name
    played: _Date
    uncovered: list[Annotated[str, StringConstraints(max_length=limits.PLAYER_INPUT)]] = Field(
        default_factory=list
    )
    """The Codex pages whose spoilers the player has uncovered."""


class PackedDraft(Stored):
    title: _Name
    accent: _Name = ""
    cover: _Hash | None = None
    edited: _Date


class PackedWorld(Stored):
    title: _Name
    revision: _Hash


class Manifest(Stored):
    format: int
    made: _Date
    journeys: list[PackedJourney] = Field(default_factory=list, max_length=limits.RECORDS_OF_A_KIND)
    drafts: list[PackedDraft] = Field(default_factory=list, max_length=limits.RECORDS_OF_A_KIND)
    worlds: list[PackedWorld] = Field(default_factory=list, max_length=limits.RECORDS_OF_A_KIND)
    settings: dict[str, Any] = Field(default_factory=dict)
    """Checked one by one, in `preferences`."""


def journey_folder(number: int) -> str:
    return f"journeys/{number}/"


def draft_path(number: int) -> str:
    return f"drafts/{number}.json"


def parsed(text: str) -> Any:
    """A stranger's JSON, weighed first."""
    if has_more_values(text, limits.WORLD_VALUES):
        raise BackupError(f"It has more than {limits.WORLD_VALUES:,} values.")
    if nesting(text) > DOCUMENT_NESTING:
        raise BackupError(f"It is nested more than {limits.NESTING} deep.")
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise BackupError(f"It is not complete JSON ({error}).") from error


class BackupFile:
    """A stranger's file. Opening it checks the list of its contents, and each part is checked when read."""

    def __init__(self, data: bytes) -> None:
        if not data.startswith(b"PK"):
            raise BackupError("This is not a backup." if data else "The file is empty.")
        self._archive = Archive(data)
        folder = self._archive.folder_of(MANIFEST)
        if folder is None:
            raise BackupError(f"This is not a backup: it has no {MANIFEST}.")
        self._folder = folder
        self.manifest = self._manifest()

    def journey(self, number: int) -> JourneyFile:
        return JourneyFile(self._archive, self._folder + journey_folder(number), self._folder)

    def revision(self, id_: str) -> Revision:
        revision = Revision.from_document(self.text(f"revisions/{id_}.json"))
        if revision.id != id_:
            raise BackupError("It has been altered.")
        return revision

    def asset(self, hash_: str) -> Asset:
        path, name = f"{self._folder}assets/{hash_}", "One of its pictures or sounds"
        if path not in self._archive:
            raise BackupError(f"{name} is missing.")
        check_asset_size(self._archive.size(path), name, None)
        asset = Asset.read(self._archive[path], name)
        if asset.hash != hash_:
            raise BackupError(f"{name} has been altered.")
        return asset

    def text(self, path: str) -> str:
        if self._folder + path not in self._archive:
            raise BackupError(f"The backup has no {path}.")
        if self._archive.size(self._folder + path) > DOCUMENT_BYTES:
            raise BackupError(f"Its {path} is over {DOCUMENT_BYTES // limits.MEGABYTE} MB.")
        try:
            return self._archive[self._folder + path].decode("utf-8-sig")
        except UnicodeError as error:
            raise BackupError(f"Its {path} is not UTF-8 text.") from error

    def _manifest(self) -> Manifest:
        damaged = f"This backup's {MANIFEST} is damaged."
        try:
            fields = parsed(self.text(MANIFEST))
        except BackupError as error:
            raise BackupError(f"{damaged} {error}") from error
        version = fields.get("format") if isinstance(fields, dict) else None
        if type(version) is not int or version < 1:
            raise BackupError(f"{damaged} It names no format.")
        if version > BACKUP_FORMAT:
            raise BackupError(
                f"This backup is from a newer Lanternfall. This one reads up to format {BACKUP_FORMAT}: "
                "restore it on an up-to-date site."
            )
        try:
            return Manifest.model_validate(fields)
        except ValidationError as error:
            cause = error.errors()[0]
            where = ".".join(map(str, cause["loc"]))[: limits.NAME]
            raise BackupError(f"{damaged} It has a bad '{where}': {cause['msg'][:200]}.") from error
