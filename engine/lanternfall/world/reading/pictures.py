"""The size of a picture, read from its header."""

import re
import struct

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
"""One that has a length after it. Decoders pass over whatever lies between these."""
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_AVIF_EXTENT = re.compile(rb"\x00\x00\x00\x14ispe\x00{4}(.{8})", re.DOTALL)
_GIF_EXTENSION, _GIF_FRAME = b"!", b","


def longer_side(media_type: str, data: bytes) -> int:
    """In pixels, or 0 for a drawing or a header that does not say."""
    readers = {"png": _png, "gif": _gif, "jpeg": _jpeg, "webp": _webp, "avif": _avif}
    reader = readers.get(media_type.removeprefix("image/"))
    try:
        return reader(data) if reader else 0
    except (struct.error, IndexError):
        return 0


def _png(data: bytes) -> int:
    header = data.find(b"IHDR")
    return int(max(struct.unpack_from(">II", data, header + 4))) if header > 0 else 0


def _gif(data: bytes) -> int:
    """Browsers enlarge the canvas to hold the first frame."""
    canvas = int(max(struct.unpack_from("<HH", data, 6)))
    try:
        at = 13 + (3 * 2 ** (data[10] % 8 + 1) if data[10] & 0x80 else 0)
        while data.startswith(_GIF_EXTENSION, at):
            at += 2
            while data[at]:
                at += data[at] + 1
            at += 1
        left, top, width, height = struct.unpack_from("<4H", data, at + 1)
    except (struct.error, IndexError):
        return canvas
    return int(max(canvas, left + width, top + height)) if data.startswith(_GIF_FRAME, at) else canvas


def _jpeg(data: bytes) -> int:
    at = 2
    while marker := _JPEG_MARKER.search(data, at):
        if marker[0][1] in _JPEG_FRAMES:
            return int(max(struct.unpack_from(">HH", data, marker.end() + 3)))
        at = marker.end() + struct.unpack_from(">H", data, marker.end())[0]
    return 0


def _avif(data: bytes) -> int:
    return max((max(struct.unpack(">II", box[1])) for box in _AVIF_EXTENT.finditer(data)), default=0)


def _webp(data: bytes) -> int:
    if data[12:16] == b"VP8X":
        return 1 + max(int.from_bytes(data[24:27], "little"), int.from_bytes(data[27:30], "little"))
    if data[12:16] == b"VP8L":
        bits = int.from_bytes(data[21:25], "little")
        return 1 + max(bits & 0x3FFF, bits >> 14 & 0x3FFF)
    return int(max(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26)))
