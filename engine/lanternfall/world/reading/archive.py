"""`.world` files: a world's folder as a zip."""

import io
import struct
import zipfile
import zlib
from collections.abc import Iterator, Mapping

from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError
from lanternfall.world.problems import quoted, refusal
from lanternfall.world.reading.assets import SizedFiles, clean_path
from lanternfall.world.reading.loading import WORLD_FILES

_CLUTTER = ("__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git")
_ENCRYPTED = 0x1
_UTF8_NAMES = 0x800
_UNIX = 3
_REGULAR_FILE = 0o100644 << 16
_FILE_TYPE = 0o170000 << 16
_LINK = 0o120000 << 16
_DIRECTORY_ENTRY = b"PK\x01\x02"
_DAMAGED = "The archive is damaged or was cut short. Download or export it again."
_TOO_MANY = f"The archive has more than {limits.ARCHIVE_FILES:,} files."
_TOO_LARGE = f"The archive unpacks to more than {limits.ARCHIVE_BYTES // limits.MEGABYTE} MB."
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    OSError,
    NotImplementedError,
    OverflowError,
)


class ArchiveFull(LanternfallError):
    """One more file would make an archive that could not be opened."""


class Archive(SizedFiles):
    """The files by path, without a wrapping folder or an operating system's clutter.

    A file is unpacked only when it is asked for. Opening and unpacking both raise `WorldError`.
    """

    def __init__(self, data: bytes) -> None:
        if not data.startswith(b"PK"):
            raise refusal(
                "This is not a .world file, which is a zip of a world's folder."
                if data
                else "The file is empty."
            )
        # Opening a zip lists all of it, so a flood of entries is refused first. Clutter counts here.
        if data.count(_DIRECTORY_ENTRY) > 4 * limits.ARCHIVE_FILES:
            raise refusal(_TOO_MANY)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
            self._entries = _unwrapped(_entries(self._zip))
        except _DAMAGE:
            raise refusal(_DAMAGED) from None
        # Entries may share their packed bytes, so that a small file is read thousands of times over.
        if sum(entry.compress_size for entry in self._entries.values()) > len(data):
            raise refusal(_DAMAGED)

    def __getitem__(self, path: str) -> bytes:
        entry = self._entries[path]
        try:
            # Asking for the declared size bounds what is inflated. If that was a lie, the checksum fails.
            with self._zip.open(entry) as stream:
                return stream.read(entry.file_size + 1)
        except _DAMAGE:
            raise refusal(_DAMAGED) from None

    def __contains__(self, path: object) -> bool:
        return path in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._entries))

    def __len__(self) -> int:
        return len(self._entries)

    def size(self, path: str) -> int:
        return self._entries[path].file_size

    def folder_of(self, name: str) -> str | None:
        """The outermost folder with a file of this name. What is unpacked and zipped again gains one."""
        found = min((path for path in self if path.rpartition("/")[2] == name), key=len, default=None)
        return None if found is None else found.removesuffix(name)


class ArchiveWriter:
    """A zip that is packed a file at a time, and never grows past what `Archive` opens."""

    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._zip = zipfile.ZipFile(self._buffer, "w")
        self._paths: set[str] = set()
        self._bytes = 0

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def add(self, path: str, data: bytes) -> None:
        if not (clean := clean_path(path)):
            raise refusal(f"{quoted(path)} is not a path inside a folder.")
        if cause := _excess(len(self._paths) + 1, self._bytes + len(data)):
            raise ArchiveFull(cause)
        entry = zipfile.ZipInfo(clean)
        entry.create_system, entry.external_attr = _UNIX, _REGULAR_FILE
        self._zip.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=6)
        self._paths.add(path)
        self._bytes += len(data)

    def finish(self) -> bytes:
        self._zip.close()
        return self._buffer.getvalue()


def write_archive(files: Mapping[str, bytes]) -> bytes:
    """A zip that holds nothing of when, where or in what order it was made."""
    _check_size([len(data) for data in files.values()])
    writer = ArchiveWriter()
    for path in sorted(files):
        writer.add(path, files[path])
    return writer.finish()


def _check_size(sizes: list[int]) -> None:
    if cause := _excess(len(sizes), sum(sizes)):
        raise refusal(cause)


def _excess(files: int, size: int) -> str:
    return _TOO_MANY if files > limits.ARCHIVE_FILES else _TOO_LARGE if size > limits.ARCHIVE_BYTES else ""


def _entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    entries: dict[str, zipfile.ZipInfo] = {}
    for entry in archive.infolist():
        name = _name(entry)
        path = clean_path(name)
        if path is None:
            raise refusal(f"The archive has a path that leads outside its folder: {quoted(name)}.")
        clutter = any(part in _CLUTTER or part.startswith("._") for part in path.lower().split("/"))
        if clutter or not path or name.endswith(("/", "\\")) or entry.external_attr & _FILE_TYPE == _LINK:
            continue
        if entry.flag_bits & _ENCRYPTED:
            raise refusal("The archive is locked with a password. Zip the folder again without one.")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal(
                "The archive uses an unusual compression. Zip the folder again with the usual, Deflate."
            )
        if entries.setdefault(path, entry) is not entry:
            raise refusal(f"The archive has two files called {quoted(path)}.")
    _check_size([entry.file_size for entry in entries.values()])
    return entries


def _name(entry: zipfile.ZipInfo) -> str:
    """macOS and many Linux tools write UTF-8 names without saying so."""
    if entry.flag_bits & _UTF8_NAMES:
        return entry.filename
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def _unwrapped(entries: dict[str, zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """What is in the outermost folder that has a world file. An archive with none is left as it is."""
    homes = sorted(
        {path[: path.rfind("/") + 1] for path in entries if path.lower().split("/")[-1] in WORLD_FILES}
    )
    if not homes:
        return entries
    home = homes[0]
    if other := next((other for other in homes if not other.startswith(home)), None):
        raise refusal(
            f"The archive has more than one world: {quoted(home)} and {quoted(other)}. Zip each alone."
        )
    return {path.removeprefix(home): entry for path, entry in entries.items() if path.startswith(home)}
