"""What cards and books travel in: PNG text chunks, and zips that may follow a picture."""

import base64
import binascii
import struct
import zlib
from collections.abc import Iterator, Mapping

from lanternfall.authoring.importing.assembly import ImportFailed
from lanternfall.world import limits
from lanternfall.world.reading.archive import Archive

PNG = b"\x89PNG\r\n\x1a\n"
_ZIP = b"PK\x03\x04"
_TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")
_MOST_CHUNKS = 100_000


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each chunk's type and its whole bytes, up to wherever the file is cut short."""
    at = len(PNG)
    for _ in range(_MOST_CHUNKS):
        if at + 8 > len(data):
            return
        (length,) = struct.unpack_from(">I", data, at)
        yield data[at + 4 : at + 8], data[at : at + 12 + length]
        at += 12 + length
    raise ImportFailed(f"The picture is made of more than {_MOST_CHUNKS:,} pieces.")


def _inflated(packed: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(packed, limits.WORLD_TEXT_BYTES)
    except zlib.error:
        return b""


def png_texts(data: bytes, wanted: tuple[str, ...]) -> dict[str, bytes]:
    """The text chunks whose names, in lower case, start with one of those wanted."""
    texts: dict[str, bytes] = {}
    size = 0
    for kind, chunk in _chunks(data):
        key, _, text = chunk[8:-4].partition(b"\0") if kind in _TEXT_CHUNKS else (b"", b"", b"")
        name = key.decode("latin-1").lower()
        if name in texts or not name.startswith(wanted):
            continue
        if kind == b"iTXt":
            body = text[2:].split(b"\0", 2)[-1]
            text = _inflated(body) if text[:1] == b"\1" else body
        texts[name] = _inflated(text[1:]) if kind == b"zTXt" else text
        check_text_size(size := size + len(texts[name]))
    return texts


def bare_picture(data: bytes) -> bytes:
    """A PNG without the card that it carried, so that a published portrait gives nothing away."""
    return PNG + b"".join(chunk for kind, chunk in _chunks(data) if kind not in _TEXT_CHUNKS)


def unbase64(text: bytes) -> bytes:
    if text.startswith(b"rcc||"):
        raise ImportFailed("This card is encrypted by RisuAI. Export it from there again without a password.")
    try:
        return text if text.lstrip().startswith(b"{") else base64.b64decode(text + b"==")
    except binascii.Error:
        raise ImportFailed("The card inside this picture is damaged.") from None


def zipped_files(data: bytes) -> Archive | None:
    """The files of a zip, which may be the whole of the data or follow a JPEG. None if there is none."""
    start = data.find(_ZIP) if data.startswith((_ZIP, b"\xff\xd8")) else -1
    return Archive(data[start:]) if start >= 0 else None


class Within(Mapping[str, bytes]):
    """One folder of a zip, whose files are unpacked only when they are asked for."""

    def __init__(self, files: Archive, folder: str) -> None:
        self._files = files
        self._paths = {path.removeprefix(folder): path for path in files}

    def __getitem__(self, path: str) -> bytes:
        check_text_size(self._files.size(self._paths[path]))
        return self._files[self._paths[path]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def check_text_size(size: int) -> None:
    if size > limits.IMPORT_TEXT_BYTES:
        raise ImportFailed(
            f"The file's contents are over the limit of {limits.IMPORT_TEXT_BYTES // limits.MEGABYTE} MB."
        )
