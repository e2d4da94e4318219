"""What cards and books travel in: PNG text chunks, and zips that may follow a picture."""

import base64
import binascii
import struct
import zlib
from collections.abc import Iterator

from lanternfall.authoring.importing.assembly import ImportFailed
from lanternfall.world import limits
from lanternfall.world.archive import read_archive

PNG = b"\x89PNG\r\n\x1a\n"
_ZIP = b"PK\x03\x04"
_TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each chunk's type and its whole bytes, up to wherever the file is cut short."""
    at = len(PNG)
    while at + 8 <= len(data):
        (length,) = struct.unpack_from(">I", data, at)
        yield data[at + 4 : at + 8], data[at : at + 12 + length]
        at += 12 + length


def _inflated(packed: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(packed, limits.WORLD_TEXT_BYTES)
    except zlib.error:
        return b""


def png_texts(data: bytes, wanted: tuple[str, ...]) -> dict[str, bytes]:
    """The text chunks whose names, in lower case, start with one of those wanted."""
    texts: dict[str, bytes] = {}
    for kind, chunk in _chunks(data):
        key, _, text = chunk[8:-4].partition(b"\0") if kind in _TEXT_CHUNKS else (b"", b"", b"")
        name = key.decode("latin-1").lower()
        if (
            name in texts
            or not name.startswith(wanted)
            or sum(map(len, texts.values())) > limits.ARCHIVE_BYTES // 4
        ):
            continue
        if kind == b"iTXt":
            body = text[2:].split(b"\0", 2)[-1]
            text = _inflated(body) if text[:1] == b"\1" else body
        texts[name] = _inflated(text[1:]) if kind == b"zTXt" else text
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


def zipped_files(data: bytes) -> dict[str, bytes]:
    """The files of a zip, which may be the whole of the data or follow a JPEG. Empty if there is none."""
    start = data.find(_ZIP) if data.startswith((_ZIP, b"\xff\xd8")) else -1
    return read_archive(data[start:]) if start >= 0 else {}
