"""The in-browser model's runtime, as files that a page fetches only once a model is chosen."""

import zlib
from pathlib import Path

from toolchain.stages import ROOT, digest, read_tree, stage

_PACKAGES = ROOT / "node_modules" / "@wllama"
_SOURCES = {
    "library": _PACKAGES / "wllama/esm/index.min.js",
    "wasm": _PACKAGES / "wllama/esm/wasm/wllama.wasm",
    "compat_wasm": _PACKAGES / "wllama-compat/wasm/wllama.wasm",
    "compat_glue": _PACKAGES / "wllama-compat/wasm/wllama.js",
}


def build() -> tuple[dict[str, bytes], dict[str, str]]:
    """The files by path, and the path for each role.

    They are compressed here since many hosts do not compress. It is with zlib, because itch.io knows gzip
    by its first bytes, whatever the file's name, and has the browser unpack it in transit.
    """

    def make(folder: Path) -> None:
        for role, source in _SOURCES.items():
            (folder / role).write_bytes(zlib.compress(source.read_bytes(), 6))

    packed = read_tree(stage("wllama", [ROOT / "package-lock.json", Path(__file__)], make))
    paths = {role: f"wllama/{role}-{digest([data])}.bin" for role, data in packed.items()}
    return {paths[role]: data for role, data in packed.items()}, paths
