"""Other tools' files, made here from the descriptions of their formats."""

import base64
import json
import struct
import zlib

from lanternfall.authoring.importing.recognition import import_file
from support import Table


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(*texts):
    """A picture of one pixel, with text chunks after its image data."""
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)) + chunk(
        b"IDAT", zlib.compress(b"\0\0")
    )
    return b"\x89PNG\r\n\x1a\n" + head + b"".join(texts) + chunk(b"IEND", b"")


def text_chunk(name, data):
    payload = data if isinstance(data, bytes) else base64.b64encode(json.dumps(data).encode())
    return chunk(b"tEXt", name.encode() + b"\0" + payload)


def data_url(data, claimed="image/jpeg"):
    return f"data:{claimed};base64,{base64.b64encode(data).decode()}"


def card(**fields):
    return {"spec": "chara_card_v2", "data": {"name": "Odile", "first_mes": "Hello.", **fields}}


def imported(data, name="file.bin", *, merging=False):
    """The import and its world, which has been seen to start."""
    if not isinstance(data, bytes):
        data = (data if isinstance(data, str) else json.dumps(data)).encode()
    result = import_file(name, data, merging=merging)
    assert Table(result.world.revision).view["scene"]["name"]
    return result, result.world.revision.world
