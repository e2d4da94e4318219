"""The size of a picture, read from its header."""

import struct

from lanternfall.world.assets import Asset

_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
_JPEG_SEGMENTS = 256


def longer_side(asset: Asset) -> int:
    """In pixels, or 0 for a drawing or a header that does not say."""
    data = asset.data
    try:
        if asset.media_type == "image/png":
            return int(max(struct.unpack_from(">II", data, 16)))
        if asset.media_type == "image/gif":
            return int(max(struct.unpack_from("<HH", data, 6)))
        if asset.media_type == "image/jpeg":
            return _jpeg(data)
        return _webp(data) if asset.media_type == "image/webp" else 0
    except struct.error:
        return 0


def _jpeg(data: bytes) -> int:
    at = 2
    for _ in range(_JPEG_SEGMENTS):
        _, marker, length = struct.unpack_from(">BBH", data, at)
        if marker in _JPEG_FRAMES:
            return int(max(struct.unpack_from(">HH", data, at + 5)))
        at += 2 + length
    return 0


def _webp(data: bytes) -> int:
    if data[12:16] == b"VP8X":
        return 1 + max(int.from_bytes(data[24:27], "little"), int.from_bytes(data[27:30], "little"))
    if data[12:16] == b"VP8L":
        bits = int.from_bytes(data[21:25], "little")
        return 1 + max(bits & 0x3FFF, bits >> 14 & 0x3FFF)
    return int(max(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26)))
