"""Runs inside Pyodide: installs the compiled wheels with micropip and freezes them in /work/lock.json."""

import importlib
import json
import sys
import zipfile
from pathlib import Path


async def main() -> None:
    wheels = sorted([*Path("/libraries").glob("*.whl"), *Path("/work").glob("*.whl")])
    with zipfile.ZipFile(next(wheel for wheel in wheels if wheel.name.startswith("micropip"))) as archive:
        archive.extractall("/installer", [name for name in archive.namelist() if ".dist-info" not in name])
    sys.path.append("/installer")
    micropip = importlib.import_module("micropip")
    await micropip.install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    Path("/work/lock.json").write_text(json.dumps(json.loads(micropip.freeze()), sort_keys=True))
