"""Installs the locked dependencies, when the locks have changed. Standard library only."""

import os
import sys
import venv
from pathlib import Path

from toolchain.stages import ROOT, BuildError, digest, one_at_a_time, run

_VENV = ROOT / ".venv"
_OLDEST_NODE = 20


def python_packages() -> Path:
    """Sets up `.venv` with the editable package and the test tools, and returns its interpreter."""
    python = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    lock = ROOT / "locks" / "host.txt"
    stamp, wanted = _VENV / ".lanternfall", digest([lock, ROOT / "pyproject.toml", str(ROOT)])
    if not python.exists() or not _says(stamp, wanted):
        print("Installing Python packages into .venv…", file=sys.stderr)
        if not python.exists():
            venv.create(_VENV, with_pip=True, symlinks=os.name != "nt", clear=True)
        install = (str(python), "-m", "pip", "install", "--quiet", "--no-deps")
        run(*install, "--require-hashes", "--requirement", lock)
        run(*install, "--no-build-isolation", "--editable", ROOT)
        stamp.write_text(wanted)
    return python


@one_at_a_time("node_modules")
def node_packages() -> None:
    stamp, wanted = ROOT / "node_modules" / ".lanternfall", digest([ROOT / "package-lock.json"])
    if _says(stamp, wanted):
        return
    version = run("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Building needs Node.js {_OLDEST_NODE} or newer, and this is {version}.")
    print("Installing JavaScript packages into node_modules…", file=sys.stderr)
    run("npm", "ci", "--include=dev", "--ignore-scripts")
    stamp.write_text(wanted)


def _says(stamp: Path, wanted: str) -> bool:
    return stamp.is_file() and stamp.read_text() == wanted
