"""Writes web/generated/: the shell's types, made from the engine's models."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from toolchain.stages import ROOT, TOOLCHAIN, read_tree, run, stage

_FOLDER = ROOT / "web" / "generated"
_AS_THEY_ARE = ("world-schema.json", "relayed-shapes.json")


def write(sources: Mapping[str, bytes]) -> None:
    def export_schema(folder: Path) -> None:
        paths = [str(ROOT / "engine"), *filter(None, [os.environ.get("PYTHONPATH")])]
        env = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
        protocol, *others = run(sys.executable, "-m", "toolchain.schemas", env=env).splitlines()
        (folder / "protocol.json").write_text(protocol)
        for name, text in zip(_AS_THEY_ARE, others, strict=True):
            (folder / name).write_text(text)

    locks = [ROOT / "locks" / "host.txt", ROOT / "package-lock.json"]
    schema = stage("schema", [TOOLCHAIN / "schemas.py", *locks, *sources.values()], export_schema)

    def convert(folder: Path) -> None:
        run("node", TOOLCHAIN / "types.mjs", schema / "protocol.json", folder / "protocol.ts")

    types = stage("types", [TOOLCHAIN / "types.mjs", *locks, schema / "protocol.json"], convert)
    _FOLDER.mkdir(exist_ok=True)
    copied = {name: (schema / name).read_bytes() for name in _AS_THEY_ARE}
    for name, data in {**read_tree(types), **copied}.items():
        path = _FOLDER / name
        if not path.is_file() or path.read_bytes() != data:
            path.write_bytes(data)
