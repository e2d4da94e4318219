"""Runs inside Pyodide: byte-compiles the archives in /work with pyodide-build, whose wheels are in /tools.

Bytecode belongs to one Python version, and this is the very interpreter that will run it.
"""

import importlib
import sys
import zipfile
from pathlib import Path


async def main() -> None:
    for wheel in Path("/tools").glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall("/compiler", [name for name in archive.namelist() if "/lexers/" not in name])
    sys.path.append("/compiler")
    command = importlib.import_module("pyodide_build.cli.py_compile").main
    command(["/work", "--silent", "--compression-level", "9"], standalone_mode=False)
