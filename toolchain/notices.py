"""notices.txt: the licences of everything that a built site carries."""

import json
import re
import zipfile
from collections.abc import Iterator
from email.parser import BytesHeaderParser

from toolchain import wheels
from toolchain.stages import ROOT, TOOLCHAIN, BuildError

# These npm packages hold no licence file, so theirs are in toolchain/notices.txt.
_COVERED_BY_HAND = ("pyodide", "@iconify-json/game-icons", "@wllama/wllama-compat")
_LICENCE_FILE = re.compile(r"(LICEN|COPYING)[^/]*$")


def text() -> str:
    sections = [
        f"Lanternfall {wheels.version()}\n\n{(ROOT / 'LICENSE').read_text('utf-8')}",
        (TOOLCHAIN / "notices.txt").read_text("utf-8"),
        *_node_packages(),
        *_python_packages(),
    ]
    return f"\n\n{'=' * 78}\n\n".join(section.strip() for section in sections) + "\n"


def _node_packages() -> Iterator[str]:
    for path, package in json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if not name or package.get("dev") or name in _COVERED_BY_HAND or name.startswith("@types/"):
            continue
        files = sorted(file for file in (ROOT / path).iterdir() if file.name.upper().startswith("LICEN"))
        yield _section(name, package["version"], [file.read_text("utf-8") for file in files])


def _python_packages() -> Iterator[str]:
    for wheel in sorted(wheels.downloaded("browser").iterdir()):
        with zipfile.ZipFile(wheel) as archive:
            names = archive.namelist()
            metadata = next(name for name in names if name.endswith(".dist-info/METADATA"))
            about = BytesHeaderParser().parsebytes(archive.read(metadata))
            texts = [archive.read(name).decode() for name in names if _LICENCE_FILE.search(name)]
        yield _section(about["Name"], about["Version"], texts)


def _section(name: str, version: str, licences: list[str]) -> str:
    if not licences:
        raise BuildError(f"{name} holds no licence file. Add its notice to toolchain/notices.txt.")
    return "\n\n".join([f"{name} {version}", *licences])
