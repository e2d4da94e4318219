"""Pictures and sounds: found by the paths that authors type, and known by their content."""

import base64
import hashlib
import re
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError
from lanternfall.world.names import fold, normalised
from lanternfall.world.problems import quoted
from lanternfall.world.reading.pictures import longer_side

_SVG_START = (
    rb"(?:\xef\xbb\xbf)?(?>\s++|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*+(?:\[.*?\])?\s*+>)*+<(?:\w+:)?svg[\s>/]"
)
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/avif": rb"....ftypavi[fs]",
    "image/svg+xml": _SVG_START,
    "audio/ogg": rb"OggS",
    "audio/wav": rb"RIFF....WAVE",
    "audio/flac": rb"fLaC",
    "audio/aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "audio/mpeg": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "audio/mp4": rb"....ftyp(?:M4A |mp4[12]|isom|dash)",
    "audio/webm": rb"\x1a\x45\xdf\xa3",
}
_SNIFFED_BYTES = 16_384
_FORMATS = {"picture": "PNG, JPEG, WebP, GIF, AVIF or SVG", "sound": "MP3, Ogg, WAV, FLAC, AAC, M4A or WebM"}
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
_UNSAFE = re.compile(r"^/|^[A-Za-z]:|(?:^|/)\.\.(?:/|$)|[\x00-\x1f\x7f\ud800-\udfff]")

FILE_KINDS = ("picture", "sound")
_SUFFIXES = {"jpeg": "jpg", "svg+xml": "svg", "mpeg": "mp3", "mp4": "m4a"}


class AssetError(LanternfallError):
    """A file cannot be used as a picture or a sound."""


@dataclass(frozen=True)
class Asset:
    """A picture or a sound."""

    media_type: str
    data: bytes

    @classmethod
    def read(cls, data: bytes, name: str = "The file", kind: str | None = None) -> Self:
        """Recognise a file by its content, whatever it is called or claims to be."""
        start = data[:_SNIFFED_BYTES]
        found = next((sort for sort, mark in _SIGNATURES.items() if re.match(mark, start, re.DOTALL)), "")
        asset = cls(found, data)
        if not found or kind not in (None, asset.kind):
            wanted = f"a {kind}. Use {_FORMATS[kind]}" if kind else "a picture or a sound"
            raise AssetError(f"{name} is not {wanted}.")
        check_asset_size(len(data), name, asset.kind)
        # A few bytes can declare a picture that would take gigabytes to draw.
        if asset.longer_side > limits.LARGEST_PICTURE_PIXELS:
            raise AssetError(
                f"{name} is {asset.longer_side:,} pixels across, "
                f"and the limit is {limits.LARGEST_PICTURE_PIXELS:,}."
            )
        return asset

    @classmethod
    def from_data_url(cls, url: str) -> Self:
        """Read what `data_url` wrote, trusting only its bytes."""
        try:
            return cls.read(base64.b64decode(url.partition(",")[2], validate=True))
        except ValueError:
            raise AssetError("A picture or a sound is damaged.") from None

    @property
    def kind(self) -> str:
        """`picture` or `sound`."""
        return "picture" if self.media_type.startswith("image/") else "sound"

    @property
    def suffix(self) -> str:
        """The usual ending of such a file's name."""
        subtype = self.media_type.partition("/")[2]
        return _SUFFIXES.get(subtype, subtype)

    @cached_property
    def longer_side(self) -> int:
        """In pixels, or 0 for a sound, a drawing or a header that does not say."""
        return longer_side(self.media_type, self.data)

    @cached_property
    def hash(self) -> str:
        """What revisions and views know it by."""
        return hashlib.sha256(self.data).hexdigest()

    @property
    def data_url(self) -> str:
        """The only form in which the page gets it: an SVG shown from this cannot run a script."""
        return f"data:{self.media_type};base64,{base64.b64encode(self.data).decode()}"


def check_asset_size(size: int, name: str, kind: str | None) -> None:
    """Refuse a picture or a sound of this many bytes, if that is too many."""
    most = limits.PICTURE_BYTES if kind == "picture" else limits.SOUND_BYTES
    if size > most:
        raise AssetError(f"{name} is over the limit of {most // limits.MEGABYTE} MB a {kind or 'file'}.")


def clean_path(path: str) -> str | None:
    """A path inside a folder, with forward slashes, or None if it leads outside."""
    path = normalised("NFC", path).replace("\\", "/")
    return (
        None if _UNSAFE.search(path) else "/".join(part for part in path.split("/") if part not in ("", "."))
    )


class SizedFiles(Mapping[str, bytes]):
    """Files that are costly to read, and can be refused for their size before they are."""

    @abstractmethod
    def size(self, path: str) -> int:
        """In bytes."""


class Folder:
    """A world's files. Only those that the world names are read."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._names = {path: name for name in sorted(files) if (path := clean_path(name))}
        self._alike: dict[str, list[str]] = {}
        for path in self._names:
            self._alike.setdefault(fold(path), []).append(path)
        self._refused: dict[tuple[str, str], str] = {}
        self.used: dict[str, Asset] = {}

    @property
    def paths(self) -> list[str]:
        """Every file."""
        return list(self._names)

    def data(self, path: str) -> bytes:
        """The content of one of `paths`."""
        return self._files[self._names[path]]

    def size(self, path: str) -> int:
        """The bytes in one of `paths`."""
        files = self._files
        return files.size(self._names[path]) if isinstance(files, SizedFiles) else len(self.data(path))

    def take(self, typed: str, kind: str) -> str | None:
        """The path of the file that was meant, which is then among `used`, or None if there is none."""
        if _ADDRESS.match(typed):
            raise AssetError(
                f"A world cannot load a {kind} from an address. Put the file in its assets folder."
            )
        path = clean_path(typed.lstrip("/\\"))
        if path is None:
            raise AssetError(
                f"{quoted(typed)} is outside the world's folder. Put the file in its assets folder."
            )
        for tried in (path, f"assets/{path}"):
            alike = [tried] if tried in self._names else self._alike.get(fold(tried), [])
            if len(alike) > 1:
                raise AssetError(f"{quoted(typed)} could be {quoted(alike[0])} or {quoted(alike[1])}.")
            if alike:
                found = alike[0]
                if found not in self.used or self.used[found].kind != kind:
                    self.used[found] = self._read(found, kind)
                return found
        return None

    def _read(self, path: str, kind: str) -> Asset:
        """A file that is refused is not read again, however many times it is named."""
        if (path, kind) not in self._refused:
            try:
                check_asset_size(self.size(path), quoted(path), kind)
                return Asset.read(self.data(path), quoted(path), kind)
            except AssetError as error:
                self._refused[path, kind] = str(error)
        raise AssetError(self._refused[path, kind])
