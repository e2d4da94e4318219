"""Writes web/generated/: the shell's types, made from the engine's models."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from toolchain.stages import ROOT, TOOLCHAIN, read_tree, run, stage

_FOLDER = ROOT / "web" / "generated"
_WORLD_SCHEMA = "world-schema.json"


def write(sources: Mapping[str, bytes]) -> None:
    def export_schema(folder: Path) -> None:
        paths = [str(ROOT / "engine"), *filter(None, [os.environ.get("PYTHONPATH")])]
        env = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
        protocol, world = run(sys.executable, "-m", "toolchain.schemas", env=env).splitlines()
        (folder / "protocol.json").write_text(protocol)
        (folder / _WORLD_SCHEMA).write_text(world)

    locks = [ROOT / "locks" / "host.txt", ROOT / "package-lock.json"]
    schema = stage("schema", [TOOLCHAIN / "schemas.py", *locks, *sources.values()], export_schema)

    def convert(folder: Path) -> None:
        run("node", TOOLCHAIN / "types.mjs", schema / "protocol.json", folder / "protocol.ts")

    types = stage("types", [TOOLCHAIN / "types.mjs", *locks, schema / "protocol.json"], convert)
    _FOLDER.mkdir(exist_ok=True)
    for name, data in {**read_tree(types), _WORLD_SCHEMA: (schema / _WORLD_SCHEMA).read_bytes()}.items():
        path = _FOLDER / name
        if not path.is_file() or path.read_bytes() != data:
            path.write_bytes(data)
