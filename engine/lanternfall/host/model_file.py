"""A GGUF file, as the parts in which a site ships it. Only one part is ever in memory."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from lanternfall.authoring.site import ShippedModel, SiteFile
from lanternfall.world.errors import LanternfallError

# Small enough for hosts that limit each file, and for an interrupted download to lose little.
_PART_BYTES = 20_000_000
_LARGEST_MODEL = 2**31 - 1
_HEADERS = (b"GGUF\2\0\0\0", b"GGUF\3\0\0\0")
_SHARD = re.compile(r"-\d{5}-of-(?!00001)\d{5}\.gguf$", re.IGNORECASE)


class ModelFile(Mapping[str, bytes]):
    """Maps each part's path in the site to its bytes."""

    def __init__(self, path: Path) -> None:
        _check(path)
        self._path = path
        self._offsets: dict[str, int] = {}
        self.shipped = ShippedModel(name=path.name, parts=[])
        for offset in range(0, path.stat().st_size, _PART_BYTES):
            data = self._read(offset)
            name = _path_of(data)
            self._offsets[name] = offset
            self.shipped["parts"].append(SiteFile(path=name, size=len(data)))

    def __getitem__(self, name: str) -> bytes:
        data = self._read(self._offsets[name])
        if _path_of(data) != name:
            raise LanternfallError(f"{self._path} changed while it was in use. Run the command again.")
        return data

    def __contains__(self, name: object) -> bool:
        return name in self._offsets

    def __iter__(self) -> Iterator[str]:
        return iter(self._offsets)

    def __len__(self) -> int:
        return len(self._offsets)

    def _read(self, offset: int) -> bytes:
        with self._path.open("rb") as file:
            file.seek(offset)
            return file.read(_PART_BYTES)


def _path_of(part: bytes) -> str:
    return f"model/{hashlib.sha256(part).hexdigest()[:16]}.bin"


def _check(path: Path) -> None:
    with path.open("rb") as file:
        header = file.read(8)
    if not header.startswith(b"GGUF"):
        raise LanternfallError(f"{path} is not a GGUF model. Give --gguf the .gguf file of a chat model.")
    if header not in _HEADERS:
        raise LanternfallError(f"{path} is in a version of GGUF that cannot be read. Use a recent copy.")
    if _SHARD.search(path.name):
        raise LanternfallError(f"{path} is one piece of a split model. Use a model that is a single file.")
    if (size := path.stat().st_size) > _LARGEST_MODEL:
        raise LanternfallError(
            f"{path} is {size / 1e9:.2f} GB, and wllama cannot load a file of more than 2.14 GB in a "
            "browser. Use a smaller model or a smaller quantisation."
        )
